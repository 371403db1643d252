// Claims that hold, and every way in which one can fail.
#include "figures/fixture.h"
#include "lang/interpreter.h"

RUNNER_SUITE(claim);

static const char *verdict_of(const char *body) {
    return rich_plain(&runner->arena, runner_run(runner, "claim", body).claim.verdict);
}

Test(claim, counts_its_cases) {
    Result result = runner_run(runner, "claim",
                               "say: Every *fourth* heap.\nfor: n in 0..1000\n"
                               "outcome(subtraction({1,2,3}, n)) == P iff n % 4 == 0");
    cr_assert_eq(result.kind, RESULT_CLAIM);
    cr_expect(span_equals(result.claim.say, "Every *fourth* heap."));
    cr_expect_not(result.claim.is_refuted);
    cr_expect_str_eq(rich_plain(&runner->arena, result.claim.verdict), "Checked in 1,001 cases.");
    cr_expect_str_eq(verdict_of("for: a in 1..4, b in 1..a if a != b\na > b\na > 1"),
                     "Checked in 6 cases.");
    cr_expect_str_eq(verdict_of("for: n in 1..1\nn == 1"), "Checked in 1 case.");
    cr_expect_str_eq(verdict_of("^ > 0"), "Checked by computation.");
}

Test(claim, states_its_items_when_it_has_no_words) {
    ResultClaim claim = runner_run(runner, "claim", "^* || 0\n1 < 2 \"one is less\"").claim;
    cr_expect_null(claim.say.text);
    cr_assert_eq(claim.statements.count, 2);
    EXPECT_CONTAINS(rich_unicode(&runner->arena, claim.statements.items[0]), "↑∗");
    cr_expect_str_eq(rich_plain(&runner->arena, claim.statements.items[1]), "one is less");
}

Test(claim, a_false_one_gives_its_first_counterexample_and_both_sides) {
    const char *errors =
        errors_of("claim", "for: a in 1..9, b in 1..9\na * b < a + b + 5 or a == 2");
    EXPECT_CONTAINS(errors, "block.sprig:2:1: error: this claim is false");
    EXPECT_CONTAINS(errors, "a = 3, b = 4");
    EXPECT_CONTAINS(errors, "the left side is 12 and the right is 12");
}

Test(claim, each_false_item_is_reported) {
    const char *errors = errors_of("claim", "for: n in 0..9\nn < 3\nn < 99\nn < 7");
    cr_expect_eq(count_of(errors, "this claim is false"), 2);
    EXPECT_CONTAINS(errors, "n = 3");
    EXPECT_CONTAINS(errors, "n = 7");
}

Test(claim, the_last_case_counts) {
    EXPECT_CONTAINS(errors_of("claim", "for: n in 0..5000\nn != 5000"), "n = 5000");
}

Test(claim, no_cases_is_an_error) {
    EXPECT_CONTAINS(errors_of("claim", "for: n in 1..0\ntrue"), "no cases");
    EXPECT_CONTAINS(errors_of("claim", "for: n in 1..9 if n > 9\ntrue"), "no cases");
    EXPECT_CONTAINS(errors_of("claim", "expect: false\nfor: n in 1..0\nfalse"), "no cases");
    EXPECT_CONTAINS(errors_of("claim", "say: Nothing."), "no items");
}

Test(claim, an_item_must_be_true_or_false) {
    EXPECT_CONTAINS(errors_of("claim", "1 + 1"), "block.sprig:1:1: error");
    EXPECT_CONTAINS(errors_of("claim", "expect: false\n0"), "block.sprig:2:1: error");
}

Test(claim, an_expected_failure_shows_its_counterexample) {
    cr_expect_str_eq(verdict_of("expect: false\nfor: n in 0..9\nn * n < 10"),
                     "False, as expected, for n = 4: n * n = 16.");
    cr_expect_str_eq(verdict_of("expect: false\noutcome(^*) == L"),
                     "False, as expected: outcome(^*) = N.");
    cr_expect(runner_run(runner, "claim", "expect: false\nfalse").claim.is_refuted);
}

Test(claim, every_item_must_fail_when_that_is_expected) {
    const char *errors = errors_of("claim", "expect: false\nfor: n in 0..9\nn < 5\nn < 50");
    EXPECT_CONTAINS(errors, "block.sprig:4:1: error: this claim was expected to be false");
    cr_expect_eq(count_of(errors, "error:"), 1);
}

Test(claim, an_error_is_never_a_counterexample) {
    const char *errors = errors_of("claim", "expect: false\nfor: n in 0..3\n1/n > 1");
    EXPECT_CONTAINS(errors, "zero");
    EXPECT_LACKS(errors, "expected to be false");
}

Test(claim, running_out_of_time_is_an_error_whatever_is_expected) {
    runner->budget.limits.max_seconds = 0.05;
    EXPECT_CONTAINS(errors_of("claim", "for: n in 0..10^15\nn >= 0"), "--max-seconds");
    EXPECT_CONTAINS(errors_of("claim", "expect: false\nfor: n in 0..10^15\nn >= 0"),
                    "--max-seconds");
}

Test(claim, a_hidden_one_is_still_checked) {
    cr_expect_eq(runner_run(runner, "claim", "show: no\n1 < 2").kind, RESULT_NOTHING);
    EXPECT_CONTAINS(errors_of("claim", "show: no\n2 < 1"), "this claim is false");
}

static size_t bytes_taken(int cases) {
    FigureRunner *own = runner_new();

    runner_run(own, "claim",
               arena_printf(&runner->arena, "for: n in 1..%d\ncount((n, n + 1)) == 2", cases));
    size_t used = own->arena.used + interpreter_scratch(own->context.interpreter)->used;
    runner_free(own);
    return used;
}

Test(claim, keeps_nothing_from_its_cases) {
    cr_expect_eq(bytes_taken(10000), bytes_taken(50000));
}
