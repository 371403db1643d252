// Which files of a folder become pages, and what a build says of them.
#include "support/cli_harness.h"

CLI_SUITE(sources);

Test(sources, strict_writes_nothing_for_a_source_with_a_warning) {
    write_file("docs/a.md", "![](none.png)\n");
    write_file("docs/b.md", "B\n");
    EXPECT_CONTAINS(RUN(1, "sprig build docs --strict").err, "a.md:1:5: error: there is no image");
    RUN(0, "test ! -e out/a.html -a -f out/b.html; sprig build docs; test -f out/a.html");
}

Test(sources, a_quarto_file_is_built_only_when_named) {
    write_file("docs/a.md", "[q](q.qmd)\n");
    write_file("docs/q.qmd", "# Q\n");
    EXPECT_CONTAINS(RUN(0, "sprig build docs --strict; test ! -e out/q.html").out,
                    "skipped docs/q.qmd");
    EXPECT_LACKS(RUN(0, "sprig build docs docs/q.qmd; ls out/q.html out/q.md").out, "skipped");
    EXPECT_CONTAINS(read_file("out/a.html"), "href=\"q.html\"");
}

Test(sources, the_index_sorts_numbers_by_value) {
    const Run run =
        RUN(0, "mkdir docs; touch docs/{ch10,ch2,ch02b,ch1,ch,d,ch1-9,ch1-10}.md\n"
               "sprig build docs -q; sed -n 's/.*<li><a href=\"\\([^\"]*\\).html\".*/\\1/p' "
               "out/index.html | xargs");
    cr_expect_str_eq(run.out, "ch ch1-9 ch1-10 ch1 ch2 ch02b ch10 d\n");
}

Test(sources, an_included_file_is_no_page) {
    write_file("docs/a.md", "# A {#sec-a}\n\nText.\n\n## B {#sec-b}\n");
    write_file("docs/part.md", "Part.\n");
    RUN(0, "sprig build docs; test -f out/part.html; echo '\n{{< include part.md >}}' >>docs/a.md");
    write_file("docs/part.md", "See @sec-b.\n");
    cr_expect_str_empty(RUN(0, "sprig build docs --strict; test ! -e out/part.html").err);
    EXPECT_LACKS(read_file("out/index.html"), "part.html");
}

Test(sources, files_that_include_each_other_are_reported) {
    write_file("docs/a.md", "{{< include b.md >}}\n");
    write_file("docs/b.md", "{{< include a.md >}}\n");
    EXPECT_CONTAINS(RUN(1, "sprig build docs").err, "error");
}

Test(sources, no_name_starts_a_workflow_command) {
    write_file("x\n::error::a.md", "A\n");
    write_file("::error::b.md", "![](none.png)\n");
    write_file(" ::error::c.md", "![](none.png)\n");
    write_file("x\r::error::d.qmd", "D\n");
    const Run run = RUN(0, "{ sprig build . -o ::out --check || true; sprig build . -o ::out\n"
                           "  sprig build . -o ::out; rm x*.md; sprig build . -o ::out\n"
                           "  sprig new essay $'y\\n::error::'; } 2>&1 | tr '\\r' '\\n' >log\n"
                           "grep -E '^\\s*::' log || true");
    cr_expect_str_empty(run.out, "%s", run.out);
    EXPECT_CONTAINS(read_file("log"), "removed ::out/x ::error::a.html");
}
