#include "support/cli_harness.h"

CLI_SUITE(eval);

Test(eval, prints_a_line_for_each_expression_and_none_for_a_definition) {
    const Run run = RUN(0, "sprig eval 'let G = {2|0}' 'mean(G)' '* + *' "
                           "'ruleset down(n) = {n - 1 for k in 1..min(n, 1)}' 'grundy(down(3))'");
    cr_expect_str_eq(run.out, "1\n0\n1\n");
    cr_expect_str_empty(run.err);
}

Test(eval, a_leading_minus_is_not_a_flag) {
    cr_expect_str_eq(RUN(0, "sprig eval -1/2 'let x = 3' -x '-^' -- --x").out, "-1/2\n-3\nv\n3\n");
}

Test(eval, a_failure_keeps_its_line_and_the_rest_run) {
    const Run run = RUN(1, "sprig eval 1 '1 + grundi(nim(2))' 'let y = 1/0' $'\\xff' 2");
    cr_expect_str_eq(run.out, "1\nerror\nerror\n2\n");
    EXPECT_CONTAINS(run.err, "<argument 2>:1:5: error: unknown function 'grundi'");
    EXPECT_CONTAINS(run.err, "did you mean 'grundy'?");
    EXPECT_CONTAINS(run.err, "<argument 3>:1:");
    EXPECT_CONTAINS(run.err, "<argument 4>:1:");
}

Test(eval, unicode_and_latex) {
    cr_expect_str_eq(RUN(0, "sprig eval --unicode '^ + *' -3").out, "↑∗\n−3\n");
    EXPECT_CONTAINS(RUN(0, "sprig eval '^' --latex").out, "\\uparrow");
}

Test(eval, json_describes_games_and_only_games) {
    RUN(1, "sprig eval --json '{6|2}' '\"a\"' 1/3 'misere(nim(1))' 'nim(2)' nonsense >lines");
    write_file("judge.py",
               "import json\n"
               "hot, text, third, misere, heap, bad = map(json.loads, open('lines'))\n"
               "keys = ['text', 'outcome', 'temperature', 'mean', 'left_stop', 'right_stop']\n"
               "assert [hot[key] for key in keys] == ['{6|2}', 'L', '2', '4', '6', '2'], hot\n"
               "assert set(text) == set(third) == {'text', 'unicode', 'latex'}\n"
               "assert misere['outcome'] == 'P' and 'mean' not in misere\n"
               "assert (heap['unicode'], heap['outcome']) == ('\\u22172', 'N'), heap\n"
               "assert 'nonsense' in bad['error']\n");
    RUN(0, "python3 judge.py");
}

Test(eval, standard_input_as_people_save_it) {
    const Run run = RUN(1, "printf '\\xef\\xbb\\xbflet a = 2\\r\\n\\r\\n# note\\ra + 1\\n"
                           "1 \\xe9\\nb\\n\\t a * a ' | sprig eval 0 - a");
    cr_expect_str_eq(run.out, "0\n3\nerror\nerror\n4\n2\n");
    EXPECT_CONTAINS(run.err, "<stdin>:5:3: error: this line is not UTF-8");
    EXPECT_CONTAINS(run.err, "<stdin>:6:1: error:");
    cr_expect_str_eq(RUN(0, "printf '↑ + ∗\\r\\n2' | iconv -f UTF-8 -t UTF-16 | sprig eval -").out,
                     "^*\n2\n");
    cr_expect_str_empty(RUN(0, "sprig eval - </dev/null").out);
}

Test(eval, answers_each_line_before_the_next_arrives) {
    cr_expect_str_eq(RUN(0, "coproc sprig eval -\n"
                            "echo '1 + 1' >&\"${COPROC[1]}\"\n"
                            "read -rt 30 answer <&\"${COPROC[0]}\"\n"
                            "echo \"$answer\"")
                         .out,
                     "2\n");
}

Test(eval, output_that_cannot_be_written_is_an_error) {
    EXPECT_CONTAINS(RUN(1, "sprig eval 1 >/dev/full").err, "cannot write the output");
}

Test(eval, colour_is_for_terminals_that_want_it) {
    EXPECT_CONTAINS(RUN(1, "on_terminal 'sprig eval nonsense'").out, "\033[");
    EXPECT_LACKS(RUN(1, "on_terminal 'NO_COLOR=1 sprig eval nonsense'").out, "\033[");
    EXPECT_LACKS(RUN(1, "sprig eval nonsense").err, "\033[");
}

Test(eval, long_work_shows_progress_on_a_terminal) {
    EXPECT_CONTAINS(RUN(1, "on_terminal \"sprig eval --max-seconds 1.5 '" ENDLESS "'\"").out,
                    "computing (1 s)");
}
