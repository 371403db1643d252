// A value born by day n + 1 has an antichain of values born by day n for each player's options.

#include "theory/engine.h"

enum { LAST_DAY = 3 };

// Each antichain is a set of bits, one for each of the at most 22 values born earlier.
typedef VECTOR(uint32_t) Antichains;

static Antichains find_antichains(Engine *engine, const GameList *games) {
    Antichains antichains = {0};
    VECTOR_PUSH(&antichains, 0);
    for (size_t newest = 0; newest < games->count; newest++) {
        uint32_t comparable = 0;
        for (size_t i = 0; i < newest; i++) {
            if (engine_at_most(engine, games->items[i], games->items[newest]) ||
                engine_at_most(engine, games->items[newest], games->items[i])) {
                comparable |= UINT32_C(1) << i;
            }
        }
        const size_t count = antichains.count;
        for (size_t i = 0; i < count && !engine_failed(engine); i++) {
            const uint32_t antichain = antichains.items[i];
            if ((antichain & comparable) == 0) {
                VECTOR_PUSH(&antichains, antichain | UINT32_C(1) << newest);
            }
        }
    }
    return antichains;
}

static Game game_of_antichains(Engine *engine, const GameList *games, const uint32_t sides[2]) {
    Gathering gathering;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        gathering_begin(engine, &gathering, player);
        for (uint32_t rest = sides[player]; rest != 0; rest &= rest - 1) {
            engine_push(engine, games->items[__builtin_ctz(rest)]);
        }
    }
    return gathering_simplify(engine, gathering);
}

static GameList next_day(Engine *engine, const GameList *earlier) {
    const Antichains antichains = find_antichains(engine, earlier);
    GameList games = {0};
    PairTable seen = {0};
    for (size_t left = 0; left < antichains.count; left++) {
        for (size_t right = 0; right < antichains.count; right++) {
            const uint32_t sides[2] = {antichains.items[left], antichains.items[right]};
            const Game game = game_of_antichains(engine, earlier, sides);
            uint64_t unused;
            if (!engine_failed(engine) && !pair_table_find(&seen, pair_key(game, 0), &unused)) {
                pair_table_store(&seen, engine->budget, pair_key(game, 0), 0);
                VECTOR_PUSH(&games, game);
            }
        }
    }
    pair_table_finish(&seen);
    free(antichains.items);
    engine_sort(engine, games.items, games.count);
    return games;
}

bool games_born_by(Engine *engine, int64_t day, GameList *games) {
    if (day < 0) {
        return FAIL_INPUT(engine->failure, "the first day is day 0");
    }
    if (day > LAST_DAY) {
        return FAIL_LIMIT(engine->failure,
                          "too many values are born after day %d to list them; day %d alone has "
                          "trillions",
                          LAST_DAY, LAST_DAY + 1);
    }
    GameList born = {0};
    for (int64_t today = 0; today <= day; today++) {
        const GameList earlier = born;
        born = next_day(engine, &earlier);
        free(earlier.items);
    }
    for (size_t i = 0; i < born.count; i++) {
        VECTOR_PUSH(games, born.items[i]);
    }
    free(born.items);
    return !engine_failed(engine);
}
