// Finds positions of different games that a figure would draw alike, as it does a heap of Nim and
// one of a subtraction game. They must be named, or one picture would seem to have two values.
#pragma once

#include "figures/block/kind.h"

// All zeros before any position is added. An entry for each look that a picture can have.
typedef struct {
    const Ruleset *first[2 * PICTURE_KIND_COUNT];
    bool is_shared[2 * PICTURE_KIND_COUNT];
} Lookalikes;

void lookalikes_add(const Figure *figure, Lookalikes *lookalikes, Position position);
// Whether some part of the position looks like one of another game that was added.
bool lookalikes_include(const Figure *figure, const Lookalikes *lookalikes, Position position);
// A quiet line with the sum's name if it has a lookalike, and otherwise NULL. With NULL for
// `lookalikes`, its parts are compared only with each other.
const Box *lookalikes_name_box(const Figure *figure, const Lookalikes *lookalikes, const Sum *sum,
                               double max_width);
