// Writes Markdown that GitHub renders, by splicing the additions into the author's own text.
#include "document/read/lines.h"
#include "render/links.h"
#include "render/markdown/splice.h"
#include "render/text.h"
#include "render/writers.h"

#include <glib.h>
#include <string.h>

#define LINE_MILLIMETRES 6.0

static bool stays_as_written(const Document *document, const Addition *addition) {
    if (addition->kind == ADDITION_HEADING) {
        return !heading_is_marked(document, addition->heading);
    }
    if (addition->kind == ADDITION_DESTINATION && document->build->options->safe &&
        !url_is_safe(addition->span, false)) {
        return false;
    }
    return !addition->rendering[WRITING_MARKDOWN] && addition->kind != ADDITION_CUT &&
           !addition_is_block(addition);
}

static void write_anchor(const char *id, Buffer *out) {
    if (id) {
        buffer_printf(out, "<a id=\"%s\"></a>", id);
    }
}

// A number that starts a line would start a list, if a full stop or a bracket came next.
static bool would_start_list(const Addition *result, const char *rendering) {
    const char *source = result->span.source->text;
    size_t start = result->span.offset;
    while (start > 0 && strchr(" \t>", source[start - 1])) {
        start--;
    }
    char next = source[span_end(result->span)];
    return (start == 0 || source[start - 1] == '\n') && (next == '.' || next == ')') &&
           rendering[strspn(rendering, "0123456789")] == '\0';
}

// Straight after an exclamation mark, a link would be an image.
static bool follows_exclamation(const Addition *reference) {
    size_t offset = reference->span.offset;
    return offset > 0 && reference->span.source->text[offset - 1] == '!';
}

static void write_inline(const Document *document, const Addition *addition, Buffer *out) {
    const char *rendering = addition->rendering[WRITING_MARKDOWN];
    if (addition->kind == ADDITION_REFERENCE && follows_exclamation(addition)) {
        buffer_add(out, "<!-- -->");
    }
    if (addition->kind == ADDITION_HEADING) {
        const Heading *heading = addition->heading;
        write_anchor(heading_anchor(document, heading), out);
        if (document->shows_section_numbers && heading->label.number) {
            buffer_printf(out, "%s ", heading->label.number);
        }
    } else if (addition->kind == ADDITION_DESTINATION) {
        buffer_add(out, rendering ? rendering : "#");
    } else if (addition->kind != ADDITION_CUT) {
        text_write_addition(addition, WRITING_MARKDOWN, out);
    }
    if (addition->kind == ADDITION_RESULT && would_start_list(addition, rendering)) {
        buffer_add_char(out, '\\');
    }
}

static void write_passages(const Document *document, const Passages *lines, Buffer *out) {
    for (size_t i = 0; i < lines->count; i++) {
        Span text = lines->items[i].span;
        const Additions *additions = &lines->items[i].additions;
        size_t at = 0;
        buffer_add(out, i > 0 ? " " : "");
        for (size_t j = 0; j < additions->count; j++) {
            const Addition *addition = additions->items[j];
            if (!stays_as_written(document, addition)) {
                text_write(text.text + at, addition->span.offset - text.offset - at, WRITING_PLAIN,
                           out);
                write_inline(document, addition, out);
                at = span_end(addition->span) - text.offset;
            }
        }
        text_write(text.text + at, text.length - at, WRITING_PLAIN, out);
    }
}

static void write_label(const Document *document, const Label *label, Buffer *out) {
    if (label->text) {
        buffer_printf(out, "**%s.**",
                      text_escape(document->build->arena, label->text, WRITING_MARKDOWN));
    }
}

static void write_caption(const Document *document, const Exhibit *exhibit, Buffer *out) {
    write_label(document, &exhibit->label, out);
    buffer_add(out, exhibit->label.text && exhibit->caption.count > 0 ? " " : "");
    write_passages(document, &exhibit->caption, out);
}

static void write_claim(const Document *document, const Addition *claim, Buffer *out) {
    const Exhibit *exhibit = claim->exhibit;
    buffer_add(out, exhibit->is_refuted ? "> ✗ " : "> ✓ ");
    write_anchor(exhibit->label.id, out);
    write_label(document, &exhibit->label, out);
    buffer_printf(out, "%s%s", exhibit->label.text ? " " : "", claim->rendering[WRITING_MARKDOWN]);
    write_passages(document, &exhibit->say, out);
    buffer_printf(out, "<br><i>%s</i>", exhibit->verdict[WRITING_MARKDOWN]);
    if (exhibit->caption.count > 0) {
        buffer_add(out, "\n>\n> ");
        write_passages(document, &exhibit->caption, out);
    }
}

static void write_figure(const Document *document, const Addition *figure, Buffer *out) {
    const Exhibit *exhibit = figure->exhibit;
    const char *content = figure->rendering[WRITING_MARKDOWN];
    bool has_caption = exhibit->label.text || exhibit->caption.count > 0;
    write_anchor(exhibit->label.id, out);
    if (exhibit->shown == RESULT_TABLE) {
        write_caption(document, exhibit, out);
        buffer_printf(out, "%s%s", out->length > 0 ? "\n\n" : "", content);
    } else {
        buffer_printf(out, "%s%s", content, has_caption ? "\n\n" : "");
        write_caption(document, exhibit, out);
    }
}

