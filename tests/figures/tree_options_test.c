// Strategies, mirror images and values in trees, against plain searches.
#include "fixture.h"
#include "lang/expression.h"
#include "rules/game_graph.h"

RUNNER_SUITE(tree_options);

static GameGraph explore(const char *text, GameGraph graph) {
    Interpreter *interpreter = runner->context.interpreter;
    const Span span = source_span(source_from_text(&runner->arena, "test", text));
    Value value;
    cr_assert(text_evaluate(interpreter, runner->context.scope, span, &value), "%s", text);
    graph.solver = interpreter_solver(interpreter);
    graph.arena = &runner->arena;
    graph.depth = SIZE_MAX;
    graph.most_moves = 1000000;
    graph.finds_outcomes = true;
    cr_assert(game_graph_explore(&graph, *value.position));
    return graph;
}

static Picture picture_of(const GameGraph *graph, Part part) {
    Picture picture;
    cr_assert(part_picture(graph->solver, graph->arena, part, &picture));
    return picture;
}

// A plain game has a number for each state: a bit for each empty square of Domineering, or an octal
// digit for each heap of Nim, in order of size.
enum { ROWS = 3, COLUMNS = 4, HEAPS = 3, STATES = 1 << ROWS * COLUMNS };

typedef struct {
    bool is_nim;
    bool is_misere;
    int8_t wins[2][STATES]; // 0 until it is known
} Plain;

static unsigned heaps_state(const unsigned *heaps) {
    unsigned state = 0;
    for (unsigned size = 7; size > 0; size--) {
        for (size_t i = 0; i < HEAPS; i++) {
            state = heaps[i] == size ? state * 8 + size : state;
        }
    }
    return state;
}

static bool is_move(const Plain *plain, unsigned from, unsigned to, Player player) {
    for (unsigned heap = 0; plain->is_nim && heap < HEAPS; heap++) {
        unsigned heaps[HEAPS] = {from % 8, from / 8 % 8, from / 64};
        while (heaps[heap]-- > 0) {
            if (heaps_state(heaps) == to) {
                return true;
            }
        }
    }
    const unsigned covered = from ^ to;
    if (plain->is_nim || covered == 0 || (to & covered) != 0) {
        return false;
    }
    const unsigned first = (unsigned)__builtin_ctz(covered);
    return player == PLAYER_LEFT ? covered >> first == (1U | 1U << COLUMNS)
                                 : covered >> first == 3 && first % COLUMNS != COLUMNS - 1;
}

static bool wins_first(Plain *plain, unsigned state, Player player) {
    if (plain->wins[player][state] == 0) {
        bool can_move = false;
        bool wins = false;
        for (unsigned to = 0; to < state && !wins; to++) {
            if (is_move(plain, state, to, player)) {
                can_move = true;
                wins = !wins_first(plain, to, player_opponent(player));
            }
        }
        plain->wins[player][state] = wins || (!can_move && plain->is_misere) ? 1 : -1;
    }
    return plain->wins[player][state] > 0;
}

static unsigned state_of(const GameGraph *graph, size_t node) {
    const Picture picture = picture_of(graph, graph->nodes.items[node].position.parts[0]);
    unsigned state = 0;
    if (picture.kind != PICTURE_GRID) {
        unsigned heaps[HEAPS] = {0};
        for (size_t i = 0; i < picture.heaps.count; i++) {
            heaps[i] = (unsigned)picture.heaps.sizes[i];
        }
        return heaps_state(heaps);
    }
    for (unsigned square = 0; square < ROWS * COLUMNS; square++) {
        state |= (unsigned)(picture.grid.squares[square] == SQUARE_EMPTY) << square;
    }
    return state;
}

// Follows all the play from a node, with this player to move.
static void expect_strategy(Plain *plain, const GameGraph *graph, size_t node, Player player) {
    const unsigned state = state_of(graph, node);
    const bool wins = wins_first(plain, state, player);
    bool is_shown[STATES] = {0};
    size_t shown = 0;
    for (size_t i = 0; i < graph->edges.count; i++) {
        const GameEdge edge = graph->edges.items[i];
        if (edge.from == node && edge.players & 1U << player) {
            const unsigned after = state_of(graph, edge.to);
            cr_assert(is_move(plain, state, after, player));
            cr_assert(!wins || !wins_first(plain, after, player_opponent(player)));
            is_shown[after] = true;
            shown++;
            expect_strategy(plain, graph, edge.to, player_opponent(player));
        }
    }
    bool can_move = false;
    for (unsigned after = 0; after < state; after++) {
        const bool is_legal = is_move(plain, state, after, player);
        can_move = can_move || is_legal;
        cr_assert(wins || is_legal == is_shown[after], "a reply is missing");
    }
    cr_assert(!wins || shown == can_move);
}

