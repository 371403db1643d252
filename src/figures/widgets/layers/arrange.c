// Sugiyama's method: long edges get a node in each layer that they pass, layers are ordered by
// barycentres and exchanges, and nodes are then drawn towards their neighbours.
#include "figures/widgets/layers/layers.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

enum {
    ORDER_SWEEPS = 12,
    PLACE_SWEEPS = 60,
    STRAIGHTENINGS = 4,
    MOST_REORDERED = 2500,
    MOST_PUSHES = 20000000
};

#define VIA_GAP 7.0
#define VIA_STIFFNESS 8.0
#define LEAN_WISHED 34.0
#define LEAN_LEAST 18.0

// An edge between neighbouring layers, seen from one end: the other end should be `offset` away.
typedef struct {
    size_t other;
    double offset;
} Tie;

typedef VECTOR(Tie) Ties;
typedef VECTOR(size_t) Layer;

typedef struct {
    LayerGraph *graph;
    Arena *arena;
    size_t real_count;
    Ties *above;
    Ties *below;
    Layer *layers;
    size_t *places; // of each node in its layer
    double *wishes; // the x that each node would like
} Arrangement;

static void tie(const Arrangement *plan, size_t upper, size_t lower, double offset) {
    ARENA_PUSH(plan->arena, &plan->below[upper], (Tie){lower, offset});
    ARENA_PUSH(plan->arena, &plan->above[lower], (Tie){upper, -offset});
}

static size_t edge_steps(const LayerGraph *graph, const LayerEdge *edge) {
    return graph->nodes.items[edge->to].layer - graph->nodes.items[edge->from].layer;
}

static void add_vias(LayerGraph *graph, Arena *arena) {
    for (size_t i = 0; i < graph->edges.count; i++) {
        LayerEdge *edge = &graph->edges.items[i];
        edge->first_via = graph->nodes.count;
        for (size_t step = 1; edge->trunk == i && step < edge_steps(graph, edge); step++) {
            LayerNode via = {.layer = graph->nodes.items[edge->from].layer + step};
            if (step == layers_label_step(edge_steps(graph, edge))) {
                via.right = edge->label_width;
                via.height = edge->label_height;
            }
            ARENA_PUSH(arena, &graph->nodes, via);
        }
    }
    for (size_t i = 0; i < graph->edges.count; i++) {
        LayerEdge *edge = &graph->edges.items[i];
        const LayerEdge *trunk = &graph->edges.items[edge->trunk];
        edge->first_via = trunk->first_via + edge_steps(graph, trunk) - edge_steps(graph, edge);
    }
}

static Arrangement arrangement_new(LayerGraph *graph, Arena *arena) {
    Arrangement plan = {.graph = graph, .arena = arena, .real_count = graph->nodes.count};
    add_vias(graph, arena);
    const size_t count = graph->nodes.count;
    plan.above = ARENA_ARRAY(arena, Ties, count);
    plan.below = ARENA_ARRAY(arena, Ties, count);
    plan.layers = ARENA_ARRAY(arena, Layer, graph->layer_count);
    plan.places = ARENA_ARRAY(arena, size_t, count);
    plan.wishes = ARENA_ARRAY(arena, double, count);
    for (size_t i = 0; i < graph->edges.count; i++) {
        const LayerEdge edge = graph->edges.items[i];
        const size_t steps = edge_steps(graph, &edge);
        size_t upper = edge.from;
        for (size_t step = 0; step < (edge.trunk == i ? steps : 1); step++) {
            const size_t lower = step + 1 == steps ? edge.to : edge.first_via + step;
            tie(&plan, upper, lower, step == 0 ? LEAN_WISHED * edge.lean : 0);
            upper = lower;
        }
    }
    return plan;
}

