// Each component is a grid if it is numbered as one. Any other minimises stress (Gansner, Koren and
// North), and goes on a circle if that would hide a vertex or run an edge through one.
#include "figures/pictures/graph_layout.h"

#include <glib.h>

enum { ROUNDS = 300 };
#define LEAST_APART 0.9
#define LEAST_ROOM 0.4
#define LEAST_FROM_EDGE 0.36

typedef struct {
    size_t count;
    size_t *places;    // in the whole graph
    size_t *distances; // between each two, in edges
    Point *points;
} Component;

static size_t distance(const Component *component, size_t from, size_t to) {
    return component->distances[from * component->count + to];
}

// Floyd and Warshall. `count` or more means that there is no way.
static size_t *all_distances(Arena *arena, const Picture *picture) {
    const size_t count = picture->graph.vertex_count;
    size_t *table = ARENA_ARRAY(arena, size_t, count * count);
    for (size_t i = 0; i < count * count; i++) {
        table[i] = i / count == i % count ? 0 : count;
    }
    for (size_t i = 0; i < picture->graph.edge_count; i++) {
        const GraphEdge edge = picture->graph.edges[i];
        table[edge.from * count + edge.to] = table[edge.to * count + edge.from] = 1;
    }
    for (size_t via = 0; via < count; via++) {
        for (size_t i = 0; i < count * count; i++) {
            table[i] = MIN(table[i], table[i - i % count + via] + table[via * count + i % count]);
        }
    }
    return table;
}

static bool place_on_grid(const Component *component) {
    const size_t count = component->count;
    for (size_t columns = count; columns > 0; columns--) {
        bool fits = count % columns == 0;
        for (size_t i = 0; fits && i < count; i++) {
            const size_t row = i / columns;
            component->points[i] = (Point){(double)(i % columns), (double)row};
            for (size_t j = 0; j < i; j++) {
                fits &= (distance(component, i, j) == 1) ==
                        (i - j == columns || (i - j == 1 && i % columns != 0));
            }
        }
        if (fits) {
            return true;
        }
    }
    return false;
}

static void place_on_circle(const Component *component) {
    const double step = 2 * G_PI / (double)component->count;
    // A chord that skips one vertex comes nearest to it.
    const double radius = fmax(
        0.5 / sin(step / 2), fmin(LEAST_FROM_EDGE / (1 - cos(step)), (double)component->count / 4));
    for (size_t i = 0; i < component->count; i++) {
        component->points[i] =
            (Point){radius * sin(step * (double)i), -radius * cos(step * (double)i)};
    }
}

static size_t farthest(const Component *component, size_t first, size_t second) {
    size_t best = 0;
    for (size_t i = 1; i < component->count; i++) {
        if (MIN(distance(component, i, first), distance(component, i, second)) >
            MIN(distance(component, best, first), distance(component, best, second))) {
            best = i;
        }
    }
    return best;
}

// Distances from far vertices give the rough shape, and a little of the circle parts any twins.
static void place_by_stress(const Component *component) {
    Point *points = component->points;
    const size_t east = farthest(component, 0, 0);
    const size_t west = farthest(component, east, east);
    const size_t north = farthest(component, east, west);
    place_on_circle(component);
    const double share = 0.3 / hypot(points[0].x, points[0].y);
    for (size_t i = 0; i < component->count; i++) {
        points[i] = (Point){
            share * points[i].x +
                ((double)distance(component, i, west) - (double)distance(component, i, east)) / 2,
            share * points[i].y + (double)distance(component, i, north)};
    }
    for (size_t turn = 0; turn < ROUNDS * component->count; turn++) {
        const size_t i = turn % component->count;
        Point sum = {0};
        double weights = 0;
        for (size_t j = 0; j < component->count; j++) {
            const double wanted = (double)distance(component, i, j);
            const double actual = hypot(points[i].x - points[j].x, points[i].y - points[j].y);
            if (actual > 0) {
                const Point aim = point_between(points[j], points[i], wanted / actual);
                sum = (Point){sum.x + aim.x / (wanted * wanted), sum.y + aim.y / (wanted * wanted)};
                weights += 1 / (wanted * wanted);
            }
        }
        points[i] = weights > 0 ? (Point){sum.x / weights, sum.y / weights} : points[i];
    }
}

