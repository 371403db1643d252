// How lines of text are aligned, for a format that sets them in a font of other widths. A finished
// layout does not say, but lines of different widths that share an edge show it.
#pragma once

#include "base/key_table.h"
#include "scene/element.h"

typedef struct {
    KeyTable edges;
    VECTOR(double) widths; // of the lines at each edge, or negative once they differ
} LineEdges;

LineEdges line_edges_of(const Box *root);
void line_edges_finish(LineEdges *edges);
// The start, the centre or the end, for a line that box_paint gives.
Align line_edges_align(const LineEdges *edges, const Box *line, Frame frame);
