// G : H = {G^L, G : H^L | G^R, G : H^R}. It depends on H only through its value.
#include "theory/engine.h"
#include "theory/transform.h"

// 1 : x is 1 + x for x >= 0. Otherwise it is (x + n) / 2^(n-1), for the least n with x + n > 1.
static Fixed number_on_one(Engine *engine, Fixed number) {
    if (number >= 0) {
        return number + FIXED_ONE;
    }
    const Fixed halvings = -number / FIXED_ONE + 1;
    const Fixed raised = number + (halvings + 1) * FIXED_ONE;
    if (halvings > FIXED_FRACTION_BITS + 1 || raised % ((Fixed)1 << halvings) != 0) {
        dyadic_fail_too_large(engine->failure);
        return 0;
    }
    return raised >> halvings;
}

// GAME_NONE if there is no direct rule.
static Game sum_of_leaves(Engine *engine, Leaf base, Leaf branch) {
    if (base.ups != 0) {
        return GAME_NONE;
    }
    if (base.number == 0 && branch.number == 0 && branch.ups == 0) {
        return engine_leaf(engine, (Leaf){.star = base.star + branch.star});
    }
    // On ±1, the move in the base is dominated by any move in the branch's arrows or star.
    if (base.star == 0 && (base.number == FIXED_ONE || base.number == -FIXED_ONE)) {
        const int sign = base.number > 0 ? 1 : -1;
        branch.number = sign * number_on_one(engine, sign * branch.number);
        return engine_leaf(engine, branch);
    }
    return GAME_NONE;
}

static Game ordinal_sum(Engine *engine, Game base, Game branch) {
    if (branch == GAME_ZERO || !engine_descend(engine)) {
        return base;
    }
    if (engine_node(engine, base)->kind != STORED_FORM &&
        engine_node(engine, branch)->kind != STORED_FORM) {
        const Game sum = sum_of_leaves(engine, node_leaf(engine_node(engine, base)),
                                       node_leaf(engine_node(engine, branch)));
        if (sum != GAME_NONE) {
            return sum;
        }
    }
    uint64_t known;
    if (engine_recall(engine, MEMO_ORDINAL_SUM, base, branch, &known)) {
        return (Game)known;
    }
    Gathering gathering;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        gathering_begin(engine, &gathering, player);
        Game option;
        for (size_t i = 0; engine_next_option(engine, base, player, i, &option); i++) {
            engine_push(engine, option);
        }
        for (size_t i = 0; engine_next_option(engine, branch, player, i, &option); i++) {
            engine_push(engine, ordinal_sum(engine, base, option));
        }
    }
    return (Game)engine_remember(engine, MEMO_ORDINAL_SUM, base, branch,
                                 gathering_simplify(engine, gathering));
}

Game game_ordinal_sum(Engine *engine, Game base, Game branch) {
    if (base == GAME_NONE || branch == GAME_NONE) {
        return GAME_NONE;
    }
    return engine_result(engine, ordinal_sum(engine, base, branch));
}
