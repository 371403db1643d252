// Interning: each value gets one node, found again through a hash table.
#include "theory/engine.h"

#include "base/limits.h"

enum { SHORT_LIST = 12 };

Engine *engine_new(Budget *budget) {
    Engine *engine = memory_new(1, sizeof(Engine));
    engine->budget = budget;
    engine->failure = budget->failure;
    const EngineNode zero = {
        .cuts = {cut_below(0), cut_above(0)}, .kind = STORED_NUMBER, .is_all_small = true};
    VECTOR_PUSH(&engine->nodes, zero);
    // So that pointers into the stack are never computed from NULL.
    engine_push(engine, GAME_ZERO);
    return engine;
}

void engine_free(Engine *engine) {
    if (!engine) {
        return;
    }
    for (size_t memo = 0; memo < MEMO_COUNT; memo++) {
        pair_table_finish(&engine->memos[memo]);
    }
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        free(engine->draft[player].items);
        free(engine->kept[player].items);
    }
    free(engine->waiting.items);
    free(engine->stack.items);
    free(engine->nodes.items);
    free(engine->options.items);
    free(engine->index.slots);
    free((void *)engine->profiles.items);
    arena_finish(&engine->arena);
    free(engine);
}

Budget *engine_budget(const Engine *engine) {
    return engine->budget;
}

static Game add_node(Engine *engine, uint32_t hash, const EngineNode *node) {
    if (engine->nodes.count >= INT32_MAX || engine->options.count >= INT32_MAX) {
        FAIL_LIMIT(engine->failure, "there are too many different values to keep");
    }
    const Game game = (Game)engine->nodes.count;
    if (!budget_poll(engine->budget) ||
        !hash_index_add(&engine->index, engine->budget, hash, game)) {
        return GAME_ZERO;
    }
    VECTOR_PUSH(&engine->nodes, *node);
    return game;
}

static bool leaf_fits(Leaf leaf) {
    const int64_t limit = (int64_t)1 << LIMIT_GAME_BITS;
    Dyadic number;
    return fixed_to_dyadic(leaf.number, &number) && leaf.ups < limit && leaf.ups > -limit &&
           leaf.star < limit;
}

static EngineNode leaf_node(Leaf leaf) {
    const bool is_number = leaf.ups == 0 && leaf.star == 0;
    // ↑∗ and the nimbers are confused with zero; any other leaf takes the side of its arrows.
    const int64_t threshold = leaf.star == 1 ? 2 : 1;
    const bool at_least = is_number || leaf.ups >= threshold;
    const bool at_most = is_number || leaf.ups <= -threshold;
    return (EngineNode){
        .cuts = {at_most ? cut_below(leaf.number) : cut_above(leaf.number),
                 at_least ? cut_above(leaf.number) : cut_below(leaf.number)},
        .ups = leaf.ups,
        .star = leaf.star,
        .negative = GAME_NONE,
        .kind = is_number ? STORED_NUMBER : STORED_LEAF,
        .star_bits = (uint8_t)(64 - __builtin_clzll((uint64_t)leaf.star | 1)),
        .is_all_small = leaf.number == 0,
    };
}

Game engine_leaf(Engine *engine, Leaf leaf) {
    if (leaf.number == 0 && leaf.ups == 0 && leaf.star == 0) {
        return GAME_ZERO;
    }
    const uint64_t number_hash = hash_combine((uint64_t)(leaf.number >> 64), (uint64_t)leaf.number);
    const uint32_t hash =
        (uint32_t)hash_combine(number_hash + (uint64_t)leaf.ups, (uint64_t)leaf.star);
    for (HashSearch search = {.hash = hash}; hash_index_next(&engine->index, &search);) {
        const EngineNode *node = engine_node(engine, search.number);
        if (node->kind != STORED_FORM && node->ups == leaf.ups && node->star == leaf.star &&
            node_stop(node, PLAYER_LEFT) == leaf.number) {
            return search.number;
        }
    }
    if (!leaf_fits(leaf)) {
        dyadic_fail_too_large(engine->failure);
        return GAME_ZERO;
    }
    const EngineNode node = leaf_node(leaf);
    return add_node(engine, hash, &node);
}

Game engine_number(Engine *engine, Fixed number) {
    return engine_leaf(engine, (Leaf){.number = number});
}

