#include "rules/heaps/heap_sequence.h"

#include "base/limits.h"

#include <assert.h>
#include <inttypes.h>

enum { FIRST_ROUND = 32 };

void heap_sequence_finish(HeapSequence *sequence) {
    free(sequence->terms.items);
}

static size_t end_of_next_round(const HeapSequence *sequence) {
    return sequence->examined == 0 ? FIRST_ROUND : sequence->examined + sequence->examined / 2;
}

// Puts the reach of the search in front of the reason why it stopped.
static bool fail_unproved(const HeapSequence *sequence, Failure *failure) {
    if (sequence->examined == 0) {
        return false;
    }
    int64_t heaps = 0;
    if (__builtin_mul_overflow((int64_t)sequence->examined, sequence->scale, &heaps)) {
        heaps = INT64_MAX;
    }
    const Failure cause = *failure;
    assert(failure_is_set(&cause));
    failure_clear(failure);
    return failure_record(failure, cause.kind,
                          "no period is proved by the heaps up to %" PRId64
                          ", where the search stopped: %s",
                          heaps - 1, cause.message);
}

static bool extend_to(HeapSequence *sequence, Budget *budget, size_t count) {
    if (count > UINT32_MAX) {
        return FAIL_LIMIT(budget->failure, "the sequence grew too long to store");
    }
    return count <= sequence->terms.count ||
           (VECTOR_RESERVE(budget, &sequence->terms, count - sequence->terms.count) &&
            sequence->extend(sequence, budget, count));
}

static bool run_round(HeapSequence *sequence, Budget *budget) {
    const size_t count = end_of_next_round(sequence);
    Period period = {0};
    if (!extend_to(sequence, budget, count) ||
        !period_find(budget, sequence->terms.items, count, sequence->proof, &period)) {
        return fail_unproved(sequence, budget->failure);
    }
    sequence->examined = count;
    sequence->period = period;
    return true;
}

// No proof is shorter than its reach, so a search that cannot hold that many terms is refused now.
static bool can_reach(const HeapSequence *sequence, Budget *budget, int64_t index) {
    const size_t needed = (size_t)(index < sequence->proof.reach ? index : sequence->proof.reach);
    return needed <= sequence->terms.count ||
           budget_reserve(budget, needed - sequence->terms.count, sizeof(uint32_t));
}

bool heap_sequence_term(HeapSequence *sequence, Budget *budget, int64_t heap, uint32_t *term) {
    int64_t index = heap / sequence->scale;
    while (sequence->period.period == 0 && (size_t)index >= end_of_next_round(sequence)) {
        if (!can_reach(sequence, budget, index) || !run_round(sequence, budget)) {
            return false;
        }
    }
    if (sequence->period.period != 0) {
        index = period_reduce(sequence->period, index);
    } else if (!extend_to(sequence, budget, (size_t)index + 1)) {
        return fail_unproved(sequence, budget->failure);
    }
    *term = sequence->terms.items[index];
    return true;
}

Shortcut heap_sequence_period(HeapSequence *sequence, Budget *budget, size_t most_terms,
                              Period *period) {
    if (most_terms == SIZE_MAX && !can_reach(sequence, budget, INT64_MAX)) {
        return SHORTCUT_FAILED;
    }
    while (sequence->period.period == 0 && end_of_next_round(sequence) <= most_terms) {
        if (!run_round(sequence, budget)) {
            return SHORTCUT_FAILED;
        }
    }
    if (sequence->period.period == 0 || sequence->examined > most_terms) {
        return SHORTCUT_DECLINED;
    }
    // A period must carry each change of term to another, so it is a multiple of the scale unless
    // the terms stop changing.
    const Period unscaled = sequence->period;
    const int64_t step = unscaled.period == 1 ? 1 : sequence->scale;
    if (!__builtin_mul_overflow(unscaled.preperiod, sequence->scale, &period->preperiod) &&
        !__builtin_mul_overflow(unscaled.period, step, &period->period) &&
        period->preperiod <= INT64_MAX - period->period) {
        return SHORTCUT_FOUND;
    }
    if (most_terms != SIZE_MAX) {
        return SHORTCUT_DECLINED;
    }
    FAIL_LIMIT(budget->failure, "the period does not fit in %d bits", LIMIT_GAME_BITS);
    return SHORTCUT_FAILED;
}
