// A position that a reader can play: every position that its parts can come to, each stored once,
// and what it takes to tell who wins any sum of them. All of it lives in the figure's arena.
#pragma once

#include "figures/pictures/pictures.h"

typedef VECTOR(uint32_t) Indices;

typedef struct {
    Mark mark;
    Indices results; // the nodes that the part becomes
} PlayableMove;

typedef struct {
    Part part;
    Picture picture;
    bool is_impartial; // so that Left's moves are Right's too
    VECTOR(PlayableMove) moves[2];
    uint32_t value; // among the values, in normal play
} PlayableNode;

typedef struct {
    Figure *figure;
    Span span;
    bool is_misere;
    bool is_impartial;
    Indices start;
    KeyTable keys; // of the nodes
    VECTOR(PlayableNode) nodes;
} Playable;

// False after reporting an error, such as too many positions. Call playable_finish either way.
bool playable_explore(Playable *playable, const Sum *sum);
void playable_finish(Playable *playable);
// Appends members of a JSON object that say who wins, and gives each node its value.
bool playable_write_verdicts(Playable *playable, Buffer *out);
// Likewise for the nodes, with their pictures and moves.
bool playable_write_nodes(const Playable *playable, Buffer *out);
// Reports that there are too many. Always false.
bool playable_refuse(const Playable *playable, size_t count, bool is_exact);
// "[1,2,3]".
void indices_write(Indices indices, Buffer *out);
