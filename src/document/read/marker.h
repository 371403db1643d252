// The ::: lines that open and close environments, the fences of sprig blocks, and the things that
// are numbered. Spans in the results borrow from the line given.
#pragma once

#include "base/diagnostics.h"

typedef enum {
    SORT_FIGURE,
    SORT_TABLE,
    SORT_CLAIM,
    SORT_SECTION,
    SORT_EXERCISE, // the first environment
    SORT_OBSERVATION,
    SORT_DEFINITION,
    SORT_EXAMPLE,
    SORT_THEOREM,
    SORT_LEMMA,
    SORT_CONJECTURE,
    SORT_PROOF, // the first without a number
    SORT_HINT,
    SORT_SOLUTION,
    SORT_COUNT,
} Sort;

const char *sort_name(Sort sort);
// "Exercise {1}" or "Proof", to be translated.
const char *sort_sentence(Sort sort);
// The sort whose prefix, such as "fig-", starts the id; SORT_COUNT if there is none.
Sort sort_of_id(Span id);
// How many bytes at the start of the text can be an id.
size_t id_length(Span text);

typedef struct {
    Sort sort;
    Span id;
    Span name;
    bool restarts;
    uint32_t number;
    Span space; // a CSS length
    double space_millimetres;
} Marker;

typedef enum { MARKER_NONE, MARKER_OPENING, MARKER_CLOSING } MarkerKind;

// `line` is without its margin, here and below.
MarkerKind marker_kind(Span line);
bool marker_mentions_solution(Span line);
// Whether running text, which starts with a colon, looks like a failed attempt to open a solution.
bool marker_is_stray_solution(Span text, bool starts_line);
// Reports any faults. An environment that is not known is taken for an exercise.
Marker marker_parse(Diagnostics *diagnostics, Span line);

// Whether the line opens a sprig block. `kind` is then the rest of its info string, maybe empty.
bool fence_is_sprig(Span line, Span *kind);

// Splits a final `{#sec-x}` from a heading's text, and returns it with the space before it.
Span heading_split_id(Span *text, Span *id);
