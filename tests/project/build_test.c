#include "support/cli_harness.h"

CLI_SUITE(build);

#define PICTURE "<svg xmlns='http://www.w3.org/2000/svg'/>"
#define EXERCISE                                                                                   \
    "::: exercise\nWhy?\n\n::: solution\nSecret.\n\n" YOUNG_BLOCK("fig-secret", "[2]") ":::\n:::"  \
                                                                                       "\n"

Test(build, a_document_gives_html_markdown_and_figures) {
    write_file("a.md", "# A\n\n" YOUNG_BLOCK("fig-x", "[2,1]"));
    cr_expect_str_eq(RUN(0, "sprig build a.md").out, "wrote out/a.html, out/a.md and 1 figure\n");
    EXPECT_CONTAINS(read_file("out/a.html"), "<svg");
    EXPECT_CONTAINS(read_file("out/a.md"), "a-figures/fig-x.svg");
    EXPECT_CONTAINS(read_file("out/a-figures/fig-x.svg"), "<svg");
    cr_expect_null(read_file("out/index.html"));

    const char *before = snapshot("out");
    cr_expect_str_eq(RUN(0, "sprig build a.md").out, "out is up to date\n");
    cr_expect_str_eq(snapshot("out"), before);

    cr_expect_str_empty(RUN(0, "sprig build a.md -q --to md --format png --dpi 96 -o png").out);
    cr_expect_str_eq(RUN(0, "cd png; find * -type f | sort").out, "a-figures/fig-x.png\na.md\n");
}

Test(build, embed_needs_no_other_file) {
    write_file("a.md", "$x^2$ ![dot](dot.svg)\n");
    write_file("dot.svg", PICTURE);
    cr_expect_str_eq(RUN(0, "sprig build a.md -q --to html --embed; ls out").out, "a.html\n");
}

Test(build, a_folder_keeps_its_shape_and_gets_an_index) {
    write_file("docs/first one.md", "---\ntitle: Première\n---\n");
    write_file("docs/črke/b.markdown", "B\n");
    write_file("docs/x.sprig", "kind: young\n[1]\n");
    write_file("docs/.hidden/c.md", "C\n");
    write_file("docs/node_modules/d.md", "D\n");
    RUN(0, "ln -s .. docs/loop; mkfifo docs/pipe.md; sprig build docs/ docs/x.sprig");
    cr_expect_str_eq(RUN(0, "cd out; find * -name '*.html' -o -name '*.svg' | LC_ALL=C sort").out,
                     "first one.html\nindex.html\nx.svg\nčrke/b.html\n");
    EXPECT_CONTAINS(read_file("out/index.html"), "Première");

    write_file("docs/first one.md", "---\ntitle: Renamed\n---\n");
    RUN(0, "sprig build 'docs/first one.md'");
    EXPECT_CONTAINS(read_file("out/index.html"), "Renamed");
    EXPECT_CONTAINS(read_file("out/index.html"), "x.svg");
    RUN(0, "sprig build docs --check");
}

Test(build, a_folder_may_have_its_own_index) {
    write_file("docs/a.md", "A\n");
    write_file("site/index.html", "mine");
    RUN(0, "sprig build docs; sprig build docs -o site --force");
    cr_expect_str_eq(read_file("site/index.html"), "mine");
    write_file("docs/index.md", "Written by hand.\n");
    RUN(0, "sprig build docs");
    EXPECT_CONTAINS(read_file("out/index.html"), "Written by hand.");
}

Test(build, output_is_never_input) {
    write_file("a.md", "A\n");
    RUN(0, "sprig build . --to md -o key; sprig build . --to md; sprig build . --to md");
    cr_expect_str_eq(RUN(0, "ls out").out, "a.md\n");
    const char *before = snapshot("out");
    EXPECT_CONTAINS(RUN(1, "sprig build out/a.md").err, "output of an earlier build");
    RUN(1, "sprig build out");
    cr_expect_str_eq(snapshot("out"), before);
}

Test(build, a_source_is_never_overwritten_or_removed) {
    write_file("a.md", "`{sprig} 1 + 1`\n");
    write_file("plain.md", "![dot](dot.svg)\n");
    write_file("dot.svg", PICTURE);
    const char *before = snapshot(".");
    const Run run = RUN(1, "sprig build a.md plain.md -o . --force");
    EXPECT_CONTAINS(run.err, "a.md: error: this is a source");
    EXPECT_CONTAINS(run.err, "plain.md: error: this is a source");
    cr_expect_str_eq(snapshot("."), before);

    RUN(0, "sprig build plain.md -o . --to html; rm plain.md; sprig build a.md -o . --to html");
    cr_expect_null(read_file("plain.html"));
    cr_expect_str_eq(read_file("dot.svg"), PICTURE);
}

