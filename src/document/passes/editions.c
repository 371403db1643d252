// The student edition's tree never held a solution. Its nodes stayed in the body's passage, so
// that their ids and references could be checked, and are dropped here before anything is computed.
#include "document/passes/passes.h"

void document_cut_solutions(Document *document) {
    if (document->options->edition != EDITION_STUDENT) {
        return;
    }
    Nodes *nodes = &document->body.nodes;
    size_t kept = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        Node *node = nodes->items[i];
        const Source *file =
            node->kind == NODE_SPRIG_BLOCK ? node->sprig->block->span.source : NULL;
        if (!node->in_solution) {
            nodes->items[kept++] = node;
        } else if (file && file != document->source) {
            ARENA_PUSH(document->arena, &document->inputs->solution_links, file->path);
        }
    }
    nodes->count = kept;
}
