// Reads the items of a `young` block, and the options that say which cells they have.
#pragma once

#include "figures/kinds/young_cells.h"
#include "figures/kinds/young_shade.h"

typedef struct {
    Figure *figure;
    Contents contents;
    Convention convention;
    Shades shades;
    Span braces[2];
    const Expression *inner; // may be NULL
    VECTOR(Shape) shapes;
    PictureSize size;
} Young;

// Adds at least one shape, with each conjugate after its original. False after reporting an error.
bool young_read(Young *young);
