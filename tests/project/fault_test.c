// After each fault the output must be whole, and the next build must succeed without --force.
#include "support/cli_harness.h"

CLI_SUITE(fault);

#define BUILD "sprig build docs --to md"
#define WAIT_THEN_PRINT "echo $$ >started; until [ -e go ]; do sleep 0.02; done; " PRINT_SOMETHING

// Leaves sources that differ from what was built, and returns the state of the output.
static const char *build_then_edit(void) {
    RUN(0, "rm -rf docs out; mkdir -p docs/sub\n"
           "echo old | tee docs/a.md docs/gone.md docs/sub/b.md; " BUILD "\n"
           "rm docs/gone.md; echo new | tee docs/a.md docs/added.md docs/sub/b.md");
    return snapshot("out");
}

static void expect_recovery(void) {
    RUN(0, "rm -rf fresh; " BUILD "; " BUILD " -o fresh; diff -r out fresh");
}

Test(fault, a_full_disk) {
    const char *before = build_then_edit();
    write_file("docs/gone.md", "old\n");
    EXPECT_CONTAINS(RUN(1, "faulty FAULT_FULL_DISK=$PWD/out " BUILD).err,
                    "out/a.md: error: cannot write this: No space left on device");
    cr_expect_str_eq(snapshot("out"), before);
    EXPECT_CONTAINS(RUN(1, "faulty FAULT_FULL_DISK=staging/list " BUILD).err,
                    "out/.sprig-outputs: error: cannot write this: No space left on device");
    cr_expect_str_eq(snapshot("out"), before);
    expect_recovery();
}

Test(fault, a_limit_on_file_size) {
    build_then_edit();
    EXPECT_CONTAINS(RUN(1, "seq 9999 >docs/a.md; ulimit -f 8; " BUILD).err, "File too large");
    cr_expect_str_eq(read_file("out/a.md"), "old\n");
    expect_recovery();
}

Test(fault, an_unwritable_folder) {
    const char *before = build_then_edit();
    static const char *const folders[] = {"out", "out/sub"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const Run run = RUN(1, "chmod a-w %s; faulty FAULT_UNPRIVILEGED=1 " BUILD, folders[i]);
        EXPECT_CONTAINS(run.err, "Permission denied");
        RUN(0, "chmod u+w %s", folders[i]);
        cr_expect_str_eq(snapshot("out"), before);
    }
    expect_recovery();
    EXPECT_CONTAINS(RUN(1, BUILD " -o docs/a.md").err, "cannot use this as the output folder");
}

// There are five renames: the list, three files, and the list again.
Test(fault, killed_before_any_rename) {
    for (int fatal = 1; fatal <= 5; fatal++) {
        build_then_edit();
        RUN(128 + 9, "faulty FAULT_KILL_AT_RENAME=%d " BUILD, fatal);
        RUN(0, "grep -qxE 'old|new' out/a.md; grep -qxE 'old|new' out/sub/b.md");
        RUN(0, "echo newer | tee docs/a.md docs/sub/b.md; rm docs/added.md");
        expect_recovery();
    }
}

Test(fault, told_to_stop_it_cleans_up_and_takes_the_browser_along) {
    const char *before = build_then_edit();
    RUN(128 + 15, "make_browser '" WAIT_THEN_PRINT "'\n"
                  "sprig build docs --to pdf -j1 & await test -s started; kill $!; wait $!");
    cr_expect_str_eq(snapshot("out"), before);
    RUN(0, "is_dead() { ! grep -q '^State:.[^Z]' /proc/$(<started)/status; }; await is_dead");
    expect_recovery();
}

Test(fault, killed_outright_it_leaves_no_worker_holding_the_folder) {
    build_then_edit();
    RUN(128 + 9, "make_browser '" WAIT_THEN_PRINT "'\n"
                 "sprig build docs --to pdf -j1 & await test -s started; kill -9 $!; wait $!");
    expect_recovery();
}

Test(fault, two_builds_into_one_folder_take_turns) {
    write_file("a.md", "A\n");
    write_file("b.md", "B\n");
    RUN(0, "make_browser '" WAIT_THEN_PRINT "'\n"
           "sprig build a.md --to pdf & first=$!; await test -s started\n"
           "sprig build b.md --to md 2>second.log & second=$!\n"
           "await grep -q 'waiting for another build in out' second.log; test ! -e out/b.md\n"
           "touch go; wait $first; wait $second\n"
           "sprig build a.md --to pdf --check; grep -q b.md out/.sprig-outputs");
}

Test(fault, a_worker_that_dies_fails_only_its_document) {
    write_file("docs/a.md", "Fatal\n");
    write_file("docs/b.md", "Fine\n");
    const Run run =
        RUN(1, "mkdir bin; echo '#!/bin/sh\n"
               "grep -q Fatal input.json && kill -9 $PPID; exec '$(command -v pandoc)' \"$@\"' "
               ">bin/pandoc\n"
               "chmod +x bin/pandoc; PATH=$PWD/bin:$PATH sprig build docs --to md,docx");
    EXPECT_CONTAINS(run.err, "docs/a.md: error: the process that was building this was ended by "
                             "signal 9");
    cr_expect_str_eq(RUN(0, "ls out").out, "b.docx\nb.md\n");
    expect_recovery();
}

Test(fault, a_missing_font) {
    const char *before = build_then_edit();
    RUN(0, "for name in a added sub/b; do echo '" YOUNG_BLOCK("fig-x",
                                                              "[1]") "' >docs/$name.md; done\n"
                                                                     "echo old >docs/gone.md");
    EXPECT_CONTAINS(RUN(1, "SPRIG_FONT_DIR=$PWD " BUILD).err, "fonts-stix");
    cr_expect_str_eq(snapshot("out"), before);
    expect_recovery();
}

Test(fault, a_missing_glyph_is_only_a_warning) {
    EXPECT_CONTAINS(RUN(0, "sprig draw young '[1] \"囲碁\"' -o a.svg").err, "warning:");
    cr_expect_not_null(read_file("a.svg"));
}

Test(fault, a_missing_katex) {
    write_file("a.md", "$x$\n");
    EXPECT_CONTAINS(RUN(1, "SPRIG_KATEX_DIR=$PWD sprig build a.md").err, "libjs-katex");
    RUN(0, "test ! -e out; sprig build a.md");
}
