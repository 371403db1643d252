// What a reader could take wrongly from a figure of positions, or learn from it too soon.
#include "figures/fixture.h"

RUNNER_SUITE(readings);

Test(readings, games_that_are_drawn_alike_are_named) {
    static const char *const sums[] = {"sum", "moves", "options", "line", "tree", "outcomes"};
    for (size_t i = 0; i < COUNT_OF(sums); i++) {
        const char *text = text_of(sums[i], "crim[2] + lctr[2]\n");
        cr_expect_eq(count_of(text, "crim[2]"), 1, "in %s", sums[i]);
        EXPECT_CONTAINS(text, "lctr[2]");
    }
    static const char *const lists[] = {"order", "diagram", "outcomes"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        EXPECT_CONTAINS(text_of(lists[i], "nim(3)\nsubtraction({2}, 3)\n"), "nim(3)");
        cr_expect_eq(count_of(text_of(lists[i], "nim(3)\nnim(2)\nchomp[2]\n"), "nim"), 0);
    }
    EXPECT_CONTAINS(text_of("order", "given: 0\nnim(3)\nsubtraction({2}, 3)\n"), "nim(3)");
    EXPECT_CONTAINS(text_of("compare", "nim(3), 0\nsubtraction({2}, 3), 0\n"), "| nim(3) |");
    cr_expect_eq(count_of(text_of("sum", "crim[2] + chomp[2] + nim(2) + kayles(2)\n"), "["), 0);
}

Test(readings, a_step_may_be_an_option_of_a_typed_form) {
    EXPECT_CONTAINS(description_of("line", "form({0,-1|1})\n-1\n"), "throws away the win");
    runner_run(runner, "line", "form({nim(2)|}) + 1\nnim(2) + 1\n");
    // Both options are worth 1/2, but only the second lets Right move to 2.
    runner_run(runner, "line", "form({{0|1},{0|1,2}|})\n{0|1,2}\n2\n");
    EXPECT_CONTAINS(errors_of("line", "form({{0|1},{0|1,2}|})\n{0|1}\n2\n"), "cannot reach");
    EXPECT_CONTAINS(errors_of("line", "form({0,-1|1})\n1\n"), "other player");
}

Test(readings, a_typed_form_is_not_said_to_equal_itself) {
    cr_expect_eq(count_of(text_of("options", "form({0,-1|1,2})\n"), "="), 1);
    cr_expect_eq(count_of(text_of("order", "form({-1|1})\nform(0)\n0\n"), "="), 1);
    cr_expect_eq(count_of(text_of("tree", "show: value\ndepth: 1\nform({|7})\n"), "| 7 |"), 1);
}

Test(readings, a_blank_tree_keeps_an_untouched_part_as_typed) {
    cr_expect_eq(count_of(text_of("tree", "given: 0\nshow: value\n{0,-1|1} + *\n"), "1/2"), 0);
}

Test(readings, a_tree_says_that_it_drops_squares) {
    EXPECT_CONTAINS(text_of("tree", "merge: symmetric\ntoads(\"T.F.\")\n"), "are left out");
    cr_expect_eq(count_of(text_of("tree", "merge: symmetric\nchomp[2,1]\n"), "left out"), 0);
}

Test(readings, play_says_why_the_last_mover_has_not_won) {
    EXPECT_CONTAINS(text_of("play", "1/2\n*\n*\n"), "The table stops");
    cr_expect_eq(count_of(text_of("play", "1/2\n*\n"), "The table stops"), 0);
}

static size_t warnings_of(const char *text) {
    const size_t before = runner->diagnostics.list.count;
    const Source *source = source_from_text(&runner->arena, "block.sprig", text);
    Result result;
    cr_assert(figure_run(&runner->context,
                         block_parse_file(&runner->arena, &runner->diagnostics, source), &result));
    return runner->diagnostics.list.count - before;
}

Test(readings, a_network_that_overflows_gets_a_warning) {
    cr_expect_eq(warnings_of("kind: order\nborn(2)\n"), 0);
    cr_expect_eq(warnings_of("kind: diagram\nfor: n in 1..40\n0 -> -n\nn - 1 -> n\n"), 1);
    EXPECT_CONTAINS(runner->diagnostics.list.items[0].hint, "shrink");
}
