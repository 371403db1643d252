// The shape of each edge of a Hackenbush graph. An edge is about 1 long, the ground is y = 0, and
// y runs up. The components that meet only at the ground stand side by side.
#pragma once

#include "rules/picture.h"
#include "scene/box.h"

enum { EDGE_POINTS = 7, EDGE_MIDDLE = 3 };

// Two Bézier curves, which meet at the middle, from the edge's `from` to its `to`.
typedef struct {
    Point points[EDGE_POINTS];
} EdgeShape;

typedef struct {
    const Edge *edges; // its own copy
    const EdgeShape *shapes;
    size_t edge_count;
    double width; // x runs from 0 to this
    double height;
} HackenbushLayout;

// Every edge must be connected to the ground. NULL if the budget runs out.
const HackenbushLayout *hackenbush_layout(Arena *arena, Budget *budget, const Picture *picture);
