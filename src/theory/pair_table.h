// An open-addressed map from a word that is not 0, such as a pair of ids, to a word, for
// remembering results. All zeros is an empty table. Unlike a HashIndex it keeps both in the slot,
// so that a search reads one cache line.
#pragma once

#include "base/budget.h"
#include "base/hash.h"

typedef struct {
    uint64_t key; // 0 in an empty slot
    uint64_t value;
} PairSlot;

typedef struct {
    PairSlot *slots;
    size_t slot_count; // a power of two
    size_t used;
} PairTable;

// No id is UINT32_MAX, so no key is 0.
static inline uint64_t pair_key(uint32_t first, uint32_t second) {
    return ~((uint64_t)first << 32 | second);
}

// The slot that holds the key, or else the empty one where it belongs.
static inline PairSlot *pair_table_slot(const PairTable *table, uint64_t key) {
    const size_t mask = table->slot_count - 1;
    size_t index = hash_mix(key) & mask;
    while (table->slots[index].key != key && table->slots[index].key != 0) {
        index = (index + 1) & mask;
    }
    return &table->slots[index];
}

static inline bool pair_table_find(const PairTable *table, uint64_t key, uint64_t *value) {
    if (table->used == 0) {
        return false;
    }
    const PairSlot *slot = pair_table_slot(table, key);
    *value = slot->value;
    return slot->key != 0;
}

// Starts fetching the memory that a search for this key will read.
static inline void pair_table_prefetch(const PairTable *table, uint64_t key) {
    if (table->used > 0) {
        __builtin_prefetch(&table->slots[hash_mix(key) & (table->slot_count - 1)]);
    }
}

// It stores nothing after a failure, since the value may then be unfinished.
void pair_table_store(PairTable *table, Budget *budget, uint64_t key, uint64_t value);
void pair_table_finish(PairTable *table);
