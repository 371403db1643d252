#include "base/hash_index.h"

static void place(HashSlot *slots, size_t slot_count, HashSlot slot) {
    size_t at = slot.hash & (slot_count - 1);
    while (slots[at].number_plus_one != 0) {
        at = (at + 1) & (slot_count - 1);
    }
    slots[at] = slot;
}

bool hash_index_add(HashIndex *index, Budget *budget, uint32_t hash, uint32_t number) {
    if (4 * index->used >= 3 * index->slot_count) {
        const size_t slot_count = index->slots ? 2 * index->slot_count : 16;
        if (budget && !budget_reserve(budget, slot_count, sizeof(HashSlot))) {
            return false;
        }
        HashSlot *slots = memory_new(slot_count, sizeof(HashSlot));
        for (size_t at = 0; index->slots && at < index->slot_count; at++) {
            if (index->slots[at].number_plus_one != 0) {
                place(slots, slot_count, index->slots[at]);
            }
        }
        free(index->slots);
        *index = (HashIndex){slots, slot_count, index->used};
    }
    place(index->slots, index->slot_count, (HashSlot){hash, number + 1});
    index->used++;
    return true;
}
