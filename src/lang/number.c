#include "lang/number.h"

#include "base/limits.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

_Static_assert(GMP_NUMB_BITS == 64, "a small number is viewed as one limb above and one below");

// 10^LIMIT_DIGITS has this many bits.
enum { LIMIT_BITS = 3321929, STEPS_PER_LIMB = 16 };

// Read-only, with its limbs in an arena.
struct LargeNumber {
    mpq_t rational;
};

// Room in which GMP can see a small number without allocating.
typedef struct {
    mpq_t rational;
    mp_limb_t limbs[2];
} View;

static bool is_small(Number number) {
    return number.denominator != 0;
}

static mpq_srcptr view_of(Number number, View *view) {
    if (!is_small(number)) {
        return number.large->rational;
    }
    view->limbs[0] = (mp_limb_t)llabs(number.numerator);
    view->limbs[1] = (mp_limb_t)number.denominator;
    mpz_roinit_n(mpq_numref(view->rational), &view->limbs[0], number.numerator < 0 ? -1 : 1);
    mpz_roinit_n(mpq_denref(view->rational), &view->limbs[1], 1);
    return view->rational;
}

static void copy_limbs(Arena *arena, mpz_srcptr from, mpz_ptr to) {
    const size_t size = mpz_size(from);
    mp_limb_t *limbs = arena_copy(arena, mpz_limbs_read(from), size, sizeof(mp_limb_t));
    mpz_roinit_n(to, limbs, mpz_sgn(from) * (mp_size_t)size);
}

static Number store(Arena *arena, mpq_srcptr rational) {
    mpz_srcptr above = mpq_numref(rational);
    mpz_srcptr below = mpq_denref(rational);
    if (mpz_sizeinbase(above, 2) < 64 && mpz_sizeinbase(below, 2) < 64) {
        return (Number){.numerator = mpz_get_si(above), .denominator = mpz_get_si(below)};
    }
    LargeNumber *large = ARENA_NEW(arena, LargeNumber);
    copy_limbs(arena, above, mpq_numref(large->rational));
    copy_limbs(arena, below, mpq_denref(large->rational));
    return (Number){.large = large};
}

static bool has_too_many_digits(mpz_srcptr integer) {
    const size_t bits = mpz_sizeinbase(integer, 2);
    if (bits != LIMIT_BITS) {
        return bits > LIMIT_BITS;
    }
    mpz_t limit;
    mpz_init(limit);
    mpz_ui_pow_ui(limit, 10, LIMIT_DIGITS);
    const bool too_many = mpz_cmpabs(integer, limit) >= 0;
    mpz_clear(limit);
    return too_many;
}

static bool fail_too_large(Failure *failure) {
    _Static_assert(LIMIT_DIGITS == 1000000, "the message spells the limit in words");
    return FAIL_LIMIT(failure, "this number would have more than a million digits");
}

static bool fail_zero_divisor(Failure *failure) {
    return FAIL_INPUT(failure, "division by zero");
}

// Clears `rational`. Operands are within the limit, so no sum or product can overflow GMP.
static bool deliver(Arithmetic arithmetic, mpq_ptr rational, Number *result) {
    const size_t limbs = mpz_size(mpq_numref(rational)) + mpz_size(mpq_denref(rational));
    const bool fits =
        !has_too_many_digits(mpq_numref(rational)) && !has_too_many_digits(mpq_denref(rational));
    if (fits) {
        *result = store(arithmetic.arena, rational);
    }
    mpq_clear(rational);
    return fits ? budget_spend(arithmetic.budget, limbs * STEPS_PER_LIMB)
                : fail_too_large(arithmetic.budget->failure);
}

static bool compute(Arithmetic arithmetic, void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr),
                    Number first, Number second, Number *result) {
    View views[2];
    mpq_t rational;
    mpq_init(rational);
    operation(rational, view_of(first, &views[0]), view_of(second, &views[1]));
    return deliver(arithmetic, rational, result);
}

