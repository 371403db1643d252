// A game as a layered graph of its positions.

#include "figures/widgets/layers/routes.h"
#include "figures/widgets/position_boxes.h"

#include <math.h>

enum { MOST_DEPTH = 1000000, FEW_NODES = 30, FEW_LAYERS = 8, MOST_NODES_FITTED = 250 };

#define NODE_WIDTH 200.0
#define ROOMY_WIDTH(figure) ((figure)->layout->width - 40)
#define FULL_WIDTH(figure) ((figure)->layout->width - GAP_TIGHT)
#define MOST_STRETCH 1.45
#define DOT_RADIUS 3.5

// The pens of edges, in the order of the legend.
typedef enum {
    EDGE_STYLE_LEFT,
    EDGE_STYLE_RIGHT,
    EDGE_STYLE_EITHER,
    EDGE_STYLE_MOVE,
    EDGE_STYLE_WINS,
    EDGE_STYLE_COUNT
} EdgeStyle;

typedef struct {
    PictureSize size;
    bool is_fitted; // to the column, as LayerGraph's `room` describes
    bool has_badges_below;
} Density;

typedef struct {
    Figure *figure;
    Span span;
    bool is_question;
    Sum sum;
    GameGraph game;
    Framing framing;
    bool names_nodes;
    Density density;
    BoxList boxes; // of the nodes
    LayerGraph graph;
    Routes routes;
} Tree;

// In a question, the values below the root would be answers, so they are dots.
static const Box *node_picture(Tree *tree, size_t index) {
    Figure *figure = tree->figure;
    const Position position = tree->game.nodes.items[index].position;
    if (tree->names_nodes) {
        return text_box(figure, typeset_position(&figure->typesetter, position, tree->span),
                        STYLE_BODY, NODE_WIDTH);
    }
    if (index == 0) {
        return sum_box(figure, &tree->sum, tree->density.size, NODE_WIDTH);
    }
    if (tree->is_question && position.count == 1 && !position.parts[0].ruleset) {
        Canvas *canvas = canvas_new(figure->layout);
        canvas_circle(canvas, (Point){0, 0}, DOT_RADIUS, (Pen){.fill = INK_TEXT});
        return canvas_finish(canvas);
    }
    return position_box(figure, position, tree->density.size, NODE_WIDTH);
}

// Edges meet the middle of the picture, wherever its outcome stands.
static bool draw_node(Tree *tree, size_t index) {
    Figure *figure = tree->figure;
    const GameNode *node = &tree->game.nodes.items[index];
    const Box *picture = node_picture(tree, index);
    if (!picture) {
        return false;
    }
    if (tree->framing >= (tree->density.has_badges_below ? FRAME_IN_CROWD : FRAME_ALWAYS)) {
        picture =
            layout_backed(figure->layout, layout_pad(figure->layout, picture, GAP_TIGHT, GAP_TIGHT),
                          (Pen){.stroke = INK_RULE, .width = LINE_HAIR});
    }
    const Box *badge = tree->is_question ? NULL : outcome_badge(figure, node->outcome);
    const bool is_below = tree->density.has_badges_below;
    const Box *box =
        is_below ? STACK(figure, 2, picture, badge)
                 : layout_row(figure->layout, BOXES(picture, badge), 1.5 * GAP_TIGHT, ALIGN_CENTER);
    ARENA_PUSH(figure->arena, &tree->boxes, box);
    const double left = (is_below ? box : picture)->width / 2;
    ARENA_PUSH(figure->arena, &tree->graph.nodes,
               (LayerNode){.left = left, .right = box->width - left, .height = box->height});
    return true;
}

static EdgeStyle edge_style(const Tree *tree, const LayerEdge *edge) {
    if (tree->game.has_one_player) {
        const bool wins =
            !tree->is_question && tree->game.nodes.items[edge->to].outcome == OUTCOME_P;
        return wins ? EDGE_STYLE_WINS : EDGE_STYLE_MOVE;
    }
    if (edge->lean == LEAN_NONE) {
        return EDGE_STYLE_EITHER;
    }
    return edge->lean == LEAN_LEFT ? EDGE_STYLE_LEFT : EDGE_STYLE_RIGHT;
}

