// The positions that play can reach, and the moves between them. It lives in the figure's arena.
#pragma once

#include "figures/block/kind.h"
#include "figures/widgets/layers/layers.h"

typedef struct {
    Position position;
    size_t depth;    // the fewest moves that reach it
    bool is_cut_off; // play goes on from it, but is not followed
    Outcome outcome; // not found in a question
} GameNode;

// Fill in the fields up to `is_question`, and zero the rest.
typedef struct {
    Figure *figure;
    Span span;
    int64_t depth;
    bool merges;
    bool is_question;
    bool has_one_player;
    KeyTable known;
    VECTOR(GameNode) nodes; // the root is first
    LayerEdges edges;
} GameGraph;

// False after reporting an error.
bool game_graph_explore(GameGraph *game, Position root);
