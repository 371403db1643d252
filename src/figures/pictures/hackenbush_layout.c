#include "figures/pictures/hackenbush_layout.h"

#include "figures/pictures/hackenbush_skeleton.h"
#include "scene/points.h"

#define ABSENT SIZE_MAX
#define COMPONENT_GAP 0.75
#define STEM_BEND 0.075
#define LOOP_RADIUS 0.36
#define PETAL_LENGTH 0.92

enum { MOST_BUDS = 3 };

typedef VECTOR(size_t) Indices;

typedef struct {
    Indices edges; // each loop is here once
    size_t loops;
    size_t joint; // in the skeleton of its component
    bool is_reached;
    size_t strands;      // edges to it from the vertex being shaped
    size_t strands_seen; // and how many of those are done
} Vertex;

typedef struct {
    Arena *arena;
    const Edge *edges;
    Vertex *vertices;
    size_t *feet; // the joint at which each edge meets the ground
    EdgeShape *shapes;
} Graph;

// What stays connected when the ground is taken away.
typedef struct {
    Indices vertices; // in order of depth
    Indices roots;    // its edges to the ground
    Skeleton skeleton;
} Component;

static size_t other_end(Edge edge, size_t vertex) {
    return edge.from == vertex ? edge.to : edge.from;
}

static int compare_indices(const void *first, const void *second) {
    const size_t left = *(const size_t *)first;
    const size_t right = *(const size_t *)second;
    return (left > right) - (left < right);
}

// Returns the number of vertices in the component.
static size_t find_roots(const Graph *graph, size_t start, Component *component) {
    Indices reached = {0};
    ARENA_PUSH(graph->arena, &reached, start);
    graph->vertices[start].is_reached = true;
    for (size_t i = 0; i < reached.count; i++) {
        const Indices edges = graph->vertices[reached.items[i]].edges;
        for (size_t j = 0; j < edges.count; j++) {
            const size_t other = other_end(graph->edges[edges.items[j]], reached.items[i]);
            if (other == 0) {
                ARENA_PUSH(graph->arena, &component->roots, edges.items[j]);
            } else if (!graph->vertices[other].is_reached) {
                graph->vertices[other].is_reached = true;
                ARENA_PUSH(graph->arena, &reached, other);
            }
        }
    }
    if (component->roots.count > 1) {
        qsort(component->roots.items, component->roots.count, sizeof(size_t), compare_indices);
    }
    return reached.count;
}

static size_t add_joint(const Graph *graph, Skeleton *skeleton, size_t parent) {
    const size_t depth = skeleton->joints.items[parent].depth + 1;
    ARENA_PUSH(graph->arena, &skeleton->joints, (Joint){.parent = parent, .depth = depth});
    return skeleton->joints.count - 1;
}

static void link_to_vertex(const Graph *graph, Component *component, size_t from, size_t vertex) {
    size_t *joint = &graph->vertices[vertex].joint;
    if (*joint == ABSENT) {
        *joint = add_joint(graph, &component->skeleton, from);
        ARENA_PUSH(graph->arena, &component->vertices, vertex);
    }
    if (from < *joint) {
        ARENA_PUSH(graph->arena, &component->skeleton.links, (JointLink){from, *joint});
    }
}

// A bud is a joint with no vertex, which keeps room for loops.
static size_t add_bud(const Graph *graph, Skeleton *skeleton, size_t parent) {
    const size_t bud = add_joint(graph, skeleton, parent);
    ARENA_PUSH(graph->arena, &skeleton->links, (JointLink){parent, bud});
    return bud;
}

static void grow_from(const Graph *graph, Component *component, size_t index) {
    const Vertex *vertex = &graph->vertices[index];
    for (size_t i = 0; i < vertex->loops && i < MOST_BUDS; i++) {
        const size_t bud = add_bud(graph, &component->skeleton, vertex->joint);
        // A lone loop at the end of a limb is a head, which a second bud lifts above the arms.
        if (vertex->edges.count == 2) {
            add_bud(graph, &component->skeleton, bud);
        }
    }
    for (size_t i = 0; i < vertex->edges.count; i++) {
        const size_t other = other_end(graph->edges[vertex->edges.items[i]], index);
        if (other != index && other != 0 && graph->vertices[other].strands++ == 0) {
            link_to_vertex(graph, component, vertex->joint, other);
        }
    }
    for (size_t i = 0; i < vertex->edges.count; i++) {
        graph->vertices[other_end(graph->edges[vertex->edges.items[i]], index)].strands = 0;
    }
}

// Each root has a foot of its own, except that a triangle stands on its point to look like one.
static Component component_from(const Graph *graph, size_t start) {
    Component component = {0};
    const size_t size = find_roots(graph, start, &component);
    const size_t *roots = component.roots.items;
    const bool is_triangle =
        size == 2 && component.roots.count == 2 &&
        other_end(graph->edges[roots[0]], 0) != other_end(graph->edges[roots[1]], 0);
    component.skeleton.feet = is_triangle ? 1 : component.roots.count;
    for (size_t foot = 0; foot < component.skeleton.feet; foot++) {
        ARENA_PUSH(graph->arena, &component.skeleton.joints, (Joint){.parent = foot});
    }
    for (size_t i = 0; i < component.roots.count; i++) {
        graph->feet[roots[i]] = is_triangle ? 0 : i;
        link_to_vertex(graph, &component, graph->feet[roots[i]],
                       other_end(graph->edges[roots[i]], 0));
    }
    for (size_t i = 0; i < component.vertices.count; i++) {
        grow_from(graph, &component, component.vertices.items[i]);
    }
    return component;
}

