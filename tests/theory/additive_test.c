// The closed forms of additive subtraction, against the recursion.
#include "support/solver_fixture.h"
#include "theory/integers/additive.h"
#include "theory/integers/mex.h"

SOLVER_SUITE(additive);

// The numbers are a, delta, and an index or a heap.
static bool ask(long a, long delta, long argument, bool for_position, int64_t *answer) {
    mpz_t numbers[3];
    mpz_init_set_si(numbers[0], a);
    mpz_init_set_si(numbers[1], delta);
    mpz_init_set_si(numbers[2], argument);
    bool found = false;
    if (for_position) {
        found = additive_position(&fixture.failure, numbers[0], numbers[1], numbers[2], numbers[2]);
        *answer = mpz_get_si(numbers[2]);
    } else {
        found = additive_grundy(&fixture.failure, numbers[0], numbers[1], numbers[2], answer);
    }
    mpz_clears(numbers[0], numbers[1], numbers[2], NULL);
    return found;
}

static void expect_recursion(long a, long delta) {
    const Ruleset *game = subtraction(MOVES(a, a + delta, 2 * a + delta));
    // Whole periods further on, the numbers are too long for the path that works in words.
    const long far_heaps = a * (3 * delta + a) << 40;
    const long far_indices = a * delta << 40;
    long index = 0;
    long wrong = 0;
    for (long heap = 0; heap < a * (3 * delta + a) + 50; heap++) {
        const int64_t expected = grundy_of(on_heap(game, heap));
        int64_t answer = -1;
        wrong += !ask(a, delta, heap, false, &answer) || answer != expected;
        wrong += !ask(a, delta, heap + far_heaps, false, &answer) || answer != expected;
        if (expected == 0) {
            wrong += !ask(a, delta, index, true, &answer) || answer != heap;
            wrong +=
                !ask(a, delta, index + far_indices, true, &answer) || answer != heap + far_heaps;
            index++;
        }
    }
    cr_assert_eq(wrong, 0, "a = %ld, delta = %ld", a, delta);
}

Test(additive, closed_forms_match_the_recursion) {
    for (long a = 2; a <= 12; a++) {
        for (long delta = a + 1; delta < 2 * a; delta++) {
            bool coprime = true;
            for (long divisor = 2; divisor <= a; divisor++) {
                coprime = coprime && (a % divisor != 0 || delta % divisor != 0);
            }
            if (coprime) {
                expect_recursion(a, delta);
            }
        }
    }
}

Test(additive, huge_values_obey_the_mex_rule) {
    mpz_t a;
    mpz_t delta;
    mpz_t heap;
    mpz_t option;
    mpz_inits(a, delta, heap, option, NULL);
    mpz_ui_pow_ui(a, 3, 63);
    mpz_ui_pow_ui(delta, 2, 100);
    bool met[4] = {0};
    for (unsigned long power = 50; power < 250; power++) {
        int64_t values[4] = {0};
        mpz_ui_pow_ui(heap, 7, power);
        cr_assert(additive_grundy(&fixture.failure, a, delta, heap, &values[3]));
        for (unsigned long move = 0; move < 3; move++) {
            mpz_set(option, heap);
            mpz_submul_ui(option, a, move < 2 ? 1 : 2);
            mpz_submul_ui(option, delta, move > 0);
            additive_grundy(&fixture.failure, a, delta, option, &values[move]);
        }
        cr_assert_eq(values[3], mex_of(values, 3));
        met[values[3]] = true;
    }
    cr_assert(met[0] && met[1] && met[2] && met[3]);
    mpz_clears(a, delta, heap, option, NULL);
}

Test(additive, the_failed_condition_is_named) {
    int64_t answer = 0;
    EXPECT_FAILURE(ask(3, 3, 0, true, &answer), "a < delta");
    EXPECT_FAILURE(ask(3, 7, 0, false, &answer), "delta < 2*a");
    EXPECT_FAILURE(ask(0, 1, 0, false, &answer), "delta < 2*a");
    EXPECT_FAILURE(ask(4, 6, 0, true, &answer), "gcd(a, delta)");
    EXPECT_FAILURE(ask(4L << 40, 6L << 40, 0, true, &answer), "gcd(a, delta)");
    EXPECT_FAILURE(ask(3, 1L << 40, 0, true, &answer), "delta < 2*a");
    EXPECT_FAILURE(ask(3, 4, -1, true, &answer), "negative");
    EXPECT_FAILURE(ask(3, 4, -1, false, &answer), "negative");
}
