// The state of one block being parsed, shared by the reader of lines and the checker of options.
#pragma once

#include "figures/kinds/kinds.h"

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    size_t errors_before;
    Block *block;
    VECTOR(BlockOption) written; // the options before they are checked, with no `name`
} BlockReader;

// Finds the block's kind, then checks the written options against it and fills in the common ones.
void block_check_options(BlockReader *reader);
