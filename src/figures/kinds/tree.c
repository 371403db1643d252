// A game as a layered graph of its positions.

#include "figures/block/given.h"
#include "figures/kinds/tree_badges.h"
#include "figures/widgets/layers/network.h"
#include "figures/widgets/layers/node_boxes.h"
#include "figures/widgets/layers/routes.h"
#include "figures/widgets/lookalikes.h"
#include "figures/widgets/position_boxes.h"

#include <math.h>

enum { MOST_DEPTH = 1000000, FEW_NODES = 30, FEW_LAYERS = 8, MOST_NODES_FITTED = 250 };
enum { MOST_CROSSINGS = 1500 };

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
    bool is_question; // no answer may appear
    Badges badges;
    Sum sum;
    GameGraph game;
    Framing framing;
    bool has_board;
    bool names_nodes;
    Density density;
    BoxList boxes; // of the nodes
    LayerGraph graph;
    Routes routes;
} Tree;

// The first position with its heaps in the graph's order, and its plain values as typed.
static const Box *root_picture(Tree *tree) {
    Figure *figure = tree->figure;
    const Position root = tree->game.nodes.items[0].position;
    Sum sum = {.position = root};
    for (size_t i = 0; i < root.count; i++) {
        SumPart part = tree->sum.parts.items[i];
        part.part = root.parts[i];
        ARENA_PUSH(figure->arena, &sum.parts, part);
    }
    return sum_box(figure, &sum, tree->density.size, NODE_WIDTH);
}

// A plain value in which nobody has moved stays as typed, since its canonical form may be an
// answer. Plain parts keep their order as play goes on.
static const Box *posed_picture(Tree *tree, Position position) {
    Figure *figure = tree->figure;
    const Sum *root = &tree->sum;
    size_t next = 0;
    Picture *pictures = ARENA_ARRAY(figure->arena, Picture, position.count);
    for (size_t i = 0; i < position.count; i++) {
        const Part part = position.parts[i];
        while (next < root->parts.count && root->parts.items[next].part.ruleset) {
            next++;
        }
        const size_t origin = part.ruleset ? root->parts.count : next++;
        if (origin < root->parts.count && root->parts.items[origin].part.value == part.value) {
            pictures[i].name = root->parts.items[origin].written;
        } else if (!picture_or_name(figure, part, &pictures[i])) {
            return NULL;
        }
    }
    return marked_sum_draw(figure, pictures, position.count, NULL, tree->density.size, NODE_WIDTH)
        .box;
}

// In a question, the values below the root would be answers, so they are dots.
static const Box *node_picture(Tree *tree, size_t index) {
    Figure *figure = tree->figure;
    const Position position = tree->game.nodes.items[index].position;
    if (tree->names_nodes) {
        return text_box(figure, typeset_position(&figure->typesetter, position, tree->span),
                        STYLE_BODY, NODE_WIDTH);
    }
    if (index == 0) {
        return root_picture(tree);
    }
    if (tree->is_question && position.count == 1 && !position.parts[0].ruleset) {
        Canvas *canvas = canvas_new(figure->layout);
        canvas_circle(canvas, (Point){0, 0}, DOT_RADIUS, (Pen){.fill = INK_TEXT});
        return canvas_finish(canvas);
    }
    return tree->is_question || given_answers(figure) == ANSWER_REVEALED
               ? posed_picture(tree, position)
               : position_box(figure, position, tree->density.size, NODE_WIDTH);
}

