// Numbers the states that the solver has met. Unlike a KeyTable it packs their words into a few
// bytes each and asks the budget before it grows, since it may hold tens of millions.
#pragma once

#include "base/hash_index.h"
#include "rules/ruleset.h"

typedef uint32_t NodeId;
// Every node is less, which leaves the top bit free.
#define NODE_LIMIT ((NodeId)INT32_MAX)

typedef VECTOR(int64_t) StateWords;

// All zeros is an empty table.
typedef struct {
    VECTOR(uint8_t) bytes;
    VECTOR(size_t) ends; // where each node's bytes end
    HashIndex index;
} NodeTable;

void node_table_finish(NodeTable *table);
// The node for these words under this tag, adding it if need be.
bool node_table_add(NodeTable *table, Budget *budget, uint32_t tag, State state, NodeId *node);
// Gives the node's tag, and replaces the contents of `words` with its words.
uint32_t node_table_read(const NodeTable *table, NodeId node, StateWords *words);
