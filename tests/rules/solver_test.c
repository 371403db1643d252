// The solver, given rulesets that have nothing but their moves, as an author's have.
#include "rules/heaps/heaps.h"
#include "support/solver_fixture.h"

SOLVER_SUITE(solver);

// Writes at most two heaps that are one move away, and gives how many; negative is a failure.
typedef int (*Step)(const Ruleset *ruleset, int64_t heap, Player player, int64_t *next);

typedef struct {
    Step step;
} Invented;

static bool invented_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                           MoveVisitor visit, void *context) {
    (void)solver;
    int64_t next[2];
    const int count = ((Invented *)ruleset->context)->step(ruleset, state.words[0], player, next);
    for (int i = 0; i < count; i++) {
        if (!visit(context, &(Move){.results = &(State){&next[i], 1}, .result_count = 1})) {
            return false;
        }
    }
    return count >= 0;
}

static const Rich *invented_name(const Ruleset *ruleset, Arena *arena, State state) {
    (void)ruleset;
    return rich_printf(arena, "game(%d)", (int)state.words[0]);
}

static const RulesetMethods INVENTED_METHODS = {.moves = invented_moves,
                                                .name = invented_name,
                                                .picture = heaps_picture,
                                                .from_data = heaps_from_data};

static const Ruleset *invent(Step step, bool impartial) {
    const Invented invented = {step};
    const Ruleset ruleset = {
        .methods = &INVENTED_METHODS,
        .context = arena_copy(&fixture.arena, &invented, 1, sizeof(invented)),
        .title = rich_text(&fixture.arena, "game"),
        .impartial = impartial,
        .takes_heaps = true,
        .never_splits = true,
    };
    return solver_add_ruleset(fixture.solver, ruleset, &invented, sizeof(invented));
}

static int take_one_or_two(const Ruleset *ruleset, int64_t heap, Player player, int64_t *next) {
    (void)ruleset, (void)player;
    next[0] = heap - 1;
    next[1] = heap - 2;
    return heap < 2 ? (int)heap : 2;
}

Test(solver, a_long_game_needs_no_deep_stack) {
    cr_assert_eq(grundy_of(on_heap(invent(take_one_or_two, true), 500000)), 500000 % 3);
}

Test(solver, an_interrupted_search_leaves_nothing_wrong) {
    const Position position = on_heap(invent(take_one_or_two, true), 20000);
    int64_t grundy = 0;
    fixture.budget.limits.max_seconds = 0;
    EXPECT_FAILURE(position_grundy(fixture.solver, position, &grundy), "takes more than");
    fixture.budget.limits = budget_default_limits();
    cr_assert_eq(grundy_of(position), 20000 % 3);
}

static int lean(const Ruleset *ruleset, int64_t heap, Player player, int64_t *next) {
    (void)ruleset;
    next[0] = heap - (player == PLAYER_LEFT ? 2 : 1);
    next[1] = heap - (player == PLAYER_LEFT ? 3 : 4);
    return (next[0] >= 0) + (next[1] >= 0);
}

Test(solver, a_partizan_ruleset_and_its_negative) {
    const Ruleset *invented = invent(lean, false);
    const Ruleset *built_in = subtraction_ruleset(fixture.solver, MOVES(2, 3), MOVES(1, 4));
    const Ruleset *opposite = subtraction_ruleset(fixture.solver, MOVES(1, 4), MOVES(2, 3));
    for (int64_t heap = 24; heap >= 0; heap--) {
        const Position position = on_heap(invented, heap);
        Position negative = {0};
        cr_assert(position_negate(fixture.solver, &fixture.arena, position, &negative));
        cr_assert_eq(value_of(negative), value_of(on_heap(opposite, heap)));
        for (int misere = 0; misere < 2; misere++) {
            cr_assert_eq(outcome_of(in_play(position, misere)),
                         outcome_of(in_play(on_heap(built_in, heap), misere)));
            cr_assert_eq(outcome_of(in_play(negative, misere)),
                         outcome_of(in_play(on_heap(opposite, heap), misere)));
        }
        const Position other = on_heap(built_in, 5);
        cr_assert_eq(outcome_of(in_play(plus(negative, other), true)),
                     outcome_of(in_play(plus(on_heap(opposite, heap), other), true)));
        cr_assert_eq(name_of(negative)[0], '-');
        cr_assert(position_negate(fixture.solver, &fixture.arena, negative, &negative));
        cr_assert_eq(position_order(fixture.solver, negative, position), 0);
    }
}

