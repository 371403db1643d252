// How the Engine stores games. Private to this layer.
//
// Inside the layer a failure is sticky. Once one is recorded, functions return zero or false
// as a harmless stand-in and store nothing; engine_result turns that into GAME_NONE on the way out.
// Anything that may intern a game moves the nodes, so hold ids across such calls, not pointers.
#pragma once

#include "base/hash_index.h"
#include "theory/fixed.h"
#include "theory/game.h"
#include "theory/pair_table.h"

// A cut of the number line just above or just below a stop (Conway's left and right sections).
// For a number x: G <= x when x is above G's Left cut, and G >= x when x is below its Right cut.
// It is held as 4·stop + 1 or 4·stop - 1.
typedef Fixed Cut;

static inline Cut cut_above(Fixed number) {
    return 4 * number + 1;
}

static inline Cut cut_below(Fixed number) {
    return 4 * number - 1;
}

static inline Fixed cut_stop(Cut cut) {
    return (cut + 1) >> 2;
}

// In the order that game_order puts them.
typedef enum {
    STORED_NUMBER,
    STORED_LEAF, // a number with ups or a star
    STORED_FORM, // anything else, with its options stored
} StoredKind;

typedef struct {
    Cut cuts[2]; // by Player
    union {
        struct {
            int64_t ups;
            int64_t star;
        };
        struct {
            uint32_t first_option; // Left's and then Right's, each in game_order
            uint32_t option_counts[2];
            uint32_t height; // the longest run of moves through stored options
        };
    };
    uint64_t draft_memo; // see canonical.c
    Game negative;       // GAME_NONE until it is known
    uint8_t kind;        // a StoredKind
    uint8_t star_bits;   // every star among the followers is below 2^star_bits
    bool is_all_small;
} EngineNode;

typedef struct {
    Fixed number;
    int64_t ups;
    int64_t star;
} Leaf;

// Each operation that remembers its results has a table.
typedef enum {
    MEMO_AT_MOST,
    MEMO_SUM,
    MEMO_ORDINAL_SUM,
    MEMO_BIRTHDAY,
    MEMO_WRITTEN_SIZE,
    MEMO_THERMOGRAPH,
    MEMO_COOL,
    MEMO_HEAT,
    MEMO_NEARLY_AT_MOST,
    MEMO_WELL_BELOW,
    MEMO_REDUCE,
    MEMO_ATOMIC_WEIGHT,
    MEMO_COUNT,
} Memo;

struct Engine {
    Budget *budget;
    Failure *failure;
    VECTOR(EngineNode) nodes;
    GameList options; // of all the forms
    HashIndex index;  // of every node but zero
    PairTable memos[MEMO_COUNT];
    GameList stack;    // options being gathered by recursive operations
    GameList draft[2]; // the options of the form being simplified
    GameList kept[2];  // those that have passed so far
    GameList waiting;  // those still to be checked
    uint64_t draft_serial;
    Arena arena; // thermographs
    VECTOR(const struct Profile *) profiles;
};

static inline const EngineNode *engine_node(const Engine *engine, Game game) {
    return &engine->nodes.items[game];
}

static inline bool engine_failed(const Engine *engine) {
    return failure_is_set(engine->failure);
}

// Every recursive function calls this, and gives up if it is false.
static inline bool engine_descend(Engine *engine) {
    return budget_descend(engine->budget);
}

static inline Game engine_result(const Engine *engine, Game game) {
    return engine_failed(engine) ? GAME_NONE : game;
}

// Hands a number to a caller outside the layer. False if it does not fit, or work has failed.
static inline bool engine_export(Engine *engine, Fixed fixed, Dyadic *number) {
    return !engine_failed(engine) &&
           (fixed_to_dyadic(fixed, number) || dyadic_fail_too_large(engine->failure));
}

static inline bool engine_recall(const Engine *engine, Memo memo, Game first, Game second,
                                 uint64_t *value) {
    return pair_table_find(&engine->memos[memo], pair_key(first, second), value);
}

static inline uint64_t engine_remember(Engine *engine, Memo memo, Game first, Game second,
                                       uint64_t value) {
    pair_table_store(&engine->memos[memo], engine->budget, pair_key(first, second), value);
    return value;
}

// The sign of what is good for the player.
static inline int player_sign(Player player) {
    return player == PLAYER_LEFT ? 1 : -1;
}

