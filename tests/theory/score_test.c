#include "support/plain_games.h"
#include "theory/score.h"
#include "theory/thermograph.h"

enum { PART_COUNT = 3, NOBODY = PART_COUNT };

typedef struct {
    Game parts[PART_COUNT];
    Player player;
    int64_t ambient; // before this position is counted
    size_t last_part;
} Table;

static int64_t temperature(EngineFixture *fixture, Game game) {
    Dyadic result = {0, 0};
    game_temperature(fixture->engine, game, &result);
    return result.numerator * (PLAIN_ONE >> result.exponent);
}

static int64_t hottest(EngineFixture *fixture, const Table *table) {
    int64_t greatest = INT64_MIN;
    for (size_t i = 0; i < PART_COUNT; i++) {
        const int64_t heat = temperature(fixture, table->parts[i]);
        greatest = heat > greatest ? heat : greatest;
    }
    return greatest;
}

static int64_t ambient(EngineFixture *fixture, const Table *table) {
    return hottest(fixture, table) < table->ambient ? hottest(fixture, table) : table->ambient;
}

static bool is_allowed(EngineFixture *fixture, const Table *table, PlayRule rule, size_t part) {
    if (game_is_number(fixture->engine, table->parts[part])) {
        return false;
    }
    if (table->player == PLAYER_RIGHT || rule == PLAY_BEST) {
        return true;
    }
    if (rule == PLAY_SENTESTRAT && table->last_part != NOBODY &&
        temperature(fixture, table->parts[table->last_part]) > ambient(fixture, table)) {
        return part == table->last_part;
    }
    return temperature(fixture, table->parts[part]) == hottest(fixture, table);
}

static Table after_move(EngineFixture *fixture, Table table, size_t part, Game option) {
    table.ambient = ambient(fixture, &table);
    table.parts[part] = option;
    table.player = player_opponent(table.player);
    table.last_part = part;
    return table;
}

static int64_t minimax(EngineFixture *fixture, Table table, PlayRule rule) {
    bool moved = false;
    int64_t best = 0;
    for (size_t part = 0; part < PART_COUNT; part++) {
        GameList options = {0};
        if (is_allowed(fixture, &table, rule, part)) {
            game_options(fixture->engine, table.parts[part], table.player, &options);
        }
        for (size_t i = 0; i < options.count; i++) {
            const int64_t score =
                minimax(fixture, after_move(fixture, table, part, options.items[i]), rule);
            if (!moved || (table.player == PLAYER_LEFT ? score > best : score < best)) {
                best = score;
            }
            moved = true;
        }
        free(options.items);
    }
    for (size_t part = 0; !moved && part < PART_COUNT; part++) {
        const Dyadic stop = game_stop(fixture->engine, table.parts[part], PLAYER_LEFT);
        best += stop.numerator * (PLAIN_ONE >> stop.exponent);
    }
    return best;
}

// Every step must be allowed and keep the score, and the line must go on until only numbers remain.
static void check_line(EngineFixture *fixture, Table table, PlayRule rule, int64_t score) {
    PlayLine line;
    cr_assert(play_line(fixture->engine, &fixture->arena, table.parts, PART_COUNT, rule, &line));
    cr_assert_eq(plain_units(line.score), score);
    for (size_t i = 0; i < line.step_count; i++) {
        const PlayStep step = line.steps[i];
        cr_assert(step.player == table.player && step.before == table.parts[step.part] &&
                  is_allowed(fixture, &table, rule, step.part) &&
                  plain_units(step.ambient) == ambient(fixture, &table) &&
                  plain_units(step.temperature_before) == temperature(fixture, step.before) &&
                  plain_units(step.temperature_after) == temperature(fixture, step.after));
        table = after_move(fixture, table, step.part, step.after);
        cr_assert_arr_eq(step.parts, table.parts, sizeof table.parts);
        cr_assert_eq(minimax(fixture, table, rule), score);
    }
    cr_assert(hottest(fixture, &table) < 0);
}

