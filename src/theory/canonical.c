// From any options to the canonical form: spot numbers, delete dominated options, bypass
// reversible ones, and spot leaves. The form being simplified, the draft, has no id yet.
#include "theory/engine.h"

// Beyond every cut.
#define CUT_INFINITY ((((Cut)1 << 126) - 1) + 4 * FIXED_ONE)

typedef struct {
    const Game *games;
    size_t count;
} Options;

// The simplest number above the cut `low` and below the cut `high`, where 0 < low < high.
static Game simplest_positive_number(Engine *engine, Cut low, Cut high) {
    for (Cut step = 4 * FIXED_ONE; step >= 4; step /= 2) {
        const Cut multiple = (low & -step) + step;
        if (multiple < high) {
            return engine_number(engine, multiple / 4);
        }
    }
    dyadic_fail_too_large(engine->failure);
    return GAME_ZERO;
}

static Game simplest_number(Engine *engine, Cut low, Cut high) {
    if (low > 0) {
        return simplest_positive_number(engine, low, high);
    }
    return high > 0 ? GAME_ZERO
                    : engine_negate(engine, simplest_positive_number(engine, -high, -low));
}

// The player's cut, which is the best of the opponent's cuts in the options, and who gives it.
static Cut best_cut(const Engine *engine, Options options, Player player, Game *best) {
    Cut cut = -player_sign(player) * CUT_INFINITY;
    for (size_t i = 0; i < options.count; i++) {
        const Cut reply = engine_node(engine, options.games[i])->cuts[player_opponent(player)];
        if (player == PLAYER_LEFT ? reply > cut : reply < cut) {
            cut = reply;
            *best = options.games[i];
        }
    }
    return cut;
}

static inline void keep_unless_dominated(Engine *engine, GameList *kept, Player player,
                                         Game option) {
    for (size_t i = 0; i < kept->count; i++) {
        if (engine_prefers(engine, player, kept->items[i], option)) {
            return;
        }
    }
    size_t count = 0;
    for (size_t i = 0; i < kept->count; i++) {
        if (!engine_prefers(engine, player, option, kept->items[i])) {
            kept->items[count++] = kept->items[i];
        }
    }
    kept->count = count;
    VECTOR_PUSH(kept, option);
    budget_spend(engine->budget, count);
}

// Starting from the option that gives the cut lets the cuts alone dismiss most of the rest.
static void start_draft(Engine *engine, Options options, Player player, Game best) {
    GameList *draft = &engine->draft[player];
    draft->count = 0;
    VECTOR_PUSH(draft, best);
    for (size_t i = 0; i < options.count && !engine_failed(engine); i++) {
        keep_unless_dominated(engine, draft, player, options.games[i]);
    }
}

// A node's draft_memo holds the draft's serial number above two bits for each player: whether
// draft_prefers is known, and its answer.
enum { DRAFT_KNOWN = 1, DRAFT_PREFERRED = 2, DRAFT_BITS = 4 };

static bool draft_prefers(Engine *engine, const Cut cuts[2], Player player, Game other);

static bool search_draft_prefers(Engine *engine, const Cut cuts[2], Player player, Game other) {
    const Player opponent = player_opponent(player);
    const GameList *replies = &engine->draft[opponent];
    for (size_t i = 0; i < replies->count; i++) {
        if (engine_prefers(engine, opponent, replies->items[i], other)) {
            return false;
        }
    }
    Game option;
    for (size_t i = 0; engine_next_option(engine, other, player, i, &option); i++) {
        if (draft_prefers(engine, cuts, opponent, option)) {
            return false;
        }
    }
    return true;
}

