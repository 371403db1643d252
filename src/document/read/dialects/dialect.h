// Other tools' spellings. Each dialect rewords some lines of the source as sprig's own syntax, so
// that nothing else need know of it. Messages still point at the lines that the author wrote.
#pragma once

#include "document/read/lines.h"
#include "document/read/reader.h"

#include <glib.h>

typedef struct {
    Reader *reader;
    Document *document;
    const Source *source;

    // The line on offer.
    size_t number;
    Line line;
    Span text;     // without its margin
    Margin margin; // of its block
    Span block;    // the first line of that block, without its margin

    Buffer out;
    Spans inside;     // the lines since the latest opening marker, without their margins
    bool is_solution; // which that marker opens
    bool cannot_close;
    Spans origins; // of the lines in `out`
} Rewriter;

typedef struct {
    const char *sign; // a regular expression that every source in this dialect matches somewhere
    // Returns how many lines it has reworded, from the one on offer; 0 if that is not its own.
    size_t (*read)(Rewriter *rewriter);
} Dialect;

// regex_match, with the reader's expressions.
bool rewriter_match(const Rewriter *rewriter, const char *pattern, Span text,
                    Span groups[MOST_GROUPS]);
// A later line without the margin. False, with the whole line, if it lies outside that margin.
bool rewriter_inside(const Rewriter *rewriter, size_t number, const char *margin, Span *text);
// Whether a line without a margin would go on with a paragraph that `previous` is in.
bool rewriter_is_lazy(const Rewriter *rewriter, Span previous, Span line);

// Writes a line that stands for line `number`.
void rewriter_emit(Rewriter *rewriter, size_t number, const char *margin, Span text);
void rewriter_emit_from(Rewriter *rewriter, Span origin, const char *margin, Span text);

// What a dialect says of a box or an environment. Only the name is required.
typedef struct {
    Span name;
    Span title;
    Span id;
    bool is_unnumbered;
} Opening;

// Whether the name is an environment's, a solution's or one of the usual kinds of box.
bool rewriter_knows(const Rewriter *rewriter, Span name);
// Writes the marker for the line on offer. One that looks like a solution is one, with a warning.
void rewriter_open(Rewriter *rewriter, const char *margin, Opening opening);
void rewriter_close(Rewriter *rewriter, size_t number, const char *margin);

// Rewords `opener`, a part of the text on offer, and what follows it up to the matching closer,
// which `closer` spells. `nested` starts another of the same. Without a closer it gives 0, except
// for a solution that starts its line, which is then reported as never closed.
size_t rewriter_wrap(Rewriter *rewriter, Span opener, Opening opening, const char *nested,
                     const char *closer);
