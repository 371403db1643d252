#include "support/cli_harness.h"

CLI_SUITE(check);

Test(check, lists_what_is_out_of_date_and_writes_nothing) {
    RUN(0, "mkdir docs; for name in edited fine gone lost old; do echo A >docs/$name.md; done\n"
           "sprig build docs --to md");
    cr_expect_str_eq(RUN(0, "sprig build docs --to md --check").out, "out is up to date\n");
    RUN(0, "echo B | tee docs/old.md docs/mine.md out/edited.md; echo C >out/mine.md\n"
           "rm docs/gone.md out/lost.md");
    const char *before = snapshot(".");
    cr_expect_str_eq(RUN(3, "sprig build docs --to md --check --force --depfile a.d -q").out,
                     "edited: out/edited.md (from docs/edited.md)\n"
                     "missing: out/lost.md (from docs/lost.md)\n"
                     "not sprig's: out/mine.md (from docs/mine.md)\n"
                     "stale: out/old.md (from docs/old.md)\n"
                     "left over: out/gone.md\n");
    cr_expect_str_eq(snapshot("."), before);
    EXPECT_CONTAINS(RUN(3, "GITHUB_ACTIONS=true sprig build docs --to md --check").out,
                    "::error file=out/old.md");
}

Test(check, does_not_make_the_folder) {
    write_file("a.md", "A\n");
    EXPECT_CONTAINS(RUN(3, "sprig build a.md --check").out, "missing: out/a.html");
    RUN(0, "test ! -e out");
}

Test(check, sees_a_changed_image_and_a_figure_no_longer_made) {
    write_file("a.md", YOUNG_BLOCK("fig-x", "[1]") "\n![dot](dot.svg)\n");
    RUN(0, "echo '<svg/>' >dot.svg; sprig build a.md --to md; echo >>dot.svg");
    write_file("a.md", "![dot](dot.svg)\n");
    const Run run = RUN(3, "sprig build a.md --to md --check");
    EXPECT_CONTAINS(run.out, "stale: out/dot.svg");
    EXPECT_CONTAINS(run.out, "left over: out/a-figures/fig-x.svg");
}

Test(check, an_error_outranks_staleness) {
    write_file("a.md", "A\n");
    write_file("b.md", "`{sprig} nonsense`\n");
    RUN(1, "sprig build a.md b.md --check");
}

Test(check, a_pdf_is_judged_by_its_html) {
    write_file("a.md", "A\n");
    RUN(0, "make_browser '" PRINT_SOMETHING "'; sprig build a.md --to pdf; rm browser");
    const char *before = snapshot("out");
    RUN(0, "export SPRIG_BROWSER=/missing; sprig build a.md --to pdf --check\n"
           "sprig build a.md --to pdf");
    cr_expect_str_eq(snapshot("out"), before);
    write_file("a.md", "B\n");
    cr_expect_str_eq(RUN(3, "SPRIG_BROWSER=/missing sprig build a.md --to pdf --check").out,
                     "stale: out/a.pdf (from a.md)\n");
}
