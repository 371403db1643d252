// The outcome of every partition up to some size, one bit each. Partitions are ranked by a sum of
// table entries and solved in order of size, so nothing is hashed and nothing is solved twice.
#pragma once

#include "rules/ruleset.h"

enum { CENSUS_SIZES = LARGEST_CENSUS + 1 };

// All zeros is an empty census.
typedef struct {
    uint64_t (*at_most)[CENSUS_SIZES]; // [n][k]: the partitions of n with no part above k
    uint64_t *losing[CENSUS_SIZES];    // by size, then rank
    int64_t counts[CENSUS_SIZES];
    size_t sizes_done;
} Census;

void census_finish(Census *census);
// The number of P-positions of a size below CENSUS_SIZES, in one of the games of diagram.h.
bool census_count(Census *census, const Ruleset *ruleset, Solver *solver, Play play, size_t size,
                  int64_t *count);