static inline Fixed node_stop(const EngineNode *node, Player player) {
    return cut_stop(node->cuts[player]);
}

// Whether it is a number plus an infinitesimal.
static inline bool node_is_numberish(const EngineNode *node) {
    return node_stop(node, PLAYER_LEFT) == node_stop(node, PLAYER_RIGHT);
}

// The node must not be a form.
static inline Leaf node_leaf(const EngineNode *node) {
    return (Leaf){node_stop(node, PLAYER_LEFT), node->ups, node->star};
}

// It fails if a term is past the limit.
Game engine_leaf(Engine *engine, Leaf leaf);
Game engine_number(Engine *engine, Fixed number);
// Options that are already canonical and in game_order, and that make no leaf.
Game engine_form(Engine *engine, const Game *left, size_t left_count, const Game *right,
                 size_t right_count);
void engine_sort(const Engine *engine, Game *games, size_t count);

size_t leaf_option_count(Leaf leaf, Player player);
Leaf leaf_option(Leaf leaf, Player player, size_t index);

static inline size_t engine_option_count(const Engine *engine, Game game, Player player) {
    const EngineNode *node = engine_node(engine, game);
    return node->kind == STORED_FORM ? node->option_counts[player]
                                     : leaf_option_count(node_leaf(node), player);
}

// Canonical options are counted in game_order.
static inline Game engine_option(Engine *engine, Game game, Player player, size_t index) {
    const EngineNode *node = engine_node(engine, game);
    if (node->kind != STORED_FORM) {
        return engine_leaf(engine, leaf_option(node_leaf(node), player, index));
    }
    const size_t skipped = player == PLAYER_LEFT ? 0 : node->option_counts[PLAYER_LEFT];
    return engine->options.items[node->first_option + skipped + index];
}

// Whether there is an option at `index`, and work may go on. It sets `option` to it.
static inline bool engine_next_option(Engine *engine, Game game, Player player, size_t index,
                                      Game *option) {
    if (index >= engine_option_count(engine, game, player)) {
        return false;
    }
    *option = engine_option(engine, game, player, index);
    return !engine_failed(engine);
}

typedef enum { VERDICT_NO, VERDICT_YES, VERDICT_OPEN } Verdict;

// Whether a game with the first cuts is at most one with the second, if the cuts can tell. They
// always can when either is a number.
static inline Verdict cuts_at_most(const Cut first[2], const Cut second[2]) {
    if (first[PLAYER_LEFT] > second[PLAYER_LEFT] || first[PLAYER_RIGHT] > second[PLAYER_RIGHT]) {
        return VERDICT_NO;
    }
    return first[PLAYER_LEFT] < second[PLAYER_RIGHT] ? VERDICT_YES : VERDICT_OPEN;
}

bool engine_search_at_most(Engine *engine, Game first, Game second);

static inline bool engine_at_most(Engine *engine, Game first, Game second) {
    if (first == second) {
        return true;
    }
    const Verdict verdict =
        cuts_at_most(engine_node(engine, first)->cuts, engine_node(engine, second)->cuts);
    return verdict == VERDICT_OPEN ? engine_search_at_most(engine, first, second)
                                   : verdict == VERDICT_YES;
}

// Whether the player likes `first` at least as much as `second`.
static inline bool engine_prefers(Engine *engine, Player player, Game first, Game second) {
    return player == PLAYER_LEFT ? engine_at_most(engine, second, first)
                                 : engine_at_most(engine, first, second);
}

// Where on the stack one form's options lie: Left's from starts[0], and Right's from starts[1] on.
typedef struct {
    size_t starts[2];
} Gathering;

// Call it for Left and then for Right, each time before pushing that player's options.
static inline void gathering_begin(const Engine *engine, Gathering *gathering, Player player) {
    gathering->starts[player] = engine->stack.count;
}

static inline void engine_push(Engine *engine, Game game) {
    VECTOR_PUSH(&engine->stack, game);
}

// Pops the options and gives their canonical form.
Game gathering_simplify(Engine *engine, Gathering gathering);
// The same, for options that are known to be canonical and to make no leaf.
Game gathering_intern(Engine *engine, Gathering gathering);

Game engine_negate(Engine *engine, Game game);
Game engine_add(Engine *engine, Game first, Game second);