// Play goes down by one, but from 0 back to 2, and from 100 back to 150.
static int go_round(const Ruleset *ruleset, int64_t heap, Player player, int64_t *next) {
    (void)ruleset, (void)player;
    next[0] = heap == 0 ? 2 : heap == 100 ? 150 : heap - 1;
    return 1;
}

Test(solver, a_cycle_is_shown) {
    const Ruleset *ruleset = invent(go_round, true);
    const Position position = on_heap(ruleset, 9);
    const char *cycle = ": game(2) -> game(1) -> game(0) -> game(2)";
    Outcome outcome = OUTCOME_L;
    EXPECT_FAILURE(position_outcome(fixture.solver, position, &outcome), cycle);
    EXPECT_FAILURE(position_outcome(fixture.solver, position, &outcome), cycle);
    EXPECT_FAILURE(
        position_outcome(fixture.solver, in_play(plus(nim(NUMBERS(2)), position), true), &outcome),
        cycle);
    EXPECT_FAILURE(position_outcome(fixture.solver, on_heap(ruleset, 150), &outcome),
                   "game(144) -> (43 more) -> game(100) -> game(150)");
}

static int fail_at_three(const Ruleset *ruleset, int64_t heap, Player player, int64_t *next) {
    if (heap == 3) {
        FAIL_INPUT(&fixture.failure, "three is no good");
        return -1;
    }
    return take_one_or_two(ruleset, heap, player, next);
}

Test(solver, a_failing_ruleset_fails_each_time) {
    const Ruleset *ruleset = invent(fail_at_three, true);
    int64_t grundy = 0;
    EXPECT_FAILURE(position_grundy(fixture.solver, on_heap(ruleset, 9), &grundy),
                   "three is no good");
    EXPECT_FAILURE(position_grundy(fixture.solver, on_heap(ruleset, 9), &grundy),
                   "three is no good");
    cr_assert_eq(grundy_of(on_heap(ruleset, 2)), 2);
}

// Takes one, or two from a heap whose CRIM rectangle has an even side sum, found by a search.
static int consult_crim(const Ruleset *ruleset, int64_t heap, Player player, int64_t *next) {
    const Position consulted = on_shape(crim_ruleset(fixture.solver), rectangle(4, heap + 2));
    const int count = take_one_or_two(ruleset, heap, player, next);
    return count == 2 && outcome_of(consulted) != OUTCOME_P ? 1 : count;
}

static int consult_itself(const Ruleset *ruleset, int64_t heap, Player player, int64_t *next) {
    int64_t grundy = 0;
    return position_grundy(fixture.solver, on_heap(ruleset, heap), &grundy)
               ? take_one_or_two(ruleset, heap, player, next)
               : -1;
}

Test(solver, a_ruleset_may_use_the_solver) {
    const Ruleset *ruleset = invent(consult_crim, true);
    int64_t values[300] = {0, 1};
    for (size_t heap = 2; heap < COUNT_OF(values); heap++) {
        while (values[heap] == values[heap - 1] ||
               (heap % 2 == 0 && values[heap] == values[heap - 2])) {
            values[heap]++;
        }
    }
    for (int64_t heap = COUNT_OF(values) - 1; heap >= 0; heap--) {
        cr_assert_eq(grundy_of(on_heap(ruleset, heap)), values[heap]);
    }
    int64_t grundy = 0;
    EXPECT_FAILURE(
        position_grundy(fixture.solver, on_heap(invent(consult_itself, true), 4), &grundy),
        "the moves of game(4) depend on its own result");
}
