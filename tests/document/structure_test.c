// Environments, sections, references and inline results.
#include "support/built_report.h"

TestSuite(structure, .fini = reports_finish);

Test(structure, results_everywhere) {
    Built built = build_text("---\ntitle: T `{sprig} n`\n---\n```sprig let\nlet n = 6 * 7\n```\n\n"
                             "# H `{sprig} n + 1`\n\n| `{sprig} n + 2` |\n|-|\n\n"
                             "- **`{sprig} n +\n  3`**[^a]\n\n[^a]: `{sprig} n + 4`\n\n"
                             "![`{sprig} n + 5`](https://example.org/x.png)\n");
    EXPECT_BUILT(built);
    cr_expect_str_eq(built.report.title, "T 42");
    EXPECT_CONTAINS(built.markdown, "---\n\n# H 43\n\n| 44 |\n|-|\n\n- **45**[^a]\n\n[^a]: 46\n");
    EXPECT_CONTAINS(built.body, "<strong><span class=\"formula\">45</span></strong>");
    EXPECT_CONTAINS(built.body, "alt=\"47\"");
    EXPECT_LACKS(built.body, "sprig");
}

Test(structure, a_result_never_becomes_markup) {
    Built built = build_text("We get\n`{sprig} 1`. Then `{sprig} \"*a* [b](c) <i>\"`\n");
    cr_expect_str_eq(reference_html(built.markdown),
                     "<p>We get\n1. Then *a* [b](c) &lt;i&gt;</p>\n");
}

Test(structure, names_are_defined_in_order) {
    EXPECT_ERROR("`{sprig} later`\n\n```sprig let\nlet later = 1\n```\n", "a.md:1:10: error:");
}

Test(structure, each_environment_counts_by_itself) {
    static const char *const sorts[][3] = {
        {"exercise", "exr", "Exercise"},     {"observation", "obs", "Observation"},
        {"definition", "def", "Definition"}, {"example", "exm", "Example"},
        {"theorem", "thm", "Theorem"},       {"lemma", "lem", "Lemma"},
        {"conjecture", "cnj", "Conjecture"},
    };
    const char *text = "";
    for (size_t i = 0; i < COUNT_OF(sorts); i++) {
        text = formatted("%s@%s-x.\n\n::: %s\n:::\n::: {#%s-x}\n:::\n", text, sorts[i][1],
                         sorts[i][0], sorts[i][1]);
    }
    Built built = build_text(text);
    for (size_t i = 0; i < COUNT_OF(sorts); i++) {
        EXPECT_CONTAINS(built.body, formatted("#%s-x\">%s 2</a>.", sorts[i][1], sorts[i][2]));
        EXPECT_CONTAINS(built.body, formatted("%s\" id=\"%s-x\">", sorts[i][0], sorts[i][1]));
        EXPECT_CONTAINS(built.markdown, formatted("[%s 2](#%s-x).", sorts[i][2], sorts[i][1]));
    }
}

Test(structure, nesting_names_and_restarts) {
    Built built = build_text("::::: {#thm-a number=7 name=\"On $x$ & <y>\"}\nTrue.\n"
                             "::: Proof\n- so\n:::\n:::::\n:::{.theorem}\n:::\n");
    cr_expect_str_eq(built.body,
                     "<div class=\"environment theorem\" id=\"thm-a\">\n<p><span class=\"label\">"
                     "Theorem 7 <span class=\"name\">(On <span class=\"math\">x</span> &amp; "
                     "&lt;y&gt;)</span>.</span> True.</p>\n<div class=\"environment proof\">\n"
                     "<p class=\"alone\"><span class=\"label\">Proof.</span></p>\n"
                     "<ul>\n<li>so</li>\n</ul>\n</div>\n</div>\n"
                     "<div class=\"environment theorem\">\n"
                     "<p class=\"alone\"><span class=\"label\">Theorem 8.</span></p>\n</div>\n");
    cr_expect_str_eq(built.markdown,
                     "<a id=\"thm-a\"></a>**Theorem 7** (On $x$ \\& &lt;y\\>).\n\nTrue.\n\n"
                     "**Proof.**\n\n- so\n\n∎\n\n**Theorem 8.**\n\n");
}

