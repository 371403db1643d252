// Every ruleset, alone and in sums, against the plain recursion of reference.c.
#include "rules/reference.h"
#include "support/solver_fixture.h"

SOLVER_SUITE(recursion);

static const Ruleset *diagram_game(Rule rule) {
    const Ruleset *(*const games[])(Solver *) = {lctr_ruleset, crim_ruleset, corners_ruleset,
                                                 chomp_ruleset};
    return games[rule - RULE_LCTR](fixture.solver);
}

static Position diagram_piece(Rule rule, Partition shape, Piece *piece) {
    *piece = (Piece){.rule = (uint8_t)rule};
    for (size_t row = 0; row < shape.rows; row++) {
        piece->numbers[row] = (uint8_t)shape.parts[row];
    }
    return on_shape(diagram_game(rule), shape);
}

static const Ruleset *random_subtraction(Random *random, Piece *piece) {
    const bool partizan = random_between(random, 0, 1);
    int64_t moves[2][LONGEST_MOVE];
    size_t counts[2] = {0, 0};
    for (int64_t taken = 1; taken < LONGEST_MOVE; taken++) {
        bool allowed = false;
        for (size_t player = 0; player < 2; player++) {
            allowed = player == 0 || partizan ? random_between(random, 0, 2) == 0 : allowed;
            piece->moves[player][taken] = allowed ? 3 : 0;
            moves[player][counts[player]] = taken;
            counts[player] += allowed;
        }
    }
    return subtraction_ruleset(fixture.solver, (Integers){moves[0], counts[0]},
                               (Integers){moves[1], counts[1]});
}

static const Ruleset *random_octal(Random *random, Piece *piece) {
    char code[] = "0.000";
    for (size_t taken = 0; taken < 4; taken++) {
        const int64_t digit =
            taken == 0 ? 4 * (random_between(random, 0, 4) == 0) : random_between(random, 0, 7);
        piece->moves[0][taken] = piece->moves[1][taken] = (uint8_t)digit;
        code[taken + (taken > 0)] = (char)('0' + digit);
    }
    return octal(code);
}

static Position random_piece(Random *random, Rule rule, int64_t size, Piece *piece) {
    if (rule >= RULE_LCTR) {
        return diagram_piece(rule, random_shape(random, size, size), piece);
    }
    *piece = (Piece){.rule = (uint8_t)rule};
    const size_t count = rule == RULE_NIM ? 3 : 1 + (rule == RULE_WYTHOFF);
    const int64_t most = rule == RULE_SUBTRACTION ? size * size : count == 3 ? size : 2 * size;
    int64_t heaps[3] = {0};
    for (size_t i = 0; i < count; i++) {
        heaps[i] = random_between(random, 0, most);
        piece->numbers[i] = (uint8_t)heaps[i];
    }
    if (count > 1) {
        return rule == RULE_NIM ? nim(heaps, count) : wythoff(heaps[0], heaps[1]);
    }
    return on_heap(rule == RULE_OCTAL ? random_octal(random, piece)
                                      : random_subtraction(random, piece),
                   heaps[0]);
}

static void expect_same_moves(Reference *reference, const ReferenceSum *sum, Position position,
                              Player player) {
    const Sums options = reference_options(sum, player);
    const PositionMoves moves = moves_of(position, player);
    int64_t unmatched_wins = 0;
    cr_assert_eq(moves.count, options.count, "%s", name_of(position));
    for (size_t i = 0; i < moves.count; i++) {
        bool wins = false;
        position_move_wins(fixture.solver, &moves.items[i], player, &wins);
        unmatched_wins += wins;
        unmatched_wins -=
            !reference_solve(reference, &options.items[i]).wins_first[player_opponent(player)];
    }
    cr_assert_eq(unmatched_wins, 0, "%s", name_of(position));
    free(options.items);
}

static void expect_agreement(Reference *reference, ReferenceSum sum, Position position) {
    for (int misere = 0; misere < 2; misere++) {
        sum.misere = position.misere = misere;
        const Verdict verdict = reference_solve(reference, &sum);
        const Outcome outcome = outcome_from_wins(verdict.wins_first[0], verdict.wins_first[1]);
        cr_assert_eq(outcome_of(position), outcome, "%s, misere %d", name_of(position), misere);
        if (position_is_impartial(fixture.solver, position)) {
            cr_assert_eq(grundy_of(position), verdict.grundy, "%s, misere %d", name_of(position),
                         misere);
        }
        Outcome of_value = outcome;
        if (!misere) {
            game_outcome(fixture.engine, value_of(position), &of_value);
        }
        cr_assert_eq(of_value, outcome, "%s", name_of(position));
        expect_same_moves(reference, &sum, position, PLAYER_LEFT);
        expect_same_moves(reference, &sum, position, PLAYER_RIGHT);
    }
}

Test(recursion, each_ruleset_alone) {
    Random random = {1};
    Reference reference = {0};
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        for (int round = 0; round < 60; round++) {
            ReferenceSum sum = {.count = 1};
            const int64_t size = rule == RULE_LCTR ? 10 : 6 - (rule == RULE_OCTAL);
            const Position position = random_piece(&random, rule, size, &sum.pieces[0]);
            expect_agreement(&reference, sum, position);
        }
    }
    reference_finish(&reference);
}

Test(recursion, sums_that_mix_rulesets) {
    Random random = {2};
    Reference reference = {0};
    for (int round = 0; round < 200; round++) {
        ReferenceSum sum = {.count = (uint8_t)random_between(&random, 2, MOST_PIECES)};
        Position position = {0};
        for (size_t i = 0; i < sum.count; i++) {
            const Rule rule = (Rule)random_between(&random, 0, RULE_COUNT - 1);
            position = plus(position, random_piece(&random, rule, 5 - sum.count, &sum.pieces[i]));
        }
        expect_agreement(&reference, sum, position);
    }
    reference_finish(&reference);
}

Test(recursion, censuses) {
    Reference reference = {0};
    for (int round = 0; round < 8; round++) {
        const Rule rule = (Rule)(RULE_LCTR + round / 2);
        const Family family = {diagram_game(rule), round % 2};
        for (int64_t size = MOST_NUMBERS - 1; size >= 0; size--) {
            int64_t expected = 0;
            PartitionWalk walk = partition_walk_start(size);
            for (Partition shape; partition_walk_next(&walk, &shape);) {
                ReferenceSum sum = {.count = 1, .misere = family.misere};
                diagram_piece(rule, shape, &sum.pieces[0]);
                expected += !reference_solve(&reference, &sum).wins_first[PLAYER_LEFT];
            }
            partition_walk_finish(&walk);
            int64_t count = -1;
            cr_assert(family_census(fixture.solver, family, size, &count));
            cr_assert_eq(count, expected, "round %d, size %d", round, (int)size);
        }
    }
    reference_finish(&reference);
}
