#include "support/plain_games.h"
#include "theory/notation.h"
#include "theory/thermograph.h"
#include "theory/transform.h"

static const int64_t HUGE_COUNT = INT64_C(1000000000000000000);

static Flavour flavour_of(int trial) {
    return (Flavour)(trial % 3);
}

static bool plain_is_all_small(EngineFixture *fixture, Plain game) {
    const PlainOptions sides[2] = {plain_options(fixture, game, PLAYER_LEFT),
                                   plain_options(fixture, game, PLAYER_RIGHT)};
    bool holds = (sides[0].count == 0) == (sides[1].count == 0);
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; holds && i < sides[side].count; i++) {
            holds = plain_is_all_small(fixture, sides[side].items[i]);
        }
    }
    return holds;
}

static void check_facts(EngineFixture *fixture, Game game, Plain canonical) {
    Engine *engine = fixture->engine;
    cr_assert_eq(plain_expand(fixture, game), canonical);
    int64_t birthday;
    cr_assert(game_birthday(engine, game, &birthday) &&
              birthday == plain_birthday(fixture, canonical));
    const int64_t left = plain_stop(fixture, canonical, PLAYER_LEFT);
    const int64_t right = plain_stop(fixture, canonical, PLAYER_RIGHT);
    cr_assert(plain_units(game_stop(engine, game, PLAYER_LEFT)) == left &&
              plain_units(game_stop(engine, game, PLAYER_RIGHT)) == right);
    cr_assert_eq(game_is_number(engine, game), plain_is_number(fixture, canonical));
    cr_assert_eq(game_is_infinitesimal(engine, game), left == 0 && right == 0);
    cr_assert_eq(game_is_all_small(engine, game), plain_is_all_small(fixture, canonical));
}

static bool wins_moving_first(EngineFixture *fixture, Plain game, Player player) {
    const PlainOptions options = plain_options(fixture, game, player);
    for (size_t i = 0; i < options.count; i++) {
        if (!wins_moving_first(fixture, options.items[i], player_opponent(player))) {
            return true;
        }
    }
    return false;
}

Test(game, canonical_forms_and_outcomes_match_the_definitions) {
    static const Outcome by_winners[2][2] = {{OUTCOME_P, OUTCOME_R}, {OUTCOME_L, OUTCOME_N}};
    EngineFixture *fixture = engine_fixture_new(2);
    for (int trial = 0; trial < 1800; trial++) {
        const Plain form = plain_random(fixture, flavour_of(trial), 1 + trial % 4);
        const Game game = plain_value(fixture, form);
        check_facts(fixture, game, plain_canonical(fixture, form));
        Outcome outcome;
        cr_assert(game_outcome(fixture->engine, game, &outcome));
        cr_assert_eq(outcome, by_winners[wins_moving_first(fixture, form, PLAYER_LEFT)]
                                        [wins_moving_first(fixture, form, PLAYER_RIGHT)]);
    }
    engine_fixture_free(fixture);
}

Test(game, sums_negatives_and_comparisons_match_the_definitions) {
    EngineFixture *fixture = engine_fixture_new(3);
    for (int trial = 0; trial < 540; trial++) {
        const Game first = random_game(fixture, flavour_of(trial), 2);
        const Game second = random_game(fixture, flavour_of(trial / 3), trial / 9 % 3);
        const Plain plain_first = plain_expand(fixture, first);
        const Plain plain_second = plain_expand(fixture, second);
        cr_assert_eq(relation(fixture, first, second),
                     plain_compare(fixture, plain_first, plain_second));
        check_facts(fixture, game_negate(fixture->engine, first),
                    plain_negate(fixture, plain_first));
        cr_assert_eq(plain_expand(fixture, game_add(fixture->engine, first, second)),
                     plain_add(fixture, plain_first, plain_second));
    }
    engine_fixture_free(fixture);
}

