#include "theory/dyadic.h"

#include "base/limits.h"
#include "theory/fixed.h"

static bool reduce(Fixed numerator, int64_t exponent, Dyadic *result) {
    const uint64_t low_word = (uint64_t)numerator;
    if (numerator == 0) {
        exponent = 0;
    }
    const int64_t zeros = low_word ? __builtin_ctzll(low_word) : 64;
    const int64_t cancelled = zeros < exponent ? zeros : exponent;
    numerator >>= cancelled;
    exponent -= cancelled;
    const Fixed limit = (Fixed)1 << LIMIT_GAME_BITS;
    if (numerator >= limit || numerator <= -limit || exponent > LIMIT_GAME_BITS) {
        return false;
    }
    *result = (Dyadic){(int64_t)numerator, (int32_t)exponent};
    return true;
}

bool fixed_to_dyadic(Fixed fixed, Dyadic *number) {
    return reduce(fixed, FIXED_FRACTION_BITS, number);
}

bool dyadic_make(int64_t numerator, int64_t exponent, Dyadic *result) {
    return exponent >= 0 && reduce(numerator, exponent, result);
}

bool dyadic_add(Dyadic first, Dyadic second, Dyadic *sum) {
    return fixed_to_dyadic(fixed_from_dyadic(first) + fixed_from_dyadic(second), sum);
}

bool dyadic_subtract(Dyadic first, Dyadic second, Dyadic *difference) {
    return dyadic_add(first, dyadic_negate(second), difference);
}

bool dyadic_multiply(int64_t factor, Dyadic number, Dyadic *product) {
    return reduce((Fixed)factor * number.numerator, number.exponent, product);
}

Dyadic dyadic_negate(Dyadic number) {
    return (Dyadic){-number.numerator, number.exponent};
}

int dyadic_compare(Dyadic first, Dyadic second) {
    return fixed_compare(fixed_from_dyadic(first), fixed_from_dyadic(second));
}

int64_t dyadic_floor(Dyadic number) {
    return number.numerator >> number.exponent;
}

int64_t dyadic_ceiling(Dyadic number) {
    return -dyadic_floor(dyadic_negate(number));
}

double dyadic_to_double(Dyadic number) {
    return (double)number.numerator / (double)((int64_t)1 << number.exponent);
}

bool dyadic_fail_too_large(Failure *failure) {
    return FAIL_LIMIT(failure,
                      "a number inside a game is limited to %d bits above and below the line",
                      LIMIT_GAME_BITS);
}
