#include "support/plain_games.h"
#include "theory/thermograph.h"
#include "theory/transform.h"

// Temperatures are tried on this grid, which is finer than any corner in these games.
enum { GRID = PLAIN_ONE / 256, HOTTEST = 16 * PLAIN_ONE };

static bool is_integer(EngineFixture *fixture, Plain game) {
    return plain_is_number(fixture, game) &&
           plain_stop(fixture, game, PLAYER_LEFT) % PLAIN_ONE == 0;
}

static int64_t wall(EngineFixture *fixture, Plain game, Player player, int64_t temperature);

static int64_t scaffold(EngineFixture *fixture, Plain game, Player player, int64_t temperature) {
    const PlainQuestion question = {PLAIN_SCAFFOLD, 2 * (int64_t)game + player, temperature};
    int64_t best;
    if (plain_recall(fixture, question, &best)) {
        return best;
    }
    const int64_t sign = player == PLAYER_LEFT ? 1 : -1;
    const PlainOptions options = plain_options(fixture, game, player);
    for (size_t i = 0; i < options.count; i++) {
        const int64_t value =
            wall(fixture, options.items[i], player_opponent(player), temperature) -
            sign * temperature;
        best = i == 0 || sign * value > sign * best ? value : best;
    }
    return plain_remember(fixture, question, best);
}

// The least temperature at which the scaffolds meet.
static int64_t plain_temperature(EngineFixture *fixture, Plain game) {
    int64_t low = -PLAIN_ONE;
    int64_t high = is_integer(fixture, game) ? low : HOTTEST;
    while (low < high) {
        const int64_t middle = low + (high - low) / GRID / 2 * GRID;
        if (scaffold(fixture, game, PLAYER_LEFT, middle) >
            scaffold(fixture, game, PLAYER_RIGHT, middle)) {
            low = middle + GRID;
        } else {
            high = middle;
        }
    }
    return low;
}

static int64_t wall(EngineFixture *fixture, Plain game, Player player, int64_t temperature) {
    if (is_integer(fixture, game)) {
        return plain_stop(fixture, game, player);
    }
    const int64_t frozen = plain_temperature(fixture, game);
    return scaffold(fixture, game, player, temperature < frozen ? temperature : frozen);
}

static int64_t read_wall(Wall drawn, int64_t temperature) {
    for (size_t i = 1; i < drawn.count; i++) {
        const int64_t start = plain_units(drawn.points[i - 1].temperature);
        const int64_t end = plain_units(drawn.points[i].temperature);
        const int64_t value = plain_units(drawn.points[i - 1].value);
        if (temperature <= end) {
            const int64_t change = plain_units(drawn.points[i].value) - value;
            return value + change * (temperature - start) / (end - start);
        }
    }
    return plain_units(drawn.points[drawn.count - 1].value);
}

static void check_thermograph(EngineFixture *fixture, Game game) {
    const Plain form = plain_expand(fixture, game);
    Thermograph graph;
    cr_assert(game_thermograph(fixture->engine, &fixture->arena, game, &graph));
    const int64_t temperature = plain_units(graph.temperature);
    cr_assert_eq(temperature, plain_temperature(fixture, form));
    cr_assert_eq(plain_units(graph.mean), wall(fixture, form, PLAYER_LEFT, HOTTEST));
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const Wall drawn = graph.walls[player];
        bool agrees = plain_units(drawn.points[0].temperature) == -PLAIN_ONE &&
                      plain_units(drawn.points[drawn.count - 1].temperature) == temperature &&
                      read_wall(drawn, 0) == plain_stop(fixture, form, player);
        for (int64_t t = -PLAIN_ONE; t <= temperature + PLAIN_ONE / 4; t += PLAIN_ONE / 8) {
            agrees = agrees && read_wall(drawn, t) == wall(fixture, form, player, t);
        }
        cr_assert(agrees);
    }
}

Test(temperature, thermographs_match_the_definition) {
    EngineFixture *fixture = engine_fixture_new(11);
    for (int trial = 0; trial < 160; trial++) {
        check_thermograph(fixture, random_game(fixture, trial % 4 ? FLAVOUR_HOT : FLAVOUR_ANY, 3));
    }
    engine_fixture_free(fixture);
}

