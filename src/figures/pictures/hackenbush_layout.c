#include "figures/pictures/hackenbush_layout.h"

#include "figures/pictures/hackenbush_skeleton.h"
#include "figures/pictures/points.h"

#define ABSENT SIZE_MAX
#define PIECE_GAP 0.75
#define STEM_BEND 0.075
#define LOOP_RADIUS 0.36
#define PETAL_LENGTH 0.92

enum { MOST_BUDS = 3 };

typedef VECTOR(size_t) Indices;

typedef struct {
    Indices edges; // each loop is here once
    size_t loops;
    size_t joint; // in the skeleton of its piece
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
} Garden;

// What stays connected when the ground is taken away.
typedef struct {
    Indices vertices; // in order of depth
    Indices roots;    // its edges to the ground
    Skeleton skeleton;
} Piece;

static size_t other_end(Edge edge, size_t vertex) {
    return edge.from == vertex ? edge.to : edge.from;
}

static int compare_indices(const void *first, const void *second) {
    const size_t left = *(const size_t *)first;
    const size_t right = *(const size_t *)second;
    return (left > right) - (left < right);
}

// Returns the number of vertices in the piece.
static size_t find_roots(const Garden *garden, size_t start, Piece *piece) {
    Indices reached = {0};
    ARENA_PUSH(garden->arena, &reached, start);
    garden->vertices[start].is_reached = true;
    for (size_t i = 0; i < reached.count; i++) {
        const Indices edges = garden->vertices[reached.items[i]].edges;
        for (size_t j = 0; j < edges.count; j++) {
            const size_t other = other_end(garden->edges[edges.items[j]], reached.items[i]);
            if (other == 0) {
                ARENA_PUSH(garden->arena, &piece->roots, edges.items[j]);
            } else if (!garden->vertices[other].is_reached) {
                garden->vertices[other].is_reached = true;
                ARENA_PUSH(garden->arena, &reached, other);
            }
        }
    }
    if (piece->roots.count > 1) {
        qsort(piece->roots.items, piece->roots.count, sizeof(size_t), compare_indices);
    }
    return reached.count;
}

static size_t add_joint(const Garden *garden, Skeleton *skeleton, size_t parent) {
    const size_t depth = skeleton->joints.items[parent].depth + 1;
    ARENA_PUSH(garden->arena, &skeleton->joints, (Joint){.parent = parent, .depth = depth});
    return skeleton->joints.count - 1;
}

static void link_to_vertex(const Garden *garden, Piece *piece, size_t from, size_t vertex) {
    size_t *joint = &garden->vertices[vertex].joint;
    if (*joint == ABSENT) {
        *joint = add_joint(garden, &piece->skeleton, from);
        ARENA_PUSH(garden->arena, &piece->vertices, vertex);
    }
    if (from < *joint) {
        ARENA_PUSH(garden->arena, &piece->skeleton.links, (Link){from, *joint});
    }
}

// A bud is a joint with no vertex, which keeps room for loops.
static size_t add_bud(const Garden *garden, Skeleton *skeleton, size_t parent) {
    const size_t bud = add_joint(garden, skeleton, parent);
    ARENA_PUSH(garden->arena, &skeleton->links, (Link){parent, bud});
    return bud;
}

static void grow_from(const Garden *garden, Piece *piece, size_t index) {
    const Vertex *vertex = &garden->vertices[index];
    for (size_t i = 0; i < vertex->loops && i < MOST_BUDS; i++) {
        const size_t bud = add_bud(garden, &piece->skeleton, vertex->joint);
        // A lone loop at the end of a limb is a head, which a second bud lifts above the arms.
        if (vertex->edges.count == 2) {
            add_bud(garden, &piece->skeleton, bud);
        }
    }
    for (size_t i = 0; i < vertex->edges.count; i++) {
        const size_t other = other_end(garden->edges[vertex->edges.items[i]], index);
        if (other != index && other != 0 && garden->vertices[other].strands++ == 0) {
            link_to_vertex(garden, piece, vertex->joint, other);
        }
    }
    for (size_t i = 0; i < vertex->edges.count; i++) {
        garden->vertices[other_end(garden->edges[vertex->edges.items[i]], index)].strands = 0;
    }
}