static bool compute_whole(Arithmetic arithmetic, void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr),
                          Number first, Number second, Number *result) {
    View views[2];
    mpq_t rational;
    mpq_init(rational);
    operation(mpq_numref(rational), mpq_numref(view_of(first, &views[0])),
              mpq_numref(view_of(second, &views[1])));
    return deliver(arithmetic, rational, result);
}

static int64_t small_gcd(int64_t first, int64_t second) {
    while (second != 0) {
        const int64_t rest = first % second;
        first = second;
        second = rest;
    }
    return llabs(first);
}

// `below` is positive. False if the numerator is the one int64_t that has no negative.
static bool reduce(int64_t above, int64_t below, Number *result) {
    if (above == INT64_MIN) {
        return false;
    }
    if (below == 1) {
        *result = number_from_integer(above);
        return true;
    }
    const int64_t common = small_gcd(above, below);
    *result = (Number){.numerator = above / common, .denominator = below / common};
    return true;
}

Number number_from_dyadic(Dyadic dyadic) {
    return (Number){.numerator = dyadic.numerator, .denominator = INT64_C(1) << dyadic.exponent};
}

bool number_from_mpz(Arithmetic arithmetic, mpz_srcptr integer, Number *number) {
    mpq_t rational;
    mpq_init(rational);
    mpq_set_z(rational, integer);
    return deliver(arithmetic, rational, number);
}

bool number_from_decimal(Arithmetic arithmetic, const char *text, size_t length, Number *number) {
    const char *point = memchr(text, '.', length);
    if (!point && length <= 18) {
        int64_t integer = 0;
        for (size_t index = 0; index < length; index++) {
            integer = 10 * integer + (text[index] - '0');
        }
        *number = number_from_integer(integer);
        return true;
    }
    if (length > LIMIT_DIGITS + 1) {
        return fail_too_large(arithmetic.budget->failure);
    }
    const size_t places = point ? length - (size_t)(point - text) - 1 : 0;
    Buffer digits = {0};
    buffer_add_bytes(&digits, text, point ? (size_t)(point - text) : length);
    buffer_add_bytes(&digits, text + length - places, places);
    mpq_t rational;
    mpq_init(rational);
    mpz_set_str(mpq_numref(rational), buffer_text(&digits), 10);
    mpz_ui_pow_ui(mpq_denref(rational), 10, places);
    mpq_canonicalize(rational);
    buffer_finish(&digits);
    return deliver(arithmetic, rational, number);
}

Number number_keep(Arena *arena, Number number) {
    return is_small(number) ? number : store(arena, number.large->rational);
}

bool number_is_integer(Number number) {
    return is_small(number) ? number.denominator == 1
                            : mpz_cmp_ui(mpq_denref(number.large->rational), 1) == 0;
}

bool number_is_odd(Number number) {
    return is_small(number) ? number.numerator % 2 != 0
                            : mpz_odd_p(mpq_numref(number.large->rational));
}

bool number_is_dyadic(Number number) {
    return is_small(number) ? (number.denominator & (number.denominator - 1)) == 0
                            : mpz_popcount(mpq_denref(number.large->rational)) == 1;
}

bool number_as_dyadic(Number number, Dyadic *dyadic) {
    return is_small(number) && number_is_dyadic(number) &&
           dyadic_make(number.numerator, __builtin_ctzll((uint64_t)number.denominator), dyadic);
}

double number_as_double(Number number) {
    if (is_small(number)) {
        return (double)number.numerator / (double)number.denominator;
    }
    long above_exponent = 0;
    long below_exponent = 0;
    const double above = mpz_get_d_2exp(&above_exponent, mpq_numref(number.large->rational));
    const double below = mpz_get_d_2exp(&below_exponent, mpq_denref(number.large->rational));
    return ldexp(above / below, (int)(above_exponent - below_exponent));
}

void number_get_numerator(Number number, mpz_ptr out) {
    View view;
    mpz_set(out, mpq_numref(view_of(number, &view)));
}

int number_sign(Number number) {
    if (is_small(number)) {
        return (number.numerator > 0) - (number.numerator < 0);
    }
    return mpq_sgn(number.large->rational);
}

