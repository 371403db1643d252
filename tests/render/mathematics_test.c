#include "support/built_report.h"

TestSuite(mathematics, .fini = reports_finish);

Test(mathematics, all_four_delimiters) {
    Built built = build_text("$a$ \\(b\\) $$c$$\n\\[d\\]\n");
    cr_expect_str_eq(built.body, "<p><span class=\"math\">a</span> <span class=\"math\">b</span> "
                                 "<span class=\"math display\">c</span>\n"
                                 "<span class=\"math display\">d</span></p>\n");
    cr_expect_str_eq(built.markdown, "$a$ $`b`$ $$c$$\n```math\nd\n```\n");
}

Test(mathematics, markdown_does_not_reach_inside) {
    Built built = build_text("*See $a*b*c$, $\\{x\\}_1 + \\{y\\}_2$ and $p<q \\\\ r$.*\n");
    cr_expect_str_eq(built.body, "<p><em>See <span class=\"math\">a*b*c</span>, "
                                 "<span class=\"math\">\\{x\\}_1 + \\{y\\}_2</span> and "
                                 "<span class=\"math\">p&lt;q \\\\ r</span>.</em></p>\n");
    cr_expect_str_eq(built.markdown,
                     "*See $`a*b*c`$, $`\\{x\\}_1 + \\{y\\}_2`$ and $`p<q \\\\ r`$.*\n");
}

Test(mathematics, what_github_reads_rightly_keeps_its_bytes) {
    const char *text = "$a_1 + b_2$ and $`\\{x\\}`$\n\n$$\n  x^2 = y\n$$\n";
    Built built = build_text(text);
    cr_expect_str_eq(built.markdown, text);
    EXPECT_CONTAINS(built.body, "<span class=\"math\">\\{x\\}</span>");
}

Test(mathematics, display_lines_that_look_like_blocks) {
    Built built = build_text("So\n$$\na\n+ b\n- c\n=\n# d\n$$\nends.\n");
    cr_expect_str_eq(built.body, "<p>So\n<span class=\"math display\">\na\n+ b\n- c\n=\n# d\n"
                                 "</span>\nends.</p>\n");
    cr_expect_str_eq(built.markdown, "So\n```math\na\n+ b\n- c\n=\n# d\n```\nends.\n");
}

Test(mathematics, display_inside_a_quoted_list) {
    Built built = build_text("> - \\[ a\n>   - b \\]\n> - next\n");
    EXPECT_CONTAINS(built.body, "<li><span class=\"math display\"> a\n- b </span></li>\n<li>next");
    cr_expect_str_eq(built.markdown, "> - ```math\n>   a\n>   - b\n>   ```\n> - next\n");
}

Test(mathematics, bars_do_not_split_table_cells) {
    Built built = build_text("| $|x|$ | b |\n|---|---|\n"
                             "| `{sprig} {3|1} == {3\\|1}` | `{sprig} {5|{3|0}}` |\n");
    EXPECT_CONTAINS(built.body, "<th><span class=\"math\">|x|</span></th>\n<th>b</th>");
    EXPECT_CONTAINS(built.body, "true");
    const char *on_github = reference_html(built.markdown);
    EXPECT_CONTAINS(on_github, "<th>$<code>\\vert x\\vert </code>$</th>\n<th>b</th>");
    EXPECT_CONTAINS(on_github, "0}}</td>");
}

Test(mathematics, text_may_hold_dollars) {
    EXPECT_CONTAINS(build_text("$a \\text{ if $b$ }$\n").body,
                    "\"math\">a \\text{ if $b$ }</span>");
}

Test(mathematics, results_inside) {
    Built built = build_text("$x = \\sprig{2 + 3}$\n");
    EXPECT_CONTAINS(built.body, "<span class=\"math\">x = {5}</span>");
    cr_expect_str_eq(built.markdown, "$x = {5}$\n");
    EXPECT_ERROR("> $$ x\n> + \\sprig{1 + grundi(2)} $$\n", "a.md:2:16: error: unknown");
    EXPECT_ERROR("$\\sprig 2$\n", "a.md:1:2: error: \\sprig needs an expression in braces");
}

Test(mathematics, macros_work_in_both_outputs) {
    Built built = build_text("---\nmacros:\n  '\\p': '\\mathcal{P}'\n  '\\f': '#2\\to#1'\n---\n"
                             "$\\p, \\pi, \\f{a}{\\p}$\n");
    EXPECT_CONTAINS(built.body, ">\\mathcal{P}, \\pi, \\mathcal{P}\\to a<");
    EXPECT_CONTAINS(built.markdown, "$\\mathcal{P}, \\pi, \\mathcal{P}\\to a$");
    EXPECT_ERROR("---\nmacros: {'\\a': '\\a\\a'}\n---\n$\\a$\n", "a.md:4:2: error: the macro");
}

Test(mathematics, katex_comes_only_with_mathematics) {
    Built without = build_text("No formula.\n");
    EXPECT_LACKS(built_everything(&without), "katex.min");
    Built with = build_text("$x$\n");
    EXPECT_CONTAINS(with.page, "src=\"sprig-assets/katex/katex.min.js\"");
    cr_expect(built_copy(&with, "sprig-assets/katex/fonts/KaTeX_Main-Regular.woff2"));
    EXPECT_LACKS(built_everything(&with), ".ttf");
}

Test(mathematics, missing_katex_is_an_error) {
    setenv("SPRIG_KATEX_DIR", report_scratch()->path, 1);
    EXPECT_ERROR("Text\nand $x$\n", "a.md:2:5: error: mathematics needs KaTeX");
    EXPECT_ERROR("$x$\n", "libjs-katex");
    EXPECT_BUILT(build_text("No formula.\n"));
}

Test(mathematics, escaped_brackets_round_words_or_a_number_stay_text) {
    const char *text = "- \\[Short description.\\]\n\n\\[12\\] On Numbers and Games\n";
    Built built = build_text(text);
    cr_expect_str_eq(built.markdown, text);
    EXPECT_CONTAINS(built.body, reference_html(text));
    EXPECT_CONTAINS(build_text("\\[xy\\]\n").body, "math display");
    EXPECT_CONTAINS(build_text("\\[mean(G)\\]\n").body, "math display");
}

// The limit may fall anywhere inside Duktape, even while it makes an error.
Test(mathematics, a_check_that_runs_out_of_time_stops_cleanly) {
    Buffer text = {0};
    for (int i = 0; i < 3000; i++) {
        buffer_printf(&text, "$\\frac{%d}{\\none}$\n\n", i);
    }
    ReportOptions options = report_default_options();
    options.limits.max_seconds = 0.3;
    EXPECT_CONTAINS(build_with(options, buffer_text(&text)).errors, "this takes more than 0.3 s");
    buffer_finish(&text);
}
