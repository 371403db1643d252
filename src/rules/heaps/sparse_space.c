#include "rules/heaps/sparse_space.h"

// A mask is used if it leaves at most this fraction of the heaps rare.
enum { RARE_ONE_IN = 4, FIRST_REVIEW = 64 };

void sparse_space_finish(SparseSpace *space) {
    free(space->rare_heaps.items);
    mex_set_finish(&space->seen);
}

static bool is_rare(const SparseSpace *space, size_t value) {
    return !__builtin_parity((uint32_t)value & space->mask);
}

// The Walsh–Hadamard transform of the values' frequencies gives, for every mask at once, the
// number of rare heaps less the number of common ones.
static uint32_t best_mask(const uint32_t *values, size_t count, size_t bound) {
    int64_t *excess = memory_new(bound, sizeof(*excess));
    for (size_t heap = 0; heap < count; heap++) {
        excess[values[heap]]++;
    }
    for (size_t bit = 1; bit < bound; bit *= 2) {
        for (size_t mask = 0; mask < bound; mask++) {
            if (!(mask & bit)) {
                const int64_t with_bit = excess[mask | bit];
                excess[mask | bit] = excess[mask] - with_bit;
                excess[mask] += with_bit;
            }
        }
    }
    uint32_t best = 0;
    for (uint32_t mask = 1; mask < bound; mask++) {
        best = excess[mask] < excess[best] ? mask : best;
    }
    const size_t rare_count = (size_t)((int64_t)count + excess[best]) / 2;
    free(excess);
    return rare_count <= count / RARE_ONE_IN ? best : 0;
}

static void note_heap(SparseSpace *space, size_t heap, uint32_t value) {
    if (space->mask != 0 && heap > 0 && is_rare(space, value)) {
        VECTOR_PUSH(&space->rare_heaps, (uint32_t)heap);
    }
}

static void review_mask(SparseSpace *space, const uint32_t *values, size_t count) {
    space->next_review = count + count / 4 + FIRST_REVIEW;
    space->mask = best_mask(values, count, space->value_bound);
    space->rare_heaps.count = 0;
    for (size_t heap = 0; heap < count; heap++) {
        note_heap(space, heap, values[heap]);
    }
}

// Adds the splits of `rest` that have a rare heap: without a mask, all of them. Gives their number.
static size_t add_rare_splits(const SparseSpace *space, const uint32_t *values, size_t rest) {
    const MexSet seen = space->seen;
    if (space->mask == 0) {
        for (size_t smaller = 1; smaller <= rest / 2; smaller++) {
            mex_set_add(&seen, values[smaller] ^ values[rest - smaller]);
        }
        return rest / 2;
    }
    const uint32_t *rare = space->rare_heaps.items;
    const size_t count = space->rare_heaps.count;
    for (size_t i = 0; i < count && rare[i] < rest; i++) {
        mex_set_add(&seen, values[rare[i]] ^ values[rest - rare[i]]);
    }
    return count;
}

// Adds splits until the mex is common, and so beyond the reach of those that remain.
static size_t settle_mex(const SparseSpace *space, const uint32_t *values, size_t heap,
                         size_t *steps) {
    enum { BATCH = 32 };
    const MexSet seen = space->seen;
    size_t mex = mex_set_least_absent(&seen);
    bool more = space->mask != 0;
    for (size_t first = 1; more && is_rare(space, mex); first += BATCH) {
        more = false;
        for (size_t taken = 0; taken < space->code.count && taken + 2 * first <= heap; taken++) {
            if (space->code.digits[taken] & LEAVES_TWO_HEAPS) {
                const size_t rest = heap - taken;
                const size_t end = first + BATCH <= rest / 2 ? first + BATCH : rest / 2 + 1;
                for (size_t smaller = first; smaller < end; smaller++) {
                    mex_set_add(&seen, values[smaller] ^ values[rest - smaller]);
                }
                more = true;
                *steps += BATCH;
            }
        }
        while (mex_set_has(&seen, mex)) {
            mex++;
        }
    }
    return mex;
}

static uint32_t next_value(SparseSpace *space, const uint32_t *values, size_t heap, size_t *steps) {
    mex_set_start(&space->seen, space->value_bound + 1);
    for (size_t taken = 0; taken < space->code.count && taken <= heap; taken++) {
        const size_t rest = heap - taken;
        if (space->code.digits[taken] & (rest == 0 ? LEAVES_NOTHING : LEAVES_ONE_HEAP)) {
            mex_set_add(&space->seen, values[rest]);
        }
        if (space->code.digits[taken] & LEAVES_TWO_HEAPS) {
            *steps += add_rare_splits(space, values, rest);
        }
    }
    return (uint32_t)settle_mex(space, values, heap, steps);
}

bool sparse_space_extend(SparseSpace *space, Budget *budget, uint32_t *values, size_t *known,
                         size_t count) {
    space->value_bound += space->value_bound == 0;
    while (*known < count) {
        const size_t heap = *known;
        if (heap >= space->next_review) {
            review_mask(space, values, heap);
        }
        size_t steps = space->code.count;
        values[heap] = next_value(space, values, heap, &steps);
        if (values[heap] == space->value_bound) {
            space->value_bound *= 2;
        }
        note_heap(space, heap, values[heap]);
        ++*known;
        if (!budget_spend(budget, 1 + steps / 16)) {
            return false;
        }
    }
    return true;
}
