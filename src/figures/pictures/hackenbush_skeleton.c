// A layered drawing of the breadth-first tree is always to hand. A small skeleton is then relaxed
// by stress majorisation (Gansner, Koren and North), from several starts if it has cycles, and
// the drawing with the fewest crossings is kept.
#include "figures/pictures/hackenbush_skeleton.h"

#include "scene/points.h"

enum {
    MOST_RELAXED = 120, // joints
    MOST_RELAXED_TREE = 40,
    MOST_STARTS = 32,
    PAIRS_IN_ALL_STARTS = 24000,
    MOST_SWEEPS = 250,
};

#define LEAF_ROOM 0.8
#define CLEARANCE 0.28   // between a joint and a link that does not meet it
#define LOWEST_JOINT 0.5 // above the ground
#define LINK_WEIGHT 6.0
#define TREE_SPREAD 0.6 // narrows the angle of a fork
#define PLUMB 0.1       // the weight that draws a joint over the feet, so that nothing tilts
#define SETTLED 1e-4

typedef struct {
    Skeleton *skeleton;
    size_t count;
    double *wanted; // distance between each pair of joints
    double *weights;
    double uplift; // the weight that holds a joint at the height of its depth
} Stress;

// Each subtree stands over an interval of its own, so no two edges of the tree cross.
static void place_in_layers(Skeleton *skeleton, Arena *arena) {
    Joint *joints = skeleton->joints.items;
    const size_t count = skeleton->joints.count;
    double *widths = ARENA_ARRAY(arena, double, count);
    double *free_from = ARENA_ARRAY(arena, double, count);
    for (size_t i = count; i-- > 0;) {
        widths[i] = fmax(widths[i], LEAF_ROOM);
        if (i >= skeleton->feet) {
            widths[joints[i].parent] += widths[i];
        }
    }
    double ground = 0;
    for (size_t i = 0; i < count; i++) {
        double *next = i < skeleton->feet ? &ground : &free_from[joints[i].parent];
        free_from[i] = *next;
        *next += widths[i];
        joints[i].at = (Point){free_from[i] + widths[i] / 2, (double)joints[i].depth};
    }
}

static void shorten_paths(double *distances, size_t count) {
    for (size_t via = 0; via < count; via++) {
        for (size_t i = 0; i < count; i++) {
            for (size_t j = 0; j < count; j++) {
                const double detour = distances[i * count + via] + distances[via * count + j];
                distances[i * count + j] = fmin(distances[i * count + j], detour);
            }
        }
    }
}

// Neighbouring feet stand about as far apart as the ends of a round arch between them.
static void join_feet(const Skeleton *skeleton, Arena *arena, double *distances) {
    const size_t count = skeleton->joints.count;
    const double *above = arena_copy(arena, distances, count * count, sizeof(double));
    for (size_t i = 0; i < skeleton->feet; i++) {
        for (size_t j = 0; j < skeleton->feet; j++) {
            const double arch = above[i * count + j];
            bool neighbours = i != j;
            for (size_t k = 0; k < skeleton->feet; k++) {
                const double first = above[i * count + k];
                const double second = above[k * count + j];
                neighbours &= !(first > 2 && second > 2 && first + second - 2 <= arch);
            }
            if (neighbours) {
                distances[i * count + j] = arch <= 3 ? 1 : arch * 0.5;
            }
        }
    }
}

static Stress stress_new(Skeleton *skeleton, Arena *arena) {
    const size_t count = skeleton->joints.count;
    const bool is_tree = skeleton_is_tree(skeleton);
    Stress stress = {skeleton, count, ARENA_ARRAY(arena, double, count *count),
                     ARENA_ARRAY(arena, double, count *count), is_tree ? 0.8 : 0.25};
    for (size_t i = 0; i < count * count; i++) {
        stress.wanted[i] = i % (count + 1) == 0 ? 0 : (double)count;
    }
    for (size_t i = 0; i < skeleton->links.count; i++) {
        const JointLink link = skeleton->links.items[i];
        stress.wanted[link.from * count + link.to] = 1;
        stress.wanted[link.to * count + link.from] = 1;
    }
    shorten_paths(stress.wanted, count);
    join_feet(skeleton, arena, stress.wanted);
    shorten_paths(stress.wanted, count);
    // A path climbs by the difference in depth, and the rest of it runs sideways.
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++) {
            const double path = stress.wanted[i * count + j];
            const double climb = fabs((double)skeleton->joints.items[i].depth -
                                      (double)skeleton->joints.items[j].depth);
            const double wanted =
                point_length((Point){(path - climb) * (is_tree ? TREE_SPREAD : 1), climb});
            stress.wanted[i * count + j] = wanted;
            stress.weights[i * count + j] =
                i == j ? 0 : (path == 1 ? LINK_WEIGHT : 1 / (wanted * wanted));
        }
    }
    return stress;
}

// Returns how far the joint moved.
static double relax_joint(const Stress *stress, size_t index, double middle) {
    Joint *joints = stress->skeleton->joints.items;
    const Point before = joints[index].at;
    Point sum = {0, 0};
    double total = 0;
    for (size_t other = 0; other < stress->count; other++) {
        const size_t pair = index * stress->count + other;
        const Point apart = point_subtract(before, joints[other].at);
        const double stretch = stress->wanted[pair] / fmax(point_length(apart), 1e-9);
        sum =
            point_along(sum, point_along(joints[other].at, apart, stretch), stress->weights[pair]);
        total += stress->weights[pair];
    }
    const double height =
        (sum.y + stress->uplift * (double)joints[index].depth) / (total + stress->uplift);
    joints[index].at = (Point){(sum.x + PLUMB * middle) / (total + PLUMB),
                               index < stress->skeleton->feet ? 0 : fmax(height, LOWEST_JOINT)};
    return point_length(point_subtract(joints[index].at, before));
}

