// The games played on grids of squares. Their constructors fail as in position_text.h.
#pragma once

#include "rules/position_text.h"

// Rows of '.' (empty) and '#' (blocked), separated by '/'.
bool domineering_from_text(Solver *solver, Arena *arena, const char *text, size_t length,
                           Part *part, TextFault *fault);
bool domineering_from_size(Solver *solver, Arena *arena, int64_t rows, int64_t columns, Part *part);

// A strip of 'T', 'F' and '.'.
bool toads_from_text(Solver *solver, Arena *arena, const char *text, size_t length, Part *part,
                     TextFault *fault);
