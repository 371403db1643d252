// Places the vertices of a graph, those that are gone too.
#pragma once

#include "figures/pictures/picture_kinds.h"

enum { MOST_VERTICES_DRAWN = 200 };

// An edge is about 1 long, the top left is at the origin, and no edge runs through a vertex.
Point *graph_layout(Arena *arena, const Picture *picture);
