#include "support/cli_harness.h"

CLI_SUITE(book);

#define THEOREM(id) "::: {#thm-" id "}\nTrue.\n:::\n\n"

static void write_book(void) {
    write_file("in/_sprig.yml", "title: Whole\nchapters: [one.md, two.md]\ndefinitions: "
                                "common.md\nnames: {theorem: Law}\n");
    write_file("in/common.md", "```sprig let\nlet shared = 42\n```\n");
    write_file(
        "in/one.md",
        "# First\n\n" THEOREM(
            "a") "See @thm-b, and `{sprig} shared + 1`.\n\n```sprig let\nlet own = 1\n```\n");
    write_file("in/two.md", "---\ntitle: Second\n---\n" THEOREM(
                                "b") "See @thm-a.\n\n::: solution\n## Hidden\n\nSecret.\n:::\n");
}

Test(book, chapters_share_settings_definitions_and_labels) {
    write_book();
    RUN(0, "sprig build in --strict");
    EXPECT_CONTAINS(read_file("out/one.md"), "[Law 2.1](two.md#thm-b)");
    EXPECT_CONTAINS(read_file("out/one.md"), "43");
    EXPECT_CONTAINS(read_file("out/two.html"), "href=\"one.html#thm-a\"");
    EXPECT_CONTAINS(read_file("out/index.html"), "Whole");
    cr_expect_null(read_file("out/common.html"));
    RUN(0, "sprig build in/one.md -o alone; cmp alone/one.md out/one.md");
    EXPECT_CONTAINS(RUN(1, "echo '`{sprig} own`' >>in/two.md; sprig build in").err, "'own'");
}

Test(book, without_a_list_the_order_is_natural) {
    write_file("in/_sprig.yml", "");
    write_file("in/ch10.md", "# Ten\n\n" THEOREM("ten"));
    write_file("in/ch2.md", "# Two\n\n@thm-ten\n");
    write_file("in/ch0.md", "# Preface {-}\n");
    RUN(0, "sprig build in --strict");
    EXPECT_CONTAINS(read_file("out/ch2.md"), "[Theorem 2.1]");
}

Test(book, the_whole_is_printed_without_solutions) {
    write_book();
    RUN(0, "sprig build in --strict --to pdf,tex,html,slides; cd out; test -z \"$(grep -rl "
           "'Secret\\|Hidden' .)\"\n"
           "for run in 1 2; do pdflatex -halt-on-error -jobname latex book.tex >log; done");
    const char *const names[] = {"book", "latex"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *text = RUN(0, "pdftotext out/%s.pdf - | sed 's/\xC2\xA0/ /g'", names[i]).out;
        EXPECT_CONTAINS(text, "Whole");
        EXPECT_CONTAINS(text, "See Law 2.1");
        EXPECT_CONTAINS(text, "See Law 1.1");
        EXPECT_LACKS(text, "Secret");
    }
}

Test(book, a_failed_chapter_keeps_its_output_and_the_others_are_built) {
    write_book();
    RUN(0, "sprig build in; cp out/two.html kept; echo '`{sprig} oops`' >>in/two.md; echo New "
           ">>in/one.md");
    EXPECT_CONTAINS(RUN(1, "sprig build in").err, "oops");
    RUN(0, "cmp kept out/two.html; grep -q New out/one.html; grep -q 'Law 2.1' out/one.md");
}

Test(book, one_chapters_numbers_reach_another) {
    write_book();
    RUN(0, "sprig build in/one.md -o alone --depfile deps; grep -q in/two.md deps; grep -q "
           "_sprig.yml deps; grep -q common.md deps; sprig build in");
    write_file("in/two.md", "---\ntitle: Second\n---\n" THEOREM("new") THEOREM("b"));
    EXPECT_CONTAINS(RUN(3, "sprig build in --check 2>&1").out, "one.html");
}

