#include "theory/integers/nim_product.h"

// Both are below 2^bits. With F = 2^(bits/2), F ⊗ F is F ⊕ F/2, and F times anything less is
// ordinary.
static uint64_t multiply(uint64_t first, uint64_t second, unsigned bits) {
    if (first <= 1 || second <= 1) {
        return first * second;
    }
    const unsigned half = bits / 2;
    const uint64_t mask = (UINT64_C(1) << half) - 1;
    const uint64_t low = multiply(first & mask, second & mask, half);
    const uint64_t high = multiply(first >> half, second >> half, half);
    const uint64_t mixed =
        multiply((first ^ first >> half) & mask, (second ^ second >> half) & mask, half);
    return (mixed ^ low) << half | (multiply(high, (mask + 1) / 2, half) ^ low);
}

uint64_t nim_product(uint64_t first, uint64_t second) {
    return multiply(first, second, 64);
}
