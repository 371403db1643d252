// The state of the language for one document: its engine, solver and definitions.
//
// Every function in this layer that returns false or NULL has reported why in the Diagnostics.
// None restarts the Budget: that is for whoever begins a block or an expression. The text behind
// every Span given to this layer must outlive the Interpreter.
#pragma once

#include "base/diagnostics.h"
#include "rules/ruleset.h"

typedef struct Interpreter Interpreter;

// A set of definitions over those that its parent had when it was made. The interpreter owns every
// scope.
typedef struct Scope Scope;

// It borrows the budget and the diagnostics.
Interpreter *interpreter_new(Budget *budget, Diagnostics *diagnostics);
void interpreter_free(Interpreter *interpreter);

Engine *interpreter_engine(const Interpreter *interpreter);
Solver *interpreter_solver(const Interpreter *interpreter);
Budget *interpreter_budget(const Interpreter *interpreter);

// Where results live. A loop releases it after each case. Mark it before a block or an expression
// and release it afterwards; definitions and parsed expressions are kept elsewhere.
Arena *interpreter_scratch(Interpreter *interpreter);

// Reports, at `span`, the Failure that a lower layer recorded, and clears it. Always false.
bool interpreter_report_failure(Interpreter *interpreter, Span span);

// The document's scope, whose parent is the built-in names.
Scope *interpreter_scope(Interpreter *interpreter);
Scope *scope_new(Interpreter *interpreter, const Scope *parent);

// Whether the text starts with the word `let` or `ruleset`.
bool text_is_definition(Span text);
// Whether the text holds only space and comments.
bool text_is_blank(Span text);
// Whether a bracket is still open at the end of the text, so that it goes on to the next line.
// `depth` is 0 before the first line, and carries the count from each line to the next.
bool text_continues(Span line, size_t *depth);
// Whether the line holds the `right`, `drawn` or `local` of a ruleset that the statement begins.
bool ruleset_goes_on(Span statement, Span line);

// Runs a `let` or `ruleset` line. If it fails, later uses of its name fail too.
bool scope_define(Interpreter *interpreter, Scope *scope, Span text);
