// The partial order on values, where their cuts do not settle it.
#include "theory/engine.h"

// The leaves have the same number.
static bool leaf_at_most(const EngineNode *first, const EngineNode *second) {
    const int64_t ups = second->ups - first->ups;
    const int64_t star = first->star ^ second->star;
    return ups >= (star == 1 ? 2 : 1) || (ups == 0 && star == 0);
}

// All remote stars compare alike with a form, so the least of them can stand for a huge one.
static Game with_least_remote_star(Engine *engine, Game game, Game form) {
    const EngineNode *node = engine_node(engine, game);
    const int64_t remote = (int64_t)1 << engine_node(engine, form)->star_bits;
    if (node->kind == STORED_FORM || node->star <= remote) {
        return game;
    }
    Leaf leaf = node_leaf(node);
    leaf.star = remote;
    return engine_leaf(engine, leaf);
}

// Whether the player has an option in `game` that is as good for that player as `other`.
static bool has_option_as_good(Engine *engine, Game game, Player player, Game other) {
    Game option;
    for (size_t i = 0; engine_next_option(engine, game, player, i, &option); i++) {
        if (engine_prefers(engine, player, option, other)) {
            return true;
        }
    }
    return false;
}

bool engine_search_at_most(Engine *engine, Game first, Game second) {
    if (engine_node(engine, first)->kind != STORED_FORM) {
        if (engine_node(engine, second)->kind != STORED_FORM) {
            return leaf_at_most(engine_node(engine, first), engine_node(engine, second));
        }
        first = with_least_remote_star(engine, first, second);
    } else {
        second = with_least_remote_star(engine, second, first);
    }
    uint64_t known;
    if (engine_recall(engine, MEMO_AT_MOST, first, second, &known)) {
        return known;
    }
    const bool at_most = engine_descend(engine) &&
                         !has_option_as_good(engine, first, PLAYER_LEFT, second) &&
                         !has_option_as_good(engine, second, PLAYER_RIGHT, first);
    return engine_remember(engine, MEMO_AT_MOST, first, second, at_most);
}

bool game_compare(Engine *engine, Game first, Game second, Relation *relation) {
    if (first == GAME_NONE || second == GAME_NONE) {
        return false;
    }
    if (first == second) {
        *relation = RELATION_EQUAL;
    } else if (engine_at_most(engine, first, second)) {
        *relation = RELATION_LESS;
    } else {
        *relation = engine_at_most(engine, second, first) ? RELATION_GREATER : RELATION_CONFUSED;
    }
    return !engine_failed(engine);
}

bool game_outcome(Engine *engine, Game game, Outcome *outcome) {
    static const Outcome outcomes[] = {
        [RELATION_LESS] = OUTCOME_R,
        [RELATION_EQUAL] = OUTCOME_P,
        [RELATION_GREATER] = OUTCOME_L,
        [RELATION_CONFUSED] = OUTCOME_N,
    };
    Relation relation;
    if (!game_compare(engine, game, GAME_ZERO, &relation)) {
        return false;
    }
    *outcome = outcomes[relation];
    return true;
}
