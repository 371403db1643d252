// What young and options state. The Grundy values of small shapes were worked out by hand.
#include "../figures/harness.h"

static Studio *studio;

static void start(void) {
    studio = studio_new();
}

static void finish(void) {
    studio_free(studio);
}

TestSuite(diagrams, .init = start, .fini = finish);

static const char *drawn(const char *kind, const char *body) {
    const Result result = studio_run(studio, kind, body);
    return studio_text(studio, &result);
}

Test(diagrams, cells_hold_hooks_values_or_outcomes) {
    EXPECT_CONTAINS(drawn("young", "cells: hooks\n[4,2,1]\n"), "| 6 | 4 | 2 | 1 | 3 | 1 | 1 |");
    // In LCTR a cell's value is the mex of those to its right and below it, with 0 outside.
    EXPECT_CONTAINS(drawn("young", "cells: grundy\nlctr[3,2]\n"), "| 1 | 0 | 1 | 2 | 1 |");
    EXPECT_CONTAINS(drawn("young", "cells: outcome\nlctr[3,2]\n"), "| 𝒩 | 𝒫 | 𝒩 | 𝒩 | 𝒩 |");
    EXPECT_CONTAINS(drawn("young", "cells: outcome\nmisere(lctr[2])\n"), "| 𝒩 | 𝒫 |");
}

Test(diagrams, the_conjugate_is_named_and_has_its_braces_exchanged) {
    const Result result =
        studio_run(studio, "young", "conjugate: yes\nbraces: wide, tall\n[4,2,1]\n");
    EXPECT_CONTAINS(result.description, "Its conjugate is [3,2,1");
    EXPECT_CONTAINS(studio_text(studio, &result), "| wide | tall |");
    EXPECT_CONTAINS(studio_text(studio, &result), "| tall | wide |");
}

Test(diagrams, shades_and_braces_may_follow_the_loop) {
    const char *text =
        drawn("young", "for: i in 1..2\nshade: row i\nbraces: $\\sprig{i + 6}$\n[3,3]\n");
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
        EXPECT_CONTAINS(studio_errors(studio, "young", cases[i][0]), cases[i][1]);
    }
    EXPECT_CONTAINS(studio_errors(studio, "options", "nim(1)\nnim(2)\n"),
                    "2:1: error: 'options' shows only one position");
}

Test(diagrams, options_groups_moves_and_spells_out_the_mex) {
    const Result result = studio_run(studio, "options", "crim[5,4^2,1^3]\n");
    const char *text = studio_text(studio, &result);
    EXPECT_CONTAINS(result.description, "There are 6 options.");
    EXPECT_CONTAINS(result.description, "4.");
    EXPECT_CONTAINS(text, "row 2 or 3");
    EXPECT_CONTAINS(text, "row 4, 5 or 6");
    EXPECT_CONTAINS(text, "column 2, 3 or 4");
    EXPECT_CONTAINS(drawn("options", "crim[1]\n"), "row 1 or column 1");
    EXPECT_CONTAINS(drawn("options", "nim(2/2)\n"), "2 moves give this");
    EXPECT_CONTAINS(drawn("options", "wythoff(2, 3)\n"), "take 2 tokens from each");
    EXPECT_CONTAINS(drawn("options", "let p = [3,1]\ncrim(p)\n"), "| crim[3,1] |");
    EXPECT_CONTAINS(drawn("options", "nim(3)\n"), "mex{0, 1, 2}");
    EXPECT_CONTAINS(drawn("options", "nim(30)\n"), "mex{0, 1, …, 29}");
    EXPECT_CONTAINS(drawn("options", "misere(nim(0))\n"), "misère Grundy value is 1");
}

Test(diagrams, options_of_a_partizan_position_give_its_form) {
    const Result both = studio_run(studio, "options", "hackenbush(BR)\n");
    EXPECT_CONTAINS(both.description, "Left has 1 option. Right has 1 option.");
    EXPECT_CONTAINS(both.description, "{0\u2009∣\u20091}");
    EXPECT_LACKS(drawn("options", "player: right\nhackenbush(BR)\n"), "Left has");
}

Test(diagrams, an_authors_moves_are_marked_by_what_changed) {
    const char *rows =
        drawn("options", "ruleset g(p) = {remove_row(p, i) for i in 1..rows(p)}\ng[3,2,1]\n");
    EXPECT_CONTAINS(rows, "row 1");
    EXPECT_CONTAINS(rows, "row 3");
    EXPECT_LACKS(rows, "column");
    const char *columns =
        drawn("options", "ruleset g(p) = {remove_column(p, j) for j in 1..columns(p)}\ng[3,2,1]\n");
    EXPECT_CONTAINS(columns, "column 2");
    EXPECT_LACKS(columns, "row");
    EXPECT_CONTAINS(
        drawn("options", "ruleset g(p) = {[2,1] for k in 4..min(size(p), 4)}\ng[3,3]\n"),
        "remove 3 cells");
    EXPECT_CONTAINS(drawn("options", "ruleset g(n) = {n - 3 for k in 3..min(n, 3)}\ng(5)\n"),
                    "take 3 tokens");
}
