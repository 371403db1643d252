// No answer reaches a student: the word SECRET is in no file of the student edition.
#include "support/cli_harness.h"

CLI_SUITE(leaks);

#define FIGURE "kind: gallery\ntitle: SECRET\nnim(3)\n"
#define SOLUTION(text) "::: solution\n" text "\n\n:::\n"

// An image hides its words, so the names that these tests give to answers are looked for too.
static void expect_no_secret(const char *folder, const char *context) {
    const Run run = RUN(0,
                        "test -d %s || exit 0; cd %s\n"
                        "grep -rlE 'SECRET|U0VDUkVU' . || true\n"
                        "grep -E '[/[:space:]](f|key)[.]' .sprig-outputs 2>/dev/null || true\n"
                        "find . -name 'f.*' -o -name 'key*'",
                        folder, folder);
    cr_expect_str_empty(run.out, "%s leaks in:\n%s", context, run.out);
}

// Returns the errors of the last build.
static const char *expect_no_leak(int status) {
    static const char *const flags[] = {"--to html", "--to md", "--embed", "--format png"};
    const char *errors = NULL;
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        errors = RUN(status, "rm -rf out; sprig build docs %s", flags[i]).err;
        expect_no_secret("out", flags[i]);
    }
    return errors;
}

Test(leaks, unclosed_fence) {
    write_file("docs/a.md", "Run this:\n\n```python\nprint(1)\n\n" SOLUTION(
                                "SECRET") "\n```sprig young\n[2,1]\n```\n");
    expect_no_leak(1);
}

Test(leaks, foreign_spellings) {
    write_file("docs/a.md", "<div class=\"solution\">\n\nSECRET\n\n</div>\n\n"
                            "```{solution}\nSECRET\n```\n\n> [!solution]- Answer\n> SECRET\n");
    EXPECT_CONTAINS(expect_no_leak(0), "warning");
}

Test(leaks, comment) {
    write_file("docs/a.md", "::: exercise\nWho wins nim(3/5)?\n<!-- SECRET -->\n:::\n");
    expect_no_leak(0);
}

Test(leaks, macro) {
    write_file("docs/a.md", "---\nmacros:\n  '\\ans': 'SECRET'\n---\n" SOLUTION("$\\ans$"));
    expect_no_leak(0);
}

Test(leaks, by_reference) {
    write_file("docs/a.md", SOLUTION("![c][f]") "\n[f]: f.sprig\n");
    write_file("docs/f.sprig", FIGURE);
    expect_no_leak(0);
}

Test(leaks, linked_page) {
    write_file("docs/a.md", SOLUTION("[key](key.md)"));
    write_file("docs/key.md", "# SECRET\n");
    expect_no_leak(0);
    EXPECT_CONTAINS(RUN(0, "sprig build docs --depfile a.d").out,
                    "withheld docs/key.md, which only a solution in docs/a.md uses");
    EXPECT_LACKS(read_file("a.d"), "key");
    RUN(0, "sprig build docs/key.md -o alone; grep -q SECRET alone/key.html");
}

Test(leaks, failed_build) {
    write_file("docs/old.sprig", "kind: young\n[1]\n");
    RUN(0, "sprig build docs -o site");
    write_file("docs/a.md", "caf\xE9\n\n" SOLUTION("![](f.sprig) [key](key.md)"));
    write_file("docs/f.sprig", FIGURE);
    write_file("docs/more/unnamed.sprig", FIGURE);
    write_file("docs/key.md", "# SECRET\n");
    write_file("docs/b.md", "B\n");
    expect_no_leak(1);
    EXPECT_CONTAINS(RUN(1, "sprig build docs -o site").out,
                    "withheld docs/f.sprig until docs/a.md builds");
    RUN(0, "test -f site/old.svg -a -f site/b.html");
    expect_no_secret("site", "a second build");
}

Test(leaks, an_error_without_solutions_holds_nothing_back) {
    write_file("docs/a.md", "[b](b.md) @fig-none\n");
    write_file("docs/b.md", "B\n");
    RUN(1, "sprig build docs");
    cr_expect(read_file("out/b.html"));
}

