// The fonts and KaTeX that a page needs: copied once into a folder that all pages share, or put
// inside the page. Each function writes elements for the page's head, and reports what is missing.
#pragma once

#include "document/build.h"

// `span` is where to report a fault.
void assets_write_fonts(Build *build, bool embeds, Span span, Buffer *out);
void assets_write_katex(Build *build, bool embeds, Span span, Buffer *out);
// The text of a style or script element, which must not be able to end it.
void assets_write_raw_text(const char *text, size_t length, Buffer *out);
