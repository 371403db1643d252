// Loads the example reports in headless Chromium, where probe.html looks for faults.
#include "support/support.h"

// The probe's findings, followed by anything that the pages logged to the console.
static const char *probe(Scratch *scratch, const char *pages) {
    const Run run = scratch_run(
        scratch,
        "cp \"$SPRIG_ROOT/tests/manual/probe.html\" . && "
        "timeout 200 \"${SPRIG_BROWSER:-chromium}\" --headless --disable-gpu --no-first-run"
        " --disable-background-networking --disable-component-update --disable-sync"
        " $([ $EUID = 0 ] && echo --no-sandbox) --user-data-dir=profile"
        " --allow-file-access-from-files --enable-logging=stderr --virtual-time-budget=100000"
        " --dump-dom \"file://$PWD/probe.html#%s\" 2>log | sed -n '/<pre/,/<.pre>/p';"
        " grep -a CONSOLE log",
        pages);
    return run.out;
}

Test(browser, shows_the_reports_without_faults) {
    Scratch scratch = scratch_new();
    const Run run = scratch_run(
        &scratch,
        "cd \"$SPRIG_ROOT/reports\" && sprig build -q which-move.md additive-subtraction.md"
        " why-canonical.md --strict playing-hot.md atlas.md invent-a-game.md handouts/*.md --to "
        "html --edition solutions"
        " -o \"$OLDPWD/out\" && sprig build -q which-move.md --to html --embed -o \"$OLDPWD/one\"");
    cr_assert(run.status == 0 && !*run.err, "%s", run.err);
    const char *found = probe(&scratch, "$(echo out/*.html one/which-move.html | tr ' ' ,)");
    EXPECT_CONTAINS(found, "checked out/which-move.html");
    EXPECT_CONTAINS(found, "checked one/which-move.html");
    EXPECT_LACKS(found, "FAULT");
    EXPECT_LACKS(found, "CONSOLE");
    scratch_finish(&scratch);
}

Test(browser, would_notice_a_fault) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "bad.md",
                  "$\\nonsense{x}$ <span style='display:inline-block;width:900px'>wide</span>\n\n"
                  "<script>missing()</script>\n");
    cr_assert_eq(
        scratch_run(&scratch, "sprig build -q bad.md && find out -name 'STIX-Regular*' -delete")
            .status,
        0);
    const char *found = probe(&scratch, "out/bad.html");
    EXPECT_CONTAINS(found, "FAULT out/bad.html: a font failed");
    EXPECT_CONTAINS(found, "FAULT out/bad.html: wider than the screen");
    EXPECT_CONTAINS(found, "CONSOLE");
    scratch_finish(&scratch);
}
