// The games on heaps: large positions, marks and bad input.
#include "support/solver_fixture.h"

SOLVER_SUITE(heaps);

static const int64_t QUINTILLION = 1000000000000000000;

Test(heaps, nim_of_any_size) {
    const Position twins = nim(NUMBERS(QUINTILLION, 1, QUINTILLION));
    cr_assert_eq(grundy_of(twins), 1);
    cr_assert_eq(outcome_of(in_play(plus(twins, nim(NUMBERS(1))), true)), OUTCOME_P);
    cr_assert_eq(outcome_of(nim(NULL, 0)), OUTCOME_P);
    cr_assert_eq(outcome_of(in_play(nim(NULL, 0), true)), OUTCOME_N);
}

Test(heaps, wythoff_tables_match_the_definition) {
    enum { ROWS = 70, COLUMNS = 150 };
    for (int misere = 0; misere < 2; misere++) {
        int64_t(*values)[COLUMNS] = arena_alloc(&fixture.arena, ROWS, sizeof(*values));
        size_t wrong = 0;
        for (int cell = 0; cell < ROWS * COLUMNS; cell++) {
            const int row = cell / COLUMNS;
            const int column = cell % COLUMNS;
            bool reached[ROWS + COLUMNS + 2] = {cell == 0 && misere};
            for (int taken = 1; taken <= row || taken <= column; taken++) {
                const int spare = ROWS + COLUMNS + 1;
                reached[taken <= row ? values[row - taken][column] : spare] = true;
                reached[taken <= column ? values[row][column - taken] : spare] = true;
                reached[taken <= row && taken <= column ? values[row - taken][column - taken]
                                                        : spare] = true;
            }
            while (reached[values[row][column]]) {
                values[row][column]++;
            }
            const Position position = in_play(wythoff(row, column), misere);
            wrong += grundy_of(position) != values[row][column];
            wrong += (outcome_of(position) == OUTCOME_P) != (values[row][column] == 0);
        }
        cr_assert_eq(wrong, 0);
    }
}

// Neighbouring Fibonacci numbers F(2k), F(2k + 1) are a losing pair.
Test(heaps, wythoff_outcomes_of_any_size) {
    for (int64_t a = 1, b = 2; b < QUINTILLION; a += b, b += a) {
        cr_assert_eq(outcome_of(wythoff(b, a)), OUTCOME_P);
        cr_assert_eq(outcome_of(wythoff(a + 1, b + 1)), OUTCOME_N);
    }
    int64_t grundy = 0;
    EXPECT_FAILURE(position_grundy(fixture.solver, wythoff(1, QUINTILLION), &grundy), "too large");
    EXPECT_FAILURE(position_grundy(fixture.solver, wythoff(1000000, 1000000), &grundy), "memory");
}

Test(heaps, marks_account_for_every_token) {
    const Position positions[] = {nim(NUMBERS(2, 0, 3)), wythoff(3, 4), on_heap(octal("4.37"), 7),
                                  on_heap(subtraction(MOVES(4, 6)), 9)};
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        const State before = positions[i].parts[0].state;
        const PositionMoves moves = moves_of(positions[i], PLAYER_LEFT);
        cr_assert_gt(moves.count, 1);
        for (const PositionMove *move = moves.items; move < moves.items + moves.count; move++) {
            int64_t *heaps = arena_copy(&fixture.arena, before.words, before.count, sizeof(*heaps));
            cr_assert_eq(move->mark.kind, MARK_TOKENS);
            for (size_t take = 0; take < move->mark.count; take++) {
                heaps[move->mark.takes[take].heap] -=
                    move->mark.takes[take].count + move->mark.takes[take].above;
            }
            cr_assert_arr_eq(heaps, move->results[0].state.words, before.count * sizeof(*heaps));
            cr_assert_eq(move->mark.takes[0].above,
                         move->result_count == 2 ? move->results[1].state.words[0] : 0);
        }
    }
}

Test(heaps, equal_rulesets_are_one) {
    cr_assert_eq(subtraction(MOVES(5, 2, 5)), subtraction(MOVES(2, 5)));
    cr_assert_neq(subtraction_ruleset(fixture.solver, MOVES(1), MOVES(2, 3)),
                  subtraction_ruleset(fixture.solver, MOVES(1, 2), MOVES(3)));
    cr_assert(subtraction_ruleset(fixture.solver, MOVES(1, 2), MOVES(2, 1))->impartial);
    cr_assert_eq(octal(".770"), octal("0.77"));
    cr_assert_eq(octal("4."), octal("4.00"));
}

Test(heaps, bad_heaps_and_sets) {
    Part part = {0};
    Position position = {0};
    const Family kayles = {kayles_ruleset(fixture.solver), false};
    EXPECT_FAILURE(nim_part(fixture.solver, &fixture.arena, NUMBERS(1, -2), &part), "negative");
    EXPECT_FAILURE(wythoff_part(fixture.solver, &fixture.arena, 1, INT64_MAX, &part), "62 bits");
    EXPECT_FAILURE(family_apply_heap(fixture.solver, &fixture.arena, kayles, -1, &position),
                   "negative");
    EXPECT_FAILURE(subtraction_ruleset(fixture.solver, MOVES(1), MOVES(0, 1)), "cannot hold 0");
    EXPECT_FAILURE(subtraction_ruleset(fixture.solver, MOVES(-3), MOVES(1)), "cannot hold -3");
    EXPECT_FAILURE(family_apply_heap(fixture.solver, &fixture.arena,
                                     (Family){crim_ruleset(fixture.solver), true}, 3, &position),
                   "misere(crim) is not played on a heap");
}

Test(heaps, bad_octal_codes_point_at_the_fault) {
    const struct {
        const char *code;
        size_t offset;
    } cases[] = {{"", 0},   {"77", 0},   {"1.7", 0},   {"0,77", 1}, {"0", 1},
                 {"0.", 2}, {"0.78", 3}, {"0.7 7", 3}, {".é", 1},   {"0.7.", 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        size_t offset = SIZE_MAX;
        EXPECT_FAILURE(octal_ruleset(fixture.solver, cases[i].code, &offset), "octal code");
        cr_assert_eq(offset, cases[i].offset, "%s", cases[i].code);
    }
}
