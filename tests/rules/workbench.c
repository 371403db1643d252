#include "rules/workbench.h"

Workbench bench;

// Criterion's assertions are slow, and these run hundreds of thousands of times.
static void require(bool succeeded) {
    if (!succeeded) {
        cr_assert_fail("%s", failure_message(bench.budget.failure));
    }
}

void bench_open(void) {
    budget_init(&bench.budget, budget_default_limits(), &bench.failure);
    bench.engine = engine_new(&bench.budget);
    bench.solver = solver_new(bench.engine);
}

void bench_close(void) {
    solver_free(bench.solver);
    engine_free(bench.engine);
    arena_finish(&bench.arena);
    bench = (Workbench){0};
}

Partition shape_of(const int64_t *parts, size_t count) {
    Partition shape = {0};
    require(partition_from_parts(&bench.budget, &bench.arena, parts, count, &shape));
    return shape;
}

Partition rectangle(int64_t rows, int64_t columns) {
    Partition shape = {0};
    require(partition_rectangle(&bench.budget, &bench.arena, rows, columns, &shape));
    return shape;
}

Partition staircase(int64_t rows) {
    Partition shape = {0};
    require(partition_staircase(&bench.budget, &bench.arena, rows, &shape));
    return shape;
}

Partition conjugate_of(Partition shape) {
    require(partition_conjugate(&bench.budget, &bench.arena, shape, &shape));
    return shape;
}

Partition random_shape(Random *random, int64_t most_rows, int64_t most_columns) {
    const size_t rows = (size_t)random_between(random, 0, most_rows);
    int64_t *parts = ARENA_ARRAY(&bench.arena, int64_t, rows);
    for (size_t row = 0; row < rows; row++) {
        parts[row] = random_between(random, 1, most_columns);
    }
    return shape_of(parts, rows);
}

const Ruleset *subtraction(SubtractionSet set) {
    const Ruleset *ruleset = subtraction_ruleset(bench.solver, set, set);
    require(ruleset != NULL);
    return ruleset;
}

const Ruleset *octal(const char *code) {
    size_t offset = 0;
    const Ruleset *ruleset = octal_ruleset(bench.solver, code, &offset);
    require(ruleset != NULL);
    return ruleset;
}

Position on_heap(const Ruleset *ruleset, int64_t heap) {
    Position position = {0};
    require(
        family_apply_heap(bench.solver, &bench.arena, (Family){ruleset, false}, heap, &position));
    return position;
}

Position on_shape(const Ruleset *ruleset, Partition shape) {
    Position position = {0};
    require(family_apply_partition(bench.solver, &bench.arena, (Family){ruleset, false}, shape,
                                   &position));
    return position;
}

Position nim(const int64_t *heaps, size_t count) {
    Part *part = ARENA_NEW(&bench.arena, Part);
    require(nim_part(bench.solver, &bench.arena, heaps, count, part));
    return position_of_part(part);
}

Position wythoff(int64_t first, int64_t second) {
    Part *part = ARENA_NEW(&bench.arena, Part);
    require(wythoff_part(bench.solver, &bench.arena, first, second, part));
    return position_of_part(part);
}

Position plain(Game value) {
    const Part part = part_of_value(value);
    return position_copy(&bench.arena, position_of_part(&part));
}

Position plus(Position first, Position second) {
    Position sum = {0};
    require(position_add(bench.solver, &bench.arena, first, second, &sum));
    return sum;
}

Position in_play(Position position, bool misere) {
    position.misere = misere;
    return position;
}

Game value_of(Position position) {
    Game value = GAME_NONE;
    require(position_value(bench.solver, position, &value));
    return value;
}

int64_t grundy_of(Position position) {
    int64_t grundy = -1;
    require(position_grundy(bench.solver, position, &grundy));
    return grundy;
}

Outcome outcome_of(Position position) {
    Outcome outcome = OUTCOME_L;
    require(position_outcome(bench.solver, position, &outcome));
    return outcome;
}

PositionMoves moves_of(Position position, Player player) {
    PositionMoves moves = {0};
    require(position_moves(bench.solver, &bench.arena, position, player, &moves));
    return moves;
}

const char *name_of(Position position) {
    Buffer text = {0};
    for (size_t i = 0; i < position.count; i++) {
        const Part part = position.parts[i];
        buffer_add(&text, i > 0 ? " + " : "");
        rich_write_plain(part.ruleset->methods->name(part.ruleset, &bench.arena, part.state),
                         &text);
    }
    return buffer_into_arena(&text, &bench.arena);
}