Test(game, values_are_a_partially_ordered_group) {
    EngineFixture *fixture = engine_fixture_new(4);
    Engine *engine = fixture->engine;
    int chains = 0;
    for (int trial = 0; trial < 900; trial++) {
        const Game a = random_game(fixture, flavour_of(trial), 2);
        const Game b = random_game(fixture, flavour_of(trial / 3), 2);
        const Game c = random_game(fixture, flavour_of(trial / 9), trial / 27 % 3);
        const Game sum = game_add(engine, a, b);
        cr_assert_eq(game_add(engine, sum, c), game_add(engine, game_add(engine, c, b), a));
        cr_assert_eq(game_subtract(engine, sum, b), a);
        cr_assert_eq(game_negate(engine, sum), game_subtract(engine, game_negate(engine, a), b));
        cr_assert_eq(game_multiply(engine, -3, c),
                     game_negate(engine, game_add(engine, c, game_add(engine, c, c))));
        const Relation order = relation(fixture, a, b);
        cr_assert_eq(relation(fixture, game_add(engine, a, c), game_add(engine, b, c)), order);
        cr_assert_eq(relation(fixture, game_subtract(engine, a, b), GAME_ZERO), order);
        if (order == RELATION_LESS && relation(fixture, b, c) == RELATION_LESS) {
            cr_assert_eq(relation(fixture, a, c), RELATION_LESS);
            chains++;
        }
    }
    cr_assert(chains > 5);
    engine_fixture_free(fixture);
}

// Each leaf is built by plain sums of ↑ = {0|∗} and nimbers, which know nothing of leaves.
Test(game, every_leaf_is_recognised) {
    EngineFixture *fixture = engine_fixture_new(0);
    Plain nimbers[6];
    for (size_t size = 0; size < COUNT_OF(nimbers); size++) {
        Plains sides[2] = {{0}, {0}};
        for (size_t i = 0; i < 2 * size; i++) {
            VECTOR_PUSH(&sides[i % 2], nimbers[i / 2]);
        }
        nimbers[size] = plain_form(fixture, sides);
    }
    Plains sides[2] = {{0}, {0}};
    VECTOR_PUSH(&sides[PLAYER_LEFT], nimbers[0]);
    VECTOR_PUSH(&sides[PLAYER_RIGHT], nimbers[1]);
    const Plain up = plain_form(fixture, sides);
    for (int64_t quarters = -4; quarters <= 5; quarters++) {
        Plain base = plain_number(fixture, quarters, 2);
        for (int64_t ups = 0; ups <= 4; ups++, base = plain_add(fixture, base, up)) {
            for (int64_t star = 0; star < (int64_t)COUNT_OF(nimbers); star++) {
                const Plain sum = plain_add(fixture, base, nimbers[star]);
                const NumberUpStar terms = {{quarters, 2}, ups, star};
                const Game game = game_from_number_up_star(fixture->engine, terms);
                cr_assert_eq(plain_value(fixture, sum), game);
                cr_assert_eq(plain_value(fixture, plain_negate(fixture, sum)),
                             game_negate(fixture->engine, game));
                check_facts(fixture, game, sum);
            }
        }
    }
    engine_fixture_free(fixture);
}

Test(game, remote_stars_compare_as_the_definition_says) {
    EngineFixture *fixture = engine_fixture_new(5);
    for (int trial = 0; trial < 900; trial++) {
        const Game game = random_game(fixture, flavour_of(trial % 2), 3);
        const Game other = leaf(fixture, 0, random_between(&fixture->random, -2, 2),
                                random_between(&fixture->random, 0, 11));
        cr_assert_eq(
            relation(fixture, game, other),
            plain_compare(fixture, plain_expand(fixture, game), plain_expand(fixture, other)));
    }
    engine_fixture_free(fixture);
}

