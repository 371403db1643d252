// Young diagrams, with all that can be shown on them. One too large for its cells to be seen is
// reduced to its outline.
#pragma once

#include "figures/pictures/picture_kinds.h"

typedef enum { CONVENTION_ENGLISH, CONVENTION_FRENCH, CONVENTION_RUSSIAN } Convention;

// Some cells, as closed outlines in which x counts columns and y counts rows.
typedef struct {
    Path outline;
    Pen pen;
} Region;

void region_add_cells(const LayoutContext *layout, Region *region, Cell first, int64_t rows,
                      int64_t columns);
// The cell must be in the diagram.
void region_add_hook(const LayoutContext *layout, Region *region, Partition shape, Cell cell);

// The width and height of a cell, which differ only in a long thin outline.
typedef struct {
    double column;
    double row;
} CellSize;

// Only the shape and the cell size are required. It borrows all that it points to.
typedef struct {
    Partition shape;
    CellSize cell;
    Convention convention;
    bool dots;
    bool poisoned;
    VECTOR(Region) regions;
    const Box *const *contents; // one for each cell, row by row
    const Mark *mark;           // the move about to be made
    const Mark *made;           // the move that gave this shape, to show how it closed up
    const Rich *width_label;
    const Rich *height_label;
} Diagram;

// The usual size, or a smaller one at which the shape keeps to its room.
CellSize diagram_cell_size(const Figure *figure, Partition shape, PictureSize size);
// `size` is only for the sign that stands for an empty shape.
const Box *diagram_box(Figure *figure, const Diagram *diagram, PictureSize size);