// Whether the player likes the draft, which has these cuts, at least as much as `other`.
static bool draft_prefers(Engine *engine, const Cut cuts[2], Player player, Game other) {
    const EngineNode *node = engine_node(engine, other);
    const Verdict verdict =
        player == PLAYER_LEFT ? cuts_at_most(node->cuts, cuts) : cuts_at_most(cuts, node->cuts);
    if (verdict != VERDICT_OPEN) {
        return verdict == VERDICT_YES;
    }
    const unsigned shift = 2 * (unsigned)player;
    if (node->draft_memo >> DRAFT_BITS != engine->draft_serial) {
        engine->nodes.items[other].draft_memo = engine->draft_serial << DRAFT_BITS;
    } else if (node->draft_memo >> shift & DRAFT_KNOWN) {
        return node->draft_memo >> shift & DRAFT_PREFERRED;
    }
    const bool prefers =
        engine_descend(engine) && search_draft_prefers(engine, cuts, player, other);
    engine->nodes.items[other].draft_memo |= (prefers ? DRAFT_KNOWN | DRAFT_PREFERRED : DRAFT_KNOWN)
                                             << shift;
    return prefers;
}

// A reply to the player's option that leaves the opponent no worse off than the draft, if any.
static Game reversing_reply(Engine *engine, const Cut cuts[2], Player player, Game option) {
    const Player opponent = player_opponent(player);
    const EngineNode *node = engine_node(engine, option);
    // Every reply in x + ∗m stops at x, so there is no need to list them if the draft stops short.
    if (node->kind == STORED_LEAF &&
        fixed_compare(node_stop(node, player), cut_stop(cuts[opponent])) == player_sign(player)) {
        return GAME_NONE;
    }
    Game reply;
    for (size_t i = 0; engine_next_option(engine, option, opponent, i, &reply); i++) {
        if (draft_prefers(engine, cuts, player, reply)) {
            return reply;
        }
    }
    return GAME_NONE;
}

static bool is_dominated(Engine *engine, const GameList *others, Player player, Game option) {
    for (size_t i = 0; i < others->count; i++) {
        if (engine_prefers(engine, player, others->items[i], option)) {
            return true;
        }
    }
    return false;
}

// Fills engine->kept. The draft keeps its first options meanwhile, since its value never changes.
static void bypass_reversible(Engine *engine, const Cut cuts[2], Player player) {
    GameList *kept = &engine->kept[player];
    GameList *waiting = &engine->waiting;
    kept->count = 0;
    waiting->count = 0;
    for (size_t i = 0; i < engine->draft[player].count; i++) {
        VECTOR_PUSH(waiting, engine->draft[player].items[i]);
    }
    bool any_reversed = false;
    while (waiting->count > 0 && engine_descend(engine)) {
        const Game option = waiting->items[--waiting->count];
        if (any_reversed && is_dominated(engine, kept, player, option)) {
            continue;
        }
        // A number that could be reversed is dominated too, so it need not be tried.
        const Game reply = engine_node(engine, option)->kind == STORED_NUMBER
                               ? GAME_NONE
                               : reversing_reply(engine, cuts, player, option);
        if (reply != GAME_NONE) {
            any_reversed = true;
            Game next;
            for (size_t i = 0; engine_next_option(engine, reply, player, i, &next); i++) {
                keep_unless_dominated(engine, waiting, player, next);
            }
        } else if (any_reversed) {
            keep_unless_dominated(engine, kept, player, option);
        } else {
            VECTOR_PUSH(kept, option);
        }
    }
    engine_sort(engine, kept->items, kept->count);
}

// The least m for which x + ∗m is missing, or -1 if some option is not of that shape.
static int64_t nimber_mex(const Engine *engine, Options options, Fixed number) {
    for (size_t i = 0; i < options.count; i++) {
        const EngineNode *node = engine_node(engine, options.games[i]);
        if (node->kind == STORED_FORM || node->ups != 0 || node_stop(node, PLAYER_LEFT) != number) {
            return -1;
        }
    }
    bool *present = memory_new(options.count + 1, sizeof(bool));
    for (size_t i = 0; i < options.count; i++) {
        const size_t star = (size_t)engine_node(engine, options.games[i])->star;
        if (star < options.count) {
            present[star] = true;
        }
    }
    int64_t mex = 0;
    while (present[mex]) {
        mex++;
    }
    free(present);
    return mex;
}

