// Draws boxes joined by lines or arrows, in layers, as small and whichever way up the column needs.
#pragma once

#include "figures/pictures/picture_kinds.h"

enum { MOST_NETWORK_NODES = 2000 };

typedef enum { DIRECTION_DOWN, DIRECTION_RIGHT } Direction;

typedef struct {
    size_t from;
    size_t to;
    const Rich *label; // may be NULL
} Link;

typedef VECTOR(Link) Links;

// NULL on failure.
typedef const Box *(*NodeDrawer)(Figure *figure, size_t node, PictureSize size, void *context);

typedef struct {
    size_t node_count;
    NodeDrawer draw_node;
    void *context;
    Links links; // they may form cycles, and a node may have one link to itself
    bool has_arrows;
    // The layer of each node, where every link descends and every layer is used; or else NULL.
    const size_t *ranks;
    const size_t *twins; // as in balance.h, or NULL
    Direction direction; // the one wished for, and afterwards the one taken
} Network;

// NULL on failure, which is recorded or reported at `span`.
const Box *network_box(Figure *figure, Network *network, Span span);
// Room for a student to draw one in.
const Box *network_blank(const Figure *figure);