// Each root has a foot of its own, except that a triangle stands on its point to look like one.
static Piece piece_from(const Garden *garden, size_t start) {
    Piece piece = {0};
    const size_t size = find_roots(garden, start, &piece);
    const size_t *roots = piece.roots.items;
    const bool is_triangle =
        size == 2 && piece.roots.count == 2 &&
        other_end(garden->edges[roots[0]], 0) != other_end(garden->edges[roots[1]], 0);
    piece.skeleton.feet = is_triangle ? 1 : piece.roots.count;
    for (size_t foot = 0; foot < piece.skeleton.feet; foot++) {
        ARENA_PUSH(garden->arena, &piece.skeleton.joints, (Joint){.parent = foot});
    }
    for (size_t i = 0; i < piece.roots.count; i++) {
        garden->feet[roots[i]] = is_triangle ? 0 : i;
        link_to_vertex(garden, &piece, garden->feet[roots[i]],
                       other_end(garden->edges[roots[i]], 0));
    }
    for (size_t i = 0; i < piece.vertices.count; i++) {
        grow_from(garden, &piece, piece.vertices.items[i]);
    }
    return piece;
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

static size_t joint_at_end(const Garden *garden, size_t edge, size_t vertex) {
    return vertex == 0 ? garden->feet[edge] : garden->vertices[vertex].joint;
}

static void shape_link(const Garden *garden, const Piece *piece, size_t edge, size_t strand,
                       size_t strands) {
    const size_t from = joint_at_end(garden, edge, garden->edges[edge].from);
    const size_t to = joint_at_end(garden, edge, garden->edges[edge].to);
    const Joint *joints = piece->skeleton.joints.items;
    double bend = 0;
    if (strands > 1) {
        const double fraction = (double)strand / (double)(strands - 1);
        bend = (strands == 2 ? 0.4 : 0.66) * (0.5 - fraction);
    } else if (skeleton_is_tree(&piece->skeleton)) {
        bend = natural_bend(&joints[from < to ? from : to], &joints[from < to ? to : from]);
    }
    garden->shapes[edge] = shape_bow(joints[from].at, joints[to].at, from < to ? bend : -bend);
}

// Each edge is shaped from its higher-numbered end, where its parallels can be counted.
static void shape_links(const Garden *garden, const Piece *piece, size_t index) {
    const Indices edges = garden->vertices[index].edges;
    for (size_t i = 0; i < edges.count; i++) {
        garden->vertices[other_end(garden->edges[edges.items[i]], index)].strands++;
    }
    for (size_t i = 0; i < edges.count; i++) {
        const size_t other = other_end(garden->edges[edges.items[i]], index);
        Vertex *end = &garden->vertices[other];
        if (other < index) {
            shape_link(garden, piece, edges.items[i], end->strands_seen,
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
static Opening widest_opening(const Garden *garden, size_t index) {
    const Indices edges = garden->vertices[index].edges;
    double *angles = ARENA_ARRAY(garden->arena, double, edges.count);
    size_t count = 0;
    for (size_t i = 0; i < edges.count; i++) {
        const Edge edge = garden->edges[edges.items[i]];
        const Point *points = garden->shapes[edges.items[i]].points;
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

static void shape_loops(const Garden *garden, const Piece *piece, size_t index) {
    const Vertex *vertex = &garden->vertices[index];
    const Point at = piece->skeleton.joints.items[vertex->joint].at;
    const Opening opening = widest_opening(garden, index);
    const double share = fmin(1.5, opening.angle / ((double)vertex->loops + 0.6));
    double angle = opening.middle + share * (double)(vertex->loops - 1) / 2;
    for (size_t i = 0; i < vertex->edges.count; i++) {
        const size_t edge = vertex->edges.items[i];
        if (garden->edges[edge].from == garden->edges[edge].to) {
            const Point out = {cos(angle), sin(angle)};
            const bool is_round = vertex->loops == 1 && opening.angle > 1.2 * M_PI;
            garden->shapes[edge] = is_round ? shape_ring(at, out) : shape_petal(at, out, share);
            angle -= share;
        }
    }
}

// Returns the piece's edges, each once.
static Indices shape_piece(const Garden *garden, const Piece *piece) {
    Indices shaped = {0};
    for (size_t i = 0; i < piece->vertices.count; i++) {
        shape_links(garden, piece, piece->vertices.items[i]);
    }
    for (size_t i = 0; i < piece->vertices.count; i++) {
        const size_t index = piece->vertices.items[i];
        const Vertex *vertex = &garden->vertices[index];
        if (vertex->loops > 0) {
            shape_loops(garden, piece, index);
        }
        for (size_t j = 0; j < vertex->edges.count; j++) {
            if (other_end(garden->edges[vertex->edges.items[j]], index) <= index) {
                ARENA_PUSH(garden->arena, &shaped, vertex->edges.items[j]);
            }
        }
    }
    return shaped;
}

// Moves the edges to the right of all that the layout holds so far.
static void plant(const Garden *garden, Indices edges, GraphLayout *layout) {
    double left = INFINITY;
    for (size_t i = 0; i < edges.count; i++) {
        for (size_t j = 0; j < EDGE_POINTS; j++) {
            left = fmin(left, garden->shapes[edges.items[i]].points[j].x);
        }
    }
    const double shift = (layout->height > 0 ? layout->width + PIECE_GAP : 0) - left;
    for (size_t i = 0; i < edges.count; i++) {
        for (size_t j = 0; j < EDGE_POINTS; j++) {
            Point *point = &garden->shapes[edges.items[i]].points[j];
            point->x += shift;
            layout->width = fmax(layout->width, point->x);
            layout->height = fmax(layout->height, point->y);
        }
    }
}

static Garden garden_new(Arena *arena, const Picture *picture) {
    const size_t count = picture->graph.edge_count;
    const Garden garden = {arena, arena_copy(arena, picture->graph.edges, count, sizeof(Edge)),
                           ARENA_ARRAY(arena, Vertex, picture->graph.vertex_count + 1),
                           ARENA_ARRAY(arena, size_t, count), ARENA_ARRAY(arena, EdgeShape, count)};
    for (size_t i = 0; i < picture->graph.vertex_count; i++) {
        garden.vertices[i].joint = ABSENT;
    }
    for (size_t i = 0; i < count; i++) {
        const Edge edge = garden.edges[i];
        ARENA_PUSH(arena, &garden.vertices[edge.from].edges, i);
        if (edge.from == edge.to) {
            garden.vertices[edge.from].loops++;
        } else {
            ARENA_PUSH(arena, &garden.vertices[edge.to].edges, i);
        }
    }
    return garden;
}

const GraphLayout *graph_layout(Arena *arena, Budget *budget, const Picture *picture) {
    const Garden garden = garden_new(arena, picture);
    GraphLayout *layout = ARENA_NEW(arena, GraphLayout);
    *layout = (GraphLayout){garden.edges, garden.shapes, picture->graph.edge_count, 0, 0};
    const Indices roots = garden.vertices[0].edges;
    for (size_t i = 0; i < roots.count; i++) {
        const size_t start = other_end(garden.edges[roots.items[i]], 0);
        if (start == 0) {
            garden.shapes[roots.items[i]] = shape_ring((Point){0, 0}, (Point){0, 1});
            plant(&garden, (Indices){&roots.items[i], 1, 0}, layout);
        } else if (!garden.vertices[start].is_reached) {
            Piece piece = piece_from(&garden, start);
            if (!skeleton_place(&piece.skeleton, arena, budget)) {
                return NULL;
            }
            plant(&garden, shape_piece(&garden, &piece), layout);
        }
    }
    return layout;
}
