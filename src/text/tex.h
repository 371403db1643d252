// Reads the small part of TeX that a label may hold between dollars.
#pragma once

#include "base/diagnostics.h"
#include "text/rich.h"

typedef struct {
    const char *name; // with its backslash
    const char *body; // may use #1 to #9
    Span written;     // its whole entry in the front matter, or absent
    bool is_used;     // by a formula or label of this edition
} Macro;

typedef VECTOR(Macro) Macros;

// Typesets the expression in \sprig{…}; NULL after reporting an error.
typedef const Rich *(*TexEvaluate)(void *context, Span expression);

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    const Macros *macros; // may be NULL
    TexEvaluate evaluate; // may be NULL, which refuses \sprig
    void *context;
} TexReader;

// `formula` excludes the dollars. NULL after reporting an error.
const Rich *tex_read(const TexReader *reader, Span formula);