// A parabola whose middle is `bend` of its length to the left of the straight way.
static EdgeShape shape_bow(Point from, Point to, double bend) {
    const Point along = point_subtract(to, from);
    const Point middle = point_along(point_between(from, to, 0.5), point_turn(along), bend);
    const Point apex = point_along(middle, point_turn(along), bend);
    return (EdgeShape){{from, point_between(from, apex, 1.0 / 3),
                        point_along(middle, along, -1.0 / 6), middle,
                        point_along(middle, along, 1.0 / 6), point_between(to, apex, 1.0 / 3), to}};
}

static EdgeShape shape_ring(Point at, Point out) {
    const Point far = point_along(at, out, 2 * LOOP_RADIUS);
    const Point side = point_scale(point_turn(out), LOOP_RADIUS * 4 / 3);
    return (EdgeShape){{at, point_add(at, side), point_add(far, side), far,
                        point_subtract(far, side), point_subtract(at, side), at}};
}

// It keeps within `angle`.
static EdgeShape shape_petal(Point at, Point out, double angle) {
    const double spread = tan(fmin(angle, 1.3) / 2);
    const Point tip = point_along(at, out, PETAL_LENGTH);
    const Point waist = point_along(at, out, PETAL_LENGTH * 0.45);
    const Point side = point_scale(point_turn(out), PETAL_LENGTH * spread);
    return (EdgeShape){{at, point_along(waist, side, 0.4), point_along(tip, side, 0.55), tip,
                        point_along(tip, side, -0.55), point_along(waist, side, -0.4), at}};
}

// A stem sways from side to side, and a branch curves up towards the light.
static double natural_bend(const Joint *lower, const Joint *upper) {
    const double lean = upper->at.x - lower->at.x;
    if (fabs(lean) > 0.2) {
        return lean > 0 ? -STEM_BEND : STEM_BEND;
    }
    return lower->depth % 2 == 0 ? STEM_BEND : -STEM_BEND;
}

static size_t joint_at_end(const Graph *graph, size_t edge, size_t vertex) {
    return vertex == 0 ? graph->feet[edge] : graph->vertices[vertex].joint;
}

static void shape_link(const Graph *graph, const Component *component, size_t edge, size_t strand,
                       size_t strands) {
    const size_t from = joint_at_end(graph, edge, graph->edges[edge].from);
    const size_t to = joint_at_end(graph, edge, graph->edges[edge].to);
    const Joint *joints = component->skeleton.joints.items;
    double bend = 0;
    if (strands > 1) {
        const double fraction = (double)strand / (double)(strands - 1);
        bend = (strands == 2 ? 0.4 : 0.66) * (0.5 - fraction);
    } else if (skeleton_is_tree(&component->skeleton)) {
        bend = natural_bend(&joints[from < to ? from : to], &joints[from < to ? to : from]);
    }
    graph->shapes[edge] = shape_bow(joints[from].at, joints[to].at, from < to ? bend : -bend);
}

// Each edge is shaped from its higher-numbered end, where its parallels can be counted.
static void shape_links(const Graph *graph, const Component *component, size_t index) {
    const Indices edges = graph->vertices[index].edges;
    for (size_t i = 0; i < edges.count; i++) {
        graph->vertices[other_end(graph->edges[edges.items[i]], index)].strands++;
    }
    for (size_t i = 0; i < edges.count; i++) {
        const size_t other = other_end(graph->edges[edges.items[i]], index);
        Vertex *end = &graph->vertices[other];
        if (other < index) {
            shape_link(graph, component, edges.items[i], end->strands_seen,
                       other == 0 ? 1 : end->strands);
        }
        if (++end->strands_seen == end->strands) {
            end->strands = 0;
            end->strands_seen = 0;
        }
    }
}

static int compare_angles(const void *first, const void *second) {
    const double left = *(const double *)first;
    const double right = *(const double *)second;
    return (left > right) - (left < right);
}

typedef struct {
    double middle;
    double angle;
} Opening;

// The widest angle between the links at a vertex, the higher of two that are about equal.
static Opening widest_opening(const Graph *graph, size_t index) {
    const Indices edges = graph->vertices[index].edges;
    double *angles = ARENA_ARRAY(graph->arena, double, edges.count);
    size_t count = 0;
    for (size_t i = 0; i < edges.count; i++) {
        const Edge edge = graph->edges[edges.items[i]];
        const Point *points = graph->shapes[edges.items[i]].points;
        if (edge.from != edge.to) {
            const Point along = point_subtract(points[EDGE_POINTS - 1], points[0]);
            const Point away = point_scale(along, edge.from == index ? 1 : -1);
            angles[count++] = atan2(away.y, away.x);
        }
    }
    qsort(angles, count, sizeof(double), compare_angles);
    Opening best = {0};
    double best_merit = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        const double angle = (i + 1 < count ? angles[i + 1] : angles[0] + 2 * M_PI) - angles[i];
        const double middle = angles[i] + angle / 2;
        const double merit = angle + 0.7 * sin(middle);
        if (merit > best_merit + 1e-6) {
            best = (Opening){middle, angle};
            best_merit = merit;
        }
    }
    return best;
}

