// A game as a layered graph of its positions.

#include "figures/block/given.h"
#include "figures/kinds/tree_layout.h"
#include "figures/widgets/layers/network.h"
#include "figures/widgets/lookalikes.h"
#include "figures/widgets/position_boxes.h"

#include <math.h>

enum { MOST_DEPTH = 1000000 };

// The pens of edges, in the order of the legend.
typedef enum {
    EDGE_STYLE_LEFT,
    EDGE_STYLE_RIGHT,
    EDGE_STYLE_EITHER,
    EDGE_STYLE_MOVE,
    EDGE_STYLE_WINS,
    EDGE_STYLE_COUNT
} EdgeStyle;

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
        !badges_draw(figure, &tree.game, &tree.sum, &tree.badges) || !tree_lay_out(&tree)) {
        return false;
    }
    tree_warn_if_tangled(&tree);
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
