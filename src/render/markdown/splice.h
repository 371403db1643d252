// Builds Markdown from pieces of a source and new text, and keeps the source's line ends.
#pragma once

#include "document/document.h"

// It borrows the source.
typedef struct {
    const Source *source;
    size_t at;   // how much of the source has been copied or skipped
    size_t line; // the number of line ends before `at`
    Buffer text; // with LF line ends
    Buffer source_endings;
    Buffer endings;        // of `text`, a byte for each
    VECTOR(size_t) quotes; // where the text of each open one starts
    bool has_byte_order_mark;
} Splice;

// `original` is the file as it was saved.
Splice splice_start(const Source *source, Span original);
// Writes the result with its true line ends, and frees the rest.
void splice_finish(Splice *splice, Buffer *out);

void splice_copy_to(Splice *splice, size_t offset);
void splice_skip_to(Splice *splice, size_t offset);
// Each line after the first starts with `margin`.
void splice_add(Splice *splice, const char *text, const char *margin);
// Adds lines between blank ones, at the start of a line. The text may be empty.
void splice_add_block(Splice *splice, const char *text, Margin margin);
// Like splice_add_block, but the text and all that follows, up to the matching end, are quoted.
// With `runs_on`, no blank line comes after the text.
void splice_start_quote(Splice *splice, const char *text, Margin margin, bool runs_on);
// With `is_indented`, the lines after the first are indented instead.
void splice_end_quote(Splice *splice, Margin margin, bool is_indented);