// Children follow the order of their parents, which leaves a tree with no crossing.
static void order_by_parents(const Arrangement *plan) {
    bool *is_placed = ARENA_ARRAY(plan->arena, bool, plan->graph->nodes.count);
    for (size_t node = 0; node < plan->real_count; node++) {
        Layer *layer = &plan->layers[plan->graph->nodes.items[node].layer];
        if (plan->above[node].count == 0) {
            plan->places[node] = layer->count;
            ARENA_PUSH(plan->arena, layer, node);
        }
    }
    for (size_t depth = 0; depth + 1 < plan->graph->layer_count; depth++) {
        Layer *next = &plan->layers[depth + 1];
        for (size_t i = 0; i < plan->layers[depth].count; i++) {
            const Ties ties = plan->below[plan->layers[depth].items[i]];
            const bool is_reversed =
                hash_mix(plan->graph->start * hash_mix(plan->layers[depth].items[i] + 1)) & 1U;
            for (size_t j = 0; j < ties.count; j++) {
                const size_t child = ties.items[is_reversed ? ties.count - 1 - j : j].other;
                if (!is_placed[child]) {
                    is_placed[child] = true;
                    plan->places[child] = next->count;
                    ARENA_PUSH(plan->arena, next, child);
                }
            }
        }
    }
}

static bool are_vias(const Arrangement *plan, size_t first, size_t second) {
    return first >= plan->real_count && second >= plan->real_count;
}

static double margin(const Arrangement *plan, size_t node) {
    return node < plan->real_count ? LAYER_NODE_MARGIN : LAYER_VIA_MARGIN;
}

static double separation(const Arrangement *plan, size_t first, size_t second) {
    const LayerNode *nodes = plan->graph->nodes.items;
    double gap = are_vias(plan, first, second) ? VIA_GAP : 2 * LAYER_NODE_MARGIN;
    if (plan->graph->room > 0) {
        gap = margin(plan, first) + margin(plan, second);
    }
    return nodes[first].right + gap + nodes[second].left;
}

// The nearest place to `x` for the layer's first node, if its last is `length` further on.
static double keep_in_room(const Arrangement *plan, Layer layer, double length, double x) {
    const LayerGraph *graph = plan->graph;
    if (graph->room == 0) {
        return x;
    }
    const double least = graph->nodes.items[layer.items[0]].left - graph->room / 2;
    const double most =
        graph->room / 2 - graph->nodes.items[layer.items[layer.count - 1]].right - length;
    return least > most ? (least + most) / 2 : fmax(least, fmin(most, x));
}

// The nearest places to the wishes that keep the order: isotonic regression, by pooling.
static void pack(const Arrangement *plan, Layer layer) {
    typedef struct {
        double sum;
        double count;
    } Pool;
    const ArenaMark mark = arena_mark(plan->arena);
    Pool *pools = ARENA_ARRAY(plan->arena, Pool, layer.count);
    double *offsets = ARENA_ARRAY(plan->arena, double, layer.count);
    size_t count = 0;
    for (size_t i = 0; i < layer.count; i++) {
        offsets[i] =
            i == 0 ? 0 : offsets[i - 1] + separation(plan, layer.items[i - 1], layer.items[i]);
        Pool pool = {plan->wishes[layer.items[i]] - offsets[i], 1};
        while (count > 0 && pools[count - 1].sum / pools[count - 1].count > pool.sum / pool.count) {
            count--;
            pool = (Pool){pool.sum + pools[count].sum, pool.count + pools[count].count};
        }
        pools[count++] = pool;
    }
    size_t next = 0;
    for (size_t i = 0; i < count; i++) {
        const double start =
            keep_in_room(plan, layer, offsets[layer.count - 1], pools[i].sum / pools[i].count);
        for (size_t j = 0; j < (size_t)pools[i].count; j++, next++) {
            plan->graph->nodes.items[layer.items[next]].x = start + offsets[next];
        }
    }
    arena_release(plan->arena, mark);
}

enum { FROM_ABOVE = 1, FROM_BELOW = 2 };

static void wish(const Arrangement *plan, Layer layer, unsigned sides) {
    const LayerNode *nodes = plan->graph->nodes.items;
    for (size_t i = 0; i < layer.count; i++) {
        const size_t node = layer.items[i];
        const Ties ties[] = {sides & FROM_ABOVE ? plan->above[node] : (Ties){0},
                             sides & FROM_BELOW ? plan->below[node] : (Ties){0}};
        double sum = 0;
        double total = 0;
        for (size_t side = 0; side < 2; side++) {
            for (size_t j = 0; j < ties[side].count; j++) {
                const Tie other = ties[side].items[j];
                const double weight = are_vias(plan, node, other.other) ? VIA_STIFFNESS : 1;
                sum += weight * (nodes[other.other].x - other.offset);
                total += weight;
            }
        }
        plan->wishes[node] = total > 0 ? sum / total : nodes[node].x;
    }
}

