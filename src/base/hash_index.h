// Finds numbered items by their hashes. Its owner keeps the items, in whatever form suits it, and
// compares those that a search offers. All zeros is an empty index; free its `slots`.
#pragma once

#include "base/budget.h"
#include "base/hash.h"

typedef struct {
    uint32_t hash;
    uint32_t number_plus_one; // 0 in an empty slot
} HashSlot;

typedef struct {
    HashSlot *slots;
    size_t slot_count; // a power of two
    size_t used;
} HashIndex;

// Begin with only the hash set.
typedef struct {
    uint32_t hash;
    uint32_t number; // of the item on offer
    size_t probes;
} HashSearch;

// Offers the next item that has the search's hash; false when there are no more.
static inline bool hash_index_next(const HashIndex *index, HashSearch *search) {
    while (index->slots) {
        const HashSlot slot =
            index->slots[(search->hash + search->probes++) & (index->slot_count - 1)];
        if (slot.number_plus_one == 0) {
            break;
        }
        if (slot.hash == search->hash) {
            search->number = slot.number_plus_one - 1;
            return true;
        }
    }
    return false;
}

// It fails only if it must grow and the budget, which may be NULL, refuses.
bool hash_index_add(HashIndex *index, Budget *budget, uint32_t hash, uint32_t number);
