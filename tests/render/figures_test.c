// Blocks in a document: figures, tables and claims.
#include "support/built_report.h"

TestSuite(figures, .fini = reports_finish);

Test(figures, a_captioned_figure) {
    Built built = build_text("See @fig-a.\n\n```sprig young\nid: fig-a\nlet p = [3,1]\n"
                             "caption: *Size* `{sprig} size(p)`,\ncaption: $x$[^n] [r]\np\n```\n\n"
                             "[^n]: Note.\n\n[r]: /r\n");
    EXPECT_BUILT(built);
    EXPECT_CONTAINS(built.body, "<a class=\"reference\" href=\"#fig-a\">Figure 1</a>.");
    EXPECT_CONTAINS(built.body, "<figure id=\"fig-a\">");
    EXPECT_CONTAINS(built.body, "<text");
    EXPECT_CONTAINS(built.body,
                    "<figcaption><span class=\"label\">Figure 1.</span> <em>Size</em> "
                    "<span class=\"formula\">4</span>, <span class=\"math\">x</span><sup");
    EXPECT_CONTAINS(built.body, "<a href=\"/r\">r</a></figcaption>\n</figure>");
    EXPECT_CONTAINS(built.markdown,
                    "](a-figures/fig-a.svg)\n\n**Figure 1.** *Size* 4, $x$[^n] [r]\n");
    EXPECT_CONTAINS(built_file(&built, "a-figures/fig-a.svg")->bytes, "<svg");
}

Test(figures, only_a_caption_or_an_id_gives_a_number) {
    Built built = build_text(YOUNG "```sprig young\ncaption: A\nnumber: no\n[1]\n```\n"
                                   "```sprig young\ncaption: B\n[1]\n```\n");
    EXPECT_CONTAINS(built.body, "<figcaption>A</figcaption>");
    EXPECT_CONTAINS(built.body, "Figure 1.</span> B");
    EXPECT_ERROR("@fig-a\n```sprig young\nid: fig-a\nnumber: no\n[1]\n```\n", "has no number");
}

Test(figures, every_fence_spelling_gives_the_same_figure) {
    static const char *const blocks[] = {
        "~~~sprig young\n[3,1]\n~~~",
        "  ```` sprig  YOUNG \n\t[3,1]  \n`````\n",
        "```{sprig} young\r\n[3,1]\r\n```\r\n",
        "```{.sprig} young\r[3,1]\r```\r",
        "```{sprig young}\n[3,1]\n```\n",
        "```{.sprig .young}\n[3,1]\n```\n",
        "``` {.sprig kind=young}\n[3,1]\n```\n",
        "```Sprig young\n[3,1]\n",
    };
    Built expected = build_text(YOUNG);
    EXPECT_CONTAINS(expected.body, "<svg");
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        Built built = build_text(blocks[i]);
        cr_assert(built.succeeded, "%s", built.errors);
        cr_expect_str_eq(built.body, expected.body);
        cr_expect_str_eq(built.report.files.items[0].path, expected.report.files.items[0].path);
    }
}

Test(figures, inside_lists_and_quotes) {
    Built built = build_text("> 1. ```sprig young\n>    caption: C\n>    [3,\n>     1]\n>    ```\n"
                             "> 2. next\n");
    EXPECT_BUILT(built);
    EXPECT_CONTAINS(built.body, "</figure>\n</li>\n<li>next</li>");
    const char *on_github = reference_html(built.markdown);
    EXPECT_CONTAINS(on_github, "<blockquote>\n<ol>\n<li>\n<p><img src=\"a-figures/young-");
    EXPECT_CONTAINS(on_github, "C</p>\n</li>\n<li>\n<p>next</p>\n</li>\n</ol>\n</blockquote>");
}

Test(figures, adding_a_figure_renames_no_other) {
    Built one = build_text(YOUNG);
    Built two = build_text("```sprig young\n[5]\n```\n" YOUNG YOUNG);
    cr_expect(built_file(&two, one.report.files.items[0].path));
    cr_expect_eq(two.report.files.count, one.report.files.count + 1);
}

Test(figures, equal_blocks_that_draw_differently_get_two_files) {
    Built built = build_text("```sprig let\nlet p = [1]\n```\n```sprig young\np\n```\n"
                             "```sprig let\nlet p = [2]\n```\n```sprig young\np\n```\n");
    cr_assert_eq(built.report.files.count, 4);
    cr_expect_str_neq(built.report.files.items[0].path, built.report.files.items[1].path);
    EXPECT_CONTAINS(built.markdown, built.report.files.items[1].path);
}

