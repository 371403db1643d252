// Cram: either player covers two adjacent empty squares.
#include "rules/grids/piece_game.h"

static bool cram_moves(Turn *turn) {
    bool going = true;
    for (size_t first = 0; going && first < grid_area(turn->grid); first++) {
        // The later sides are right and down.
        for (size_t side = SIDES / 2; going && turn->squares[first] == '.' && side < SIDES;
             side++) {
            const Cell next = cell_step(grid_cell(turn->grid, first), side);
            if (grid_at(turn->grid, next) == '.') {
                char *second = &turn->squares[grid_square(turn->grid, next)];
                turn->squares[first] = *second = '#';
                going = turn->offer(turn);
                turn->squares[first] = *second = '.';
            }
        }
    }
    return going;
}

static const PieceGame CRAM = {"cram",
                               ".#/",
                               .is_impartial = true,
                               .starts_empty = true,
                               .joining = {"#", SIDES, true},
                               .moves = cram_moves};
DEFINE_PIECE_GAME(cram, CRAM)
