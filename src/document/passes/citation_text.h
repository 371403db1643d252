// Turns the text that pandoc formatted into nodes: text, emphasis, code, links and formulas.
#pragma once

#include "document/document.h"
#include "document/passes/pandoc.h"

typedef struct {
    const Document *document;
    const KeyTable *listed; // the keys in the list of references, to which citations may link
    Span place;             // of the new nodes, and of any warning
} CitationText;

// Appends a list of pandoc's inlines to the parent.
void citation_text_add(const CitationText *text, Node *parent, const YamlValue *inlines);
