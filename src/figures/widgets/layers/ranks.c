#include "figures/widgets/layers/ranks.h"

#include <glib.h>

typedef struct {
    VECTOR(size_t) targets;
    size_t next; // the first target that the search has not followed
    bool is_seen;
    bool has_parent;
    size_t place; // in the order of descent
} Vertex;

// Depth first, in the order written, so that a cycle hangs from its first node. Gives the nodes in
// an order in which only the links that close cycles go backwards.
static const size_t *order_of_descent(Arena *arena, Vertex *vertices, size_t count) {
    size_t *order = ARENA_ARRAY(arena, size_t, count);
    size_t *stack = ARENA_ARRAY(arena, size_t, count);
    size_t unplaced = count;
    for (size_t root = 0; root < count; root++) {
        size_t depth = !vertices[root].is_seen;
        stack[0] = root;
        while (depth > 0) {
            Vertex *top = &vertices[stack[depth - 1]];
            top->is_seen = true;
            if (top->next == top->targets.count) {
                top->place = --unplaced;
                order[top->place] = stack[--depth];
            } else if (!vertices[top->targets.items[top->next++]].is_seen) {
                stack[depth++] = top->targets.items[top->next - 1];
            }
        }
    }
    return order;
}

const size_t *ranks_find(Arena *arena, size_t node_count, Links links) {
    Vertex *vertices = ARENA_ARRAY(arena, Vertex, node_count);
    for (size_t i = 0; i < links.count; i++) {
        ARENA_PUSH(arena, &vertices[links.items[i].from].targets, links.items[i].to);
    }
    const size_t *order = order_of_descent(arena, vertices, node_count);
    size_t *ranks = ARENA_ARRAY(arena, size_t, node_count);
    for (size_t i = 0; i < node_count; i++) {
        const Vertex *vertex = &vertices[order[i]];
        for (size_t j = 0; j < vertex->targets.count; j++) {
            const size_t target = vertex->targets.items[j];
            if (vertices[target].place > i) {
                ranks[target] = MAX(ranks[target], ranks[order[i]] + 1);
                vertices[target].has_parent = true;
            }
        }
    }
    // A node with nothing above it comes down to just above what it points to.
    for (size_t node = 0; node < node_count; node++) {
        size_t nearest = SIZE_MAX;
        for (size_t j = 0; j < vertices[node].targets.count; j++) {
            const size_t target = vertices[node].targets.items[j];
            nearest = target == node ? nearest : MIN(nearest, ranks[target]);
        }
        if (!vertices[node].has_parent && nearest != SIZE_MAX) {
            ranks[node] = nearest - 1;
        }
    }
    return ranks;
}
