#include "figures/widgets/layers/network.h"

#include "figures/widgets/common.h"
#include "figures/widgets/layers/balance.h"
#include "figures/widgets/layers/ranks.h"
#include "figures/widgets/layers/wires.h"

#include <assert.h>
#include <glib.h>

enum { MOST_NODES_BALANCED = 300, STARTS = 16, MOST_EDGES_RESTARTED = 40 };

#define LINK_PEN ((Pen){.stroke = INK_MUTED, .width = LINE_THIN})
#define ARROWHEAD_BASE 5.0 // how far back from its tip the line of an arrow stops
#define LOOP_REACH 24.0
#define LOOP_SPAN 16.0
#define BLANK_HEIGHT 240.0

typedef struct {
    double node_margin; // on each side, beyond what the layers keep
    double layer_gap;
    double label_width;
    PictureSize size;
    bool evens_twins; // they get the same room, so that the whole is symmetric
} Density;

// One try at drawing the network.
typedef struct {
    Figure *figure;
    const Network *network;
    const size_t *ranks;
    Direction direction;
    Density density;
    const Box **nodes;
    const Box **labels; // for each link
    LayerGraph graph;   // with an edge for each link that is not a loop
    Wiring wiring;
} Attempt;

// From the page to the layers, which always run down, or back again.
static Point turned(const Attempt *attempt, Point point) {
    return attempt->direction == DIRECTION_DOWN ? point : (Point){point.y, point.x};
}

static Point size_of(const Attempt *attempt, const Box *box) {
    return box ? turned(attempt, (Point){box->width, box->height}) : (Point){0, 0};
}

// Labels, and links that join the same two nodes, need a layer between each two of nodes.
static bool needs_middle_layers(const Network *network) {
    KeyTable pairs = {0};
    bool is_plain = true;
    for (size_t i = 0; is_plain && i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        const size_t ends[] = {MIN(link->from, link->to), MAX(link->from, link->to)};
        key_table_add(&pairs, ends, sizeof ends, &is_plain);
        is_plain = is_plain && (!link->label || link->from == link->to);
    }
    key_table_finish(&pairs);
    return !is_plain;
}

static bool add_nodes(Attempt *attempt, size_t layers_per_rank) {
    Figure *figure = attempt->figure;
    const Network *network = attempt->network;
    attempt->nodes = ARENA_ARRAY(figure->arena, const Box *, network->node_count);
    attempt->wiring.nodes = ARENA_ARRAY(figure->arena, Rect, network->node_count);
    for (size_t i = 0; i < network->node_count; i++) {
        attempt->nodes[i] = network->draw_node(figure, i, attempt->density.size, network->context);
        if (!attempt->nodes[i]) {
            return false;
        }
        const Point size = size_of(attempt, attempt->nodes[i]);
        const double half = size.x / 2 + attempt->density.node_margin;
        attempt->wiring.nodes[i] = (Rect){.width = size.x, .height = size.y};
        ARENA_PUSH(figure->arena, &attempt->graph.nodes,
                   (LayerNode){half, half, size.y, .layer = attempt->ranks[i] * layers_per_rank});
    }
    LayerNode *nodes = attempt->graph.nodes.items;
    for (size_t i = 0; network->twins && attempt->density.evens_twins && i < network->node_count;
         i++) {
        nodes[i].left = nodes[i].right = fmax(nodes[i].left, nodes[network->twins[i]].left);
    }
    return true;
}

static bool climbs(const Attempt *attempt, const Link *link) {
    return attempt->ranks[link->from] > attempt->ranks[link->to];
}

static void add_edges(Attempt *attempt) {
    Figure *figure = attempt->figure;
    const Links links = attempt->network->links;
    attempt->labels = ARENA_ARRAY(figure->arena, const Box *, links.count);
    for (size_t i = 0; i < links.count; i++) {
        const Link *link = &links.items[i];
        attempt->labels[i] =
            text_box(figure, link->label, STYLE_SMALL, attempt->density.label_width);
        const Point label = size_of(attempt, attempt->labels[i]);
        if (link->from == link->to) {
            LayerNode *node = &attempt->graph.nodes.items[link->from];
            node->right += LOOP_REACH + WIRE_LABEL_GAP + label.x;
            node->height = fmax(node->height, fmax(LOOP_SPAN, label.y));
            continue;
        }
        const bool is_reversed = climbs(attempt, link);
        ARENA_PUSH(
            figure->arena, &attempt->graph.edges,
            (LayerEdge){.from = is_reversed ? link->to : link->from,
                        .to = is_reversed ? link->from : link->to,
                        .label_width = link->label ? label.x + WIRE_LABEL_MARGINS : GAP_SMALL,
                        .label_height = label.y});
    }
}

typedef struct {
    double left;
    double right;
    LayerNode *node;
} Extent;

