#include "lang/fixture.h"

Test(name, shows_what_was_posed_and_not_its_value) {
    EXPECT_PRINTS({"let H = hackenbush(BRR)\nname(H)", "hackenbush(BRR)"},
                  {"let G = {0,-1|1,2}\nname(G)", "{0,-1|1,2}"},
                  {"let G = {0|1}\nlet S = G + ^ + *\nname(S)", "{0|1} + ^ + *"},
                  {"let G = {0|1}\nname({G, 0|{2|0}})", "{{0|1},0|{2|0}}"},
                  {"let S = 1/2 + *\nname(nim(1) - S)", "nim(1) - (1/2 + *)"},
                  {"let G = 1^\nname(-G + 2 * G)", "-(1^) + 2 * (1^)"},
                  {"let f(n) = {n-1|n+1} + *n\nname(f(3))", "{2|4} + *3"},
                  {"name(sum(+-k for k in 1..2))", "+-1 + (+-2)"},
                  {"name({k for k in 0..2|3..4})", "{0,1,2|3,4}"},
                  {"(name(G) for G in ({0|1}, ^ + v, 3))", "({0|1}, ^ + v, 3)"},
                  {"name(cool({4|0}, 1))", "cool({4|0}, 1)"},
                  {"name(misere(nim(1/1)))", "misere(nim(1/1))"},
                  {"name(domineering(30, 30))", "domineering(30, 30)"},
                  {"let T = name([2,1])\n(k for k in 1..99)\nT", "[2,1]"},
                  {"name(nim(2)) == \"nim(2)\"", "true"}, {"picture(^ + *)", "^ + *"});
    EXPECT_ERRORS({"name(1/0)", "<1/0>: division by zero"},
                  {"picture(true)", "<true>: expected a position, a partition"});
}

Test(name, follows_sets_pairs_and_picked_items) {
    EXPECT_PRINTS(
        {"(name(G) for G in {{0|3}, 2, {0,-1|1,2}})", "({0,-1|1,2}, {0|3}, 2)"},
        {"((name(G), n) for (G, n) in (({0|3}, 1), (^ + *, 2)))", "(({0|3}, 1), (^ + *, 2))"},
        {"let A = ({0|3}, 1)\n(name(G) for (G, n) in (A, last(((2, 2),))))", "({0|3}, 2)"},
        {"let S = (^ + v, * + *, 1 + {0|3})\n"
         "(name(first(S)), name(at(S, 1 + 1)), name(last(S)))",
         "(^ + v, * + *, 1 + {0|3})"});
}

Test(name, new_functions_leave_an_authors_names_alone) {
    EXPECT_PRINTS({"let name = 2\nlet form(x) = x + name\nform(1)", "3"},
                  {"(picture + regions for picture in 1..2, regions = 1)", "(2, 3)"},
                  {"ruleset form(name) = {name - 1 for k in 1..1 if name > 0}\nform(3)", "*"});
}

Test(form, moves_are_the_options_as_typed) {
    EXPECT_PRINTS(
        {"let G = form({0,-1|1,2})\n(left(G), right(G), value(G))", "({-1, 0}, {1, 2}, 1/2)"},
        {"left(form({{0,-1|}|}))", "{form({0,-1|})}"},
        {"let A = {0,-1|}\nlet B = {A|}\nleft(first(left(form(B))))", "{-1, 0}"},
        {"(-form({0,-1|{1|},2}),)", "(form({{|-1},-2|0,1}),)"}, {"left(form(+-(2, 1)))", "{1, 2}"},
        {"left(first(left(form({nim(2)|}))))", "{nim(0), nim(1)}"},
        {"left(form({left({0,-1|})|}))", "{0}"},
        {"(count(left(form({G for G in ({0,-1|}, {0|})|}))), {0,-1|})", "(2, 1)"},
        {"grundy(form({0,*2|*2,0}))", "1"},
        {"options(misere(form({0,*|0,*})))", "{misere(form(0)), misere(form(*))}"});
    EXPECT_ERRORS({"form({misere(nim(1))|})", "<misere(nim(1))>: a form cannot hold a misère game"},
                  {"form({[1]|})", "<[1]>: expected a game"},
                  {"form({0 for k in 0..10^5|})",
                   "<{0 for k in 0..10^5|}>: a form may have at most 100,000"});
}

typedef struct {
    const char *text;
    bool wins_misere[2]; // moving first, by Player
} PlainForm;

