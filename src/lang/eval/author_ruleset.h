// Rulesets that authors define, behind the same interface as the built-in ones.
// Private to this layer.
#pragma once

#include "lang/eval/runtime.h"

// The two players' moves are the same expression if the game is impartial.
const Ruleset *author_ruleset_new(Interpreter *interpreter, const char *name, Bindings parameters,
                                  const Expression *left, const Expression *right);
bool ruleset_is_authors(const Ruleset *ruleset);
bool author_ruleset_apply(Interpreter *interpreter, Family family, Value state, Span span,
                          Position *position);

// author_state.c
// Why the value is not a state, or NULL if it is one: a number, a partition, or a list of states.
const char *author_state_fault(Arena *arena, Value value);
// How far below zero its least number is, in whole units.
int64_t author_state_depth(Value value);
State author_state_encode(Arena *arena, Value value);
// The value may borrow the state's words.
Value author_state_decode(Arena *arena, State state);
// Heaps or cells where the state is of such a type, else PICTURE_NONE.
Picture author_state_picture(Arena *arena, Value state);
