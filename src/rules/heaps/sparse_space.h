// The nim-values of an octal game, by the sparse-space method.
//
// A mask calls a value common if it has an odd number of the mask's bits, and otherwise rare. Two
// common values have a rare nim-sum, so a split reaches a common value only if one of its heaps is
// rare. Trying those few splits gives the least common value that no move reaches; the other
// splits are then tried only until every rare value below that has turned up. Any mask gives the
// right values, and one that leaves few heaps rare gives them quickly.
#pragma once

#include "base/budget.h"
#include "theory/integers/mex.h"

enum { LEAVES_NOTHING = 1, LEAVES_ONE_HEAP = 2, LEAVES_TWO_HEAPS = 4 };

// Digit k is for taking k tokens, from 0.
typedef struct {
    const uint8_t *digits;
    size_t count;
} OctalCode;

// Fill in the code, which it borrows, and zero the rest.
typedef struct {
    OctalCode code;
    size_t value_bound; // a power of two above every value so far
    size_t next_review; // the heap at which the mask is chosen again
    uint32_t mask;      // 0 when none is worth using
    VECTOR(uint32_t) rare_heaps;
    MexSet seen;
} SparseSpace;

void sparse_space_finish(SparseSpace *space);
// Raises `*known`, the number of values found, to `count`.
bool sparse_space_extend(SparseSpace *space, Budget *budget, uint32_t *values, size_t *known,
                         size_t count);