static const char *random_board(Random *random) {
    char board[] = "..../..../....";
    for (size_t i = 0; board[i]; i++) {
        if (board[i] == '.' && random_between(random, 0, 4) == 0) {
            board[i] = '#';
        }
    }
    return arena_printf(&runner->arena, "domineering(\"%s\")", board);
}

static const char *random_nim(Random *random) {
    const int first = (int)random_between(random, 0, 5);
    const int second = (int)random_between(random, 1, 4);
    return arena_printf(&runner->arena, "nim(%d/%d/%d)", first, second,
                        (int)random_between(random, 0, 3));
}

Test(tree_options, a_strategy_has_one_winning_move_and_answers_every_reply) {
    Random random = {3};
    for (int round = 0; round < 48; round++) {
        Plain plain = {.is_nim = round % 2, .is_misere = round % 3 == 0};
        const char *text = plain.is_nim ? random_nim(&random) : random_board(&random);
        text = plain.is_misere ? arena_printf(&runner->arena, "misere(%s)", text) : text;
        const GameGraph graph =
            explore(text, (GameGraph){.merging = round % 5 ? MERGE_EQUAL : MERGE_NONE,
                                      .is_strategy = true});
        expect_strategy(&plain, &graph, 0, PLAYER_LEFT);
        expect_strategy(&plain, &graph, 0, PLAYER_RIGHT);
    }
}

// Whether the two nodes have the same game tree, but for repeated options.
static bool plays_alike(const GameGraph *graphs, size_t one, size_t two, int8_t *known) {
    int8_t *answer = &known[one * graphs[1].nodes.count + two];
    const size_t nodes[] = {one, two};
    for (size_t side = 0; *answer == 0 && side < 4; side++) {
        const GameGraph *own = &graphs[side % 2];
        const GameGraph *other = &graphs[1 - side % 2];
        const unsigned player = 1U << side / 2;
        for (size_t i = 0; *answer == 0 && i < own->edges.count; i++) {
            const GameEdge edge = own->edges.items[i];
            bool is_matched = edge.from != nodes[side % 2] || !(edge.players & player);
            for (size_t j = 0; !is_matched && j < other->edges.count; j++) {
                const GameEdge match = other->edges.items[j];
                is_matched = match.from == nodes[1 - side % 2] && match.players & player &&
                             plays_alike(graphs, side % 2 ? match.to : edge.to,
                                         side % 2 ? edge.to : match.to, known);
            }
            *answer = is_matched ? 0 : -1;
        }
    }
    *answer = *answer < 0 ? -1 : 1;
    return *answer > 0;
}

Test(tree_options, joining_mirror_images_keeps_the_game_tree) {
    static const char *const games[] = {"chomp[3,3,2]",
                                        "crim[3,2,2]",
                                        "lctr[4,3,1]",
                                        "toads(\"TT.FF.T.\")",
                                        "kayles(5)",
                                        "hackenbush(\"0-1:B 1-2:R 1-3:R 2-3:G 0-4:B 4-5:R 4-4:G\")",
                                        "misere(chomp[3,2] + chomp[2,2,1])"};
    Random random = {8};
    for (size_t i = 0; i < COUNT_OF(games) + 10; i++) {
        const char *text = i < COUNT_OF(games) ? games[i] : random_board(&random);
        const GameGraph graphs[] = {explore(text, (GameGraph){.merging = MERGE_EQUAL}),
                                    explore(text, (GameGraph){.merging = MERGE_SYMMETRIC})};
        int8_t *known =
            ARENA_ARRAY(&runner->arena, int8_t, graphs[0].nodes.count * graphs[1].nodes.count);
        cr_expect(plays_alike(graphs, 0, 0, known), "%s", text);
    }
    // An author's rules need not treat rows as they do columns.
    EXPECT_CONTAINS(description_of("tree",
                                   "ruleset d(p) = if p == [2,1] then {[2], [1,1]} else {}\n"
                                   "merge: symmetric\nd[2,1]\n"),
                    "3 positions");
}

