// Young diagrams, with all that can be shown on them. One too large for its cells to be seen is
// reduced to its outline.
#pragma once

#include "figures/pictures/picture_kinds.h"
#include "figures/pictures/region.h"

typedef enum { CONVENTION_ENGLISH, CONVENTION_FRENCH, CONVENTION_RUSSIAN } Convention;

// The width and height of a cell, which differ only in a long thin outline.
typedef struct {
    double column;
    double row;
} CellSize;

// Only the shape and the cell size are required. It borrows all that it points to.
typedef struct {
    Partition shape;
    Partition inner; // the cells that a skew shape lacks
    CellSize cell;
    Convention convention;
    bool dots;
    bool poisoned;
    bool has_piece;
    Cell piece;
    VECTOR(Region) regions;
    const Box *const *contents; // one or NULL for each cell of `shape`, row by row
    const Mark *mark;           // the move about to be made
    const Mark *made;           // the move that gave this shape, to show how it closed up
    const Rich *width_label;
    const Rich *height_label;
} Diagram;

// The usual size, or a smaller one at which the shape keeps to its room.
CellSize diagram_cell_size(const Figure *figure, Partition shape, PictureSize size);
// `size` is only for the sign that stands for an empty shape.
const Box *diagram_box(Figure *figure, const Diagram *diagram, PictureSize size);
// Faint squares, `side` across and down, on which a student can draw a diagram.
const Box *diagram_paper_box(const Figure *figure, int64_t side, Convention convention,
                             PictureSize size);