Test(book, watching_follows_numbers_titles_and_definitions) {
    write_book();
    write_file("later", "# Second\n\n" THEOREM("new") THEOREM("b"));
    RUN(0, "sprig build in --watch >log 2>&1 & trap 'kill $!' EXIT; await grep -q 'Law 2.1' "
           "out/one.md\n"
           "cp later in/two.md; await grep -q 'Law 2.2' out/one.md\n"
           "sed -i s/Second/Renamed/ in/two.md; await grep -q Renamed out/one.html\n"
           "sed -i s/42/500/ in/common.md; await grep -q 501 out/one.md\n"
           "sed -i s/Law/Rule/ in/_sprig.yml; await grep -q 'Rule 2.2' out/one.md\n"
           "sed -i 's/{#thm-b}/{#thm-c}/' in/two.md; await grep -q thm-b log");
}

Test(book, an_exam_beside_the_chapters_is_built_only_when_named) {
    write_book();
    write_file("in/exams/final.md", "Question\n");
    write_file("in/exams/final-answer.sprig", "kind: young\n[2]\n");
    EXPECT_CONTAINS(RUN(0, "sprig build in --strict").out, "skipped in/exams/final.md");
    RUN(0, "test -z \"$(grep -rIl 'Question\\|final' out)\"; test ! -e out/exams; sprig build "
           "in/exams -o exams; test -s "
           "exams/final.html");
}

Test(book, a_chapter_includes_a_handout) {
    write_book();
    write_file("in/two.md", "# Second\n\n{{< include ../handout.md >}}\n");
    write_file("handout.md", "---\ntitle: Own\nnames: {theorem: Law}\n---\n" THEOREM("b"));
    RUN(0, "sprig build in --strict; sed -i s/Law/Fact/ handout.md");
    EXPECT_CONTAINS(RUN(0, "sprig build in").err, "front matter of an included file is ignored");
}

Test(book, mistakes) {
    const char *const cases[][2] = {
        {"sed -i 's/two.md/three.md/' in/_sprig.yml",
         "_sprig.yml:2:20: error: the chapter 'three.md' is missing"},
        {"sed -i 's/two.md/two.md, one.md/' in/_sprig.yml", "the chapter 'one.md' is listed twice"},
        {"sed -i 's/common.md/none.md/' in/_sprig.yml", "none.md"},
        {"sed -i s/chapters/chapter/ in/_sprig.yml", "did you mean 'chapters'?"},
        {"echo '- a' >in/_sprig.yml", "a book's settings are lines"},
        {"printf '::: {#thm-a}\\nAgain.\\n:::\\n' >>in/two.md", "one.md:3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_book();
        EXPECT_CONTAINS(RUN(1, "%s; sprig build in", cases[i][0]).err, cases[i][1]);
    }
}

Test(book, a_chapter_that_cannot_be_read_changes_no_numbers) {
    const char *const faults[] = {"sed -i s/one.md/onee.md/ in/_sprig.yml",
                                  "printf 'caf\\351\\n' >>in/one.md"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        write_book();
        write_file("in/two.md", "# Second\n\n" THEOREM("b"));
        RUN(0, "sprig build in; cp out/one.html kept; %s; echo New >>in/two.md", faults[i]);
        RUN(1, "sprig build in");
        RUN(0, "cmp kept out/one.html; grep -q New out/two.md; grep -q 'Law 2.1' out/two.md");
    }
}

Test(book, an_unnumbered_chapter_is_so_in_every_spelling_and_format) {
    const char *const starts[] = {"<!-- c -->\n\n# End {-}", "## End {-}",
                                  "# End {-}\n\n# More {-}", "---\ntitle: T\n---\n# End {-}"};
    write_file("in/_sprig.yml", "");
    write_file("in/a.md", "# A\n\n$$p$$ {#eq-p}\n");
    write_file("in/c.md", "# C\n\n$$r$$ {#eq-r}\n\nSee @eq-p, @eq-q, @eq-r.\n");
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        write_file("in/b.md", arena_printf(harness_arena(), "%s\n\n$$q$$ {#eq-q}\n", starts[i]));
        RUN(0, "sprig build in --to md,tex; grep -q 'Equation 2.1' out/c.md");
    }
    EXPECT_CONTAINS(RUN(0, "cd out; for run in 1 2; do pdflatex -halt-on-error book.tex >log; "
                           "done; pdftotext book.pdf -")
                        .out,
                    "Equation 1.1, Equation 1, Equation 2.1");
}
