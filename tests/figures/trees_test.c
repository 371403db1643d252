// What a tree holds, and the layered layout behind it.
#include "figures/widgets/layers/layers.h"
#include "support/figure_harness.h"

Test(trees, equal_positions_are_merged_unless_asked_not_to) {
    // A heap of n has n + 1 positions and 2^n lines of play.
    static const char *const cases[][2] = {
        {"nim(3)\n", "The tree shows 4 positions."},
        {"merge: no\nnim(3)\n", "The tree shows 8 positions."},
        {"depth: 1\nsubtraction({1,2}, 9)\n", "The tree shows 3 positions."},
        {"depth: 0\nnim(10^9)\n", "The tree shows 1 position."},
        {"^\n", "Left wins, whoever starts. The tree shows 3 positions."},
        {"merge: no\n^\n", "The tree shows 5 positions."},
        // Kayles reaches 3, 2, 1 + 1, 1 and 0.
        {"kayles(3)\n", "The tree shows 5 positions."},
        // Each player has six moves: four in a corner and two in the middle.
        {"depth: 1\nmerge: off\ndomineering(3, 3)\n", "The tree shows 13 positions."},
        {"depth: 1\nmerge: symmetric\ndomineering(3, 3)\n", "The tree shows 5 positions."},
        // [2,2], [2,1], [2] with [1,1], and [1].
        {"merge: symmetric\nchomp[2,2]\n", "The tree shows 4 positions."},
        // Either stalk leaves the same picture.
        {"depth: 1\nmerge: symmetric\nhackenbush(\"0-1:R 1-2:B 0-3:R 3-4:B\")\n",
         "The tree shows 3 positions."},
        {"misere(nim(1))\n", "The second player wins."},
    };
    FigureRunner *runner = runner_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(runner_run(runner, "tree", cases[i][0]).description, cases[i][1]);
    }
    EXPECT_CONTAINS(runner_errors(runner, "tree", "merge: no\nnim(40)\n"), "100,000");
    runner_free(runner);
}

Test(trees, ordinary_trees_fit_the_column) {
    static const char *const bodies[] = {
        "crim[5,4^2,1^3]\n",
        "crim[5,8]\n",
        "kayles(7)\n",
        "merge: no\nnim(6)\n",
        "depth: 1\nnim(3/5/7)\n",
        "depth: 1\nmerge: no\ndomineering(4, 4)\n",
    };
    FigureRunner *runner = runner_new();
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        runner_run(runner, "tree", bodies[i]);
    }
    runner_free(runner);
}

static void arrange(LayerGraph *graph, Arena *arena) {
    Budget budget;
    Failure failure;
    budget_init(&budget, budget_default_limits(), &failure);
    layers_assign(graph, arena);
    cr_assert(layers_arrange(graph, arena, &budget));
}

// For a graph whose edges all join neighbouring layers.
static size_t count_crossings(const LayerGraph *graph) {
    const LayerNode *nodes = graph->nodes.items;
    size_t count = 0;
    for (size_t i = 0; i < graph->edges.count; i++) {
        for (size_t j = 0; j < i; j++) {
            const LayerEdge one = graph->edges.items[i];
            const LayerEdge two = graph->edges.items[j];
            count +=
                nodes[one.from].layer == nodes[two.from].layer &&
                (nodes[one.from].x - nodes[two.from].x) * (nodes[one.to].x - nodes[two.to].x) < 0;
        }
    }
    return count;
}

static LayerGraph random_tree(Arena *arena, Random *random) {
    LayerGraph graph = {0};
    ARENA_PUSH(arena, &graph.nodes, (LayerNode){.left = 5, .right = 30});
    for (size_t parent = 0; parent < graph.nodes.count && graph.nodes.count < 40; parent++) {
        const int64_t lefts = random_between(random, parent == 0, 2);
        const int64_t children = lefts + random_between(random, 0, 2);
        for (int64_t i = 0; i < children; i++) {
            const double half = (double)random_between(random, 4, 40);
            ARENA_PUSH(arena, &graph.edges,
                       (LayerEdge){.from = parent,
                                   .to = graph.nodes.count,
                                   .lean = i < lefts ? LEAN_LEFT : LEAN_RIGHT});
            ARENA_PUSH(arena, &graph.nodes, (LayerNode){.left = half, .right = half + 20});
        }
    }
    return graph;
}

