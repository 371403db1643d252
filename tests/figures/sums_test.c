// What moves, sum, gallery, outcomes and compare state. The values were worked out by hand.
#include "support/figure_harness.h"

static FigureRunner *runner;

static void start(void) {
    runner = runner_new();
}

static void finish(void) {
    runner_free(runner);
}

TestSuite(sums, .init = start, .fini = finish);

static const char *text_of(const char *kind, const char *body) {
    const Result result = runner_run(runner, kind, body);
    return runner_text(runner, &result);
}

static size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (const char *found = strstr(text, part); found; found = strstr(found + 1, part)) {
        count++;
    }
    return count;
}

Test(sums, moves_lists_the_losing_moves_too) {
    const char *text = text_of("moves", "* + *2\n");
    cr_expect_eq(occurrences(text, "| wins |"), 1, "%s", text);
    cr_expect_eq(occurrences(text, "| loses |"), 2, "%s", text);
    EXPECT_CONTAINS(runner_run(runner, "moves", "* + *2\n").description,
                    "Left has 1 winning move out of 3. It is in ∗2.");
}

Test(sums, moves_says_where_the_winning_moves_are) {
    static const char *const cases[][2] = {
        {"^ + 1 + {0|-2}\n", "It is in {0"},
        {"{2|0} \"the fight\"\n-1 \"the debt\"\n", "It is in the fight."},
        {"* + * + *\n", "They are in parts 1, 2 and 3."},
        {"nim(1) + nim(4)\n", "There is 1 winning move out of 5. It is in part 2."},
        {"nim(1/2/3)\n", "There is no winning move."},
        {"player: right\n1\n", "Right has no move, and so loses."},
        {"misere(nim())\n", "There is no move, so the player to move wins."},
        {"player: both\nhackenbush(BR)\n", "out of 1. Right has no winning move."},
        // 3/2 - 1/2 + * + 1/2 stays positive or zero after every cut but the lowest in BBR.
        {"hackenbush(BBR) + hackenbush(RB) + hackenbush(G) + hackenbush(BR)\n",
         "Left has 4 winning moves out of 5."},
        // In misère Nim, the move from 1, 2 is to leave a single token.
        {"misere(nim(1) + nim(2))\n", "There is 1 winning move out of 3. It is in part 2."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(runner_run(runner, "moves", cases[i][0]).description, cases[i][1]);
    }
}

Test(sums, too_many_moves_are_refused) {
    EXPECT_CONTAINS(runner_errors(runner, "moves", "nim(10^15)\n"), "100,000");
    EXPECT_CONTAINS(runner_errors(runner, "options", "*(10^9)\n"), "100,000");
}

Test(sums, sum_gives_each_value_and_the_total) {
    const char *text = text_of("sum", "hackenbush(BBR) + hackenbush(RB) + {0|1}\n");
    EXPECT_CONTAINS(text, "| −1/2 |");
    cr_expect_eq(occurrences(text, "3/2"), 2, "%s", text);
    EXPECT_CONTAINS(text, "Left wins");
    EXPECT_CONTAINS(
        runner_run(runner, "sum", "mark: right\nhackenbush(G) + hackenbush(GG)\n").description,
        "Right has 1 winning move out of 3. It is in part 2.");
}

// An upright pair is 1, a flat pair is -1, and an L of three is a star. A lone square is dead.
Test(sums, split_draws_the_regions_with_their_values) {
    const char *text =
        text_of("sum", "split: yes\ndomineering(\".#..#./.#####/##..##/##.###\") \"a board\"\n");
    EXPECT_CONTAINS(text, "| a board | = | 1 | + | −1 | + | ∗ | = | ∗ |");
    EXPECT_CONTAINS(text_of("sum", "split: yes\nmark: left\nhackenbush(\"0-1:B 0-2:R 2-3:B\")\n"),
                    "It is in part 2.");
    cr_expect_eq(occurrences(text_of("sum", "split: yes\nhackenbush(BR)\n"), "="), 1);
    runner->context.column_width = 330;
    runner_run_themes(runner, "sum",
                      "split: yes\ndomineering(\"..#..#..#../..#.##..#.#\") + {0|1}\n");
    runner_run(runner, "sum", "split: yes\ngiven: 0\nmisere(domineering(\"..#..\"))\n");
}

Test(sums, gallery_shows_what_it_is_asked_to) {
    const char *usual = text_of("gallery", "hackenbush(GB)\nhackenbush(BG)\n");
    EXPECT_CONTAINS(usual, "| ↑∗ |");
    EXPECT_CONTAINS(usual, "| 1∗ |");
    EXPECT_LACKS(usual, "hackenbush");
    const char *chosen = text_of("gallery", "show: name, temperature number\ndomineering(2, 2)\n");
    EXPECT_CONTAINS(chosen, "domineering");
    EXPECT_CONTAINS(chosen, "temperature 1");
    EXPECT_CONTAINS(chosen, "not a number");
    EXPECT_LACKS(chosen, "±");
    EXPECT_LACKS(chosen, "wins");
}

Test(sums, outcomes_gives_the_parts_and_the_whole) {
    const char *text = text_of("outcomes", "* + *\n* + *2\n^* + ^*\n");
    cr_expect_eq(occurrences(text, "| 𝒩 |"), 7, "%s", text);
    EXPECT_CONTAINS(text, "| 0 | 𝒫 | second player wins |");
    EXPECT_CONTAINS(text, "| ∗3 | 𝒩 | first player wins |");
    EXPECT_CONTAINS(text, "| ℒ | Left wins |");
    // Alone, a single token is a misère P-position, and two of them are not.
    const char *misere = text_of("outcomes", "misere(nim(1) + nim(1))\n");
    cr_expect_eq(occurrences(misere, "| 𝒫 |"), 2, "%s", misere);
    EXPECT_CONTAINS(misere, "first player wins");
}

Test(sums, compare_gives_all_four_verdicts) {
    const Result result =
        runner_run(runner, "compare", "^, 0\n*, 0\n1/4, 1/2\nhackenbush(BR), 1/2\n");
    EXPECT_CONTAINS(result.description, "↑ is greater than 0: their difference is ↑.");
    EXPECT_CONTAINS(result.description, "∗ is confused with 0");
    EXPECT_CONTAINS(result.description, "1/4 is less than 1/2: their difference is −1/4.");
    EXPECT_CONTAINS(result.description, "is equal to 1/2: their difference is 0.");
    EXPECT_CONTAINS(runner_errors(runner, "compare", "misere(nim(1)), 0\n"), "1:1: error");
}

// The two rulesets have the same moves from 4 and differ below it, so only the answers differ.
Test(sums, a_question_does_not_depend_on_its_answers) {
    static const char *const kinds[] = {"moves", "sum", "gallery", "options", "tree"};
    static const char *const games[] = {
        "ruleset g(n) = {n - k for k in 1..2 if k <= n}\n",
        "ruleset g(n) = {n - k for k in 1..2 if k <= n and (n == 4 or k == 1)}\n",
    };
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        const char *files[2][2];
        for (size_t i = 0; i < 4; i++) {
            const char *body = arena_printf(
                &runner->arena, "%s%s%s%sg(4)\n", i / 2 ? "show: none\n" : "",
                kind == 1 ? "mark: left\n" : "", kind == 4 ? "depth: 1\n" : "", games[i % 2]);
            const Result result = runner_run(runner, kinds[kind], body);
            files[i / 2][i % 2] = runner_svg(runner, &result);
        }
        cr_expect_str_neq(files[0][0], files[0][1], "%s", kinds[kind]);
        cr_expect(strcmp(files[1][0], files[1][1]) == 0, "%s leaks", kinds[kind]);
    }
}

