// Markdown with no sprig in it comes out as cmark-gfm renders it, and unchanged as Markdown.
#include "support/built_report.h"

#include <glib.h>

TestSuite(plain_markdown, .fini = reports_finish);

static void expect_untouched(const char *markdown) {
    Built built = build_text(markdown);
    cr_assert(built.succeeded, "%s\n%s", markdown, built.errors);
    // GitHub adds the anchors of headings after cmark.
    g_autoptr(GRegex) anchor = g_regex_new("(<h[1-6]) id=\"[^\"]*\"", G_REGEX_RAW, 0, NULL);
    g_autofree char *body = g_regex_replace(anchor, built.body, -1, 0, "\\1", 0, NULL);
    cr_expect_str_eq(body, reference_html(markdown));
    cr_expect_str_eq(built.markdown, markdown);
}

Test(plain_markdown, every_construct) {
    expect_untouched(
        "Title\n=====\n\n## Part ##\n\n*a* __b__ ~~c~~ `d` <kbd>e</kbd> &copy;  \n"
        "f\\\ng www.example.org <https://example.org> [h][i] note[^1]\n\n"
        "[i]: https://example.org \"t\"\n\n[^1]: Note.\n\n    More.\n\n"
        "* [x] one\n* two\n\n  3) deep\n\n> quote\nlazy\n\n***\n\n"
        "a | b\n:-|-:\n1 | 2 \\| 3\n\n<details>\n<summary>s</summary>\n\ntext\n\n"
        "</details>\n\n<script>let a = 1 < 2;</script>\n\n\tcode\n\n~~~c\nint x;\n~~~");
    expect_untouched("");
}

Test(plain_markdown, text_that_only_resembles_an_addition) {
    static const char *const samples[] = {
        "It costs $5 and $10, or 7 $, from 3 $ to $ 4.\n",
        "Between $20,000 and $30,000; \\$x\\$ too.\n",
        "See \\[1\\] and a \\[note\\].\n",
        "Write to me@fig-tree.org, @someone, `@fig-x` or https://example.org/@fig-x/$a$.\n",
        "[a](https://example.org/$x$ \"@fig-x $y$\") <a title=\"$x$ @fig-x\">b</a>\n",
        "[ref]: https://example.org/$x$ '@fig-x'\n\n[ref]\n",
        "`$x$` and ``a ` $y$`` and $5 or `a$b`\n",
        "`{sprig}` and `` `{sprig} 1 + 1` ``\n",
        "````markdown\n```sprig young\n[3,1]\n```\n::: solution\n$x$\n:::\n````\n",
        "    ```sprig young\n    ::: exercise\n    $x$ @fig-x\n",
        "```sprigs\n$$\n```\n\n<div>\n$5 @fig-x\n</div>\n",
        "<!--\n```sprig young\n[3,1]\n```\n-->\n",
        "a[^$x$] [^b\nc $y$ d]\n\n[^$x$]: A label is text.\n",
        "- cheap $$\n- dear $$\n",
        "| $5 | a |\n|---|---|\n| $b | c |\n| d$ | e |\n",
        "---\n\nRule above.\n\n---\n",
        "---\nHeading\n---\n",
        "# Heading {a|b}\n\n:: a ::: b\n\n:::)\n",
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        expect_untouched(samples[i]);
    }
}

Test(plain_markdown, random_mixtures) {
    static const char *const pieces[] = {
        "\n",  "\n",  "\n\n", "\r\n",  " ",      "   ",    "\t",     "> ",    "- ",    "1. ",
        "# ",  "```", "~~~",  "`",     "*",      "_",      "word",   "|",     "|-|-|", "---",
        "===", "[",   "]",    "(x)",   "[^n]",   "[^n]: ", "[r]: /", "<div>", "<b>",   "<!--",
        "-->", "\\*", "$5 ",  "&amp;", "@word ", "č",      "![",     "{",     "}",     "<",
    };
    Random random = {20};
    for (int round = 0; round < 200; round++) {
        Buffer text = {0};
        for (int i = 0; i < 40; i++) {
            const char *piece = pieces[random_between(&random, 0, COUNT_OF(pieces) - 1)];
            // cmark drops a footnote's second definition, and yet links back to the marks in it.
            if (strcmp(piece, "[^n]: ") != 0 || !strstr(buffer_text(&text), piece)) {
                buffer_add(&text, piece);
            }
        }
        expect_untouched(buffer_text(&text));
        buffer_finish(&text);
    }
}

Test(plain_markdown, front_matter_keeps_its_bytes) {
    const char *text = "---\ntitle: A\nlayout: post\ntags: [a, {b: c}]\n---\nText.\n";
    cr_expect_str_eq(build_text(text).markdown, text);
}

Test(plain_markdown, line_ends_and_byte_order_mark_survive_splicing) {
    cr_expect_str_eq(
        build_text("\uFEFFa\r\nb `{sprig} 1 + 1`\rc\n\r\n::: hint\r\nd\r\n:::").markdown,
        "\uFEFFa\r\nb 2\rc\n\r\n**Hint.**\r\n\r\nd\r\n\r\n");
}

Test(plain_markdown, utf16_is_read) {
    static const char bytes[] = "\xFF\xFE*\0a\0*\0\r\0\n\0";
    Built built = build_named(report_default_options(), "a.md", bytes, sizeof bytes - 1);
    cr_expect_str_eq(built.body, "<p><em>a</em></p>\n");
    cr_expect_str_eq(built.markdown, "*a*\n");
}
