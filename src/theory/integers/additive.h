// Larsson and Manabe's closed forms for the subtraction game {a, b, a + b}, where b = a + delta,
// a < delta < 2a and gcd(a, delta) = 1. The subtraction ruleset never uses them.
//
// Outside that regime both functions fail, and name the condition.
#pragma once

#include "base/failure.h"

#include <gmp.h>

// Sets `heap`, which the caller has initialised, to the P-position with this index, from 0.
bool additive_position(Failure *failure, const mpz_t a, const mpz_t delta, const mpz_t index,
                       mpz_t heap);
bool additive_grundy(Failure *failure, const mpz_t a, const mpz_t delta, const mpz_t heap,
                     int64_t *grundy);