static const struct {
    Pen pen;
    const char *meaning;
} edge_styles[EDGE_STYLE_COUNT] = {
    [EDGE_STYLE_LEFT] = {{.stroke = INK_LEFT, .width = 1.4}, WORDS_LATER("Left’s move")},
    [EDGE_STYLE_RIGHT] = {{.stroke = INK_RIGHT, .width = 1.4, .pattern = LINE_DASHED},
                          WORDS_LATER("Right’s move")},
    [EDGE_STYLE_EITHER] = {{.stroke = INK_NEUTRAL, .width = LINE_EDGE, .pattern = LINE_DOUBLED},
                           WORDS_LATER("either player’s move")},
    [EDGE_STYLE_MOVE] = {{.stroke = INK_MUTED, .width = 0.8}, NULL},
    [EDGE_STYLE_WINS] = {{.stroke = INK_ACCENT, .width = LINE_BOLD}, WORDS_LATER("winning move")},
};

static void draw_edges(const Tree *tree, Canvas *canvas, Legend *legend) {
    const Figure *figure = tree->figure;
    Path paths[EDGE_STYLE_COUNT] = {0};
    for (size_t i = 0; i < tree->graph.edges.count; i++) {
        const LayerEdge *edge = &tree->graph.edges.items[i];
        routes_add_edge(&tree->routes, i, &paths[edge_style(tree, edge)]);
    }
    for (size_t style = 0; style < EDGE_STYLE_COUNT; style++) {
        if (paths[style].count > 0) {
            canvas_path(canvas, paths[style], edge_styles[style].pen);
        }
        if (paths[style].count > 0 && edge_styles[style].meaning) {
            ARENA_PUSH(figure->arena, legend,
                       (LegendEntry){legend_line(figure, edge_styles[style].pen),
                                     words_say(figure->words, edge_styles[style].meaning)});
        }
    }
}

