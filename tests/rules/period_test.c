// Proved periods, against long direct runs and the literature.
#include "support/solver_fixture.h"

SOLVER_SUITE(period);

enum { RUN = 6000 };

static Period period_of(Family family, SequenceKind kind) {
    Period period = {0};
    cr_assert(family_period(fixture.solver, family, kind, &period), "%s",
              failure_message(&fixture.failure));
    return period;
}

static void expect_period(const Ruleset *ruleset, int64_t preperiod, int64_t length) {
    const Period period = period_of((Family){ruleset, false}, SEQUENCE_GRUNDY);
    cr_assert_eq(period.preperiod, preperiod);
    cr_assert_eq(period.period, length);
}

// The least shift that holds throughout the second half of a run, and where it starts to hold.
static Period observe(const int64_t *terms, int64_t count) {
    for (int64_t shift = 1; shift < count / 4; shift++) {
        int64_t start = count - shift;
        while (start > 0 && terms[start - 1] == terms[start - 1 + shift]) {
            start--;
        }
        if (start < count / 2) {
            return (Period){start, shift};
        }
    }
    return (Period){0};
}

static void run_subtraction(const Integers sets[2], bool misere, SequenceKind kind,
                            int64_t *terms) {
    for (int64_t heap = 0; heap < RUN; heap++) {
        bool reached[8] = {0};
        bool wins[2] = {false, false};
        for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
            bool stuck = true;
            for (size_t i = 0; i < sets[player].count; i++) {
                if (sets[player].items[i] <= heap) {
                    const int64_t after = terms[heap - sets[player].items[i]];
                    stuck = false;
                    reached[after] = true;
                    wins[player] |= outcome_wins_moving_second((Outcome)after, player);
                }
            }
            wins[player] |= stuck && misere;
            reached[0] |= stuck && misere;
        }
        for (terms[heap] = 0; reached[terms[heap]]; terms[heap]++) {
        }
        terms[heap] = kind == SEQUENCE_GRUNDY ? terms[heap] : outcome_from_wins(wins[0], wins[1]);
    }
}

static Integers random_set(Random *random, int64_t scale) {
    const size_t count = (size_t)random_between(random, 0, 5);
    int64_t *moves = ARENA_ARRAY(&fixture.arena, int64_t, count);
    for (size_t i = 0; i < count; i++) {
        moves[i] = scale * random_between(random, 1, 14);
    }
    return (Integers){moves, count};
}

Test(period, subtraction_against_direct_runs) {
    Random random = {7};
    int64_t *terms = ARENA_ARRAY(&fixture.arena, int64_t, RUN);
    int with_preperiod[2] = {0, 0};
    for (int round = 0; round < 420; round++) {
        const SequenceKind kind = round % 3 == 0 ? SEQUENCE_GRUNDY : SEQUENCE_OUTCOMES;
        const int64_t scale = round % 7 == 0 ? 3 : 1;
        Integers sets[2] = {random_set(&random, scale)};
        sets[1] = round % 3 == 2 ? random_set(&random, scale) : sets[0];
        const Family family = {subtraction_ruleset(fixture.solver, sets[0], sets[1]), round % 2};
        run_subtraction(sets, family.misere, kind, terms);
        const Period seen = observe(terms, RUN);
        const Period proved = period_of(family, kind);
        cr_assert(proved.period == seen.period && proved.preperiod == seen.preperiod, "round %d",
                  round);
        with_preperiod[kind] += proved.preperiod > 0;

        const int64_t heap = random_between(&random, 0, RUN - 1);
        const int64_t far = heap < seen.preperiod ? heap : heap + seen.period * 100000000000000;
        const Position position = in_play(on_heap(family.ruleset, far), family.misere);
        cr_assert_eq(kind == SEQUENCE_GRUNDY ? grundy_of(position) : outcome_of(position),
                     terms[heap]);
    }
    cr_assert(with_preperiod[SEQUENCE_GRUNDY] >= 5 && with_preperiod[SEQUENCE_OUTCOMES] >= 5);
}

Test(period, known_periods) {
    expect_period(subtraction(MOVES(2, 4, 7)), 8, 3);
    expect_period(subtraction(MOVES(4, 9, 12)), 18, 21);
    expect_period(subtraction(MOVES(1000000000000)), 0, 2000000000000);
    expect_period(kayles_ruleset(fixture.solver), 71, 12);
    expect_period(octal("0.137"), 52, 34);
    expect_period(octal("0.156"), 3479, 349);
    expect_period(octal("0.356"), 7315, 142);
    expect_period(octal("0.644"), 3256, 442);
    const Family long_period = {subtraction(MOVES(4, 10, 15, 20, 26, 30)), false};
    cr_assert_eq(period_of(long_period, SEQUENCE_OUTCOMES).period, 5296);
}

