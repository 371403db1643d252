// Proving that a sequence repeats, from a finite stretch of it.
#pragma once

#include "base/budget.h"

// Term n + period equals term n for every n from `preperiod` on.
typedef struct {
    int64_t preperiod;
    int64_t period;
} Period;

typedef enum {
    // Each term from index `reach` on is one fixed function of the `reach` terms before it, so a
    // window of that length that comes again proves the period.
    PROOF_WINDOW,
    // The nim-values of an octal game that takes at most `reach` tokens. By Guy and Smith's
    // theorem, period p from heap n ≥ 1 is proved once it holds in the heaps below 2n + 2p + reach.
    PROOF_GUY_SMITH,
} ProofKind;

typedef struct {
    ProofKind kind;
    int64_t reach;
} PeriodProof;

// The least period and preperiod if these terms, fewer than 2³², prove one; else a period of 0.
bool period_find(Budget *budget, const uint32_t *terms, size_t count, PeriodProof proof,
                 Period *period);

// The least period and preperiod of the pattern of zeros in a sequence whose period is known.
// The terms must run to the end of its first period.
Period period_of_zeros(const uint32_t *terms, Period known);

// The first index whose term the period makes equal to this one's.
static inline int64_t period_reduce(Period period, int64_t index) {
    return index < period.preperiod ? index
                                    : period.preperiod + (index - period.preperiod) % period.period;
}
