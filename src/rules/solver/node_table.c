#include "rules/solver/node_table.h"

#include "base/hash.h"
#include "rules/solver/growth.h"

#include <string.h>

enum { FIRST_SLOT_COUNT = 1024, MOST_BYTES_IN_WORD = 10, MORE_BYTES = 0x80 };

void node_table_finish(NodeTable *table) {
    free(table->bytes.items);
    free(table->ends.items);
    free(table->slots);
    *table = (NodeTable){0};
}

static uint8_t *pack(uint8_t *out, uint64_t word) {
    for (; word >= MORE_BYTES; word >>= 7) {
        *out++ = (uint8_t)(word | MORE_BYTES);
    }
    *out++ = (uint8_t)word;
    return out;
}

static const uint8_t *unpack(const uint8_t *in, uint64_t *word) {
    *word = 0;
    for (int shift = 0;; shift += 7) {
        const uint8_t byte = *in++;
        *word |= (uint64_t)(byte & (MORE_BYTES - 1)) << shift;
        if (byte < MORE_BYTES) {
            return in;
        }
    }
}

static size_t start_of(const NodeTable *table, NodeId node) {
    return node == 0 ? 0 : table->ends.items[node - 1];
}

static bool grow_slots(NodeTable *table, Budget *budget) {
    const size_t count = table->slots ? 2 * table->slot_count : FIRST_SLOT_COUNT;
    if (!budget_reserve(budget, count, sizeof(NodeSlot))) {
        return false;
    }
    NodeSlot *slots = memory_new(count, sizeof(*slots));
    for (size_t old = 0; table->slots && old < table->slot_count; old++) {
        if (table->slots[old].node_after != 0) {
            size_t index = table->slots[old].hash & (count - 1);
            while (slots[index].node_after != 0) {
                index = (index + 1) & (count - 1);
            }
            slots[index] = table->slots[old];
        }
    }
    free(table->slots);
    table->slots = slots;
    table->slot_count = count;
    return true;
}

static bool make_room(NodeTable *table, Budget *budget, size_t word_count) {
    if (table->ends.count >= NODE_LIMIT) {
        return FAIL_LIMIT(budget->failure, "this game has too many positions to search");
    }
    return (4 * table->ends.count < 3 * table->slot_count || grow_slots(table, budget)) &&
           VECTOR_RESERVE(budget, &table->ends, 1) &&
           VECTOR_RESERVE(budget, &table->bytes, (word_count + 1) * MOST_BYTES_IN_WORD);
}

bool node_table_add(NodeTable *table, Budget *budget, uint32_t tag, State state, NodeId *node) {
    if (!make_room(table, budget, state.count)) {
        return false;
    }
    // The key is packed where it will stay if it is new.
    uint8_t *key = table->bytes.items + table->bytes.count;
    uint8_t *end = pack(key, tag);
    for (size_t i = 0; i < state.count; i++) {
        end = pack(end, (uint64_t)state.words[i]);
    }
    const size_t length = (size_t)(end - key);
    const uint32_t hash = (uint32_t)hash_bytes(key, length);
    const size_t mask = table->slot_count - 1;
    size_t index = hash & mask;
    for (; table->slots[index].node_after != 0; index = (index + 1) & mask) {
        if (table->slots[index].hash == hash) {
            *node = table->slots[index].node_after - 1;
            const size_t start = start_of(table, *node);
            if (table->ends.items[*node] - start == length &&
                memcmp(table->bytes.items + start, key, length) == 0) {
                return true;
            }
        }
    }
    *node = (NodeId)table->ends.count;
    table->slots[index] = (NodeSlot){hash, *node + 1};
    table->bytes.count += length;
    table->ends.items[table->ends.count++] = table->bytes.count;
    return true;
}

uint32_t node_table_read(const NodeTable *table, NodeId node, StateWords *words) {
    const uint8_t *end = table->bytes.items + table->ends.items[node];
    uint64_t tag = 0;
    const uint8_t *in = unpack(table->bytes.items + start_of(table, node), &tag);
    words->count = 0;
    while (in < end) {
        uint64_t word = 0;
        in = unpack(in, &word);
        VECTOR_PUSH(words, (int64_t)word);
    }
    return (uint32_t)tag;
}
