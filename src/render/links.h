// Where links and images lead in the output. Results live in the build's arena.
#pragma once

#include "document/build.h"

// Whether it is relative, or has a scheme that can neither run code nor open a local file.
// Escapes and entities that could spell a scheme count as unsafe.
bool url_is_safe(Span url, bool is_image);
// The file that a URL names, without its query or fragment; NULL if it is not local.
const char *url_local_name(Arena *arena, Span url);
// The same URL, but with .html for the .md of a relative one.
const char *url_for_html(Arena *arena, const char *url);

// The URL of a local image or font in the output: of its copy, or a data URL if `embeds`.
// `url` is relative to `folder`, which is "" or a folder beside the document with its "/".
// Any other URL comes back as it is, and faults are reported at `span`.
const char *url_for_file(Build *build, const char *folder, const char *url, bool embeds, Span span);
// Appends a file as a data URL. False after reporting at `span`.
bool url_write_data(Build *build, const char *path, Span span, Buffer *out);
