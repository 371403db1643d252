// Points, parts and multiple choice.
#include "support/built_report.h"

TestSuite(exercises, .fini = reports_finish);

static const char sheet[] =
    "Out of `{sprig} total_points`.\n\n"
    "::: {.exercise points=1}\nOne.\n:::\n\n"
    "::: exercise\nTwo.\n\n::: {.part #exr-first points=2.5}\nFirst.\n\n"
    "::: solution\n::: {.exercise points=50}\nSECRET\n:::\n:::\n:::\n\n"
    "::: part\n::: {.part points=1.5}\nInner.\n:::\n::: {.part #inner points=3}\nInner.\n:::\n:::\n"
    ":::\n\nSee @exr-first and @inner.\n";

Test(exercises, points_add_up_alike_in_both_editions) {
    const Built editions[] = {build_text(sheet), build_solutions(sheet)};
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        EXPECT_BUILT(editions[i]);
        cr_expect_str_empty(editions[i].errors);
        EXPECT_CONTAINS(editions[i].body, "Out of <span class=\"formula\">8</span>.");
        EXPECT_CONTAINS(editions[i].body, ">1 point</span> <span class=\"label\">Exercise 1.");
        EXPECT_CONTAINS(editions[i].body, ">7 points</span> <span class=\"label\">Exercise 2.");
        EXPECT_CONTAINS(editions[i].body, ">2.5 points</span> <span class=\"letter\">(a)<");
        EXPECT_CONTAINS(editions[i].body, ">4.5 points</span> <span class=\"letter\">(b)<");
        EXPECT_CONTAINS(editions[i].body, ">Exercise 2(a)</a> and <a");
        EXPECT_CONTAINS(editions[i].body, ">Exercise 2(b)(ii)</a>.");
    }
}

Test(exercises, points_are_translated) {
    const Built built = build_text("---\nlang: sl\n---\n::: {.exercise points=2}\nA\n:::\n"
                                   "::: {.exercise points=\"0,25\"}\nA\n:::\n");
    EXPECT_CONTAINS(built.body, ">2 točki<");
    EXPECT_CONTAINS(built.body, ">0,25 točke<");
}

Test(exercises, doubtful_points_are_warned_of) {
    static const char *const cases[][2] = {
        {"::: {.exercise points=many}\nA\n:::\n", "'points' takes a number"},
        {"::: {.exercise points=-1}\nA\n:::\n", "'points' takes a number"},
        {"::: {.theorem points=1}\nA\n:::\n", "only an exercise or a part takes 'points'"},
        {"::: {.exercise points=5}\n::: {.part points=4}\nA\n:::\n:::\n", "parts add up to 4"},
        {"::: part\nA\n:::\n", "a part goes inside an exercise"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Built built = build_text(cases[i][0]);
        EXPECT_BUILT(built);
        EXPECT_CONTAINS(built.errors, cases[i][1]);
    }
}

Test(exercises, the_new_words_can_be_an_authors_own) {
    const Built built = build_text(
        "---\nenvironments: {part: Stage}\n---\n"
        "```sprig let\nlet version = 7\nlet total_points = 8\nlet random(n) = n + 1\n"
        "let shuffle = random(version + total_points)\n```\n"
        "::: exercise\n::: {#part-a}\n`{sprig} random(shuffle)`\n:::\n::: part\nB\n:::\n:::\n");
    EXPECT_BUILT(built);
    cr_expect_str_empty(built.errors);
    EXPECT_CONTAINS(built.body, "Stage 2.");
    EXPECT_CONTAINS(built.body, ">17<");
}

static const char *quiz(char first, char second) {
    return formatted("::: exercise\nPick.\n\n- [%c] a[x]\n- [%c] $b$\n\n> 1. [%c] quoted\n\n"
                     "(a) [%c] lettered\n(b) [%c] too\n\n::: part\n* [%c]\tdeep\n"
                     "  - - [%c] deeper\n* [%c]close\n:::\n:::\n\n- [x] done\n",
                     first, second, first, first, second, second, first, first);
}

Test(exercises, a_tick_changes_no_byte_for_students) {
    ReportOptions options = report_default_options();
    options.formats |= format_bit("pdf");
    const Built first = build_with(options, quiz('x', ' '));
    const Built second = build_with(options, quiz(' ', 'X'));
    EXPECT_BUILT(first);
    cr_expect(strcmp(built_everything(&first), built_everything(&second)) == 0);
    EXPECT_CONTAINS(first.body, "checked=\"\" disabled=\"\" /> done");
    EXPECT_CONTAINS(first.markdown, "- [x] done");
}

Test(exercises, the_key_has_the_ticks_as_written) {
    const Built built = build_solutions(quiz(' ', 'x'));
    EXPECT_CONTAINS(built.body, "\"checkbox\" disabled=\"\" /> a[x]");
    EXPECT_CONTAINS(built.body, "checked=\"\" disabled=\"\" /> <span class=\"math\">b");
    EXPECT_CONTAINS(built.body, "checked=\"\" disabled=\"\" /> too");
}

Test(exercises, code_keeps_its_ticks) {
    EXPECT_CONTAINS(build_text("::: exercise\n```\n- [x] a\n```\n:::\n").body, "- [x] a");
}
