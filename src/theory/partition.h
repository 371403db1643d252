// Integer partitions. A Partition borrows its parts; functions that make one use an arena.
#pragma once

#include "base/arena.h"

// Positive parts, largest first.
typedef struct {
    const int64_t *parts;
    size_t rows;
} Partition;

// Counted from 0, from the top left.
typedef struct {
    int64_t row;
    int64_t column;
} Cell;
