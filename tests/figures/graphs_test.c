// The layout of Hackenbush graphs, judged on the curves as they are drawn.
#include "figures/pictures/hackenbush_layout.h"
#include "support/support.h"

#include <math.h>

enum { SAMPLES = 12, MOST_EDGES = 64 };

typedef struct {
    Arena arena;
    Budget budget;
    Failure failure;
    Edge edges[MOST_EDGES];
    size_t count;
} Graph;

static const HackenbushLayout *lay_out(Graph *graph) {
    Picture picture = {.kind = PICTURE_HACKENBUSH, .hackenbush = {graph->edges, graph->count, 1}};
    for (size_t i = 0; i < graph->count; i++) {
        const Edge edge = graph->edges[i];
        const size_t last = edge.from > edge.to ? edge.from : edge.to;
        picture.hackenbush.vertex_count =
            last >= picture.hackenbush.vertex_count ? last + 1 : picture.hackenbush.vertex_count;
    }
    budget_init(&graph->budget, budget_default_limits(), &graph->failure);
    const HackenbushLayout *layout = hackenbush_layout(&graph->arena, &graph->budget, &picture);
    cr_assert(layout);
    return layout;
}

// Each edge is two base-36 digits, and a space follows it.
static const HackenbushLayout *lay_out_text(Graph *graph, const char *text) {
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    graph->count = (strlen(text) + 1) / 3;
    for (size_t i = 0; i < graph->count; i++) {
        graph->edges[i] = (Edge){(size_t)(strchr(digits, text[3 * i]) - digits),
                                 (size_t)(strchr(digits, text[3 * i + 1]) - digits), EDGE_BLUE};
    }
    return lay_out(graph);
}

// `along` runs from 0 to 2, over the two curves.
static Point point_on(const EdgeShape *shape, double along) {
    const Point *control = shape->points + (along > 1 ? EDGE_MIDDLE : 0);
    const double t = along > 1 ? along - 1 : along;
    const double weights[] = {pow(1 - t, 3), 3 * t * pow(1 - t, 2), 3 * t * t * (1 - t), pow(t, 3)};
    Point point = {0, 0};
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        point.x += weights[i] * control[i].x;
        point.y += weights[i] * control[i].y;
    }
    return point;
}

// Edges may meet at their ends, so those are left out.
static Point sample(const EdgeShape *shape, int index) {
    return point_on(shape, 0.1 + 1.8 * index / SAMPLES);
}

