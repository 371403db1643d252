#include "support/cli_harness.h"

#include <unistd.h>

CLI_SUITE(pdf);

Test(pdf, chromium_prints_the_text_and_the_mathematics) {
    write_file("my notes/č #1.md", "---\ntitle: Printed\n---\n\n"
                                   "It is `{sprig} 6 * 7`, and $\\alpha$.\n\n"
                                   "::: exercise\nAsk.\n\n::: solution\nSecret.\n:::\n:::\n");
    RUN(0, "sprig build 'my notes' --to pdf --safe -o 'the 100%% out'");
    const char *text = RUN(0, "cd the*; pdftotext *.pdf -; pdfinfo *.pdf").out;
    EXPECT_CONTAINS(text, "Printed");
    EXPECT_CONTAINS(text, "It is 42");
    EXPECT_CONTAINS(text, "α");
    EXPECT_CONTAINS(text, "(A4)");
    EXPECT_LACKS(text, "Secret");
    cr_expect_str_eq(RUN(0, "LC_ALL=C ls -A the*").out, ".sprig-outputs\nč #1.pdf\n");
}

Test(pdf, the_browser_on_path_is_kept_quiet_and_sandboxed) {
    write_file("a.md", "A\n");
    RUN(0, "make_browser 'echo \"$@\" >flags; " PRINT_SOMETHING "'\n"
           "unset SPRIG_BROWSER; mv browser chromium; PATH=$PWD:$PATH sprig build a.md --to pdf");
    const char *flags = read_file("flags");
    EXPECT_CONTAINS(flags, "--disable-background-networking --disable-component-update");
    EXPECT_CONTAINS(flags, "--user-data-dir=");
    cr_expect_eq(strstr(flags, "--no-sandbox") != NULL, geteuid() == 0);
}

Test(pdf, a_missing_browser_is_reported_once) {
    write_file("a.md", "A\n");
    write_file("b.md", "B\n");
    const char *error = RUN(1, "unset SPRIG_BROWSER; PATH=$PWD $SPRIG build . --to pdf").err;
    EXPECT_CONTAINS(error, "the package chromium");
    cr_expect_eq(strchr(error, '\n'), strrchr(error, '\n'), "%s", error);
    EXPECT_CONTAINS(RUN(1, "SPRIG_BROWSER=/missing sprig build . --to pdf").err, "'/missing'");
}

Test(pdf, a_browser_that_fails_leaves_the_last_pdf) {
    static const char *const scripts[][2] = {
        {"exit 0", "ended with status 0 without printing"},
        {"echo %PDF-1.4 half >$pdf", "without printing a whole PDF"},
        {"echo no display >&2; exit 4", "the browser said: no display"},
        {"sleep 100", "did not print this in time"},
    };
    write_file("a.md", "A\n");
    RUN(0, "make_browser '" PRINT_SOMETHING "'; sprig build a.md --to pdf; echo B >a.md");
    const char *before = snapshot("out");
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        const Run run =
            RUN(1, "make_browser '%s'; sprig build a.md --to pdf --max-seconds 2", scripts[i][0]);
        EXPECT_CONTAINS(run.err, scripts[i][1]);
        cr_expect_str_eq(snapshot("out"), before);
    }
    RUN(0, "make_browser '" PRINT_SOMETHING "'; sprig build a.md --to pdf");
}

Test(pdf, jobs_run_at_once_and_no_more) {
    RUN(0, "touch a.md b.md; make_browser 'touch $$.seen; "
           "until [ $(ls *.seen | wc -l) -gt 1 ]; do sleep 0.02; done; " PRINT_SOMETHING "'\n"
           "sprig build . --to pdf -j2 --max-seconds 30; rm -r out *.seen");
    EXPECT_CONTAINS(RUN(1, "sprig build . --to pdf --jobs=1 --max-seconds 1").err, "a.md: error:");
}

Test(pdf, a_long_build_shows_progress_only_on_a_terminal) {
    write_file("a.md", "A\n");
    const Run run = RUN(0, "make_browser 'sleep 1.5; " PRINT_SOMETHING "'\n"
                           "sprig build a.md --to pdf -o other &\n"
                           "on_terminal 'sprig build a.md --to pdf'; wait $!");
    EXPECT_CONTAINS(run.out, "building a.md, 0 of 1 done (1 s)");
    EXPECT_CONTAINS(run.out, "\r\033[Kwrote out/a.pdf");
    cr_expect_str_empty(run.err);
}
