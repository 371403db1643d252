#include "theory/score.h"

#include "base/key_table.h"
#include "theory/profile.h"
#include "theory/thermograph.h"

#include <string.h>

#define NO_PART SIZE_MAX

// What a player needs to know besides the parts.
typedef struct {
    Player player;
    Fixed ambient;      // counting the present position
    Fixed hottest;      // the greatest temperature at present
    size_t answer_part; // where sentestrat makes Left play, or NO_PART
} Turn;

typedef struct {
    size_t part;
    Game option;
    Fixed score;
} Choice;

// The search changes `parts` in place and puts them back.
typedef struct {
    Engine *engine;
    PlayRule rule;
    Game *parts;
    size_t count;
    uint32_t *key;
    KeyTable solved;
    VECTOR(Fixed) gains; // for each solved position, its score less the parts that are numbers
} Match;

enum { KEY_HEADER = 2 + sizeof(Fixed) / sizeof(uint32_t) };

static Fixed temperature_of(const Match *match, Game game) {
    const Profile *profile = engine_profile(match->engine, game);
    return profile ? profile->temperature : 0;
}

static Fixed greatest_temperature(const Match *match) {
    Fixed greatest = -FIXED_ONE;
    for (size_t i = 0; i < match->count; i++) {
        if (!game_is_number(match->engine, match->parts[i])) {
            const Fixed temperature = temperature_of(match, match->parts[i]);
            greatest = temperature > greatest ? temperature : greatest;
        }
    }
    return greatest;
}

// Only a number is colder than 0.
static bool is_over(Turn turn) {
    return turn.hottest < 0;
}

static Turn first_turn(const Match *match) {
    const Fixed hottest = greatest_temperature(match);
    return (Turn){PLAYER_LEFT, hottest, hottest, NO_PART};
}

// The turn after a move in `part`, which has been made.
static Turn next_turn(const Match *match, Turn turn, size_t part) {
    const Fixed hottest = greatest_temperature(match);
    const bool must_answer = match->rule == PLAY_SENTESTRAT && turn.player == PLAYER_RIGHT &&
                             temperature_of(match, match->parts[part]) > turn.ambient;
    return (Turn){player_opponent(turn.player), hottest < turn.ambient ? hottest : turn.ambient,
                  hottest, must_answer ? part : NO_PART};
}

static bool may_move_in(const Match *match, Turn turn, size_t part) {
    if (game_is_number(match->engine, match->parts[part])) {
        return false;
    }
    if (turn.player == PLAYER_RIGHT || match->rule == PLAY_BEST) {
        return true;
    }
    return turn.answer_part == NO_PART ? temperature_of(match, match->parts[part]) == turn.hottest
                                       : part == turn.answer_part;
}

// Neither the order of the parts nor those that are numbers affect the play. Gives its length.
static size_t write_key(const Match *match, Turn turn) {
    const Fixed ambient = match->rule == PLAY_SENTESTRAT ? turn.ambient : 0;
    match->key[0] = turn.player;
    match->key[1] = turn.answer_part == NO_PART ? GAME_NONE : match->parts[turn.answer_part];
    memcpy(&match->key[2], &ambient, sizeof ambient);
    size_t length = KEY_HEADER;
    for (size_t i = 0; i < match->count; i++) {
        if (!game_is_number(match->engine, match->parts[i])) {
            match->key[length++] = match->parts[i];
        }
    }
    engine_sort(match->engine, &match->key[KEY_HEADER], length - KEY_HEADER);
    return length * sizeof(uint32_t);
}

// The sum of the parts that are numbers, or of all of them.
static Game add_parts(const Match *match, bool numbers_only) {
    Game sum = GAME_ZERO;
    for (size_t i = 0; i < match->count; i++) {
        if (!numbers_only || game_is_number(match->engine, match->parts[i])) {
            sum = engine_add(match->engine, sum, match->parts[i]);
        }
    }
    return sum;
}

static Fixed score_from(Match *match, Turn turn);

static bool is_better(const Match *match, Player player, Choice choice, Choice best) {
    if (best.part == NO_PART || choice.score != best.score) {
        return best.part == NO_PART ||
               fixed_compare(choice.score, best.score) == player_sign(player);
    }
    return temperature_of(match, match->parts[choice.part]) >
           temperature_of(match, match->parts[best.part]);
}

