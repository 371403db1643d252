// Making leaves, and reading off what a game is.
#include "theory/game.h"

#include "base/limits.h"
#include "theory/engine.h"

#include <assert.h>

Game game_from_number_up_star(Engine *engine, NumberUpStar leaf) {
    if (leaf.star < 0) {
        FAIL_INPUT(engine->failure, "a nimber cannot be negative");
        return GAME_NONE;
    }
    if (!dyadic_make(leaf.number.numerator, leaf.number.exponent, &leaf.number)) {
        dyadic_fail_too_large(engine->failure);
        return GAME_NONE;
    }
    const Leaf terms = {fixed_from_dyadic(leaf.number), leaf.ups, leaf.star};
    return engine_result(engine, engine_leaf(engine, terms));
}

Game game_from_number(Engine *engine, Dyadic number) {
    return game_from_number_up_star(engine, (NumberUpStar){.number = number});
}

Game game_from_integer(Engine *engine, int64_t integer) {
    return game_from_number(engine, (Dyadic){integer, 0});
}

Game game_from_nimber(Engine *engine, int64_t star) {
    return game_from_number_up_star(engine, (NumberUpStar){.star = star});
}

bool game_options(Engine *engine, Game game, Player player, GameList *options) {
    if (game == GAME_NONE) {
        return false;
    }
    if (engine_option_count(engine, game, player) > LIMIT_ITEMS) {
        return FAIL_LIMIT(engine->failure, "this game has more than %s options",
                          WITH_COMMAS(LIMIT_ITEMS));
    }
    Game option;
    for (size_t i = 0; engine_next_option(engine, game, player, i, &option); i++) {
        VECTOR_PUSH(options, option);
    }
    return !engine_failed(engine);
}

static uint64_t leaf_birthday(NumberUpStar leaf) {
    const Dyadic size = {llabs(leaf.number.numerator), leaf.number.exponent};
    const uint64_t number_day = (uint64_t)dyadic_ceiling(size) + (uint64_t)size.exponent;
    // Each arrow takes a day and flips the star, down to a nimber; but ↑∗ has ∗ as an option too.
    const uint64_t arrows = (uint64_t)llabs(leaf.ups);
    const uint64_t last_star = (uint64_t)leaf.star ^ (arrows % 2);
    return number_day + arrows + (arrows > 0 && last_star == 0 ? 1 : last_star);
}

// It fits: a leaf has three terms below 2^62, and there are fewer than 2^31 forms.
static uint64_t birthday_of(Engine *engine, Game game) {
    NumberUpStar leaf;
    if (game_as_number_up_star(engine, game, &leaf)) {
        return leaf_birthday(leaf);
    }
    uint64_t latest;
    if (engine_recall(engine, MEMO_BIRTHDAY, game, 0, &latest)) {
        return latest;
    }
    latest = 0;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT && engine_descend(engine); player++) {
        Game option;
        for (size_t i = 0; engine_next_option(engine, game, player, i, &option); i++) {
            const uint64_t day = birthday_of(engine, option);
            latest = day > latest ? day : latest;
        }
    }
    return engine_remember(engine, MEMO_BIRTHDAY, game, 0, latest + 1);
}

bool game_birthday(Engine *engine, Game game, int64_t *birthday) {
    if (game == GAME_NONE) {
        return false;
    }
    const uint64_t day = birthday_of(engine, game);
    if (day > INT64_MAX) {
        return dyadic_fail_too_large(engine->failure);
    }
    *birthday = (int64_t)day;
    return !engine_failed(engine);
}

Dyadic game_stop(const Engine *engine, Game game, Player player) {
    Dyadic stop = {0, 0};
    const bool fits = fixed_to_dyadic(node_stop(engine_node(engine, game), player), &stop);
    assert(fits), (void)fits; // a stop is the number in some leaf
    return stop;
}

bool game_is_number(const Engine *engine, Game game) {
    return engine_node(engine, game)->kind == STORED_NUMBER;
}

bool game_is_infinitesimal(const Engine *engine, Game game) {
    const EngineNode *node = engine_node(engine, game);
    return node_is_numberish(node) && node_stop(node, PLAYER_LEFT) == 0;
}

bool game_is_all_small(const Engine *engine, Game game) {
    return engine_node(engine, game)->is_all_small;
}

bool game_as_number(const Engine *engine, Game game, Dyadic *number) {
    if (!game_is_number(engine, game)) {
        return false;
    }
    *number = game_stop(engine, game, PLAYER_LEFT);
    return true;
}

bool game_as_nimber(const Engine *engine, Game game, int64_t *star) {
    const EngineNode *node = engine_node(engine, game);
    if (node->kind == STORED_FORM || !node->is_all_small || node->ups != 0) {
        return false;
    }
    *star = node->star;
    return true;
}

bool game_as_number_up_star(const Engine *engine, Game game, NumberUpStar *leaf) {
    const EngineNode *node = engine_node(engine, game);
    if (node->kind == STORED_FORM) {
        return false;
    }
    *leaf = (NumberUpStar){game_stop(engine, game, PLAYER_LEFT), node->ups, node->star};
    return true;
}
