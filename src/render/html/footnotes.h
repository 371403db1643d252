// Numbers the footnotes that only solutions cite apart, so that the rest agree between editions.
#pragma once

#include "document/build.h"

#include <cmark-gfm.h>

typedef struct {
    cmark_node *node;
    cmark_node *footnote; // the definition that it is in, or NULL
    bool in_solution;
} FootnoteUse;

// `uses` are all the footnote references in the tree, in its order.
void footnotes_renumber(Build *build, cmark_node *root, const FootnoteUse *uses, size_t count);