// The long axis goes across, with the first vertex towards the left. A round one has it on top.
static void turn_level(const Component *component) {
    Point *points = component->points;
    Point mean = {0};
    for (size_t i = 0; i < component->count; i++) {
        mean = point_between(mean, points[i], 1 / (double)(i + 1));
    }
    Point moment = {0};
    double spread = 0;
    for (size_t i = 0; i < component->count; i++) {
        const Point point = points[i] = (Point){points[i].x - mean.x, points[i].y - mean.y};
        moment = (Point){moment.x + point.x * point.x - point.y * point.y,
                         moment.y + 2 * point.x * point.y};
        spread += point.x * point.x + point.y * point.y;
    }
    const bool is_round = hypot(moment.x, moment.y) < 0.02 * spread;
    const Point top = points[hypot(points[0].x, points[0].y) < 0.1];
    const double angle = is_round ? atan2(top.y, top.x) + G_PI / 2 : atan2(moment.y, moment.x) / 2;
    for (size_t i = 0; i < component->count; i++) {
        points[i] = (Point){points[i].x * cos(angle) + points[i].y * sin(angle),
                            points[i].y * cos(angle) - points[i].x * sin(angle)};
    }
    const Point flip = {(is_round ? -points[1].x : points[0].x) > 0.01 ? -1 : 1,
                        points[0].y > 0.01 ? -1 : 1};
    for (size_t i = 0; i < component->count; i++) {
        points[i] = (Point){flip.x * points[i].x, flip.y * points[i].y};
    }
}

static double distance_to_segment(Point point, Point from, Point to) {
    const Point along = {to.x - from.x, to.y - from.y};
    const double share = ((point.x - from.x) * along.x + (point.y - from.y) * along.y) /
                         (along.x * along.x + along.y * along.y);
    const Point nearest = point_between(from, to, CLAMP(share, 0, 1));
    return hypot(point.x - nearest.x, point.y - nearest.y);
}

// Enlarges it until everything is clear. False if that would make it too large.
static bool make_room(const Component *component) {
    Point *points = component->points;
    double room = 1;
    for (size_t i = 0; i < component->count && room >= LEAST_ROOM; i++) {
        for (size_t j = 0; j < i && room >= LEAST_ROOM; j++) {
            room = fmin(room,
                        hypot(points[i].x - points[j].x, points[i].y - points[j].y) / LEAST_APART);
            for (size_t k = 0;
                 room >= LEAST_ROOM && distance(component, i, j) == 1 && k < component->count;
                 k++) {
                room = k == i || k == j
                           ? room
                           : fmin(room, distance_to_segment(points[k], points[i], points[j]) /
                                            LEAST_FROM_EDGE);
            }
        }
    }
    for (size_t i = 0; room >= LEAST_ROOM && i < component->count; i++) {
        points[i] = (Point){points[i].x / room, points[i].y / room};
    }
    return room >= LEAST_ROOM;
}

static Component component_of(Arena *arena, const size_t *distances, size_t total, size_t first) {
    Component component = {.places = ARENA_ARRAY(arena, size_t, total),
                           .points = ARENA_ARRAY(arena, Point, total)};
    for (size_t i = 0; i < total; i++) {
        if (distances[first * total + i] < total) {
            component.places[component.count++] = i;
        }
    }
    const size_t count = component.count;
    component.distances = ARENA_ARRAY(arena, size_t, count * count);
    for (size_t i = 0; i < count * count; i++) {
        component.distances[i] =
            distances[component.places[i / count] * total + component.places[i % count]];
    }
    return component;
}

static Rect place_component(const Component *component) {
    if (!place_on_grid(component)) {
        place_by_stress(component);
        turn_level(component);
        if (!make_room(component)) {
            place_on_circle(component);
        }
    }
    Rect bounds = {component->points[0].x, component->points[0].y, 0, 0};
    for (size_t i = 1; i < component->count; i++) {
        bounds = rect_union(bounds, (Rect){component->points[i].x, component->points[i].y, 0, 0});
    }
    return bounds;
}

Point *graph_layout(Arena *arena, const Picture *picture) {
    const size_t count = picture->graph.vertex_count;
    const size_t *distances = all_distances(arena, picture);
    Point *points = ARENA_ARRAY(arena, Point, count);
    bool *is_placed = ARENA_ARRAY(arena, bool, count);
    const double widest = fmax(10, sqrt(2 * (double)count));
    Point corner = {0};
    double bottom = 0;
    for (size_t first = 0; first < count; first++) {
        if (is_placed[first]) {
            continue;
        }
        const Component component = component_of(arena, distances, count, first);
        const Rect bounds = place_component(&component);
        corner = corner.x > 0 && corner.x + bounds.width > widest ? (Point){0, bottom + 1} : corner;
        for (size_t i = 0; i < component.count; i++) {
            is_placed[component.places[i]] = true;
            points[component.places[i]] = (Point){corner.x + component.points[i].x - bounds.x,
                                                  corner.y + component.points[i].y - bounds.y};
        }
        corner.x += bounds.width + 1;
        bottom = fmax(bottom, corner.y + bounds.height);
    }
    return points;
}
