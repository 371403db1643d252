// Values of Domineering regions that fit in one word: 8 by 8, 16 by 4 or 32 by 2.
#pragma once

#include "theory/game.h"
#include "theory/pair_table.h"

enum { BITBOARD_LAYOUTS = 3 };

// The values found so far. All zeros is an empty cache.
typedef struct {
    PairTable regions[BITBOARD_LAYOUTS];
} DomineeringCache;

void domineering_cache_finish(DomineeringCache *cache);

// The value of a connected region, given as a bitboard. It fails as in game.h.
Game domineering_small_value(DomineeringCache *cache, Engine *engine, uint64_t squares,
                             unsigned stride);
