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

Test(pdf, one_browser_prints_each_page_with_its_details) {
    write_file(
        "a.md",
        "---\ntitle: Č (1)\nauthor: [Ž, B]\npaper: letter\n---\n## First `{sprig} 1/2` $2^2$\n\n"
        "*a* **b `{sprig} P`** ***c*** $\\sum$\n\n<details><summary>S</summary>Inside</details>\n");
    write_file("b.md", "Second\n\nA \U00018800.\n");
    write_file("c.md", "Third <script>alert(1)</script>\n");
    const Run run = RUN(
        0,
        "echo '#!/bin/sh\necho >>launches; exec '\"${SPRIG_BROWSER:-chromium}\"' \"$@\"' >counted\n"
        "chmod +x counted; SPRIG_BROWSER=$PWD/counted sprig build . --to pdf -j1\n"
        "test $(wc -l <launches) = 1; pdftotext out/c.pdf - | grep -q Third\n"
        "pdfinfo out/a.pdf; pdffonts out/a.pdf; pdftohtml -xml -stdout out/a.pdf");
    EXPECT_CONTAINS(run.out, "Title:           Č (1)\nAuthor:          Ž, B\n");
    EXPECT_CONTAINS(run.out, "(letter)");
    EXPECT_CONTAINS(run.out, "Inside");
    EXPECT_CONTAINS(run.out, "<item page=\"1\">First 1/2 2²</item>");
    EXPECT_CONTAINS(run.out, "STIX-BoldItalic");
    EXPECT_LACKS(run.out, "Type 3");
    EXPECT_LACKS(run.err, "Syntax");
    EXPECT_CONTAINS(run.err, "b.md:3:3: warning: no installed font has");
}

Test(pdf, a_page_that_kills_the_browser_fails_alone) {
    write_file("a.md", "Fatal\n");
    write_file("b.md", "Fine\n");
    EXPECT_CONTAINS(RUN(1, "make_browser 'grep -q Fatal $page && exit 3; " PRINT_SOMETHING "'\n"
                           "sprig build . --to md,pdf -j1")
                        .err,
                    "a.md: error:");
    cr_expect_str_eq(RUN(0, "ls out").out, "b.md\nb.pdf\n");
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
        {"echo %PDF-1.4 half >$pdf", "did not print a whole PDF"},
        {"echo no display >&2; exit 4", "the browser said: no display"},
        {"echo [1:FATAL:a.cc] no room >&2; echo later >&2; exit 4",
         "said: [1:FATAL:a.cc] no room\n"},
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
    EXPECT_CONTAINS(run.out, "printing, 0 of 1 done (1 s)");
    EXPECT_CONTAINS(run.out, "\r\033[Kwrote out/a.pdf");
    cr_expect_str_empty(run.err);
}