static uint64_t hash_games(uint64_t hash, const Game *games, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = (hash + games[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return hash_mix(hash + count);
}

static bool same_games(const Game *first, const Game *second, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (first[i] != second[i]) {
            return false;
        }
    }
    return true;
}

static void adopt_options(Engine *engine, EngineNode *node, Player player, const Game *options,
                          size_t count) {
    node->option_counts[player] = (uint32_t)count;
    for (size_t i = 0; i < count; i++) {
        const EngineNode *option = engine_node(engine, options[i]);
        const Cut cut = option->cuts[player_opponent(player)];
        if (i == 0 || fixed_compare(cut, node->cuts[player]) == player_sign(player)) {
            node->cuts[player] = cut;
        }
        if (option->kind == STORED_FORM && option->height >= node->height) {
            node->height = option->height + 1;
        }
        if (option->star_bits > node->star_bits) {
            node->star_bits = option->star_bits;
        }
        node->is_all_small = node->is_all_small && option->is_all_small;
        VECTOR_PUSH(&engine->options, options[i]);
    }
}

Game engine_form(Engine *engine, const Game *left, size_t left_count, const Game *right,
                 size_t right_count) {
    if (engine_failed(engine)) {
        return GAME_ZERO;
    }
    const uint32_t hash = (uint32_t)hash_games(hash_games(1, left, left_count), right, right_count);
    for (HashSearch search = {.hash = hash}; hash_index_next(&engine->index, &search);) {
        const EngineNode *node = engine_node(engine, search.number);
        if (node->kind == STORED_FORM && node->option_counts[PLAYER_LEFT] == left_count &&
            node->option_counts[PLAYER_RIGHT] == right_count &&
            same_games(&engine->options.items[node->first_option], left, left_count) &&
            same_games(&engine->options.items[node->first_option + left_count], right,
                       right_count)) {
            return search.number;
        }
    }
    EngineNode node = {.first_option = (uint32_t)engine->options.count,
                       .height = 1,
                       .negative = GAME_NONE,
                       .kind = STORED_FORM,
                       .star_bits = 1,
                       .is_all_small = true};
    adopt_options(engine, &node, PLAYER_LEFT, left, left_count);
    adopt_options(engine, &node, PLAYER_RIGHT, right, right_count);
    return add_node(engine, hash, &node);
}

Game gathering_intern(Engine *engine, Gathering gathering) {
    Game *left = &engine->stack.items[gathering.starts[PLAYER_LEFT]];
    Game *right = &engine->stack.items[gathering.starts[PLAYER_RIGHT]];
    const size_t left_count = (size_t)(right - left);
    const size_t right_count = engine->stack.count - gathering.starts[PLAYER_RIGHT];
    engine->stack.count = gathering.starts[PLAYER_LEFT];
    engine_sort(engine, left, left_count);
    engine_sort(engine, right, right_count);
    return engine_form(engine, left, left_count, right, right_count);
}

static int order_leaves(const EngineNode *first, const EngineNode *second) {
    int order = fixed_compare(llabs(first->ups), llabs(second->ups));
    order = order ? order : fixed_compare(second->ups, first->ups);
    return order ? order : fixed_compare(first->star, second->star);
}

// Everything that can be told without looking at the options.
static int order_nodes(const EngineNode *first, const EngineNode *second) {
    int order = (int)first->kind - (int)second->kind;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT && !order; player++) {
        order = fixed_compare(node_stop(first, player), node_stop(second, player));
    }
    if (order || first->kind != STORED_FORM) {
        return order ? order : order_leaves(first, second);
    }
    order = fixed_compare(first->height, second->height);
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT && !order; player++) {
        order = fixed_compare(first->option_counts[player], second->option_counts[player]);
    }
    return order;
}

int game_order(const Engine *engine, Game first, Game second) {
    while (first != second) {
        const EngineNode *first_node = engine_node(engine, first);
        const EngineNode *second_node = engine_node(engine, second);
        const int order = order_nodes(first_node, second_node);
        if (order) {
            return order;
        }
        // Different forms with as many options differ in one, and the first such decides.
        const Game *first_option = &engine->options.items[first_node->first_option];
        const Game *second_option = &engine->options.items[second_node->first_option];
        while (*first_option == *second_option) {
            first_option++;
            second_option++;
        }
        first = *first_option;
        second = *second_option;
    }
    return 0;
}

static int order_for_qsort(const void *first, const void *second, void *engine) {
    return game_order(engine, *(const Game *)first, *(const Game *)second);
}

void engine_sort(const Engine *engine, Game *games, size_t count) {
    if (count > SHORT_LIST) {
        memory_sort(games, count, sizeof(Game), order_for_qsort, (void *)engine);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const Game game = games[i];
        size_t place = i;
        for (; place > 0 && game_order(engine, games[place - 1], game) > 0; place--) {
            games[place] = games[place - 1];
        }
        games[place] = game;
    }
}
