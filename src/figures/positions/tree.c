// A game as a layered graph of its positions.
#include "figures/pictures/points.h"
#include "figures/positions/kinds.h"
#include "figures/positions/layers.h"
#include "figures/positions/pieces.h"

#include <math.h>

enum { MOST_DEPTH = 1000000, FEW_NODES = 30, FEW_LAYERS = 8 };

#define NODE_WIDTH 200.0
#define ROOMY_WIDTH (CONTENT_WIDTH - 40)
#define MOST_STRETCH 1.45
#define LAYER_GAP 34.0
#define MOST_LAYER_GAP 80.0
#define DOT_RADIUS 3.5

typedef struct {
    Position position;
    size_t depth; // the fewest moves that reach it
    bool is_cut_off;
    Outcome outcome;
    const Box *box;
} Node;

// The pens of edges, in the order of the legend.
typedef enum { WAY_LEFT, WAY_RIGHT, WAY_EITHER, WAY_MOVE, WAY_WINS, WAY_COUNT } Way;

typedef struct {
    Figure *figure;
    Span span;
    Sum sum;
    int64_t depth;
    bool merges;
    bool is_question;
    bool has_one_player;
    bool frames_nodes;
    PictureSize size;
    KeyTable known;
    VECTOR(Node) nodes;
    LayerGraph graph;
    double *tops; // of each layer
    double *heights;
} Tree;

static size_t add_node(Tree *tree, Position position, size_t depth) {
    bool is_new = true;
    const size_t number = tree->merges
                              ? position_number(tree->figure, &tree->known, position, &is_new)
                              : tree->nodes.count;
    if (is_new) {
        ARENA_PUSH(tree->figure->arena, &tree->nodes, (Node){.position = position, .depth = depth});
    }
    return number;
}

// The node's edges start at `first`. One that both players have is drawn once, and goes neither
// way.
static void add_edge(Tree *tree, size_t first, LayerEdge edge) {
    for (size_t i = first; tree->merges && i < tree->graph.edges.count; i++) {
        LayerEdge *known = &tree->graph.edges.items[i];
        if (known->to == edge.to) {
            known->lean = known->lean == edge.lean ? edge.lean : LEAN_NONE;
            return;
        }
    }
    ARENA_PUSH(tree->figure->arena, &tree->graph.edges, edge);
}

static bool expand(Tree *tree, size_t index) {
    const Node node = tree->nodes.items[index];
    if (node.depth == (size_t)tree->depth) {
        return position_has_move(tree->figure, node.position, tree->span,
                                 &tree->nodes.items[index].is_cut_off);
    }
    const size_t first = tree->graph.edges.count;
    const unsigned last = tree->has_one_player ? PLAYER_LEFT : PLAYER_RIGHT;
    for (unsigned player = PLAYER_LEFT; player <= last; player++) {
        const Lean side = player == PLAYER_LEFT ? LEAN_LEFT : LEAN_RIGHT;
        PositionMoves moves;
        if (!moves_find(tree->figure, node.position, (Player)player, tree->span, &moves)) {
            return false;
        }
        for (size_t i = 0; i < moves.count; i++) {
            const size_t child = add_node(tree, moves.items[i].after, node.depth + 1);
            add_edge(tree, first,
                     (LayerEdge){index, child, tree->has_one_player ? LEAN_NONE : side, 0});
        }
    }
    return true;
}

static bool explore(Tree *tree) {
    add_node(tree, tree->sum.position, 0);
    bool ok = true;
    for (size_t i = 0; ok && i < tree->nodes.count; i++) {
        ok = expand(tree, i);
    }
    key_table_finish(&tree->known);
    for (size_t i = 0; ok && !tree->is_question && i < tree->nodes.count; i++) {
        Node *node = &tree->nodes.items[i];
        ok = position_outcome(tree->figure->solver, node->position, &node->outcome) ||
             figure_fail(tree->figure, tree->span);
    }
    return ok;
}

// In a question, the values below the root would be answers, so they are dots.
static const Box *node_picture(Tree *tree, size_t index) {
    Figure *figure = tree->figure;
    const Position position = tree->nodes.items[index].position;
    if (index == 0) {
        return sum_box(figure, &tree->sum, tree->size, NODE_WIDTH);
    }
    if (tree->is_question && position.count == 1 && !position.parts[0].ruleset) {
        Canvas *canvas = canvas_new(figure->stage);
        canvas_circle(canvas, (Point){0, 0}, DOT_RADIUS, (Pen){.fill = INK_TEXT});
        return canvas_finish(canvas);
    }
    return position_box(&figure->easel, position, tree->size, NODE_WIDTH);
}