static void shape_loops(const Graph *graph, const Component *component, size_t index) {
    const Vertex *vertex = &graph->vertices[index];
    const Point at = component->skeleton.joints.items[vertex->joint].at;
    const Opening opening = widest_opening(graph, index);
    const double share = fmin(1.5, opening.angle / ((double)vertex->loops + 0.6));
    double angle = opening.middle + share * (double)(vertex->loops - 1) / 2;
    for (size_t i = 0; i < vertex->edges.count; i++) {
        const size_t edge = vertex->edges.items[i];
        if (graph->edges[edge].from == graph->edges[edge].to) {
            const Point out = {cos(angle), sin(angle)};
            const bool is_round = vertex->loops == 1 && opening.angle > 1.2 * M_PI;
            graph->shapes[edge] = is_round ? shape_ring(at, out) : shape_petal(at, out, share);
            angle -= share;
        }
    }
}

// Returns the component's edges, each once.
static Indices shape_component(const Graph *graph, const Component *component) {
    Indices shaped = {0};
    for (size_t i = 0; i < component->vertices.count; i++) {
        shape_links(graph, component, component->vertices.items[i]);
    }
    for (size_t i = 0; i < component->vertices.count; i++) {
        const size_t index = component->vertices.items[i];
        const Vertex *vertex = &graph->vertices[index];
        if (vertex->loops > 0) {
            shape_loops(graph, component, index);
        }
        for (size_t j = 0; j < vertex->edges.count; j++) {
            if (other_end(graph->edges[vertex->edges.items[j]], index) <= index) {
                ARENA_PUSH(graph->arena, &shaped, vertex->edges.items[j]);
            }
        }
    }
    return shaped;
}

// Moves the edges to the right of all that the layout holds so far.
static void plant(const Graph *graph, Indices edges, HackenbushLayout *layout) {
    double left = INFINITY;
    for (size_t i = 0; i < edges.count; i++) {
        for (size_t j = 0; j < EDGE_POINTS; j++) {
            left = fmin(left, graph->shapes[edges.items[i]].points[j].x);
        }
    }
    const double shift = (layout->height > 0 ? layout->width + COMPONENT_GAP : 0) - left;
    for (size_t i = 0; i < edges.count; i++) {
        for (size_t j = 0; j < EDGE_POINTS; j++) {
            Point *point = &graph->shapes[edges.items[i]].points[j];
            point->x += shift;
            layout->width = fmax(layout->width, point->x);
            layout->height = fmax(layout->height, point->y);
        }
    }
}

static Graph graph_new(Arena *arena, const Picture *picture) {
    const size_t count = picture->hackenbush.edge_count;
    const Graph graph = {arena, arena_copy(arena, picture->hackenbush.edges, count, sizeof(Edge)),
                         ARENA_ARRAY(arena, Vertex, picture->hackenbush.vertex_count + 1),
                         ARENA_ARRAY(arena, size_t, count), ARENA_ARRAY(arena, EdgeShape, count)};
    for (size_t i = 0; i < picture->hackenbush.vertex_count; i++) {
        graph.vertices[i].joint = ABSENT;
    }
    for (size_t i = 0; i < count; i++) {
        const Edge edge = graph.edges[i];
        ARENA_PUSH(arena, &graph.vertices[edge.from].edges, i);
        if (edge.from == edge.to) {
            graph.vertices[edge.from].loops++;
        } else {
            ARENA_PUSH(arena, &graph.vertices[edge.to].edges, i);
        }
    }
    return graph;
}

const HackenbushLayout *hackenbush_layout(Arena *arena, Budget *budget, const Picture *picture) {
    const Graph graph = graph_new(arena, picture);
    HackenbushLayout *layout = ARENA_NEW(arena, HackenbushLayout);
    *layout = (HackenbushLayout){graph.edges, graph.shapes, picture->hackenbush.edge_count, 0, 0};
    const Indices roots = graph.vertices[0].edges;
    for (size_t i = 0; i < roots.count; i++) {
        const size_t start = other_end(graph.edges[roots.items[i]], 0);
        if (start == 0) {
            graph.shapes[roots.items[i]] = shape_ring((Point){0, 0}, (Point){0, 1});
            plant(&graph, (Indices){&roots.items[i], 1, 0}, layout);
        } else if (!graph.vertices[start].is_reached) {
            Component component = component_from(&graph, start);
            if (!skeleton_place(&component.skeleton, arena, budget)) {
                return NULL;
            }
            plant(&graph, shape_component(&graph, &component), layout);
        }
    }
    return layout;
}