static Game random_fight(EngineFixture *fixture, int depth, int64_t centre) {
    Random *random = &fixture->random;
    if (depth == 0 || (depth < 3 && random_between(random, 0, 3) == 0)) {
        return leaf(fixture, centre, 0, random_between(random, 0, 9) == 0);
    }
    const Game left = random_fight(fixture, depth - 1, centre + random_between(random, 0, 9));
    return braces(fixture, left,
                  random_fight(fixture, depth - 1, centre - random_between(random, 0, 9)));
}

// {1|{0|-9}} and {{12|{7|-2}}|{5|-2}}, with each number moved by up to `spread`.
static void set_trap(EngineFixture *fixture, int64_t spread, Game parts[2]) {
    static const int64_t integers[] = {1, 0, -9, 12, 7, -2, 5, -2};
    Game ends[COUNT_OF(integers)];
    for (size_t i = 0; i < COUNT_OF(integers); i++) {
        ends[i] =
            leaf(fixture, integers[i] + random_between(&fixture->random, -spread, spread), 0, 0);
    }
    parts[0] = braces(fixture, ends[0], braces(fixture, ends[1], ends[2]));
    parts[1] = braces(fixture, braces(fixture, ends[3], braces(fixture, ends[4], ends[5])),
                      braces(fixture, ends[6], ends[7]));
}

Test(score, scores_and_lines_match_minimax) {
    EngineFixture *fixture = engine_fixture_new(31);
    int differences = 0;
    for (int trial = 0; trial < 400; trial++) {
        Table table = {.player = PLAYER_LEFT, .ambient = INT64_MAX, .last_part = NOBODY};
        table.parts[0] = random_fight(fixture, 3, 0);
        table.parts[1] = random_fight(fixture, 3, 0);
        table.parts[2] = random_game(fixture, FLAVOUR_HOT, trial % 3);
        // Random sums hardly ever tell sentestrat from playing the hottest part.
        if (trial % 2 == 0) {
            set_trap(fixture, 1, table.parts);
        }
        int64_t scores[3];
        for (PlayRule rule = PLAY_BEST; rule <= PLAY_SENTESTRAT; rule++) {
            scores[rule] = minimax(fixture, table, rule);
            Dyadic score;
            cr_assert(play_score(fixture->engine, table.parts, PART_COUNT, rule, &score));
            cr_assert_eq(plain_units(score), scores[rule]);
            check_line(fixture, table, rule, scores[rule]);
        }
        differences += scores[PLAY_HOTTEST] != scores[PLAY_SENTESTRAT];
        const Game sum = game_add(fixture->engine, table.parts[0],
                                  game_add(fixture->engine, table.parts[1], table.parts[2]));
        Dyadic mean;
        cr_assert(game_mean(fixture->engine, sum, &mean));
        cr_assert_geq(scores[PLAY_SENTESTRAT], plain_units(mean));
    }
    cr_assert(differences > 0);
    engine_fixture_free(fixture);
}

Test(score, the_hottest_part_can_lose_more_than_its_temperature) {
    EngineFixture *fixture = engine_fixture_new(0);
    Game parts[2];
    set_trap(fixture, 0, parts);
    const int64_t expected[] = {[PLAY_BEST] = 7, [PLAY_HOTTEST] = 3, [PLAY_SENTESTRAT] = 7};
    for (PlayRule rule = PLAY_BEST; rule <= PLAY_SENTESTRAT; rule++) {
        Dyadic score;
        cr_assert(play_score(fixture->engine, parts, COUNT_OF(parts), rule, &score));
        cr_assert_eq(plain_units(score), expected[rule] * PLAIN_ONE);
        cr_assert(play_score(fixture->engine, NULL, 0, rule, &score) && score.numerator == 0);
    }
    engine_fixture_free(fixture);
}