Test(temperature, thermographs_of_leaves_match_the_definition) {
    EngineFixture *fixture = engine_fixture_new(0);
    for (int64_t eighths = -1; eighths <= 4; eighths++) {
        for (int64_t ups = -5; ups <= 5; ups++) {
            for (int64_t star = 0; star <= 4; star++) {
                const NumberUpStar terms = {{eighths, 3}, ups, star};
                check_thermograph(fixture, game_from_number_up_star(fixture->engine, terms));
            }
        }
    }
    engine_fixture_free(fixture);
}

static Plain plain_cool(EngineFixture *fixture, Plain game, int64_t tax) {
    if (tax > plain_temperature(fixture, game)) {
        return plain_number(fixture, wall(fixture, game, PLAYER_LEFT, tax), PLAIN_BITS);
    }
    const PlainQuestion question = {PLAIN_COOL, game, tax};
    int64_t known;
    if (plain_recall(fixture, question, &known)) {
        return (Plain)known;
    }
    Plains sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const Plain shift = plain_number(fixture, player == PLAYER_LEFT ? -tax : tax, PLAIN_BITS);
        const PlainOptions options = plain_options(fixture, game, player);
        for (size_t i = 0; i < options.count; i++) {
            VECTOR_PUSH(&sides[player],
                        plain_add(fixture, plain_cool(fixture, options.items[i], tax), shift));
        }
    }
    return (Plain)plain_remember(fixture, question,
                                 plain_canonical(fixture, plain_form(fixture, sides)));
}

Test(temperature, cooling_matches_the_definition_and_respects_sums) {
    EngineFixture *fixture = engine_fixture_new(12);
    Engine *engine = fixture->engine;
    for (int trial = 0; trial < 200; trial++) {
        const Game first = random_game(fixture, FLAVOUR_HOT, 2);
        const Game second = random_game(fixture, (Flavour)(trial % 3), 1);
        const Game sum = game_add(engine, first, second);
        Dyadic tax;
        cr_assert(dyadic_make(random_between(&fixture->random, -3, 6), 2, &tax));
        const Game cooled = game_cool(engine, first, tax);
        cr_assert_eq(plain_expand(fixture, cooled),
                     plain_cool(fixture, plain_expand(fixture, first), plain_units(tax)));
        cr_assert_eq(game_cool(engine, sum, tax),
                     game_add(engine, cooled, game_cool(engine, second, tax)));
        Dyadic means[3];
        cr_assert(game_mean(engine, first, &means[0]) && game_mean(engine, second, &means[1]) &&
                  game_mean(engine, sum, &means[2]));
        cr_assert_eq(plain_units(means[0]) + plain_units(means[1]), plain_units(means[2]));
    }
    cr_assert_eq(game_cool(engine, GAME_ZERO, dyadic_integer(-1)), GAME_NONE);
    expect_failure(fixture, "greater than -1");
    engine_fixture_free(fixture);
}

static Plain plain_heat(EngineFixture *fixture, Plain game, Plain bonus) {
    if (plain_is_number(fixture, game)) {
        return game;
    }
    Plains sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const Plain shift = player == PLAYER_LEFT ? bonus : plain_negate(fixture, bonus);
        const PlainOptions options = plain_options(fixture, game, player);
        for (size_t i = 0; i < options.count; i++) {
            VECTOR_PUSH(&sides[player],
                        plain_add(fixture, plain_heat(fixture, options.items[i], bonus), shift));
        }
    }
    return plain_canonical(fixture, plain_form(fixture, sides));
}

Test(temperature, heating_matches_the_definition) {
    EngineFixture *fixture = engine_fixture_new(13);
    for (int trial = 0; trial < 150; trial++) {
        const Game game = random_game(fixture, (Flavour)(trial % 3), 2);
        const Game bonus = leaf(fixture, trial % 2, 0, trial / 2 % 2);
        cr_assert_eq(
            plain_expand(fixture, game_heat(fixture->engine, game, bonus)),
            plain_heat(fixture, plain_expand(fixture, game), plain_expand(fixture, bonus)));
    }
    engine_fixture_free(fixture);
}
