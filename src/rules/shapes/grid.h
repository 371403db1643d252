// A rectangle of lettered squares as a state: the number of rows, the number of columns, and then a
// byte for each square, row by row. '.' is empty, '#' is no square, and a letter is a piece.
#pragma once

#include "rules/position_text.h"

enum { GRID_HEADER_WORDS = 2 };

static inline int64_t grid_rows(State grid) {
    return grid.words[0];
}

static inline int64_t grid_columns(State grid) {
    return grid.words[1];
}

static inline size_t grid_area(State grid) {
    return (size_t)(grid_rows(grid) * grid_columns(grid));
}

static inline const char *grid_squares(State grid) {
    return (const char *)(grid.words + GRID_HEADER_WORDS);
}

static inline Cell grid_cell(State grid, size_t square) {
    return (Cell){(int64_t)square / grid_columns(grid), (int64_t)square % grid_columns(grid)};
}

static inline size_t grid_square(State grid, Cell cell) {
    return (size_t)(cell.row * grid_columns(grid) + cell.column);
}

static inline bool grid_has(State grid, Cell cell) {
    return cell.row >= 0 && cell.row < grid_rows(grid) && cell.column >= 0 &&
           cell.column < grid_columns(grid);
}

// '#' off the grid.
static inline char grid_at(State grid, Cell cell) {
    return (char)(grid_has(grid, cell) ? grid_squares(grid)[grid_square(grid, cell)] : '#');
}

// Up, left, right and down, and then the diagonals.
enum { SIDES = 4, SIDES_AND_CORNERS = 8 };
Cell cell_step(Cell cell, size_t direction);

// Each makes `grid`, and gives its squares to be changed.
char *grid_new(Arena *arena, int64_t rows, int64_t columns, char square, State *grid);
char *grid_copy(Arena *arena, State original, State *grid);
// An empty one. It fails for a size that is negative or too large.
bool grid_from_size(Budget *budget, Arena *arena, int64_t rows, int64_t columns, State *grid);
// Rows with / between them. `allowed` lists the characters, or is NULL to allow every piece.
bool grid_from_text(const TextReader *reader, Arena *arena, const char *allowed, State *grid);
bool grid_holds_only(State grid, const char *letters);
const char *grid_text(Arena *arena, State grid);
// As `title("LR/.#")`, or as `title(2, 3)` if it is empty and `has_sizes`.
const Rich *grid_name(Arena *arena, const Rich *title, State grid, bool has_sizes);

// How a grid falls apart: squares that hold none of `walls` are joined in so many directions.
typedef struct {
    const char *walls; // the first fills out a region's grid
    size_t directions;
    bool crops; // each region to the least grid that holds it
} Joining;

void grid_regions(Arena *arena, State grid, Joining joining, StateList *regions);
// The same one of its eight turns and reflections for all of them.
State grid_least_image(Arena *arena, State grid);

// The table of pieces in which letter_square finds each letter.
const GridPiece *letter_pieces(Arena *arena, PieceShape shape);
Square letter_square(char letter);
Picture grid_picture(Arena *arena, State grid, PieceShape shape);
