#include "support/solver_fixture.h"

SOLVER_SUITE(period);

static int64_t period_proved_by(const char *digits, PeriodProof proof) {
    uint32_t terms[32];
    for (size_t i = 0; digits[i]; i++) {
        terms[i] = (uint32_t)digits[i];
    }
    Period period = {0};
    cr_assert(period_find(&fixture.budget, terms, strlen(digits), proof, &period));
    return period.period;
}

Test(period, one_term_short_of_a_proof_proves_nothing) {
    cr_assert_eq(period_proved_by("7012012", (PeriodProof){PROOF_WINDOW, 4}), 0);
    cr_assert_eq(period_proved_by("70120120", (PeriodProof){PROOF_WINDOW, 4}), 3);
    cr_assert_eq(period_proved_by("770101010", (PeriodProof){PROOF_GUY_SMITH, 2}), 0);
    cr_assert_eq(period_proved_by("7701010101", (PeriodProof){PROOF_GUY_SMITH, 2}), 2);
    cr_assert_eq(period_proved_by("0000", (PeriodProof){PROOF_GUY_SMITH, 1}), 0);
}
