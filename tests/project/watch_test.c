#include "support/cli_harness.h"

CLI_SUITE(watch);

#define START "sprig build . --watch >log 2>&1 & trap 'kill $!' EXIT\n"

Test(watch, follows_sources_and_their_inputs_and_outlives_errors) {
    write_file("a.md", "first\n");
    RUN(0, START "await grep -q first out/a.html\n"
                 "echo '`{sprig} oops`' >a.md; await grep -q 'error.*oops' log\n"
                 "echo '![x](late.svg) second' >new; mv new a.md; await grep -q second out/a.html\n"
                 "echo '<svg/>' >late.svg; await test -e out/late.svg\n"
                 "echo '<!-- third -->' >>late.svg; await grep -q third out/late.svg\n"
                 "mkdir sub; echo B >sub/b.md; await test -e out/sub/b.html\n"
                 "rm -r sub; await test ! -e out/sub");
}

Test(watch, is_not_woken_by_its_own_output) {
    write_file("a.md", "A\n");
    RUN(0, "sleep 0.05\n" START "await grep -q watching log; sleep 0.7");
    cr_expect_str_eq(RUN(0, "grep -c watching log").out, "1\n");
}

Test(watch, notices_an_edit_made_during_a_build) {
    write_file("a.md", "first\n");
    RUN(0, "make_browser 'grep -q second a.md || echo second >a.md; " PRINT_SOMETHING "'\n"
           "sprig build a.md --to md,pdf --watch >log & trap 'kill $!' EXIT\n"
           "await grep -q second out/a.md");
}
