// The author's images and fonts in the output. Results live in the document's arena.
#pragma once

#include "render/rendering.h"

typedef struct {
    const char *name; // from the document's folder, or absolute
    const char *path; // NULL if the URL is not local, or after reporting a fault
    bool is_rooted;   // its URL started from the root of the sources
} LocalFile;

// The image or font that a URL names. The arguments are as for local_file_url.
LocalFile local_file_find(const Document *document, const char *folder, const char *url, Span span);
// The URL of a local image or font in the output: of its copy, or a data URL if `embeds`.
// `url` is relative to `folder`, which is "" or a folder beside the document with its "/".
// Any other URL comes back as it is, and faults are reported at `span`.
const char *local_file_url(Rendering *rendering, const char *folder, const char *url, bool embeds,
                           Span span);
// Appends a file as a data URL. False after reporting at `span`.
bool local_file_write_data(const Document *document, const char *path, Span span, Buffer *out);