Test(figures, formats_and_awkward_paths) {
    ReportOptions options = report_default_options();
    options.image_format = IMAGE_PNG;
    const char *text = "```sprig young\nid: fig-a\n[1]\n```\n";
    Built built = build_named(options, "sub/moj č.md", text, strlen(text));
    cr_expect(memcmp(built_file(&built, "sub/moj č-figures/fig-a.png")->bytes, "\x89PNG", 4) == 0);
    EXPECT_CONTAINS(built.markdown, "](moj%20%C4%8D-figures/fig-a.png)");
}

Test(figures, from_a_sprig_file) {
    scratch_write(report_scratch(), "docs/my x.sprig", "kind: young\ncaption: Own\n[3,1]\n");
    Built built = build_text("![A $x$](<my x.sprig>){#fig-a}\n\n![](my%20x.sprig)\n\n"
                             "@fig-a and ![](my%20x.sprig) in a line.\n");
    EXPECT_BUILT(built);
    EXPECT_CONTAINS(built.body, "Figure 1.</span> A <span class=\"math\">x</span></figcaption>");
    EXPECT_CONTAINS(built.body, "Figure 2.</span> Own</figcaption>");
    EXPECT_CONTAINS(built.body, "</svg></span> in a line.");
    EXPECT_LACKS(built.markdown, ".sprig");
    EXPECT_CONTAINS(built.report.inputs.items[1], "docs/my x.sprig");
}

Test(figures, faults_with_sprig_files) {
    scratch_write(report_scratch(), "docs/bad.sprig", "kind: young\ngrundi(1)\n");
    scratch_write(report_scratch(), "docs/self.sprig",
                  "kind: young\ncaption: ![](self.sprig)\n[1]");
    EXPECT_ERROR("![](bad.sprig)\n", "bad.sprig:2:1: error:");
    EXPECT_ERROR("![](none.sprig)\n", "a.md:1:5: error: there is no file 'none.sprig'");
    EXPECT_ERROR("![](self.sprig)\n", "self.sprig:2:14: error: a caption cannot hold a figure");
    EXPECT_ERROR("![a][b]\n\n[b]: bad.sprig\n", "a.md:3:6: error: a .sprig file has to be named");
}

Test(figures, a_sprig_file_gives_its_image) {
    const char *text = "kind: young\n[3,1]\n";
    Built built = build_named(report_default_options(), "sub/x.sprig", text, strlen(text));
    cr_assert_eq(built.report.files.count, 1);
    EXPECT_CONTAINS(built_file(&built, "sub/x.svg")->bytes, "<svg");
}

Test(figures, a_table_is_a_real_table_with_blanks) {
    const char *text = "@tbl-a\n\n```sprig table\nid: tbl-a\nfor: n in 11..13\ngiven: 2\n"
                       "n^2 \"a|<b>\"\n```\n";
    Built student = build_text(text);
    EXPECT_CONTAINS(student.body, ">Table 1</a>");
    EXPECT_CONTAINS(student.body, "<th scope=\"row\">a|&lt;b&gt;</th>");
    EXPECT_CONTAINS(student.body, "144</span></td><td class=\"blank\"></td>");
    EXPECT_LACKS(student.body, "169");
    EXPECT_LACKS(student.markdown, "169");
    EXPECT_CONTAINS(reference_html(student.markdown), "<td align=\"left\">a|&lt;b&gt;</td>");
    Built key = build_solutions(text);
    EXPECT_CONTAINS(key.body, "<td class=\"answer\"><span class=\"formula\">169");
    EXPECT_CONTAINS(key.markdown, "| 144 | <b>169</b> |");
}

Test(figures, pictures_in_a_table) {
    Built built = build_text("```sprig table\nid: tbl-a\ndraw: yes\nfor: n in 1..2\n[n]\n```\n");
    EXPECT_CONTAINS(built.body, "<td><svg");
    EXPECT_CONTAINS(built.markdown, "(a-figures/tbl-a--2.svg)");
    cr_expect(built_file(&built, "a-figures/tbl-a--2.svg"));
}

Test(figures, claims) {
    Built built =
        build_text("```sprig claim\nsay: Squares *grow*.\nfor: n in 1..17\nn^2 >= n\n```\n"
                   "```sprig claim\nshow: no\n123 > 1\n```\n"
                   "```sprig claim\nexpect: false\nfor: n in 1..9\nn < 5\n```\n");
    EXPECT_BUILT(built);
    EXPECT_CONTAINS(built.body, "<div class=\"claim\">\n<p>Squares <em>grow</em>. <span class=\"v");
    EXPECT_CONTAINS(built.body, "17 cases");
    EXPECT_CONTAINS(built.body, "<div class=\"claim refuted\">");
    EXPECT_LACKS(built.body, "123");
    EXPECT_CONTAINS(built.markdown, "> ✓ Squares *grow*.<br><i>");
    EXPECT_ERROR("```sprig claim\n1 > 2\n```\n", "a.md:2:");
}
