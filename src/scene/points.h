// Points as vectors.
#pragma once

#include "scene/box.h"

#include <math.h>

static inline Point point_add(Point first, Point second) {
    return (Point){first.x + second.x, first.y + second.y};
}

static inline Point point_subtract(Point first, Point second) {
    return (Point){first.x - second.x, first.y - second.y};
}

static inline Point point_scale(Point point, double factor) {
    return (Point){point.x * factor, point.y * factor};
}

// From `from`, `distance` times along `direction`.
static inline Point point_along(Point from, Point direction, double distance) {
    return point_add(from, point_scale(direction, distance));
}

static inline Point point_between(Point from, Point to, double fraction) {
    return point_along(from, point_subtract(to, from), fraction);
}

static inline double point_length(Point point) {
    return sqrt(point.x * point.x + point.y * point.y);
}

// A quarter turn, from the x axis towards the y axis.
static inline Point point_turn(Point point) {
    return (Point){-point.y, point.x};
}
