// Lays out a graph with no cycles in layers, from the top down, with few crossings.
#pragma once

#include "base/budget.h"
#include "scene/box.h"

// The room kept on each side of a node, and of an edge that passes through a crowded layer.
#define LAYER_NODE_MARGIN 7.0
#define LAYER_VIA_MARGIN 2.5

typedef struct {
    double left; // how far it reaches on each side of its x
    double right;
    double height;
    size_t layer; // these two are the results
    double x;
} LayerNode;

typedef enum { LEAN_LEFT = -1, LEAN_NONE = 0, LEAN_RIGHT = 1 } Lean;

typedef struct {
    size_t from;
    size_t to;
    Lean lean;          // the way that it should go, which it always does in a tree
    double label_width; // the room kept to its right, in the layer that layers_label_step gives
    double label_height;
    size_t trunk;     // a result: the edge that it joins and follows, or else itself
    size_t first_via; // a result: the first of its nodes in the layers that it passes through
} LayerEdge;

typedef VECTOR(LayerEdge) LayerEdges;

// Each node's edges come together, in order from left to right.
typedef struct {
    VECTOR(LayerNode) nodes;
    LayerEdges edges;
    // The width to keep to if it can, or 0 for any. To that end, long edges with the same end and
    // lean run together, and nodes for which a layer has no room go in the next.
    double room;
    unsigned start;     // unless it is 0, it picks nodes whose edges start out from right to left
    size_t layer_count; // a result
    size_t crossings;   // a result; SIZE_MAX in a graph, other than a tree, too large to count
} LayerGraph;

// For a graph whose only root is node 0. Gives each node its layer, and returns how many more nodes
// layers_arrange will add.
size_t layers_assign(LayerGraph *graph, Arena *arena);
// The same for any graph, from the layers that the caller has given its nodes.
size_t layers_accept(LayerGraph *graph);
// Then gives each its x. False if the budget runs out.
bool layers_arrange(LayerGraph *graph, Arena *arena, Budget *budget);
// For an edge that descends an even number of layers: the odd one, near its middle, of its label.
static inline size_t layers_label_step(size_t steps) {
    return steps / 2 | 1U;
}
// The edge's end in that layer, or its node there if it passes through.
const LayerNode *layers_edge_stop(const LayerGraph *graph, const LayerEdge *edge, size_t layer);
// Of all that has been arranged.
double layers_width(const LayerGraph *graph);
