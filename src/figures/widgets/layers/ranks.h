// Layers for a graph that may have cycles.
#pragma once

#include "figures/widgets/layers/network.h"

// Every link between two nodes descends, but for those that close a cycle, which climb.
const size_t *ranks_find(Arena *arena, size_t node_count, Links links);
