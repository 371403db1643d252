// Lays out a symmetric graph symmetrically, with each layer evenly spaced about one upright axis.
#pragma once

#include "figures/widgets/layers/layers.h"

// In place of layers_arrange, for a graph whose edges all join neighbouring layers. `twins` pairs
// each node with its image in a reflection, which is either top to bottom or left to right. Each
// layer starts in the order of the nodes' numbers, which should have that symmetry.
// It keeps within `room` if it can. False if the budget runs out.
bool layers_balance(LayerGraph *graph, const size_t *twins, double room, Arena *arena,
                    Budget *budget);
