#include "support/built_report.h"

TestSuite(editions, .fini = reports_finish);

static const char *handout(const char *answer, const char *notes) {
    return formatted(
        "---\ntoc: true\n---\n## Start {#sec-start}\n\n::: exercise\nWho wins?[^open]\n\n"
        "::: {.solution space=4cm}\n%s:::\n:::\n\n## Next\n\n::: {#exr-b}\nSee[^late] "
        "@fig-b.\n:::\n\n```sprig young\nid: fig-b\n[2]\n```\n\n[^open]: One.\n%s\n"
        "[^late]: Two.\n",
        answer, notes);
}

static const char long_answer[] =
    "SECRET[^late] $x$ [^in] [^out] [link] @sec-start ![SECRET](secret.png)\n\n[^in]: SECRET\n\n"
    "### SECRET\n\n```sprig let\nlet n = 2\n```\n```sprig young\nid: fig-secret\n[9]\n```\n"
    "::: exercise\nSECRET @fig-secret\n:::\n";
static const char its_notes[] = "\n[^out]: SECRET[^deep]\n\n    SECRET\n\n[^deep]: SECRET\n"
                                "\n[link]: https://example.org/SECRET\n";

Test(editions, a_hidden_answer_changes_no_byte) {
    scratch_write(report_scratch(), "docs/secret.png", "image");
    ReportOptions options = report_default_options();
    options.formats |= format_bit("pdf");
    Built brief = build_with(options, handout("Left.\n", ""));
    Built full = build_with(options, handout(long_answer, its_notes));
    EXPECT_BUILT(full);
    cr_expect_str_eq(brief.markdown, full.markdown);
    cr_expect(strcmp(built_everything(&brief), built_everything(&full)) == 0);
    EXPECT_LACKS(brief.body, "Left.");
    EXPECT_LACKS(brief.body, "Solution");
    EXPECT_CONTAINS(brief.body, "<div class=\"answer-space\" style=\"height:4cm\">");
}

Test(editions, solutions_count_apart) {
    Built built = build_solutions(handout(long_answer, its_notes));
    EXPECT_BUILT(built);
    EXPECT_CONTAINS(built.body, "#fig-b\">Figure 1</a>");
    EXPECT_CONTAINS(built.body, "#fig-secret\">Figure S1</a>");
    EXPECT_CONTAINS(built.body, "Exercise S1.");
    EXPECT_CONTAINS(built.body, "id=\"exr-b\">\n<p><span class=\"label\">Exercise 2.");
    EXPECT_CONTAINS(built.body, "id=\"fnref-late\" data-footnote-ref>2<");
    EXPECT_CONTAINS(built.body, "id=\"fnref-in\" data-footnote-ref>S1<");
    EXPECT_CONTAINS(built.body, "id=\"fnref-deep\" data-footnote-ref>S3<");
    cr_expect(strstr(built.body, "id=\"fn-late\"") < strstr(built.body, "id=\"fn-in\""));
    EXPECT_LACKS(built.body, "answer-space");
    cr_expect(built_file(&built, "a-figures/fig-secret.svg"));
}

Test(editions, the_solutions_edition_says_so_first) {
    Built built = build_solutions("Text.\n");
    cr_expect_str_eq(
        built.body,
        "<header>\n<p class=\"edition\">Solutions edition</p>\n</header>\n<p>Text.</p>\n");
    cr_expect_str_eq(built.markdown, "**Solutions edition**\n\nText.\n");
    scratch_write(report_scratch(), "docs/t.html", "$body$");
    EXPECT_CONTAINS(build_solutions("---\ntemplate: t.html\n---\n").page, ">Solutions edition<");
}

Test(editions, names_defined_in_a_solution_end_with_it) {
    Built built = build_solutions("```sprig let\nlet n = 1\n```\n::: solution\n```sprig let\n"
                                  "let n = 2\n```\nin `{sprig} n`\n:::\nout `{sprig} n`\n");
    EXPECT_CONTAINS(built.markdown, "in 2\n\n◆\n\nout 1\n");
}

static void expect_refused_in_both(const char *text, const char *message) {
    EXPECT_ERROR(text, message);
    EXPECT_CONTAINS(build_solutions(text).errors, message);
}

Test(editions, nothing_outside_may_refer_into_a_solution) {
    expect_refused_in_both("@exr-a\n\n::: solution\n::: {#exr-a}\n:::\n:::\n",
                           "a.md:1:1: error: 'exr-a' is inside a solution");
    expect_refused_in_both("a[^n]\n\n::: solution\n[^N]: b\n:::\n",
                           "a.md:1:3: error: [^n] is defined inside a solution");
    expect_refused_in_both("[a]\n\n::: solution\n[a]: /b\n:::\n",
                           "a.md:1:2: error: [a] is defined");
    expect_refused_in_both("::: solution\n[^n]: a\n:::\n[^n]: b\n", "both inside and outside");
    expect_refused_in_both("::: solution\n```sprig let\nlet key = 1\n```\n:::\n`{sprig} key`\n",
                           "a.md:6:10: error: unknown");
}