static PlainForm random_form(Random *random, Arena *arena, int depth) {
    PlainForm form = {.text = "{"};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const int64_t count = depth > 0 ? random_between(random, 0, 2) : 0;
        form.wins_misere[player] = count == 0;
        for (int64_t i = 0; i < count; i++) {
            const PlainForm option = random_form(random, arena, depth - 1);
            form.text = arena_printf(arena, "%s%s%s", form.text, i ? "," : "", option.text);
            form.wins_misere[player] |= !option.wins_misere[player_opponent(player)];
        }
        form.text = arena_printf(arena, "%s%s", form.text, player == PLAYER_LEFT ? "|" : "}");
    }
    return form;
}

Test(form, keeps_the_value_and_the_misere_outcome_and_reads_back) {
    Fixture *fixture = fixture_new();
    Arena *arena = &fixture->arena;
    Random random = {12};
    for (int trial = 0; trial < 100; trial++) {
        const PlainForm form = random_form(&random, arena, 3);
        const char *text = form.text;
        const Outcome misere = outcome_from_wins(form.wins_misere[0], form.wins_misere[1]);
        cr_assert_str_eq(
            fixture_run(fixture, arena_printf(arena,
                                              "let F = form(%s)\n"
                                              "(F == %s, F - F + 1 == 1, misere(F), name(%s))",
                                              text, text, text)),
            arena_printf(arena, "(true, true, misere(form(%s)), %s)", text, text));
        cr_assert_eq(*fixture_run(fixture, "outcome(misere(F))"), "LRNP"[misere], "%s", text);
    }
    fixture_free(fixture);
}

Test(form, the_order_of_a_set_ignores_what_was_computed_before) {
    const char *expected = "{form({0|}), form({1|})}";
    EXPECT_PRINTS({"form({0|})\n{form({1|}), form({0|})}", expected},
                  {"form({1|})\n{form({1|}), form({0|})}", expected});
}

Test(regions, are_the_parts_that_are_played_apart) {
    EXPECT_PRINTS({"regions(domineering(\"..#./###./.#..\"))",
                   "(domineering(1, 2), domineering(\"#./#./..\"))"},
                  {"regions(domineering(1, 1))", "()"},
                  {"regions(hackenbush(\"0-1:B 0-2:G 1-3:R\"))", "(hackenbush(BR), hackenbush(G))"},
                  {"grundy(last(regions(hackenbush(\"0-1:B 0-2:G\"))))", "1"},
                  {"count(regions(hackenbush(\"0-1:B 0-2:R 1-2:G 0-0:B 0-0:R\")))", "3"},
                  {"regions(toads(\"T.TTFF.F\"))", "(toads(\"T.\"), toads(\".F\"))"},
                  {"regions(nim(3/0/1) + crim[2] + *)", "(nim(3), nim(1), crim[2], *)"});
    EXPECT_ERRORS({"regions(misere(nim(1/1)))", "<misere(nim(1/1))>: a misère game is solved as"});
}

static const char *random_text(Random *random, Arena *arena, const char *letters, int length) {
    char *text = ARENA_ARRAY(arena, char, (size_t)length + 1);
    for (int i = 0; i < length; i++) {
        text[i] = letters[random_between(random, 0, (int64_t)strlen(letters) - 1)];
    }
    return text;
}

static const char *random_position(Random *random, Arena *arena, int trial) {
    if (trial % 3 == 0) {
        const char *squares = random_text(random, arena, "..#", 12);
        return arena_printf(arena, "domineering(\"%.4s/%.4s/%.4s\")", squares, squares + 4,
                            squares + 8);
    }
    if (trial % 3 == 1) {
        return arena_printf(arena, "toads(\"%s\")", random_text(random, arena, "TTFF.", 10));
    }
    const char *edges = "0-1:B";
    for (int64_t edge = 0, last = 1; edge < 6; edge++) {
        const int64_t from = random_between(random, 0, last) * random_between(random, 0, 1);
        const int64_t to = random_between(random, 0, 2) ? ++last : random_between(random, 0, last);
        edges = arena_printf(arena, "%s %d-%d:%s", edges, (int)from, (int)to,
                             random_text(random, arena, "BRG", 1));
    }
    return arena_printf(arena, "hackenbush(\"%s\")", edges);
}

Test(regions, keep_the_value_and_every_move_and_split_no_further) {
    Fixture *fixture = fixture_new();
    Random random = {5};
    for (int trial = 0; trial < 150; trial++) {
        const char *position = random_position(&random, &fixture->arena, trial);
        fixture_run(fixture, arena_printf(&fixture->arena, "let X = %s", position));
        cr_assert_str_eq(fixture_run(fixture,
                                     "(sum(regions(X)) == X, "
                                     "all(count(moves(regions(X), p)) == count(moves(X, p)) "
                                     "for p in (left, right)), "
                                     "all(count(regions(Y)) == 1 for Y in regions(X)))"),
                         "(true, true, true)", "%s", position);
    }
    fixture_free(fixture);
}
