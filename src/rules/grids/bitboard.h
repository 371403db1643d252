// Values of Domineering regions that fit in one word: 8 by 8, 16 by 4 or 32 by 2.
#pragma once

#include "theory/game.h"
#include "theory/pair_table.h"

enum { BITBOARD_LAYOUTS = 3 };

// The values found so far. All zeros is an empty cache.
typedef struct {
    PairTable regions[BITBOARD_LAYOUTS];
} BitboardCache;

void bitboard_cache_finish(BitboardCache *cache);

// The distance between rows in a word that holds a region of this size, or 0 if none does.
unsigned bitboard_stride(size_t rows, size_t columns);
// The value of a connected region, with bit row·stride + column set for each of its squares.
// It fails as in game.h.
Game bitboard_value(BitboardCache *cache, Engine *engine, uint64_t squares, unsigned stride);
