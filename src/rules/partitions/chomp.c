// Chomp: remove a cell and all below and to the right of it. The top-left cell cannot be taken.
#include "rules/games.h"
#include "rules/partitions/diagram.h"

typedef VECTOR(Cell) Cells;

// The result may have one run more than the state.
static State bite(State state, Cell cell, int64_t *room) {
    RunWriter writer = runs_start(room);
    int64_t rows_above = cell.row;
    for (size_t run = 0; run < runs_count(state); run++) {
        const int64_t part = runs_part(state, run);
        const int64_t length = runs_length(state, run);
        const int64_t whole = length < rows_above ? length : rows_above;
        runs_add(&writer, part, whole);
        runs_add(&writer, part < cell.column ? part : cell.column, length - whole);
        rows_above -= whole;
    }
    return runs_written(writer);
}

static bool list_eaten(Budget *budget, State state, Cell bitten, Cells *eaten) {
    eaten->count = 0;
    int64_t top = 0;
    for (size_t run = 0; runs_part(state, run) > bitten.column; run++) {
        const int64_t part = runs_part(state, run);
        const int64_t end = top + runs_length(state, run);
        for (int64_t row = top > bitten.row ? top : bitten.row; row < end; row++) {
            if (!VECTOR_RESERVE(budget, eaten, (size_t)(part - bitten.column))) {
                return false;
            }
            for (int64_t column = bitten.column; column < part; column++) {
                eaten->items[eaten->count++] = (Cell){row, column};
            }
        }
        top = end;
    }
    return true;
}

// The moves are marked only if there is room for the cells `eaten`.
static bool walk_bites(Solver *solver, State state, Cells *eaten, MoveVisitor visit,
                       void *context) {
    RunRoom room;
    run_room_init(&room, state.count + 2);
    bool going = true;
    Cell cell = {0, 0};
    for (size_t run = 0; going && run < runs_count(state); run++) {
        for (int64_t i = 0; going && i < runs_length(state, run); i++, cell.row++) {
            for (cell.column = cell.row == 0; going && cell.column < runs_part(state, run);
                 cell.column++) {
                Mark mark = {.kind = MARK_NONE};
                if (eaten) {
                    going = list_eaten(solver_budget(solver), state, cell, eaten);
                    mark = (Mark){.kind = MARK_CELLS, .count = eaten->count, .cells = eaten->items};
                }
                going = going && diagram_visit(bite(state, cell, room.words), mark, visit, context);
            }
        }
    }
    run_room_finish(&room);
    return going;
}

static bool chomp_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                        MoveVisitor visit, void *context) {
    (void)ruleset, (void)player;
    Cells eaten = {0};
    const bool finished = walk_bites(solver, state, &eaten, visit, context);
    free(eaten.items);
    return finished;
}

static bool chomp_search_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                               MoveVisitor visit, void *context) {
    (void)ruleset, (void)player;
    return walk_bites(solver, state, NULL, visit, context);
}

static bool chomp_picture(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                          Picture *picture) {
    diagram_picture(ruleset, solver, arena, state, picture);
    picture->cells.poisoned = state.count > 0;
    return true;
}

// Going up a column, each bite cuts one more row to the column's length.
static size_t chomp_options(const LatticePoint *point, MexSet *seen) {
    const Lattice *lattice = point->lattice;
    const MexSet set = *seen;
    size_t moves = 0;
    size_t height = point->rows;
    for (size_t column = 0; column < point->parts[0]; column++) {
        while (point->parts[height - 1] <= column) {
            height--;
        }
        uint32_t rank = point->rank;
        for (size_t row = height; row-- > (column == 0); moves++) {
            rank -= lattice_weight(lattice, row, point->parts[row]) -
                    lattice_weight(lattice, row, column);
            mex_set_add(&set, lattice->values[rank]);
        }
    }
    return moves;
}

static Shortcut chomp_grundy(const Ruleset *ruleset, Solver *solver, State state, Play play,
                             int64_t *grundy) {
    // One row or one column is a Nim heap of the cells that can be taken.
    if (runs_count(state) == 1 && (runs_part(state, 0) == 1 || runs_length(state, 0) == 1)) {
        *grundy = runs_part(state, 0) * runs_length(state, 0) - 1;
        *grundy ^= play == PLAY_MISERE && *grundy < 2;
        return SHORTCUT_FOUND;
    }
    DiagramGame *game = ruleset->context;
    return lattice_grundy(&game->lattices[play], solver_budget(solver), chomp_options, play, state,
                          grundy);
}

static const RulesetMethods CHOMP_METHODS = {
    DIAGRAM_METHODS,          .moves = chomp_moves,
    .picture = chomp_picture, .search_moves = chomp_search_moves,
    .grundy = chomp_grundy,
};

const Ruleset *chomp_ruleset(Solver *solver) {
    return diagram_ruleset(solver, &CHOMP_METHODS, "chomp");
}
