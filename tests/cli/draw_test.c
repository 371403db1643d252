#include "support/cli_harness.h"

CLI_SUITE(draw);

static uint32_t png_width(const char *name) {
    const unsigned char *bytes = (const unsigned char *)read_file(name);
    cr_assert(bytes && memcmp(bytes, "\x89PNG", 4) == 0);
    return (uint32_t)bytes[18] << 8 | bytes[19];
}

Test(draw, the_extension_chooses_the_format) {
    RUN(0, "for name in a.svg deep/er/a.PDF; do sprig draw young '[3,1]' -o $name; done");
    EXPECT_CONTAINS(read_file("a.svg"), "<svg");
    EXPECT_CONTAINS(read_file("deep/er/a.PDF"), "%PDF-");
    cr_expect_str_eq(RUN(0, "sprig draw young '[3,1]' -o -").out, read_file("a.svg"));
}

Test(draw, dpi_scales_a_png) {
    RUN(0, "sprig draw young '[9,1]' -o usual.png; sprig draw young '[9,1]' --dpi 96 -o half.png");
    cr_expect_leq(abs((int)png_width("usual.png") - 2 * (int)png_width("half.png")), 1);
}

Test(draw, csv_follows_the_edition) {
    write_file("t.sprig", "kind: table\nfor: n in 11..12\ngiven: 1\nn^2\n");
    RUN(0, "sprig draw t.sprig -o blank.csv; sprig draw t.sprig --edition solutions -o key.csv");
    EXPECT_CONTAINS(read_file("blank.csv"), "121");
    EXPECT_LACKS(read_file("blank.csv"), "144");
    EXPECT_CONTAINS(read_file("key.csv"), "144");
    EXPECT_CONTAINS(RUN(0, "sprig draw t.sprig -o -").out, "<svg");
}

Test(draw, operands_are_items_and_options) {
    write_file("g.sprig", "kind: gallery\ntitle: Two values\n-1/2\n*2\n");
    const char *drawn = RUN(0, "sprig draw gallery -1/2 'title=Two values' '*2' -o -").out;
    EXPECT_CONTAINS(drawn, "Two values");
    cr_expect_str_eq(drawn, RUN(0, "sprig draw g.sprig -o -").out);
}

Test(draw, lang_translates) {
    EXPECT_CONTAINS(RUN(0, "sprig draw moves '* + *2' -o -").out, "winning move");
    EXPECT_LACKS(RUN(0, "sprig draw moves '* + *2' --lang sl -o -").out, "winning move");
    EXPECT_CONTAINS(RUN(2, "sprig draw moves '*' --lang xx -o -").err, "en, sl");
}

Test(draw, what_has_no_such_form_is_refused) {
    EXPECT_CONTAINS(RUN(1, "sprig draw young '[1]' -o a.csv").err, "no CSV form");
    EXPECT_CONTAINS(RUN(1, "sprig draw claim '1 == 1' -o a.svg").err, "no picture");
    EXPECT_CONTAINS(RUN(1, "sprig draw yung '[1]' -o a.svg").err, "young");
    cr_expect_str_empty(snapshot("."));
}

Test(draw, a_failure_or_no_change_leaves_the_file_alone) {
    RUN(0, "sprig draw young '[2]' -o a.svg");
    const char *before = snapshot(".");
    RUN(0, "sprig draw young '[2]' -o a.svg");
    RUN(1, "sprig draw young '[2' -o a.svg");
    EXPECT_CONTAINS(RUN(1, "faulty FAULT_FULL_DISK=$PWD sprig draw young '[3]' -o a.svg").err,
                    "a.svg: error: cannot write this: No space left");
    cr_expect_str_eq(snapshot("."), before);
}

Test(draw, never_overwrites_its_source) {
    write_file("a.sprig", "kind: young\n[2]\n");
    RUN(2, "sprig draw a.sprig -o a.sprig");
    EXPECT_CONTAINS(RUN(1, "ln -s a.sprig a.svg; sprig draw a.sprig -o a.svg").err, "source");
    cr_expect_str_eq(read_file("a.sprig"), "kind: young\n[2]\n");
}
