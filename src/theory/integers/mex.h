// The minimum excluded value: the least natural number that is not among those given.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Negative values and repeats make no difference.
int64_t mex_of(const int64_t *values, size_t count);
