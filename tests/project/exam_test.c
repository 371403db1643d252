#include "support/cli_harness.h"

CLI_SUITE(exam);

#define LET(definitions) "```sprig let\n" definitions "\n```\n\n"

Test(exam, draws_are_those_that_the_manual_defines) {
    write_file("a.md", "---\nseed: 77\n---\n" LET("let x = random(1..7)") "X `{sprig} x`\n");
    const char *const cases[][2] = {
        {"", "77"},
        {"--seed 0", "0"},
        {"--edition solutions --seed 18446744073709551615", "18446744073709551615"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        RUN(0,
            "sprig build -q a.md --to md --versions 16 %s\n"
            "for v in $(seq 16); do sed -n 's/^X \\$*\\([0-9]\\).*/\\1/p' out/a-$v.md; done "
            ">drawn\n"
            "python3 \"$SPRIG_ROOT/tests/project/draws.py\" %s x 7 16 | diff - drawn",
            cases[i][0], cases[i][1]);
    }
}

Test(exam, another_question_changes_no_draw) {
    write_file("a.md", LET("let x = random(1..1000)") "X `{sprig} x`\n");
    write_file("b.md", LET("let y = shuffle(1..9)\nlet x = random(1..1000)") "X `{sprig} x`\n");
    RUN(0, "sprig build -q . --to md --versions 5; diff <(grep -h X out/a-?.md) <(grep -h X "
           "out/b-?.md)");
}

Test(exam, shuffles_use_every_order_before_repeating_one) {
    write_file("a.md", LET("let x = shuffle(1..4)") "X `{sprig} x`\n\n```sprig claim\n{k for k in "
                                                    "x} == {1, 2, 3, 4} and count(x) == 4\n```\n");
    cr_expect_str_eq(
        RUN(0,
            "sprig build -q a.md --to md --versions 24; cat out/a-*.md | grep ^X | sort -u | wc -l")
            .out,
        "24\n");
}

Test(exam, each_key_answers_its_own_paper) {
    RUN(0, "sprig new exam; sprig build exam.md --to md --versions 30\n"
           "sprig build exam.md --to md --versions 30 --edition solutions -o key");
    const Run run = RUN(
        0, "for v in $(seq 30); do grep -q \"Version $v\\b\" out/exam-$v.md\n"
           "  for file in out/exam-$v.md key/exam-$v.md; do grep 'winning move in' $file; done\n"
           "  grep \"^$v,Exercise 1,4,\" key/exam-answers.csv\n"
           "done | grep -oE '[0-9]/[0-9]/[0-9]|^[0-9]+,' | tr '\\n' ' ' | sed 's/[0-9]*,/,/g'");
    // For each version: the paper's heaps, the key's, a comma, and the first winning move.
    size_t checked = 0;
    for (const char *comma = run.out; (comma = strchr(comma + 1, ',')); checked++) {
        const char *paper = comma - 12;
        const char *answer = comma + 2;
        cr_expect(strncmp(paper, paper + 6, 5) == 0);
        cr_expect_eq((answer[0] - '0') ^ (answer[2] - '0') ^ (answer[4] - '0'), 0);
        size_t kept = 0;
        for (size_t i = 0; i < 5; i += 2) {
            kept += memchr(answer, paper[i], 5) != NULL;
        }
        cr_expect_eq(kept, 2, "%.19s", paper);
    }
    cr_expect_eq(checked, 30);
    cr_expect_null(read_file("out/exam-answers.csv"));
}

Test(exam, the_table_of_answers) {
    write_file(
        "a.md",
        "---\nversions: 2\n---\n"
        "::: {.exercise points=2.5}\nQ `{sprig} 99`\n\n::: solution\n`{sprig} 10 * "
        "version` and $\\sprig{{1, 2}}$\n:::\n:::\n\n"
        "::: exercise\n- [ ] no\n- [x] yes\n:::\n\n## Extra\n\n::: solution\n`{sprig} 999`\n:::\n");
    RUN(0, "sprig build a.md --edition solutions");
    cr_expect_str_eq(read_file("out/a-answers.csv"),
                     "version,exercise,points,answer 1,answer 2\n1,Exercise 1,2.5,10,\"{1, "
                     "2}\"\n1,Exercise 2,,yes,\n"
                     "2,Exercise 1,2.5,20,\"{1, 2}\"\n2,Exercise 2,,yes,\n");
}

Test(exam, students_get_the_same_files_whatever_the_answers) {
    for (int i = 0; i < 2; i++) {
        write_file("a.md",
                   arena_printf(harness_arena(),
                                "---\nversions: 2\n---\n## Q\n\n::: exercise\n- [%c] a\n- [%c] "
                                "b\n\n::: solution\n%s\n:::\n:::\n\n::: notes\n%s\n:::\n",
                                "x "[i], " x"[i], i ? "Pear" : "Plum", i ? "Oak" : "Elm"));
        RUN(0, "sprig build a.md --to html,md,tex,slides -o out%d; rm out%d/.sprig-outputs", i, i);
    }
    RUN(0, "test -s out0/a-2-slides.html; diff -r out0 out1");
}

Test(exam, set_replaces_a_value) {
    write_file("a.md", LET("let n = 3\nlet m = n * n") "It is `{sprig} m`.\n");
    RUN(0, "sprig build a.md --to html --set 'n=3+4'; grep -q '>49<\\|is 49' out/a.html");
    write_file("b.md",
               LET("let n = 3") "::: solution\n" LET("let n = n + 1") "It is `{sprig} n`.\n:::\n");
    RUN(0, "sprig build b.md --edition solutions -o key --set n=70; grep -q 71 key/b.md");
    EXPECT_CONTAINS(RUN(1, "sprig build a.md --set k=1").err, "'k=1': no");
    EXPECT_CONTAINS(RUN(2, "sprig build a.md --set n").err, "a name and a value");
}

Test(exam, older_documents_keep_their_own_names) {
    write_file("a.md",
               LET("let version = 7\nlet random(n) = n + 1\nlet shuffle = 2") "It is `{sprig} "
                                                                              "random(version) * "
                                                                              "shuffle`.\n");
    RUN(0, "sprig build a.md --strict --to html; grep -q '>16<\\|is 16' out/a.html");
}

Test(exam, mistakes) {
    const char *const cases[][2] = {
        {LET("let x = random({})"), "a.md:2:9: error: there is nothing to pick from"},
        {"`{sprig} random(1..3)`\n", "only to define a name"},
        {LET("let f(n) = random(1..n)"), "only to define a name"},
        {"::: solution\n" LET("let x = random(1..3)") ":::\n", "cannot be used in a solution"},
        {"---\nversions: 1001\n---\n", "a.md:2:11: error:"},
        {"---\nversions: 3\n---\n`{sprig} 1 / (version - 1)`\n", "version 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("a.md", cases[i][0]);
        EXPECT_CONTAINS(RUN(1, "sprig build a.md --edition solutions").err, cases[i][1]);
        RUN(0, "test -z \"$(find . -name '*.html')\"");
    }
    EXPECT_CONTAINS(RUN(2, "sprig build a.md --versions 1001").err, "--versions");
}
