#include "support/support.h"
#include "theory/dyadic.h"

#include <gmp.h>

static const int64_t LARGEST = (INT64_C(1) << 62) - 1;

static Dyadic random_dyadic(Random *random) {
    const int64_t size = LARGEST >> (random_between(random, 0, 1) * random_between(random, 0, 61));
    const int64_t exponent = random_between(random, 0, 1) * random_between(random, 0, 62);
    Dyadic number;
    cr_assert(dyadic_make(random_between(random, -size, size), exponent, &number));
    return number;
}

static void set_rational(mpq_t rational, Dyadic number) {
    mpq_set_si(rational, number.numerator, 1);
    mpq_div_2exp(rational, rational, (mp_bitcnt_t)number.exponent);
}

// Counts it in `refusals` if the exact result rightly did not fit.
static void check_result(const mpq_t exact, bool fitted, const Dyadic *result, int *refusals) {
    cr_assert_eq(fitted, mpz_sizeinbase(mpq_numref(exact), 2) <= 62);
    if (fitted) {
        cr_assert_eq(mpz_get_si(mpq_numref(exact)), result->numerator);
        cr_assert_eq(mpz_get_si(mpq_denref(exact)), INT64_C(1) << result->exponent);
    }
    *refusals += !fitted;
}

Test(dyadic, arithmetic_is_exact_or_refused) {
    Random random = {1};
    mpq_t first_exact;
    mpq_t second_exact;
    mpq_t exact;
    mpq_inits(first_exact, second_exact, exact, NULL);
    int refusals = 0;
    for (int trial = 0; trial < 2000; trial++) {
        const Dyadic first = random_dyadic(&random);
        const Dyadic second = random_dyadic(&random);
        set_rational(first_exact, first);
        set_rational(second_exact, second);
        Dyadic result;
        mpq_add(exact, first_exact, second_exact);
        check_result(exact, dyadic_add(first, second, &result), &result, &refusals);
        mpq_sub(exact, first_exact, second_exact);
        check_result(exact, dyadic_subtract(first, second, &result), &result, &refusals);
        cr_assert_eq(dyadic_compare(first, second), mpq_sgn(exact));
        mpq_set_si(exact, second.numerator, 1);
        mpq_mul(exact, exact, first_exact);
        check_result(exact, dyadic_multiply(second.numerator, first, &result), &result, &refusals);
    }
    cr_assert(refusals > 600 && refusals < 5400);
    mpq_clears(first_exact, second_exact, exact, NULL);
}

Test(dyadic, limits_and_rounding) {
    Dyadic number;
    cr_assert(dyadic_make(LARGEST, 62, &number));
    cr_assert_not(dyadic_make(LARGEST + 1, 0, &number));
    cr_assert_not(dyadic_make(INT64_MIN, 0, &number));
    cr_assert_not(dyadic_make(1, 63, &number));
    cr_assert(dyadic_make(0, INT64_MAX, &number) && number.exponent == 0);
    cr_assert(dyadic_make(-12, 3, &number) && number.numerator == -3 && number.exponent == 1);
    cr_assert_eq(dyadic_floor(number), -2);
    cr_assert_eq(dyadic_ceiling(number), -1);
    cr_assert_float_eq(dyadic_to_double(number), -1.5, 1e-12);
}
