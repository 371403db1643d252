#include "support/solver_fixture.h"

SolverFixture fixture;

// Criterion's assertions are slow, and these run hundreds of thousands of times.
static void require(bool succeeded) {
    if (!succeeded) {
        cr_assert_fail("%s", failure_message(&fixture.failure));
    }
}

void solver_fixture_open(void) {
    budget_init(&fixture.budget, budget_default_limits(), &fixture.failure);
    fixture.engine = engine_new(&fixture.budget);
    fixture.solver = solver_new(fixture.engine);
}

void solver_fixture_close(void) {
    solver_free(fixture.solver);
    engine_free(fixture.engine);
    arena_finish(&fixture.arena);
    fixture = (SolverFixture){0};
}

Partition shape_of(const int64_t *parts, size_t count) {
    Partition shape = {0};
    require(partition_from_parts(&fixture.budget, &fixture.arena, parts, count, &shape));
    return shape;
}

Partition rectangle(int64_t rows, int64_t columns) {
    Partition shape = {0};
    require(partition_rectangle(&fixture.budget, &fixture.arena, rows, columns, &shape));
    return shape;
}

Partition staircase(int64_t rows) {
    Partition shape = {0};
    require(partition_staircase(&fixture.budget, &fixture.arena, rows, &shape));
    return shape;
}

Partition conjugate_of(Partition shape) {
    require(partition_conjugate(&fixture.budget, &fixture.arena, shape, &shape));
    return shape;
}

Partition random_shape(Random *random, int64_t most_rows, int64_t most_columns) {
    const size_t rows = (size_t)random_between(random, 0, most_rows);
    int64_t *parts = ARENA_ARRAY(&fixture.arena, int64_t, rows);
    for (size_t row = 0; row < rows; row++) {
        parts[row] = random_between(random, 1, most_columns);
    }
    return shape_of(parts, rows);
}

const Ruleset *subtraction(Integers set) {
    const Ruleset *ruleset = subtraction_ruleset(fixture.solver, set, set);
    require(ruleset != NULL);
    return ruleset;
}

const Ruleset *octal(const char *code) {
    size_t offset = 0;
    const Ruleset *ruleset = octal_ruleset(fixture.solver, code, &offset);
    require(ruleset != NULL);
    return ruleset;
}

Position on_heap(const Ruleset *ruleset, int64_t heap) {
    Position position = {0};
    require(family_apply_heap(fixture.solver, &fixture.arena, (Family){ruleset, false}, heap,
                              &position));
    return position;
}

Position on_shape(const Ruleset *ruleset, Partition shape) {
    Position position = {0};
    require(family_apply_partition(fixture.solver, &fixture.arena, (Family){ruleset, false}, shape,
                                   &position));
    return position;
}

Position nim(const int64_t *heaps, size_t count) {
    Part *part = ARENA_NEW(&fixture.arena, Part);
    require(nim_part(fixture.solver, &fixture.arena, heaps, count, part));
    return position_of_part(part);
}

Position wythoff(int64_t first, int64_t second) {
    Part *part = ARENA_NEW(&fixture.arena, Part);
    require(wythoff_part(fixture.solver, &fixture.arena, first, second, part));
    return position_of_part(part);
}

Position plain(Game value) {
    const Part part = part_of_value(value);
    return position_copy(&fixture.arena, position_of_part(&part));
}

Position plus(Position first, Position second) {
    Position sum = {0};
    require(position_add(fixture.solver, &fixture.arena, first, second, &sum));
    return sum;
}

Position in_play(Position position, bool misere) {
    position.misere = misere;
    return position;
}

Game value_of(Position position) {
    Game value = GAME_NONE;
    require(position_value(fixture.solver, position, &value));
    return value;
}

int64_t grundy_of(Position position) {
    int64_t grundy = -1;
    require(position_grundy(fixture.solver, position, &grundy));
    return grundy;
}

Outcome outcome_of(Position position) {
    Outcome outcome = OUTCOME_L;
    require(position_outcome(fixture.solver, position, &outcome));
    return outcome;
}

PositionMoves moves_of(Position position, Player player) {
    PositionMoves moves = {0};
    require(position_moves(fixture.solver, &fixture.arena, position, player, &moves));
    return moves;
}

const char *name_of(Position position) {
    Buffer text = {0};
    for (size_t i = 0; i < position.count; i++) {
        const Part part = position.parts[i];
        buffer_add(&text, i > 0 ? " + " : "");
        rich_write_plain(part.ruleset->methods->name(part.ruleset, &fixture.arena, part.state),
                         &text);
    }
    return buffer_into_arena(&text, &fixture.arena);
}
