// The draws behind `random` and `shuffle`. Lecturers rebuild old exams, so no release may change
// what these give.
#pragma once

#include "base/arena.h"

typedef struct {
    uint64_t seed;
    uint32_t version; // from 1
    const char *name; // that is being defined
    uint32_t count;   // of the earlier draws in that definition
} Draw;

// An index below `count`. Each run of `count` versions gets every index once.
size_t draw_index(Draw draw, size_t count);
// The indices below `count`, in some order. For up to eight, versions use up all orders likewise.
size_t *draw_order(Arena *arena, Draw draw, size_t count);
