// A game move by move: the author's steps, each checked, and then perfect play.
#include "figures/block/given.h"
#include "figures/widgets/game_line.h"
#include "rules/typed_form.h"

enum { MOST_HINTED_MOVES = 6, LONGEST_HINTED_NAME = 60 };

typedef struct {
    Sum sum;
    const Rich *label;
    Span span;
} Written;

typedef VECTOR(Written) WrittenList;

// How closely a step must match what a move leaves. The closest match is taken.
typedef enum {
    MATCH_EXACT,
    MATCH_FORM,  // but for the order of parts and heaps, and those that are used up
    MATCH_TEXT,  // an option of a typed form, written without form(…)
    MATCH_VALUE, // plain values may be added up, and 0 stands for a position with no moves
} Match;

static bool read_item(Figure *figure, const CaseItem *item, void *context) {
    Written written = {.label = item->label, .span = item->span};
    if (!figure_read_item_sum(figure, item, &written.sum)) {
        return false;
    }
    ARENA_PUSH(figure->arena, (WrittenList *)context, written);
    return written.sum.parts.count > 0 || figure_fail_empty(figure, item->span);
}

// Heaps of Nim become parts, so that nim(1/2) and nim(2) + nim(1) agree.
static bool find_form(Figure *figure, Position position, Span span, Position *form) {
    VECTOR(Part) parts = {0};
    for (size_t i = 0; i < position.count; i++) {
        const Part whole = position.parts[i];
        const bool splits =
            whole.ruleset && whole.ruleset->concatenates && whole.ruleset->takes_heaps;
        for (size_t j = 0; j < (splits ? whole.state.count : 1); j++) {
            const Part part = splits ? (Part){whole.ruleset, {&whole.state.words[j], 1}, 0} : whole;
            bool is_used_up = false;
            if (!part_is_used_up(figure, part, span, &is_used_up)) {
                return false;
            }
            if (!is_used_up) {
                ARENA_PUSH(figure->arena, &parts, part);
            }
        }
    }
    *form = position_normalise(figure->solver, figure->arena,
                               (Position){parts.items, parts.count, position.misere});
    return true;
}

// Whether every part is a plain value or, if `takes_forms`, a typed form.
static bool is_plain(Position position, bool takes_forms) {
    for (size_t i = 0; i < position.count; i++) {
        if (position.parts[i].ruleset && !(takes_forms && part_is_typed_form(position.parts[i]))) {
            return false;
        }
    }
    return true;
}

static bool has_same_text(Figure *figure, const Sum *step, Position after, Span span, bool *same) {
    bool has_form = false;
    for (size_t i = 0; i < after.count; i++) {
        has_form |= part_is_typed_form(after.parts[i]);
    }
    after.misere = false;
    const Rich *name = has_form ? typeset_position(&figure->typesetter, after, span) : NULL;
    *same = name && rich_reads_same(figure, name, sum_written(figure, step));
    return name || !has_form;
}

static bool has_same_value(Figure *figure, Position step, Position after, Span span, bool *same) {
    Game values[] = {GAME_NONE, GAME_NONE};
    const bool has_value = is_plain(after, !after.misere);
    step.misere = false;
    after.misere = false;
    *same = false;
    if (!is_plain(step, false)) {
        return true;
    }
    if (!position_value(figure->solver, step, &values[0]) ||
        (has_value && !position_value(figure->solver, after, &values[1]))) {
        return figure_fail(figure, span);
    }
    *same = values[0] == values[1];
    return *same || values[0] != GAME_ZERO || position_is_dead(figure, after, span, same);
}

static bool matches(Figure *figure, Match match, const Sum *sum, Position after, Span span,
                    bool *same) {
    const Position step = sum->position;
    if (match == MATCH_TEXT) {
        return has_same_text(figure, sum, after, span, same);
    }
    if (match == MATCH_VALUE) {
        return has_same_value(figure, step, after, span, same);
    }
    if (match == MATCH_FORM && !find_form(figure, after, span, &after)) {
        return false;
    }
    *same = position_order(figure->solver, step, after) == 0;
    return true;
}

// `found` stays NULL if the step is none of the moves.
static bool find_move(Figure *figure, const Sum *step, Span span, PositionMoves moves,
                      const PositionMove **found) {
    Sum form = {0};
    if (!find_form(figure, step->position, span, &form.position)) {
        return false;
    }
    for (Match match = MATCH_EXACT; match <= MATCH_VALUE; match++) {
        for (size_t i = 0; i < moves.count && !*found; i++) {
            bool same = false;
            if (!matches(figure, match, match == MATCH_FORM ? &form : step, moves.items[i].after,
                         span, &same)) {
                return false;
            }
            *found = same ? &moves.items[i] : NULL;
        }
    }
    return true;
}

