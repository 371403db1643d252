// The author's choice between ways of writing the same thing.
#pragma once

#include "text/rich.h"

// [5,4²,1³], [5,4,4,1,1,1] and 5 + 4 + 4 + 1 + 1 + 1.
typedef enum { PARTITION_EXPONENTS, PARTITION_FULL, PARTITION_SUM } PartitionNotation;

// All zeros is the usual style.
typedef struct {
    bool slash; // fractions stay on one line
    bool bars;  // {6‖2|0} for {6|{2|0}}
    PartitionNotation partitions;
} NotationStyle;

// The text with its fractions and games in that style; partitions are styled as they are typeset.
// NULL if `rich` is. Doing it twice changes nothing more.
const Rich *rich_in_style(Arena *arena, const Rich *rich, NotationStyle style);
// A RICH_FRACTION on one line, with as many characters as rich_length counts in it.
const Rich *rich_slashed(Arena *arena, const Rich *fraction);
