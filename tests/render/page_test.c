// Front matter, templates, style sheets and the index.
#include "support/built_report.h"

TestSuite(page, .fini = reports_finish);

Test(page, the_title_block) {
    Built built =
        build_text("--- \nTitle: 'It''s $x$'\nsubtitle: >\n  Two\n  lines\nauthor:\n"
                   "\t- A\n\t- {name: B, id: [1]}\ndate: 2001-02-03\nother: {a: b}\n...\n");
    cr_expect_str_eq(built.report.title, "It's x");
    EXPECT_CONTAINS(built.body,
                    "s <span class=\"math\">x</span></h1>\n"
                    "<p class=\"subtitle\">Two lines</p>\n<p class=\"author\">A, B</p>\n"
                    "<p class=\"date\">2001-02-03</p>\n</header>\n");
}

Test(page, the_title_falls_back_to_a_heading_and_then_the_name) {
    EXPECT_CONTAINS(build_text("Text\n\n## *A* `b`\n").page, "<title>A b</title>");
    EXPECT_CONTAINS(build_text("Text\n").page, "<title>a</title>");
}

static long green_of(const char *css, const char *declaration) {
    const char *found = strstr(css, declaration);
    cr_assert_not_null(found);
    return strtol(found + strlen(declaration), NULL, 16) >> 8 & 0xFF;
}

Test(page, figures_follow_the_dark_scheme) {
    Built built = build_text(YOUNG);
    EXPECT_CONTAINS(built.body, "var(--sprig-text)");
    // Dark text on light paper, and the reverse in the dark scheme.
    const char *dark = strstr(built.page, "prefers-color-scheme:dark");
    cr_assert_not_null(dark);
    cr_expect(green_of(built.page, "--sprig-text:#") < 64);
    cr_expect(green_of(built.page, "--sprig-paper:#") > 192);
    cr_expect(green_of(dark, "--sprig-text:#") > 192);
    cr_expect(green_of(dark, "--sprig-paper:#") < 64);
}

Test(page, style_sheets_come_after_the_built_in_one) {
    scratch_write(report_scratch(), "docs/look/a.css", "p{background:url('b.png')}/*</style>*/");
    scratch_write(report_scratch(), "docs/look/b.png", "1");
    scratch_write(report_scratch(), "docs/c.css", "em{color:teal}");
    Built built = build_text("---\ncss: [look/a.css, c.css]\n---\n");
    const char *custom = strstr(built.page, "p{background:url('look/b.png')}/*<\\/style>*/");
    cr_assert(custom && custom > strstr(built.page, "@page"));
    EXPECT_CONTAINS(custom, "em{color:teal}");
    cr_expect(built_copy(&built, "look/b.png"));
    cr_expect_eq(built.report.inputs.count, 4);
}

Test(page, a_template) {
    scratch_write(report_scratch(), "docs/t.html",
                  "<head></head>$lang$|$title$|$pagetitle$|$author$|$$5 $(x)|$body$.");
    Built built = build_text("---\ntemplate: t.html\ntitle: <$body$\nauthor: Z\n---\nText\n");
    EXPECT_CONTAINS(built.page, "<head><meta charset=\"utf-8\">");
    EXPECT_CONTAINS(built.page, "</head>en|&lt;<span class=\"math\">body</span>|&lt;body|Z|$5 $(x)|"
                                "<p>Text</p>\n.");
}

Test(page, faults_in_a_template) {
    scratch_write(report_scratch(), "docs/t.html", "\n $bdy$");
    EXPECT_ERROR("---\ntemplate: t.html\n---\n", "t.html:2:2: error: unknown template variable");
    EXPECT_ERROR("---\ntemplate: t.html\n---\n", "a.md:2:11: error: this template has no $body$");
}

Test(page, the_index) {
    const IndexEntry entries[] = {{"a b.html", "<One>", "sl"}, {"sub/x.svg", "Two", NULL}};
    ReportOptions options = report_default_options();
    Diagnostics diagnostics = {0};
    Report report = {0};
    cr_assert(report_build_index(&report, &options, entries, COUNT_OF(entries), &diagnostics));
    cr_expect_str_eq(report.files.items[0].path, "index.html");
    EXPECT_CONTAINS(report.files.items[0].bytes, "<a href=\"a%20b.html\">&lt;One&gt;</a>");
    EXPECT_CONTAINS(report.files.items[0].bytes, "<a href=\"sub/x.svg\">Two</a>");
    EXPECT_CONTAINS(report.files.items[0].bytes, "<html lang=\"sl\">");
    report_finish(&report);
    diagnostics_finish(&diagnostics);
}
