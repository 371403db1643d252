// The lines of a formula that can have numbers, and the references in it. Numbering reads them from
// the expanded tokens, and evaluation reads them again to put the numbers in.
#pragma once

#include "document/math.h"
#include "text/tex_tokens.h"

typedef struct {
    size_t end;       // the token before which its \tag belongs
    VECTOR(Span) ids; // in the reader's arena, and placed where they are written
    const char *tag;  // the TeX in the author's own \tag, or NULL
    bool is_counted;  // sprig gives it a number
} FormulaLine;

typedef struct {
    TexTokens
        tokens; // without \label, and with only environments that KaTeX has and does not number
    VECTOR(FormulaLine) lines;
    bool is_empty; // it shows nothing
} FormulaLines;

FormulaLines formula_lines(Arena *arena, const Math *math, TexTokens tokens);

// Gives the number that an id stands for, or NULL.
typedef const char *(*FormulaResolve)(void *context, Span id);
// Puts a number in place of each \ref and \eqref.
TexTokens formula_resolve(Arena *arena, TexTokens tokens, FormulaResolve resolve, void *context);

// A number as TeX's text.
const char *formula_escape(Arena *arena, const char *number);