Test(editions, a_faulty_marker_never_leaks) {
    static const char *const cases[][2] = {
        {"::: solution\nSECRET\n", "a.md:1:1: error: this solution is never closed"},
        {"::: exercise\n::: solution\nSECRET\n:::\n", "a.md:1:1: error: this exercise is never"},
        {"::: soluton\nSECRET\n:::\n", "did you mean 'solution'?"},
        {":: solution\nSECRET\n:::\n", "a.md:3:1: error: this ':::' has nothing to close"},
        {"::: solution SECRET\n:::\n", "a.md:1:14: error: unexpected 'SECRET'"},
        {"<div>\n::: solution\nSECRET\n:::\n", "a.md:2:1: error: the raw HTML above swallows"},
        {"<!--\n::: solution\nSECRET\n:::\n-->\n", "a.md:2:1: error: the raw HTML above swallows"},
        {"```\n::: solution\nSECRET\n:::\n", "a.md:2:1: error: this solution is inside a code"},
        {"::: hint\n\n\t::: solution\n\tSECRET\n\t:::\n:::\n", "a.md:3:2: error: this solution is"},
        {"a\n\n    ::: solution\n    SECRET\n    :::\n", "a.md:3:5: error: this solution is"},
        {"::: hint\nWhy? ::: solution\nSECRET\n:::\n", "a.md:2:6: error: this does not open"},
        {"a\n:: solution\nSECRET\n::\n", "a.md:2:1: error: this does not open"},
        {"::: hint\n::: **Solution**\nSECRET\n:::\n", "a.md:2:1: error: this does not open"},
        {"\u200B::: solution\nSECRET\n\u200B:::\n", "a.md:1:2: error: this does not open"},
        {"- ::: solution\n\nSECRET\n:::\n", "a.md:1:3: error: this solution starts inside a list"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_refused_in_both(cases[i][0], cases[i][1]);
    }
}

Test(editions, solutions_are_cut_wherever_they_stand) {
    static const char *const texts[] = {
        "> a\n> ::: solution\n> SECRET\n> :::\n> b\n",
        "- a\n- ::: solution\n  SECRET\n  :::\n- b\n",
        "a\n      :::SOLUTION  \nSECRET\n:::\nb",
        "a[^n] b\n\n[^n]: c\n    ::: solution\n    SECRET\n    :::\n",
        "a\n$$\n::: solution\nSECRET $$\n:::\nb\n",
        "a\r\n::::\u00A0{.solution}\r\n```\r\n:::\r\nSECRET\r\n```\r\n::::\r\nb\r\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Built student = build_text(texts[i]);
        EXPECT_BUILT(student);
        EXPECT_LACKS(built_everything(&student), "SECRET");
        EXPECT_CONTAINS(student.markdown, "b");
        EXPECT_CONTAINS(build_solutions(texts[i]).body, "SECRET");
    }
}

Test(editions, a_marker_can_be_talked_about) {
    const char *text = "Write `::: solution` or \\::: solution, not std::solution.\n";
    cr_expect_str_eq(build_text(text).markdown, text);
    cr_expect_str_empty(build_text("::: hint\n````\n::: solution\n````\n:::\n").errors);
}

Test(editions, a_fence_that_closes_too_late_is_pointed_out) {
    Built built = build_text("::: hint\n```\n::: solution\n:::\n:::\n::: hint\n```\n:::\n");
    EXPECT_CONTAINS(built.errors, "a.md:3:1: warning: this solution is inside a code fence");
}

Test(editions, a_footnote_that_is_no_longer_cited_goes_too) {
    Built student = build_text("a[^a]\n\n::: solution\n<!-- [^b] -->\n:::\n\n[^a]: open\n\n"
                               "[^b]: SECRET\n");
    EXPECT_CONTAINS(student.markdown, "[^a]: open");
    EXPECT_LACKS(built_everything(&student), "SECRET");
}

Test(editions, a_footnote_after_a_cut_one_keeps_its_own_name) {
    Built built = build_text("A[^hint] B[^a]\n\n::: solution\nC[^left-wins]\n:::\n\n"
                             "[^left-wins]: D\n[^hint]: E\n\n[^a]: F[^b]\n    [^b]: G\n");
    EXPECT_CONTAINS(built.body, "id=\"fn-hint\"");
    EXPECT_CONTAINS(built.body, "id=\"fn-b\"");
    EXPECT_LACKS(built_everything(&built), "left-wins");
}
