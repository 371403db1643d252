// The file of definitions that a book's chapters share.
#include "base/path.h"
#include "document/read/read.h"
#include "document/read/reader.h"

static void take_blocks(Document *chapter, const Document *file) {
    for (size_t i = 0; i < file->body.nodes.count; i++) {
        Node *node = file->body.nodes.items[i];
        if (node->kind != NODE_SPRIG_BLOCK) {
            continue;
        }
        if (node->sprig->block->role == BLOCK_DEFINITIONS && !node->in_solution) {
            ARENA_PUSH(chapter->arena, &chapter->shared_definitions, node);
        } else {
            diagnostics_warning(chapter->diagnostics, node->span,
                                "a book takes only the 'sprig let' blocks of this file, outside "
                                "solutions");
        }
    }
}

void definitions_read(Document *chapter) {
    const Book *book = chapter->options->book;
    Arena *arena = chapter->arena;
    if (!book || !book->definitions.text) {
        return;
    }
    ReportOptions *options = ARENA_NEW(arena, ReportOptions);
    *options = *chapter->options;
    options->book = NULL;
    options->chapter = NULL;
    Inputs inputs = {options, arena, chapter->diagnostics, .source_path = book->source->path};
    const Source *source =
        inputs_read(&inputs, span_string(arena, book->definitions), book->definitions);
    if (source) {
        inputs.source_path = source->path;
        Document file = {options,         arena,   chapter->diagnostics,
                         chapter->budget, &inputs, .stem = chapter->stem};
        if (document_read(&file, source_span(source))) {
            take_blocks(chapter, &file);
        }
    }
    for (size_t i = 0; i < inputs.paths.keys.count; i++) {
        inputs_add(chapter->inputs, inputs.paths.keys.items[i].bytes);
    }
    for (size_t i = 0; i < inputs.included.count; i++) {
        ARENA_PUSH(arena, &chapter->inputs->included, inputs.included.items[i]);
    }
    key_table_finish(&inputs.paths);
}
