// The `diagram` kind, judged on the arrows as they are drawn.
#include "drawn.h"

RUNNER_SUITE(arrows);

enum { NODES = 7 };

Test(arrows, every_arrow_joins_its_ends_and_touches_no_label) {
    static const char *const names[NODES] = {"a", "bee", "c", "a longer one", "e", "ff", "g"};
    Random random = {31};
    runner->context.column_width = 3000;
    for (int round = 0; round < 60; round++) {
        size_t counts[NODES][NODES] = {0};
        const char *body = round % 2 ? "direction: right\n" : "";
        for (int i = (int)random_between(&random, 1, 12); i > 0; i--) {
            const int64_t from = random_between(&random, 0, NODES - 1);
            const int64_t to = random_between(&random, 0, NODES - 1);
            const bool has_label = counts[from][to] > 0 || random_between(&random, 0, 2) > 0;
            const char *label =
                arena_printf(&runner->arena, "\"%s%d\"", i % 3 ? "" : "with several words ", i);
            body = arena_printf(&runner->arena, "%s\"%s\" -> \"%s\" %s\n", body, names[from],
                                names[to], has_label ? label : "");
            counts[from][to] = from == to ? 1 : counts[from][to] + 1;
        }
        const Drawn drawn = drawn_of("diagram", body);
        for (size_t i = 0; i < (size_t)NODES * NODES; i++) {
            cr_assert_eq(strokes_between(&drawn, names[i / NODES], names[i % NODES]),
                         counts[i / NODES][i % NODES], "%s to %s in\n%s", names[i / NODES],
                         names[i % NODES], body);
        }
        expect_strokes_miss_texts(&drawn, body);
    }
}

Test(arrows, items_are_chains_lists_and_lone_nodes) {
    static const char *const cases[][2] = {
        {"2->1 \"x\" → 0 # a -> b\n",
         "An arrow marked x goes from 2 to 1. An arrow goes from 1 to 0."},
        {"0 ->-1\n", "An arrow goes from 0 to −1."},
        {"\"a -> b\"\n", "It shows a -> b."},
        {"for: n in 1..2\nn -> n - 1\n", "An arrow goes from 1 to 0. An arrow goes from 2 to 1."},
        {"3 -> {1, 2}\n3 -> 1\n", "An arrow goes from 3 to 1. An arrow goes from 3 to 2."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cr_expect_str_eq(description_of("diagram", cases[i][0]), cases[i][1]);
    }
    cr_expect_eq(drawn_of("diagram", "{-1|1} -> 0\n").texts.count, 2);
    EXPECT_CONTAINS(errors_of("diagram", "1 ->\n"), ":1:3: error: an arrow needs");
    EXPECT_CONTAINS(errors_of("diagram", "1 -> -> 2\n"), ":1:6: error: an arrow needs");
    EXPECT_CONTAINS(errors_of("diagram", "1 -> nope -> 2\n"), ":1:6: error:");
    EXPECT_CONTAINS(errors_of("diagram", "0 -> 1..2000\n"), "at most 2,000");
}

Test(arrows, the_check_passes_just_the_legal_moves) {
    for (int i = 0; i < 36; i++) {
        const int taken = i / 6 - i % 6;
        const char *body = arena_printf(
            &runner->arena, "check: moves\nsubtraction({1,3}, %d) -> subtraction({1,3}, %d)\n",
            i / 6, i % 6);
        if (taken == 1 || taken == 3) {
            runner_run(runner, "diagram", body);
        } else {
            EXPECT_CONTAINS(errors_of("diagram", body), ":2:1: error: neither player can move");
        }
    }
    runner_run(runner, "diagram",
               "check: moves\n^ + * -> ^ -> 0\n^ -> *\nnim(2) + nim(1) -> nim(2) -> *\n"
               "kayles(4) -> kayles(2) + kayles(1)\nmisere(nim(2)) -> misere(nim(0))\n"
               "nim(3/1) -> nim(1/2) -> nim(2)\n");
    static const char *const illegal[] = {"misere(nim(2)) -> nim(1)", "misere(nim(1)) -> 0",
                                          "nim(2) -> kayles(1)", "{0,-1|1} -> -1", "[2] -> [1]"};
    for (size_t i = 0; i < COUNT_OF(illegal); i++) {
        EXPECT_CONTAINS(
            errors_of("diagram", arena_printf(&runner->arena, "check: moves\n%s\n", illegal[i])),
            ":2:1: error:");
    }
}

Test(arrows, one_item_or_fifty_fit_any_column) {
    static const char *const bodies[] = {"0\n", "1..50\n", "0 -> 1..50 \"to\"\n",
                                         "for: n in 1..50\nn -> n % 50 + 1 \"next\"\n"};
    for (size_t i = 0; i < 2 * COUNT_OF(bodies); i++) {
        runner->context.column_width = i % 2 ? 330 : 1000;
        runner_run(runner, "diagram", bodies[i / 2]);
    }
}
