// The moves made are real ones, but each is judged by a search of the parts' canonical forms, which
// are far smaller than the positions.
#include "figures/kinds/play_lines.h"

#include "theory/thermograph.h"

#include <string.h>

#define NO_PART SIZE_MAX

typedef struct {
    Player player;
    Dyadic hottest;     // the greatest temperature at present, which is negative once play is over
    Dyadic ambient;     // the least that it has been
    size_t answer_part; // where sentestrat makes Left play, or NO_PART
} Turn;

// How play ends.
typedef struct {
    Dyadic score;
    Player last; // who moves last; under best play, who wins
} Ending;

typedef struct {
    Figure *figure;
    PlayRule rule;
    Game *values; // of the parts; the search changes them and puts them back
    size_t count;
    KeyTable solved;
    VECTOR(Ending) endings; // for each solved position, less the parts that are numbers
} Match;

static Player ending_winner(Ending ending) {
    if (ending.score.numerator == 0) {
        return ending.last;
    }
    return ending.score.numerator > 0 ? PLAYER_LEFT : PLAYER_RIGHT;
}

// Positive if the player prefers the first score.
static int prefers(Player player, Dyadic first, Dyadic second) {
    return player == PLAYER_LEFT ? dyadic_compare(first, second) : dyadic_compare(second, first);
}

// The turn after a move in `part`, which has been made.
static bool next_turn(const Match *match, Turn turn, size_t part, Turn *next) {
    *next = (Turn){player_opponent(turn.player), dyadic_integer(-1), turn.ambient, NO_PART};
    for (size_t i = 0; i < match->count; i++) {
        Dyadic temperature;
        if (!game_temperature(match->figure->engine, match->values[i], &temperature)) {
            return false;
        }
        if (dyadic_compare(temperature, next->hottest) > 0) {
            next->hottest = temperature;
        }
        if (i == part && match->rule == PLAY_SENTESTRAT && turn.player == PLAYER_RIGHT &&
            dyadic_compare(temperature, turn.ambient) > 0) {
            next->answer_part = part;
        }
    }
    if (part == NO_PART || dyadic_compare(next->hottest, turn.ambient) < 0) {
        next->ambient = next->hottest;
    }
    return true;
}

static bool may_move_in(const Match *match, Turn turn, size_t part, Dyadic temperature) {
    if (temperature.numerator < 0 || turn.player == PLAYER_RIGHT || match->rule == PLAY_BEST) {
        return temperature.numerator >= 0;
    }
    return turn.answer_part == NO_PART ? dyadic_compare(temperature, turn.hottest) == 0
                                       : part == turn.answer_part;
}

static bool perfect_ending(const Match *match, Player player, Ending *ending) {
    Engine *engine = match->figure->engine;
    Game total = GAME_ZERO;
    for (size_t i = 0; i < match->count; i++) {
        total = game_add(engine, total, match->values[i]);
    }
    Outcome outcome = OUTCOME_P;
    if (!game_outcome(engine, total, &outcome)) {
        return false;
    }
    const Player other = player_opponent(player);
    *ending = (Ending){game_stop(engine, total, player),
                       outcome_wins_moving_second(outcome, other) ? other : player};
    return true;
}

static int compare_ids(const void *first, const void *second) {
    return memcmp(first, second, sizeof(Game));
}

// Neither the order of the parts nor those that are numbers affect the play. It adds the latter up.
static bool write_key(const Match *match, Turn turn, Buffer *key, Dyadic *settled) {
    const Dyadic ambient = match->rule == PLAY_SENTESTRAT ? turn.ambient : dyadic_integer(0);
    const int64_t head[] = {turn.player, ambient.numerator, ambient.exponent,
                            turn.answer_part == NO_PART ? GAME_NONE
                                                        : match->values[turn.answer_part]};
    buffer_add_bytes(key, head, sizeof head);
    *settled = dyadic_integer(0);
    for (size_t i = 0; i < match->count; i++) {
        Dyadic number;
        if (!game_as_number(match->figure->engine, match->values[i], &number)) {
            buffer_add_bytes(key, &match->values[i], sizeof(Game));
        } else if (!dyadic_add(*settled, number, settled)) {
            return dyadic_fail(match->figure->budget);
        }
    }
    qsort(key->data + sizeof head, (key->length - sizeof head) / sizeof(Game), sizeof(Game),
          compare_ids);
    return true;
}

static bool ending_after(Match *match, Turn turn, size_t part, Game option, Ending *ending);

// Wanting the last move at any score lets one ending serve whatever numbers are added to it.
static bool search_moves(Match *match, Turn turn, Ending *best) {
    Engine *engine = match->figure->engine;
    bool ok = true;
    bool has_best = false;
    for (size_t part = 0; ok && part < match->count; part++) {
        Dyadic temperature;
        GameList options = {0};
        ok = game_temperature(engine, match->values[part], &temperature) &&
             (!may_move_in(match, turn, part, temperature) ||
              game_options(engine, match->values[part], turn.player, &options));
        for (size_t i = 0; ok && i < options.count; i++) {
            Ending ending = {0};
            ok = ending_after(match, turn, part, options.items[i], &ending);
            const int order = has_best ? prefers(turn.player, ending.score, best->score) : 1;
            if (order > 0 || (order == 0 && ending.last == turn.player)) {
                *best = ending;
            }
            has_best = true;
        }
        free(options.items);
    }
    return ok;
}