Test(build, two_sources_with_one_output_clash) {
    write_file("x/a.md", "Same\n");
    write_file("y/a.md", "Same\n");
    cr_expect_str_eq(RUN(1, "sprig build y x").err,
                     "y/a.md: error: this and x/a.md both make out/a.html\n");
    RUN(0, "test ! -e out");
}

Test(build, a_later_source_may_take_over_a_page) {
    write_file("x/a.md", YOUNG_BLOCK("fig-old", "[1]"));
    write_file("y/a.md", "New\n");
    EXPECT_CONTAINS(RUN(0, "sprig build x --to md; sprig build y --to md").err,
                    "out/a.md now comes from y/a.md instead of x/a.md");
    cr_expect_str_eq(RUN(0, "ls out").out, "a.md\n");
}

Test(build, paths_that_hold_no_source_are_errors) {
    write_file("empty/notes.txt", "");
    const Run run = RUN(1, "sprig build missing.md empty/notes.txt");
    EXPECT_CONTAINS(run.err, "missing.md: error: cannot read this: No such file");
    EXPECT_CONTAINS(run.err, "notes.txt: error: this is not a .md or .sprig file");
    EXPECT_CONTAINS(RUN(1, "sprig build empty").err, "no .md or .sprig file");
}

Test(build, every_error_comes_in_path_order_and_the_last_good_output_stays) {
    RUN(0, "mkdir docs; for name in a b c; do echo good >docs/$name.md; done; sprig build docs");
    const char *good = read_file("out/a.html");
    write_file("docs/a.md", "`{sprig} sum(n for n in 1..300000)`\n`{sprig} one`\n`{sprig} two`\n");
    write_file("docs/b.md", "better\n");
    write_file("docs/c.md", "```sprig claim\n1 == 2\n```\n");
    const Run run = RUN(1, "sprig build docs -j3");
    const char *first = strstr(run.err, "docs/a.md:2:10: error:");
    const char *second = strstr(run.err, "docs/a.md:3:10: error:");
    cr_expect(first && first < second && second < strstr(run.err, "docs/c.md:2:"), "%s", run.err);
    cr_expect_str_eq(read_file("out/a.html"), good);
    EXPECT_CONTAINS(read_file("out/b.html"), "better");
    EXPECT_CONTAINS(read_file("out/index.html"), "c.html");
    EXPECT_LACKS(run.out, "::error");
    EXPECT_CONTAINS(RUN(1, "GITHUB_ACTIONS=true sprig build docs").out,
                    "::error file=docs/a.md,line=2,col=10");
}

Test(build, left_overs_go_and_other_sources_stay) {
    write_file("a.md", YOUNG_BLOCK("fig-x", "[1]") "\n![dot](dot.svg)\n");
    write_file("b.md", "![dot](dot.svg)\n");
    write_file("dot.svg", PICTURE);
    write_file("out/mine.txt", "mine");
    RUN(0, "sprig build a.md --to md; sprig build b.md --to md; test -e out/a-figures/fig-x.svg");
    write_file("a.md", "Nothing.\n");
    EXPECT_CONTAINS(RUN(0, "sprig build a.md --to md").out, "removed out/a-figures/fig-x.svg\n");
    cr_expect_str_eq(RUN(0, "ls out").out, "a.md\nb.md\ndot.svg\nmine.txt\n");
    RUN(1, "rm b.md; sprig build a.md mistyped --to md; exit 9");
    cr_expect_not_null(read_file("out/b.md"));
    cr_expect_str_eq(RUN(0, "sprig build a.md -q --to md; ls out").out, "a.md\nmine.txt\n");
}

Test(build, the_last_source_can_be_deleted) {
    write_file("docs/a.md", "A\n");
    cr_expect_str_empty(
        RUN(0, "sprig build -q docs; rm docs/a.md; sprig build -q docs; ls -A out").out);
}

Test(build, nothing_of_the_solutions_survives_the_student_edition) {
    write_file("a.md", EXERCISE);
    RUN(0, "make_browser '" PRINT_SOMETHING "'\n"
           "sprig build a.md --edition solutions --to html,md,pdf\n"
           "grep -q Secret out/a.html; test -e out/a-figures/fig-secret.svg\n"
           "sprig build a.md; sprig build a.md -o fresh; diff -r out fresh");
    RUN(1, "grep -ri secret out");
}

Test(build, solutions_that_must_stay_are_pointed_out) {
    write_file("a.md", "A\n");
    write_file("b.md", "B\n");
    EXPECT_CONTAINS(RUN(0, "sprig build a.md b.md --edition solutions; sprig build a.md").err,
                    "out still holds the solutions edition of b.md");
}