int number_compare(Number first, Number second) {
    if (is_small(first) && first.denominator == second.denominator) {
        return (first.numerator > second.numerator) - (first.numerator < second.numerator);
    }
    View views[2];
    const int order = mpq_cmp(view_of(first, &views[0]), view_of(second, &views[1]));
    return (order > 0) - (order < 0);
}

size_t number_least_digits(Number number) {
    if (is_small(number)) {
        return 1;
    }
    return mpz_sizeinbase(mpq_numref(number.large->rational), 10) +
           mpz_sizeinbase(mpq_denref(number.large->rational), 10) - 2;
}

void number_write(Number number, Buffer *out) {
    if (number.denominator == 1) {
        buffer_printf(out, "%" PRId64, number.numerator);
    } else if (is_small(number)) {
        buffer_printf(out, "%" PRId64 "/%" PRId64, number.numerator, number.denominator);
    } else {
        // Two digits more than the bound, a sign, a slash and a NUL.
        char *text = memory_new(number_least_digits(number) + 5, 1);
        buffer_add(out, mpq_get_str(text, 10, number.large->rational));
        free(text);
    }
}

Number number_negate(Arena *arena, Number number) {
    if (is_small(number)) {
        return (Number){.numerator = -number.numerator, .denominator = number.denominator};
    }
    LargeNumber *large = arena_copy(arena, number.large, 1, sizeof *large);
    mpz_srcptr above = mpq_numref(number.large->rational);
    mpz_roinit_n(mpq_numref(large->rational), mpz_limbs_read(above),
                 -mpz_sgn(above) * (mp_size_t)mpz_size(above));
    return (Number){.large = large};
}

Number number_floor(Arena *arena, Number number) {
    if (is_small(number)) {
        return number_from_integer(number.numerator / number.denominator -
                                   (number.numerator % number.denominator < 0));
    }
    mpq_t whole;
    mpq_init(whole);
    mpz_fdiv_q(mpq_numref(whole), mpq_numref(number.large->rational),
               mpq_denref(number.large->rational));
    const Number result = store(arena, whole);
    mpq_clear(whole);
    return result;
}

bool number_add(Arithmetic arithmetic, Number first, Number second, Number *result) {
    int64_t left = 0;
    int64_t right = 0;
    int64_t below = 0;
    if (is_small(first) && is_small(second) &&
        !__builtin_mul_overflow(first.numerator, second.denominator, &left) &&
        !__builtin_mul_overflow(second.numerator, first.denominator, &right) &&
        !__builtin_mul_overflow(first.denominator, second.denominator, &below) &&
        !__builtin_add_overflow(left, right, &left) && reduce(left, below, result)) {
        return true;
    }
    return compute(arithmetic, mpq_add, first, second, result);
}

bool number_subtract(Arithmetic arithmetic, Number first, Number second, Number *result) {
    return number_add(arithmetic, first, number_negate(arithmetic.arena, second), result);
}

bool number_multiply(Arithmetic arithmetic, Number first, Number second, Number *result) {
    int64_t above = 0;
    int64_t below = 0;
    if (is_small(first) && is_small(second) &&
        !__builtin_mul_overflow(first.numerator, second.numerator, &above) &&
        !__builtin_mul_overflow(first.denominator, second.denominator, &below) &&
        reduce(above, below, result)) {
        return true;
    }
    return compute(arithmetic, mpq_mul, first, second, result);
}

bool number_divide(Arithmetic arithmetic, Number first, Number second, Number *result) {
    const int sign = number_sign(second);
    if (sign == 0) {
        return fail_zero_divisor(arithmetic.budget->failure);
    }
    if (!is_small(second)) {
        return compute(arithmetic, mpq_div, first, second, result);
    }
    const Number inverse = {.numerator = sign * second.denominator,
                            .denominator = llabs(second.numerator)};
    return number_multiply(arithmetic, first, inverse, result);
}

