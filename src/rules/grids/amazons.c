// Amazons: a piece moves as a queen, and then blocks a square a queen's move from there.
#include "rules/grids/piece_game.h"

// Puts `letter` on each square that a queen reaches from `start`, in turn, and goes on from there.
static bool fly(Turn *turn, Cell start, char letter) {
    bool going = true;
    for (size_t direction = 0; direction < SIDES_AND_CORNERS; direction++) {
        for (Cell cell = cell_step(start, direction); going && grid_at(turn->grid, cell) == '.';
             cell = cell_step(cell, direction)) {
            char *square = &turn->squares[grid_square(turn->grid, cell)];
            *square = letter;
            going = letter == '#' ? turn->offer(turn) : fly(turn, cell, '#');
            *square = '.';
        }
    }
    return going;
}

static bool amazons_moves(Turn *turn) {
    bool going = true;
    for (size_t from = 0; going && from < grid_area(turn->grid); from++) {
        if (turn->squares[from] == turn->own) {
            turn->squares[from] = '.';
            going = fly(turn, grid_cell(turn->grid, from), turn->own);
            turn->squares[from] = turn->own;
        }
    }
    return going;
}

static const PieceGame AMAZONS = {"amazons", "LR.#/", PIECE_QUEEN,
                                  .joining = {"#", SIDES_AND_CORNERS, true},
                                  .moves = amazons_moves};
DEFINE_PIECE_GAME(amazons, AMAZONS)
