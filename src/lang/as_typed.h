// Games as their author typed them, for whatever must pose a question without answering it.
#pragma once

#include "lang/eval/loop.h"

// Braces give a position whose moves are the options as typed, as they do in `form`.
bool expression_evaluate_as_typed(Interpreter *interpreter, const Expression *expression,
                                  Value *value);

// A typed game is one in braces, or a sum with such a game or a value like ↑ in it. These give NULL
// for anything else, and when it is not known how the game was typed.

// What the expression stands for, behind any names.
const Expression *expression_typed_game(const Expression *expression);
// What a loop's name stands for in the current case.
const Expression *loop_typed_game(const Loop *loop, size_t index);
// What a list's member stands for.
const Expression *list_typed_game(const Expression *list, size_t index);