// Any chain or list of this length would exhaust the budget.
Test(game, huge_leaves_build_no_chains) {
    EngineFixture *fixture = engine_fixture_new(0);
    Engine *engine = fixture->engine;
    const int64_t n = HUGE_COUNT;
    cr_assert_eq(game_add(engine, leaf(fixture, n, 0, 0), leaf(fixture, 0, 0, 1)),
                 leaf(fixture, n, 0, 1));
    cr_assert_eq(game_add(engine, leaf(fixture, 0, 0, n), leaf(fixture, 0, 0, 5)),
                 leaf(fixture, 0, 0, n ^ 5));
    cr_assert_eq(game_multiply(engine, n, leaf(fixture, 0, 1, 1)), leaf(fixture, 0, n, 0));
    cr_assert_eq(braces(fixture, GAME_ZERO, leaf(fixture, 0, 0, n)), leaf(fixture, 0, 1, n ^ 1));
    cr_assert_eq(game_add(engine, braces(fixture, leaf(fixture, n, 0, 0), GAME_ZERO),
                          leaf(fixture, n, 0, 0)),
                 braces(fixture, leaf(fixture, 2 * n, 0, 0), leaf(fixture, n, 0, 0)));
    const Game hot = braces(fixture, leaf(fixture, 1, 0, 0), GAME_ZERO);
    const Game tiny = braces(fixture, GAME_ZERO, game_negate(engine, hot));
    for (int64_t ups = -n; ups <= n; ups += n) {
        const Game small = leaf(fixture, 0, ups, n);
        cr_assert_eq(game_add(engine, hot, small),
                     braces(fixture, leaf(fixture, 1, ups, n), small));
        Dyadic temperature;
        cr_assert(game_temperature(engine, small, &temperature) && temperature.numerator == 0);
        cr_assert_eq(game_atomic_weight(engine, small), leaf(fixture, ups, 0, 0));
    }
    cr_assert_eq(relation(fixture, tiny, leaf(fixture, 0, 0, n)), RELATION_CONFUSED);
    cr_assert_eq(relation(fixture, tiny, leaf(fixture, 0, n, n)), RELATION_LESS);
    cr_assert_eq(game_multiply(engine, n, hot), leaf(fixture, n / 2, 0, 0));
    int64_t birthday;
    cr_assert(game_birthday(engine, leaf(fixture, n, n, n), &birthday) && birthday == 3 * n);
    engine_fixture_free(fixture);
}

Test(game, nothing_wraps) {
    EngineFixture *fixture = engine_fixture_new(0);
    Engine *engine = fixture->engine;
    const int64_t most = (INT64_C(1) << 62) - 1;
    const Game largest = leaf(fixture, most, 0, 0);
    const Game finest = number(fixture, 1, 62);
    cr_assert_eq(game_add(engine, largest, largest), GAME_NONE);
    expect_failure(fixture, "62 bits");
    cr_assert_eq(game_add(engine, largest, finest), GAME_NONE);
    expect_failure(fixture, "62 bits");
    cr_assert_eq(game_from_options(engine, &largest, 1, NULL, 0), GAME_NONE);
    expect_failure(fixture, "62 bits");
    cr_assert_eq(braces(fixture, GAME_ZERO, finest), GAME_NONE);
    expect_failure(fixture, "62 bits");
    cr_assert_eq(game_multiply(engine, INT64_MIN, leaf(fixture, 0, 1, 0)), GAME_NONE);
    expect_failure(fixture, "62 bits");
    cr_assert_eq(game_from_integer(engine, INT64_MIN), GAME_NONE);
    expect_failure(fixture, "62 bits");
    Dyadic result;
    cr_assert_not(game_temperature(engine, braces(fixture, finest, GAME_ZERO), &result));
    expect_failure(fixture, "62 bits");
    int64_t birthday;
    cr_assert_not(game_birthday(engine, leaf(fixture, most, most, most), &birthday));
    expect_failure(fixture, "62 bits");
    cr_assert_eq(game_from_nimber(engine, -1), GAME_NONE);
    expect_failure(fixture, "negative");
    GameList options = {0};
    cr_assert_not(game_options(engine, leaf(fixture, 0, 0, most), PLAYER_LEFT, &options));
    expect_failure(fixture, "options");
    const Game widest = braces(fixture, largest, game_negate(engine, largest));
    cr_assert(game_temperature(engine, widest, &result) && result.numerator == most);
    cr_assert_eq(game_add(engine, GAME_NONE, finest), GAME_NONE);
    cr_assert_eq(braces(fixture, finest, GAME_NONE), GAME_NONE);
    engine_fixture_free(fixture);
}

