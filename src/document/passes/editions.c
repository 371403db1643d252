// The student edition's tree never held a solution. Its nodes stayed in the body's passage, so
// that their ids and references could be checked, and are dropped here before anything is computed.
// What files they lead to is noted first, since those must not be published either.
#include "base/path.h"
#include "document/links.h"
#include "document/passes/passes.h"

#include <glib.h>

typedef struct {
    const Document *document;
    Paths *solution;
    Paths *open;
    // Their texts are gathered so as to be searched once.
    Buffer hidden_text;
    Buffer open_html;
} Links;

static void add_text(Buffer *out, Span text) {
    buffer_add_bytes(out, text.text, text.length);
    buffer_add_char(out, '\n');
}

static void add_file(const Links *links, Paths *paths, const Source *file) {
    ARENA_PUSH(links->document->arena, paths, path_real(links->document->arena, file->path));
}

// Adds the included files that have text between these offsets.
static void add_included(const Links *links, Paths *paths, size_t start, size_t end) {
    const Document *document = links->document;
    if (document->inputs->included.count == 0) {
        return;
    }
    const Source *previous = NULL;
    for (size_t at = start; at < end; at += strcspn(document->source->text + at, "\n") + 1) {
        const Span rest = span_slice(source_span(document->source), at, end);
        const Span line =
            span_trim(span_slice(rest, 0, strcspn(document->source->text + at, "\n")));
        const Source *file = line.length > 0 ? span_origin(line).source : previous;
        if (file != previous) {
            add_file(links, paths, file);
        }
        previous = file;
    }
}

static void note_figure_file(Links *links, const Node *node) {
    const Span block = node->sprig->block->span;
    if (!block.source || block.source == links->document->source) {
        return;
    }
    add_file(links, node->in_solution ? links->solution : links->open, block.source);
    if (node->in_solution) {
        add_text(&links->hidden_text, source_span(block.source)); // for its caption
    }
}

static void note_passage(Links *links) {
    const Document *document = links->document;
    size_t hidden_end = 0;
    for (size_t i = 0; i < document->body.nodes.count; i++) {
        const Node *node = document->body.nodes.items[i];
        if (node->kind == NODE_ANSWER_SPACE || node->kind == NODE_CUT) {
            add_text(&links->hidden_text, node->span);
            add_included(links, links->open, hidden_end, node->span.offset);
            add_included(links, links->solution, node->span.offset, span_end(node->span));
            hidden_end = MAX(hidden_end, span_end(node->span));
        } else if (node->kind == NODE_DESTINATION && node->in_solution) {
            links_add_url(document->arena, links->solution, node->span);
        } else if (node->kind == NODE_SPRIG_BLOCK) {
            note_figure_file(links, node);
        }
    }
    add_included(links, links->open, hidden_end, document->source->length);
}

// Only the tree tells what is really shown: a definition that nothing cites is not.
static bool note_shown(void *context, Node *node) {
    Links *links = context;
    if (node->kind == NODE_LINK || node->kind == NODE_IMAGE) {
        links_add_url(links->document->arena, links->open, span_of(node->link.url));
    } else if (node->kind == NODE_RAW || node->kind == NODE_RAW_URL) {
        buffer_add(&links->open_html, node->text);
    }
    return true;
}

static void note_links(const Document *document) {
    Links links = {document, &document->inputs->solution_links,
                   .open = &document->inputs->open_links};
    note_passage(&links);
    node_walk(document->root, note_shown, NULL, &links);
    links_add_possible(document->arena, links.solution, span_of(buffer_text(&links.hidden_text)));
    links_add_html(document->arena, links.open, span_of(buffer_text(&links.open_html)));
    buffer_finish(&links.hidden_text);
    buffer_finish(&links.open_html);
}

void document_cut_solutions(Document *document) {
    if (document->options->edition != EDITION_STUDENT) {
        return;
    }
    note_links(document);
    Nodes *nodes = &document->body.nodes;
    size_t kept = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        if (!nodes->items[i]->in_solution) {
            nodes->items[kept++] = nodes->items[i];
        }
    }
    nodes->count = kept;
}
