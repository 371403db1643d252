#include "base/budget.h"
#include "base/digest.h"
#include "base/key_table.h"
#include "base/limits.h"
#include "support/support.h"

Test(arena, release_keeps_what_came_before_the_mark) {
    Arena arena = {0};
    const char *kept = arena_string(&arena, "kept");
    for (size_t size = 1; size < 5000000; size *= 7) {
        const ArenaMark mark = arena_mark(&arena);
        char *scratch = ARENA_ARRAY(&arena, char, size);
        cr_assert(scratch[0] == 0 && scratch[size - 1] == 0);
        memset(scratch, 'x', size);
        arena_release(&arena, mark);
    }
    cr_expect_str_eq(kept, "kept");
    arena_finish(&arena);
}

Test(key_table, numbers_keys_in_the_order_first_seen) {
    enum { KEYS = 3000 };
    KeyTable table = {0};
    uint32_t expected[KEYS] = {0};
    uint32_t distinct = 0;
    Random random = {1};
    for (int round = 0; round < 3 * KEYS; round++) {
        const int64_t key = random_between(&random, 0, KEYS - 1);
        const bool was_absent = key_table_find(&table, &key, sizeof key) == KEY_ABSENT;
        cr_assert_eq(was_absent, !expected[key]);
        expected[key] = was_absent ? ++distinct : expected[key];
        cr_assert_eq(key_table_add(&table, &key, sizeof key, NULL), expected[key] - 1);
    }
    key_table_finish(&table);
}

Test(buffer, writes_decimals_without_trailing_zeros) {
    const double numbers[] = {0, -0.001, 0.05, -1.5, 12.345, 100, 9.999};
    Buffer out = {0};
    for (size_t index = 0; index < COUNT_OF(numbers); index++) {
        buffer_add_decimal(&out, numbers[index] + 1e-9, 2);
        buffer_add_char(&out, ' ');
    }
    cr_expect_str_eq(buffer_text(&out), "0 0 0.05 -1.5 12.35 100 10 ");
    buffer_finish(&out);
}

Test(buffer, escapes_markup) {
    Buffer out = {0};
    buffer_add_xml(&out, "<a b=\"&\">\x01");
    buffer_add_json(&out, "</script>\"\\\n<");
    cr_expect_str_eq(buffer_text(&out),
                     "&lt;a b=&quot;&amp;&quot;&gt;\uFFFD\"\\u003c/script>\\\"\\\\\\u000a<\"");
    buffer_finish(&out);
}

Test(digest, matches_the_example_in_fips_180) {
    const Digest digest = digest_of("abc", 3);
    cr_expect_str_eq(digest.hex,
                     "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

Test(budget, keeps_the_first_failure_until_restarted) {
    Budget budget;
    Failure failure;
    budget_init(&budget, budget_default_limits(), &failure);
    cr_expect(budget_reserve(&budget, 1, MEBIBYTE));
    cr_expect_not(budget_reserve(&budget, SIZE_MAX / 2, 8));
    FAIL_INPUT(budget.failure, "a later reason");
    EXPECT_CONTAINS(failure_message(budget.failure), "--max-memory");
    cr_expect_not(budget_poll(&budget));
    budget_restart(&budget);
    cr_expect(budget_poll(&budget));
}

Test(budget, ends_an_endless_loop) {
    Budget budget;
    Failure failure;
    budget_init(&budget, (BudgetLimits){0.01, SIZE_MAX}, &failure);
    while (budget_poll(&budget)) {
    }
    EXPECT_CONTAINS(failure_message(budget.failure), "more than 0.01 s");
}

static size_t descend(Budget *budget) {
    volatile size_t depth = budget_descend(budget) ? descend(budget) + 1 : 0;
    return depth;
}

Test(budget, ends_an_endless_recursion) {
    Budget budget;
    Failure failure;
    budget_init(&budget, budget_default_limits(), &failure);
    cr_expect_gt(descend(&budget), LIMIT_NESTING);
    EXPECT_CONTAINS(failure_message(budget.failure), "nested too deeply");
}

Test(limits, are_written_in_groups_of_three_digits) {
    cr_expect_str_eq(WITH_COMMAS(0), "0");
    cr_expect_str_eq(WITH_COMMAS(999), "999");
    cr_expect_str_eq(WITH_COMMAS(1000), "1,000");
    cr_expect_str_eq(WITH_COMMAS(100000), "100,000");
    cr_expect_str_eq(WITH_COMMAS(UINT64_MAX), "18,446,744,073,709,551,615");
}
