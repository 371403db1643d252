// The steps of reading, and what they share.
//
// cmark's inline positions are unreliable, and it takes mathematics for emphasis. So sprig's own
// syntax is found first, in the source, and gives the body's passage. cmark then parses a text in
// which each of those nodes has a stand-in, and its tree and the nodes are joined into one.
#pragma once

#include "document/document.h"

// A footnote or a link's reference definition. A footnote's label starts with "^".
typedef struct {
    Span label;
    Span lines;
} LinkDefinition;

// Text in brackets, which may be the label of a definition.
typedef struct {
    Span label;
    size_t offset; // in the document, even if the label is in a .sprig file
} LinkUse;

typedef struct {
    Document *document;
    VECTOR(LinkDefinition) definitions;
    VECTOR(LinkUse) uses;
} Reader;

// Adds a node to the end of a passage's.
Node *reader_add(const Reader *reader, Nodes *nodes, NodeKind kind, Span span);

// The steps, in order.
void front_matter_read(Reader *reader);
// Fills in the body's passage. False if a limit stopped it.
bool body_scan(Reader *reader);
// Marks the nodes that belong to solutions. For the student edition it also covers their source
// with answer spaces and cuts, so that the text of a solution never reaches the tree.
void solutions_mark(Reader *reader);
void tree_build(Document *document);