static void write_opening(const Document *document, const Division *division, Buffer *out) {
    Arena *arena = document->build->arena;
    write_anchor(division->label.id, out);
    if (division->name.span.length == 0) {
        write_label(document, &division->label, out);
        return;
    }
    buffer_printf(out, "**%s** (%s).", text_escape(arena, division->label.text, WRITING_MARKDOWN),
                  text_of_passage(arena, &division->name, WRITING_MARKDOWN));
}

static void write_block(const Document *document, const Addition *addition, Buffer *out) {
    if (addition->kind == ADDITION_OPENING) {
        write_opening(document, addition->division, out);
    } else if (addition->kind == ADDITION_CLOSING) {
        buffer_add(out, addition->division->marker.sort == SORT_PROOF ? "∎" : "");
    } else if (addition->kind == ADDITION_ANSWER_SPACE) {
        size_t lines = (size_t)(addition->division->marker.space_millimetres / LINE_MILLIMETRES);
        for (size_t i = 0; i < lines; i++) {
            buffer_add(out, "<br>");
        }
    } else if (addition->exhibit->shown == RESULT_CLAIM) {
        write_claim(document, addition, out);
    } else if (addition->exhibit->shown != RESULT_NOTHING) {
        write_figure(document, addition, out);
    }
}

static size_t next_line_start(const Source *source, size_t offset) {
    return MIN(offset + strcspn(source->text + offset, "\n") + 1, source->length);
}

static void splice_addition(const Document *document, const Addition *addition, Splice *splice) {
    Buffer text = {0};
    splice_copy_to(splice, addition_start(addition, splice->at));
    if (addition_is_block(addition)) {
        write_block(document, addition, &text);
        splice_skip_to(splice, next_line_start(document->source, span_end(addition->span)));
        splice_add_block(splice, buffer_text(&text), *addition->margin);
    } else {
        write_inline(document, addition, &text);
        splice_add(splice, buffer_text(&text), addition->margin ? addition->margin->later : "");
        splice_skip_to(splice, span_end(addition->span));
    }
    buffer_finish(&text);
}

// The edition's name and the contents go after the front matter, or after the title.
static void splice_preamble(const Document *document, size_t offset, Splice *splice) {
    Build *build = document->build;
    Buffer text = {0};
    if (build->options->edition == EDITION_SOLUTIONS) {
        buffer_printf(&text, "**%s**%s",
                      text_escape(build->arena, edition_name(build), WRITING_MARKDOWN),
                      document->front.wants_contents && document->sections.count > 0 ? "\n\n" : "");
    }
    contents_write(document, WRITING_MARKDOWN, &text);
    if (text.length > 0) {
        splice_copy_to(splice, offset);
        splice_add_block(splice, buffer_text(&text), (Margin){"", ""});
    }
    buffer_finish(&text);
}

// Some renderers take front matter for Markdown, and would run the HTML in a stranger's title.
static void splice_safe_front_matter(const Document *document, Splice *splice) {
    for (size_t at = 0; at < document->front.length; at++) {
        if (document->source->text[at] == '<') {
            splice_copy_to(splice, at);
            splice_add(splice, "&lt;", "");
            splice_skip_to(splice, at + 1);
        }
    }
}

static bool is_harmless(cmark_node *node, const GRegex *own_html) {
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
        const char *url = cmark_node_get_url(node);
        return url_is_safe((Span){.text = url, .length = strlen(url)}, type == CMARK_NODE_IMAGE);
    }
    return (type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_HTML_INLINE) ||
           g_regex_match(own_html, cmark_node_get_literal(node), 0, NULL);
}

// What was dropped rests on sprig's reading of the source, so cmark reads the result to be sure.
static void check_safety(const Document *document, const Buffer *markdown) {
    GRegex *own_html = g_regex_new("^(?:[^<]++|</?(?:a|b|i|br|sub|sup)>|<a id=\"[^\"<>]++\">|"
                                   "<!-- (?:raw HTML omitted )?-->)*+$",
                                   G_REGEX_RAW, 0, NULL);
    cmark_node *root = gfm_parse(buffer_text(markdown), markdown->length);
    cmark_iter *iterator = cmark_iter_new(root);
    bool is_safe = true;
    while (is_safe && cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
        is_safe = is_harmless(cmark_iter_get_node(iterator), own_html);
    }
    if (!is_safe) {
        diagnostics_file_error(document->build->diagnostics, document->source->path,
                               "--safe cannot take a piece of raw HTML or an unsafe link out of "
                               "the Markdown; build it with --to html");
    }
    cmark_iter_free(iterator);
    cmark_node_free(root);
    g_regex_unref(own_html);
}

void markdown_write(Document *document, Span original, Buffer *out) {
    const Source *source = document->source;
    const Additions *additions = &document->body.additions;
    Splice splice = splice_start(source, original);
    if (document->build->options->safe) {
        splice_safe_front_matter(document, &splice);
    }
    size_t preamble = document->title_end > 0 ? next_line_start(source, document->title_end)
                                              : document->front.length;
    bool has_preamble = false;
    for (size_t i = 0; i <= additions->count; i++) {
        if (!has_preamble &&
            (i == additions->count || additions->items[i]->span.offset >= preamble)) {
            splice_preamble(document, preamble, &splice);
            has_preamble = true;
        }
        if (i < additions->count && !stays_as_written(document, additions->items[i])) {
            splice_addition(document, additions->items[i], &splice);
        }
    }
    splice_copy_to(&splice, source->length);
    if (document->build->options->safe) {
        check_safety(document, &splice.text);
    }
    splice_finish(&splice, out);
}
