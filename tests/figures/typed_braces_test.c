// With `given: 0`, braces have the moves that were typed, whatever their canonical form is.
#include "figures/fixture.h"

RUNNER_SUITE(typed_braces);

static const char *posed_text(const char *kind, const char *options, const char *items) {
    return text_of(kind, arena_printf(&runner->arena, "given: 0\n%s%s\n", options, items));
}

static const char *const KINDS[][2] = {
    {"moves", "player: both\n"}, {"options", ""}, {"tree", "depth: 1\n"}};

// {5,3|4,8} is the switch {5|4}, and {5,3|7,8} is the number 6, in which Right has no move.
Test(typed_braces, forms_of_one_shape_give_students_one_figure) {
    static const char *const items[][2] = {{"{5,3|4,8}", "{5,3|7,8}"},
                                           {"let G = {5,3|4,8}\nG", "let G = {5,3|7,8}\nG"}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        for (size_t j = 0; j < COUNT_OF(items); j++) {
            const char *hot = posed_text(KINDS[i][0], KINDS[i][1], items[j][0]);
            char *cold = arena_printf(&runner->arena, "%s",
                                      posed_text(KINDS[i][0], KINDS[i][1], items[j][1]));
            for (char *at = strchr(cold, '7'); at; at = strchr(at, '7')) {
                *at = '4';
            }
            cr_expect_str_eq(hot, cold, "%s:\n%s\n%s", KINDS[i][0], hot, cold);
            EXPECT_CONTAINS(hot, "8");
            EXPECT_LACKS(hot, "canonical");
        }
    }
}

Test(typed_braces, both_editions_have_the_typed_moves) {
    static const Edition editions[] = {EDITION_STUDENT, EDITION_SOLUTIONS};
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        runner->context.edition = editions[i];
        EXPECT_CONTAINS(posed_text("options", "", "{0,-1|1,2}"), "Right has 2 options.");
        EXPECT_CONTAINS(posed_text("options", "", "1/2"), "Right has 1 option.");
        EXPECT_CONTAINS(description_of("tree", "given: 0\ndepth: 1\n{5,3|7,8}"), "5 positions");
        EXPECT_CONTAINS(posed_text("line", "", "{0,-1|1,2}\n-1"), "Left");
    }
    EXPECT_CONTAINS(text_of("options", "{0,-1|1,2}"), "Right has 1 option.");
}

Test(typed_braces, a_plain_value_beside_them_stays_as_typed) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        EXPECT_LACKS(posed_text(KINDS[i][0], KINDS[i][1], "let H = 20 - 1\n{5|4} + H"), "19");
    }
}

Test(typed_braces, a_step_may_reorder_parts_and_leave_out_zero) {
    EXPECT_CONTAINS(posed_text("line", "", "{0,-1|1} + nim(2)\nnim(2)"), "Left");
    EXPECT_CONTAINS(posed_text("line", "", "{0,-1|1} + nim(2)\nnim(1) + {0,-1|1}"), "Left");
    EXPECT_CONTAINS(errors_of("line", "given: 0\n{0,-1|1} + nim(2)\n5 + nim(2)"), "cannot reach");
}

Test(typed_braces, a_misere_line_cannot_join_a_sum) {
    EXPECT_CONTAINS(errors_of("moves", "given: 0\n{1|0}\nmisere(nim(2))"), "misère");
}
