// The author's images and fonts in the output. Results live in the document's arena.
#pragma once

#include "render/rendering.h"

// The URL of a local image or font in the output: of its copy, or a data URL if `embeds`.
// `url` is relative to `folder`, which is "" or a folder beside the document with its "/".
// Any other URL comes back as it is, and faults are reported at `span`.
const char *local_file_url(Rendering *rendering, const char *folder, const char *url, bool embeds,
                           Span span);
// Appends a file as a data URL. False after reporting at `span`.
bool local_file_write_data(const Document *document, const char *path, Span span, Buffer *out);
