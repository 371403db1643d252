// The atomic weight calculus of Winning Ways. The weight is {w(L) - 2 | w(R) + 2}, unless that is
// an integer: then it is 0 if the game is confused with a remote star, and otherwise the integer
// that fits between those options and most favours whoever is ahead of the star.
#include "theory/engine.h"
#include "theory/transform.h"

// The integer furthest the player's way that lies short of the opponent's cut.
static Game furthest_integer(Engine *engine, Player player, Cut opponent_cut) {
    const int sign = player_sign(player);
    return engine_number(engine, sign * ((sign * opponent_cut) >> 2 & -FIXED_ONE));
}

static Game integer_weight(Engine *engine, Game game, const Cut cuts[2]) {
    const int64_t remote = (int64_t)1 << engine_node(engine, game)->star_bits;
    const Game remote_star = engine_leaf(engine, (Leaf){.star = remote});
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        if (engine_prefers(engine, player, game, remote_star)) {
            return furthest_integer(engine, player, cuts[player_opponent(player)]);
        }
    }
    return GAME_ZERO;
}

static Game atomic_weight(Engine *engine, Game game) {
    const EngineNode *node = engine_node(engine, game);
    if (node->kind != STORED_FORM) {
        return engine_number(engine, node->ups * FIXED_ONE);
    }
    uint64_t known;
    if (engine_recall(engine, MEMO_ATOMIC_WEIGHT, game, 0, &known)) {
        return (Game)known;
    }
    if (!engine_descend(engine)) {
        return GAME_ZERO;
    }
    Gathering gathering;
    Cut cuts[2] = {0, 0};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        gathering_begin(engine, &gathering, player);
        const Game tax = engine_number(engine, -2 * FIXED_ONE * player_sign(player));
        Game option;
        for (size_t i = 0; engine_next_option(engine, game, player, i, &option); i++) {
            const Game taxed = engine_add(engine, atomic_weight(engine, option), tax);
            const Cut cut = engine_node(engine, taxed)->cuts[player_opponent(player)];
            if (i == 0 || fixed_compare(cut, cuts[player]) == player_sign(player)) {
                cuts[player] = cut;
            }
            engine_push(engine, taxed);
        }
    }
    Game weight = gathering_simplify(engine, gathering);
    Dyadic number;
    if (game_as_number(engine, weight, &number) && number.exponent == 0) {
        weight = integer_weight(engine, game, cuts);
    }
    return (Game)engine_remember(engine, MEMO_ATOMIC_WEIGHT, game, 0, weight);
}

Game game_atomic_weight(Engine *engine, Game game) {
    if (game == GAME_NONE) {
        return GAME_NONE;
    }
    if (!game_is_all_small(engine, game)) {
        FAIL_INPUT(engine->failure, "only an all-small game has an atomic weight");
        return GAME_NONE;
    }
    return engine_result(engine, atomic_weight(engine, game));
}