Test(structure, a_closing_marker_is_not_swallowed) {
    EXPECT_CONTAINS(build_text("::: hint\n| a |\n|---|\n| 1 |\n:::\n").body, "</table>\n</div>");
    EXPECT_CONTAINS(build_text("::: hint\n1. a\n   :::\n").body, "</ol>\n</div>");
    EXPECT_CONTAINS(build_text("::: hint\n> a\n:::\n").body, "</blockquote>\n</div>");
    EXPECT_CONTAINS(build_text("::: hint\na[^n]\n\n[^n]: b\n:::\nc\n").body, "</div>\n<p>c</p>");
}

Test(structure, an_environment_inside_a_list) {
    Built built = build_text("1. a\n\n   ::: hint\n   b\n   :::\n2. c\n");
    EXPECT_CONTAINS(built.body, "b</p>\n</div>\n</li>\n<li>\n<p>c</p>");
    cr_expect_str_eq(built.markdown, "1. a\n\n   **Hint.**\n\n   b\n\n2. c\n");
}

Test(structure, lists_on_either_side_of_a_marker_stay_apart) {
    Built built = build_text("::: exercise\n1. a\n:::\n\n1. b\n");
    EXPECT_CONTAINS(reference_html(built.markdown), "<li>a</li>\n</ol>");
}

Test(structure, sections) {
    Built built =
        build_text("# Title\n\n## One\n\nTwo {#sec-two}\n---\n\n#### Deep {#sec-deep} ##\n\n"
                   "@sec-two, [see @sec-deep](https://example.org)\n");
    cr_expect_str_eq(built.report.title, "Title");
    EXPECT_CONTAINS(built.body, "<h1 id=\"title\">Title</h1>");
    EXPECT_CONTAINS(built.body, "<span id=\"two\"></span><span id=\"2-two\"></span><span "
                                "class=\"section-number\">2</span> Two</h2>");
    EXPECT_CONTAINS(built.body, "<a href=\"https://example.org\">see Section 2.1</a>");
    EXPECT_CONTAINS(built.markdown, "#### <a id=\"sec-deep\"></a>2.1 Deep ##\n");
    EXPECT_CONTAINS(built.markdown, "[Section 2](#sec-two), [see Section 2.1](https:");
    cr_expect_str_eq(build_text("## A {#sec-a}\n").body,
                     "<h2 id=\"sec-a\"><span id=\"a\"></span>A</h2>\n");
}

Test(structure, contents_follow_the_title) {
    Built built = build_text("---\ntoc: true\n---\n# Title\n## *A* $x$\n### B {#sec-b}\n");
    EXPECT_CONTAINS(built.body, "</h1>\n<nav class=\"contents\">");
    EXPECT_CONTAINS(built.body, "<a href=\"#section-1\">A <span class=\"math\">x</span></a>");
    EXPECT_CONTAINS(built.body, "<h2 id=\"section-1\">");
    EXPECT_CONTAINS(built.markdown,
                    "# Title\n\n**Contents**\n\n- [A <i>x</i>](#section-1)\n  - [B](#sec-b)\n");
}

Test(structure, slovene) {
    Built built =
        build_solutions("---\nlang: sl\n---\n::: {#exr-a}\n::: solution\n@exr-a\n:::\n:::\n"
                        "```sprig young\nid: fig-a\n[2]\n```\n");
    cr_expect_str_eq(built.report.lang, "sl");
    EXPECT_CONTAINS(built.page, "<html lang=\"sl\">");
    EXPECT_CONTAINS(built.body, "Naloga 1</a>");
    EXPECT_CONTAINS(built.markdown, "**Rešitev.**");
    EXPECT_CONTAINS(built.markdown, "**Slika 1.**");
    EXPECT_CONTAINS(build_text("---\nlang: xx\n---\n").errors, "a.md:2:7: warning: there is no tr");
}

Test(structure, text_past_the_last_column_is_pointed_out) {
    Built built = build_text("| a | b |\n|---|---|\n| `x|y` | lost |\n");
    EXPECT_BUILT(built);
    EXPECT_CONTAINS(built.errors, "a.md:3:11: warning: this is past the table's last column");
    cr_expect_str_empty(build_text("> a | b\n> -|-\n> $|x|$ | y\\|z | |\n> |1|2|\n").errors);
}

Test(structure, a_reference_stays_a_link_after_an_exclamation_mark) {
    Built built = build_text("## A {#sec-a}\n\nLook!@sec-a\n");
    EXPECT_CONTAINS(reference_html(built.markdown), "<a href=\"#sec-a\">Section 1</a>");
}

Test(structure, a_bare_address_holds_no_additions) {
    const char *text = "See www.example.org/$x$/@fig-y now.\n";
    EXPECT_CONTAINS(build_text(text).body, reference_html(text));
}