static void place_nodes(const Tree *tree, Canvas *canvas, Legend *legend) {
    const Figure *figure = tree->figure;
    unsigned outcomes = 0;
    for (size_t i = 0; i < tree->game.nodes.count; i++) {
        const GameNode *node = &tree->game.nodes.items[i];
        const Rect rect = routes_node_rect(&tree->routes, i);
        canvas_place(canvas, tree->boxes.items[i], (Point){rect.x, rect.y}, ANCHOR_TOP_LEFT);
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

static bool choose_frames(Tree *tree) {
    const Picture *pictures = sum_pictures(tree->figure, &tree->sum);
    for (size_t i = 0; pictures && i < tree->sum.parts.count; i++) {
        const Framing framing = picture_methods(&pictures[i])->framing;
        tree->framing = framing > tree->framing ? framing : tree->framing;
    }
    return pictures != NULL;
}

// An author's states may be heaps at first and then go negative. Then all are named alike.
static bool choose_names(Tree *tree) {
    Figure *figure = tree->figure;
    for (size_t i = 0; i < tree->game.nodes.count && !tree->names_nodes; i++) {
        const Position position = tree->game.nodes.items[i].position;
        Picture picture;
        if (position.count != 1 || !position.parts[0].ruleset) {
            continue;
        }
        if (!part_picture(figure->solver, figure->arena, position.parts[0], &picture)) {
            return figure_fail(figure, tree->span);
        }
        tree->names_nodes = picture.kind == PICTURE_NONE;
    }
    return true;
}

static bool arrange(Tree *tree, Density density) {
    Figure *figure = tree->figure;
    tree->density = density;
    tree->graph.room = density.is_fitted ? FULL_WIDTH(tree->figure) : 0;
    tree->graph.nodes.count = 0;
    tree->boxes.count = 0;
    for (size_t i = 0; i < tree->game.nodes.count; i++) {
        if (!draw_node(tree, i)) {
            return false;
        }
    }
    return figure_spend(figure, layers_assign(&tree->graph, figure->arena), tree->span) &&
           layers_arrange(&tree->graph, figure->arena, figure->budget);
}

// The tree is as airy as the column allows, and only at its densest may a layer be split.
static bool choose_density(Tree *tree) {
    static const Density densities[] = {
        {.size = PICTURE_MEDIUM},
        {.size = PICTURE_SMALL},
        {.size = PICTURE_SMALL, .is_fitted = true},
        {.size = PICTURE_SMALL, .is_fitted = true, .has_badges_below = true},
        {.size = PICTURE_TINY, .is_fitted = true, .has_badges_below = true},
    };

    const size_t things = tree->figure->things;
    size_t natural_layers = 0;
    for (size_t i = tree->game.nodes.count <= FEW_NODES ? 0 : 1; i < COUNT_OF(densities); i++) {
        tree->figure->things = things;
        if (!arrange(tree, densities[i])) {
            return false;
        }
        const size_t layers = tree->graph.layer_count;
        const double width = layers_width(&tree->graph);
        natural_layers = densities[i].is_fitted ? natural_layers : layers;
        const bool fits = densities[i].size == PICTURE_MEDIUM
                              ? width <= ROOMY_WIDTH(tree->figure) && layers <= FEW_LAYERS
                              : width <= FULL_WIDTH(tree->figure) + 1 && layers == natural_layers;
        if (fits || tree->game.nodes.count > MOST_NODES_FITTED) {
            break;
        }
    }
    return true;
}

static bool lay_out(Tree *tree) {
    static const Lean leans[] = {
        [ONLY_LEFT] = LEAN_LEFT, [ONLY_RIGHT] = LEAN_RIGHT, [BOTH_PLAYERS] = LEAN_NONE};
    for (size_t i = 0; i < tree->game.edges.count; i++) {
        const GameEdge edge = tree->game.edges.items[i];
        ARENA_PUSH(tree->figure->arena, &tree->graph.edges,
                   (LayerEdge){.from = edge.from, .to = edge.to, .lean = leans[edge.players]});
    }
    if (!choose_frames(tree) || !choose_names(tree) || !choose_density(tree)) {
        return false;
    }
    const double stretch =
        fmax(1, fmin(MOST_STRETCH, ROOMY_WIDTH(tree->figure) / layers_width(&tree->graph)));
    for (size_t i = 0; i < tree->graph.nodes.count; i++) {
        tree->graph.nodes.items[i].x *= stretch;
    }
    tree->routes = routes_new(tree->figure->layout, &tree->graph);
    return true;
}

static void describe(const Tree *tree) {
    Figure *figure = tree->figure;
    const Facts facts = {.outcome = tree->game.nodes.items[0].outcome};
    facts_describe(figure, sum_name(figure, &tree->sum), tree->is_question ? NULL : &facts);
    figure_describe(figure,
                    words_count(figure->words, tree->game.nodes.count,
                                "The tree shows {n} position.", "The tree shows {n} positions."));
}

static bool run(Figure *figure) {
    Tree tree = {.figure = figure,
                 .span = figure->block->items.items[0],
                 .is_question = figure_is_question(figure)};
    int64_t depth = MOST_DEPTH;
    if (!figure_integer_option(figure, "depth", 0, MOST_DEPTH, &depth) ||
        !figure_read_one_sum(figure, &tree.sum)) {
        return false;
    }
    tree.game = (GameGraph){.depth = (size_t)depth,
                            .merges = block_switch(figure->block, "merge", true),
                            .finds_outcomes = !tree.is_question};
    if (!game_graph_find(figure, &tree.game, tree.sum.position, tree.span) || !lay_out(&tree)) {
        return false;
    }
    Canvas *canvas = canvas_new(figure->layout);
    Legend moves = {0};
    Legend outcomes = {0};
    draw_edges(&tree, canvas, &moves);
    place_nodes(&tree, canvas, &outcomes);
    const Box *legend = layout_flow(
        figure->layout, BOXES(legend_box(figure, &moves), legend_box(figure, &outcomes)),
        (Flow){.max_width = fmin(520, figure->layout->width),
               .gap = GAP_LARGE,
               .line_gap = GAP_SMALL,
               .align = ALIGN_BASELINE,
               .line_align = ALIGN_CENTER});
    describe(&tree);
    const Box *body =
        STACK(figure, GAP_MEDIUM, wide_text_box(figure, tree.sum.parts.items[0].label, STYLE_MUTED),
              canvas_finish(canvas), misere_note(figure, tree.sum.position), legend);
    return figure_show(figure, body, words_say(figure->words, "A game tree"));
}

static const KindOption options[] = {
    {"depth", OPTION_TEXT, {"N"}, "how many moves are followed"},
    {"merge", OPTION_SWITCH, {"yes|no"}, "no draws a position again each time that it is reached"},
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
