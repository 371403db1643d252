// What a position looks like, and what a move changes in it, as plain data for figures to draw.
// Whoever asks for a picture gives the arena that holds it.
#pragma once

#include "theory/partition.h"

typedef enum { EDGE_BLUE, EDGE_RED, EDGE_GREEN } EdgeColour;

// Vertex 0 is the ground.
typedef struct {
    size_t from;
    size_t to;
    EdgeColour colour;
} Edge;

typedef enum { SQUARE_EMPTY, SQUARE_BLOCKED, SQUARE_LEFT, SQUARE_RIGHT } Square;

typedef enum {
    PICTURE_NONE, // typeset the position's name
    PICTURE_CELLS,
    PICTURE_GRAPH,
    PICTURE_HEAPS,
    PICTURE_BOARD,
    PICTURE_STRIP, // a board of one row, with the players' pieces on it
} PictureKind;

typedef struct {
    PictureKind kind;
    union {
        struct {
            Partition shape;
            bool poisoned; // the top-left cell cannot be taken
        } cells;
        struct {
            const Edge *edges;
            size_t edge_count;
            size_t vertex_count;
        } graph;
        struct {
            const int64_t *sizes;
            size_t count;
        } heaps;
        struct {
            const Square *squares; // row by row
            size_t rows;
            size_t columns;
        } board;
    };
} Picture;

typedef enum {
    MARK_NONE,   // nothing is known but the states before and after
    MARK_ROW,    // row `index` goes, and the rows below close up
    MARK_COLUMN, // column `index` goes, likewise
    MARK_CELLS,  // `cells` go from a diagram, or are covered on a board
    MARK_EDGE,   // edge `index` is cut, and the `fallen` edges lose the ground
    MARK_TOKENS, // `takes` leave their heaps
    MARK_STEP,   // a piece goes from square `index` to square `target`
} MarkKind;

typedef struct {
    size_t heap;
    int64_t count;
    int64_t above; // tokens left beyond those taken, when the move splits the heap
} Take;

// Indices count from 0 and refer to the picture before the move.
typedef struct {
    MarkKind kind;
    size_t index;
    size_t target;
    size_t count; // of the array below
    union {
        const Cell *cells;
        const size_t *fallen;
        const Take *takes;
    };
} Mark;
