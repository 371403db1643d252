// What a `nimsum` figure says: a row for each part of an impartial sum, and the winning moves.
#pragma once

#include "figures/block/facts.h"

typedef struct {
    Position after; // what the move leaves of the part
    int64_t grundy; // of that
} NimMove;

typedef struct {
    Part part;
    const Rich *written;
    const Rich *label; // NULL if there is none
    Span span;
    bool is_heap;   // of Nim
    int64_t grundy; // known at once for a heap, and otherwise after nim_sum_solve
    VECTOR(NimMove) wins;
} NimRow;

typedef struct {
    VECTOR(NimRow) rows;
    bool all_heaps;
    bool misere; // only if they are all heaps

    int64_t total;
    Outcome outcome;
    size_t large_heaps; // with more than one token
    size_t win_count;
} NimSum;

// A whole number is a heap of Nim, and each heap of a Nim position gets a row. It solves nothing.
bool nim_sum_read(Figure *figure, NimSum *sum);
bool nim_sum_solve(Figure *figure, NimSum *sum);
