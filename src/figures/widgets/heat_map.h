// Chooses the colours of a heat map, and its legend, from the results that it shows.
#pragma once

#include "figures/block/kind.h"

typedef struct {
    Value value; // not a position
    const Rich *text;
    Ink fill;
} HeatCell;

// Numbers and nimbers go by size, other games by outcome, and a few other things by kind. Sets
// every `fill`. The legend is NULL if colours mean nothing. False after recording a failure.
bool heat_map_colour(Figure *figure, HeatCell *const *cells, size_t count, const Box **legend);
