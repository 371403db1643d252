// Dyadics in fixed point, where adding and comparing are single steps. Private to this layer.
#pragma once

#include "theory/dyadic.h"

// A count of units of 2^-62. Any Dyadic needs at most 124 bits, so a few may be added safely.
__extension__ typedef __int128 Fixed;

enum { FIXED_FRACTION_BITS = 62 };
#define FIXED_ONE ((Fixed)1 << FIXED_FRACTION_BITS)

static inline Fixed fixed_from_dyadic(Dyadic number) {
    return (Fixed)number.numerator * ((int64_t)1 << (FIXED_FRACTION_BITS - number.exponent));
}

static inline int fixed_compare(Fixed first, Fixed second) {
    return (first > second) - (first < second);
}

// False if the numerator would not fit.
bool fixed_to_dyadic(Fixed fixed, Dyadic *number);
