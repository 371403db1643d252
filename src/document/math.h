// A formula in the document tree.
#pragma once

#include "document/label.h"
#include "text/rich.h"

// Where a stretch of a formula's final TeX came from.
typedef struct {
    size_t start; // in the TeX
    Span place;
    bool is_copy; // of `place`, byte for byte
} MathOrigin;

typedef struct {
    // From reading.
    Span written; // without its delimiters; a bare environment keeps its \begin and \end
    Span id;      // from a {#eq-x} after it, or absent
    bool is_display;
    bool is_fence;
    bool is_lenient; // older releases took it for text, so a fault in it is only a warning

    // From numbering.
    VECTOR(Label *) labels;          // of its numbered lines, where they have ids
    VECTOR(const char *) numbers;    // of the lines that sprig numbers
    VECTOR(const char *) references; // the number that each \ref or \eqref stands for
    Span solution;                   // all of the one that it is in, or absent

    // From evaluation.
    const char *tex; // what KaTeX is to set; "" if the formula only defines macros
    VECTOR(MathOrigin) origins;
    VECTOR(const Rich *) results; // of each \sprig in it
    bool is_faulty;               // as has been reported
    bool is_checked;              // KaTeX has read it and found no fault
} Math;