static Choice choose(Match *match, Turn turn) {
    Choice best = {.part = NO_PART};
    for (size_t part = 0; part < match->count; part++) {
        if (!may_move_in(match, turn, part)) {
            continue;
        }
        const Game before = match->parts[part];
        Game option;
        for (size_t i = 0; engine_next_option(match->engine, before, turn.player, i, &option);
             i++) {
            match->parts[part] = option;
            const Choice choice = {part, option, score_from(match, next_turn(match, turn, part))};
            match->parts[part] = before;
            if (is_better(match, turn.player, choice, best)) {
                best = choice;
            }
        }
    }
    return best;
}

static Fixed score_from(Match *match, Turn turn) {
    Engine *engine = match->engine;
    if (!engine_descend(engine) || !budget_spend(engine->budget, match->count)) {
        return 0;
    }
    const Game settled = add_parts(match, match->rule != PLAY_BEST);
    const Fixed stop = node_stop(engine_node(engine, settled), turn.player);
    if (match->rule == PLAY_BEST || is_over(turn)) {
        return stop;
    }
    const uint32_t known = key_table_find(&match->solved, match->key, write_key(match, turn));
    if (known < match->gains.count) {
        const Game score = engine_number(engine, stop + match->gains.items[known]);
        return node_stop(engine_node(engine, score), turn.player);
    }
    const Fixed score = choose(match, turn).score;
    if (!engine_failed(engine)) {
        key_table_add(&match->solved, match->key, write_key(match, turn), NULL);
        VECTOR_PUSH(&match->gains, score - stop);
    }
    return score;
}

static bool match_init(Match *match, Engine *engine, const Game *parts, size_t count,
                       PlayRule rule) {
    *match = (Match){.engine = engine,
                     .rule = rule,
                     .parts = memory_new(count + 1, sizeof(Game)),
                     .count = count,
                     .key = memory_new(KEY_HEADER + count, sizeof(uint32_t))};
    for (size_t i = 0; i < count; i++) {
        if (parts[i] == GAME_NONE) {
            return false;
        }
        match->parts[i] = parts[i];
    }
    return true;
}

static void match_finish(Match *match) {
    free(match->parts);
    free(match->key);
    free(match->gains.items);
    key_table_finish(&match->solved);
}

bool play_score(Engine *engine, const Game *parts, size_t count, PlayRule rule, Dyadic *score) {
    Match match;
    const bool found = match_init(&match, engine, parts, count, rule) &&
                       engine_export(engine, score_from(&match, first_turn(&match)), score);
    match_finish(&match);
    return found;
}

// Makes the best move of this turn, and describes it.
static bool take_step(Match *match, Arena *arena, Turn turn, PlayStep *step) {
    Engine *engine = match->engine;
    const Choice choice = choose(match, turn);
    if (engine_failed(engine) || choice.part == NO_PART) {
        return false;
    }
    *step = (PlayStep){.player = turn.player,
                       .part = choice.part,
                       .before = match->parts[choice.part],
                       .after = choice.option,
                       .is_answer = turn.answer_part != NO_PART};
    match->parts[choice.part] = choice.option;
    step->parts = arena_copy(arena, match->parts, match->count, sizeof(Game));
    return game_temperature(engine, step->before, &step->temperature_before) &&
           game_temperature(engine, step->after, &step->temperature_after) &&
           engine_export(engine, turn.ambient, &step->ambient);
}

static bool play_out(Match *match, Arena *arena, PlayLine *line) {
    VECTOR(PlayStep) steps = {0};
    Turn turn = first_turn(match);
    while (!is_over(turn)) {
        PlayStep step;
        if (!take_step(match, arena, turn, &step)) {
            return false;
        }
        ARENA_PUSH(arena, &steps, step);
        turn = next_turn(match, turn, step.part);
    }
    line->steps = steps.items;
    line->step_count = steps.count;
    return engine_export(match->engine, score_from(match, turn), &line->score);
}

bool play_line(Engine *engine, Arena *arena, const Game *parts, size_t count, PlayRule rule,
               PlayLine *line) {
    Match match;
    const bool found =
        match_init(&match, engine, parts, count, rule) && play_out(&match, arena, line);
    match_finish(&match);
    return found;
}
