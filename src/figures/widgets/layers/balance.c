// Nodes change places for as long as that shortens the edges, and their twins do the same.
#include "figures/widgets/layers/balance.h"

#include <math.h>

#define LEAST_PITCH 62.0
#define LEAST_GAP 8.0

typedef VECTOR(size_t) Layer;

static double strain(const LayerGraph *graph) {
    double sum = 0;
    for (size_t i = 0; i < graph->edges.count; i++) {
        const LayerEdge *edge = &graph->edges.items[i];
        const double run = graph->nodes.items[edge->from].x - graph->nodes.items[edge->to].x;
        sum += run * run;
    }
    return sum;
}

static void swap_places(LayerNode *first, LayerNode *second) {
    const double x = first->x;
    first->x = second->x;
    second->x = x;
}

// Doing it twice undoes it. It does nothing if the symmetry would be lost.
static void exchange(LayerGraph *graph, const size_t *twins, size_t one, size_t two) {
    LayerNode *nodes = graph->nodes.items;
    const bool moves_one = twins[one] != one && twins[one] != two;
    const bool moves_two = twins[two] != one && twins[two] != two;
    if (moves_one != moves_two || nodes[twins[one]].layer != nodes[twins[two]].layer) {
        return;
    }
    swap_places(&nodes[one], &nodes[two]);
    if (moves_one) {
        swap_places(&nodes[twins[one]], &nodes[twins[two]]);
    }
}

static bool shorten_edges(LayerGraph *graph, const size_t *twins, Budget *budget) {
    const LayerNode *nodes = graph->nodes.items;
    double least = strain(graph);
    for (bool improved = true; improved;) {
        improved = false;
        for (size_t one = 0; one < graph->nodes.count; one++) {
            for (size_t two = 0; two < one; two++) {
                if (nodes[one].layer != nodes[two].layer) {
                    continue;
                }
                exchange(graph, twins, one, two);
                const double found = strain(graph);
                if (found < least) {
                    least = found;
                    improved = true;
                } else {
                    exchange(graph, twins, one, two);
                }
                if (!budget_spend(budget, graph->edges.count)) {
                    return false;
                }
            }
        }
    }
    return true;
}

// A layer that is too long for the pitch shares out the room between its nodes instead.
static void space_layer(LayerGraph *graph, Layer layer, double pitch, double room) {
    LayerNode *nodes = graph->nodes.items;
    double widths = 0;
    double widest = 0;
    for (size_t i = 0; i < layer.count; i++) {
        const double width = nodes[layer.items[i]].left + nodes[layer.items[i]].right;
        widths += width;
        widest = fmax(widest, width);
    }
    const double gaps = (double)layer.count - 1;
    const bool is_even = gaps * pitch + widest <= room || layer.count == 1;
    const double gap = is_even ? 0 : fmax(LEAST_GAP, (room - widths) / gaps);
    double x = is_even ? -gaps * pitch / 2 : -(widths + gaps * gap) / 2;
    for (size_t i = 0; i < layer.count; i++) {
        LayerNode *node = &nodes[layer.items[i]];
        node->x = is_even ? x : x + node->left;
        x += is_even ? pitch : node->left + node->right + gap;
    }
}

bool layers_balance(LayerGraph *graph, const size_t *twins, double room, Arena *arena,
                    Budget *budget) {
    LayerNode *nodes = graph->nodes.items;
    Layer *layers = ARENA_ARRAY(arena, Layer, graph->layer_count);
    double pitch = LEAST_PITCH;
    for (size_t node = 0; node < graph->nodes.count; node++) {
        nodes[node].x = (double)layers[nodes[node].layer].count;
        ARENA_PUSH(arena, &layers[nodes[node].layer], node);
        pitch = fmax(pitch, nodes[node].left + nodes[node].right + 2 * LEAST_GAP);
    }
    for (size_t node = 0; node < graph->nodes.count; node++) {
        nodes[node].x -= (double)(layers[nodes[node].layer].count - 1) / 2;
    }
    if (!shorten_edges(graph, twins, budget)) {
        return false;
    }
    for (size_t node = 0; node < graph->nodes.count; node++) {
        Layer *layer = &layers[nodes[node].layer];
        layer->items[lround(nodes[node].x + (double)(layer->count - 1) / 2)] = node;
    }
    for (size_t i = 0; i < graph->layer_count; i++) {
        space_layer(graph, layers[i], pitch, room);
    }
    return true;
}
