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

typedef enum { PIECE_DISC, PIECE_QUEEN, PIECE_DOMINO, PIECE_SKIER, PIECE_COIN } PieceShape;
// A neutral piece is green, and either player's. A plain one is nobody's.
typedef enum { OWNER_PLAYER, OWNER_NEUTRAL, OWNER_PLAIN } PieceOwner;

typedef struct {
    Player player;
    const char *letter; // written on it; may be NULL
    int heading;        // 1 if it only moves right, -1 if only left, and otherwise 0
    PieceShape shape;
    PieceOwner owner;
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
    PICTURE_BOARD, // a grid on which a move may change any squares
    PICTURE_GRAPH,
    PICTURE_KIND_COUNT,
} PictureKind;

// An edge between two vertices, by their places in a graph's list.
typedef struct {
    size_t from;
    size_t to;
    bool is_gone;
} GraphEdge;

typedef struct {
    PictureKind kind;
    const Rich *note; // what else there is to the position, to go beneath; usually NULL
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
        struct {
            const Square *vertices; // one that is blocked is gone, and only holds the layout
            const int64_t *labels;
            size_t vertex_count;
            const GraphEdge *edges;
            size_t edge_count;
            const GridPiece *pieces;
        } graph;
        const Rich *name; // for PICTURE_NONE; figures fill it in, and a ruleset need not
    };
} Picture;

typedef enum {
    MARK_NONE,    // nothing is known but the states before and after
    MARK_ROW,     // row `index` goes, and the rows below close up
    MARK_COLUMN,  // column `index` goes, likewise
    MARK_CELLS,   // `cells` go from a diagram, or `player`'s piece covers them on a grid
    MARK_EDGE,    // edge `index` is cut, and the `fallen` edges lose the ground
    MARK_TOKENS,  // `takes` leave their heaps
    MARK_STEP,    // a piece goes from square `index` to square `target`
    MARK_CHANGES, // `changes` are made, and a piece leaves place `index` unless that is NO_PLACE
    MARK_CUT,     // a heap or a grid is cut after `index` counters or rows, or columns if `target`
} MarkKind;

#define NO_PLACE SIZE_MAX

// A place is a square or a vertex. A graph's edges follow its vertices, and are blocked when gone.
typedef struct {
    size_t place;
    Square after;
} Change;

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
        const Change *changes;
    };
    const char *words; // what its author calls the move; may be NULL
} Mark;
