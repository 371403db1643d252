// Standard input, read a line at a time into one growing Source. Each line can be answered before
// the next arrives, errors have true line numbers, and earlier spans stay valid.
#pragma once

#include "base/diagnostics.h"

#include <stdio.h>

// All zeros has read nothing yet. It must not move once it has.
typedef struct {
    FILE *stream;
    char *text;
    VECTOR(size_t) line_starts;
    Source source;
    bool follows_return;
    bool has_ended;
    Arena arena;
} Lines;

typedef enum { LINE_READ, LINE_REFUSED, LINE_NONE } LineStatus;

// A refused line has been reported.
LineStatus lines_next(Lines *lines, Diagnostics *diagnostics, Span *line);
void lines_finish(Lines *lines);
