// The parts of a sum side by side, with its total and outcome.
#include "figures/widgets/canonical_note.h"
#include "figures/widgets/question.h"
#include "figures/widgets/sum_line.h"

typedef struct {
    Figure *figure;
    Span span;
    Sum sum;
    Drawing whole; // if the sum is that of its regions
    const Rich *whole_label;
    const Picture *pictures;
    Drawings drawings;
    Ink wash;            // behind a part with a winning move
    Ink *washes;         // for each part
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
    state->washes[part] = marks.count > 0 ? state->wash : INK_NONE;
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
    state->washes = ARENA_ARRAY(state->figure->arena, Ink, count);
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
    state->wash = winning_look(state->figure, state->sum.position, player).wash;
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

// Replaces the parts by their regions, unless that changes nothing or leaves nothing.
static bool split_sum(SumFigure *state) {
    Figure *figure = state->figure;
    const Sum whole = state->sum;
    Sum split = {0};
    VECTOR(Part) parts = {0};
    for (size_t i = 0; i < whole.parts.count; i++) {
        SumPart part = whole.parts.items[i];
        Position regions;
        if (!part_regions(figure->solver, figure->arena, part.part, &regions)) {
            return figure_fail(figure, part.span);
        }
        part.label = whole.parts.count > 1 ? part.label : NULL;
        for (size_t j = 0; j < regions.count; j++) {
            part.part = regions.parts[j];
            part.written = sum_part_name(figure, &part);
            ARENA_PUSH(figure->arena, &split.parts, part);
            ARENA_PUSH(figure->arena, &parts, part.part);
        }
    }
    split.position = (Position){parts.items, parts.count, whole.position.misere};
    if (parts.count == 0 || position_order(figure->solver, split.position, whole.position) == 0) {
        return true;
    }
    const Picture *pictures = sum_pictures(figure, &whole);
    if (pictures) {
        state->whole = marked_sum_draw(figure, pictures, whole.parts.count, NULL, PICTURE_NORMAL,
                                       figure->layout->width);
    }
    state->whole_label = whole.parts.count == 1 ? whole.parts.items->label : NULL;
    state->sum = split;
    return state->whole.box && figure_spend(figure, parts.count, state->span);
}

static const Box *marks_prompt(const Figure *figure, unsigned mark) {
    const char *prompt = mark == ONLY_LEFT ? WORDS_LATER("Left’s winning moves")
                                           : WORDS_LATER("Right’s winning moves");
    return mark > 0 ? named_blank_box(figure, words_say(figure->words, prompt)) : NULL;
}

static bool run(Figure *figure) {
    SumFigure state = {.figure = figure, .span = figure->block->items.items[0]};
    const bool has_blanks = figure_has_blanks(figure);
    const bool is_question = figure_is_question(figure) || has_blanks;
    const unsigned mark = block_choice(figure->block, "mark");
    const bool has_marks = mark > 0 && !is_question;
    const Player player = mark == ONLY_RIGHT ? PLAYER_RIGHT : PLAYER_LEFT;
    Facts facts;
    if (!figure_read_sum(figure, &state.sum)) {
        return false;
    }
    const Rich *name = sum_name(figure, &state.sum);
    if ((block_switch(figure->block, "split", false) && !split_sum(&state)) ||
        (!is_question && !facts_find(figure, state.sum.position, state.span, &facts))) {
        return false;
    }
    state.pictures = sum_pictures(figure, &state.sum);
    const Box *note = NULL;
    if (!state.pictures ||
        (has_marks && (!find_winning_moves(&state, player) ||
                       !canonical_note(figure, &state.sum, false, &note))) ||
        !draw_parts(&state)) {
        return false;
    }
    const SumLine line = {.sum = &state.sum,
                          .drawings = state.drawings,
                          .washes = state.washes,
                          .whole = state.whole,
                          .whole_label = state.whole_label,
                          .facts = is_question ? NULL : &facts,
                          .numbers_parts = (has_marks || (has_blanks && mark > 0)) &&
                                           sum_needs_numbers(figure, &state.sum, state.pictures),
                          .has_blanks = has_blanks};
    const Box *equation = sum_line_box(figure, &line);
    if (!equation) {
        return false;
    }
    const Rich *summary =
        has_marks ? winning_summary(figure, &line, &player, state.moves, state.wins) : NULL;
    facts_describe(figure, name, line.facts);
    if (state.whole.box) {
        figure_describe(figure, words_say(figure->words, "It splits into {1}.",
                                          sum_written(figure, &state.sum)));
    }
    figure_describe(figure, summary);
    const Box *body =
        STACK(figure, GAP_MEDIUM, equation,
              has_blanks ? marks_prompt(figure, mark) : wide_text_box(figure, summary, STYLE_BODY),
              listed_box(&state), note);
    return figure_show(figure, body,
                       words_count(figure->words, state.sum.parts.count, "A sum of {n} part",
                                   "A sum of {n} parts"));
}

static const KindOption options[] = {
    {"mark", OPTION_CHOICE, CHOICES({"none", 0}, {"left", ONLY_LEFT}, {"right", ONLY_RIGHT}),
     "highlights that player's winning moves"},
    {"split", OPTION_SWITCH, {"yes|no"}, "draws the position, then its regions as the parts"},
    OPTION_SHOW_NONE,
    GIVEN_ZERO_OPTION,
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