static double turn(Point from, Point to, Point point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static bool edges_cross(const EdgeShape *first, const EdgeShape *second) {
    for (int i = 0; i < SAMPLES; i++) {
        for (int j = 0; j < SAMPLES; j++) {
            const Point a = sample(first, i);
            const Point b = sample(first, i + 1);
            const Point c = sample(second, j);
            const Point d = sample(second, j + 1);
            if (turn(a, b, c) * turn(a, b, d) < -1e-12 && turn(c, d, a) * turn(c, d, b) < -1e-12) {
                return true;
            }
        }
    }
    const Point one = first->points[EDGE_MIDDLE];
    const Point two = second->points[EDGE_MIDDLE];
    return hypot(one.x - two.x, one.y - two.y) < 0.15;
}

static size_t count_crossings(const HackenbushLayout *layout) {
    size_t crossings = 0;
    for (size_t i = 0; i < layout->edge_count; i++) {
        for (size_t j = 0; j < i; j++) {
            crossings += edges_cross(&layout->shapes[i], &layout->shapes[j]);
        }
    }
    return crossings;
}

static Point end_of(const HackenbushLayout *layout, size_t edge, bool is_to) {
    return layout->shapes[edge].points[is_to ? EDGE_POINTS - 1 : 0];
}

// Edges meet exactly where they share a vertex, and only the ground's vertex is on the ground.
static void expect_faithful(const HackenbushLayout *layout, const char *name) {
    for (size_t i = 0; i < 2 * layout->edge_count; i++) {
        const size_t vertex = i % 2 ? layout->edges[i / 2].to : layout->edges[i / 2].from;
        const Point at = end_of(layout, i / 2, i % 2);
        cr_assert(vertex == 0 ? at.y == 0 : at.y > 0.4, "%s: vertex %zu is at height %f", name,
                  vertex, at.y);
        cr_assert(layout->shapes[i / 2].points[EDGE_MIDDLE].y > 0.1, "%s: an edge sags", name);
        for (size_t j = 0; j < i && vertex != 0; j++) {
            const size_t other = j % 2 ? layout->edges[j / 2].to : layout->edges[j / 2].from;
            const Point there = end_of(layout, j / 2, j % 2);
            const double distance = hypot(at.x - there.x, at.y - there.y);
            cr_assert(vertex == other ? distance < 1e-9 : distance > 0.25,
                      "%s: vertices %zu and %zu are %f apart", name, vertex, other, distance);
        }
    }
}

Test(graphs, the_pictures_in_books_have_no_crossings) {
    static const char *const pictures[][2] = {
        {"triangle", "01 12 20"},
        {"triangle on a stalk", "01 12 23 31"},
        {"house", "01 02 12 13 23"},
        {"house with a chimney and a door", "01 02 12 13 23 34 05 56 60"},
        {"flower", "01 12 22 22 22 22 22"},
        {"flower with leaves", "01 11 12 23 33 33 33 24"},
        {"lollipop", "01 12 22"},
        {"lollipop with a ring", "01 12 23 34 45 56 62"},
        {"arch", "01 12 23 34 45 50"},
        {"bridge", "01 12 23 34 45 50 03"},
        {"person", "01 01 12 23 24 25 55"},
        {"person with knees and elbows", "01 02 13 23 34 45 56 47 78 49 99"},
        {"ladder", "01 02 12 13 24 34 35 46 56 57 68 78"},
        {"ladder, shuffled", "57 46 12 02 78 35 24 68 13 56 01 34"},
        {"window", "01 02 03 12 23 14 25 36 45 56"},
        {"chain", "01 12 12 23 23 23 34"},
        {"bow", "01 12 23 31 14 45 51"},
        {"dog", "01 01 12 02 02 13 24 45 46 56"},
        {"loops on the ground", "00 00 01"},
    };
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        Graph graph = {0};
        const HackenbushLayout *layout = lay_out_text(&graph, pictures[i][1]);
        cr_expect_eq(count_crossings(layout), 0, "%s", pictures[i][0]);
        expect_faithful(layout, pictures[i][0]);
        arena_finish(&graph.arena);
    }
}

// No drawing of the complete graph on five vertices is free of crossings.
Test(graphs, the_check_sees_a_crossing) {
    Graph graph = {0};
    cr_expect_gt(count_crossings(lay_out_text(&graph, "01 12 13 14 15 23 24 25 34 35 45")), 0);
    arena_finish(&graph.arena);
}

Test(graphs, trees_grow_upwards_without_crossing) {
    Random random = {7};
    for (int round = 0; round < 40; round++) {
        Graph graph = {.count = (size_t)random_between(&random, 1, round < 36 ? 16 : MOST_EDGES)};
        for (size_t i = 0; i < graph.count; i++) {
            graph.edges[i] =
                (Edge){(size_t)random_between(&random, 0, (int64_t)i), i + 1, EDGE_RED};
        }
        const HackenbushLayout *layout = lay_out(&graph);
        cr_expect_eq(count_crossings(layout), 0, "round %d", round);
        expect_faithful(layout, "a tree");
        for (size_t i = 0; i < graph.count; i++) {
            cr_expect_gt(end_of(layout, i, true).y, end_of(layout, i, false).y, "round %d", round);
        }
        arena_finish(&graph.arena);
    }
}

Test(graphs, a_cycle_stands_open) {
    Graph graph = {0};
    const HackenbushLayout *layout = lay_out_text(&graph, "01 12 23 34 45 56 61");
    double area = 0;
    for (size_t i = 1; i < layout->edge_count; i++) {
        area += turn((Point){0, 0}, end_of(layout, i, false), end_of(layout, i, true)) / 2;
    }
    // A regular hexagon with sides of 1 has an area of 2.6.
    cr_expect_gt(fabs(area), 2.2);
    arena_finish(&graph.arena);
}