// Edges meet the middle of the picture, wherever its outcome stands.
static bool draw_node(Tree *tree, size_t index) {
    Figure *figure = tree->figure;
    const Box *picture = node_picture(tree, index);
    if (!picture) {
        return false;
    }
    if (tree->framing >= (tree->density.has_badges_below ? FRAME_IN_CROWD : FRAME_ALWAYS)) {
        picture = framed_box(figure, picture, PICTURE_SMALL);
    }
    const Box *badge = tree->badges.boxes[index];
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

static void place_nodes(const Tree *tree, Canvas *canvas) {
    for (size_t i = 0; i < tree->game.nodes.count; i++) {
        const GameNode *node = &tree->game.nodes.items[i];
        const Rect rect = routes_node_rect(&tree->routes, i);
        canvas_place(canvas, tree->boxes.items[i], (Point){rect.x, rect.y}, ANCHOR_TOP_LEFT);
        for (int dot = 1; node->is_cut_off && dot <= 3; dot++) {
            const Point at = {tree->graph.nodes.items[i].x,
                              rect.y + rect.height + 2 + GAP_TIGHT * dot};
            canvas_circle(canvas, at, 1, (Pen){.fill = INK_MUTED});
        }
    }
}

static bool choose_frames(Tree *tree) {
    const Picture *pictures = sum_pictures(tree->figure, &tree->sum);
    for (size_t i = 0; pictures && i < tree->sum.parts.count; i++) {
        const Framing framing = picture_methods(&pictures[i])->framing;
        tree->has_board |= pictures[i].kind == PICTURE_GRID || pictures[i].kind == PICTURE_STRIP;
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

static void warn_if_tangled(const Tree *tree) {
    const Figure *figure = tree->figure;
    const bool is_vast = tree->game.nodes.count > MOST_NODES_FITTED &&
                         layers_width(&tree->graph) > 2 * DEFAULT_COLUMN_WIDTH;
    if (tree->graph.crossings > MOST_CROSSINGS || is_vast) {
        diagnostics_warning(figure->diagnostics, tree->span,
                            "this tree of %zu positions and %zu moves is too tangled to read",
                            tree->game.nodes.count, tree->game.edges.count);
        diagnostics_hint(figure->diagnostics,
                         "draw less of it with 'depth: 2', 'merge: symmetric' or 'strategy: yes'");
    }
}

static const Box *tree_box(Tree *tree) {
    Figure *figure = tree->figure;
    Canvas *canvas = canvas_new(figure->layout);
    Legend moves = {0};
    draw_edges(tree, canvas, &moves);
    place_nodes(tree, canvas);
    const Box *legend = layout_flow(
        figure->layout, BOXES(legend_box(figure, &moves), legend_box(figure, &tree->badges.legend)),
        (Flow){.max_width = fmin(520, figure->layout->width),
               .gap = GAP_LARGE,
               .line_gap = GAP_SMALL,
               .align = ALIGN_BASELINE,
               .line_align = ALIGN_CENTER});
    return STACK(figure, GAP_MEDIUM, canvas_finish(canvas), misere_note(figure, tree->sum.position),
                 legend);
}

// Whether a value was typed with options, or in a way, that its canonical form does not have.
static bool has_other_form(const Tree *tree) {
    Figure *figure = tree->figure;
    for (size_t i = 0; i < tree->sum.parts.count; i++) {
        const SumPart *part = &tree->sum.parts.items[i];
        if (part->part.ruleset) {
            continue;
        }
        if (given_answers(figure) == ANSWER_HIDDEN) {
            return true;
        }
        const Rich *value = typeset_game(&figure->typesetter, part->part.value, part->span);
        if (!value || !rich_reads_same(figure, part->written, value)) {
            return true;
        }
    }
    return false;
}

static const Box *notes_box(const Tree *tree) {
    const Figure *figure = tree->figure;
    const Words words = figure->words;
    const Rich *notes[] = {
        tree->game.is_strategy
            ? words_say(words, "One winning move is shown at each of the winner’s turns, and "
                               "every move at the loser’s.")
            : NULL,
        tree->game.merging == MERGE_SYMMETRIC
            ? words_say(words, "Mirror images that play alike count as one position.")
            : NULL,
        tree->game.merging == MERGE_SYMMETRIC && tree->has_board
            ? words_say(words, "Squares that can no longer be used are left out.")
            : NULL,
        has_other_form(tree) ? words_say(words, "A value has the moves of its canonical form.")
                             : NULL,
    };
    BoxList boxes = {0};
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        if (notes[i]) {
            ARENA_PUSH(figure->arena, &boxes, wide_text_box(figure, notes[i], STYLE_MUTED));
        }
    }
    return boxes.count > 0 ? layout_column(figure->layout, boxes, GAP_TIGHT, ALIGN_CENTER) : NULL;
}

static bool show(const Tree *tree, const Box *box, const Box *notes) {
    Figure *figure = tree->figure;
    const Box *label = wide_text_box(figure, tree->sum.parts.items[0].label, STYLE_MUTED);
    const Box *name = lookalikes_name_box(figure, NULL, &tree->sum, figure->layout->width);
    return figure_show(figure, STACK(figure, GAP_MEDIUM, label ? label : name, box, notes),
                       words_say(figure->words, "A game tree"));
}

// The very shape of a strategy is the answer, so students get only its first position.
static bool show_blank_strategy(const Tree *tree) {
    Figure *figure = tree->figure;
    const Box *root = sum_box(figure, &tree->sum, PICTURE_MEDIUM, NODE_WIDTH);
    facts_describe(figure, sum_name(figure, &tree->sum), NULL);
    return root && show(tree, STACK(figure, GAP_MEDIUM, root, network_blank(figure)),
                        misere_note(figure, tree->sum.position));
}

static bool read_merging(const Figure *figure, Merging *merging) {
    static const Choice words[] = {{"yes", MERGE_EQUAL},          {"true", MERGE_EQUAL},
                                   {"on", MERGE_EQUAL},           {"no", MERGE_NONE},
                                   {"false", MERGE_NONE},         {"off", MERGE_NONE},
                                   {"symmetric", MERGE_SYMMETRIC}};
    const Span text = block_option(figure->block, "merge");
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (!text.text || span_equals_ignoring_case(text, words[i].word)) {
            *merging = (Merging)words[i].value;
            return true;
        }
    }
    return diagnostics_error(figure->diagnostics, text, "'merge' is yes, no or symmetric");
}

static bool read_options(Tree *tree) {
    Figure *figure = tree->figure;
    int64_t depth = MOST_DEPTH;
    if (!figure_integer_option(figure, "depth", 0, MOST_DEPTH, &depth) ||
        !read_merging(figure, &tree->game.merging)) {
        return false;
    }
    tree->is_question = figure_is_question(figure) || given_answers(figure) == ANSWER_HIDDEN;
    tree->game.depth = (size_t)depth;
    tree->game.is_strategy = block_switch(figure->block, "strategy", false);
    tree->game.finds_outcomes = !tree->is_question;
    if (tree->game.is_strategy && figure_is_question(figure)) {
        diagnostics_error(figure->diagnostics, block_option(figure->block, "show"),
                          "a strategy shows who wins, so it cannot go with 'show: none'");
        diagnostics_hint(figure->diagnostics, "'given: 0' leaves it for students to draw");
        return false;
    }
    return true;
}

static bool run(Figure *figure) {
    Tree tree = {.figure = figure, .span = figure->block->items.items[0]};
    if (!read_options(&tree) || !figure_read_one_sum(figure, &tree.sum) ||
        !badges_suit(figure, tree.sum.position)) {
        return false;
    }
    if (tree.game.is_strategy && tree.is_question) {
        return show_blank_strategy(&tree);
    }
    if (!game_graph_find(figure, &tree.game, tree.sum.position, tree.span) ||
        !badges_draw(figure, &tree.game, &tree.sum, &tree.badges) || !lay_out(&tree)) {
        return false;
    }
    warn_if_tangled(&tree);
    const Facts facts = {.outcome = tree.game.nodes.items[0].outcome, .value = tree.badges.value};
    facts_describe(figure, sum_name(figure, &tree.sum), tree.is_question ? NULL : &facts);
    figure_describe(figure,
                    words_count(figure->words, tree.game.nodes.count,
                                "The tree shows {n} position.", "The tree shows {n} positions."));
    return show(&tree, tree_box(&tree), notes_box(&tree));
}

static const KindOption options[] = {
    {"depth", OPTION_TEXT, {"N"}, "how many moves are followed"},
    {"merge",
     OPTION_TEXT,
     {"yes|no|symmetric"},
     "no draws a position each time that it is reached; symmetric joins mirror images too"},
    {"strategy", OPTION_SWITCH, {"yes|no"}, "yes keeps one winning move, and every reply"},
    {"show", OPTION_CHOICE,
     CHOICES({"all", BADGE_OUTCOME}, {"value", BADGE_VALUE}, {"grundy", BADGE_GRUNDY},
             {"none", BADGE_NONE}),
     "what stands by each position in place of its outcome; none gives no verdict at all"},
    GIVEN_ZERO_OPTION,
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