static void rational_remainder(mpq_ptr result, mpq_srcptr first, mpq_srcptr second) {
    mpz_t modulus;
    mpz_init(modulus);
    mpz_mul(modulus, mpq_numref(second), mpq_denref(first));
    mpz_mul(mpq_numref(result), mpq_numref(first), mpq_denref(second));
    mpz_mod(mpq_numref(result), mpq_numref(result), modulus);
    mpz_mul(mpq_denref(result), mpq_denref(first), mpq_denref(second));
    mpq_canonicalize(result);
    mpz_clear(modulus);
}

bool number_remainder(Arithmetic arithmetic, Number first, Number second, Number *result) {
    if (number_sign(second) == 0) {
        return fail_zero_divisor(arithmetic.budget->failure);
    }
    if (first.denominator == 1 && second.denominator == 1) {
        const int64_t rest = first.numerator % second.numerator;
        *result = number_from_integer(rest < 0 ? rest + llabs(second.numerator) : rest);
        return true;
    }
    return compute(arithmetic, rational_remainder, first, second, result);
}

static bool small_power(int64_t base, int64_t exponent, int64_t *power) {
    *power = 1;
    for (int64_t step = 0; step < exponent; step++) {
        if (__builtin_mul_overflow(*power, base, power)) {
            return false;
        }
    }
    return *power != INT64_MIN;
}

// The exponent is a whole number that is not negative.
static bool natural_power(Arithmetic arithmetic, Number base, Number exponent, Number *result) {
    if (base.denominator == 1 && llabs(base.numerator) <= 1 && number_sign(exponent) > 0) {
        *result = number_is_odd(exponent) ? base : number_from_integer(llabs(base.numerator));
        return true;
    }
    if (!is_small(exponent) || exponent.numerator > LIMIT_BITS) {
        return fail_too_large(arithmetic.budget->failure);
    }
    int64_t power = 0;
    if (base.denominator == 1 && small_power(base.numerator, exponent.numerator, &power)) {
        *result = number_from_integer(power);
        return true;
    }
    View view;
    mpq_srcptr from = view_of(base, &view);
    const size_t count = (size_t)exponent.numerator;
    if ((mpz_sizeinbase(mpq_numref(from), 2) - 1) * count > LIMIT_BITS ||
        (mpz_sizeinbase(mpq_denref(from), 2) - 1) * count > LIMIT_BITS) {
        return fail_too_large(arithmetic.budget->failure);
    }
    mpq_t rational;
    mpq_init(rational);
    mpz_pow_ui(mpq_numref(rational), mpq_numref(from), count);
    mpz_pow_ui(mpq_denref(rational), mpq_denref(from), count);
    return deliver(arithmetic, rational, result);
}

bool number_power(Arithmetic arithmetic, Number base, Number exponent, Number *result) {
    if (!number_is_integer(exponent)) {
        return FAIL_INPUT(arithmetic.budget->failure, "an exponent must be a whole number");
    }
    if (number_sign(exponent) >= 0) {
        return natural_power(arithmetic, base, exponent, result);
    }
    return number_divide(arithmetic, number_from_integer(1), base, &base) &&
           natural_power(arithmetic, base, number_negate(arithmetic.arena, exponent), result);
}

bool number_gcd(Arithmetic arithmetic, Number first, Number second, Number *result) {
    if (is_small(first) && is_small(second)) {
        *result = number_from_integer(small_gcd(first.numerator, second.numerator));
        return true;
    }
    return compute_whole(arithmetic, mpz_gcd, first, second, result);
}

bool number_lcm(Arithmetic arithmetic, Number first, Number second, Number *result) {
    return compute_whole(arithmetic, mpz_lcm, first, second, result);
}

bool number_xor(Arithmetic arithmetic, Number first, Number second, Number *result) {
    if (number_sign(first) < 0 || number_sign(second) < 0) {
        return FAIL_INPUT(arithmetic.budget->failure, "xor takes numbers that are not negative");
    }
    if (is_small(first) && is_small(second)) {
        *result = number_from_integer(first.numerator ^ second.numerator);
        return true;
    }
    return compute_whole(arithmetic, mpz_xor, first, second, result);
}
