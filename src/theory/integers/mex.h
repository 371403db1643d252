// The minimum excluded value: the least natural number that is not among those given.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Negative values and repeats make no difference.
int64_t mex_of(const int64_t *values, size_t count);

// For finding one mex after another in a hot loop: start, add, take. All zeros is ready to start.
typedef struct {
    uint64_t *stamps; // a value is present when its stamp is `round`
    size_t capacity;
    uint64_t round;
} MexSet;

void mex_set_finish(MexSet *set);
// Makes room for every value below `bound`, keeping those present.
void mex_set_grow(MexSet *set, size_t bound);

// Empties the set. Every value added, and the mex itself, must be below `bound`.
static inline void mex_set_start(MexSet *set, size_t bound) {
    if (!set->stamps || bound > set->capacity) {
        mex_set_grow(set, bound);
    }
    set->round++;
}

static inline void mex_set_add(const MexSet *set, size_t value) {
    set->stamps[value] = set->round;
}

static inline bool mex_set_has(const MexSet *set, size_t value) {
    return set->stamps[value] == set->round;
}

static inline size_t mex_set_least_absent(const MexSet *set) {
    size_t value = 0;
    while (mex_set_has(set, value)) {
        value++;
    }
    return value;
}
