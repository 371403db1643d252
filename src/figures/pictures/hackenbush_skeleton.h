// Places the joints of one connected component of a Hackenbush graph. An edge is about 1 long, the
// ground is y = 0, and y runs up. The same skeleton always gets the same places.
#pragma once

#include "base/budget.h"
#include "scene/box.h"

typedef struct {
    size_t parent; // a neighbour one nearer the ground; a foot is its own
    size_t depth;
    Point at;
} Joint;

typedef struct {
    size_t from;
    size_t to;
} JointLink;

// Each joint comes after its parent. The first are the feet, where edges meet the ground.
typedef struct {
    VECTOR(Joint) joints;
    VECTOR(JointLink) links; // no loops and no repeats
    size_t feet;
} Skeleton;

// Whether it has no cycle, not even one through the ground.
static inline bool skeleton_is_tree(const Skeleton *skeleton) {
    return skeleton->feet == 1 && skeleton->links.count + 1 == skeleton->joints.count;
}

// Uses the arena only for working space. False if the budget runs out.
bool skeleton_place(Skeleton *skeleton, Arena *arena, Budget *budget);
