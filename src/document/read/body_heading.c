// Headings: their attributes, and Quarto's use of one as the title of an environment.
#include "document/read/attributes.h"
#include "document/read/body.h"
#include "document/read/marker.h"

// The opening of the environment that this heading gives a title, or NULL.
static Node *titled_environment(const BodyScan *scan, Span text) {
    const Nodes *nodes = &scan->document->body.nodes;
    Node *last = nodes->count > 0 ? nodes->items[nodes->count - 1] : NULL;
    if (!last || last->kind != NODE_ENVIRONMENT || !last->environment->takes_heading ||
        last->environment->name || text.length == 0) {
        return NULL;
    }
    const size_t between = strspn(scan->clean.text + span_end(last->span), " \t\n>#");
    return span_end(last->span) + between >= text.offset ? last : NULL;
}

// A mistyped id would otherwise be printed, and references to it would be the only sign.
static void check_unmatched(const BodyScan *scan, Span text) {
    const char *brace = memmem(text.text, text.length, "{#sec-", strlen("{#sec-"));
    if (brace && text.text[text.length - 1] == '}') {
        diagnostics_error(scan->diagnostics,
                          span_slice(text, (size_t)(brace - text.text) + 2, text.length - 1),
                          "an id is letters and digits, with '-', '_' or '.' between them");
    }
}

void heading_read(BodyScan *scan, Span text, Line line, size_t end) {
    Document *document = scan->document;
    Attributes attributes;
    const bool has_attributes = attributes_match_end(text, &attributes);
    Node *opening = has_attributes && attributes.id.text ? NULL : titled_environment(scan, text);
    if (opening) {
        text = span_trim(
            span_slice(text, 0, text.length - (has_attributes ? attributes.span.length : 0)));
        opening->environment->name = inlines_read_phrase(scan->reader, text);
        opening->span.length = end - opening->span.offset;
        environment_check_title(document, opening, text);
        return;
    }
    Heading *heading = ARENA_NEW(document->arena, Heading);
    *heading = (Heading){.level = line.heading_level,
                         .is_section = scan->environments.open.count == 0 && line.depth == 0,
                         .opens_body = !scan->has_content,
                         .end = end};
    Span words = text;
    if (has_attributes) {
        words = span_trim(span_slice(text, 0, attributes.span.offset - text.offset));
        heading->label = attributes_take(document, &attributes);
        heading->label.is_lenient = !span_starts_with(attributes.id, "sec-");
        heading->classes = attributes_classes(document->arena, &attributes);
        heading->is_unnumbered = attributes.is_unnumbered;
        heading->is_section &= !attributes.is_unlisted;
    } else {
        check_unmatched(scan, text);
    }
    heading->words = words;
    reader_add(scan->reader, &document->body.nodes, NODE_HEADING, span_slice(text, 0, 0))->heading =
        heading;
    inlines_scan_heading(scan->reader, words);
    if (has_attributes) {
        reader_add(scan->reader, &document->body.nodes, NODE_CUT,
                   span_slice(text, words.length, text.length));
    }
}
