// Which sources lead to which. A source can be reached by its own name or by that of an output.
#pragma once

#include "project/build.h"

typedef VECTOR(size_t) Vertices; // places in the graph's list

typedef struct {
    Job *job;
    Vertices open;     // what its text outside solutions uses
    Vertices solution; // what its solutions use
    Vertices doubtful; // what it may use in a solution, if it has failed
} Vertex;

typedef struct {
    Build *build;
    VECTOR(Vertex) vertices; // the jobs, and then the bystanders
    KeyTable names;
    VECTOR(Vertices) named; // beside `names`
} LinkGraph;

// It borrows the build, whose workers have run, and uses its arena.
void link_graph_init(LinkGraph *graph, Build *build);
void link_graph_finish(LinkGraph *graph);

// Where a link in the job's source leads on the disk. The file need not exist.
const char *link_path(Arena *arena, const Job *job, const char *link);
