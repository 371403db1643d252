// What young and options state. The Grundy values of small shapes were worked out by hand.
#include "figures/fixture.h"

RUNNER_SUITE(diagrams);

Test(diagrams, cells_hold_hooks_values_or_outcomes) {
    EXPECT_CONTAINS(text_of("young", "cells: hooks\n[4,2,1]\n"), "| 6 | 4 | 2 | 1 | 3 | 1 | 1 |");
    // In LCTR a cell's value is the mex of those to its right and below it, with 0 outside.
    EXPECT_CONTAINS(text_of("young", "cells: grundy\nlctr[3,2]\n"), "| 1 | 0 | 1 | 2 | 1 |");
    EXPECT_CONTAINS(text_of("young", "cells: outcome\nlctr[3,2]\n"), "| 𝒩 | 𝒫 | 𝒩 | 𝒩 | 𝒩 |");
    EXPECT_CONTAINS(text_of("young", "cells: outcome\nmisere(lctr[2])\n"), "| 𝒩 | 𝒫 |");
}

Test(diagrams, the_conjugate_is_named_and_has_its_braces_exchanged) {
    const Result result =
        runner_run(runner, "young", "conjugate: yes\nbraces: wide, tall\n[4,2,1]\n");
    EXPECT_CONTAINS(result.description, "Its conjugate is [3,2,1");
    EXPECT_CONTAINS(runner_text(runner, &result), "| wide | tall |");
    EXPECT_CONTAINS(runner_text(runner, &result), "| tall | wide |");
}

Test(diagrams, shades_and_braces_may_follow_the_loop) {
    const char *text =
        text_of("young", "for: i in 1..2\nshade: row i\nbraces: $\\sprig{i + 6}$\n[3,3]\n");
    EXPECT_CONTAINS(text, "| 7 |");
    EXPECT_CONTAINS(text, "| 8 |");
}

Test(diagrams, bad_input_is_reported_at_its_place) {
    static const char *const cases[][2] = {
        {"shade: corner\n[2]\n", "did you mean 'corners'?"},
        {"shade: hook 1\n[2]\n", "1:8: error: 'hook' needs a row and a column"},
        {"shade: row durfee\n[2]\n", "'row' needs a number"},
        {"shade: row 0\n[2]\n", "1:12: error: rows and columns are counted from 1"},
        {"shade: cell 2 2\n[2,1]\n", "no diagram here has a cell 2 2"},
        {"cells: grundy\n[2]\n", "2:1: error: a bare partition has no Grundy values"},
        {"nim(2)\n", "has no Young diagram"},
        {"3\n", "expected a partition"},
        {"cells: hooks\n[1000^1000]\n", "100,000"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(runner_errors(runner, "young", cases[i][0]), cases[i][1]);
    }
    EXPECT_CONTAINS(runner_errors(runner, "options", "nim(1)\nnim(2)\n"),
                    "2:1: error: 'options' shows only one position");
}

Test(diagrams, options_groups_moves_and_spells_out_the_mex) {
    const Result result = runner_run(runner, "options", "crim[5,4^2,1^3]\n");
    const char *text = runner_text(runner, &result);
    EXPECT_CONTAINS(result.description, "There are 6 options.");
    EXPECT_CONTAINS(result.description, "4.");
    EXPECT_CONTAINS(text, "row 2 or 3");
    EXPECT_CONTAINS(text, "row 4, 5 or 6");
    EXPECT_CONTAINS(text, "column 2, 3 or 4");
    EXPECT_CONTAINS(text_of("options", "crim[1]\n"), "row 1 or column 1");
    EXPECT_CONTAINS(text_of("options", "nim(2/2)\n"), "2 moves give this");
    EXPECT_CONTAINS(text_of("options", "wythoff(2, 3)\n"), "take 2 tokens from each");
    EXPECT_CONTAINS(text_of("options", "let p = [3,1]\ncrim(p)\n"), "| crim[3,1] |");
    EXPECT_CONTAINS(text_of("options", "nim(3)\n"), "mex{0, 1, 2}");
    EXPECT_CONTAINS(text_of("options", "nim(30)\n"), "mex{0, 1, …, 29}");
    EXPECT_CONTAINS(text_of("options", "misere(nim(0))\n"), "misère Grundy value is 1");
}

Test(diagrams, options_of_a_partizan_position_give_its_form) {
    const Result both = runner_run(runner, "options", "hackenbush(BR)\n");
    EXPECT_CONTAINS(both.description, "Left has 1 option. Right has 1 option.");
    EXPECT_CONTAINS(both.description, "{0\u2009∣\u20091}");
    EXPECT_LACKS(text_of("options", "player: right\nhackenbush(BR)\n"), "Left has");
}

Test(diagrams, an_authors_moves_are_marked_by_what_changed) {
    const char *rows =
        text_of("options", "ruleset g(p) = {remove_row(p, i) for i in 1..rows(p)}\ng[3,2,1]\n");
    EXPECT_LACKS(rows, "row 1"); // losing column 1 leaves [2,1] too
    EXPECT_CONTAINS(rows, "row 2");
    EXPECT_CONTAINS(rows, "row 3");
    EXPECT_LACKS(rows, "column");
    const char *columns = text_of(
        "options", "ruleset g(p) = {remove_column(p, j) for j in 1..columns(p)}\ng[3,2,1]\n");
    EXPECT_CONTAINS(columns, "column 2");
    EXPECT_LACKS(columns, "row");
    EXPECT_CONTAINS(
        text_of("options", "ruleset g(p) = {[2,1] for k in 4..min(size(p), 4)}\ng[3,3]\n"),
        "remove 3 cells");
    EXPECT_CONTAINS(text_of("options", "ruleset g(n) = {n - 3 for k in 3..min(n, 3)}\ng(5)\n"),
                    "take 3 tokens");
}

Test(diagrams, long_brace_labels_keep_clear_of_each_other) {
    static const char *const styles[] = {"english", "french", "russian"};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        runner_run(
            runner, "young",
            arena_printf(&runner->arena,
                         "style: %s\nconjugate: yes\n[1,1]\nbraces: the number of columns in it, "
                         "the number of rows that the diagram has in all of its many parts\n",
                         styles[i]));
    }
}

