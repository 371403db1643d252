// What stands by each position of a tree: its outcome, its value, or a blank for one of those.
#pragma once

#include "figures/block/facts.h"

// The choices of a tree's `show`.
typedef enum { BADGE_NONE, BADGE_OUTCOME, BADGE_VALUE, BADGE_GRUNDY } BadgeKind;

typedef struct {
    const Box **boxes; // for each node; NULL where there is nothing to add
    Legend legend;
    const Rich *value; // of the first position, if values are shown
} Badges;

// Reports a position that does not have what `show` asks for. It solves nothing.
bool badges_suit(Figure *figure, Position root);
// The graph has its outcomes, unless they are hidden.
bool badges_draw(Figure *figure, const GameGraph *graph, const Sum *root, Badges *badges);
