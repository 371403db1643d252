#include "document/read/read.h"

#include "document/read/reader.h"

Node *reader_add(const Reader *reader, Nodes *nodes, NodeKind kind, Span span) {
    Node *node = node_new(reader->document->arena, kind, span);
    ARENA_PUSH(reader->document->arena, nodes, node);
    return node;
}

bool document_read(Document *document, Span saved) {
    document->saved = saved;
    document->words.arena = document->arena;
    document->source = source_decode(document->arena, document->diagnostics,
                                     document->inputs->source_path, saved.text, saved.length);
    if (!document->source) {
        return false;
    }
    Reader reader = {.document = document};
    front_matter_read(&reader);
    if (!body_scan(&reader)) {
        return false;
    }
    solutions_mark(&reader);
    tree_build(document);
    return true;
}
