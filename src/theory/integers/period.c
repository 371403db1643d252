#include "theory/integers/period.h"

static bool is_proved(PeriodProof proof, int64_t count, Period period) {
    if (proof.kind == PROOF_WINDOW) {
        return count - period.preperiod - period.period >= proof.reach;
    }
    const int64_t start = period.preperiod > 1 ? period.preperiod : 1;
    return count - 2 * start - 2 * period.period >= proof.reach;
}

// The Z algorithm on the terms read backwards: matched[p] is the number of final terms that equal
// the term p places before them. Every period is a multiple of the least and has its preperiod,
// so the first shift that the proof accepts is the least period.
bool period_find(Budget *budget, const uint32_t *terms, size_t count, PeriodProof proof,
                 Period *period) {
    if (!budget_reserve(budget, count, sizeof(uint32_t))) {
        return false;
    }
    uint32_t *matched = memory_new(count + 1, sizeof(*matched));
    size_t box_start = 0;
    size_t box_end = 0;
    bool going = true;
    *period = (Period){0};
    for (size_t shift = 1; going && shift < count && period->period == 0; shift++) {
        size_t length = 0;
        if (shift < box_end) {
            length = matched[shift - box_start];
            length = length < box_end - shift ? length : box_end - shift;
        }
        while (shift + length < count &&
               terms[count - 1 - length] == terms[count - 1 - length - shift]) {
            length++;
        }
        matched[shift] = (uint32_t)length;
        if (shift + length > box_end) {
            box_start = shift;
            box_end = shift + length;
        }
        const Period candidate = {(int64_t)(count - shift - length), (int64_t)shift};
        if (is_proved(proof, (int64_t)count, candidate)) {
            *period = candidate;
        }
        going = budget_poll(budget);
    }
    free(matched);
    return going;
}

static bool zeros_agree(const uint32_t *terms, Period known, int64_t index, int64_t shift) {
    return (terms[index] == 0) == (terms[period_reduce(known, index + shift)] == 0);
}

static bool zeros_repeat(const uint32_t *terms, Period known, int64_t shift) {
    for (int64_t index = known.preperiod; index < known.preperiod + known.period; index++) {
        if (!zeros_agree(terms, known, index, shift)) {
            return false;
        }
    }
    return true;
}

Period period_of_zeros(const uint32_t *terms, Period known) {
    Period least = {known.preperiod, 1};
    while (known.period % least.period != 0 || !zeros_repeat(terms, known, least.period)) {
        least.period++;
    }
    while (least.preperiod > 0 && zeros_agree(terms, known, least.preperiod - 1, least.period)) {
        least.preperiod--;
    }
    return least;
}
