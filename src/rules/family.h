// A ruleset as an author sees it, such as `crim`, `subtraction({2, 5})` or `misere(kayles)`:
// applied to a heap or a partition, it gives a position.
//
// A function that fails records why in solver_failure.
#pragma once

#include "rules/position.h"

// Its ruleset's `takes_heaps` and `takes_partitions` say what it can be applied to.
typedef struct {
    const Ruleset *ruleset;
    bool misere;
} Family;

const Rich *family_name(Arena *arena, Family family);
// The structural order, for qsort-like use.
int family_order(Family first, Family second);

// These fail for the wrong kind of argument, or a heap that is negative or beyond 62 bits.
bool family_apply_heap(Solver *solver, Arena *arena, Family family, int64_t heap,
                       Position *position);
bool family_apply_partition(Solver *solver, Arena *arena, Family family, Partition shape,
                            Position *position);

// The number of P-positions among the partitions of `size`. Later calls reuse the work.
bool family_census(Solver *solver, Family family, int64_t size, int64_t *count);

// The least period and preperiod, proved. A failure says how far the search went.
bool family_period(Solver *solver, Family family, SequenceKind kind, Period *period);
// The same with a small, fixed effort. It declines, recording nothing, when that proves no period
// or the ruleset has no way to prove one. Its answer never depends on earlier calls.
Shortcut family_try_period(Solver *solver, Family family, SequenceKind kind, Period *period);
