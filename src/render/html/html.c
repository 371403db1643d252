// Has cmark render the body, after one walk over its tree to mend links, images and footnotes.
#include "base/path.h"
#include "document/read/lines.h"
#include "render/html/footnotes.h"
#include "render/html/placeholders.h"
#include "render/links.h"
#include "render/text.h"
#include "render/writers.h"
#include "text/inline_scanner.h"

#include <glib.h>
#include <string.h>

typedef struct {
    Document *document;
    Build *build;
    Placeholders placeholders;
    bool embeds;
    KeyTable destination_texts;
    Additions destinations; // the first of each, numbered as that table
    VECTOR(FootnoteUse) footnote_uses;
    cmark_node *footnote;
    size_t link_depth;
    size_t image_depth;
    size_t solution_depth;
} Walk;

static Span text_span(const char *text) {
    return (Span){.text = text, .length = strlen(text)};
}

static void index_destination(void *context, Addition *addition) {
    Walk *walk = context;
    bool is_new = false;
    if (addition->kind == ADDITION_DESTINATION) {
        key_table_add(&walk->destination_texts, addition->span.text, addition->span.length,
                      &is_new);
    }
    if (is_new) {
        ARENA_PUSH(walk->build->arena, &walk->destinations, addition);
    }
}

// The Markdown output has to follow a copy that could not keep its path.
static void move_destination(void *context, Addition *addition) {
    const Walk *walk = context;
    if (addition->kind == ADDITION_DESTINATION) {
        uint32_t first =
            key_table_find(&walk->destination_texts, addition->span.text, addition->span.length);
        addition->rendering[WRITING_MARKDOWN] =
            walk->destinations.items[first]->rendering[WRITING_MARKDOWN];
    }
}

static const char *image_url(Walk *walk, const char *url) {
    uint32_t number = key_table_find(&walk->destination_texts, url, strlen(url));
    Addition *written = number == KEY_ABSENT ? NULL : walk->destinations.items[number];
    Span span = written ? written->span : span_slice(walk->document->body.span, 0, 0);
    const char *name = url_local_name(walk->build->arena, text_span(url));
    if (name && path_has_extension(name, "sprig")) {
        diagnostics_error(walk->build->diagnostics, span,
                          "a .sprig file has to be named in place, as ![caption](%s)", url);
        return url;
    }
    const ReportOptions *options = walk->build->options;
    if (!walk->embeds || (options->targets & TARGET_MARKDOWN)) {
        const char *copy = url_for_file(walk->build, "", url, false, span);
        if (written && copy != url) {
            written->rendering[WRITING_MARKDOWN] = copy;
        }
        if (!walk->embeds) {
            return copy;
        }
    }
    return url_for_file(walk->build, "", url, true, span);
}

static const char *restored(const Walk *walk, const char *text, bool as_plain) {
    return placeholders_restore(&walk->placeholders, text ? text : "", as_plain);
}

static void mend_link(Walk *walk, cmark_node *node, bool is_image) {
    Arena *arena = walk->build->arena;
    const char *url = arena_string(arena, restored(walk, cmark_node_get_url(node), false));
    if (walk->build->options->safe && !url_is_safe(text_span(url), is_image)) {
        url = "";
    }
    cmark_node_set_url(node, is_image ? image_url(walk, url) : url_for_html(arena, url));
    cmark_node_set_title(node,
                         arena_string(arena, restored(walk, cmark_node_get_title(node), false)));
}

static void mend_raw_html(Walk *walk, cmark_node *node) {
    if (walk->build->options->safe) {
        cmark_node_set_literal(node, "<!-- raw HTML omitted -->");
        return;
    }
    Span html = text_span(restored(walk, cmark_node_get_literal(node), false));
    Matcher matcher = {.text = html};
    Buffer mended = {0};
    size_t copied = 0;
    for (size_t at = 0; at < html.length;) {
        Match tag;
        bool is_tag = html.text[at] == '<' && match_html(&matcher, at, &tag);
        if (is_tag && tag.inside.length > 0) {
            buffer_add_bytes(&mended, html.text + copied, tag.inside.offset - copied);
            buffer_add(&mended, image_url(walk, span_string(walk->build->arena, tag.inside)));
            copied = span_end(tag.inside);
        }
        at = is_tag ? tag.end : at + 1;
    }
    buffer_add(&mended, html.text + copied);
    cmark_node_set_literal(node, buffer_text(&mended));
    buffer_finish(&mended);
}

static void restore_literal(const Walk *walk, cmark_node *node, bool as_plain) {
    const char *literal = cmark_node_get_literal(node);
    const char *text = restored(walk, literal, as_plain);
    if (text != literal) {
        cmark_node_set_literal(node, text);
    }
}

static void read_text(Walk *walk, cmark_node *node) {
    if (walk->image_depth > 0) {
        restore_literal(walk, node, true);
    }
    const char *text = cmark_node_get_literal(node);
    Span before;
    for (const Placeholder *found;
         (found = placeholders_next(&walk->placeholders, &text, &before));) {
        Addition *addition = found->addition;
        addition->in_link |= walk->link_depth > 0;
        bool is_marker = addition->kind == ADDITION_OPENING || addition->kind == ADDITION_CLOSING;
        if (is_marker && found->kind == PLACEHOLDER_BLOCK_START &&
            addition->division->marker.sort == SORT_SOLUTION) {
            walk->solution_depth += addition->kind == ADDITION_OPENING ? 1 : (size_t)-1;
        }
    }
}

