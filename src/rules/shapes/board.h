// A rectangle of squares as a state, for any game on a grid: its regions and its transpose.
//
// The words are the number of rows, the number of columns, and then planes, each with a bit for
// every square, row by row. The first plane says which squares are open, or still in play. A game
// with pieces keeps them in further planes, on open squares.
#pragma once

#include "rules/ruleset.h"

enum { BOARD_HEADER_WORDS = 2, BOARD_SQUARES_PER_WORD = 64 };

static inline size_t board_rows(State board) {
    return (size_t)board.words[0];
}

static inline size_t board_columns(State board) {
    return (size_t)board.words[1];
}

static inline size_t board_area(State board) {
    return board_rows(board) * board_columns(board);
}

static inline Cell board_cell(State board, size_t square) {
    return (Cell){(int64_t)(square / board_columns(board)),
                  (int64_t)(square % board_columns(board))};
}

// Square s of plane p is bit s + p · board_plane_bits.
static inline size_t board_plane_bits(State board) {
    return (board_area(board) + BOARD_SQUARES_PER_WORD - 1) / BOARD_SQUARES_PER_WORD *
           BOARD_SQUARES_PER_WORD;
}

static inline bool board_has(State board, size_t bit) {
    const uint64_t word = (uint64_t)board.words[BOARD_HEADER_WORDS + bit / BOARD_SQUARES_PER_WORD];
    return word >> bit % BOARD_SQUARES_PER_WORD & 1;
}

static inline void board_toggle(int64_t *words, size_t bit) {
    words[BOARD_HEADER_WORDS + bit / BOARD_SQUARES_PER_WORD] ^=
        (int64_t)(UINT64_C(1) << bit % BOARD_SQUARES_PER_WORD);
}

// Makes `board` one with no bit set, and gives its words to set them in.
int64_t *board_new(Arena *arena, size_t rows, size_t columns, size_t planes, State *board);
State board_transposed(Arena *arena, State board);

typedef StateList Boards;

// Appends each set of open squares joined side to side, on the least board that holds it.
// Those of fewer than `least_squares` are dropped. False if the budget runs out.
bool board_regions(Budget *budget, Arena *arena, State board, size_t least_squares,
                   Boards *regions);
// The `search_moves` of a game whose regions are played apart: its `moves`, with each result split.
bool board_split_moves(const Ruleset *ruleset, Solver *solver, State board, Player player,
                       size_t least_squares, MoveVisitor visit, void *context);
