// Negatives, sums and multiples.
#include "theory/engine.h"

static Game negate_form(Engine *engine, Game game) {
    Gathering gathering;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        gathering_begin(engine, &gathering, player);
        Game option;
        for (size_t i = 0; engine_next_option(engine, game, player_opponent(player), i, &option);
             i++) {
            engine_push(engine, engine_negate(engine, option));
        }
    }
    return gathering_intern(engine, gathering);
}

Game engine_negate(Engine *engine, Game game) {
    const EngineNode *node = engine_node(engine, game);
    if (node->negative != GAME_NONE) {
        return node->negative;
    }
    if (!engine_descend(engine)) {
        return GAME_ZERO;
    }
    const Game negative =
        node->kind == STORED_FORM
            ? negate_form(engine, game)
            : engine_leaf(engine, (Leaf){-node_stop(node, PLAYER_LEFT), -node->ups, node->star});
    if (!engine_failed(engine)) {
        engine->nodes.items[game].negative = negative;
        engine->nodes.items[negative].negative = game;
    }
    return negative;
}

// Whether the player, moving first in `first` - `second`, surely stops ahead.
static bool stops_ahead(const Engine *engine, Player player, Game first, Game second) {
    for (Player starter = PLAYER_LEFT; starter <= PLAYER_RIGHT; starter++) {
        if (fixed_compare(node_stop(engine_node(engine, first), starter),
                          node_stop(engine_node(engine, second), starter)) == player_sign(player)) {
            return true;
        }
    }
    return false;
}

// Whether moving in the form G to its option A is as good as any move e → e' in a leaf beside it.
// It is when the player wins A - G + (e - e') going second. The reply that cancels A leaves e - e',
// which the player wins going first; so it is enough to stop ahead after each other reply.
static bool outweighs_leaves(Engine *engine, Game form, Player player, Game option) {
    if (!stops_ahead(engine, player, option, form)) {
        return false;
    }
    Game other;
    for (size_t i = 0; engine_next_option(engine, form, player, i, &other); i++) {
        if (other != option && !stops_ahead(engine, player, option, other)) {
            return false;
        }
    }
    if (engine_node(engine, option)->kind != STORED_FORM) {
        return true;
    }
    for (size_t i = 0; engine_next_option(engine, option, player_opponent(player), i, &other);
         i++) {
        if (!stops_ahead(engine, player, other, form)) {
            return false;
        }
    }
    return true;
}

// Whether the player's moves in `part` can matter in its sum with `other`.
static bool is_worth_moving_in(Engine *engine, Game part, Player player, Game other) {
    const StoredKind kind = engine_node(engine, part)->kind;
    if (kind != STORED_LEAF) {
        return kind == STORED_FORM;
    }
    Game option;
    for (size_t i = 0; engine_next_option(engine, other, player, i, &option); i++) {
        if (outweighs_leaves(engine, other, player, option)) {
            return false;
        }
    }
    return budget_reserve(engine->budget, engine_option_count(engine, part, player),
                          sizeof(EngineNode));
}

static void push_moves_in(Engine *engine, Game part, Player player, Game other) {
    if (!is_worth_moving_in(engine, part, player, other)) {
        return;
    }
    Game option;
    for (size_t i = 0; engine_next_option(engine, part, player, i, &option); i++) {
        engine_push(engine, engine_add(engine, option, other));
    }
}

// At least one of the two is a form.
static Game add_by_options(Engine *engine, Game first, Game second) {
    Gathering gathering;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        gathering_begin(engine, &gathering, player);
        push_moves_in(engine, first, player, second);
        push_moves_in(engine, second, player, first);
    }
    // By the number translation theorem, adding a number leaves a form canonical.
    if (engine_node(engine, first)->kind == STORED_NUMBER ||
        engine_node(engine, second)->kind == STORED_NUMBER) {
        return gathering_intern(engine, gathering);
    }
    return gathering_simplify(engine, gathering);
}

Game engine_add(Engine *engine, Game first, Game second) {
    const Game earlier = first < second ? first : second;
    const Game later = first < second ? second : first;
    if (earlier == GAME_ZERO) {
        return later;
    }
    const EngineNode *one = engine_node(engine, earlier);
    const EngineNode *other = engine_node(engine, later);
    if (one->kind != STORED_FORM && other->kind != STORED_FORM) {
        return engine_leaf(engine, (Leaf){node_leaf(one).number + node_leaf(other).number,
                                          one->ups + other->ups, one->star ^ other->star});
    }
    if (one->negative == later) {
        return GAME_ZERO;
    }
    uint64_t known;
    if (engine_recall(engine, MEMO_SUM, earlier, later, &known)) {
        return (Game)known;
    }
    const Game sum = engine_descend(engine) ? add_by_options(engine, earlier, later) : GAME_ZERO;
    return (Game)engine_remember(engine, MEMO_SUM, earlier, later, sum);
}

Game game_negate(Engine *engine, Game game) {
    return game == GAME_NONE ? GAME_NONE : engine_result(engine, engine_negate(engine, game));
}

Game game_add(Engine *engine, Game first, Game second) {
    if (first == GAME_NONE || second == GAME_NONE) {
        return GAME_NONE;
    }
    return engine_result(engine, engine_add(engine, first, second));
}

Game game_subtract(Engine *engine, Game first, Game second) {
    return game_add(engine, first, game_negate(engine, second));
}

Game game_multiply(Engine *engine, int64_t factor, Game game) {
    if (game == GAME_NONE) {
        return GAME_NONE;
    }
    NumberUpStar leaf;
    if (game_as_number_up_star(engine, game, &leaf)) {
        if (!dyadic_multiply(factor, leaf.number, &leaf.number) ||
            __builtin_mul_overflow(factor, leaf.ups, &leaf.ups)) {
            dyadic_fail_too_large(engine->failure);
            return GAME_NONE;
        }
        leaf.star = factor % 2 == 0 ? 0 : leaf.star;
        return game_from_number_up_star(engine, leaf);
    }
    Game product = GAME_ZERO;
    Game power = factor < 0 ? engine_negate(engine, game) : game;
    for (uint64_t rest = factor < 0 ? -(uint64_t)factor : (uint64_t)factor; rest > 0; rest /= 2) {
        if (rest % 2 == 1) {
            product = engine_add(engine, product, power);
        }
        if (rest > 1) {
            power = engine_add(engine, power, power);
        }
    }
    return engine_result(engine, product);
}
