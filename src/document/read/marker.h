// The ::: lines that open and close environments. Spans in the results borrow from the line given,
// which is without its margin.
#pragma once

#include "document/document.h"

typedef enum { MARKER_NONE, MARKER_OPENING, MARKER_CLOSING } MarkerKind;

MarkerKind marker_kind(Span line);
// Reports any faults. `name` gets the title, if it has one.
Environment marker_parse(const Document *document, Span line, bool in_exercise, Span *name);
// The environment or box that a word names.
Category marker_category(const Document *document, Span word);
// Whether it can follow a "#". Colons are allowed, as in LaTeX's labels.
bool marker_is_id(Span text);

bool marker_mentions_solution(Span line);
// Whether running text, which starts with a colon, looks like a failed attempt to open a solution.
bool marker_is_stray_solution(Span text, bool starts_line);
