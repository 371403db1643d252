// The anchors that GitHub gives to headings, by which authors link to them.
#pragma once

#include "document/node.h"

// Of the heading's words, after a number unless that is NULL. It is "" if there are none.
const char *heading_slug(Arena *arena, const Node *heading, const char *number);
