// What the destination of a link or an image leads to.
#pragma once

#include "base/source.h"

// Whether it is relative, or has a scheme that can neither run code nor open a local file.
// Escapes and entities that could spell a scheme count as unsafe.
bool url_is_safe(Span url, bool is_image);
// The file that a URL names, without its query or fragment; NULL if it is not local.
const char *url_local_name(Arena *arena, Span url);
// A relative path as a URL.
const char *url_of_path(Arena *arena, const char *path);
