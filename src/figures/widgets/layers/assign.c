// Fills the layers from the top. A node goes in the first that is below all its parents and has
// room for it beside the edges that must pass.
#include "figures/widgets/layers/layers.h"

#include <glib.h>
#include <math.h>

enum { LEAN_COUNT = 3 };

#define LEAST_SHARE 0.4

typedef struct {
    size_t first_edge;
    size_t waiting;            // parents that have no layer yet
    size_t trunks[LEAN_COUNT]; // for each lean, 1 + the first edge to set out for it, or else 0
    size_t trunk_count;
} Progress;

typedef struct {
    LayerGraph *graph;
    Arena *arena;
    Progress *progress;
    size_t *queue; // the nodes, in the order that they get their layers
    size_t queued;
    size_t passing; // trunks that have set out and not arrived
} Filling;

static double node_room(const LayerGraph *graph, size_t node) {
    return graph->nodes.items[node].left + graph->nodes.items[node].right + 2 * LAYER_NODE_MARGIN;
}

// Takes nodes from the queue, and returns where the next layer starts. They may have a share of the
// room however many edges pass, or a crowded graph would get a layer for each node.
static size_t fill_layer(Filling *filling, size_t first) {
    LayerGraph *graph = filling->graph;
    double used = 0;
    size_t end = first;
    for (; end < filling->queued; end++) {
        const size_t node = filling->queue[end];
        const size_t passing = filling->passing - filling->progress[node].trunk_count;
        const double spare = graph->room - 2 * LAYER_VIA_MARGIN * (double)passing;
        used += node_room(graph, node);
        if (end > first && graph->room > 0 && used > fmax(spare, LEAST_SHARE * graph->room)) {
            break;
        }
        filling->passing = passing;
        graph->nodes.items[node].layer = graph->layer_count;
    }
    graph->layer_count++;
    return end;
}

static void set_out(Filling *filling, size_t index) {
    LayerEdge *edge = &filling->graph->edges.items[index];
    Progress *end = &filling->progress[edge->to];
    size_t *trunk = &end->trunks[edge->lean - LEAN_LEFT];
    if (*trunk == 0) {
        *trunk = index + 1;
        end->trunk_count++;
        filling->passing++;
    }
    edge->trunk = *trunk - 1;
    if (--end->waiting == 0) {
        filling->queue[filling->queued++] = edge->to;
    }
}

// Newcomers that need several layers are dealt to them in turn, and so stand staggered, with the
// edges to the lower ones passing between the upper.
static void deal(const Filling *filling, size_t first) {
    const size_t count = filling->queued - first;
    double width = 0;
    for (size_t i = first; i < filling->queued; i++) {
        width += node_room(filling->graph, filling->queue[i]) + LAYER_VIA_MARGIN;
    }
    if (filling->graph->room == 0 || width <= filling->graph->room) {
        return;
    }
    const size_t hands = (size_t)ceil(width / filling->graph->room);
    const size_t *nodes = arena_copy(filling->arena, filling->queue + first, count, sizeof *nodes);
    for (size_t hand = 0; hand < hands; hand++) {
        for (size_t i = hand; i < count; i += hands) {
            filling->queue[first++] = nodes[i];
        }
    }
}

// Only an edge that passes through a layer has anywhere to join another.
static size_t count_vias(LayerGraph *graph) {
    size_t vias = 0;
    for (size_t i = 0; i < graph->edges.count; i++) {
        LayerEdge *edge = &graph->edges.items[i];
        const size_t passed =
            graph->nodes.items[edge->to].layer - graph->nodes.items[edge->from].layer - 1;
        if (graph->room == 0 || passed == 0) {
            edge->trunk = i;
        }
        vias += edge->trunk == i ? passed : 0;
    }
    return vias;
}

size_t layers_assign(LayerGraph *graph, Arena *arena) {
    const LayerEdge *edges = graph->edges.items;
    Filling filling = {.graph = graph,
                       .arena = arena,
                       .progress = ARENA_ARRAY(arena, Progress, graph->nodes.count),
                       .queue = ARENA_ARRAY(arena, size_t, graph->nodes.count),
                       .queued = 1};
    for (size_t i = graph->edges.count; i-- > 0;) {
        filling.progress[edges[i].to].waiting++;
        filling.progress[edges[i].from].first_edge = i;
    }
    graph->layer_count = 0;
    for (size_t next = 0; next < filling.queued;) {
        const size_t newcomers = filling.queued;
        for (const size_t end = fill_layer(&filling, next); next < end; next++) {
            const size_t node = filling.queue[next];
            for (size_t i = filling.progress[node].first_edge;
                 i < graph->edges.count && edges[i].from == node; i++) {
                set_out(&filling, i);
            }
        }
        deal(&filling, newcomers);
    }
    return count_vias(graph);
}

size_t layers_accept(LayerGraph *graph) {
    graph->room = 0;
    graph->layer_count = 0;
    for (size_t i = 0; i < graph->nodes.count; i++) {
        graph->layer_count = MAX(graph->layer_count, graph->nodes.items[i].layer + 1);
    }
    return count_vias(graph);
}

const LayerNode *layers_edge_stop(const LayerGraph *graph, const LayerEdge *edge, size_t layer) {
    const LayerNode *nodes = graph->nodes.items;
    if (layer == nodes[edge->from].layer || layer == nodes[edge->to].layer) {
        return &nodes[layer == nodes[edge->to].layer ? edge->to : edge->from];
    }
    return &nodes[edge->first_via + layer - nodes[edge->from].layer - 1];
}
