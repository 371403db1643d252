// Stands a short token in for each addition, so that cmark sees only ordinary Markdown, and puts
// the additions' HTML in afterwards. Tokens hold the source's hash, so an author cannot write one.
//
// A block becomes sixth-level headings that start and end with tokens: a heading interrupts
// anything, and lets a caption use the document's footnotes and link definitions.
#pragma once

#include "document/document.h"

typedef enum {
    PLACEHOLDER_INLINE,
    PLACEHOLDER_HEADING,
    PLACEHOLDER_BLOCK_START,
    PLACEHOLDER_BLOCK_END,
} PlaceholderKind;

typedef struct {
    PlaceholderKind kind;
    Addition *addition;
    const char *html; // of a block's start or end
} Placeholder;

// It lives in the build's arena.
typedef struct {
    Document *document;
    const char *token_start;
    VECTOR(Placeholder) list;
} Placeholders;

// Writes the body as Markdown for cmark.
Placeholders placeholders_write_body(Document *document, Buffer *out);

// Splits off the text before the next token, and moves `text` past both. NULL if there is no
// further token, when `before` is all that was left.
const Placeholder *placeholders_next(const Placeholders *placeholders, const char **text,
                                     Span *before);
// For tokens that fell where HTML cannot go: puts back plain text, or else the source.
const char *placeholders_restore(const Placeholders *placeholders, const char *text, bool as_plain);
void placeholders_expand(const Placeholders *placeholders, const char *html, Buffer *out);