Test(game, deep_games_fail_cleanly) {
    EngineFixture *fixture = engine_fixture_new(0);
    Engine *engine = fixture->engine;
    fixture->budget.stack_floor = (uintptr_t)__builtin_frame_address(0) - 100000;
    Game deep = GAME_ZERO;
    for (int64_t depth = 1; depth <= 20000; depth++) {
        deep = braces(fixture, leaf(fixture, depth, 0, 1), deep);
    }
    cr_assert_eq(game_negate(engine, deep), GAME_NONE);
    expect_failure(fixture, "too deeply");
    cr_assert_eq(game_add(engine, deep, leaf(fixture, 0, 0, 1)), GAME_NONE);
    expect_failure(fixture, "too deeply");
    cr_assert_eq(game_reduce(engine, deep), GAME_NONE);
    expect_failure(fixture, "too deeply");
    cr_assert_eq(game_heat(engine, deep, leaf(fixture, 1, 0, 0)), GAME_NONE);
    expect_failure(fixture, "too deeply");
    Dyadic mean;
    cr_assert_not(game_mean(engine, deep, &mean));
    expect_failure(fixture, "too deeply");
    int64_t birthday;
    cr_assert_not(game_birthday(engine, deep, &birthday));
    expect_failure(fixture, "too deeply");
    uint64_t size;
    cr_assert_not(game_written_size(engine, deep, &size));
    expect_failure(fixture, "too deeply");
    engine_fixture_free(fixture);
}

static Game work_out(EngineFixture *fixture, const Game games[2]) {
    const Game sum = game_add(fixture->engine, games[0], games[1]);
    return game_add(fixture->engine, game_reduce(fixture->engine, sum),
                    game_cool(fixture->engine, sum, (Dyadic){1, 1}));
}

// The budget is made to run out after each number of steps in turn.
Test(game, interrupted_work_leaves_nothing_wrong_behind) {
    EngineFixture *calm = engine_fixture_new(6);
    EngineFixture *hurried = engine_fixture_new(6);
    int interruptions = 0;
    for (int trial = 0; trial < 40; trial++) {
        Game games[2][2];
        for (size_t i = 0; i < 4; i++) {
            games[i / 2][i % 2] = random_game(i < 2 ? calm : hurried, FLAVOUR_HOT, 2);
        }
        Game result = GAME_NONE;
        hurried->budget.limits.max_seconds = -1;
        for (int64_t steps = 1; result == GAME_NONE; steps++, interruptions++) {
            failure_clear(hurried->budget.failure);
            hurried->budget.steps_until_check = steps;
            result = work_out(hurried, games[1]);
        }
        hurried->budget.limits = calm->budget.limits;
        const Game expected = work_out(calm, games[0]);
        uint64_t sizes[2];
        cr_assert(game_written_size(calm->engine, expected, &sizes[0]));
        cr_assert(game_written_size(hurried->engine, result, &sizes[1]));
        cr_assert_eq(sizes[0], sizes[1]);
        for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
            cr_assert_eq(dyadic_compare(game_stop(calm->engine, expected, player),
                                        game_stop(hurried->engine, result, player)),
                         0);
        }
    }
    cr_assert(interruptions > 400);
    engine_fixture_free(calm);
    engine_fixture_free(hurried);
}

Test(game, the_published_numbers_of_values_are_born) {
    static const size_t counts[] = {1, 4, 22, 1474};
    EngineFixture *fixture = engine_fixture_new(0);
    for (int64_t day = 0; day < (int64_t)COUNT_OF(counts); day++) {
        GameList games = {0};
        cr_assert(games_born_by(fixture->engine, day, &games));
        cr_assert_eq(games.count, counts[day]);
        for (size_t i = 0; i < games.count; i++) {
            const Plain form = plain_expand(fixture, games.items[i]);
            cr_assert(plain_canonical(fixture, form) == form &&
                      plain_birthday(fixture, form) <= day);
            cr_assert(i == 0 ||
                      game_order(fixture->engine, games.items[i - 1], games.items[i]) < 0);
        }
        free(games.items);
    }
    GameList none = {0};
    cr_assert_not(games_born_by(fixture->engine, 4, &none));
    expect_failure(fixture, "too many");
    cr_assert_not(games_born_by(fixture->engine, -1, &none));
    expect_failure(fixture, "day 0");
    engine_fixture_free(fixture);
}

