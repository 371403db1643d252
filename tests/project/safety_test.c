#include "support/built_report.h"

TestSuite(safety, .fini = reports_finish);

Test(safety, raw_html_and_unsafe_links_are_dropped) {
    const char *text =
        "<script>evil()</script>\n\na <img src=x onerror=evil()> <?evil?>\n"
        "[b](javascript:evil()) [c](JaVa&#83;cript:evil()) [d][r] <javascript:x>\n"
        "![e](data:text/html,evil) [f](file:///evil) [ok](https://example.org)\n\n"
        "[r]: vbscript:evil\n\n```sprig young\ncaption: <b onclick=evil()>\n[1]\n```\n";
    EXPECT_CONTAINS(build_text(text).body, "<script>evil()");
    Built built = build_safely(text);
    EXPECT_BUILT(built);
    const char *outputs[] = {built.body, reference_html(built.markdown)};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        EXPECT_LACKS(outputs[i], "evil()");
        EXPECT_LACKS(outputs[i], "<?");
        EXPECT_LACKS(outputs[i], "evil\"");
        EXPECT_LACKS(outputs[i], "\"javascript");
        EXPECT_CONTAINS(outputs[i], "<a href=\"https://example.org\">ok</a>");
    }
}

Test(safety, markdown_that_cannot_be_cleaned_is_refused) {
    // The code span is no code span to a table, which splits it at the bar.
    Built built = build_safely("| a | b |\n|-|-|\n| `x | <img src=x onerror=y>` |\n");
    EXPECT_LACKS(reference_html(built.markdown), "<img");
    cr_expect(built.succeeded || strstr(built.errors, "--safe cannot take"));
}

Test(safety, nothing_outside_the_given_paths_is_read) {
    Scratch *scratch = report_scratch();
    scratch_write(scratch, "docs-private/x.sprig", "kind: young\n[1]\n");
    scratch_write(scratch, "docs-private/x.png", "1");
    scratch_write(scratch, "docs-private/x.css", "$body$");
    scratch_write(scratch, "docs/own.css", "p{background:url(../docs-private/x.png)}");
    cr_assert_eq(scratch_run(scratch, "ln -s ../docs-private docs/link").status, 0);
    const char *folders[] = {"../docs-private", "%2E%2E/docs-private", "link",
                             formatted("%s/docs-private", scratch->path)};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *texts[] = {
            formatted("![](%s/x.sprig)\n", folders[i]),
            formatted("![](%s/x.png)\n", folders[i]),
            formatted("---\ncss: %s/x.css\n---\n", folders[i == 1 ? 0 : i]),
            formatted("---\ntemplate: %s/x.css\n---\n", folders[i == 1 ? 0 : i]),
            "---\ncss: own.css\n---\n",
        };
        for (size_t j = 0; j < COUNT_OF(texts); j++) {
            EXPECT_BUILT(build_text(texts[j]));
            Built built = build_safely(texts[j]);
            cr_expect(!built.succeeded, "%s", texts[j]);
            EXPECT_CONTAINS(built.errors, "error: --safe does not read");
        }
    }
    EXPECT_CONTAINS(build_safely("![](../absent.png)\n").errors, "--safe does not read");
}

Test(safety, files_inside_the_given_paths_are_read) {
    scratch_write(report_scratch(), "docs/sub/x.png", "1");
    Built built = build_safely("![](sub/../sub/x.png)\n");
    cr_expect(built_copy(&built, "sub/x.png"));
}

Test(safety, a_source_that_links_outside_is_refused) {
    cr_assert_eq(scratch_run(report_scratch(), "mkdir docs; ln -s .. docs/up").status, 0);
    ReportOptions options = report_default_options();
    options.safe = true;
    EXPECT_CONTAINS(build_named(options, "up/b.md", "a", 1).errors,
                    "b.md: error: --safe does not follow");
}

Test(safety, a_template_is_raw_html) {
    scratch_write(report_scratch(), "docs/t.html", "<script>evil()</script>$body$");
    Built built = build_safely("---\ntemplate: t.html\n---\n");
    EXPECT_CONTAINS(built.errors, "warning: --safe ignores the template");
    EXPECT_CONTAINS(built.page, "<main>");
    EXPECT_LACKS(built.page, "evil");
}

Test(safety, titles_names_and_labels_stay_text) {
    const char *body = "::: {#exr-a name='<x-evil> [a](b)'}\n:::\n$<x-evil>$\n"
                       "```sprig young\nalt: ](b) <x-evil>\n[1] \"<x-evil>\"\n```\n";
    Built built = build_text(formatted("---\ntitle: </title><x-evil>\nauthor: <x-evil>\n"
                                       "lang: '\"><x-evil>'\n---\n%s",
                                       body));
    EXPECT_BUILT(built);
    EXPECT_LACKS(built.page, "<x-evil");
    const char *on_github = reference_html(build_text(body).markdown);
    EXPECT_LACKS(on_github, "<x-evil");
    EXPECT_LACKS(on_github, "=\"b\"");
    EXPECT_LACKS(build_safely("---\ntitle: <x-evil>\n---\n").markdown, "<x-evil");
}

Test(safety, an_id_is_never_a_path_or_markup) {
    EXPECT_ERROR("```sprig young\nid: ../../x\n[1]\n```\n", "a.md:2:");
    EXPECT_ERROR("::: {#exr-\"><b>}\n:::\n", "an id is letters and digits");
    EXPECT_ERROR("# A {#sec-\"><b>}\n", "an id is letters and digits");
}
