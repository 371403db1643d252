// Finds the names of local files in text that has not been parsed. The names are made in the arena.
#pragma once

#include "document/inputs.h"

// Adds the file that a URL names, if it is local.
void links_add_url(Arena *arena, Paths *links, Span url);
// Adds what the attributes in raw HTML lead to. Comments lead nowhere.
void links_add_html(Arena *arena, Paths *links, Span html);
// Adds whatever could be a file's name, in any syntax or in none. It errs towards too many, so it
// is for deciding what to withhold, and never what to publish. The text must be valid UTF-8.
void links_add_possible(Arena *arena, Paths *links, Span text);