Test(game, the_order_does_not_depend_on_what_was_computed_before) {
    enum { GAME_COUNT = 150 };
    EngineFixture *labs[2] = {engine_fixture_new(7), engine_fixture_new(7)};
    Game games[2][GAME_COUNT];
    for (size_t side = 0; side < 2; side++) {
        Plain forms[GAME_COUNT];
        for (int i = 0; i < GAME_COUNT; i++) {
            forms[i] = plain_random(labs[side], flavour_of(i % 2), i % 3);
        }
        for (size_t step = 0; step < GAME_COUNT; step++) {
            const size_t i = side == 0 ? step : GAME_COUNT - 1 - step;
            games[side][i] = plain_value(labs[side], forms[i]);
        }
    }
    size_t faults = 0;
    for (size_t i = 0; i < GAME_COUNT; i++) {
        for (size_t j = 0; j < GAME_COUNT; j++) {
            const int order = game_order(labs[0]->engine, games[0][i], games[0][j]);
            faults += order != -game_order(labs[1]->engine, games[1][j], games[1][i]);
            faults += (order == 0) != (games[0][i] == games[0][j]);
        }
    }
    cr_assert_eq(faults, 0);
    engine_fixture_free(labs[0]);
    engine_fixture_free(labs[1]);
}

static Notation notation(EngineFixture *fixture, Game game) {
    Notation result;
    cr_assert(game_notation(fixture->engine, game, &result));
    return result;
}

Test(game, named_values_are_recognised) {
    EngineFixture *fixture = engine_fixture_new(0);
    Engine *engine = fixture->engine;
    const Game two = leaf(fixture, 2, 0, 0);
    const Game arguments[] = {two, number(fixture, 1, 2), leaf(fixture, 1, 1, 1),
                              braces(fixture, leaf(fixture, 3, 0, 0), two)};
    for (size_t i = 0; i < COUNT_OF(arguments); i++) {
        const Game tiny = braces(fixture, GAME_ZERO,
                                 braces(fixture, GAME_ZERO, game_negate(engine, arguments[i])));
        Notation name = notation(fixture, tiny);
        cr_assert(name.kind == NOTATION_TINY && name.argument == arguments[i]);
        cr_assert_eq(name.number.numerator, 0);
        name = notation(fixture, game_subtract(engine, two, tiny));
        cr_assert(name.kind == NOTATION_MINY && name.argument == arguments[i]);
        cr_assert_eq(name.number.numerator, 2);
    }
    cr_assert_eq(notation(fixture, leaf(fixture, 0, 1, 0)).kind, NOTATION_NUMBER_UP_STAR);
    cr_assert_eq(
        notation(fixture, braces(fixture, leaf(fixture, 1, 1, 0), leaf(fixture, -1, 1, 0))).kind,
        NOTATION_BRACES);
    // ±1 ± 2 ± 4 … has one pair of braces for each switch, and both players' halves below the top.
    Game sum = GAME_ZERO;
    for (int64_t power = 0; power < 10; power++) {
        const int64_t size = INT64_C(1) << power;
        sum = game_add(engine, sum,
                       braces(fixture, leaf(fixture, size, 0, 0), leaf(fixture, -size, 0, 0)));
        cr_assert_eq(notation(fixture, sum).kind, NOTATION_SWITCH);
        uint64_t written;
        cr_assert(game_written_size(engine, sum, &written));
        cr_assert_eq(written, (uint64_t)(2 * size));
    }
    engine_fixture_free(fixture);
}
