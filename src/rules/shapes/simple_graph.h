// A simple graph with a letter on each vertex, as a state.
//
// The words are the number of vertices, a word for each in order of label, and a word for each
// edge. What a move removes stays, marked as gone, so that the picture holds still.
#pragma once

#include "rules/position_text.h"

enum { LARGEST_LABEL = 1000000000 };

typedef struct {
    int64_t label;
    char letter; // as on a grid: '.' for no colour, and '#' once it is gone
} GraphVertex;

static inline size_t simple_graph_vertex_count(State graph) {
    return (size_t)graph.words[0];
}

static inline size_t simple_graph_edge_count(State graph) {
    return graph.count - 1 - simple_graph_vertex_count(graph);
}

GraphVertex simple_graph_vertex(State graph, size_t place);
// It is gone if either end is.
GraphEdge simple_graph_edge(State graph, size_t index);
// NO_PLACE if there is none, or it is gone.
size_t simple_graph_find_vertex(State graph, int64_t label);
size_t simple_graph_find_edge(State graph, size_t from, size_t to);

// These change a copy's words.
void simple_graph_set_letter(int64_t *words, size_t place, char letter);
void simple_graph_remove_edge(int64_t *words, size_t index);

// Gathers vertices and edges by label, in any order and with repeats. Begin with the arena set.
typedef struct {
    Arena *arena;
    VECTOR(int64_t) vertices;
    VECTOR(int64_t) ends;
} GraphMaker;

void simple_graph_add_vertex(GraphMaker *maker, GraphVertex vertex);
void simple_graph_add_edge(GraphMaker *maker, int64_t from, int64_t to);
State simple_graph_make(GraphMaker *maker);

// As "1-2 2-3 4 2:L".
bool simple_graph_from_text(const TextReader *reader, Arena *arena, State *graph);
// As `graph("1-2 3")`.
const Rich *simple_graph_name(Arena *arena, State graph);
// Without what is gone.
State simple_graph_tidy(Arena *arena, State graph);
// Its components, each tidy.
void simple_graph_regions(Arena *arena, State graph, StateList *regions);
Picture simple_graph_picture(Arena *arena, State graph);