// Each way has a folder of its own, so that one build tries them all.
Test(leaks, every_way_to_reach_a_file) {
    static const char *const ways[][2] = {
        {"key.md", SOLUTION("[k][r]") "\n[r]: key.md 'The key'\n"},
        {"key.md", SOLUTION("See.[^n]") "\n[^n]: In [this](./key.md#top).\n"},
        {"key.md", SOLUTION("[k](key.html?x=1)")},
        {"key.md", SOLUTION("[k](key.pdf)")},
        {"key.md", SOLUTION("[k](key)")},
        {"key.md", SOLUTION("[[key]]")},
        {"key.md", SOLUTION("![k](key-figures/fig-a.svg)")},
        {"key.md", SOLUTION("<A HREF = key&#46;html>k</A>")},
        {"key.md", SOLUTION("```sprig young\ncaption: See [k](key.md)\n[1]\n```")},
        {"key.md", SOLUTION("[k](key.md)") "\n[unused]: key.md\n\n`[k](key.md)`\n"},
        {"key.md", SOLUTION("[k](key.md)") "\n<!-- <a href=\"key.md\"> -->\n"},
        {"key one.md", SOLUTION("[k](<key one.md>)")},
        {"key one.md", SOLUTION("<a href='key%20one.html'>k</a>")},
        {"key/index.md", SOLUTION("[k](key/)")},
        {"f.sprig", SOLUTION("[f](f.sprig)")},
        {"f.sprig", SOLUTION("![](f.svg)")},
        {"f.sprig", SOLUTION("<img src=\"f.png\">")},
        {"f.sprig", SOLUTION("<picture><source srcset=\"x.png 1x,f.png 2x\"></picture>")},
        {"f.sprig", SOLUTION("<object data=\"f.svg\"></object>")},
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        write_file(arena_printf(harness_arena(), "docs/%zu/a.md", i), ways[i][1]);
        write_file(arena_printf(harness_arena(), "docs/%zu/%s", i, ways[i][0]),
                   ways[i][0][0] == 'f' ? FIGURE : "# SECRET\n");
    }
    write_file("docs/deep/a.md", SOLUTION("[k](/key.md) ![](/course/f.svg)"));
    write_file("docs/key.md", "# SECRET\n");
    write_file("docs/f.sprig", FIGURE);
    RUN(0, "sprig build docs; test -f out/0/a.html");
    expect_no_secret("out", "a link");
}

Test(leaks, a_built_name_may_hold_only_in_the_output) {
    write_file("a.md", SOLUTION("![](f.svg)"));
    write_file("figures/f.sprig", FIGURE);
    RUN(0, "sprig build a.md figures");
    expect_no_secret("out", "two paths");
}

static void write_chain(void) {
    write_file("docs/index.md", "[a](a.md)\n");
    write_file("docs/a.md", SOLUTION("[k](keys/key.md)"));
    write_file("docs/keys/key.md",
               "# SECRET\n\n[back](../a.md) [home](../index.md) [on](key2.md)\n");
    write_file("docs/keys/key2.md", "[back](key.md) ![](../figures/f.sprig) ![](key.svg)\n");
    write_file("docs/keys/key.svg", "SECRET");
    write_file("docs/figures/f.sprig", FIGURE);
    write_file("docs/figures/open.sprig", "kind: young\n[1]\n");
}

Test(leaks, what_a_withheld_page_uses_goes_with_it) {
    write_chain();
    expect_no_leak(0);
    RUN(0, "test -f out/a.html -a -f out/index.md -a -f out/figures/open.png");
}

Test(leaks, a_build_of_some_sources_withholds_the_same) {
    write_chain();
    RUN(0, "sprig build docs; sprig build docs/figures; sprig build docs/keys/*.md");
    expect_no_secret("out", "a later build");
    RUN(0, "sprig build docs/a.md docs/figures -o fresh");
    expect_no_secret("fresh", "a first build");
}

Test(leaks, an_earlier_copy_is_removed) {
    write_chain();
    RUN(0, "mv docs/a.md .; echo A >docs/a.md; sprig build docs; test -f out/keys/key.html\n"
           "cp -r out whole; cp -r out lost; rm lost/.sprig-outputs; mv a.md docs");
    RUN(0, "sprig build docs -o whole");
    expect_no_secret("whole", "the folder");
    EXPECT_CONTAINS(RUN(0, "sprig build docs -o lost --force").err,
                    "lost/keys/key.html is for solutions only");
    RUN(0, "rm docs/index.md; sprig build docs/keys/key.md -o single");
    EXPECT_CONTAINS(RUN(0, "sprig build docs/a.md -o single").err,
                    "single still holds docs/keys/key.md");
}

Test(leaks, building_the_handout_alone_removes_its_key_from_a_site) {
    write_file("docs/a.md", "A\n");
    write_file("docs/key.md", "# SECRET\n");
    RUN(0, "sprig build docs");
    write_file("docs/a.md", SOLUTION("[k](key.md)"));
    RUN(0, "sprig build docs/a.md");
    expect_no_secret("out", "one file");
}

