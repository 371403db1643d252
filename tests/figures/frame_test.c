// What every kind shares: labels, titles, themes, limits and CSV.
#include "figures/fixture.h"

RUNNER_SUITE(frame);

static const char *title_of(const char *title) {
    return runner_run(runner, "table",
                      arena_printf(&runner->arena, "let G = {6|0}\ntitle: %s\n1", title))
        .title;
}

Test(frame, labels_hold_mathematics_macros_and_results) {
    Macros macros = {&(Macro){.name = "\\d", .body = "\\delta"}, 1, 0};
    runner->context.macros = &macros;
    cr_expect_str_eq(title_of("$\\d$ and \\(\\alpha\\)"), "δ and α");
    cr_expect_str_eq(title_of("mean `{sprig} mean(G)`, or $\\sprig{-mean(G)}$"), "mean 3, or −3");
    cr_expect_str_eq(title_of("as in prose, `{SPRIG} mean(G)`"), "as in prose, 3");
}

Test(frame, prices_and_escapes_stay_text) {
    cr_expect_str_eq(title_of("$5 or $6"), "$5 or $6");
    cr_expect_str_eq(title_of("\\$x\\$ `code` $ a\\b $"), "$x$ `code` $ a\\b $");
}

Test(frame, a_label_is_read_again_in_each_case) {
    const char *text = text_of("temperatures", "for: k in 1..2\n+-k \"size `{sprig} 2 * k`\"");
    EXPECT_CONTAINS(text, "size 2");
    EXPECT_CONTAINS(text, "size 4");
}

Test(frame, faults_in_labels_have_their_place) {
    EXPECT_CONTAINS(errors_of("temperatures", "+-1 \"a $\\nonesuch$\""), "block.sprig:1:9: error");
    EXPECT_CONTAINS(errors_of("table", "title: `{sprig} 1\n1"), "never closed");
    EXPECT_CONTAINS(errors_of("table", "note: `{sprig} nope`\n1"), "block.sprig:1:16: error");
}

Test(frame, markup_in_a_label_stays_text) {
    Result result = runner_run(runner, "temperatures", "title: <b>&\n+-1 \"</text><script>\"");
    const char *svg = runner_svg(runner, &result);
    EXPECT_LACKS(svg, "<script");
    EXPECT_LACKS(svg, "<b>");
}

Test(frame, common_options_reach_the_scene) {
    Result plain = runner_run(runner, "thermograph", "+-1");
    cr_expect(plain.scene->follows_page);
    Result result = runner_run(runner, "thermograph",
                               "title: Above\nnote: Below\nalt: Instead\nscale: 2\ntheme: dark\n"
                               "+-1");
    cr_expect_str_eq(result.scene->title, "Above");
    cr_expect_str_eq(result.scene->description, "Instead");
    cr_expect(result.scene->theme == THEME_DARK && !result.scene->follows_page);
    cr_expect_float_eq(result.scene->scale, 2, 0);

    EXPECT_CONTAINS(runner_text(runner, &result), " | Above | ");
    EXPECT_CONTAINS(runner_text(runner, &result), " | Below | ");
}

Test(frame, a_description_stays_short) {
    cr_expect_lt(strlen(description_of("temperatures", "for: k in 1..100\n{k|0}*0 + k")), 1500);
}

Test(frame, every_failing_item_is_reported) {
    const char *errors = errors_of("table", "for: n in 0..3\n1/n\n2\n3 % n");
    EXPECT_CONTAINS(errors, "block.sprig:2:");
    EXPECT_CONTAINS(errors, "block.sprig:4:");
    errors = errors_of("thermograph", "[2,1]\n*\ntrue");
    EXPECT_CONTAINS(errors, "block.sprig:1:");
    EXPECT_CONTAINS(errors, "block.sprig:3:");
}

Test(frame, nothing_to_draw_is_an_error) {
    EXPECT_CONTAINS(errors_of("table", "for: n in 1..0\nn"), "no cases");
    EXPECT_CONTAINS(errors_of("thermograph", "1..0"), "nothing to draw");
    EXPECT_CONTAINS(errors_of("temperatures", "1..0"), "nothing to draw");
}

Test(frame, too_much_to_draw_is_refused_once) {
    const char *blocks[][2] = {
        {"table", "for: n in 1..10^15\ngiven: 0\n1\n2\n3\n4\n5\n6\n7\n8\n9"},
        {"grid", "for: a in 1..1000, b in a..a\n0"},
        {"plot", "for: n in 1..10^15\n1\n2\n3\n4\n5\n6\n7\n8\n9"},
        {"table", "for: n in 1..2000\n10^100000"},
        {"sequence", "heaps: 0..100000\nnim\nkayles"},
        {"zones", "{-4 * 10^18, 4 * 10^18}"},
    };
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        const char *errors = errors_of(blocks[i][0], blocks[i][1]);
        cr_expect_eq(count_of(errors, "more than 100,000"), 1, "%s", errors);
    }
}

Test(frame, csv_never_makes_a_formula_of_a_label) {
    cr_expect_str_eq(csv_of("table", "-1 \"=1+1\"\n2 \"+a\"\n3 \" @b\"\n\"-c\" \"x;=y\"\n"
                                     "[2,1] \"say \\\"hi\\\"\""),
                     "'=1+1,'+a,' @b,\"x;=y\",\"say \"\"hi\"\"\"\n-1,2,3,'-c,\"[2,1]\"\n");
    EXPECT_CONTAINS(csv_of("plot", "for: n in 1..2\nx: =x\n-n"), "'=x,'-n\n1,-1\n2,-2\n");
    EXPECT_CONTAINS(csv_of("grid", "for: a in (\"=a\",), b in (\"@b\",)\ny: =y\n\"+c\""),
                    "'=y \\ b,'@b\n'=a,'+c\n");
    EXPECT_CONTAINS(csv_of("sequence", "heaps: 0..0\nnim \"=n\""), "heap,'=n\n");
}

Test(frame, csv_guards_signed_results_that_are_not_numbers) {
    EXPECT_CONTAINS(csv_of("table", "+-1\n-1 + *\n-3/4\n-2\n^\ncompare(0, 0)"),
                    "\n'+-1,'-1*,-3/4,-2,^,=\n");
}

Test(frame, csv_and_table_scenes_are_made_only_on_request) {
    runner->context.wants_csv = false;
    runner->context.wants_table_scene = false;
    Result result = runner_run(runner, "table", "1");
    cr_expect(result.kind == RESULT_TABLE && !result.csv && !result.scene);
}
