#include "base/limits.h"
#include "lang/fixture.h"

static const char *nested(Arena *arena, const char *before, const char *core, const char *after,
                          size_t depth) {
    Buffer text = {0};
    for (size_t level = 0; level < depth; level++) {
        buffer_add(&text, before);
    }
    buffer_add(&text, core);
    for (size_t level = 0; level < depth; level++) {
        buffer_add(&text, after);
    }
    return buffer_into_arena(&text, arena);
}

Test(limits, nesting_of_every_kind) {
    static const char *const forms[][4] = {
        {"(", "1", ")", "1"},
        {"{", "0", "|}", "1000"},
        {"abs(", "1", ")", "1"},
        {"- ", "1", "", "1"},
        {"not ", "true", "", "true"},
        {"", "1", "+1", "1001"},
        {"1^", "1", "", "1"},
        {"", "true", " and true", "true"},
        {"if false then 0 else ", "1", "", "1"},
    };
    Arena arena = {0};
    for (size_t index = 0; index < COUNT_OF(forms); index++) {
        const char *const *form = forms[index];
        EXPECT_PRINTS({nested(&arena, form[0], form[1], form[2], LIMIT_NESTING), form[3]});
        EXPECT_ERRORS(
            {nested(&arena, form[0], form[1], form[2], LIMIT_NESTING + 1), "<...1,000 deep"},
            {nested(&arena, form[0], form[1], form[2], 30000), "<...1,000 deep"});
    }
    EXPECT_ERRORS({nested(&arena, "∗_", "1", "", 30000), "<...1,000 deep"},
                  {nested(&arena, "", "crim", "(1)", 30000), "<...1,000 deep"},
                  {nested(&arena, "(1 for k in ", "()", ")", 1001), "<...1,000 deep"});
    arena_finish(&arena);
}

Test(limits, definitions_cannot_build_what_the_parser_would_refuse) {
    Arena arena = {0};
    EXPECT_ERRORS(
        {nested(&arena, "", "let a = 1", "\nlet a = (a,)", LIMIT_NESTING + 1), "<...1,000 deep"},
        {"let a = 1..10^4\nlet b = (a for k in 1..100)\n(b,b,b,b,b,b,b,b,b,b)", "<...10,000,000"});
    Fixture *fixture = fixture_new();
    fixture_run(fixture, nested(&arena, "", "let f(x) = x", "\nlet f(x) = f(x)", 60000));
    cr_expect_str_eq(fixture_run(fixture, "f(1)"), "error");
    EXPECT_CONTAINS(fixture_error(fixture), "nested too deeply");
    fixture_free(fixture);
    arena_finish(&arena);
}

Test(limits, a_million_digits) {
    EXPECT_PRINTS({"9 * 10^999999 > 0", "true"},
                  {"(1^(10^30), (-1)^(10^30 + 1), 0^0)", "(1, -1, 1)"});
    EXPECT_ERRORS({"moves(200000 * nim(1), left)", "<200000 * nim(1)>: ...100,000 parts"},
                  {"10^1000000", "<10^1000000>: ...million digits"},
                  {"2^(10^30)", "<...million digits"}, {"(1/3)^(10^7)", "<...million digits"},
                  {"9^9^9", "<...million digits"}, {"10^999999 * 10", "<...million digits"});
    Arena arena = {0};
    EXPECT_ERRORS({nested(&arena, "9", "", "", LIMIT_DIGITS + 1), "<...million digits"});
    arena_finish(&arena);
}

Test(limits, sixty_two_bits_in_a_game) {
    EXPECT_PRINTS({"2^62 - 1 + *", "4611686018427387903*"});
    EXPECT_ERRORS({"2^62 + *", "<2^62>: ...62 bits"}, {"1/2^63 + *", "<1/2^63>: ...62 bits"},
                  {"*4611686018427387904", "<4611686018427387904>: ...62 bits"},
                  {"^99999999999999999999", "<...62 bits"}, {"2^61 * (4*)", "<...62 bits"},
                  {"nim(2^64)", "<2^64>: ...62 bits"});
}

Test(limits, what_is_known_to_be_too_long_is_refused_at_once) {
    EXPECT_ERRORS({"1..10^7 + 1", "<1..10^7 + 1>: ...10,000,000 items"},
                  {"{1..10^30}", "<1..10^30>"}, {"[1..(10^8)]", "<1..(10^8)>"},
                  {"{1..10^8|}", "<1..10^8>"}, {"[1^(10^7 + 1)]", "<1^(10^7 + 1)>"},
                  {"partitions(77)", "<partitions(77)>"},
                  {"partitions(10^6)", "<...10,000,000 items"}, {"nim(1..10^8)", "<1..10^8>"},
                  {"staircase(10^8)", "<staircase(10^8)>: ...10,000,000 rows"},
                  {"sum(+-k for k in 1..24)", "<...16 MiB"},
                  {"let n = 10^999999\n(n for k in 1..17)", "<...16 MiB"});
}

Test(limits, moves_too_large_to_list_are_refused_before_they_are_stored) {
    static const char *const lines[] = {
        "options(crim(staircase(3000)))",
        "options(chomp[1000^1000])",
        "left(domineering(1000, 1000))",
    };
    for (size_t index = 0; index < COUNT_OF(lines); index++) {
        Fixture *fixture = fixture_new();
        fixture->budget.limits.max_bytes = (size_t)1024 * MEBIBYTE;
        cr_expect_str_eq(fixture_run(fixture, lines[index]), "error");
        EXPECT_CONTAINS(fixture_error(fixture), "too many moves to list in the memory allowed");
        fixture_free(fixture);
    }
    // Removing the first row or the first column leaves the same staircase.
    EXPECT_PRINTS({"count(options(crim(staircase(400))))", "799"});
}

Test(limits, time_and_memory) {
    Fixture *fixture = fixture_new();
    fixture->budget.limits.max_seconds = 0.02;
    cr_expect_str_eq(fixture_run(fixture, "count(n for n in 1..10^18 if false)"), "error");
    EXPECT_CONTAINS(fixture_error(fixture), "--max-seconds");
    fixture->budget.limits = (BudgetLimits){.max_seconds = 60, .max_bytes = MEBIBYTE};
    cr_expect_str_eq(fixture_run(fixture, "([1^(10^6)] for n in 1..10^6)"), "error");
    EXPECT_CONTAINS(fixture_error(fixture), "--max-memory");
    fixture->budget.limits = budget_default_limits();
    cr_expect_str_eq(fixture_run(fixture, "1 + 1"), "2");
    fixture_free(fixture);
}

Test(limits, an_excerpt_leaves_the_failure_as_it_was) {
    Fixture *fixture = fixture_new();
    const Value value = fixture_value(fixture, "{2|1}");
    FAIL_LIMIT(&fixture->failure, "too large");
    cr_expect_str_eq(value_excerpt(fixture->interpreter, &fixture->arena, value), "{2|1}");
    cr_expect_eq(fixture->failure.kind, FAILURE_LIMIT);
    fixture_free(fixture);
}