// The outcome stands to one side, so that edges meet the middle of the picture.
static bool draw_node(Tree *tree, size_t index) {
    Figure *figure = tree->figure;
    Node *node = &tree->nodes.items[index];
    const Box *picture = node_picture(tree, index);
    if (!picture) {
        return false;
    }
    if (tree->frames_nodes) {
        picture =
            layout_backed(figure->stage, layout_pad(figure->stage, picture, GAP_TIGHT, GAP_TIGHT),
                          (Pen){.stroke = INK_RULE, .width = LINE_HAIR});
    }
    const Box *badge = tree->is_question ? NULL : outcome_badge(figure, node->outcome);
    node->box = layout_row(figure->stage, BOXES(picture, badge), 1.5 * GAP_TIGHT, ALIGN_CENTER);
    ARENA_PUSH(
        figure->arena, &tree->graph.nodes,
        (LayerNode){.left = picture->width / 2, .right = node->box->width - picture->width / 2});
    return true;
}

static const LayerNode *edge_stop(const Tree *tree, const LayerEdge *edge, size_t layer) {
    const LayerNode *nodes = tree->graph.nodes.items;
    if (layer == nodes[edge->from].layer || layer == nodes[edge->to].layer) {
        return &nodes[layer == nodes[edge->to].layer ? edge->to : edge->from];
    }
    return &nodes[edge->first_via + layer - nodes[edge->from].layer - 1];
}

// Layers that edges cross at a shallow angle stand further apart.
static void stack_layers(Tree *tree) {
    const LayerGraph *graph = &tree->graph;
    Arena *arena = tree->figure->arena;
    double *runs = ARENA_ARRAY(arena, double, graph->layer_count);
    tree->tops = ARENA_ARRAY(arena, double, graph->layer_count);
    tree->heights = ARENA_ARRAY(arena, double, graph->layer_count);
    for (size_t i = 0; i < tree->nodes.count; i++) {
        double *height = &tree->heights[graph->nodes.items[i].layer];
        *height = fmax(*height, tree->nodes.items[i].box->height);
    }
    for (size_t i = 0; i < graph->edges.count; i++) {
        const LayerEdge *edge = &graph->edges.items[i];
        for (size_t layer = graph->nodes.items[edge->from].layer;
             layer < graph->nodes.items[edge->to].layer; layer++) {
            runs[layer] = fmax(runs[layer], fabs(edge_stop(tree, edge, layer)->x -
                                                 edge_stop(tree, edge, layer + 1)->x));
        }
    }
    for (size_t layer = 1; layer < graph->layer_count; layer++) {
        tree->tops[layer] = tree->tops[layer - 1] + tree->heights[layer - 1] +
                            fmin(MOST_LAYER_GAP, fmax(LAYER_GAP, runs[layer - 1] * 0.3));
    }
}

static double layer_floor(const Tree *tree, size_t layer) {
    return tree->tops[layer] + tree->heights[layer];
}

static Rect node_rect(const Tree *tree, size_t index) {
    const LayerNode *node = &tree->graph.nodes.items[index];
    const Box *box = tree->nodes.items[index].box;
    return (Rect){node->x - node->left,
                  tree->tops[node->layer] + (tree->heights[node->layer] - box->height) / 2,
                  box->width, box->height};
}

// Edges fan out a little from the middle of a picture, each towards its other end.
static Point port(const Tree *tree, size_t index, double towards, bool is_below) {
    const LayerNode *node = &tree->graph.nodes.items[index];
    const Rect rect = node_rect(tree, index);
    const double reach = fmin(node->left, 10);
    return (Point){node->x + fmax(-reach, fmin(reach, (towards - node->x) * 0.1)),
                   is_below ? rect.y + rect.height + 3 : rect.y - 3};
}

// A straight line through the corners, rounded off at each.
static void add_route(const Stage *stage, Path *path, const Point *corners, size_t count) {
    path_move(stage, path, corners[0]);
    for (size_t i = 1; i + 1 < count; i++) {
        const Point corner = corners[i];
        const Point before = point_between(corner, corners[i - 1], 0.5);
        const Point after = point_between(corner, corners[i + 1], 0.5);
        path_line(stage, path, before);
        path_curve(stage, path, point_between(corner, before, 1.0 / 3),
                   point_between(corner, after, 1.0 / 3), after);
    }
    path_line(stage, path, corners[count - 1]);
}

// Whether a straight line from the node's port strays towards a neighbour before it leaves the
// layer at height `y`.
static bool strays(const LayerNode *node, Point from, Point towards, double y) {
    const double x = point_between(from, towards, (y - from.y) / (towards.y - from.y)).x;
    return x < node->x - node->left - GAP_SMALL || x > node->x + node->right + GAP_SMALL;
}