Test(leaks, what_is_also_used_openly_is_published) {
    write_file("docs/a.md", "![](x.sprig)\n\n" SOLUTION("![](x.sprig) ![](y.sprig) ![](f.sprig)\n"
                                                        "[b](b.md) [c](c.md) [a](a.md#top)"));
    write_file("docs/open.md", "<a href=\"b.html\">b</a> ![](f.png)\n");
    write_file("docs/b.md", "[c][] [y](y.svg)\n\n[c]: c.md\n");
    write_file("docs/c.md", "C\n");
    write_file("docs/f.png", "another picture");
    write_file("docs/f.sprig", FIGURE);
    RUN(0, "echo 'kind: young\n[1]' | tee docs/x.sprig >docs/y.sprig; sprig build docs; cd out\n"
           "ls a.html b.html c.html x.svg y.svg f.png; test ! -e f.svg");
}

Test(leaks, a_file_included_in_a_solution) {
    write_file("docs/a.md", SOLUTION("{{< include key.md >}}"));
    write_file("docs/key.md", "# SECRET\n\n![](f.sprig)\n");
    write_file("docs/f.sprig", FIGURE);
    expect_no_leak(0);
    RUN(0, "sprig build docs/*");
    expect_no_secret("out", "naming each file");
}

Test(leaks, an_included_file_may_link_from_its_own_folder) {
    write_file("docs/a.md",
               "{{< include parts/one.md >}}\n\n" SOLUTION("{{< include parts/two.md >}}"));
    write_file("docs/parts/one.md", "Ask.\n\n" SOLUTION("[k](key.md)"));
    write_file("docs/parts/two.md", "SECRET [f](f.svg)\n");
    write_file("docs/parts/key.md", "# SECRET\n");
    write_file("docs/parts/f.sprig", FIGURE);
    RUN(0, "sprig build docs; grep -q Ask out/a.html; sprig build docs/parts");
    expect_no_secret("out", "a part");
}

Test(leaks, a_built_key_is_not_built_again) {
    write_file("src/plain.md", SOLUTION("SECRET"));
    write_file("src/windows.md", "\xEF\xBB\xBF---\r\ntitle: T\r\n---\r\n" SOLUTION("SECRET"));
    RUN(0, "sprig build src --edition solutions -o docs/old; rm docs/old/.sprig-outputs");
    const char *mark = "<!-- sprig: solutions edition -->";
    RUN(0, "head -1 docs/old/plain.md | grep -x '%s'", mark);
    EXPECT_CONTAINS(read_file("docs/old/windows.md"),
                    "\xEF\xBB\xBF---\r\ntitle: T\r\n---\r\n<!-- sprig: solutions edition -->\r\n");
    RUN(0, "head -1 docs/old/plain.html | grep -x '<!DOCTYPE html>%s'", mark);
    write_file("docs/first.md", "**Solutions edition**\n\nSECRET\n");
    write_file("docs/titled.md", "---\nlang: sl\n---\n# T\n\n**Izdaja z rešitvami**\n\nSECRET\n");
    write_file("docs/underlined.md", "T\n==\n\n**Solutions edition**\n\nSECRET\n");
    write_file("docs/about.md", "# Keys\n\nThey start so:\n\n```\n"
                                "<!-- sprig: solutions edition -->\n**Solutions edition**\n```\n");
    EXPECT_CONTAINS(expect_no_leak(0), "warning: docs/old/plain.md is from a solutions edition");
    cr_expect(read_file("out/about.html"));
}

Test(leaks, a_built_key_cannot_be_included) {
    write_file("docs/a.md", "{{< include old.md >}}\n");
    write_file("docs/old.md", "<!-- sprig: solutions edition -->\nSECRET\n");
    EXPECT_CONTAINS(RUN(1, "sprig build docs").err, "which is from a solutions edition");
    expect_no_secret("out", "an include");
}

Test(leaks, a_key_inside_the_output_is_pointed_out) {
    write_file("a.md", SOLUTION("SECRET"));
    write_file("out/first.html", "<body>\n<p class=\"edition\">Solutions edition</p>\n");
    RUN(0, "sprig build a.md --edition solutions -o out/k; cp out/k/a.md out/copy.md\n"
           "make_browser '" PRINT_SOMETHING "'\n"
           "sprig build a.md --edition solutions --to pdf -o out/printed");
    const char *errors = RUN(0, "sprig build a.md").err;
    static const char *const keys[] = {"first.html", "k/a.html", "copy.md", "printed/a.pdf"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        EXPECT_CONTAINS(errors,
                        arena_printf(harness_arena(), "out/%s is from a solutions", keys[i]));
    }
    RUN(1, "sprig build a.md --strict");
}

Test(leaks, a_skipped_qmd_keeps_its_solutions) {
    RUN(0, "mkdir docs; echo Open >docs/b.md; echo SECRET >docs/key.md\n"
           "printf '::: solution\\n{{< include key.md >}}\\n:::\\n' >docs/a.qmd");
    expect_no_leak(0);
}