Test(trees, in_a_tree_edges_go_their_players_way_and_nothing_collides) {
    Random random = {11};
    for (int round = 0; round < 60; round++) {
        Arena arena = {0};
        LayerGraph graph = random_tree(&arena, &random);
        arrange(&graph, &arena);
        const LayerNode *nodes = graph.nodes.items;
        cr_expect_eq(count_crossings(&graph), 0);
        for (size_t i = 0; i < graph.edges.count; i++) {
            const LayerEdge edge = graph.edges.items[i];
            cr_expect_gt((nodes[edge.to].x - nodes[edge.from].x) * edge.lean, 10);
            cr_expect_eq(nodes[edge.to].layer, nodes[edge.from].layer + 1);
        }
        for (size_t i = 1; i < graph.nodes.count; i++) {
            cr_expect(nodes[i].layer != nodes[i - 1].layer ||
                      nodes[i - 1].x + nodes[i - 1].right < nodes[i].x - nodes[i].left);
        }
        arena_finish(&arena);
    }
}

// In the order written, the edge from 3 to 4 crosses the edge from 2 to 5.
Test(trees, crossings_that_need_not_be_are_removed) {
    static const size_t ends[][2] = {{0, 1}, {0, 2}, {0, 3}, {1, 4}, {2, 5}, {3, 4}};
    Arena arena = {0};
    LayerGraph graph = {0};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        ARENA_PUSH(&arena, &graph.nodes, (LayerNode){.left = 10, .right = 10});
        ARENA_PUSH(&arena, &graph.edges, (LayerEdge){.from = ends[i][0], .to = ends[i][1]});
    }
    arrange(&graph, &arena);
    cr_expect_eq(count_crossings(&graph), 0);
    arena_finish(&arena);
}

// Each node moves to the next few that lie 20 or more further on.
Test(trees, in_a_room_edges_descend_and_join_only_those_with_their_end_and_lean) {
    enum { NODES = 60, BREADTH = 20 };
    Random random = {5};
    Arena arena = {0};
    LayerGraph graph = {.room = 600};
    for (size_t from = 0; from < NODES; from++) {
        ARENA_PUSH(&arena, &graph.nodes, (LayerNode){.left = 20, .right = 20});
        const size_t first = from == 0 ? 1 : from + BREADTH;
        for (size_t to = first; to < NODES && to < first + (from == 0 ? BREADTH : 3); to++) {
            const Lean lean = (Lean)random_between(&random, LEAN_LEFT, LEAN_RIGHT);
            ARENA_PUSH(&arena, &graph.edges, (LayerEdge){.from = from, .to = to, .lean = lean});
        }
    }
    arrange(&graph, &arena);
    cr_expect_leq(layers_width(&graph), graph.room + 1e-6);
    const LayerNode *nodes = graph.nodes.items;
    size_t joins = 0;
    for (size_t i = 0; i < graph.edges.count; i++) {
        const LayerEdge edge = graph.edges.items[i];
        const LayerEdge trunk = graph.edges.items[edge.trunk];
        cr_expect_lt(nodes[edge.from].layer, nodes[edge.to].layer);
        cr_expect(trunk.to == edge.to && trunk.lean == edge.lean);
        if (edge.trunk != i) {
            joins++;
            cr_expect_eq(nodes[edge.first_via].layer, nodes[edge.from].layer + 1);
        }
    }
    cr_expect_gt(joins, 0);
    arena_finish(&arena);
}