static void run_octal(const char *code, int64_t *values, int64_t count) {
    const int64_t longest = (int64_t)strlen(code) - 2;
    for (int64_t heap = 0; heap < count; heap++) {
        bool reached[1024] = {0};
        for (int64_t taken = 0; taken <= longest && taken <= heap; taken++) {
            const int digit = code[taken + (taken > 0)] - '0';
            const int64_t rest = heap - taken;
            if (digit & (rest == 0 ? 1 : 2)) {
                reached[values[rest]] = true;
            }
            for (int64_t other = 1; digit & 4 && other <= rest / 2; other++) {
                reached[values[other] ^ values[rest - other]] = true;
            }
        }
        for (values[heap] = 0; reached[values[heap]]; values[heap]++) {
        }
    }
}

static void expect_as_observed(Family family, SequenceKind kind, const int64_t *terms,
                               int64_t count, int *compared) {
    Period proved = {0};
    if (family_try_period(fixture.solver, family, kind, &proved) == SHORTCUT_FOUND &&
        proved.preperiod + proved.period < count / 4) {
        const Period seen = observe(terms, count);
        cr_assert(proved.period == seen.period && proved.preperiod == seen.preperiod);
        ++*compared;
    }
}

Test(period, octal_against_direct_runs) {
    enum { COUNT = 1000 };
    Random random = {8};
    int64_t *values = ARENA_ARRAY(&fixture.arena, int64_t, COUNT);
    int compared = 0;
    for (int round = 0; round < 50; round++) {
        const char *code =
            arena_printf(&fixture.arena, "%d.%03o", round % 8 == 7 ? 4 : 0,
                         round == 0 ? 0160U : (unsigned)random_between(&random, 0, 0777));
        const Family family = {octal(code), false};
        run_octal(code, values, COUNT);
        int64_t wrong = 0;
        for (int64_t heap = 0; heap < COUNT; heap++) {
            wrong += grundy_of(on_heap(family.ruleset, heap)) != values[heap];
        }
        cr_assert_eq(wrong, 0, "%s", code);
        expect_as_observed(family, SEQUENCE_GRUNDY, values, COUNT, &compared);
        for (int64_t heap = 0; heap < COUNT; heap++) {
            values[heap] = values[heap] == 0;
        }
        expect_as_observed(family, SEQUENCE_OUTCOMES, values, COUNT, &compared);
    }
    cr_assert_geq(compared, 20);
}

Test(period, a_search_that_stops_says_how_far_it_went) {
    const Family officers = {octal("0.6"), false};
    Period period = {0};
    cr_assert_eq(family_try_period(fixture.solver, officers, SEQUENCE_GRUNDY, &period),
                 SHORTCUT_DECLINED);
    cr_assert_null(failure_message(&fixture.failure));
    fixture.budget.limits.max_seconds = 0;
    EXPECT_FAILURE(family_period(fixture.solver, officers, SEQUENCE_GRUNDY, &period),
                   "no period is proved by the heaps up to ");
}

Test(period, a_brief_search_ignores_what_a_full_one_found) {
    const Family family = {octal("0.156"), false};
    Period period = period_of(family, SEQUENCE_GRUNDY);
    cr_assert_eq(family_try_period(fixture.solver, family, SEQUENCE_GRUNDY, &period),
                 SHORTCUT_DECLINED);
}

Test(period, questions_with_no_answer) {
    Period period = {0};
    const Family partizan = {subtraction_ruleset(fixture.solver, MOVES(1), MOVES(2)), false};
    const Family nim_heaps = {nim_ruleset(fixture.solver), true};
    EXPECT_FAILURE(family_period(fixture.solver, partizan, SEQUENCE_GRUNDY, &period), "partizan");
    EXPECT_FAILURE(family_period(fixture.solver, nim_heaps, SEQUENCE_GRUNDY, &period),
                   "never repeat");
    EXPECT_FAILURE(
        family_period(fixture.solver, (Family){octal("0.77"), true}, SEQUENCE_OUTCOMES, &period),
        "misère");
    EXPECT_FAILURE(family_period(fixture.solver, (Family){subtraction(MOVES(1, 1LL << 50)), false},
                                 SEQUENCE_GRUNDY, &period),
                   "memory");
    cr_assert_eq(period_of(nim_heaps, SEQUENCE_OUTCOMES).preperiod, 2);
}
