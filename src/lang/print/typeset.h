// Things and expressions as a textbook sets them. Each result is one RICH_MATH formula, unless
// it is text or was shortened.
#pragma once

#include "lang/expression.h"
#include "text/notation_style.h"
#include "text/words.h"

// All zeros but for the first two members is the usual style.
typedef struct {
    Interpreter *interpreter;
    Words words; // its arena holds the results
    PartitionNotation notation;
    size_t longest; // characters in a game before it is shortened; 0 for the default of 120
} Typesetter;

// These report at `span` and give NULL if the budget or the limit on printed size stops them.
// A game too long to read becomes its stops, mean and temperature, marked as shortened.
const Rich *typeset_game(const Typesetter *typesetter, Game game, Span span);
// A position is set as itself.
const Rich *typeset_value(const Typesetter *typesetter, Value value, Span span);
// A position alone is set as its value, or as its outcome if it is misère.
const Rich *typeset_result(const Typesetter *typesetter, Value value, Span span);
const Rich *typeset_position(const Typesetter *typesetter, Position position, Span span);
// Parses, evaluates and typesets an inline result, leaving the scratch arena as it was.
const Rich *typeset_inline(const Typesetter *typesetter, const Scope *scope, Span text);
// The same, and it sets `pictured` as value_pictured does, to a copy in the typesetter's arena.
const Rich *typeset_inline_pictured(const Typesetter *typesetter, const Scope *scope, Span text,
                                    const Value **pictured);
// Whether typeset_game would shorten it.
bool typeset_shortens(const Typesetter *typesetter, Game game);

const Rich *typeset_number(Arena *arena, Number number);
const Rich *typeset_dyadic(Arena *arena, Dyadic dyadic);
const Rich *typeset_partition(Arena *arena, Partition partition, PartitionNotation notation);
const Rich *typeset_outcome(Arena *arena, Outcome outcome);
// The bare sign, with no space around it.
const Rich *typeset_relation(Arena *arena, Relation relation);
// A variable, such as a loop's name.
const Rich *typeset_name(Arena *arena, const char *name);
// One of + - +- * = == != < <= > >= || and the comma, with the space that belongs around it.
const Rich *typeset_operator(Arena *arena, const char *plain);

// As written. It cannot fail.
const Rich *typeset_expression(Interpreter *interpreter, Arena *arena,
                               const Expression *expression);
// The same, with the names of a block's loop replaced by their values in the current case.
const Rich *typeset_expression_in_case(Interpreter *interpreter, Arena *arena,
                                       const Expression *expression);