static void write_heading_text(const Walk *walk, cmark_node *heading, Writing writing,
                               Buffer *out) {
    cmark_iter *iterator = cmark_iter_new(heading);
    while (cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(iterator);
        cmark_node_type type = cmark_node_get_type(node);
        buffer_add(out, type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK ? " " : "");
        if (type != CMARK_NODE_TEXT && type != CMARK_NODE_CODE) {
            continue;
        }
        const char *text = cmark_node_get_literal(node);
        Span before;
        for (const Placeholder *found;
             (found = placeholders_next(&walk->placeholders, &text, &before));) {
            text_write(before.text, before.length, writing, out);
            if (found->kind == PLACEHOLDER_INLINE) {
                Addition linked = *found->addition;
                linked.in_link = true;
                text_write_addition(&linked, writing, out);
            }
        }
        text_write(before.text, before.length, writing, out);
    }
    cmark_iter_free(iterator);
}

static const char *heading_text(const Walk *walk, cmark_node *heading, Writing writing) {
    Buffer text = {0};
    write_heading_text(walk, heading, writing, &text);
    return buffer_into_arena(&text, walk->build->arena);
}

static void read_heading(const Walk *walk, cmark_node *node) {
    Document *document = walk->document;
    cmark_node *first = cmark_node_first_child(node);
    const char *text =
        cmark_node_get_type(first) == CMARK_NODE_TEXT ? cmark_node_get_literal(first) : "";
    Span before;
    const Placeholder *found = placeholders_next(&walk->placeholders, &text, &before);
    if (found && found->kind == PLACEHOLDER_BLOCK_START) {
        return;
    }
    if (!document->first_heading && walk->solution_depth == 0) {
        document->first_heading = heading_text(walk, node, WRITING_PLAIN);
    }
    Heading *heading =
        found && found->kind == PLACEHOLDER_HEADING ? found->addition->heading : NULL;
    if (heading && heading->is_section) {
        heading->text[WRITING_HTML] = heading_text(walk, node, WRITING_HTML);
        heading->text[WRITING_MARKDOWN] = heading_text(walk, node, WRITING_MARKDOWN);
        ARENA_PUSH(walk->build->arena, &document->sections, heading);
    }
}

static void enter(Walk *walk, cmark_node *node) {
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        read_text(walk, node);
        break;
    case CMARK_NODE_CODE:
    case CMARK_NODE_CODE_BLOCK:
        restore_literal(walk, node, false);
        break;
    case CMARK_NODE_HTML_BLOCK:
    case CMARK_NODE_HTML_INLINE:
        mend_raw_html(walk, node);
        break;
    case CMARK_NODE_LINK:
        walk->link_depth++;
        mend_link(walk, node, false);
        break;
    case CMARK_NODE_IMAGE:
        walk->image_depth++;
        mend_link(walk, node, true);
        break;
    case CMARK_NODE_HEADING:
        read_heading(walk, node);
        break;
    case CMARK_NODE_FOOTNOTE_DEFINITION:
        walk->footnote = node;
        break;
    case CMARK_NODE_FOOTNOTE_REFERENCE:
        ARENA_PUSH(walk->build->arena, &walk->footnote_uses,
                   (FootnoteUse){node, walk->footnote, walk->solution_depth > 0});
        break;
    default:
        break;
    }
}

static void walk_tree(Walk *walk, cmark_node *root) {
    cmark_iter *iterator = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(iterator)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(iterator);
        if (event == CMARK_EVENT_ENTER) {
            enter(walk, node);
        } else {
            walk->link_depth -= cmark_node_get_type(node) == CMARK_NODE_LINK;
            walk->image_depth -= cmark_node_get_type(node) == CMARK_NODE_IMAGE;
        }
    }
    cmark_iter_free(iterator);
}

void html_write_body(Document *document, bool embeds, Buffer *out) {
    Buffer markdown = {0};
    Walk walk = {.document = document, .build = document->build, .embeds = embeds};
    walk.placeholders = placeholders_write_body(document, &markdown);
    cmark_node *root = gfm_parse(buffer_text(&markdown), markdown.length);
    buffer_finish(&markdown);

    document->sections.count = 0;
    document_visit(document, index_destination, &walk);
    walk_tree(&walk, root);
    document_visit(document, move_destination, &walk);
    key_table_finish(&walk.destination_texts);
    if (document->has_solutions) {
        footnotes_renumber(walk.build, root, walk.footnote_uses.items, walk.footnote_uses.count);
    }
    char *html = gfm_render(root);
    cmark_node_free(root);

    const char *rest = html;
    char *title_end = document->title_end > 0 ? strstr(html, "</h1>\n") : NULL;
    if (title_end) {
        *title_end = '\0';
        placeholders_expand(&walk.placeholders, html, out);
        buffer_add(out, "</h1>\n");
        rest = title_end + strlen("</h1>\n");
    }
    contents_write(document, WRITING_HTML, out);
    placeholders_expand(&walk.placeholders, rest, out);
    free(html);
}
