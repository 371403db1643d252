#include "rules/solver/node_table.h"

#include <string.h>

enum { MOST_BYTES_IN_WORD = 10, MORE_BYTES = 0x80 };

void node_table_finish(NodeTable *table) {
    free(table->bytes.items);
    free(table->ends.items);
    free(table->index.slots);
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

bool node_table_add(NodeTable *table, Budget *budget, uint32_t tag, State state, NodeId *node) {
    if (!VECTOR_RESERVE(budget, &table->bytes, (state.count + 1) * MOST_BYTES_IN_WORD)) {
        return false;
    }
    // The key is packed where it will stay if it is new.
    uint8_t *key = table->bytes.items + table->bytes.count;
    uint8_t *end = pack(key, tag);
    for (size_t i = 0; i < state.count; i++) {
        end = pack(end, (uint64_t)state.words[i]);
    }
    const size_t length = (size_t)(end - key);
    HashSearch search = {.hash = (uint32_t)hash_bytes(key, length)};
    while (hash_index_next(&table->index, &search)) {
        *node = search.number;
        const size_t start = start_of(table, *node);
        if (table->ends.items[*node] - start == length &&
            memcmp(table->bytes.items + start, key, length) == 0) {
            return true;
        }
    }
    *node = (NodeId)table->ends.count;
    if (*node >= NODE_LIMIT) {
        return FAIL_LIMIT(budget->failure, "this game has too many positions to search");
    }
    if (!VECTOR_RESERVE(budget, &table->ends, 1) ||
        !hash_index_add(&table->index, budget, search.hash, *node)) {
        return false;
    }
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
