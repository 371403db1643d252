// Why a claim is false in the current case.
#pragma once

#include "lang/expression.h"

// One comparison, or some other test, that decided the matter.
typedef struct {
    const Expression *test; // one link, if it was part of a chain
    bool holds;             // one side of a failed `iff` or `implies` does
    size_t side_count;      // 2 for a comparison, but 1 for `in` a range; else 0
    const Expression *sides[2];
    Value values[2];
} Finding;

typedef VECTOR(Finding) Evidence;

// Looks through chains, `not`, `and`, `or`, `implies`, `iff` and `if`, and appends the findings in
// the order written. All their memory is in `arena`.
bool evidence_gather(Interpreter *interpreter, Arena *arena, const Expression *claim,
                     Evidence *evidence);
// Whether the expression is written out, like `0` or `P`, so that its value would only repeat it.
bool expression_is_literal(const Expression *expression);
// Adds a note to the latest diagnostic for each finding, with the values of its sides.
void evidence_note(Interpreter *interpreter, const Evidence *evidence);
