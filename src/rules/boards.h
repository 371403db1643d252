// The games played on graphs and boards: Hackenbush, Domineering, and Toads and Frogs.
//
// Each constructor fills a Part whose words live in `arena`. On failure it returns false with the
// reason in the solver's budget. One that reads text then sets `*fault` to the bytes to point at.
#pragma once

#include "rules/ruleset.h"

// A length of 0 means that something is missing at `offset`.
typedef struct {
    size_t offset;
    size_t length;
} TextFault;

// A string of edges from the ground up, "BBR", or a graph, "0-1:B 1-2:R". "" is the bare ground.
// Pictures are PICTURE_GRAPH and marks are MARK_EDGE. An all-green position is impartial.
bool hackenbush_from_text(Solver *solver, Arena *arena, const char *text, size_t length, Part *part,
                          TextFault *fault);

// Rows of '.' (empty) and '#' (blocked), separated by '/'.
// Pictures are PICTURE_BOARD and marks are MARK_CELLS. A move keeps the whole board.
bool domineering_from_text(Solver *solver, Arena *arena, const char *text, size_t length,
                           Part *part, TextFault *fault);
bool domineering_from_size(Solver *solver, Arena *arena, int64_t rows, int64_t columns, Part *part);

// A strip of 'T', 'F' and '.'. Pictures are PICTURE_STRIP and marks are MARK_STEP.
bool toads_from_text(Solver *solver, Arena *arena, const char *text, size_t length, Part *part,
                     TextFault *fault);
