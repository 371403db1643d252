// The reduced canonical form, after Grossman and Siegel: a game with equal stops reduces to that
// number, and any other loses the options that are dominated or reversible up to an infinitesimal.
#include "theory/engine.h"
#include "theory/transform.h"

// Whether the player likes `first` as much as `second` after a small enough number is given to
// that player (when `lenient`) or taken away. By number translation the options keep the gift.
static bool roughly_prefers(Engine *engine, Player player, Game first, Game second, bool lenient) {
    const Game low = player == PLAYER_LEFT ? second : first;
    const Game high = player == PLAYER_LEFT ? first : second;
    if (low == high) {
        return lenient;
    }
    // As cuts, the stops of `high` lie just above or just below those of `low` that equal them.
    Cut low_stops[2];
    Cut high_stops[2];
    for (Player starter = PLAYER_LEFT; starter <= PLAYER_RIGHT; starter++) {
        const Fixed high_stop = node_stop(engine_node(engine, high), starter);
        low_stops[starter] = 4 * node_stop(engine_node(engine, low), starter);
        high_stops[starter] = lenient ? cut_above(high_stop) : cut_below(high_stop);
    }
    const Verdict verdict = cuts_at_most(low_stops, high_stops);
    if (verdict != VERDICT_OPEN) {
        return verdict == VERDICT_YES;
    }
    const Memo memo = lenient ? MEMO_NEARLY_AT_MOST : MEMO_WELL_BELOW;
    uint64_t known;
    if (engine_recall(engine, memo, low, high, &known)) {
        return known;
    }
    bool holds = engine_descend(engine);
    Game option;
    for (size_t i = 0; holds && engine_next_option(engine, low, PLAYER_LEFT, i, &option); i++) {
        holds = !roughly_prefers(engine, PLAYER_LEFT, option, high, !lenient);
    }
    for (size_t i = 0; holds && engine_next_option(engine, high, PLAYER_RIGHT, i, &option); i++) {
        holds = !roughly_prefers(engine, PLAYER_RIGHT, option, low, !lenient);
    }
    return engine_remember(engine, memo, low, high, holds);
}

// Adds a reduced option of `game` to those on the stack from `start` on, unless it is dominated,
// or else what it reverses to.
static void offer_option(Engine *engine, Game game, Player player, size_t start, Game option) {
    GameList *stack = &engine->stack;
    for (size_t i = start; i < stack->count; i++) {
        if (roughly_prefers(engine, player, stack->items[i], option, true)) {
            return;
        }
    }
    const bool may_reverse = !game_is_number(engine, option) && engine_descend(engine);
    Game reply;
    for (size_t i = 0;
         may_reverse && engine_next_option(engine, option, player_opponent(player), i, &reply);
         i++) {
        if (roughly_prefers(engine, player, game, reply, true)) {
            Game next;
            for (size_t j = 0; engine_next_option(engine, reply, player, j, &next); j++) {
                offer_option(engine, game, player, start, next);
            }
            return;
        }
    }
    size_t count = start;
    for (size_t i = start; i < stack->count; i++) {
        if (!roughly_prefers(engine, player, option, stack->items[i], true)) {
            stack->items[count++] = stack->items[i];
        }
    }
    stack->count = count;
    engine_push(engine, option);
}

static Game reduce(Engine *engine, Game game) {
    const EngineNode *node = engine_node(engine, game);
    if (node_is_numberish(node) || !engine_descend(engine)) {
        return engine_number(engine, node_stop(node, PLAYER_LEFT));
    }
    uint64_t known;
    if (engine_recall(engine, MEMO_REDUCE, game, 0, &known)) {
        return (Game)known;
    }
    Gathering gathering;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        gathering_begin(engine, &gathering, player);
        Game option;
        for (size_t i = 0; engine_next_option(engine, game, player, i, &option); i++) {
            offer_option(engine, game, player, gathering.starts[player], reduce(engine, option));
        }
    }
    return (Game)engine_remember(engine, MEMO_REDUCE, game, 0,
                                 gathering_simplify(engine, gathering));
}

Game game_reduce(Engine *engine, Game game) {
    return game == GAME_NONE ? GAME_NONE : engine_result(engine, reduce(engine, game));
}
