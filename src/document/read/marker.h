// The ::: lines that open and close environments, the fences of sprig blocks, and the ids of
// headings. Spans in the results borrow from the line given.
#pragma once

#include "document/node.h"

typedef enum { MARKER_NONE, MARKER_OPENING, MARKER_CLOSING } MarkerKind;

// `line` is without its margin, here and below.
MarkerKind marker_kind(Span line);
bool marker_mentions_solution(Span line);
// Whether running text, which starts with a colon, looks like a failed attempt to open a solution.
bool marker_is_stray_solution(Span text, bool starts_line);
// Reports any faults. An environment that is not known is taken for an exercise.
Environment marker_parse(Diagnostics *diagnostics, Span line, Span *name);

// Whether the line opens a sprig block. `kind` is then the rest of its info string, maybe empty.
bool fence_is_sprig(Span line, Span *kind);

// Splits a final `{#sec-x}` from a heading's text, and returns it with the space before it.
Span heading_split_id(Span *text, Span *id);
