// Draws thermographs on one pair of axes, whose ticks are the exact values that matter.
#pragma once

#include "figures/block/kind.h"
#include "theory/thermograph.h"

typedef struct {
    Thermograph graph;
    Dyadic stops[2]; // by Player
    Pen walls[2];
    Pen mast;
    bool is_option;  // drawn behind, with no ticks of its own
    const Rich *tag; // over the mast; may be NULL
} Outline;

typedef VECTOR(Outline) Outlines;

// Whether the games' tags fit side by side. Those that do not are left out, the options' first.
bool thermograph_tags_fit(const Figure *figure, const Outlines *outlines);
// The games come before their options. A game on its own is shaded and annotated.
const Box *thermograph_plot(const Figure *figure, const Outlines *outlines);
