// The games played on graphs. Their constructors fail as in position_text.h.
#pragma once

#include "rules/position_text.h"

// A string of edges from the ground up, "BBR", or a graph, "0-1:B 1-2:R". "" is the bare ground.
bool hackenbush_from_text(Solver *solver, Arena *arena, const char *text, size_t length, Part *part,
                          TextFault *fault);