static int compare_extents(const void *first, const void *second) {
    const double lefts[] = {((const Extent *)first)->left, ((const Extent *)second)->left};
    return (lefts[0] > lefts[1]) - (lefts[0] < lefts[1]);
}

// Nothing draws together the parts of a graph that are not joined, so empty strips are cut out.
static void close_gaps(LayerGraph *graph, Arena *arena) {
    Extent *extents = ARENA_ARRAY(arena, Extent, graph->nodes.count);
    for (size_t i = 0; i < graph->nodes.count; i++) {
        LayerNode *node = &graph->nodes.items[i];
        extents[i] = (Extent){node->x - node->left, node->x + node->right, node};
    }
    qsort(extents, graph->nodes.count, sizeof *extents, compare_extents);
    double reached = extents[0].right;
    double cut = 0;
    for (size_t i = 0; i < graph->nodes.count; i++) {
        cut += fmax(0, extents[i].left - reached - GAP_LARGE);
        reached = fmax(reached, extents[i].right);
        extents[i].node->x -= cut;
    }
}

// The search for few crossings can stick, so a small graph gets several starts.
static bool arrange_best(const Figure *figure, LayerGraph *graph) {
    const LayerGraph given = *graph;
    const unsigned starts = given.edges.count <= MOST_EDGES_RESTARTED ? STARTS : 1;
    for (unsigned start = 0; start == 0 || (start < starts && graph->crossings > 0); start++) {
        LayerGraph trial = {.layer_count = given.layer_count, .start = start};
        for (size_t i = 0; i < given.nodes.count; i++) {
            ARENA_PUSH(figure->arena, &trial.nodes, given.nodes.items[i]);
        }
        for (size_t i = 0; i < given.edges.count; i++) {
            ARENA_PUSH(figure->arena, &trial.edges, given.edges.items[i]);
        }
        if (!layers_arrange(&trial, figure->arena, figure->budget)) {
            return false;
        }
        if (start == 0 || trial.crossings < graph->crossings) {
            *graph = trial;
        }
    }
    return true;
}

static bool arrange(Attempt *attempt, Span span) {
    Figure *figure = attempt->figure;
    const Network *network = attempt->network;
    const bool has_middles = needs_middle_layers(network);
    if (!add_nodes(attempt, has_middles ? 2 : 1)) {
        return false;
    }
    assert(attempt->graph.nodes.items);
    add_edges(attempt);
    const size_t vias = layers_accept(&attempt->graph);
    if (!figure_spend(figure, vias + network->links.count, span)) {
        return false;
    }
    const bool is_down = attempt->direction == DIRECTION_DOWN;
    const bool is_balanced =
        network->twins && vias == 0 && network->node_count <= MOST_NODES_BALANCED;
    const double gap = attempt->density.layer_gap * (has_middles ? 0.6 : 1);
    Wiring *wiring = &attempt->wiring;
    *wiring = (Wiring){.arena = figure->arena,
                       .graph = &attempt->graph,
                       .node_count = network->node_count,
                       .nodes = wiring->nodes,
                       .layer_gap = gap,
                       .most_layer_gap = 2.5 * gap,
                       .clearance = is_down ? 3 : 5,
                       .has_arrows = network->has_arrows,
                       .labels_left = !is_down};
    if (is_balanced) {
        return layers_balance(&attempt->graph, network->twins,
                              is_down ? figure->layout->width - GAP_TIGHT : 0, figure->arena,
                              figure->budget) &&
               wires_find(wiring, figure->budget);
    }
    if (!arrange_best(figure, &attempt->graph)) {
        return false;
    }
    close_gaps(&attempt->graph, figure->arena);
    return wires_find(wiring, figure->budget);
}

static void draw_wire(const Attempt *attempt, Canvas *canvas, const Wire *wire, bool is_reversed) {
    size_t count = wire->points.count;
    Point *points = ARENA_ARRAY(attempt->figure->arena, Point, count);
    for (size_t i = 0; i < count; i++) {
        points[i] = turned(attempt, wire->points.items[is_reversed ? count - 1 - i : i]);
    }
    if (attempt->network->has_arrows) {
        const Point tip = points[count - 1];
        while (count > 2 && point_length(point_subtract(points[count - 2], tip)) < ARROWHEAD_BASE) {
            count--;
        }
        const Point back = point_subtract(points[count - 2], tip);
        points[count - 1] = point_along(tip, back, ARROWHEAD_BASE / point_length(back));
        canvas_arrowhead(canvas, points[count - 1], tip, LINK_PEN);
    }
    canvas_polyline(canvas, points, count, LINK_PEN);
}

