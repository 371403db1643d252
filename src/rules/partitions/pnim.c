// Partition Nim: remove any rows, or any columns, and the rest closes up.
#include "rules/games.h"
#include "rules/partitions/diagram.h"

// Counts up through the sets of rows. Equal rows are alike, so only the last ones of a run are
// taken.
static bool next_choice(Partition shape, bool *taken) {
    for (size_t end = shape.rows, start = end; end > 0; end = start) {
        while (start > 0 && shape.parts[start - 1] == shape.parts[end - 1]) {
            start--;
        }
        for (size_t row = end; row-- > start;) {
            if (!taken[row]) {
                return taken[row] = true;
            }
        }
        for (size_t row = start; row < end; row++) {
            taken[row] = false;
        }
    }
    return false;
}

// With `are_columns`, the shape is the conjugate of the position.
static bool remove_rows(Budget *budget, Arena *arena, Partition shape, bool are_columns,
                        MoveVisitor visit, void *context) {
    bool *taken = ARENA_ARRAY(arena, bool, shape.rows);
    int64_t *parts = ARENA_ARRAY(arena, int64_t, shape.rows);
    Cell *cells = ARENA_ARRAY(arena, Cell, (size_t)partition_size(shape));
    const ArenaMark mark = arena_mark(arena);
    bool going = true;
    while (going && next_choice(shape, taken)) {
        Partition rest = {parts, 0};
        size_t count = 0;
        for (int64_t row = 0; row < (int64_t)shape.rows; row++) {
            parts[rest.rows] = shape.parts[row];
            rest.rows += !taken[row];
            for (int64_t column = 0; taken[row] && column < shape.parts[row]; column++) {
                cells[count++] = are_columns ? (Cell){column, row} : (Cell){row, column};
            }
        }
        // Taking every column is taking every row.
        going = (are_columns && rest.rows == 0) ||
                (budget_spend(budget, count) &&
                 (!are_columns || partition_conjugate(budget, arena, rest, &rest)) &&
                 diagram_visit(runs_from_partition(arena, rest),
                               (Mark){.kind = MARK_CELLS, .count = count, .cells = cells}, visit,
                               context));
        arena_release(arena, mark);
    }
    return going;
}

static bool pnim_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                       MoveVisitor visit, void *context) {
    (void)ruleset, (void)player;
    Budget *budget = solver_budget(solver);
    Arena arena = {0};
    const Partition shape = runs_to_partition(&arena, state);
    Partition conjugate;
    const bool finished = budget_reserve(budget, (size_t)partition_size(shape), 2 * sizeof(Cell)) &&
                          partition_conjugate(budget, &arena, shape, &conjugate) &&
                          remove_rows(budget, &arena, shape, false, visit, context) &&
                          remove_rows(budget, &arena, conjugate, true, visit, context);
    arena_finish(&arena);
    return finished;
}

static const RulesetMethods PNIM_METHODS = {
    DIAGRAM_METHODS,
    .moves = pnim_moves,
    .picture = diagram_picture,
};

const Ruleset *pnim_ruleset(Solver *solver) {
    return diagram_ruleset(solver, &PNIM_METHODS, "pnim");
}
