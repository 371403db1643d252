// A position and its distinct options, with the mex or the form that gives its value.
#include "figures/positions/cards.h"
#include "figures/positions/kinds.h"
#include "figures/positions/sum_line.h"
#include "theory/integers/mex.h"

enum { LONGEST_NAME = 40, MOST_SPELLED_VALUES = 40 };

#define HALF_WIDTH (CONTENT_WIDTH / 2 - 2 * GAP_LARGE)

// The moves that lead to one position.
typedef struct {
    VECTOR(const PositionMove *) moves;
    Facts facts;
    int64_t grundy;
    bool wins;
} Option;

typedef VECTOR(Option) OptionList;

typedef struct {
    Figure *figure;
    Span span;
    Sum sum;
    const Subject *subjects;
    bool is_question;
    bool is_impartial;
    Facts facts;
    OptionList options[2]; // by player
} Options;

static bool judge(Options *state, Option *option, Player player) {
    Figure *figure = state->figure;
    const PositionMove *move = option->moves.items[0];
    if (!facts_find(figure, move->after, state->span, &option->facts)) {
        return false;
    }
    return (position_move_wins(figure->solver, move, player, &option->wins) &&
            (!state->is_impartial ||
             position_grundy(figure->solver, move->after, &option->grundy))) ||
           figure_fail(figure, state->span);
}

static bool read_options(Options *state, Player player) {
    Figure *figure = state->figure;
    OptionList *options = &state->options[player];
    PositionMoves moves;
    if (!moves_find(figure, state->sum.position, player, state->span, &moves)) {
        return false;
    }
    KeyTable known = {0};
    for (size_t i = 0; i < moves.count; i++) {
        bool is_new = false;
        const size_t number = position_number(figure, &known, moves.items[i].after, &is_new);
        if (is_new) {
            ARENA_PUSH(figure->arena, options, (Option){0});
        }
        ARENA_PUSH(figure->arena, &options->items[number].moves, &moves.items[i]);
    }
    key_table_finish(&known);
    for (size_t i = 0; i < options->count && !state->is_question; i++) {
        if (!judge(state, &options->items[i], player)) {
            return false;
        }
    }
    return true;
}

// "row 2 or 3", for those of the moves that remove a row; likewise for columns. NULL for none.
static const Rich *lines_removed(const Figure *figure, const Option *option, MarkKind kind) {
    Arena *arena = figure->arena;
    VECTOR(const Rich *) numbers = {0};
    size_t first = 0;
    size_t last = 0;
    for (size_t i = 0; i < option->moves.count; i++) {
        const Mark *mark = &option->moves.items[i]->mark;
        if (mark->kind == kind) {
            first = numbers.count == 0 ? mark->index : first;
            last = mark->index;
            ARENA_PUSH(arena, &numbers, rich_integer(arena, (int64_t)last + 1));
        }
    }
    if (numbers.count == 0) {
        return NULL;
    }
    const Rich *which = numbers.items[numbers.count - 1];
    if (numbers.count > 3 && last - first + 1 == numbers.count) {
        return kind == MARK_ROW
                   ? words_say(figure->words, "any row from {1} to {2}", numbers.items[0], which)
                   : words_say(figure->words, "any column from {1} to {2}", numbers.items[0],
                               which);
    }
    if (numbers.count > 1) {
        which = words_say(
            figure->words, "{1} or {2}",
            rich_join(arena, numbers.items, numbers.count - 1, rich_text(arena, ", ")), which);
    }
    return kind == MARK_ROW ? words_say(figure->words, "row {1}", which)
                            : words_say(figure->words, "column {1}", which);
}

static const Rich *removal_text(const Figure *figure, const Subject *subject, const Mark *mark) {
    const Words words = figure->words;
    uint64_t tokens = 0;
    switch (mark->kind) {
    case MARK_CELLS:
        return subject->picture.kind == PICTURE_CELLS
                   ? words_count(words, mark->count, "remove {n} cell", "remove {n} cells")
                   : NULL;
    case MARK_TOKENS:
        for (size_t i = 0; i < mark->count; i++) {
            tokens += (uint64_t)mark->takes[i].count;
        }
        return words_count(words, tokens, "take {n} token", "take {n} tokens");
    default:
        return NULL;
    }
}

