#include "support/plain_games.h"
#include "theory/transform.h"

// Whether the player likes `first` as much as `second`, up to an infinitesimal.
static bool roughly_prefers(EngineFixture *fixture, Player player, Game first, Game second) {
    const Game difference = game_subtract(fixture->engine, first, second);
    const int64_t stop = game_stop(fixture->engine, difference, player_opponent(player)).numerator;
    return player == PLAYER_LEFT ? stop >= 0 : stop <= 0;
}

static GameList options_of(EngineFixture *fixture, Game game, Player player) {
    GameList options = {0};
    cr_assert(game_options(fixture->engine, game, player, &options));
    return options;
}

// Each follower is a number, or is hot with no option that is roughly dominated or reversible.
static bool is_reduced(EngineFixture *fixture, Game game) {
    if (game_is_number(fixture->engine, game)) {
        return true;
    }
    bool holds = dyadic_compare(game_stop(fixture->engine, game, PLAYER_LEFT),
                                game_stop(fixture->engine, game, PLAYER_RIGHT)) > 0;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const GameList options = options_of(fixture, game, player);
        for (size_t i = 0; holds && i < options.count; i++) {
            holds = is_reduced(fixture, options.items[i]);
            for (size_t j = 0; holds && j < options.count; j++) {
                holds =
                    i == j || !roughly_prefers(fixture, player, options.items[i], options.items[j]);
            }
            const GameList replies = options_of(fixture, options.items[i], player_opponent(player));
            for (size_t j = 0; holds && j < replies.count; j++) {
                holds = !roughly_prefers(fixture, player, game, replies.items[j]);
            }
            free(replies.items);
        }
        free(options.items);
    }
    return holds;
}

static void check_reduction(EngineFixture *fixture, Game game) {
    const Game reduced = game_reduce(fixture->engine, game);
    cr_assert(
        game_is_infinitesimal(fixture->engine, game_subtract(fixture->engine, game, reduced)));
    cr_assert(is_reduced(fixture, reduced));
}

Test(transform, reduced_forms_match_the_definition) {
    EngineFixture *fixture = engine_fixture_new(21);
    Engine *engine = fixture->engine;
    GameList games = {0};
    cr_assert(games_born_by(engine, 3, &games));
    for (size_t i = 0; i < games.count; i++) {
        check_reduction(fixture, games.items[i]);
    }
    free(games.items);
    for (int trial = 0; trial < 600; trial++) {
        const Game game = random_game(fixture, FLAVOUR_HOT, 2 + trial % 3);
        const Game nudged = game_add(engine, game, random_game(fixture, FLAVOUR_ALL_SMALL, 1));
        check_reduction(fixture, game);
        cr_assert_eq(game_reduce(engine, nudged), game_reduce(engine, game));
    }
    engine_fixture_free(fixture);
}

// The Norton product of a game and ↑, whose one incentive that matters is ↑∗.
static Game times_up(EngineFixture *fixture, Game game) {
    Dyadic integer;
    if (game_as_number(fixture->engine, game, &integer) && integer.exponent == 0) {
        return leaf(fixture, 0, integer.numerator, 0);
    }
    GameList sides[2];
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        sides[player] = options_of(fixture, game, player);
        const Game shift = leaf(fixture, 0, player == PLAYER_LEFT ? 2 : -2, 1);
        for (size_t i = 0; i < sides[player].count; i++) {
            Game *option = &sides[player].items[i];
            *option = game_add(fixture->engine, times_up(fixture, *option), shift);
        }
    }
    const Game product = game_from_options(fixture->engine, sides[0].items, sides[0].count,
                                           sides[1].items, sides[1].count);
    free(sides[0].items);
    free(sides[1].items);
    return product;
}

// G has atomic weight W when G - W·↑ lies strictly between ↓ and ↑ with a remote star added.
static void check_weight(EngineFixture *fixture, Game game) {
    enum { REMOTE = 32 };
    const Game weight = game_atomic_weight(fixture->engine, game);
    const Game rest = game_subtract(fixture->engine, game, times_up(fixture, weight));
    const Plain form = plain_expand(fixture, rest);
    cr_assert_eq(plain_compare(fixture, form, plain_expand(fixture, leaf(fixture, 0, 1, REMOTE))),
                 RELATION_LESS);
    cr_assert_eq(plain_compare(fixture, form, plain_expand(fixture, leaf(fixture, 0, -1, REMOTE))),
                 RELATION_GREATER);
}

Test(transform, atomic_weights_match_the_definition) {
    EngineFixture *fixture = engine_fixture_new(22);
    Engine *engine = fixture->engine;
    GameList games = {0};
    cr_assert(games_born_by(engine, 3, &games));
    size_t all_small = 0;
    for (size_t i = 0; i < games.count; i++) {
        if (game_is_all_small(engine, games.items[i])) {
            check_weight(fixture, games.items[i]);
            all_small++;
        } else {
            cr_assert_eq(game_atomic_weight(engine, games.items[i]), GAME_NONE);
            expect_failure(fixture, "all-small");
        }
    }
    free(games.items);
    cr_assert_eq(all_small, 67);
    for (int trial = 0; trial < 200; trial++) {
        const Game first = random_game(fixture, FLAVOUR_ALL_SMALL, 1 + trial % 3);
        const Game second = random_game(fixture, FLAVOUR_ALL_SMALL, 1);
        check_weight(fixture, first);
        cr_assert_eq(game_atomic_weight(engine, game_add(engine, first, second)),
                     game_add(engine, game_atomic_weight(engine, first),
                              game_atomic_weight(engine, second)));
    }
    engine_fixture_free(fixture);
}

static Plain plain_ordinal_sum(EngineFixture *fixture, Plain base, Plain branch) {
    Plains sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const PlainOptions in_base = plain_options(fixture, base, player);
        const PlainOptions in_branch = plain_options(fixture, branch, player);
        for (size_t i = 0; i < in_base.count; i++) {
            VECTOR_PUSH(&sides[player], in_base.items[i]);
        }
        for (size_t i = 0; i < in_branch.count; i++) {
            VECTOR_PUSH(&sides[player], plain_ordinal_sum(fixture, base, in_branch.items[i]));
        }
    }
    return plain_form(fixture, sides);
}

Test(transform, ordinal_sums_match_the_definition) {
    EngineFixture *fixture = engine_fixture_new(23);
    for (int trial = 0; trial < 600; trial++) {
        const Game base = random_game(fixture, FLAVOUR_ANY, trial % 5 == 0);
        const Game branch = random_game(fixture, (Flavour)(trial % 3), trial % 2);
        const Plain sum =
            plain_ordinal_sum(fixture, plain_expand(fixture, base), plain_expand(fixture, branch));
        cr_assert_eq(plain_expand(fixture, game_ordinal_sum(fixture->engine, base, branch)),
                     plain_canonical(fixture, sum));
    }
    engine_fixture_free(fixture);
}
