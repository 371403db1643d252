// A fresh solver for each test, and short ways to ask it questions that must succeed.
#pragma once

#include "rules/games.h"
#include "support/support.h"

typedef struct {
    Budget budget;
    Failure failure;
    Engine *engine;
    Solver *solver;
    Arena arena;
} SolverFixture;

extern SolverFixture fixture;

void solver_fixture_open(void);
void solver_fixture_close(void);
#define SOLVER_SUITE(name)                                                                         \
    TestSuite(name, .init = solver_fixture_open, .fini = solver_fixture_close)

#define NUMBERS(...)                                                                               \
    (const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t)
#define MOVES(...) ((Integers){NUMBERS(__VA_ARGS__)})
#define SHAPE(...) shape_of(NUMBERS(__VA_ARGS__))

Partition shape_of(const int64_t *parts, size_t count);
Partition rectangle(int64_t rows, int64_t columns);
Partition staircase(int64_t rows);
Partition conjugate_of(Partition shape);
Partition random_shape(Random *random, int64_t most_rows, int64_t most_columns);

const Ruleset *subtraction(Integers set);
const Ruleset *octal(const char *code);
Position on_heap(const Ruleset *ruleset, int64_t heap);
Position on_shape(const Ruleset *ruleset, Partition shape);
Position nim(const int64_t *heaps, size_t count);
Position wythoff(int64_t first, int64_t second);
Position plain(Game value);
Position plus(Position first, Position second);
Position in_play(Position position, bool misere);

Game value_of(Position position);
int64_t grundy_of(Position position);
Outcome outcome_of(Position position);
PositionMoves moves_of(Position position, Player player);
// The plain names of the parts, which must have rulesets, joined by +.
const char *name_of(Position position);

// The call failed for a reason that holds this text. The failure is then forgotten.
#define EXPECT_FAILURE(call, text)                                                                 \
    do {                                                                                           \
        cr_assert_not(call);                                                                       \
        cr_assert_not_null(failure_message(&fixture.failure));                                     \
        EXPECT_CONTAINS(failure_message(&fixture.failure), text);                                  \
        budget_restart(&fixture.budget);                                                           \
    } while (0)
