// The partial order of some values, by ≤, or of some partitions, by containment.
#pragma once

#include "figures/widgets/layers/network.h"

// Things that are equal.
typedef struct {
    Game game; // GAME_NONE for a partition
    Partition partition;
    Entries entries;
} PosetElement;

typedef struct {
    VECTOR(PosetElement) elements;
    Links covers;        // from the greater to the lesser
    const size_t *ranks; // 0 at the top
    const size_t *twins; // the negative or conjugate of each, if all are there; otherwise NULL
} Poset;

// The entries are all partitions, or else none is. False after reporting.
bool poset_find(Figure *figure, Entries entries, Poset *poset);
