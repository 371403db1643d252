// What the files of the Hackenbush ruleset share.
//
// A state has a word for each edge. Every edge is connected to the ground, which is vertex 0, and
// the vertices are numbered without gaps, so there is at most one more of them than of edges.
#pragma once

#include "rules/games.h"

enum { VERTEX_BITS = 30, COLOUR_BITS = 2, LARGEST_VERTEX = 999999999 };

static inline int64_t edge_word(Edge edge) {
    return (int64_t)((edge.from << VERTEX_BITS | edge.to) << COLOUR_BITS | edge.colour);
}

static inline Edge edge_of_word(int64_t word) {
    const size_t ends = (size_t)word >> COLOUR_BITS;
    return (Edge){ends >> VERTEX_BITS, ends & (((size_t)1 << VERTEX_BITS) - 1),
                  (EdgeColour)(word & ((1 << COLOUR_BITS) - 1))};
}

// Turns and sorts the edges into the one order that equal graphs share.
void hackenbush_sort(int64_t *words, size_t count);

// Sets ranks[v] to the number that vertex v gets when those not connected to the ground are
// dropped, or to SIZE_MAX for those. `cut` is an edge to leave out, or SIZE_MAX.
void hackenbush_rank_vertices(State graph, size_t cut, size_t *ranks, size_t vertex_count);

// Either notation. The words are put in `arena`.
bool hackenbush_read(const TextReader *reader, Arena *arena, State *graph);
// Whether it is written as a word: one string of edges, in order from the ground.
bool hackenbush_is_string(State graph);
const char *hackenbush_write(Arena *arena, State graph);

// It declines only a single branch of mixed colours that has a cycle through the ground.
Shortcut hackenbush_value(const Ruleset *ruleset, Solver *solver, State graph, Game *value);
