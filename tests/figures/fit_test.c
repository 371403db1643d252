// Every kind with every ruleset: the harness fails a figure whose text overlaps, is too small or
// leaves the figure, and one that is wider than the column.
#include "support/figure_harness.h"

static const char *const kinds[] = {"moves",   "sum",     "gallery", "outcomes",
                                    "compare", "options", "line",    "tree"};

#define DEFINITIONS                                                                                \
    "ruleset halve(n) = {n - k for k in 1..floor(n/2)}\n"                                          \
    "ruleset rowsonly(p) = {remove_row(p, i) for i in 1..rows(p)}\n"                               \
    "ruleset pair(a, b) = {(a - k, b) for k in 1..a}\n"                                            \
    "ruleset lean(n) = left {n - 2 for k in 2..min(n, 2)} right {n - 1 for k in 1..min(n, 1)}\n"

static const char *const positions[] = {
    "{2|{1|0}}",
    "hackenbush(BRG)",
    "hackenbush(\"0-1:B 1-2:R 1-2:G 2-2:B\")",
    "nim(1/2)",
    "subtraction({2,5}, 7)",
    "subtraction({2,5}, {1,2}, 4)",
    "lctr[3,1]",
    "crim[3,1]",
    "corners[2,1]",
    "chomp[2,2]",
    "kayles(3)",
    "kayles(5) + {0,-1|1}",
    "octal(\"0.137\", 4)",
    "wythoff(1, 2)",
    "domineering(\"../.#\")",
    "toads(\"T.F\")",
    "halve(4)",
    "rowsonly[2,1]",
    "pair(2, 1)",
    "lean(3)",
    "crim[] + nim()",
    "crim[2] + hackenbush(B) + *",
    "misere(nim(2) + lctr[1])",
};

static const char *body_for(FigureRunner *runner, const char *kind, const char *position,
                            const char *label) {
    return arena_printf(&runner->arena, "%s%s%s%s%s\n", DEFINITIONS,
                        strcmp(kind, "sum") == 0 ? "mark: left\n" : "", position,
                        strcmp(kind, "compare") == 0 ? ", 0" : "", label);
}

Test(fit, every_kind_with_every_ruleset_in_every_theme) {
    FigureRunner *runner = runner_new();
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        for (size_t j = 0; j < COUNT_OF(positions); j++) {
            if (strcmp(kinds[i], "compare") != 0 || !strstr(positions[j], "misere")) {
                runner_run_themes(runner, kinds[i], body_for(runner, kinds[i], positions[j], ""));
            }
        }
    }
    runner_free(runner);
}

Test(fit, every_kind_with_every_ruleset_in_a_narrow_column) {
    FigureRunner *runner = runner_new();
    runner->context.column_width = 330;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        for (size_t j = 0; j < COUNT_OF(positions); j++) {
            if (strcmp(kinds[i], "compare") != 0 || !strstr(positions[j], "misere")) {
                runner_run(runner, kinds[i], body_for(runner, kinds[i], positions[j], ""));
            }
        }
    }
    runner_free(runner);
}

Test(fit, play_with_every_ruleset_in_narrow_and_wide_columns) {
    FigureRunner *runner = runner_new();
    for (size_t i = 0; i < 2 * COUNT_OF(positions); i++) {
        runner->context.column_width = i % 2 ? 1000 : 330;
        if (!strstr(positions[i / 2], "misere")) {
            runner_run(runner, "play", body_for(runner, "play", positions[i / 2], " + {2|0}"));
        }
    }
    runner_free(runner);
}

Test(fit, young_with_every_ruleset_and_option) {
    static const char *const options[] = {
        "cells: grundy\nstyle: russian\nbraces: $c$, $r$\n",
        "cells: outcome\nstyle: french\nconjugate: yes\n",
        "cells: hooks\ndots: yes\nshade: corners durfee row 2 column 1 hook 1 2 cell 2 1\n",
    };
    FigureRunner *runner = runner_new();
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        runner_run_themes(runner, "young",
                          arena_printf(&runner->arena,
                                       "%s%slctr[3,1]\ncrim[4,4,2]\ncorners[1]\nchomp[3,2]\n"
                                       "rowsonly[2,2]\nmisere(crim[2,1])\ncrim[]\n",
                                       DEFINITIONS, options[i]));
    }
    runner_free(runner);
}

Test(fit, long_labels_long_values_and_large_positions) {
    static const char *const large[] = {
        "sum(+-k for k in 1..3) + {{9|{4|1/1024}}|{-3|{-5|-77/64}}}",
        "subtraction({2,5}, 10^18)",
        "lctr[40^3,2^30]",
        "lctr[1000^1000]",
        "toads(\"TTTTTTTTTTTTT.FF\")",
        "hackenbush(BRRBRRBRRBRRBRRBRRBR)",
    };
    const char *label =
        " \"a label that goes on for very much longer than any label should, $x_1^2$\"";
    FigureRunner *runner = runner_new();
    for (size_t i = 0; i + 1 < COUNT_OF(kinds); i++) {
        for (size_t j = 0; j < COUNT_OF(large); j++) {
            // Some of these games would last for thousands of moves.
            const char *stop = strcmp(kinds[i], "line") == 0 ? "finish: no\n" : "";
            runner_run(runner, kinds[i],
                       arena_printf(&runner->arena, "%s%s", stop,
                                    body_for(runner, kinds[i], large[j], label)));
        }
    }
    runner_run(runner, "young", "conjugate: yes\n[100000]\nstaircase(500)\n[1000^1000]\n");
    runner_free(runner);
}

Test(fit, fifty_items) {
    static const char *const blocks[][2] = {
        {"moves", "for: n in 1..50\nsubtraction({1}, n) \"heap `{sprig} n`\"\n"},
        {"sum", "for: n in 1..50\nnim(n)\n"},
        {"gallery", "for: n in 1..50\nn/64 + *n\n"},
        {"outcomes", "for: n in 1..50\n*n + ^\n"},
        {"outcomes", "(*n for n in 1..50)\n"},
        {"compare", "for: n in 1..50\n*n, ^\n"},
        {"young", "partitions(11)\n"},
        {"options", "nim(50)\n"},
        {"line", "for: k in 0..49\nnim(50 - k) \"step `{sprig} k`\"\n"},
        {"line", "(subtraction({1}, 1) for n in 1..50)\n"},
        {"tree", "subtraction({1}, 50)\n"},
    };
    FigureRunner *runner = runner_new();
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        runner_run(runner, blocks[i][0], blocks[i][1]);
    }
    runner_free(runner);
}
