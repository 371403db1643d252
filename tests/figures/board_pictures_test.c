#include "figures/fixture.h"

RUNNER_SUITE(board_pictures);

Test(board_pictures, every_ruleset_is_drawn_by_every_kind_without_faults) {
    static const char *const positions[] = {"clobber(\"LR/RL\")",
                                            "amazons(\"L./.R\")",
                                            "konane(\".LR.R.\")",
                                            "cram(2, 3)",
                                            "toppling(\"LGR\")",
                                            "nogo(1, 3)",
                                            "ski_jumps(\"L./R.\")",
                                            "fission(\".../.x./...\")",
                                            "col(path(3))",
                                            "snort(cycle(3))",
                                            "node_kayles(path(4))",
                                            "cutcake(2, 3)",
                                            "grundys_game(6)",
                                            "fibonacci_nim(4)",
                                            "turtles(\"THH\")",
                                            "downright[3,2]",
                                            "sato_welter[2,1]",
                                            "pnim[2,1]",
                                            "impartial(hackenbush(BR))"};
    static const char *const kinds[] = {"options", "moves",   "line", "tree",
                                        "sum",     "gallery", "game"};
    for (size_t i = 0; i < COUNT_OF(positions) * COUNT_OF(kinds); i++) {
        const Result result =
            runner_run(runner, kinds[i % COUNT_OF(kinds)], positions[i / COUNT_OF(kinds)]);
        cr_expect_eq(result.kind, RESULT_SCENE);
    }
}

Test(board_pictures, an_authors_words_name_the_move) {
    const Result result = runner_run(runner, "options",
                                     "ruleset fib(n, q) = {move((n-k, 2*k), \"grab\", k) for k in "
                                     "1..min(n, q)}\n  drawn n\nfib(5, 2)");
    EXPECT_CONTAINS(runner_text(runner, &result), "| grab 2 |");
}

Test(board_pictures, a_ruleset_goes_on_to_its_right_but_not_into_an_item) {
    const Result result =
        runner_run(runner, "claim",
                   "ruleset cake(r, c) = left {split((r, k), (r, c-k)) for k in 1..c-1}\n"
                   "                     right {split((k, c), (r-k, c)) for k in 1..r-1}\n"
                   "right(cake(2, 1)) == {cake(1, 1) + cake(1, 1)} and cake(8, 2) == -3");
    cr_expect_eq(result.kind, RESULT_CLAIM);
}

Test(board_pictures, a_graph_holds_still_as_vertices_go) {
    const Result whole = runner_run(runner, "game", "node_kayles(cycle(7))");
    const Result rest =
        runner_run(runner, "game", "node_kayles(remove_vertices(cycle(7), {1, 2, 7}))");
    cr_expect_float_eq(whole.scene->root->width, rest.scene->root->width, 1e-9);
    cr_expect_float_eq(whole.scene->root->height, rest.scene->root->height, 1e-9);
    cr_expect_str_eq(runner_text(runner, &rest), " | 3 | 4 | 5 | 6 | ");
}

Test(board_pictures, positions_that_look_alike_are_told_apart) {
    static const char *const cases[][3] = {
        {"sum", "cram(2, 2) + domineering(2, 2)", "cram"},
        {"sum", "toads(\"T..F\") + impartial(toads(\"T..F\"))", "impartial"},
        {"sum", "fibonacci_nim(4, 1) + fibonacci_nim(4, 3)", "most = 3"},
        {"play", "snort(path(3)) + col(path(3))", "snort"},
        {"options",
         "ruleset two(n) = if n == 0 then {} else {move(n - 1, \"eat\"), move(n - 1, "
         "\"burn\")}\ntwo(2)",
         "burn or eat"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Result result = runner_run(runner, cases[i][0], cases[i][1]);
        EXPECT_CONTAINS(runner_text(runner, &result), cases[i][2]);
    }
}
