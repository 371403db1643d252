// What the drawings of the several kinds of picture share. Figures use picture_box.h instead.
#pragma once

#include "figures/pictures/picture_box.h"

#include <math.h>

// The room within which a picture keeps, by shrinking or wrapping.
typedef struct {
    double width;
    double height;
} Room;

static inline Room picture_room(PictureSize size) {
    return size == PICTURE_SMALL ? (Room){168, 132} : (Room){440, 320};
}

// Counts things about to be drawn, and fails when the figure would hold too many.
bool easel_spend(Easel *easel, size_t things);

// The sign for a position with nothing left in it.
const Box *empty_box(const Easel *easel, PictureSize size);

// Adds a cross, whose arms reach `reach` along each axis, to the path.
void path_cross(const Stage *stage, Path *path, Point centre, double reach);

// `mark` is never NULL here, and a mark of the wrong kind is ignored.
const Box *heaps_box(Easel *easel, const Picture *picture, const Mark *mark, PictureSize size);
const Box *board_box(Easel *easel, const Picture *picture, const Mark *mark, PictureSize size);

typedef enum {
    CUT_FADES,  // what would fall is faint
    CUT_MARKED, // only the cuts are shown, as when there are several to choose from
    CUT_DONE,   // what fell is gone, and the rest stands where it stood
} CutView;

const Box *graph_box(Easel *easel, const Picture *picture, const Mark *cuts, size_t cut_count,
                     CutView view, PictureSize size);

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