// Reads the patterns in leaf.c backwards, for arrows that point the player's way.
static Game recognise_arrows(Engine *engine, const Options options[2], Player player,
                             Fixed number) {
    const Options own = options[player];
    const Options replies = options[player_opponent(player)];
    if (replies.count != 1 || own.count > 2) {
        return GAME_NONE;
    }
    const int sign = player_sign(player);
    const EngineNode *reply = engine_node(engine, replies.games[0]);
    if (reply->kind == STORED_FORM || node_stop(reply, player) != number || reply->ups * sign < 0 ||
        nimber_mex(engine, own, number) != (reply->kind == STORED_NUMBER ? 2 : 1) ||
        (reply->kind != STORED_NUMBER && own.count != 1)) {
        return GAME_NONE;
    }
    return engine_leaf(engine, (Leaf){number, reply->ups + sign, reply->star ^ 1});
}

// The leaf that these options make, if it is plain to see, as it is when they are canonical.
static Game recognise_leaf(Engine *engine, const Cut cuts[2], const Options options[2]) {
    const Fixed number = cut_stop(cuts[PLAYER_LEFT]);
    if (number != cut_stop(cuts[PLAYER_RIGHT])) {
        return GAME_NONE;
    }
    const int64_t mex = nimber_mex(engine, options[PLAYER_LEFT], number);
    if (mex > 0 && mex == nimber_mex(engine, options[PLAYER_RIGHT], number)) {
        return engine_leaf(engine, (Leaf){.number = number, .star = mex});
    }
    const Game leaf = recognise_arrows(engine, options, PLAYER_LEFT, number);
    return leaf != GAME_NONE ? leaf : recognise_arrows(engine, options, PLAYER_RIGHT, number);
}

static Game simplify(Engine *engine, const Options options[2]) {
    Game best[2] = {GAME_ZERO, GAME_ZERO};
    const Cut cuts[2] = {
        best_cut(engine, options[PLAYER_LEFT], PLAYER_LEFT, &best[PLAYER_LEFT]),
        best_cut(engine, options[PLAYER_RIGHT], PLAYER_RIGHT, &best[PLAYER_RIGHT])};
    if (cuts[PLAYER_LEFT] < cuts[PLAYER_RIGHT]) {
        return simplest_number(engine, cuts[PLAYER_LEFT], cuts[PLAYER_RIGHT]);
    }
    Game leaf = recognise_leaf(engine, cuts, options);
    if (leaf != GAME_NONE) {
        return leaf;
    }
    engine->draft_serial++;
    start_draft(engine, options[PLAYER_LEFT], PLAYER_LEFT, best[PLAYER_LEFT]);
    start_draft(engine, options[PLAYER_RIGHT], PLAYER_RIGHT, best[PLAYER_RIGHT]);
    bypass_reversible(engine, cuts, PLAYER_LEFT);
    bypass_reversible(engine, cuts, PLAYER_RIGHT);
    const Options kept[2] = {{engine->kept[PLAYER_LEFT].items, engine->kept[PLAYER_LEFT].count},
                             {engine->kept[PLAYER_RIGHT].items, engine->kept[PLAYER_RIGHT].count}};
    leaf = recognise_leaf(engine, cuts, kept);
    if (leaf != GAME_NONE) {
        return leaf;
    }
    return engine_form(engine, kept[PLAYER_LEFT].games, kept[PLAYER_LEFT].count,
                       kept[PLAYER_RIGHT].games, kept[PLAYER_RIGHT].count);
}

Game gathering_simplify(Engine *engine, Gathering gathering) {
    const size_t left = gathering.starts[PLAYER_LEFT];
    const size_t right = gathering.starts[PLAYER_RIGHT];
    const Options options[2] = {{&engine->stack.items[left], right - left},
                                {&engine->stack.items[right], engine->stack.count - right}};
    const Game game = engine_failed(engine) ? GAME_ZERO : simplify(engine, options);
    engine->stack.count = left;
    return game;
}

Game game_from_options(Engine *engine, const Game *left, size_t left_count, const Game *right,
                       size_t right_count) {
    const Options options[2] = {{left, left_count}, {right, right_count}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        for (size_t i = 0; i < options[player].count; i++) {
            if (options[player].games[i] == GAME_NONE) {
                return GAME_NONE;
            }
        }
    }
    return engine_result(engine, simplify(engine, options));
}