static void relax(const Stress *stress) {
    double moved = 1;
    for (int sweep = 0; sweep < MOST_SWEEPS && moved > SETTLED; sweep++) {
        double middle = 0;
        for (size_t foot = 0; foot < stress->skeleton->feet; foot++) {
            middle += stress->skeleton->joints.items[foot].at.x / (double)stress->skeleton->feet;
        }
        moved = 0;
        for (size_t i = 0; i < stress->count; i++) {
            moved = fmax(moved, relax_joint(stress, i, middle));
        }
    }
}

static double stress_total(const Stress *stress) {
    const Joint *joints = stress->skeleton->joints.items;
    double total = 0;
    for (size_t i = 0; i < stress->count; i++) {
        const double sag = joints[i].at.y - (double)joints[i].depth;
        total += stress->uplift * sag * sag;
        for (size_t j = 0; j < i; j++) {
            const size_t pair = i * stress->count + j;
            const double error =
                point_length(point_subtract(joints[i].at, joints[j].at)) - stress->wanted[pair];
            total += stress->weights[pair] * error * error;
        }
    }
    return total;
}

static double dot(Point first, Point second) {
    return first.x * second.x + first.y * second.y;
}

static bool line_parts(Point from, Point to, Point first, Point second) {
    const Point normal = point_turn(point_subtract(to, from));
    return dot(normal, point_subtract(first, from)) * dot(normal, point_subtract(second, from)) <
           -1e-9;
}

static double distance_to_segment(Point point, Point from, Point to) {
    const Point along = point_subtract(to, from);
    const double fraction = dot(point_subtract(point, from), along) / fmax(dot(along, along), 1e-9);
    return point_length(point_subtract(point, point_between(from, to, fmin(1, fmax(0, fraction)))));
}

// A joint that lies on a link misleads more than a clean crossing does.
static size_t count_faults(const Skeleton *skeleton) {
    const Joint *joints = skeleton->joints.items;
    size_t faults = 0;
    for (size_t i = 0; i < skeleton->links.count; i++) {
        const JointLink link = skeleton->links.items[i];
        const Point from = joints[link.from].at;
        const Point to = joints[link.to].at;
        for (size_t j = 0; j < i; j++) {
            const Point start = joints[skeleton->links.items[j].from].at;
            const Point end = joints[skeleton->links.items[j].to].at;
            faults += line_parts(from, to, start, end) && line_parts(start, end, from, to);
        }
        for (size_t j = 0; j < skeleton->joints.count; j++) {
            if (j != link.from && j != link.to &&
                distance_to_segment(joints[j].at, from, to) < CLEARANCE) {
                faults += 2;
            }
        }
    }
    return faults;
}

static void scatter(Skeleton *skeleton, uint64_t *seed) {
    const double breadth = sqrt((double)skeleton->joints.count);
    for (size_t i = 0; i < skeleton->joints.count; i++) {
        Joint *joint = &skeleton->joints.items[i];
        *seed = *seed * 6364136223846793005U + 1442695040888963407U;
        const double across = (double)(*seed >> 48U) / 65536;
        const double up = (double)((*seed >> 32U) & 0xFFFFU) / 65536;
        joint->at = (Point){across * breadth, (double)joint->depth * (0.6 + 0.8 * up)};
    }
}

static bool relax_from_starts(Skeleton *skeleton, Arena *arena, Budget *budget) {
    const size_t count = skeleton->joints.count;
    const bool is_tree = skeleton_is_tree(skeleton);
    const size_t affordable = 1 + PAIRS_IN_ALL_STARTS / (count * count);
    const size_t starts = is_tree ? 1 : (affordable < MOST_STARTS ? affordable : MOST_STARTS);
    const Stress stress = stress_new(skeleton, arena);
    Joint *best = arena_copy(arena, skeleton->joints.items, count, sizeof(Joint));
    size_t least_faults = is_tree ? 0 : SIZE_MAX;
    double least_stress = INFINITY;
    uint64_t seed = 0;
    for (size_t start = 0; start < starts; start++) {
        if (!budget_spend(budget, count * count * MOST_SWEEPS / 16)) {
            return false;
        }
        if (start > 0) {
            scatter(skeleton, &seed);
        }
        relax(&stress);
        const size_t faults = count_faults(skeleton);
        const double total = stress_total(&stress);
        // A mirror image is no better, so an earlier start keeps the order that was written.
        if (faults < least_faults ||
            (faults == least_faults && total < least_stress * 0.97 - 0.01)) {
            least_faults = faults;
            least_stress = total;
            best = arena_copy(arena, skeleton->joints.items, count, sizeof(Joint));
        }
    }
    for (size_t i = 0; i < count; i++) {
        skeleton->joints.items[i] = best[i];
    }
    return true;
}

bool skeleton_place(Skeleton *skeleton, Arena *arena, Budget *budget) {
    const ArenaMark mark = arena_mark(arena);
    const size_t count = skeleton->joints.count;
    const bool is_tree = skeleton_is_tree(skeleton);
    const bool is_string = is_tree && skeleton->joints.items[count - 1].depth == count - 1;
    const bool is_small = count <= (is_tree ? MOST_RELAXED_TREE : MOST_RELAXED) &&
                          skeleton->links.count <= (size_t)4 * MOST_RELAXED;
    place_in_layers(skeleton, arena);
    const bool placed = is_string || !is_small || relax_from_starts(skeleton, arena, budget);
    arena_release(arena, mark);
    return placed;
}
