// Finds sprig's own syntax inside a paragraph, heading, table row, caption or title.
// Margins must already be blanked in the spans given. The nodes join the body's passage.
#pragma once

#include "document/read/reader.h"

// Records the link definitions that the paragraph starts with, and returns the rest of it.
Span inlines_scan_definitions(Reader *reader, Span paragraph);
void inlines_scan_paragraph(Reader *reader, Span text, const Margin *margin);
void inlines_scan_heading(Reader *reader, Span text);
void inlines_scan_row(Reader *reader, Span text);
// A block of raw HTML: its images, and the formulas and results in its text.
void inlines_scan_html(Reader *reader, Span text);
// `offset` is the place in the document of what it is the caption of.
Passage inlines_scan_caption(Reader *reader, Span text, size_t offset);
// Moves the nodes from `first` up to `end` into a caption, and drops any after them from the list.
Passage inlines_take_caption(const Reader *reader, Nodes *nodes, Span text, size_t first,
                             size_t end);
// The block with its caption and statement scanned. `offset` is its place in the document.
SprigBlock *inlines_scan_block(Reader *reader, const Block *block, size_t offset);

// Text that is not Markdown, but may hold mathematics, results and references. NULL if it is empty.
Node *inlines_read_phrase(Reader *reader, Span text);
