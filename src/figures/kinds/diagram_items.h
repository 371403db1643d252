// Reads the items of a `diagram`: nodes, and chains of them joined by arrows.
#pragma once

#include "figures/widgets/layers/network.h"

typedef struct {
    Entry entry;       // its label is its caption
    Position position; // with the terms of a sum kept apart; only if the value is playable
} DiagramNode;

typedef struct {
    VECTOR(DiagramNode) nodes; // those that look the same are one
    Links arrows;
    Spans arrow_spans; // of each, from one end to the other
} Arrows;

// False after reporting.
bool arrows_read(Figure *figure, Arrows *arrows);