// What was removed, and in how many ways. NULL if the picture says it all.
static const Rich *moves_text(const Options *state, const Option *option) {
    const Figure *figure = state->figure;
    const PositionMove *first = option->moves.items[0];
    const bool is_in_one_part = first->part == option->moves.items[option->moves.count - 1]->part;
    const Rich *rows = lines_removed(figure, option, MARK_ROW);
    const Rich *columns = lines_removed(figure, option, MARK_COLUMN);
    if ((rows || columns) && is_in_one_part) {
        return rows && columns ? words_say(figure->words, "{1} or {2}", rows, columns)
                               : (rows ? rows : columns);
    }
    const Rich *removal = removal_text(figure, &state->subjects[first->part], &first->mark);
    if (option->moves.count == 1) {
        return removal;
    }
    const Rich *ways = words_count(figure->words, option->moves.count, "{n} move gives this",
                                   "{n} moves give this");
    return removal ? RICH_JOIN(figure->arena, removal, rich_text(figure->arena, "; "), ways) : ways;
}

// The whole position before and after. A part with no picture is shown only after.
static const Box *change_box(const Options *state, const PositionMove *move) {
    Easel *easel = &state->figure->easel;
    Drawings before = {0};
    Drawings after = {0};
    for (size_t i = 0; i < state->sum.parts.count; i++) {
        const Subject *subject = &state->subjects[i];
        const Drawing drawing =
            subject_draw(easel, subject, i == move->part ? &move->mark : NULL, PICTURE_SMALL);
        if (!drawing.box || (i == move->part &&
                             !subject_draw_results(easel, subject, move, PICTURE_SMALL, &after))) {
            return NULL;
        }
        ARENA_PUSH(easel->stage->arena, &before, drawing);
        if (i != move->part) {
            ARENA_PUSH(easel->stage->arena, &after, drawing);
        }
    }
    const Box *result = drawings_add_up(easel, after, PICTURE_SMALL, HALF_WIDTH);
    if (move->mark.kind == MARK_NONE) {
        return result;
    }
    const Box *marked = drawings_add_up(easel, before, PICTURE_SMALL, HALF_WIDTH);
    return change_row(easel->stage, marked, result,
                      before.count == 1 ? before.items[0].stance : STANCE_TEXT);
}

static const Rich *grundy_text(const Options *state, int64_t grundy) {
    const Figure *figure = state->figure;
    const Rich *number = rich_integer(figure->arena, grundy);
    return state->sum.position.misere ? words_say(figure->words, "misère Grundy value {1}", number)
                                      : words_say(figure->words, "Grundy value {1}", number);
}

// A partition's name is worth giving, and a board's or a graph's is not.
static const Rich *short_name(const Options *state, Position position) {
    Figure *figure = state->figure;
    Picture picture = {0};
    if (position.count != 1 ||
        !part_picture(figure->solver, figure->arena, position.parts[0], &picture) ||
        picture.kind != PICTURE_CELLS) {
        return NULL;
    }
    const Rich *name = typeset_partition(figure->arena, picture.cells.shape, PARTITION_EXPONENTS);
    return rich_length(name) <= LONGEST_NAME ? name : NULL;
}

static void add_judgement(const Options *state, const Option *option, bool is_typeset, Card *card) {
    const Figure *figure = state->figure;
    const Box *judgement = NULL;
    if (state->is_impartial) {
        judgement = box_text(figure->stage, grundy_text(state, option->grundy), STYLE_SMALL);
    } else {
        const Box *value =
            is_typeset ? NULL : text_box(figure, option->facts.value, STYLE_BODY, CAPTION_WIDTH);
        judgement =
            layout_row(figure->stage, BOXES(value, outcome_badge(figure, option->facts.outcome)),
                       GAP_SMALL, ALIGN_BASELINE);
    }
    card_add_box(figure, card, judgement);
    card_add_box(figure, card, option->wins ? verdict_box(figure, true) : NULL);
    card->is_lit = option->wins;
}

static bool read_card(const Options *state, const Option *option, Card *card) {
    const Figure *figure = state->figure;
    const PositionMove *move = option->moves.items[0];
    const PictureKind kind = state->subjects[move->part].picture.kind;
    const bool stands = kind == PICTURE_GRAPH || kind == PICTURE_HEAPS;
    card->drawing = (Drawing){change_box(state, move), stands ? STANCE_STANDS : STANCE_HANGS};
    if (!card->drawing.box) {
        return false;
    }
    card_add_text(figure, card, moves_text(state, option), STYLE_MUTED);
    card_add_text(figure, card, short_name(state, move->after), STYLE_BODY);
    if (!state->is_question) {
        add_judgement(state, option, move->after.count == 1 && !move->after.parts[0].ruleset, card);
    }
    return true;
}