// An edge passes through a layer upright, and so clears the taller pictures beside it.
static void route_edge(const Tree *tree, const LayerEdge *edge, Path *path) {
    Arena *arena = tree->figure->arena;
    const LayerNode *from = &tree->graph.nodes.items[edge->from];
    const LayerNode *to = &tree->graph.nodes.items[edge->to];
    const Point next = {edge_stop(tree, edge, from->layer + 1)->x, tree->tops[from->layer + 1]};
    const Point previous = {edge_stop(tree, edge, to->layer - 1)->x,
                            layer_floor(tree, to->layer - 1)};
    const Point start = port(tree, edge->from, next.x, true);
    const Point end = port(tree, edge->to, previous.x, false);
    const double floor = layer_floor(tree, from->layer);
    const double ceiling = tree->tops[to->layer];
    VECTOR(Point) corners = {0};
    ARENA_PUSH(arena, &corners, start);
    if (start.y < floor && strays(from, start, next, floor)) {
        ARENA_PUSH(arena, &corners, (Point){start.x, floor});
    }
    for (size_t layer = from->layer + 1; layer < to->layer; layer++) {
        const double x = edge_stop(tree, edge, layer)->x;
        ARENA_PUSH(arena, &corners, (Point){x, tree->tops[layer] - GAP_TIGHT});
        ARENA_PUSH(arena, &corners, (Point){x, layer_floor(tree, layer) + GAP_TIGHT});
    }
    if (end.y > ceiling && strays(to, end, previous, ceiling)) {
        ARENA_PUSH(arena, &corners, (Point){end.x, ceiling});
    }
    ARENA_PUSH(arena, &corners, end);
    add_route(tree->figure->stage, path, corners.items, corners.count);
}

static Way edge_way(const Tree *tree, const LayerEdge *edge) {
    if (tree->has_one_player) {
        const bool wins = !tree->is_question && tree->nodes.items[edge->to].outcome == OUTCOME_P;
        return wins ? WAY_WINS : WAY_MOVE;
    }
    if (edge->lean == LEAN_NONE) {
        return WAY_EITHER;
    }
    return edge->lean == LEAN_LEFT ? WAY_LEFT : WAY_RIGHT;
}

static const struct {
    Pen pen;
    const char *meaning;
} ways[WAY_COUNT] = {
    [WAY_LEFT] = {{.stroke = INK_LEFT, .width = 1.4}, WORDS_LATER("Left’s move")},
    [WAY_RIGHT] = {{.stroke = INK_RIGHT, .width = 1.4, .pattern = LINE_DASHED},
                   WORDS_LATER("Right’s move")},
    [WAY_EITHER] = {{.stroke = INK_NEUTRAL, .width = LINE_EDGE, .pattern = LINE_DOUBLED},
                    WORDS_LATER("either player’s move")},
    [WAY_MOVE] = {{.stroke = INK_MUTED, .width = 0.8}, NULL},
    [WAY_WINS] = {{.stroke = INK_ACCENT, .width = LINE_BOLD}, WORDS_LATER("winning move")},
};

static void draw_edges(const Tree *tree, Canvas *canvas, Legend *legend) {
    const Figure *figure = tree->figure;
    Path paths[WAY_COUNT] = {0};
    for (size_t i = 0; i < tree->graph.edges.count; i++) {
        const LayerEdge *edge = &tree->graph.edges.items[i];
        route_edge(tree, edge, &paths[edge_way(tree, edge)]);
    }
    for (size_t way = 0; way < WAY_COUNT; way++) {
        if (paths[way].count > 0) {
            canvas_path(canvas, paths[way], ways[way].pen);
        }
        if (paths[way].count > 0 && ways[way].meaning) {
            ARENA_PUSH(figure->arena, legend,
                       (LegendEntry){legend_line(figure, ways[way].pen),
                                     words_say(figure->words, ways[way].meaning)});
        }
    }
}

static void place_nodes(const Tree *tree, Canvas *canvas, Legend *legend) {
    const Figure *figure = tree->figure;
    unsigned outcomes = 0;
    for (size_t i = 0; i < tree->nodes.count; i++) {
        const Node *node = &tree->nodes.items[i];
        const Rect rect = node_rect(tree, i);
        canvas_place(canvas, node->box, (Point){rect.x, rect.y}, ANCHOR_TOP_LEFT);
        outcomes |= tree->is_question ? 0 : 1U << (unsigned)node->outcome;
        for (int dot = 1; node->is_cut_off && dot <= 3; dot++) {
            const Point at = {tree->graph.nodes.items[i].x,
                              rect.y + rect.height + 2 + GAP_TIGHT * dot};
            canvas_circle(canvas, at, 1, (Pen){.fill = INK_MUTED});
        }
    }
    for (unsigned outcome = OUTCOME_L; outcome <= OUTCOME_P; outcome++) {
        if (outcomes & 1U << outcome) {
            ARENA_PUSH(figure->arena, legend,
                       (LegendEntry){outcome_badge(figure, (Outcome)outcome),
                                     outcome_phrase(figure, (Outcome)outcome)});
        }
    }
}

