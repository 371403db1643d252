// Finds sprig's own syntax inside a paragraph, heading, table row, caption or title.
// Margins must already be blanked in the spans given. The nodes join the body's passage.
#pragma once

#include "document/read/reader.h"

// Records the link definitions that the paragraph starts with, and returns the rest of it.
Span inlines_scan_definitions(Reader *reader, Span paragraph);
void inlines_scan_paragraph(Reader *reader, Span text, const Margin *margin);
void inlines_scan_heading(Reader *reader, Span text);
void inlines_scan_row(Reader *reader, Span text);
// Only the images in a block of raw HTML.
void inlines_scan_html(Reader *reader, Span text);
// The block with its caption and statement scanned. `offset` is its place in the document.
SprigBlock *inlines_scan_block(Reader *reader, const Block *block, size_t offset);

// Text that is not Markdown, but may hold mathematics, results and references. NULL if it is empty.
Node *inlines_read_phrase(Reader *reader, Span text);
