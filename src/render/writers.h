// The two forms of an evaluated document that has no errors.
#pragma once

#include "document/document.h"

// What goes inside the page: the contents and the text. Local images are copied, or put inside if
// `embeds`. It also learns the headings' text and the first heading, which Markdown needs.
void html_write_body(Document *document, bool embeds, Buffer *out);

// The source with the additions spliced in. `original` is the file as it was saved, whose
// byte-order mark and line ends are kept.
void markdown_write(Document *document, Span original, Buffer *out);

// The list of sections, if the front matter asks for it.
void contents_write(const Document *document, Writing writing, Buffer *out);