static int64_t heap_at(const GameGraph *graph, size_t node, size_t place) {
    const Position position = graph->nodes.items[node].position;
    for (size_t i = 0; i < position.count; i++) {
        const Picture picture = picture_of(graph, position.parts[i]);
        if (place < picture.heaps.count) {
            cr_expect(picture.heaps.sizes[place] > 0 || position.count * picture.heaps.count == 1);
            return picture.heaps.sizes[place];
        }
        place -= picture.heaps.count;
    }
    return 0;
}

Test(tree_options, no_heap_seems_to_grow) {
    static const char *const games[] = {"nim(1/2/3)", "nim(2/0/4/1)", "nim(1) + nim(3) + nim(2)"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const GameGraph graph = explore(games[i], (GameGraph){.merging = MERGE_EQUAL});
        for (size_t j = 0; j < 4 * graph.edges.count; j++) {
            const GameEdge edge = graph.edges.items[j / 4];
            cr_expect_leq(heap_at(&graph, edge.to, j % 4), heap_at(&graph, edge.from, j % 4));
        }
    }
}

Test(tree_options, values_stand_by_their_positions) {
    // Taking 1 or 2 gives n mod 3, and in misère play 0 and 1 change places.
    EXPECT_CONTAINS(text_of("tree", "show: grundy\nsubtraction({1,2}, 4)\n"),
                    "| 4 | 1 | 3 | 0 | 2 | 2 | 1 | 1 | 0 | 0 |");
    EXPECT_CONTAINS(text_of("tree", "show: grundy\nmisere(subtraction({1,2}, 4))\n"),
                    "| 4 | 0 | 3 | 1 | 2 | 2 | 1 | 0 | 0 | 1 |");
    EXPECT_CONTAINS(text_of("tree", "show: value\nmerge: symmetric\ndomineering(2, 2)\n"),
                    "| ±1 | 1 | −1 | ∅ | 0 |");
    EXPECT_CONTAINS(errors_of("tree", "show: grundy\ndomineering(2, 2)\n"), ":1:7: error: only an");
    EXPECT_CONTAINS(errors_of("tree", "show: value\nmisere(nim(2))\n"), ":1:7: error: a misère");
    EXPECT_CONTAINS(errors_of("tree", "merge: maybe\n0\n"), ":1:8: error: 'merge' is");
    EXPECT_CONTAINS(errors_of("tree", "show: none\nstrategy: yes\n*\n"), "shows who wins");
    EXPECT_CONTAINS(text_of("tree", "{0,-1|1,2}\n"), "canonical form");
    EXPECT_LACKS(text_of("tree", "^\n"), "canonical form");
}

static const char *svg_of(const char *options, const char *rule) {
    const Result result =
        runner_run(runner, "tree",
                   arena_printf(&runner->arena, "given: 0\ndepth: 1\n%s\nruleset g(n) = %s\ng(4)\n",
                                options, rule));
    return runner_svg(runner, &result);
}

// Both games move from 4 to 3, but 4 is a P-position in only the first.
Test(tree_options, a_blank_tree_does_not_depend_on_its_answers) {
    static const char *const options[] = {"", "show: value", "show: grundy", "strategy: yes"};
    for (size_t i = 0; i < 2 * COUNT_OF(options); i++) {
        runner->context.edition = i % 2 ? EDITION_SOLUTIONS : EDITION_STUDENT;
        const char *first = svg_of(options[i / 2], "if n > 0 then {n - 1} else {}");
        const char *second = svg_of(options[i / 2], "if n > 1 then {n - 1} else {}");
        cr_expect_eq(strcmp(first, second) != 0, i % 2, "%s", options[i / 2]);
    }
}

Test(tree_options, a_tangled_tree_gets_a_warning) {
    const Span text = source_span(
        source_from_text(&runner->arena, "block.sprig", "kind: tree\ndomineering(3, 3)\n"));
    Result result;
    cr_assert(figure_run(&runner->context,
                         block_parse_file(&runner->arena, &runner->diagnostics, text.source),
                         &result));
    cr_assert_eq(runner->diagnostics.list.count, 1);
    const Diagnostic *warning = &runner->diagnostics.list.items[0];
    cr_expect_eq(warning->severity, SEVERITY_WARNING);
    EXPECT_CONTAINS(warning->hint, "'depth: 2', 'merge: symmetric' or 'strategy: yes'");
}