Test(diagrams, wide_shapes_and_many_columns_fit_the_column) {
    EXPECT_CONTAINS(text_of("young", "cells: hooks\n[40,30,3]\n"), "| 42 | 41 | 40 | 38 |");
    EXPECT_CONTAINS(text_of("gallery", "columns: 20\nfor: n in 1..20\nnim(n)\n"), "20 |");
}

Test(diagrams, options_gives_the_canonical_form_and_no_idle_equation) {
    const Result result = runner_run(runner, "options", "{2,{3|1}|-1,*}\n");
    EXPECT_CONTAINS(runner_text(runner, &result), "∗} | =");
    EXPECT_LACKS(result.description, "=");
}

Test(diagrams, a_signed_term_is_bracketed_after_a_plus_sign) {
    const char *text = text_of("sum", "-2 + -1 + *\n");
    EXPECT_CONTAINS(text, "| −2 |");
    EXPECT_CONTAINS(text, "| (−1) |");
}

Test(diagrams, states_are_named_alike_when_some_are_not_heaps) {
    const char *body = "ruleset d(x) = {x - 1/2 for k in 1..1 if x > 0}\nd(3/2)\n";
    EXPECT_CONTAINS(text_of("moves", body), "| d(1) |");
    EXPECT_CONTAINS(text_of("tree", body), "| d(0) |");
}

Test(diagrams, a_count_of_moves_says_when_mirror_images_count_once) {
    EXPECT_CONTAINS(text_of("moves", "kayles(4) + nim(1)\n"), "mirror image");
    EXPECT_LACKS(text_of("moves", "kayles(1) + nim(2)\n"), "mirror image");
}

Test(diagrams, a_merged_tree_sorts_the_heaps_of_all_parts_together) {
    cr_expect_str_eq(text_of("tree", "nim(2, 1) + nim(3)\n"), text_of("tree", "nim(3, 2, 1)\n"));
}
