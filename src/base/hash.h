// Fast hashes for tables in memory. They may change between versions: never store one.
#pragma once

#include <stddef.h>
#include <stdint.h>

static inline uint64_t hash_mix(uint64_t word) {
    word = (word ^ (word >> 32)) * UINT64_C(0xd6e8feb86659fd93);
    word = (word ^ (word >> 32)) * UINT64_C(0xd6e8feb86659fd93);
    return word ^ (word >> 32);
}

static inline uint64_t hash_combine(uint64_t hash, uint64_t word) {
    return hash_mix(hash * UINT64_C(0x9e3779b97f4a7c15) + word);
}

uint64_t hash_bytes(const void *bytes, size_t length);
