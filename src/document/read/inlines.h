// Finds sprig's additions inside a paragraph, heading, table row, caption or title.
// Margins must already be blanked in the spans given. Additions join the body's.
#pragma once

#include "document/document.h"

// Records the link definitions that the paragraph starts with, and returns the rest of it.
Span inlines_scan_definitions(Document *document, Span paragraph);
void inlines_scan_paragraph(Document *document, Span text, const Margin *margin);
void inlines_scan_heading(Document *document, Span text);
void inlines_scan_row(Document *document, Span text);
// Only the images in a block of raw HTML.
void inlines_scan_html(Document *document, Span text);
// Text that is not Markdown: it may hold only mathematics, results and references.
Passage inlines_scan_text(Document *document, Span text);

// The block with its caption and sentence scanned. `offset` is its place in the document.
Exhibit *exhibit_new(Document *document, const Block *block, size_t offset);
