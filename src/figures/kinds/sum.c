// The parts of a sum side by side, with its total and outcome.
#include "figures/widgets/sum_line.h"

typedef struct {
    Figure *figure;
    Span span;
    Sum sum;
    const Picture *pictures;
    Drawings drawings;
    bool *lit;
    PositionMoves moves; // of the player marked, if any
    const bool *wins;
    BoxList listed; // winning moves that their part's own picture cannot show
} SumFigure;

static bool list_move(SumFigure *state, const PositionMove *move) {
    Figure *figure = state->figure;
    const Box *before = NULL;
    const Box *after = NULL;
    if (!move_boxes(figure, &state->pictures[move->part], move, &before, &after)) {
        return false;
    }
    ARENA_PUSH(
        figure->arena, &state->listed,
        change_row(figure->layout, before, after, state->drawings.items[move->part].placement));
    return true;
}

// The part's moves are those from `first` up to `end`.
static bool draw_part(SumFigure *state, size_t part, size_t first, size_t end) {
    Figure *figure = state->figure;
    const Picture *picture = &state->pictures[part];
    VECTOR(Mark) marks = {0};
    for (size_t i = first; i < end; i++) {
        if (state->wins[i]) {
            ARENA_PUSH(figure->arena, &marks, state->moves.items[i].mark);
        }
    }
    state->lit[part] = marks.count > 0;
    const PictureMethods *methods = picture_methods(picture);
    const bool is_marked = marks.count > 0 && methods->draw && marks.items[0].kind != MARK_NONE &&
                           (marks.count == 1 || methods->draw_marks);
    const Drawing drawing =
        is_marked && marks.count > 1
            ? (Drawing){.box = methods->draw_marks(figure, picture, marks.items, marks.count,
                                                   PICTURE_NORMAL),
                        .placement = methods->placement}
            : picture_draw(figure, picture, is_marked ? marks.items : NULL, PICTURE_NORMAL);
    ARENA_PUSH(figure->arena, &state->drawings, drawing);
    for (size_t i = first; i < end && !is_marked; i++) {
        if (state->wins[i] && !list_move(state, &state->moves.items[i])) {
            return false;
        }
    }
    return drawing.box != NULL;
}

static bool draw_parts(SumFigure *state) {
    const size_t count = state->sum.parts.count;

    state->lit = ARENA_ARRAY(state->figure->arena, bool, count);
    size_t end = 0;
    for (size_t part = 0; part < count; part++) {
        const size_t first = end;
        while (end < state->moves.count && state->moves.items[end].part == part) {
            end++;
        }
        if (!draw_part(state, part, first, end)) {
            return false;
        }
    }
    return true;
}

static bool find_winning_moves(SumFigure *state, Player player) {
    if (!moves_find(state->figure, state->sum.position, player, state->span, &state->moves)) {
        return false;
    }
    state->wins = moves_winning(state->figure, state->moves, player, state->span);
    return state->wins != NULL;
}

static const Box *listed_box(const SumFigure *state) {
    if (state->listed.count == 0) {
        return NULL;
    }
    return layout_flow(state->figure->layout, state->listed,
                       (Flow){.gap = 1.5 * GAP_LARGE,
                              .line_gap = GAP_MEDIUM,
                              .align = ALIGN_CENTER,
                              .line_align = ALIGN_CENTER});
}

static bool run(Figure *figure) {
    SumFigure state = {.figure = figure, .span = figure->block->items.items[0]};
    const bool is_question = figure_is_question(figure);
    const unsigned mark = is_question ? 0 : block_choice(figure->block, "mark");
    const Player player = mark == ONLY_RIGHT ? PLAYER_RIGHT : PLAYER_LEFT;
    Facts facts;
    if (!figure_read_sum(figure, &state.sum) ||
        (!is_question && !facts_find(figure, state.sum.position, state.span, &facts))) {
        return false;
    }
    state.pictures = sum_pictures(figure, &state.sum);
    if (!state.pictures || (mark > 0 && !find_winning_moves(&state, player)) ||
        !draw_parts(&state)) {
        return false;
    }
    const SumLine line = {
        &state.sum,     state.drawings,
        state.lit,      is_question ? NULL : &facts,
        PICTURE_NORMAL, mark > 0 && sum_needs_numbers(figure, &state.sum, state.pictures)};
    const Box *equation = sum_line_box(figure, &line);
    if (!equation) {
        return false;
    }
    const Rich *summary =
        mark > 0 ? winning_summary(figure, &line, &player, state.moves, state.wins) : NULL;
    facts_describe(figure, sum_name(figure, &state.sum), line.facts);
    figure_describe(figure, summary);
    const Box *body = STACK(figure, GAP_MEDIUM, equation,
                            wide_text_box(figure, summary, STYLE_BODY), listed_box(&state));
    return figure_show(figure, body,
                       words_count(figure->words, state.sum.parts.count, "A sum of {n} part",
                                   "A sum of {n} parts"));
}

static const KindOption options[] = {
    {"mark", OPTION_CHOICE, CHOICES({"none", 0}, {"left", ONLY_LEFT}, {"right", ONLY_RIGHT}),
     "highlights that player's winning moves"},
    OPTION_SHOW_NONE,
};

const FigureKind sum_kind = {
    .name = "sum",
    .role = BLOCK_FIGURE,
    .summary = "the parts of a sum side by side, with its total and outcome",
    .items = "a sum",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "mark: left\nhackenbush(BBR) + hackenbush(RB) + hackenbush(G)\n",
    .run = run,
};