static void sort_by_wishes(const Arrangement *plan, Layer layer) {
    for (size_t i = 0; i < layer.count; i++) {
        const size_t node = layer.items[i];
        size_t place = i;
        for (; place > 0 && plan->wishes[layer.items[place - 1]] > plan->wishes[node]; place--) {
            layer.items[place] = layer.items[place - 1];
            plan->places[layer.items[place]] = place;
        }
        layer.items[place] = node;
        plan->places[node] = place;
    }
}

// The cost of `first` being to the left of `second`. Two edges that leave one node in the wrong
// order for their players count as crossing.
static size_t crossings(const Arrangement *plan, const Ties *ties, size_t first, size_t second) {
    size_t count = 0;
    for (size_t i = 0; i < ties[first].count; i++) {
        for (size_t j = 0; j < ties[second].count; j++) {
            const Tie one = ties[first].items[i];
            const Tie two = ties[second].items[j];
            count += plan->places[one.other] > plan->places[two.other];
            count += ties == plan->above && one.other == two.other && one.offset < two.offset;
        }
    }
    return count;
}

static size_t pair_cost(const Arrangement *plan, size_t left, size_t right) {
    return crossings(plan, plan->above, left, right) + crossings(plan, plan->below, left, right);
}

static void exchange_neighbours(const Arrangement *plan, Layer layer) {
    for (bool improved = true; improved;) {
        improved = false;
        for (size_t i = 1; i < layer.count; i++) {
            const size_t one = layer.items[i - 1];
            const size_t two = layer.items[i];
            if (pair_cost(plan, two, one) < pair_cost(plan, one, two)) {
                layer.items[i - 1] = two;
                layer.items[i] = one;
                plan->places[two] = i - 1;
                plan->places[one] = i;
                improved = true;
            }
        }
    }
}

static size_t all_crossings(const Arrangement *plan) {
    size_t count = 0;
    for (size_t depth = 1; depth < plan->graph->layer_count; depth++) {
        const Layer layer = plan->layers[depth];
        for (size_t i = 0; i < layer.count; i++) {
            for (size_t j = 0; j < i; j++) {
                count += crossings(plan, plan->above, layer.items[j], layer.items[i]);
            }
        }
    }
    return count;
}

static void sweep(const Arrangement *plan, bool downward, unsigned sides, bool reorder) {
    const size_t count = plan->graph->layer_count;
    for (size_t i = 0; i < count; i++) {
        const Layer layer = plan->layers[downward ? i : count - 1 - i];
        wish(plan, layer, sides);
        if (reorder) {
            sort_by_wishes(plan, layer);
            exchange_neighbours(plan, layer);
        }
        pack(plan, layer);
    }
}

static bool reduce_crossings(const Arrangement *plan, Budget *budget) {
    const size_t count = plan->graph->nodes.count;
    const size_t *best = arena_copy(plan->arena, plan->places, count, sizeof(size_t));
    size_t fewest = all_crossings(plan);
    for (int i = 0; i < ORDER_SWEEPS && fewest > 0; i++) {
        if (!budget_spend(budget, count * 64)) {
            return false;
        }
        sweep(plan, i % 2 == 0, i % 2 == 0 ? FROM_ABOVE : FROM_BELOW, true);
        const size_t found = all_crossings(plan);
        if (found < fewest) {
            fewest = found;
            best = arena_copy(plan->arena, plan->places, count, sizeof(size_t));
        }
    }
    plan->graph->crossings = fewest;
    for (size_t node = 0; node < count; node++) {
        plan->places[node] = best[node];
        plan->layers[plan->graph->nodes.items[node].layer].items[best[node]] = node;
    }
    return true;
}

static bool push_right(double *x, double least) {
    const bool is_short = *x < least - 1e-6;
    *x = is_short ? least : *x;
    return is_short;
}

