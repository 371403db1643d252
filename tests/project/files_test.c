// Links, images and the files that go beside a page.
#include "support/built_report.h"

TestSuite(files, .fini = reports_finish);

static Built build_below(const char *text) {
    return build_named(report_default_options(), "sub/a.md", text, strlen(text));
}

Test(files, relative_markdown_links_become_html) {
    const char *text = "[a](b.md#c) [d][e] [f](https://example.org/g.md) [h](/i.md) [j](k.mdx)\n\n"
                       "[e]: ../up.MD\n";
    Built built = build_text(text);
    cr_expect_str_eq(built.body,
                     "<p><a href=\"b.html#c\">a</a> <a href=\"../up.html\">d</a> "
                     "<a href=\"https://example.org/g.md\">f</a> <a href=\"/i.md\">h</a> "
                     "<a href=\"k.mdx\">j</a></p>\n");
    cr_expect_str_eq(built.markdown, text);
}

Test(files, local_images_are_copied) {
    scratch_write(report_scratch(), "docs/img/a b.png", "1");
    scratch_write(report_scratch(), "docs/sub/raw.svg", "2");
    const char *text = "![x](../img/a%20b.png)\n\n<p><img width=3 src='raw.svg'></p>\n";
    Built built = build_below(text);
    EXPECT_CONTAINS(built_copy(&built, "img/a b.png")->from, "/docs/sub/../img/a b.png");
    cr_expect(built_copy(&built, "sub/raw.svg"));
    cr_expect_eq(built.report.inputs.count, 3);
    cr_expect_str_eq(built.body, reference_html(text));
    cr_expect_str_eq(built.markdown, text);
}

Test(files, an_image_from_outside_is_copied_inside) {
    scratch_write(report_scratch(), "far.png", "1");
    Built built =
        build_text("![x](../far.png) ![y][r] <img src=\"../far.png\">\n\n[r]: ../far.png\n");
    const char *path = built.report.copies.items[0].path;
    EXPECT_CONTAINS(path, "a-figures/");
    EXPECT_LACKS(built_everything(&built), "../far");
    EXPECT_CONTAINS(built.body, path);
    EXPECT_CONTAINS(built.markdown, formatted("[r]: %s\n", path));
}

Test(files, only_images_that_exist_are_copied) {
    scratch_write(report_scratch(), "docs/key.md", "SECRET");
    Built built = build_text("![x](none.png)\n![y](key.md)\n");
    EXPECT_BUILT(built);
    EXPECT_CONTAINS(built.errors, "a.md:1:6: warning: there is no image 'none.png'");
    cr_expect(!built_copy(&built, "none.png") && !built_copy(&built, "key.md"));
}

Test(files, pages_share_their_assets) {
    Built built = build_below("$x$\n");
    EXPECT_CONTAINS(built.page, "url(../sprig-assets/fonts/STIX-Italic.otf)");
    EXPECT_CONTAINS(built.page, "href=\"../sprig-assets/katex/katex.min.css\"");
    cr_expect(built_copy(&built, "sprig-assets/fonts/STIX-Italic.otf"));
}

static void expect_self_contained(const char *page, const char *text_font) {
    EXPECT_CONTAINS(page, "<img src=\"data:image/png;base64,YWJj\"");
    EXPECT_CONTAINS(page, formatted("url(data:font/%s;base64,", text_font));
    EXPECT_CONTAINS(page, "url(data:font/woff2;base64,");
    EXPECT_LACKS(page, "sprig-assets");
    EXPECT_LACKS(page, "url(fonts");
}

Test(files, embedding) {
    scratch_write(report_scratch(), "docs/p.png", "abc");
    ReportOptions options = report_default_options();
    options.formats = format_bit("html");
    options.embed = true;
    Built built = build_with(options, "$x$ ![](p.png)\n\n" YOUNG);
    expect_self_contained(built.page, "otf");
    cr_expect_eq(built.report.files.count, 1);
    cr_expect_eq(built.report.copies.count, 0);
}

Test(files, the_page_for_printing_is_self_contained) {
    scratch_write(report_scratch(), "docs/p.png", "abc");
    ReportOptions options = report_default_options();
    options.formats |= format_bit("pdf");
    Built built = build_with(options, "$x$ ![](p.png)\n");
    cr_assert(built_file(&built, "a.pdf")->converter == CONVERTER_BROWSER);
    expect_self_contained(built_file(&built, "a.pdf")->bytes, "ttf");
    EXPECT_CONTAINS(built.body, "<img src=\"p.png\"");
}

Test(files, a_missing_font_is_an_error) {
    setenv("SPRIG_FONT_DIR", report_scratch()->path, 1);
    EXPECT_ERROR("Text.\n", "fonts-stix");
}