static const Rich *side_heading(const Options *state, Player player) {
    const Words words = state->figure->words;
    const size_t count = state->options[player].count;
    if (state->is_impartial) {
        return count == 0
                   ? words_say(words, "There are no options.")
                   : words_count(words, count, "There is {n} option.", "There are {n} options.");
    }
    if (player == PLAYER_LEFT) {
        return count == 0
                   ? words_say(words, "Left has no options.")
                   : words_count(words, count, "Left has {n} option.", "Left has {n} options.");
    }
    return count == 0
               ? words_say(words, "Right has no options.")
               : words_count(words, count, "Right has {n} option.", "Right has {n} options.");
}

// Appends the heading, and the cards if there are any.
static bool add_side(const Options *state, Player player, BoxList *sections) {
    Figure *figure = state->figure;
    const OptionList options = state->options[player];
    const Cards cards = {ARENA_ARRAY(figure->arena, Card, options.count), options.count, 0};
    for (size_t i = 0; i < options.count; i++) {
        if (!read_card(state, &options.items[i], &cards.items[i])) {
            return false;
        }
    }
    const Rich *heading = side_heading(state, player);
    const Ink ink = state->is_impartial ? INK_MUTED : player_ink(player);
    figure_describe(figure, heading);
    ARENA_PUSH(figure->arena, sections,
               box_text(figure->stage, heading, (TextStyle){.size = SIZE_SMALL, .ink = ink}));
    ARENA_PUSH(figure->arena, sections, cards.count > 0 ? cards_box(figure, cards, 0) : NULL);
    return true;
}

static int compare_integers(const void *first, const void *second) {
    const int64_t left = *(const int64_t *)first;
    const int64_t right = *(const int64_t *)second;
    return (left > right) - (left < right);
}

// The distinct values in order, with the middle of a long run left out.
static const Rich *grundy_set(Arena *arena, int64_t *values, size_t count) {
    qsort(values, count, sizeof(int64_t), compare_integers);
    size_t distinct = 0;
    for (size_t i = 0; i < count; i++) {
        if (distinct == 0 || values[i] != values[distinct - 1]) {
            values[distinct++] = values[i];
        }
    }
    VECTOR(const Rich *) items = {0};
    for (size_t i = 0; i < distinct; i++) {
        size_t last = i;
        while (last + 1 < distinct && values[last + 1] == values[last] + 1) {
            last++;
        }
        ARENA_PUSH(arena, &items, rich_integer(arena, values[i]));
        if (last - i > 9) {
            ARENA_PUSH(arena, &items, rich_integer(arena, values[i + 1]));
            ARENA_PUSH(arena, &items, rich_text(arena, "…"));
            i = last - 1;
        }
    }
    return RICH_JOIN(arena, rich_text(arena, "mex{"),
                     rich_join(arena, items.items, items.count, rich_text(arena, ", ")),
                     rich_text(arena, "}"));
}

static const Rich *mex_sentence(const Options *state, OptionList options) {
    const Figure *figure = state->figure;
    const bool misere = state->sum.position.misere;
    if (misere && options.count == 0) {
        return words_say(figure->words, "With no move to make, the misère Grundy value is 1.");
    }
    int64_t *values = ARENA_ARRAY(figure->arena, int64_t, options.count);
    for (size_t i = 0; i < options.count; i++) {
        values[i] = options.items[i].grundy;
    }
    const Rich *mex = rich_integer(figure->arena, mex_of(values, options.count));
    const Rich *equation =
        rich_equation(figure, grundy_set(figure->arena, values, options.count), mex);
    return misere ? words_say(figure->words, "The misère Grundy value is {1}.", equation)
                  : words_say(figure->words, "The Grundy value is {1}.", equation);
}

static const Rich *value_list(Arena *arena, OptionList options) {
    VECTOR(const Rich *) values = {0};
    for (size_t i = 0; i < options.count; i++) {
        bool is_repeat = false;
        for (size_t j = 0; j < i; j++) {
            is_repeat |= options.items[j].facts.game == options.items[i].facts.game;
        }
        if (!is_repeat) {
            ARENA_PUSH(arena, &values, options.items[i].facts.value);
        }
    }
    return rich_join(arena, values.items, values.count, rich_text(arena, ", "));
}

