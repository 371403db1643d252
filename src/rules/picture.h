// What a position looks like, and what a move changes in it, as plain data for figures to draw.
// Whoever asks for a picture gives the arena that holds it.
#pragma once

#include "text/rich.h"
#include "theory/game.h"
#include "theory/partition.h"

typedef enum { EDGE_BLUE, EDGE_RED, EDGE_GREEN } EdgeColour;

// Vertex 0 is the ground.
typedef struct {
    size_t from;
    size_t to;
    EdgeColour colour;
} Edge;

typedef struct {
    Player player;
    const char *letter; // written on it
    int heading;        // 1 if it only moves right, -1 if only left, and otherwise 0
} GridPiece;

// A square that holds its grid's piece i is SQUARE_PIECE + i.
enum { SQUARE_EMPTY, SQUARE_BLOCKED, SQUARE_PIECE };
typedef uint8_t Square;

// Each has a row in figures/pictures/picture_kinds.c.
typedef enum {
    PICTURE_NONE, // the position's name stands in its place
    PICTURE_CELLS,
    PICTURE_HACKENBUSH,
    PICTURE_HEAPS,
    PICTURE_GRID,
    PICTURE_STRIP, // a grid of one row, which is drawn larger
    PICTURE_KIND_COUNT,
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
            const bool *gone; // may be NULL: edges that only hold the layout, which marks skip
        } hackenbush;
        struct {
            const int64_t *sizes;
            size_t count;
            bool are_pins; // a heap is a row of them
        } heaps;
        struct {
            const Square *squares; // row by row
            size_t rows;
            size_t columns;
            const GridPiece *pieces;
        } grid;
        const Rich *name; // for PICTURE_NONE; figures fill it in, and a ruleset need not
    };
} Picture;

typedef enum {
    MARK_NONE,   // nothing is known but the states before and after
    MARK_ROW,    // row `index` goes, and the rows below close up
    MARK_COLUMN, // column `index` goes, likewise
    MARK_CELLS,  // `cells` go from a diagram, or `player`'s piece covers them on a grid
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
    Player player;
    bool is_neutral; // the ruleset is impartial, so `player` means nothing; position_moves sets it
    bool has_mirror; // the move stands for its mirror image too, which is not listed
    size_t index;
    size_t target;
    size_t count; // of the array below
    union {
        const Cell *cells;
        const size_t *fallen;
        const Take *takes;
    };
} Mark;