Test(sums, a_question_shows_a_value_only_as_typed) {
    static const char *const kinds[] = {"sum", "gallery", "tree"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const Result result = runner_run(runner, kinds[i], "show: none\n{0|1}\n");
        EXPECT_LACKS(runner_text(runner, &result), "1/2");
        EXPECT_LACKS(result.description, "1/2");
        EXPECT_LACKS(result.description, "wins");
    }
}

Test(sums, print_has_a_key_to_the_edges_that_are_drawn) {
    const char *text = text_of("gallery", "theme: print\nhackenbush(BG)\n");
    EXPECT_CONTAINS(text, "blue, for Left");
    EXPECT_CONTAINS(text, "green, for either");
    EXPECT_LACKS(text, "red");
    EXPECT_LACKS(text_of("gallery", "hackenbush(BG)\n"), "blue");
}

Test(sums, golden_figures) {
    static const char *const figures[][3] = {
        {"sum", "show: none\nhackenbush(BRG) + nim(2) + toads(\"T.F\")\n", "sum"},
        {"moves", "show: none\nplayer: right\ndomineering(1, 2) + hackenbush(RB)\n", "moves"},
        {"young", "shade: corners\n[3,1]\n", "young"},
    };
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        const Result result = runner_run(runner, figures[i][0], figures[i][1]);
        expect_golden(arena_printf(&runner->arena, "tests/figures/golden/%s.svg", figures[i][2]),
                      runner_svg(runner, &result));
    }
}
