// A formula in the document tree.
#pragma once

#include "document/label.h"

typedef struct {
    // From reading.
    Span written; // without its delimiters; a bare environment keeps its \begin and \end
    Span id;      // from a {#eq-x} after it, or absent
    bool is_display;
    bool is_fence;
    bool is_lenient; // older releases took it for text, so a fault in it is only a warning

    // From the passes.
    VECTOR(Label *) labels; // of its numbered lines
    const char *tex;        // what KaTeX is to set; "" if the formula only defines macros
} Math;
