#include "document/read/gfm.h"

#include "document/safety.h"
#include "document/url.h"

#include <glib.h>

cmark_parser *gfm_parser_new(cmark_syntax_extension *own, bool is_whole, bool is_smart) {
    static const char *const names[] = {"table", "strikethrough", "autolink", "tasklist"};
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser =
        cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_UNSAFE | (is_smart ? CMARK_OPT_SMART : 0));
    if (own) {
        cmark_parser_attach_syntax_extension(parser, own);
    }
    for (size_t i = 0; i < (is_whole ? COUNT_OF(names) : 1); i++) {
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(names[i]));
    }
    return parser;
}

cmark_syntax_extension *gfm_extension_new(cmark_open_block_func open, void *context) {
    cmark_syntax_extension *extension = cmark_syntax_extension_new("sprig");
    cmark_syntax_extension_set_open_block_func(extension, open);
    cmark_syntax_extension_set_private(extension, context, NULL);
    return extension;
}

void gfm_extension_free(cmark_syntax_extension *extension) {
    cmark_syntax_extension_free(cmark_get_default_mem_allocator(), extension);
}

// A line with nothing left on it would loosen a list around any other type of block.
cmark_node *gfm_take_line(cmark_parser *parser, cmark_node *container, const unsigned char *line,
                          int length) {
    const int column = cmark_parser_get_first_nonspace(parser) + 1;
    cmark_parser_advance_offset(parser, (const char *)line,
                                length - 1 - cmark_parser_get_offset(parser), false);
    return cmark_parser_add_child(parser, container, CMARK_NODE_THEMATIC_BREAK, column);
}

cmark_node *gfm_parse(cmark_syntax_extension *own, bool is_smart, const char *text, size_t length) {
    cmark_parser *parser = gfm_parser_new(own, true, is_smart);
    cmark_parser_feed(parser, text, length);
    cmark_node *root = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    return root;
}

static bool is_harmless(cmark_node *node, const GRegex *allowed_html) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
        return url_is_safe(span_of(cmark_node_get_url(node)), type == CMARK_NODE_IMAGE);
    }
    return (type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_HTML_INLINE) ||
           g_regex_match(allowed_html, cmark_node_get_literal(node), 0, NULL);
}

bool markdown_is_safe(Span markdown, const char *allowed_html) {
    GRegex *allowed = g_regex_new(allowed_html, G_REGEX_RAW, 0, NULL);
    cmark_node *root = gfm_parse(NULL, false, markdown.text, markdown.length);
    cmark_iter *iterator = cmark_iter_new(root);
    bool is_safe = true;
    while (is_safe && cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
        is_safe = is_harmless(cmark_iter_get_node(iterator), allowed);
    }
    cmark_iter_free(iterator);
    cmark_node_free(root);
    g_regex_unref(allowed);
    return is_safe;
}
