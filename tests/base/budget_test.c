#include "base/budget.h"
#include "support/support.h"

Test(budget, every_poll_fails_until_the_failure_is_cleared) {
    Budget budget;
    Failure failure;
    budget_init(&budget, budget_default_limits(), &failure);
    FAIL_INPUT(&failure, "first");
    FAIL_LIMIT(&failure, "second");
    cr_expect_not(budget_poll(&budget));
    cr_expect_not(budget_descend(&budget));
    cr_expect_eq(failure.kind, FAILURE_INPUT);
    cr_expect_str_eq(failure_message(&failure), "first");
    failure_clear(&failure);
    cr_expect(budget_poll(&budget));
}

// Otherwise each small item after a slow one would get an error of its own.
Test(budget, allows_a_little_work_once_a_timeout_is_reported) {
    Budget budget;
    Failure failure;
    budget_init(&budget, (BudgetLimits){.max_seconds = -1, .max_bytes = SIZE_MAX}, &failure);
    cr_assert_not(budget_spend(&budget, SIZE_MAX));
    cr_expect_eq(failure.kind, FAILURE_BUDGET);
    failure_clear(&failure);
    cr_expect(budget_poll(&budget));
}
