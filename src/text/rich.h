// Rich text: a small tree of words, variables, symbols and scripts. Nodes live in an arena,
// copy their strings, and may be shared between trees.
#pragma once

#include "base/buffer.h"

typedef enum {
    RICH_TEXT,         // upright words
    RICH_VARIABLE,     // italic letters
    RICH_CALLIGRAPHIC, // capital letters, as \mathcal sets them
    RICH_SYMBOL,       // upright mathematics, with a spelling for each writer
    RICH_SEQUENCE,     // this and the rest have children and no text
    RICH_MATH,         // one formula
    RICH_SUPERSCRIPT,  // of what comes before; directly after a subscript, the two stack
    RICH_SUBSCRIPT,
    RICH_BOLD,
    RICH_ITALIC,
    RICH_FRACTION, // its two children are sequences: the one above the rule, and the one below
    RICH_ROOT,     // of its one child, a sequence
    RICH_ACCENT,
    RICH_FORM, // a game in braces, with the children that FormPiece lists
} RichKind;

// Each side's options are one sequence.
typedef enum { FORM_OPEN, FORM_LEFT, FORM_BAR, FORM_RIGHT, FORM_CLOSE } FormPiece;

typedef struct Rich Rich;
struct Rich {
    RichKind kind;
    uint16_t accent; // the combining character that a RICH_ACCENT puts on its children
    // Written on one line, it needs parentheses: a part of a fraction or root that is more than one
    // term, or a fraction that something follows closely, as in ½∗.
    bool is_enclosed;
    const char *text;  // Unicode, with any spaces that belong around a symbol
    const char *plain; // a symbol's ASCII, or what a sequence is in plain text if not its children
    const char *latex; // a symbol's LaTeX, in mathematics mode
    VECTOR(const Rich *) children;
};

const Rich *rich_text(Arena *arena, const char *text);
const Rich *rich_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
const Rich *rich_variable(Arena *arena, const char *letters);
const Rich *rich_calligraphic(Arena *arena, const char *letters);
const Rich *rich_symbol(Arena *arena, const char *unicode, const char *plain, const char *latex);
// With a true minus sign.
const Rich *rich_integer(Arena *arena, int64_t integer);

// An empty node of a kind that has children.
Rich *rich_group(Arena *arena, RichKind kind);
// Appending NULL does nothing.
void rich_append(Arena *arena, Rich *group, const Rich *child);
const Rich *rich_wrap(Arena *arena, RichKind kind, const Rich *child);
// Shown as `shown` is, but with a plain form of its own.
const Rich *rich_with_plain(Arena *arena, const Rich *shown, const char *plain);
// A sequence of the arguments, skipping any that are NULL.
#define RICH_JOIN(arena, ...)                                                                      \
    rich_join(arena, (const Rich *const[]){__VA_ARGS__},                                           \
              sizeof((const Rich *const[]){__VA_ARGS__}) / sizeof(const Rich *), NULL)
// `separator` may be NULL.
const Rich *rich_join(Arena *arena, const Rich *const *items, size_t count, const Rich *separator);

const Rich *rich_fraction(Arena *arena, const Rich *above, const Rich *below, bool is_followed);
const Rich *rich_root(Arena *arena, const Rich *radicand);
// {left | right}, from each side's options.
const Rich *rich_form(Arena *arena, const Rich *const *options, size_t left_count, size_t count);
// The sign that a form has in that place: FORM_LEFT and FORM_RIGHT give the comma between options.
const Rich *rich_form_sign(FormPiece piece);
// One that shares nothing with the original.
const Rich *rich_copy(Arena *arena, const Rich *rich);

// Visits its words, its bold and italic parts, and between them whole formulas, each a RICH_MATH.
void rich_split(Arena *arena, const Rich *rich, void (*visit)(void *context, const Rich *piece),
                void *context);

// The number of characters shown, with fractions on one line.
size_t rich_length(const Rich *rich);

void rich_write_plain(const Rich *rich, Buffer *out);
void rich_write_unicode(const Rich *rich, Buffer *out);
// For mathematics mode, without the dollars; words go in \text.
void rich_write_latex(const Rich *rich, Buffer *out);
// Escaped. A formula is a <span class="formula">, and a variable a <var>. results.css stacks a
// fraction, whose text stays 1/2.
void rich_write_html(const Rich *rich, Buffer *out);

const char *rich_plain(Arena *arena, const Rich *rich);
const char *rich_unicode(Arena *arena, const Rich *rich);

// Writes the Unicode letter that stands for \mathcal of an ASCII letter.
void rich_write_calligraphic(const char *letters, Buffer *out);
