// Lays out a graph with no cycles in layers, from its root down, with few crossings.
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
    Lean lean;        // the way that it should go, which it always does in a tree
    size_t trunk;     // a result: the edge that it joins and follows, or else itself
    size_t first_via; // a result: the first of its nodes in the layers that it passes through
} LayerEdge;

typedef VECTOR(LayerEdge) LayerEdges;

// Node 0 is the root. Each node's edges come together, in order from left to right.
typedef struct {
    VECTOR(LayerNode) nodes;
    LayerEdges edges;
    // The width to keep to if it can, or 0 for any. To that end, long edges with the same end and
    // lean run together, and nodes for which a layer has no room go in the next.
    double room;
    size_t layer_count; // a result
} LayerGraph;

// Gives each node its layer, and returns how many more nodes layers_arrange will add.
size_t layers_assign(LayerGraph *graph, Arena *arena);
// Then gives each its x. False if the budget runs out.
bool layers_arrange(LayerGraph *graph, Arena *arena, Budget *budget);
// Of all that has been arranged.
double layers_width(const LayerGraph *graph);
