// Pandoc's attributes after a heading, an image or a formula: {#id .class key=value}.
#pragma once

#include "document/document.h"

typedef struct {
    Span span; // with its braces
    Span id;
    Span width;
    Span description; // fig-alt
    bool is_unnumbered;
    bool is_unlisted;
    Span unused; // the first part that sprig has no use for
} Attributes;

// Whether well-formed attributes start the text. Anything else in braces is the author's text.
bool attributes_match(Span text, Attributes *attributes);
// The same for those that end it.
bool attributes_match_end(Span text, Attributes *attributes);
// Warns of what is unused, and gives a label with the id.
Label attributes_take(const Document *document, const Attributes *attributes);

// Its classes, separated by spaces; "" if it has none.
const char *attributes_classes(Arena *arena, const Attributes *attributes);

// Whether it is a CSS length or percentage, or a number of pixels.
bool is_width(Span text);