static bool search(Match *match, Turn turn, Ending *ending) {
    Budget *budget = match->figure->budget;
    if (match->rule == PLAY_BEST || turn.hottest.numerator < 0) {
        const bool ok = perfect_ending(match, turn.player, ending);
        ending->last = match->rule == PLAY_BEST ? ending->last : player_opponent(turn.player);
        return ok;
    }
    Buffer key = {0};
    Dyadic settled;
    bool ok = budget_descend(budget) && budget_spend(budget, match->count) &&
              write_key(match, turn, &key, &settled);
    const uint32_t known = ok ? key_table_find(&match->solved, key.data, key.length) : KEY_ABSENT;
    if (known < match->endings.count) {
        *ending = match->endings.items[known];
        ok = dyadic_add(ending->score, settled, &ending->score) || dyadic_fail(budget);
    } else if (ok) {
        ok = search_moves(match, turn, ending);
        Ending gain = *ending;
        ok = ok && (dyadic_subtract(gain.score, settled, &gain.score) || dyadic_fail(budget));
        key_table_add(&match->solved, key.data, key.length, NULL);
        VECTOR_PUSH(&match->endings, gain);
    }
    buffer_finish(&key);
    return ok;
}

static bool ending_after(Match *match, Turn turn, size_t part, Game option, Ending *ending) {
    const Game before = match->values[part];
    match->values[part] = option;
    Turn next;
    const bool ok = next_turn(match, turn, part, &next) && search(match, next, ending);
    match->values[part] = before;
    return ok;
}

typedef struct {
    RuleStep step;
    Game value; // of the part afterwards
    Ending ending;
} Candidate;

static bool is_better(const Candidate *candidate, const Candidate *best) {
    const Player player = candidate->step.player;
    const int order = prefers(player, candidate->ending.score, best->ending.score);
    if (!best->step.move || order != 0) {
        return !best->step.move || order > 0;
    }
    const Player winner = ending_winner(candidate->ending);
    return winner != ending_winner(best->ending)
               ? winner == player
               : dyadic_compare(candidate->step.temperature, best->step.temperature) > 0;
}

static bool try_part(Match *match, Turn turn, RuleStep step, Span span, Candidate *best) {
    Figure *figure = match->figure;
    PositionMoves moves = {0};
    if (!game_temperature(figure->engine, match->values[step.part], &step.temperature)) {
        return figure_fail(figure, span);
    }
    if (may_move_in(match, turn, step.part, step.temperature) &&
        !moves_find_undrawn(figure, step.before.position, turn.player, span, &moves)) {
        return false;
    }
    for (size_t i = 0; i < moves.count; i++) {
        Candidate candidate = {.step = step};
        candidate.step.move = &moves.items[i];
        if (!position_value(figure->solver, moves.items[i].after, &candidate.value) ||
            !ending_after(match, turn, step.part, candidate.value, &candidate.ending)) {
            return figure_fail(figure, span);
        }
        *best = is_better(&candidate, best) ? candidate : *best;
    }
    return true;
}

static bool take_turn(Match *match, const Sum *sum, PicturedSum *parts, Turn *turn,
                      RuleLine *line) {
    Figure *figure = match->figure;
    Candidate best = {0};
    for (size_t part = 0; part < match->count; part++) {
        const RuleStep step = {.player = turn->player,
                               .part = part,
                               .before = parts[part],
                               .is_answer = turn->answer_part != NO_PART};
        if (!try_part(match, *turn, step, sum->parts.items[part].span, &best)) {
            return false;
        }
    }
    RuleStep step = best.step;
    const Span span = sum->parts.items[step.part].span;
    Ending before = {0};
    Ending after = {0};
    const bool ok = perfect_ending(match, step.player, &before);
    match->values[step.part] = best.value;
    if (!ok || !perfect_ending(match, player_opponent(step.player), &after) ||
        !next_turn(match, *turn, step.part, turn)) {
        return figure_fail(figure, span);
    }
    step.lowers_score = prefers(step.player, after.score, before.score) < 0;
    step.throws_win = ending_winner(before) != ending_winner(after);
    ARENA_PUSH(figure->arena, &line->steps, step);
    return figure_spend(figure, 1, span) &&
           pictured_sum_move(figure, &parts[step.part], step.move, span);
}

static bool play_out(Match *match, const Sum *sum, RuleLine *line) {
    Figure *figure = match->figure;
    const Picture *pictures = sum_pictures(figure, sum);
    Turn turn = {.player = PLAYER_RIGHT};
    if (!pictures || !next_turn(match, turn, NO_PART, &turn)) {
        return figure_fail(figure, figure->block->span);
    }
    PicturedSum *parts = ARENA_ARRAY(figure->arena, PicturedSum, match->count);
    for (size_t i = 0; i < match->count; i++) {
        parts[i] = (PicturedSum){position_of_part(&sum->position.parts[i]), &pictures[i]};
    }
    while (turn.hottest.numerator >= 0) {
        if (!take_turn(match, sum, parts, &turn, line)) {
            return false;
        }
    }
    Ending ending;
    if (!perfect_ending(match, turn.player, &ending)) {
        return figure_fail(figure, figure->block->span);
    }
    line->score = ending.score;
    line->winner = ending_winner(ending);
    return true;
}

bool rule_line_find(Figure *figure, const Sum *sum, const Game *values, PlayRule rule,
                    RuleLine *line) {
    Match match = {.figure = figure,
                   .rule = rule,
                   .values = arena_copy(figure->arena, values, sum->parts.count, sizeof(Game)),
                   .count = sum->parts.count};
    const bool ok = play_out(&match, sum, line);
    key_table_finish(&match.solved);
    free(match.endings.items);
    return ok;
}
