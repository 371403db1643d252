// --depfile, as Make and Ninja read it.
#include "support/cli_harness.h"

CLI_SUITE(depfile);

#define PICTURE "<svg xmlns='http://www.w3.org/2000/svg'/>"

Test(depfile, the_depfile_names_what_each_document_read) {
    write_file("my #1.md", "![x](x.sprig)\n\n![dot](dot.svg)\n");
    write_file("x.sprig", "kind: young\n[1]\n");
    write_file("dot.svg", PICTURE);
    RUN(0, "sprig build 'my #1.md' --depfile deps/a.d");
    cr_expect_str_eq(read_file("deps/a.d"),
                     "out/my\\ \\#1.html out/my\\ \\#1.md: my\\ \\#1.md x.sprig dot.svg\n"
                     "x.sprig:\ndot.svg:\n");
    RUN(1, "sprig build 'my #1.md' --depfile dot.svg");
    cr_expect_str_eq(read_file("dot.svg"), PICTURE);
}

Test(depfile, ninja_reads_the_depfile) {
    write_file("a.md", "![dot](dot.svg)\n");
    write_file("dot.svg", PICTURE);
    write_file("build.ninja", "rule sprig\n"
                              "  command = sprig build $in --depfile a.d\n"
                              "  depfile = a.d\n"
                              "  restat = 1\n"
                              "build out/a.html out/a.md: sprig a.md\n");
    EXPECT_CONTAINS(RUN(0, "ninja >/dev/null; ninja").out, "no work to do");
    RUN(0, "echo >>dot.svg; touch -d '+5 seconds' dot.svg; ninja; cmp dot.svg out/dot.svg");
}

Test(depfile, a_depfile_replaces_no_document_and_no_output_list) {
    write_file("a.md", "A\n");
    write_file("b.md", "B\n");
    EXPECT_CONTAINS(RUN(1, "sprig build --to md --depfile a.md b.md").err, "cannot be the depfile");
    cr_expect_str_eq(read_file("a.md"), "A\n");
    RUN(1, "sprig build b.md --to md --depfile out/.sprig-outputs");
    EXPECT_CONTAINS(read_file("out/.sprig-outputs"), "sprig-outputs 1");
}

Test(depfile, ninja_takes_the_outputs_in_either_order) {
    write_file("a.md", "![dot](dot.svg)\n");
    write_file("dot.svg", PICTURE);
    // The manual's own rule.
    RUN(0,
        "sed -n '/^rule sprig/,/^build/p' \"$SPRIG_ROOT/docs/ci.md\" | sed '$d' >rule\n"
        "for outputs in 'out/a.html out/a.md' 'out/a.md out/a.html'; do\n"
        "  rm -rf out .ninja_*; { cat rule; echo \"build $outputs: sprig a.md\"; } >build.ninja\n"
        "  touch -d '-1 minute' dot.svg; ninja; ninja | grep 'no work to do'\n"
        "  echo >>dot.svg; touch -d '+5 seconds' dot.svg; ninja; cmp dot.svg out/dot.svg\n"
        "done");
}

Test(depfile, make_follows_awkward_names) {
    write_file("q&a's.md", "![](a=b.svg) ![](5%25.svg) ![](r&d's.svg) ![]($%20%23%3A.svg)\n");
    write_file("Makefile", "out/q&a's.html:\n\tsprig build \"q&a's.md\" --to html --depfile a.d\n"
                           "\ttouch out/*.html\n-include a.d\n");
    RUN(0, "touch a=b.svg 5%%.svg \"r&d's.svg\" '$ #:.svg'; make; make -q\n"
           "for image in *.svg; do\n"
           "  touch -d '+1 minute' \"$image\"; make -n | grep sprig\n"
           "  touch -d '-1 minute' \"$image\"; make -q\n"
           "done");
    EXPECT_CONTAINS(RUN(0, "env -u MAKELEVEL sprig build q*.md --depfile a.d").err,
                    "Ninja may rebuild every time, because of the & in r&d's.svg");
}

Test(depfile, a_name_that_cannot_be_written_is_refused) {
    write_file("a.md", "![](a;b.svg) ![](a|b.svg)\n");
    RUN(0, "touch 'a;b.svg' 'a|b.svg' x=y.md 5%%.md");
    const char *errors = RUN(1, "sprig build *.md --depfile a.d").err;
    static const char *const names[] = {"a;b.svg", "a|b.svg", "x=y.md", "out/5%.html"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        EXPECT_CONTAINS(
            errors, arena_printf(harness_arena(), "%s: error: a depfile cannot hold", names[i]));
    }
    RUN(0, "test ! -e a.d -a ! -e out");
}

Test(depfile, only_a_depfile_is_overwritten) {
    static const char *const others[] = {
        "all: out/a.html\n", "out/a.html: a.md\n\tsprig build a.md\n",
        "build out/a.html: sprig a.md\n", "Notes:\n", "x.o: x.c x.h\n"};
    write_file("a.md", "A\n");
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        write_file("mine", others[i]);
        EXPECT_CONTAINS(RUN(1, "sprig build a.md --to md --depfile mine").err,
                        "mine: error: sprig did not write this file");
        cr_expect_str_eq(read_file("mine"), others[i]);
    }
    write_file("a.d", "out/my\\ \\#1.html out/b.md: my\\ \\#1.md x.sprig\nx.sprig:\n"
                      "out/x.svg: x.sprig\n");
    RUN(0, "sprig build a.md --to md --depfile a.d");
    cr_expect_str_eq(read_file("a.d"), "out/a.md: a.md\n");
}
