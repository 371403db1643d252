#include "theory/pair_table.h"

static bool grow(PairTable *table, Budget *budget) {
    const size_t slot_count = table->slot_count ? 2 * table->slot_count : 64;
    if (!budget_reserve(budget, slot_count, sizeof(PairSlot))) {
        return false;
    }
    const PairTable grown = {memory_new(slot_count, sizeof(PairSlot)), slot_count, table->used};
    for (size_t i = 0; i < table->slot_count; i++) {
        if (table->slots[i].key != 0) {
            *pair_table_slot(&grown, table->slots[i].key) = table->slots[i];
        }
    }
    free(table->slots);
    *table = grown;
    return true;
}

void pair_table_store(PairTable *table, Budget *budget, uint64_t key, uint64_t value) {
    if (failure_is_set(budget->failure) ||
        (3 * table->used >= 2 * table->slot_count && !grow(table, budget))) {
        return;
    }
    PairSlot *slot = pair_table_slot(table, key);
    table->used += slot->key == 0;
    *slot = (PairSlot){key, value};
}

void pair_table_finish(PairTable *table) {
    free(table->slots);
    *table = (PairTable){0};
}
