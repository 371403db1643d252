// What the files of the HTML writer share.
#pragma once

#include "render/rendering.h"

// It borrows all that it points to.
typedef struct {
    Rendering *rendering;
    const Document *document;
    bool embeds; // fonts, scripts and images go inside the page
    bool is_for_printing;
    Buffer *out;
} HtmlWriter;

// Writes what is inside a node, which may be NULL.
void html_write_children(HtmlWriter *writer, const Node *node);
void html_write_sprig_block(HtmlWriter *writer, const Node *node);
// Ends the line, unless it is empty.
void html_start_line(const HtmlWriter *writer);
// ` id="…"`, unless the id is NULL.
void html_write_id(const HtmlWriter *writer, const char *id);
// The list of sections, if the front matter asks for it.
void html_write_contents(HtmlWriter *writer);

// Writes a whole page around a body.
void html_write_page(HtmlWriter *writer, const Buffer *body);
void html_check_template(const Document *document);

// The fonts and KaTeX that a page needs: copied once into a folder that all pages share, or put
// inside the page. Each writes elements for the head, and reports what is missing at `span`.
void html_write_fonts(const HtmlWriter *writer, Span span);
void html_write_katex(const HtmlWriter *writer, Span span);
// The text of a style or script element, which must not be able to end it.
void html_write_raw_text(const char *text, size_t length, Buffer *out);
