// What the drawings of the several kinds of picture share. Figures use picture_box.h instead.
#pragma once

#include "figures/pictures/picture_box.h"
#include "scene/points.h"

// The room within which a picture keeps, by shrinking or wrapping.
typedef struct {
    double width;
    double height;
} Room;

// A length that is `small` in a small picture and `normal` in a normal one.
static inline double picture_measure(PictureSize size, double small, double normal) {
    if (size == PICTURE_MEDIUM) {
        return (small + normal) / 2;
    }
    if (size == PICTURE_TINY) {
        return small * 2 / 3;
    }
    return size == PICTURE_SMALL ? small : normal;
}

static inline Room picture_room(PictureSize size) {
    return (Room){picture_measure(size, 168, 440), picture_measure(size, 132, 320)};
}

// Counts things about to be drawn, and fails when the figure would hold too many.
bool easel_spend(Easel *easel, size_t things);

// The sign for a position with nothing left in it.
const Box *empty_box(const Easel *easel, PictureSize size);

// Adds a cross, whose arms reach `reach` along each axis, to the path.
void path_cross(const LayoutContext *layout, Path *path, Point centre, double reach);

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
