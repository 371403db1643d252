// Images: a .sprig file's block, an image that is a numbered figure, and one with a width.
#include "base/path.h"
#include "document/read/attributes.h"
#include "document/read/gfm.h"
#include "document/read/inline_scan.h"
#include "document/url.h"

static Passage take_caption(Scan *scan, Bracket bracket, size_t close) {
    return inlines_take_caption(scan->reader, scan->nodes,
                                span_slice(scan->scanner.text, bracket.at + 1, close),
                                bracket.nodes_before, scan->nodes->count);
}

static size_t scan_sprig_file(Scan *scan, Bracket bracket, size_t close, Match tail,
                              const char *name, const Attributes *attributes) {
    const Document *document = scan->document;
    const Passage caption = take_caption(scan, bracket, close);
    if (scan->within == WITHIN_CAPTION) {
        diagnostics_error(document->diagnostics, tail.inside, "a caption cannot hold a figure");
        scan_add(scan, NODE_CUT, bracket.at - 1, tail.end);
        return tail.end;
    }
    const Source *source = inputs_read(document->inputs, name, tail.inside);
    const Block *block =
        source ? block_parse_file(document->arena, document->diagnostics, source)
               : arena_copy(document->arena, &(Block){.has_errors = true}, 1, sizeof(Block));
    SprigBlock *sprig =
        inlines_scan_block(scan->reader, block, scan->scanner.text.offset + bracket.at);
    if (span_trim(caption.span).length > 0) {
        sprig->caption = (Caption){0};
        ARENA_PUSH(document->arena, &sprig->caption.lines, caption);
    }
    const Label label = attributes_take(document, attributes);
    if (label.id) {
        sprig->label = (Label){.id = label.id, .id_span = label.id_span};
    }
    if (attributes->width.text) {
        diagnostics_warning(document->diagnostics, attributes->width,
                            "a width has no effect on a .sprig file; its 'scale' option does");
    }
    const size_t end = tail.end + attributes->span.length;
    Node *figure = scan_add(scan, NODE_SPRIG_BLOCK, bracket.at - 1, end);
    figure->sprig = sprig;
    figure->margin = scan_margin(scan, bracket.at - 1, end);
    return end;
}

// The tail is `(destination "title")`, in which cmark knows the escapes and entities.
static void read_image_tail(const Document *document, Span tail, Node *image) {
    const char *text = arena_printf(document->arena, "![]%.*s", (int)tail.length, tail.text);
    cmark_node *root = gfm_parse(NULL, false, text, strlen(text));
    cmark_node *parsed = cmark_node_first_child(cmark_node_first_child(root));
    const char *url = cmark_node_get_url(parsed);
    const bool is_allowed = url && (!document->options->safe || url_is_safe(span_of(url), true));
    image->link.url = is_allowed ? arena_string(document->arena, url) : "";
    image->link.title = url ? arena_string(document->arena, cmark_node_get_title(parsed)) : "";
    cmark_node_free(root);
}

static void add_figure(Scan *scan, Bracket bracket, size_t close, Match tail,
                       const Attributes *attributes, const Margin *margin) {
    const Document *document = scan->document;
    Arena *arena = document->arena;
    Captioned *captioned = ARENA_NEW(arena, Captioned);
    captioned->label = attributes_take(document, attributes);
    const Passage caption = take_caption(scan, bracket, close);
    if (span_trim(caption.span).length > 0) {
        ARENA_PUSH(arena, &captioned->caption.lines, caption);
    }
    captioned->destination = node_new(arena, NODE_DESTINATION, tail.inside);
    Node *image = captioned->image = node_new(arena, NODE_IMAGE, tail.inside);
    read_image_tail(document, span_slice(scan->scanner.text, close + 1, tail.end), image);
    image->link.width = attributes->width;
    if (attributes->description.text) {
        node_append(image, node_new(arena, NODE_TEXT, attributes->description))->text =
            span_string(arena, attributes->description);
    }
    Node *figure =
        scan_add(scan, NODE_IMAGE_FIGURE, bracket.at - 1, tail.end + attributes->span.length);
    figure->captioned = captioned;
    figure->margin = margin;
    node_append(figure, image);
}

size_t scan_image(Scan *scan, Bracket bracket, size_t close, Match tail) {
    const Document *document = scan->document;
    const Span text = scan->scanner.text;
    Attributes attributes;
    if (!attributes_match(span_slice(text, tail.end, text.length), &attributes)) {
        attributes = (Attributes){0};
    }
    const char *name = url_local_name(document->arena, tail.inside);
    if (name && path_has_extension(name, "sprig")) {
        return scan_sprig_file(scan, bracket, close, tail, name, &attributes);
    }
    const size_t end = tail.end + attributes.span.length;
    const Margin *margin = scan_margin(scan, bracket.at - 1, end);
    if (margin && scan->brackets.count == 0 && (attributes.id.text || scan->reader->in_panels)) {
        add_figure(scan, bracket, close, tail, &attributes, margin);
        return end;
    }
    if (tail.inside.length > 0) {
        reader_add(scan->reader, scan->nodes, NODE_DESTINATION, tail.inside);
    }
    if (attributes.span.text) {
        scan_add(scan, NODE_IMAGE_WIDTH, tail.end, end)->link.width = attributes.width;
    }
    if (attributes_take(document, &attributes).id) {
        diagnostics_warning(document->diagnostics, attributes.id,
                            "an image needs a line to itself to be a numbered figure");
    }
    return end;
}