// Without a frame, edges would meet a diagram's empty corner, and be taken for a graph's own.
static bool choose_frames(Tree *tree) {
    const Subject *subjects = sum_subjects(tree->figure, &tree->sum);
    for (size_t i = 0; subjects && i < tree->sum.parts.count; i++) {
        const PictureKind kind = subjects[i].picture.kind;
        tree->frames_nodes |= kind == PICTURE_CELLS || kind == PICTURE_GRAPH;
    }
    return subjects != NULL;
}

static bool arrange(Tree *tree, PictureSize size) {
    Figure *figure = tree->figure;
    tree->size = size;
    tree->graph.nodes.count = 0;
    for (size_t i = 0; i < tree->nodes.count; i++) {
        if (!draw_node(tree, i)) {
            return false;
        }
    }
    return figure_spend(figure, layers_assign(&tree->graph, figure->arena), tree->span) &&
           layers_arrange(&tree->graph, figure->arena, figure->budget);
}

// The pictures are as large, and the nodes as far apart, as the column comfortably allows.
static bool lay_out(Tree *tree) {
    if (!arrange(tree, tree->nodes.count <= FEW_NODES ? PICTURE_MEDIUM : PICTURE_SMALL)) {
        return false;
    }
    if (tree->size == PICTURE_MEDIUM &&
        (layers_width(&tree->graph) > ROOMY_WIDTH || tree->graph.layer_count > FEW_LAYERS) &&
        !arrange(tree, PICTURE_SMALL)) {
        return false;
    }
    const double stretch = fmax(1, fmin(MOST_STRETCH, ROOMY_WIDTH / layers_width(&tree->graph)));
    for (size_t i = 0; i < tree->graph.nodes.count; i++) {
        tree->graph.nodes.items[i].x *= stretch;
    }
    stack_layers(tree);
    return true;
}

static void describe(const Tree *tree) {
    Figure *figure = tree->figure;
    const Facts facts = {.outcome = tree->nodes.items[0].outcome};
    facts_describe(figure, sum_name(figure, &tree->sum), tree->is_question ? NULL : &facts);
    figure_describe(figure,
                    words_count(figure->words, tree->nodes.count, "The tree shows {n} position.",
                                "The tree shows {n} positions."));
}

static bool run(Figure *figure) {
    Tree tree = {.figure = figure,
                 .span = figure->block->items.items[0],
                 .depth = MOST_DEPTH,
                 .merges = block_switch(figure->block, "merge", true),
                 .is_question = figure_is_question(figure)};
    if (!figure_integer_option(figure, "depth", 0, MOST_DEPTH, &tree.depth) ||
        !figure_read_one_sum(figure, &tree.sum)) {
        return false;
    }
    tree.has_one_player = position_has_one_player(tree.sum.position);
    if (!explore(&tree) || !choose_frames(&tree) || !lay_out(&tree)) {
        return false;
    }
    Canvas *canvas = canvas_new(figure->stage);
    Legend moves = {0};
    Legend outcomes = {0};
    draw_edges(&tree, canvas, &moves);
    place_nodes(&tree, canvas, &outcomes);
    const Box *legend = layout_flow(figure->stage,
                                    BOXES(legend_box(figure, &moves, CONTENT_WIDTH),
                                          legend_box(figure, &outcomes, CONTENT_WIDTH)),
                                    (Flow){.max_width = 520,
                                           .gap = GAP_LARGE,
                                           .line_gap = GAP_SMALL,
                                           .align = ALIGN_BASELINE,
                                           .line_align = ALIGN_CENTER});
    describe(&tree);
    const Box *body = layout_column(
        figure->stage,
        BOXES(text_box(figure, tree.sum.parts.items[0].label, STYLE_MUTED, CONTENT_WIDTH),
              canvas_finish(canvas), misere_note(figure, tree.sum.position), legend),
        GAP_MEDIUM, ALIGN_CENTER);
    return figure_show(figure, body, words_say(figure->words, "A game tree"));
}

static const KindOption options[] = {
    {"depth", OPTION_TEXT, "N", "how many moves are followed"},
    {"merge", OPTION_SWITCH, "yes|no", "no draws a position again each time that it is reached"},
    OPTION_SHOW_NONE,
};

const FigureKind tree_kind = {
    .name = "tree",
    .role = BLOCK_FIGURE,
    .summary = "a game as a layered graph of its positions",
    .items = "one position or value",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "lctr[3,2,1]\n",
    .run = run,
};
