// Dyadic rationals with 62 bits above and below the line: the numbers inside games.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// numerator / 2^exponent, in lowest terms.
typedef struct {
    int64_t numerator;
    int32_t exponent;
} Dyadic;