// NULL if a name is too long to help.
static const char *list_moves(Figure *figure, PositionMoves moves, Span span) {
    const char *list = "";
    for (size_t i = 0; i < moves.count && i < MOST_HINTED_MOVES; i++) {
        Position after = moves.items[i].after;
        after.misere = false;
        const Rich *name = typeset_position(&figure->typesetter, after, span);
        if (!name || rich_length(name) > LONGEST_HINTED_NAME) {
            return NULL;
        }
        list = arena_printf(figure->arena, "%s%s%s", list, i > 0 ? "; " : "",
                            rich_plain(figure->arena, name));
    }
    return moves.count > MOST_HINTED_MOVES ? arena_printf(figure->arena, "%s; and %zu more", list,
                                                          moves.count - MOST_HINTED_MOVES)
                                           : list;
}

static bool fail_illegal(const GameLine *line, const Sum *step, Span span, PositionMoves moves) {
    Figure *figure = line->figure;
    const Stage *end = game_line_end(line);
    const char *mover = end->player == PLAYER_LEFT ? "Left" : "Right";
    PositionMoves others;
    const PositionMove *theirs = NULL;
    if (!moves_find_undrawn(figure, end->sum.position, player_opponent(end->player), span,
                            &others) ||
        !find_move(figure, step, span, others, &theirs)) {
        return false;
    }
    const char *list = list_moves(figure, moves, span);
    if (moves.count == 0) {
        diagnostics_error(figure->diagnostics, span,
                          "the game is over before this step: %s has no move",
                          line->names_players ? mover : "the next player");
    } else {
        diagnostics_error(figure->diagnostics, span,
                          "%s cannot reach this in one move from the position before it",
                          line->names_players ? mover : "a player");
    }
    if (theirs) {
        diagnostics_hint(figure->diagnostics, "it is a move of the other player; %s",
                         "they take turns, and 'first' says who starts");
    } else if (list && moves.count > 0) {
        diagnostics_hint(figure->diagnostics, "the moves lead to %s", list);
    }
    return false;
}

static bool add_step(GameLine *line, const Written *written) {
    Figure *figure = line->figure;
    const Stage *end = game_line_end(line);
    Sum step = written->sum;
    if (step.position.misere && !end->sum.position.misere) {
        return diagnostics_error(figure->diagnostics, written->span,
                                 "this step is misère, but the game began in normal play");
    }
    step.position.misere = end->sum.position.misere;
    PositionMoves moves;
    const PositionMove *move = NULL;
    if (!moves_find_undrawn(figure, end->sum.position, end->player, written->span, &moves) ||
        !find_move(figure, &step, written->span, moves, &move)) {
        return false;
    }
    return move ? game_line_add(line, move, written->label, written->span)
                : fail_illegal(line, &step, written->span, moves);
}

static bool run(Figure *figure) {
    WrittenList items = {0};
    if (!figure_each_item(figure, read_item, &items)) {
        return false;
    }
    const Written *start = items.items;
    GameLine line = {.figure = figure,
                     .start = &start->sum,
                     .names_players = !position_has_one_player(start->sum.position) ||
                                      block_option(figure->block, "first").text,
                     .is_hidden = given_answers(figure) == ANSWER_HIDDEN};
    bool ok = game_line_start(&line, (Player)block_choice(figure->block, "first"), start->label,
                              start->span);
    for (size_t i = 1; ok && i < items.count; i++) {
        ok = add_step(&line, &items.items[i]);
    }
    return ok && game_line_finish(&line, block_switch(figure->block, "finish", true)) &&
           figure_show(figure, game_line_box(&line),
                       words_say(figure->words, "A game, move by move"));
}

static const KindOption options[] = {
    {"first", OPTION_CHOICE, CHOICES({"left", PLAYER_LEFT}, {"right", PLAYER_RIGHT}), "who starts"},
    {"finish",
     OPTION_SWITCH,
     {"yes|no"},
     "no stops at the last item; otherwise both play on perfectly"},
    GIVEN_ZERO_OPTION,
};

const FigureKind line_kind = {
    .name = "line",
    .role = BLOCK_FIGURE,
    .summary = "a game move by move, with the winner",
    .items = "a position, then perhaps those that follow it",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "nim(1/3/4)\nnim(1/3/3)\n",
    .run = run,
};
