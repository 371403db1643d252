// The small-number paths against GMP, with operands near where they overflow.
#include "lang/fixture.h"

static void random_integer(Random *random, mpz_t integer) {
    static const unsigned long bits[] = {0, 1, 4, 31, 32, 62, 63, 64, 100};
    mpz_ui_pow_ui(integer, 2, bits[random_between(random, 0, COUNT_OF(bits) - 1)]);
    mpz_add_ui(integer, integer, (unsigned long)random_between(random, 0, 2));
    mpz_sub_ui(integer, integer, 1);
}

static void random_rational(Random *random, mpq_t rational) {
    random_integer(random, mpq_numref(rational));
    random_integer(random, mpq_denref(rational));
    if (random_between(random, 0, 1) || mpz_sgn(mpq_denref(rational)) == 0) {
        mpz_set_ui(mpq_denref(rational), 1);
    }
    mpq_canonicalize(rational);
    if (random_between(random, 0, 1)) {
        mpq_neg(rational, rational);
    }
}

static const char *written(Fixture *fixture, const mpq_t rational) {
    return mpq_get_str(ARENA_ARRAY(&fixture->arena, char, 256), 10, rational);
}

static void remainder_by_definition(mpq_ptr result, mpq_srcptr first, mpq_srcptr second) {
    mpq_t modulus;
    mpq_init(modulus);
    mpq_abs(modulus, second);
    mpq_div(result, first, modulus);
    mpz_fdiv_q(mpq_numref(result), mpq_numref(result), mpq_denref(result));
    mpz_set_ui(mpq_denref(result), 1);
    mpq_mul(result, result, modulus);
    mpq_sub(result, first, result);
    mpq_clear(modulus);
}

Test(numbers, never_wrap) {
    static void (*const operations[])(mpq_ptr, mpq_srcptr, mpq_srcptr) = {
        mpq_add, mpq_sub, mpq_mul, mpq_div, remainder_by_definition};
    Fixture *fixture = fixture_new();
    Random random = {1};
    mpq_t first, second, result;
    mpq_inits(first, second, result, NULL);
    for (size_t trial = 0; trial < 4000; trial++) {
        const size_t operation = trial % COUNT_OF(operations);
        random_rational(&random, first);
        random_rational(&random, second);
        if (operation >= 3 && mpq_sgn(second) == 0) {
            continue;
        }
        operations[operation](result, first, second);
        const char *one = written(fixture, first);
        const char *other = written(fixture, second);
        const char *typed = arena_printf(&fixture->arena, "((%s) %c (%s), %s < %s)", one,
                                         "+-*/%"[operation], other, one, other);
        const char *expected = arena_printf(&fixture->arena, "(%s, %s)", written(fixture, result),
                                            mpq_cmp(first, second) < 0 ? "true" : "false");
        cr_assert_str_eq(fixture_run(fixture, typed), expected, "%s", typed);
    }
    mpq_clears(first, second, result, NULL);
    fixture_free(fixture);
}

Test(numbers, at_the_edge_of_a_word) {
    EXPECT_PRINTS({"(-2)^63", "-9223372036854775808"}, {"-(-2)^63", "9223372036854775808"},
                  {"abs(-2^62 - 2^62)", "9223372036854775808"}, {"2^64 - 2^64 + 1 == 1", "true"},
                  {"(floor(-(2^70 + 1)/2), ceil(1/2^70))", "(-590295810358705651713, 1)"},
                  {"(0.125, 00.50, 0.1 + 0.2 == 0.3)", "(1/8, 1/2, true)"}, {"(2/3)^(-2)", "9/4"});
}
