// Draws the positions of a tree, and arranges them in layers that fit the column.
#pragma once

#include "figures/kinds/tree_badges.h"
#include "figures/pictures/pictures.h"
#include "figures/widgets/layers/routes.h"

#define NODE_WIDTH 200.0

typedef struct {
    PictureSize size;
    bool is_fitted; // to the column, as LayerGraph's `room` describes
    bool has_badges_below;
} Density;

typedef struct {
    Figure *figure;
    Span span;
    bool is_question; // no answer may appear
    Badges badges;
    Sum sum;
    GameGraph game;
    Framing framing;
    bool has_board;
    bool names_nodes;
    Density density;
    BoxList boxes; // of the nodes
    LayerGraph graph;
    Routes routes;
} Tree;

// Fills in the fields from `framing` on, given those before it.
bool tree_lay_out(Tree *tree);
void tree_warn_if_tangled(const Tree *tree);
