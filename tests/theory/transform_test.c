#include "support/plain_games.h"
#include "theory/transform.h"

// Whether the player likes `first` as much as `second`, up to an infinitesimal.
static bool roughly_prefers(Lab *lab, Player player, Game first, Game second) {
    const Game difference = game_subtract(lab->engine, first, second);
    const int64_t stop = game_stop(lab->engine, difference, player_opponent(player)).numerator;
    return player == PLAYER_LEFT ? stop >= 0 : stop <= 0;
}

static GameList options_of(Lab *lab, Game game, Player player) {
    GameList options = {0};
    cr_assert(game_options(lab->engine, game, player, &options));
    return options;
}

// Each follower is a number, or is hot with no option that is roughly dominated or reversible.
static bool is_reduced(Lab *lab, Game game) {
    if (game_is_number(lab->engine, game)) {
        return true;
    }
    bool holds = dyadic_compare(game_stop(lab->engine, game, PLAYER_LEFT),
                                game_stop(lab->engine, game, PLAYER_RIGHT)) > 0;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const GameList options = options_of(lab, game, player);
        for (size_t i = 0; holds && i < options.count; i++) {
            holds = is_reduced(lab, options.items[i]);
            for (size_t j = 0; holds && j < options.count; j++) {
                holds = i == j || !roughly_prefers(lab, player, options.items[i], options.items[j]);
            }
            const GameList replies = options_of(lab, options.items[i], player_opponent(player));
            for (size_t j = 0; holds && j < replies.count; j++) {
                holds = !roughly_prefers(lab, player, game, replies.items[j]);
            }
            free(replies.items);
        }
        free(options.items);
    }
    return holds;
}

static void check_reduction(Lab *lab, Game game) {
    const Game reduced = game_reduce(lab->engine, game);
    cr_assert(game_is_infinitesimal(lab->engine, game_subtract(lab->engine, game, reduced)));
    cr_assert(is_reduced(lab, reduced));
}

Test(transform, reduced_forms_match_the_definition) {
    Lab *lab = lab_new(21);
    Engine *engine = lab->engine;
    GameList games = {0};
    cr_assert(games_born_by(engine, 3, &games));
    for (size_t i = 0; i < games.count; i++) {
        check_reduction(lab, games.items[i]);
    }
    free(games.items);
    for (int trial = 0; trial < 600; trial++) {
        const Game game = random_game(lab, FLAVOUR_HOT, 2 + trial % 3);
        const Game nudged = game_add(engine, game, random_game(lab, FLAVOUR_ALL_SMALL, 1));
        check_reduction(lab, game);
        cr_assert_eq(game_reduce(engine, nudged), game_reduce(engine, game));
    }
    lab_free(lab);
}

// The Norton product of a game and ↑, whose one incentive that matters is ↑∗.
static Game times_up(Lab *lab, Game game) {
    Dyadic integer;
    if (game_as_number(lab->engine, game, &integer) && integer.exponent == 0) {
        return leaf(lab, 0, integer.numerator, 0);
    }
    GameList sides[2];
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        sides[player] = options_of(lab, game, player);
        const Game shift = leaf(lab, 0, player == PLAYER_LEFT ? 2 : -2, 1);
        for (size_t i = 0; i < sides[player].count; i++) {
            Game *option = &sides[player].items[i];
            *option = game_add(lab->engine, times_up(lab, *option), shift);
        }
    }
    const Game product = game_from_options(lab->engine, sides[0].items, sides[0].count,
                                           sides[1].items, sides[1].count);
    free(sides[0].items);
    free(sides[1].items);
    return product;
}

// G has atomic weight W when G - W·↑ lies strictly between ↓ and ↑ with a remote star added.
static void check_weight(Lab *lab, Game game) {
    enum { REMOTE = 32 };
    const Game weight = game_atomic_weight(lab->engine, game);
    const Game rest = game_subtract(lab->engine, game, times_up(lab, weight));
    const Plain form = plain_expand(lab, rest);
    cr_assert_eq(plain_compare(lab, form, plain_expand(lab, leaf(lab, 0, 1, REMOTE))),
                 RELATION_LESS);
    cr_assert_eq(plain_compare(lab, form, plain_expand(lab, leaf(lab, 0, -1, REMOTE))),
                 RELATION_GREATER);
}

Test(transform, atomic_weights_match_the_definition) {
    Lab *lab = lab_new(22);
    Engine *engine = lab->engine;
    GameList games = {0};
    cr_assert(games_born_by(engine, 3, &games));
    size_t all_small = 0;
    for (size_t i = 0; i < games.count; i++) {
        if (game_is_all_small(engine, games.items[i])) {
            check_weight(lab, games.items[i]);
            all_small++;
        } else {
            cr_assert_eq(game_atomic_weight(engine, games.items[i]), GAME_NONE);
            expect_failure(lab, "all-small");
        }
    }
    free(games.items);
    cr_assert_eq(all_small, 67);
    for (int trial = 0; trial < 200; trial++) {
        const Game first = random_game(lab, FLAVOUR_ALL_SMALL, 1 + trial % 3);
        const Game second = random_game(lab, FLAVOUR_ALL_SMALL, 1);
        check_weight(lab, first);
        cr_assert_eq(game_atomic_weight(engine, game_add(engine, first, second)),
                     game_add(engine, game_atomic_weight(engine, first),
                              game_atomic_weight(engine, second)));
    }
    lab_free(lab);
}

static Plain plain_ordinal_sum(Lab *lab, Plain base, Plain branch) {
    Plains sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const PlainOptions in_base = plain_options(lab, base, player);
        const PlainOptions in_branch = plain_options(lab, branch, player);
        for (size_t i = 0; i < in_base.count; i++) {
            VECTOR_PUSH(&sides[player], in_base.items[i]);
        }
        for (size_t i = 0; i < in_branch.count; i++) {
            VECTOR_PUSH(&sides[player], plain_ordinal_sum(lab, base, in_branch.items[i]));
        }
    }
    return plain_form(lab, sides);
}

Test(transform, ordinal_sums_match_the_definition) {
    Lab *lab = lab_new(23);
    for (int trial = 0; trial < 600; trial++) {
        const Game base = random_game(lab, FLAVOUR_ANY, trial % 5 == 0);
        const Game branch = random_game(lab, (Flavour)(trial % 3), trial % 2);
        const Plain sum =
            plain_ordinal_sum(lab, plain_expand(lab, base), plain_expand(lab, branch));
        cr_assert_eq(plain_expand(lab, game_ordinal_sum(lab->engine, base, branch)),
                     plain_canonical(lab, sum));
    }
    lab_free(lab);
}
