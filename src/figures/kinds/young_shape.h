// One diagram of a `young` block, as it was read.
#pragma once

#include "figures/pictures/diagram.h"

// The cells from `first` to `last`, in rows and in columns.
typedef struct {
    Cell first;
    Cell last;
} CellRange;

typedef struct {
    Partition shape;
    Partition inner; // the cells that a skew shape lacks
    Family family;   // its ruleset is NULL for a bare partition
    bool poisoned;
    bool is_tableau;
    bool is_conjugate;
    bool starts_list; // it is the first that a list or a set supplied
    bool is_in_list;
    const Rich *label;
    const Rich *braces[2];  // of the width and the height
    const CellRange *named; // by each shade, before any mirroring
    const Rich *test;       // of `where`, as written
    // These have an entry for each cell of `shape`, row by row, or are NULL.
    const Rich **texts;
    bool *chosen; // by `where`
    Span span;
} Shape;
