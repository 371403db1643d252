// Clobber: a piece moves onto an adjacent enemy piece, which goes.
#include "rules/grids/piece_game.h"

static bool clobber_moves(Turn *turn) {
    bool going = true;
    for (size_t from = 0; going && from < grid_area(turn->grid); from++) {
        for (size_t side = 0; going && turn->squares[from] == turn->own && side < SIDES; side++) {
            const Cell target = cell_step(grid_cell(turn->grid, from), side);
            if (grid_at(turn->grid, target) == turn->other) {
                char *victim = &turn->squares[grid_square(turn->grid, target)];
                turn->squares[from] = '.';
                *victim = turn->own;
                going = turn->offer(turn);
                *victim = turn->other;
                turn->squares[from] = turn->own;
            }
        }
    }
    return going;
}

static const PieceGame CLOBBER = {"clobber", "LR.#/", .joining = {".#", SIDES, true},
                                  .moves = clobber_moves};
DEFINE_PIECE_GAME(clobber, CLOBBER)
