// The parts of a sum, as its author wrote them.
#pragma once

#include "lang/expression.h"
#include "text/words.h"

typedef struct {
    const Rich *written; // as typed, with a loop's names replaced by their values
    Value value;         // a number, a game, or a position of one part
    Part part;           // the same, for the solver
    Span span;
} Term;

typedef struct {
    VECTOR(Term) list;
    bool misere;              // of the whole sum
    const Language *language; // set it first, for a value that has to be shortened
} Terms;

// Appends the terms, all of whose memory is in `arena`; call it for each line of a sum.
// `a - b` negates b, and a list or a position of several parts supplies each of them.
bool terms_add(Interpreter *interpreter, Arena *arena, const Expression *expression, Terms *terms);
Position terms_position(Arena *arena, const Terms *terms);
