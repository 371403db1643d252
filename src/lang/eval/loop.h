// The one loop, as a block's `for` option uses it.
#pragma once

#include "lang/expression.h"

typedef struct Loop Loop;

// `text` is what follows the word `for`.
const Loop *loop_parse(Interpreter *interpreter, const Scope *scope, Span text);
// Runs a block's definitions in order and parses its loop. Those up to the last that the loop
// mentions go into `scope`; the rest go into the loop's scope, and may use the loop's names.
const Loop *loop_parse_among(Interpreter *interpreter, Scope *scope, Span text,
                             const Span *definitions, size_t definition_count);

// The scope in which to parse whatever may use the loop's names. Evaluate that only in a case.
Scope *loop_scope(const Loop *loop);
Span loop_span(const Loop *loop);

// The names in the order written, including those defined with `=`.
size_t loop_name_count(const Loop *loop);
const char *loop_name(const Loop *loop, size_t index);
// False for a name defined with `=`, which only follows the others.
bool loop_name_varies(const Loop *loop, size_t index);
// The name's value in the current case.
Value loop_value(const Loop *loop, size_t index);
// Whether the expression is only one of the loop's names, and which.
bool loop_find_name(const Loop *loop, const Expression *expression, size_t *index);

typedef enum { WALK_ON, WALK_STOP, WALK_FAILED } Walk;
typedef Walk (*CaseVisitor)(void *context);

// Visits each case, then releases what it put in the scratch arena: see value_keep. A NULL loop
// has one case. False if the loop or a visit failed; an error gains a note that names its case.
bool loop_walk(Interpreter *interpreter, const Loop *loop, CaseVisitor visit, void *context);
