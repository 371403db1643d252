// The parts of a chart whose answers are hidden.
#pragma once

#include "figures/block/given.h"

#define BLANK_WIDTH 48.0

// A few words, and a blank after them.
const Box *named_blank_box(const Figure *figure, const Rich *name);
// Blanks for the mean and the stops, and for one thing more.
const Box *mean_and_stops_blanks(const Figure *figure, const Rich *last);

// Whether the pictures of its parts say which games they are, and so need no name.
bool position_speaks_for_itself(const Figure *figure, Position position);
// A position by its picture or its name, and a plain value as written. Nothing is solved.
// NULL after reporting at `span`.
const Box *posed_position_box(Figure *figure, Position position, const Rich *written, Span span,
                              double max_width);
