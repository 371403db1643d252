// Exact rationals of up to a million digits. Small ones need neither memory nor GMP; a large one
// borrows its digits from the arena given to the function that made it.
//
// A function that fails records a Failure.
#pragma once

#include "base/budget.h"
#include "base/buffer.h"
#include "theory/dyadic.h"

#include <gmp.h>

typedef struct LargeNumber LargeNumber;

// In lowest terms, and small whenever both parts are within ±INT64_MAX.
typedef struct {
    union {
        int64_t numerator;
        const LargeNumber *large;
    };
    int64_t denominator; // 0 for a large number
} Number;

typedef struct {
    Arena *arena;
    Budget *budget;
} Arithmetic;

// `integer` is not INT64_MIN.
static inline Number number_from_integer(int64_t integer) {
    return (Number){.numerator = integer, .denominator = 1};
}

static inline bool number_is_small_integer(Number number) {
    return number.denominator == 1;
}

Number number_from_dyadic(Dyadic dyadic);
bool number_from_mpz(Arithmetic arithmetic, mpz_srcptr integer, Number *number);
// Digits, perhaps with one decimal point.
bool number_from_decimal(Arithmetic arithmetic, const char *text, size_t length, Number *number);
Number number_keep(Arena *arena, Number number);

bool number_is_integer(Number number);
// Of an integer.
bool number_is_odd(Number number);
bool number_is_dyadic(Number number);
// False if it is not dyadic, or is too large for a game.
bool number_as_dyadic(Number number, Dyadic *dyadic);
// For placing it in a figure. Infinite if it is beyond a double.
double number_as_double(Number number);
// `out` is initialised already.
void number_get_numerator(Number number, mpz_ptr out);

int number_sign(Number number);
int number_compare(Number first, Number second);
// A lower bound on the number of its digits.
size_t number_least_digits(Number number);
// As "-3/2".
void number_write(Number number, Buffer *out);

Number number_negate(Arena *arena, Number number);
Number number_floor(Arena *arena, Number number);

typedef bool (*NumberOperation)(Arithmetic arithmetic, Number first, Number second, Number *result);
bool number_add(Arithmetic arithmetic, Number first, Number second, Number *result);
bool number_subtract(Arithmetic arithmetic, Number first, Number second, Number *result);
bool number_multiply(Arithmetic arithmetic, Number first, Number second, Number *result);
bool number_divide(Arithmetic arithmetic, Number first, Number second, Number *result);
// Never negative.
bool number_remainder(Arithmetic arithmetic, Number first, Number second, Number *result);
bool number_power(Arithmetic arithmetic, Number base, Number exponent, Number *result);
// These three take integers.
bool number_gcd(Arithmetic arithmetic, Number first, Number second, Number *result);
bool number_lcm(Arithmetic arithmetic, Number first, Number second, Number *result);
bool number_xor(Arithmetic arithmetic, Number first, Number second, Number *result);