// NULL unless both players' options are shown, and are few enough to write out.
static const Rich *form_sentence(const Options *state, unsigned players) {
    const Figure *figure = state->figure;
    Arena *arena = figure->arena;
    const OptionList *options = state->options;
    if (players != BOTH_PLAYERS || !state->facts.value ||
        options[PLAYER_LEFT].count + options[PLAYER_RIGHT].count > MOST_SPELLED_VALUES) {
        return NULL;
    }
    const Rich *form = RICH_JOIN(arena, rich_text(arena, "{"),
                                 value_list(arena, options[PLAYER_LEFT]), rich_text(arena, " | "),
                                 value_list(arena, options[PLAYER_RIGHT]), rich_text(arena, "}"));
    if (rich_length(form) > (size_t)4 * MOST_SPELLED_VALUES) {
        return NULL;
    }
    return words_say(figure->words, "The value is {1}.",
                     rich_equation(figure, form, state->facts.value));
}

static const Box *head_box(Options *state) {
    Figure *figure = state->figure;
    const size_t count = state->sum.parts.count;
    Drawing *drawings = ARENA_ARRAY(figure->arena, Drawing, count);
    for (size_t i = 0; i < count; i++) {
        drawings[i] = subject_draw(&figure->easel, &state->subjects[i], NULL, PICTURE_NORMAL);
        if (!drawings[i].box) {
            return NULL;
        }
    }
    const Box *drawn = sum_line_box(figure, &(SumLine){.sum = &state->sum, .drawings = drawings});
    if (!drawn) {
        return NULL;
    }
    const Rich *name = sum_written(figure, &state->sum);
    const bool is_named = drawings[0].stance != STANCE_TEXT && rich_length(name) <= LONGEST_NAME;
    const Box *caption =
        layout_row(figure->stage,
                   BOXES(is_named ? box_text(figure->stage, name, STYLE_BODY) : NULL,
                         state->is_question ? NULL : outcome_box(figure, state->facts.outcome)),
                   GAP_MEDIUM, ALIGN_BASELINE);
    return layout_column(figure->stage, BOXES(drawn, caption), GAP_SMALL, ALIGN_CENTER);
}

static bool read_position(Options *state) {
    Figure *figure = state->figure;
    if (!figure_read_one_sum(figure, &state->sum)) {
        return false;
    }
    const Position position = state->sum.position;
    // Whether a plain value is a nimber is itself an answer.
    state->is_impartial = state->is_question ? position_has_one_player(position)
                                             : position_is_impartial(figure->solver, position);
    state->subjects = sum_subjects(figure, &state->sum);
    return state->subjects &&
           (state->is_question || facts_find(figure, position, state->span, &state->facts));
}

static bool run(Figure *figure) {
    Options state = {.figure = figure,
                     .span = figure->block->items.items[0],
                     .is_question = figure_is_question(figure)};
    if (!read_position(&state)) {
        return false;
    }
    facts_describe(figure, sum_name(figure, &state.sum), state.is_question ? NULL : &state.facts);
    const unsigned players = state.is_impartial ? ONLY_LEFT : players_chosen(figure, BOTH_PLAYERS);
    BoxList sections = {0};
    ARENA_PUSH(figure->arena, &sections, head_box(&state));
    if (!sections.items[0]) {
        return false;
    }
    for (unsigned player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        if ((players & 1U << player) && (!read_options(&state, (Player)player) ||
                                         !add_side(&state, (Player)player, &sections))) {
            return false;
        }
    }
    if (!state.is_question) {
        const Rich *closing = state.is_impartial ? mex_sentence(&state, state.options[PLAYER_LEFT])
                                                 : form_sentence(&state, players);
        figure_describe(figure, closing);
        ARENA_PUSH(figure->arena, &sections, summary_box(figure, closing));
    }
    return figure_show(figure, layout_column(figure->stage, sections, GAP_MEDIUM, ALIGN_CENTER),
                       words_say(figure->words, "A position and its options"));
}

static const KindOption kind_options[] = {
    {"player", OPTION_CHOICE, "both|left|right", "whose options are shown"},
    OPTION_SHOW_NONE,
};

const FigureKind options_kind = {
    .name = "options",
    .role = BLOCK_FIGURE,
    .summary = "a position and its distinct options, with the mex spelled out",
    .items = "one position",
    .options = kind_options,
    .option_count = COUNT_OF(kind_options),
    .example = "crim[5,4^2,1^3]\n",
    .run = run,
};
