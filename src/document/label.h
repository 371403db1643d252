// What a reference can point at.
#pragma once

#include "base/source.h"

typedef struct {
    const char *id; // NULL if it has none
    Span id_span;
    const char *number; // "3", "2.1" or "S1"; NULL if it is not numbered
    const char *text;   // "Figure 3"; NULL if it is not numbered and has no other name
    // "(a)" for a panel or a part of an exercise, which shows it instead of `text`; otherwise NULL.
    const char *letter;
    const char *stem; // of the document that it is in
    bool in_solution;
    bool is_section; // with a number
    bool is_equation;
    bool is_lenient; // a clash with another id is only a warning, as older documents may have one
} Label;
