#include "base/key_table.h"

#include "base/hash.h"

#include <string.h>

struct KeySlot {
    uint32_t hash;
    uint32_t number_plus_one; // 0 marks an empty slot
};

void key_table_finish(KeyTable *table) {
    free(table->keys.items);
    free(table->slots);
    arena_finish(&table->storage);
    *table = (KeyTable){0};
}

// The slot that holds the key, or the empty one where it belongs.
static KeySlot *probe(const KeyTable *table, uint32_t hash, const void *bytes, size_t length) {
    const size_t mask = table->slot_count - 1;
    for (size_t index = hash & mask;; index = (index + 1) & mask) {
        KeySlot *slot = &table->slots[index];
        if (!slot->number_plus_one) {
            return slot;
        }
        if (slot->hash == hash) {
            const Key key = table->keys.items[slot->number_plus_one - 1];
            if (key.length == length && (!length || !memcmp(key.bytes, bytes, length))) {
                return slot;
            }
        }
    }
}

static void grow(KeyTable *table) {
    const size_t count = table->slot_count ? 2 * table->slot_count : 16;
    KeySlot *slots = memory_new(count, sizeof *slots);
    for (size_t old = 0; old < table->slot_count; old++) {
        if (table->slots[old].number_plus_one) {
            size_t index = table->slots[old].hash & (count - 1);
            while (slots[index].number_plus_one) {
                index = (index + 1) & (count - 1);
            }
            slots[index] = table->slots[old];
        }
    }
    free(table->slots);
    table->slots = slots;
    table->slot_count = count;
}

uint32_t key_table_find(const KeyTable *table, const void *bytes, size_t length) {
    if (!table->slots) {
        return KEY_ABSENT;
    }
    const KeySlot *slot = probe(table, (uint32_t)hash_bytes(bytes, length), bytes, length);
    return slot->number_plus_one ? slot->number_plus_one - 1 : KEY_ABSENT;
}

uint32_t key_table_add(KeyTable *table, const void *bytes, size_t length, bool *is_new) {
    if (table->keys.count >= KEY_ABSENT - 1) {
        memory_exhausted();
    }
    if (3 * table->keys.count >= 2 * table->slot_count) {
        grow(table);
    }
    const uint32_t hash = (uint32_t)hash_bytes(bytes, length);
    KeySlot *slot = probe(table, hash, bytes, length);
    if (is_new) {
        *is_new = !slot->number_plus_one;
    }
    if (!slot->number_plus_one) {
        VECTOR_PUSH(&table->keys, (Key){arena_substring(&table->storage, bytes, length), length});
        *slot = (KeySlot){hash, (uint32_t)table->keys.count};
    }
    return slot->number_plus_one - 1;
}
