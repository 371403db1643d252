// What a chapter tells the rest of its book.
#include "document/passes/passes.h"

static bool find_computed(void *context, Node *node) {
    bool *is_found = context;
    *is_found |= node->kind == NODE_RESULT ||
                 (node->kind == NODE_MATH &&
                  memchr(node->math.written.text, '\\', node->math.written.length));
    return true;
}

static void search_heading(void *context, Node *node) {
    if (node->kind == NODE_HEADING && node->heading->is_unnumbered && node->heading->label.id) {
        node_walk(node, find_computed, NULL, context);
    }
}

// Only a title that may hold a result or a macro is worth evaluating the chapter for. False if that
// fails.
static bool find_words(Document *document) {
    bool needs_evaluating = false;
    node_walk(document_title_node(document), find_computed, NULL, &needs_evaluating);
    document_visit(document, search_heading, &needs_evaluating);
    const size_t errors = document->diagnostics->error_count;
    if (needs_evaluating) {
        document_evaluate(document);
    }
    if (document->diagnostics->error_count > errors) {
        return false;
    }
    document_name_headings(document);
    return true;
}

static const char *kept(Arena *arena, const char *text) {
    return text ? arena_string(arena, text) : NULL;
}

ChapterOutline document_outline(Document *document, const LabelTable *table, Arena *arena) {
    const char *title = find_words(document)
                            ? node_unicode_text(document->arena, document_title_node(document))
                            : "";
    ChapterOutline outline = {.title = title[0] ? kept(arena, title) : NULL,
                              .is_unnumbered = !document->chapter_number,
                              .stands_alone = document->front.version_count > 0};
    for (size_t i = 0; i < table->labels.count; i++) {
        const Label *label = table->labels.items[i];
        const Span origin = span_origin(label->id_span);
        const OutlineLabel entry = {{.id = kept(arena, label->id),
                                     .number = kept(arena, label->number),
                                     .text = kept(arena, label->text),
                                     .in_solution = label->in_solution,
                                     .is_section = label->is_section,
                                     .is_equation = label->is_equation},
                                    arena_printf(arena, "%s:%zu", origin.source->path,
                                                 source_place(origin.source, origin.offset).line)};
        // Each chapter may have a list of references of its own.
        if (strcmp(label->id, "refs") != 0) {
            ARENA_PUSH(arena, &outline.labels, entry);
        }
    }
    return outline;
}
