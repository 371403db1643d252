#include "support/cli_harness.h"

CLI_SUITE(output_list);

static void build_two(void) {
    write_file("a.md", "A\n");
    write_file("b.md", "B\n");
    RUN(0, "sprig build a.md b.md --to md");
}

Test(output_list, records_sources_and_hashes) {
    build_two();
    RUN(0,
        "test \"$(head -1 out/.sprig-outputs)\" = 'sprig-outputs 1'\n"
        "grep -qxF \"$(printf 'file\\ta.md\\t%%s\\t-\\t../a.md' $(sha256sum <a.md | cut -c-64))\" "
        "out/.sprig-outputs");
}

// The fixture is frozen: it stands for folders that released versions have written.
Test(output_list, a_version_1_folder_still_opens) {
    RUN(0, "cp -r \"$SPRIG_ROOT\"/tests/project/version-1/. .");
    const Run check = RUN(3, "sprig build docs/changed.md --to md --check");
    EXPECT_CONTAINS(check.out, "stale: out/changed.md");
    EXPECT_CONTAINS(check.out, "left over: out/deleted.pdf");
    EXPECT_CONTAINS(check.err, "still holds the solutions edition of docs/other.md");
    RUN(0, "sprig build docs/changed.md --to md; cmp docs/changed.md out/changed.md");
    cr_expect_str_eq(RUN(0, "cd out; ls *.md *.pdf *.svg 2>/dev/null || true").out,
                     "changed.md\nother.md\nshared.svg\n");
    EXPECT_CONTAINS(read_file("out/index.html"), "The other\tone");
}

Test(output_list, survives_odd_names_a_move_and_windows_line_ends) {
    write_file("project/tab\tnew\nline\\.md", "A\n");
    RUN(0, "cd project; sprig build . --to md; cd ..; mv project moved; cd moved\n"
           "sed -i 's/$/\\r/' out/.sprig-outputs; echo B >tab*; sprig build . --to md\n"
           "cmp tab* out/tab*");
}

Test(output_list, a_lost_list_is_rebuilt_from_files_that_are_right) {
    build_two();
    const char *list = read_file("out/.sprig-outputs");
    RUN(0, "rm out/.sprig-outputs; sprig build a.md b.md --to md");
    cr_expect_str_eq(read_file("out/.sprig-outputs"), list);
}

Test(output_list, damage_loses_nothing) {
    static const char *const damages[] = {
        ": >out/.sprig-outputs",
        "printf '\\0\\377junk' >out/.sprig-outputs",
        "truncate -s -3 out/.sprig-outputs",
        "sed -i '/^source.*b.md/d' out/.sprig-outputs",
    };
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        build_two();
        EXPECT_CONTAINS(RUN(0, "%s; sprig build a.md --to md", damages[i]).err, "is damaged");
        cr_expect_str_eq(read_file("out/b.md"), "B\n");
    }
}

Test(output_list, a_later_version_is_left_alone) {
    build_two();
    RUN(0, "sed -i '1s/1/2/' out/.sprig-outputs; echo changed >a.md");
    const char *before = snapshot("out");
    EXPECT_CONTAINS(RUN(1, "sprig build a.md --force").err, "a later release of sprig");
    cr_expect_str_eq(snapshot("out"), before);
}

Test(output_list, paths_outside_the_folder_are_ignored) {
    build_two();
    write_file("mine/keep.txt", "keep\n");
    RUN(0, "ln -s ../mine out/link; hash=$(sha256sum <mine/keep.txt | cut -c-64)\n"
           "printf 'source\\t../gone.md\\tstudent\\ten\\t\\t\\n' >>out/.sprig-outputs\n"
           "for path in ../mine/keep.txt $PWD/mine/keep.txt link/keep.txt ./../mine/keep.txt; do\n"
           "  printf 'file\\t%%s\\t%%s\\t-\\t../gone.md\\n' $path $hash >>out/.sprig-outputs\n"
           "done\n"
           "sprig build a.md --to md --force");
    cr_expect_not_null(read_file("mine/keep.txt"));
}
