// The check of Markdown that sprig has written under --safe. It reads with cmark, so read/gfm.c
// defines it.
#pragma once

#include "base/source.h"

// Whether it has no unsafe link, and no raw HTML but what the regular expression matches.
bool markdown_is_safe(Span markdown, const char *allowed_html);