Test(build, edited_and_foreign_files_need_force) {
    write_file("docs/a.md", "A\n");
    write_file("docs/gone.md", "Gone\n");
    RUN(0, "sprig build docs; echo edit | tee -a out/a.md >>out/gone.md; rm docs/gone.md");
    write_file("docs/a.md", "Changed\n");
    write_file("docs/b.md", "B\n");
    write_file("out/b.html", "mine");
    for (int attempt = 0; attempt < 2; attempt++) {
        const Run run = RUN(1, "sprig build docs");
        EXPECT_CONTAINS(run.err, "out/a.md: error: this was edited");
        EXPECT_CONTAINS(run.err, "out/b.html: error: sprig did not write this file");
        EXPECT_CONTAINS(run.err, "out/gone.md: error: this is left over, but was edited");
    }
    cr_expect_str_eq(read_file("out/a.md"), "A\nedit\n");
    cr_expect_str_eq(read_file("out/gone.md"), "Gone\nedit\n");
    cr_expect_str_eq(read_file("out/b.html"), "mine");
    EXPECT_LACKS(read_file("out/a.html"), "Changed");
    RUN(0, "sprig build docs --force; sprig build docs -o fresh; diff -r out fresh");
}

Test(build, links_in_the_output_folder_are_not_followed) {
    write_file("docs/a.md", "A\n");
    write_file("docs/sub/b.md", "B\n");
    write_file("elsewhere/a.md", "mine");
    const char *before = snapshot("elsewhere");
    RUN(0, "mkdir out; ln -s ../elsewhere out/sub; ln -s ../elsewhere/a.md out/a.md");
    EXPECT_CONTAINS(RUN(1, "sprig build docs --to md --force").err, "out/sub/b.md: error:");
    cr_expect_str_eq(snapshot("elsewhere"), before);
}

Test(build, safe_reads_nothing_outside_the_paths) {
    write_file("secret.md", "Secret\n");
    write_file("secret.svg", PICTURE);
    write_file("docs/raw.md", "<script>alert(1)</script>\n\n[x](javascript:alert(2))\n");
    write_file("docs/up.md", "![x](../secret.svg)\n");
    write_file("docs/through.md", "![x](link.svg)\n");
    RUN(0, "ln -s ../secret.svg docs/link.svg; ln -s ../secret.md docs/link.md\n"
           "echo \"---\ncss: $PWD/secret.md\n---\" >docs/absolute.md");
    const Run run = RUN(1, "sprig build docs --safe");
    EXPECT_CONTAINS(run.err, "docs/up.md:");
    EXPECT_CONTAINS(run.err, "docs/through.md:");
    EXPECT_CONTAINS(run.err, "docs/link.md:");
    EXPECT_CONTAINS(run.err, "docs/absolute.md:");
    EXPECT_LACKS(read_file("out/raw.html"), "alert(");
    RUN(1, "grep -rl Secret out || find out -name '*.svg' | grep .");
}

Test(build, an_id_cannot_leave_the_output_folder) {
    write_file("a.md", YOUNG_BLOCK("../../escaped", "[1]"));
    RUN(1, "sprig build a.md");
    cr_expect_str_eq(RUN(0, "ls").out, "a.md\n");
}

Test(build, the_same_input_gives_the_same_bytes) {
    write_file("one/docs/a.md", "$x$\n\n```sprig thermograph\n{5/2|{1|-1/4}}\n```\n");
    write_file("one/docs/sub/B.md", YOUNG_BLOCK("fig-x", "[3,1]"));
    write_file("one/docs/c.sprig", "kind: moves\n^ + *\n");
    RUN(0, "mkdir elsewhere; cp -r one elsewhere/two; touch -d 2001-01-01 one/docs/*\n"
           "(cd one; LC_ALL=C TZ=UTC sprig build docs -j1 --format pdf)\n"
           "export LC_ALL=C.UTF-8 LANG=sl_SI.UTF-8 LANGUAGE=sl TZ=Asia/Tokyo\n"
           "sleep 1; sprig build $PWD/elsewhere/two/docs -o elsewhere/two/out -j3 --format pdf\n"
           "diff -r one/out elsewhere/two/out\n"
           "sprig build one/docs/a.md -o alone --format pdf\n"
           "cmp alone/a.html one/out/a.html; diff -r alone/a-figures one/out/a-figures");
}

Test(build, a_figure_file_of_a_solution_stays_out_of_the_student_edition) {
    write_file("docs/a.md", "![](open.sprig)\n\n::: solution\n![](./secret.sprig)\n:::\n");
    write_file("docs/open.sprig", "kind: young\n[2]\n");
    write_file("docs/secret.sprig", "kind: young\n[3,1]\n");
    RUN(0, "sprig build docs --edition solutions; test -f out/secret.svg");
    RUN(0, "sprig build docs; test -f out/open.svg; test ! -e out/secret.svg");
    RUN(1, "grep -r secret out");
    RUN(1, "sed -i s/solution/soluton/ docs/a.md; sprig build docs");
    cr_expect_null(read_file("out/secret.svg"));
    RUN(0, "sprig build docs/secret.sprig; test -f out/secret.svg");
}
