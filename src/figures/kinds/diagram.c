// The author's own graph of positions, values, partitions and words.
#include "figures/block/facts.h"
#include "figures/kinds/diagram_items.h"
#include "figures/kinds/move_match.h"
#include "figures/widgets/layers/node_boxes.h"

typedef struct {
    Arrows arrows;
    Lookalikes lookalikes;
} Chart;

static bool check_move(Figure *figure, const DiagramNode *from, const DiagramNode *to, Span span) {
    if (!value_is_playable(from->entry.value) || !value_is_playable(to->entry.value)) {
        diagnostics_error(figure->diagnostics, span,
                          "this arrow cannot be a move, since only a position or a value has them");
        diagnostics_hint(figure->diagnostics,
                         "write a partition with its game, as in chomp[3,1], or drop 'check'");
        return false;
    }
    const Target target = {to->position, to->entry.written, span};
    const PositionMove *move = NULL;
    for (Player player = PLAYER_LEFT; !move && player <= PLAYER_RIGHT; player++) {
        PositionMoves moves;
        if (!position_moves(figure->solver, figure->arena, from->position, player, &moves)) {
            return figure_fail(figure, span);
        }
        if (!move_match(figure, &target, MATCH_ANY_VALUE, moves, &move)) {
            return false;
        }
    }
    if (!move) {
        diagnostics_error(figure->diagnostics, span, "neither player can move from %s to %s",
                          rich_plain(figure->arena, from->entry.written),
                          rich_plain(figure->arena, to->entry.written));
    }
    if (!move && position_is_plain(from->position)) {
        diagnostics_hint(figure->diagnostics, "a value has only the moves of its canonical form");
    }
    return move != NULL;
}

static bool check_moves(Figure *figure, const Arrows *arrows) {
    bool ok = true;
    for (size_t i = 0; i < arrows->arrows.count && figure_can_go_on(figure); i++) {
        const Link *arrow = &arrows->arrows.items[i];
        const ArenaMark mark = arena_mark(figure->arena);
        ok = check_move(figure, &arrows->nodes.items[arrow->from], &arrows->nodes.items[arrow->to],
                        arrows->arrow_spans.items[i]) &&
             ok;
        arena_release(figure->arena, mark);
    }
    return ok && figure_can_go_on(figure);
}

static const Box *draw_node(Figure *figure, size_t index, PictureSize size, void *context) {
    const Chart *chart = context;
    return captioned_entry_box(figure, &chart->arrows.nodes.items[index].entry, &chart->lookalikes,
                               size);
}

static void describe(Figure *figure, const Arrows *arrows) {
    const Words words = figure->words;
    bool *is_joined = ARENA_ARRAY(figure->arena, bool, arrows->nodes.count);
    for (size_t i = 0; i < arrows->arrows.count; i++) {
        const Link *arrow = &arrows->arrows.items[i];
        const Rich *from = arrows->nodes.items[arrow->from].entry.written;
        const Rich *to = arrows->nodes.items[arrow->to].entry.written;
        is_joined[arrow->from] = is_joined[arrow->to] = true;
        figure_describe(figure, arrow->label
                                    ? words_say(words, "An arrow marked {3} goes from {1} to {2}.",
                                                from, to, arrow->label)
                                    : words_say(words, "An arrow goes from {1} to {2}.", from, to));
    }
    for (size_t i = 0; i < arrows->nodes.count; i++) {
        if (!is_joined[i]) {
            figure_describe(
                figure, words_say(words, "It shows {1}.", arrows->nodes.items[i].entry.written));
        }
    }
}

static bool run(Figure *figure) {
    Chart chart = {0};
    if (!arrows_read(figure, &chart.arrows) ||
        (block_choice(figure->block, "check") && !check_moves(figure, &chart.arrows))) {
        return false;
    }
    for (size_t i = 0; i < chart.arrows.nodes.count; i++) {
        lookalikes_add(figure, &chart.lookalikes, chart.arrows.nodes.items[i].position);
    }
    const Direction wished = block_choice(figure->block, "direction");
    Network network = {.node_count = chart.arrows.nodes.count,
                       .draw_node = draw_node,
                       .context = &chart,
                       .links = chart.arrows.arrows,
                       .has_arrows = true,
                       .direction = wished};
    const Box *box = network_box(figure, &network, figure->block->items.items[0]);
    const Span direction = block_option(figure->block, "direction");
    if (box && direction.text && network.direction != wished &&
        figure->layout->width >= DEFAULT_COLUMN_WIDTH - 2 * FIGURE_MARGIN) {
        diagnostics_warning(figure->diagnostics, direction,
                            "that way the diagram is too wide for the column, so it is turned");
    }
    describe(figure, &chart.arrows);
    return figure_show(figure, box, words_say(figure->words, "A diagram"));
}

static const KindOption options[] = {
    {"direction", OPTION_CHOICE, CHOICES({"down", DIRECTION_DOWN}, {"right", DIRECTION_RIGHT}),
     "the way that the arrows run"},
    {"check", OPTION_CHOICE, CHOICES({"none", false}, {"moves", true}),
     "moves makes an arrow that is not a legal move an error"},
};

const FigureKind diagram_kind = {
    .name = "diagram",
    .role = BLOCK_FIGURE,
    .summary = "your own graph of positions, values, partitions and words",
    .items = "arrows such as A -> B \"label\", chains of them, or lone nodes",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "check: moves\nchomp[3,2] -> chomp[2,2] \"one cell\" -> chomp[2,1]\n"
               "chomp[3,2] -> chomp[3,1] -> chomp[2,1]\n",
    .reads_own_items = true,
    .run = run,
};
