// Dyadic rationals with 62 bits above and below the line: the numbers inside games.
// A function that returns bool gives false, and no result, when the result would not fit.
#pragma once

#include "base/failure.h"

// numerator / 2^exponent, in lowest terms, with |numerator| < 2^62 and 0 <= exponent <= 62.
typedef struct {
    int64_t numerator;
    int32_t exponent;
} Dyadic;

static inline Dyadic dyadic_integer(int32_t integer) {
    return (Dyadic){integer, 0};
}

// numerator / 2^exponent, which need not be in lowest terms. The exponent is not negative.
bool dyadic_make(int64_t numerator, int64_t exponent, Dyadic *result);
bool dyadic_add(Dyadic first, Dyadic second, Dyadic *sum);
bool dyadic_subtract(Dyadic first, Dyadic second, Dyadic *difference);
bool dyadic_multiply(int64_t factor, Dyadic number, Dyadic *product);
Dyadic dyadic_negate(Dyadic number);

// Negative, zero or positive, as for qsort.
int dyadic_compare(Dyadic first, Dyadic second);
int64_t dyadic_floor(Dyadic number);
int64_t dyadic_ceiling(Dyadic number);
// For drawing only.
double dyadic_to_double(Dyadic number);

// Records the one message for a number that does not fit. Always returns false.
bool dyadic_fail_too_large(Failure *failure);