// One round of pushing nodes apart until edges lean their way. Returns whether any moved.
static bool push_round(const Arrangement *plan) {
    LayerNode *nodes = plan->graph->nodes.items;
    bool moved = false;
    for (size_t depth = 0; depth < plan->graph->layer_count; depth++) {
        const Layer layer = plan->layers[depth];
        for (size_t i = 0; i < layer.count; i++) {
            const size_t node = layer.items[i];
            if (i > 0) {
                const size_t before = layer.items[i - 1];
                moved |=
                    push_right(&nodes[node].x, nodes[before].x + separation(plan, before, node));
            }
            for (size_t j = 0; j < plan->below[node].count; j++) {
                const Tie child = plan->below[node].items[j];
                if (child.offset < 0) {
                    moved |= push_right(&nodes[node].x, nodes[child.other].x + LEAN_LEAST);
                } else if (child.offset > 0) {
                    moved |= push_right(&nodes[child.other].x, nodes[node].x + LEAN_LEAST);
                }
            }
        }
    }
    return moved;
}

// Where positions are merged, no placing in the room may satisfy every edge; then nothing changes.
static void enforce_leans(const Arrangement *plan) {
    LayerGraph *graph = plan->graph;
    const size_t count = graph->nodes.count;
    const LayerNode *before = arena_copy(plan->arena, graph->nodes.items, count, sizeof *before);
    bool is_settled = false;
    for (size_t round = 0; !is_settled && round <= count && round * count < MOST_PUSHES; round++) {
        is_settled = !push_round(plan);
    }
    const bool is_tree = graph->edges.count + 1 == plan->real_count;
    if (!is_settled || (!is_tree && graph->room > 0 && layers_width(graph) > graph->room)) {
        memcpy(graph->nodes.items, before, count * sizeof *before);
    }
}

// Puts a long edge on one upright line, if its neighbours leave room for that.
static void straighten(const Arrangement *plan, const LayerEdge *edge) {
    LayerNode *nodes = plan->graph->nodes.items;
    const size_t count = edge_steps(plan->graph, edge) - 1;
    double least = -INFINITY;
    double most = INFINITY;
    double mean = 0;
    for (size_t via = edge->first_via; via < edge->first_via + count; via++) {
        const Layer layer = plan->layers[nodes[via].layer];
        const size_t place = plan->places[via];
        if (place > 0) {
            const size_t left = layer.items[place - 1];
            least = fmax(least, nodes[left].x + separation(plan, left, via));
        }
        if (place + 1 < layer.count) {
            const size_t right = layer.items[place + 1];
            most = fmin(most, nodes[right].x - separation(plan, via, right));
        }
        mean += nodes[via].x / (double)count;
    }
    for (size_t i = 0; i < count && least <= most + 1e-6; i++) {
        nodes[edge->first_via + i].x = fmax(least, fmin(most, mean));
    }
}

bool layers_arrange(LayerGraph *graph, Arena *arena, Budget *budget) {
    const Arrangement plan = arrangement_new(graph, arena);
    const size_t size = graph->nodes.count - plan.real_count + graph->edges.count;
    graph->crossings = graph->edges.count < plan.real_count ? 0 : SIZE_MAX;
    order_by_parents(&plan);
    sweep(&plan, true, FROM_ABOVE, false);
    if (size <= MOST_REORDERED && !reduce_crossings(&plan, budget)) {
        return false;
    }
    for (int i = 0; i < PLACE_SWEEPS; i++) {
        if (!budget_spend(budget, size)) {
            return false;
        }
        sweep(&plan, i % 2 == 0, FROM_ABOVE | FROM_BELOW, false);
    }
    enforce_leans(&plan);
    for (size_t i = 0; i < STRAIGHTENINGS * graph->edges.count; i++) {
        const LayerEdge *edges = graph->edges.items;
        straighten(&plan, &edges[edges[i % graph->edges.count].trunk]);
    }
    return true;
}

double layers_width(const LayerGraph *graph) {
    double left = INFINITY;
    double right = -INFINITY;
    for (size_t i = 0; i < graph->nodes.count; i++) {
        const LayerNode *node = &graph->nodes.items[i];
        left = fmin(left, node->x - node->left);
        right = fmax(right, node->x + node->right);
    }
    return right - left;
}
