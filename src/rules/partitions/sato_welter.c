// The Sato–Welter game: remove a hook, and the rest closes up.
#include "rules/games.h"
#include "rules/partitions/diagram.h"

// Each row that the leg passes takes the length of the next, less one.
static bool remove_hook(Arena *arena, Partition shape, Cell corner, MoveVisitor visit,
                        void *context) {
    const int64_t height = partition_column_height(shape, corner.column);
    int64_t *parts = arena_copy(arena, shape.parts, shape.rows, sizeof *parts);
    VECTOR(Cell) hook = {0};
    for (int64_t column = corner.column; column < shape.parts[corner.row]; column++) {
        ARENA_PUSH(arena, &hook, (Cell){corner.row, column});
    }
    for (int64_t row = corner.row + 1; row < height; row++) {
        ARENA_PUSH(arena, &hook, (Cell){row, corner.column});
        parts[row - 1] = shape.parts[row] - 1;
    }
    parts[height - 1] = corner.column;
    Partition rest = {parts, shape.rows};
    while (rest.rows > 0 && parts[rest.rows - 1] == 0) {
        rest.rows--;
    }
    return diagram_visit(runs_from_partition(arena, rest),
                         (Mark){.kind = MARK_CELLS, .count = hook.count, .cells = hook.items},
                         visit, context);
}

static bool sato_welter_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                              MoveVisitor visit, void *context) {
    (void)ruleset, (void)player;
    Budget *budget = solver_budget(solver);
    Arena arena = {0};
    const Partition shape = runs_to_partition(&arena, state);
    const size_t longest = shape.rows + (size_t)partition_columns(shape);
    const ArenaMark mark = arena_mark(&arena);
    bool going = budget_reserve(budget, longest, 2 * sizeof(Cell));
    for (Cell cell = {0}; going && cell.row < (int64_t)shape.rows; cell.row++) {
        for (cell.column = 0; going && cell.column < shape.parts[cell.row]; cell.column++) {
            going =
                budget_spend(budget, longest) && remove_hook(&arena, shape, cell, visit, context);
            arena_release(&arena, mark);
        }
    }
    arena_finish(&arena);
    return going;
}

static const RulesetMethods SATO_WELTER_METHODS = {
    DIAGRAM_METHODS,
    .moves = sato_welter_moves,
    .picture = diagram_picture,
};

const Ruleset *sato_welter_ruleset(Solver *solver) {
    return diagram_ruleset(solver, &SATO_WELTER_METHODS, "sato_welter");
}