static Wire loop_wire(const Attempt *attempt, size_t node, const Box *label) {
    enum { PIECES = 24 };
    const Rect rect = attempt->wiring.nodes[node];
    const Point side = {rect.x + rect.width + attempt->wiring.clearance, rect.y + rect.height / 2};
    const double length = LOOP_REACH - attempt->wiring.clearance;
    const Point size = size_of(attempt, label);
    Wire wire = {.label = {side.x + length + WIRE_LABEL_GAP, side.y - size.y / 2, size.x, size.y}};
    for (int i = 0; i <= PIECES; i++) {
        // An ellipse that is open towards the node.
        const double opening = 0.5;
        const double angle = opening + (2 * G_PI - 2 * opening) * i / PIECES;
        ARENA_PUSH(attempt->figure->arena, &wire.points,
                   (Point){side.x + length * (cos(opening) - cos(angle)) / (cos(opening) + 1),
                           side.y - LOOP_SPAN / 2 * sin(angle)});
    }
    return wire;
}

static const Box *draw(const Attempt *attempt) {
    Canvas *canvas = canvas_new(attempt->figure->layout);
    for (size_t i = 0; i < attempt->network->node_count; i++) {
        const Rect rect = attempt->wiring.nodes[i];
        canvas_place(canvas, attempt->nodes[i], turned(attempt, (Point){rect.x, rect.y}),
                     ANCHOR_TOP_LEFT);
    }
    const Wire *next = attempt->wiring.wires;
    for (size_t i = 0; i < attempt->network->links.count; i++) {
        const Link *link = &attempt->network->links.items[i];
        const Box *label = attempt->labels[i];
        const Wire wire = link->from == link->to ? loop_wire(attempt, link->from, label) : *next++;
        draw_wire(attempt, canvas, &wire, climbs(attempt, link));
        if (label) {
            canvas_place(canvas, label, turned(attempt, (Point){wire.label.x, wire.label.y}),
                         ANCHOR_TOP_LEFT);
        }
    }
    return canvas_finish(canvas);
}

// With nothing to join them, the nodes simply wrap.
static const Box *unlinked_box(Figure *figure, const Network *network) {
    BoxList boxes = {0};
    for (size_t i = 0; i < network->node_count; i++) {
        const Box *box = network->draw_node(figure, i, PICTURE_SMALL, network->context);
        if (!box) {
            return NULL;
        }
        ARENA_PUSH(figure->arena, &boxes, box);
    }
    return layout_flow(figure->layout, boxes,
                       (Flow){.gap = GAP_LARGE,
                              .line_gap = GAP_MEDIUM,
                              .align = ALIGN_CENTER,
                              .line_align = ALIGN_CENTER});
}

// A column that is narrower than usual is no fault of the block's.
static void warn_if_too_wide(const Figure *figure, const Box *box, Span span) {
    const double room = fmax(figure->layout->width, DEFAULT_COLUMN_WIDTH - 2 * FIGURE_MARGIN);
    if (box->width > room + 1) {
        diagnostics_warning(figure->diagnostics, span,
                            "this diagram is %.0f px wide, and the column has room for %.0f",
                            box->width, room);
        diagnostics_hint(figure->diagnostics,
                         "it will shrink in a page; draw less, or shorten its labels");
    }
}

// If no way of drawing it fits the column, the narrowest is taken.
const Box *network_box(Figure *figure, Network *network, Span span) {
    static const Density densities[] = {
        {10, 36, 130, PICTURE_SMALL, true},
        {0, 32, 80, PICTURE_SMALL, true},
        {0, 32, 80, PICTURE_TINY, true},
        {0, 26, 60, PICTURE_TINY, false},
    };
    if (network->links.count == 0) {
        return unlinked_box(figure, network);
    }
    const size_t *ranks = network->ranks
                              ? network->ranks
                              : ranks_find(figure->arena, network->node_count, network->links);
    const Direction wished = network->direction;
    const Direction other = wished == DIRECTION_DOWN ? DIRECTION_RIGHT : DIRECTION_DOWN;
    const size_t things = figure->things;
    const Box *narrowest = NULL;
    for (size_t i = 0; i < 2 * COUNT_OF(densities); i++) {
        Attempt attempt = {.figure = figure,
                           .network = network,
                           .ranks = ranks,
                           .direction = i < COUNT_OF(densities) ? wished : other,
                           .density = densities[i % COUNT_OF(densities)]};
        figure->things = things;
        if (!arrange(&attempt, span)) {
            return NULL;
        }
        const Box *box = draw(&attempt);
        if (!narrowest || box->width < narrowest->width) {
            narrowest = box;
            network->direction = attempt.direction;
        }
        if (box->width <= figure->layout->width) {
            break;
        }
    }
    warn_if_too_wide(figure, narrowest, span);
    return narrowest;
}

const Box *network_blank(const Figure *figure) {
    Canvas *canvas = canvas_new(figure->layout);
    canvas_rect(canvas, (Rect){0, 0, narrowed(figure->layout, 520), BLANK_HEIGHT}, GAP_TIGHT,
                (Pen){.stroke = INK_MUTED, .pattern = LINE_DOTTED});
    return canvas_finish(canvas);
}
