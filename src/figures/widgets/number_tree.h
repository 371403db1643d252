// The numbers as a tree, with a row for each birthday, over a number line.
#pragma once

#include "figures/widgets/number_line.h"

// The room that the days take, to the left of the line.
double number_tree_margin(const Figure *figure);

// Each number pointed to is ringed, with a bold path from 0. Those born after the line's days, or
// on no finite day, go in one more row. The numbers in the marks' interval are shaded.
const Box *number_tree_box(const NumberLine *line, LineMarks marks);
