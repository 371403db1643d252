// The HTML page around a body: its template, head and title block.
#include "base/path.h"
#include "base/resource.h"
#include "base/suggestion.h"
#include "render/html/html.h"
#include "render/local_files.h"

typedef enum {
    SLOT_BODY,
    SLOT_HEAD,
    SLOT_HEADER,
    SLOT_LANG,
    SLOT_DIRECTION,
    SLOT_PAGE_TITLE,
    SLOT_TITLE,
    SLOT_SUBTITLE,
    SLOT_AUTHOR,
    SLOT_DATE,
    SLOT_DOLLAR,
    SLOT_COUNT,
} Slot;

static const char *const slot_names[SLOT_COUNT] = {
    "$body$",  "$head$",     "$header$", "$lang$", "$dir$", "$pagetitle$",
    "$title$", "$subtitle$", "$author$", "$date$", "$$",
};

// The next `$word$` or `$$` from `at` on; absent if there is none.
static Span find_variable(const Source *template, size_t at) {
    for (const char *dollar; (dollar = strchr(template->text + at, '$'));) {
        size_t start = (size_t)(dollar - template->text);
        at = start + 1 + strspn(dollar + 1, "abcdefghijklmnopqrstuvwxyz");
        if (template->text[at] == '$') {
            return span_slice(source_span(template), start, at + 1);
        }
    }
    return (Span){0};
}

static Slot slot_of(Span variable) {
    Slot slot = 0;
    while (slot < SLOT_COUNT && !span_equals(variable, slot_names[slot])) {
        slot++;
    }
    return slot;
}

void html_check_template(const Document *document) {
    Diagnostics *diagnostics = document->diagnostics;
    const Source *template = document->front.template.source;
    const Span name = document->front.template.name;
    if (template && document->options->safe) {
        diagnostics_warning(diagnostics, name, "--safe ignores the template, which is raw HTML");
    }
    if (!template || document->options->safe) {
        return;
    }
    bool has_slot[SLOT_COUNT + 1] = {false};
    for (Span variable = find_variable(template, 0); variable.text;
         variable = find_variable(template, span_end(variable))) {
        has_slot[slot_of(variable)] = true;
        if (slot_of(variable) == SLOT_COUNT) {
            diagnostics_error(diagnostics, variable, "unknown template variable '%.*s'",
                              (int)variable.length, variable.text);
            Suggestion suggestion = suggestion_for(variable.text, variable.length);
            for (Slot slot = 0; slot < SLOT_DOLLAR; slot++) {
                suggestion_offer(&suggestion, slot_names[slot]);
            }
            suggestion_hint(&suggestion, diagnostics);
        }
    }
    if (!has_slot[SLOT_BODY]) {
        diagnostics_error(diagnostics, name, "this template has no $body$, where the text goes");
    }
}

// It goes inside the page, so the images and fonts that it names need new URLs.
static void write_stylesheet(const HtmlWriter *writer, NamedFile file) {
    Buffer *out = writer->out;
    const Source *css = file.source;
    char *folder = arena_string(writer->document->arena, file.path);
    folder[path_name(folder) - folder] = '\0';
    buffer_add(out, "<style>\n");
    const char *rest = css->text;
    for (const char *call; (call = strstr(rest, "url("));) {
        const char *url = call + strlen("url(");
        url += strspn(url, " \t\"'");
        size_t length = strcspn(url, url[-1] == '"' ? "\"" : url[-1] == '\'' ? "'" : " )");
        size_t offset = (size_t)(url - css->text);
        Span span = span_slice(source_span(css), offset, offset + length);
        const char *moved =
            local_file_url(writer->rendering, folder, span_string(writer->document->arena, span),
                           writer->embeds, span);
        html_write_raw_text(rest, (size_t)(url - rest), out);
        html_write_raw_text(moved, strlen(moved), out);
        rest = url + length;
    }
    html_write_raw_text(rest, strlen(rest), out);
    buffer_add(out, "</style>\n");
}

static void find_math(void *context, Node *node) {
    Span *first = context;
    if (node->kind == NODE_MATH && !first->text) {
        *first = node->span;
    }
}

static void write_resource(const HtmlWriter *writer, bool is_needed, const char *tag,
                           const char *name) {
    if (is_needed) {
        buffer_printf(writer->out, "<%s>\n%s</%s>\n", tag, resource_find(name)->text, tag);
    }
}

static void write_head(const HtmlWriter *writer) {
    const Document *document = writer->document;
    Buffer *out = writer->out;
    buffer_add(out, "<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    if (writer->is_for_printing) {
        buffer_add(out, "<meta name=\"sprig-printing\" data-author=\"");
        buffer_add_xml(out, document_authors(document));
        buffer_add(out, "\">\n");
    }
    if (writer->is_for_printing && document->options->safe) {
        buffer_add(out, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src data:; "
                        "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
    }
    html_write_fonts(writer, document->source ? span_slice(source_span(document->source), 0, 0)
                                              : (Span){0});
    Span first_math = writer->first_math;
    document_visit(document, find_math, &first_math);
    if (first_math.text) {
        html_write_katex(writer, first_math);
    }
    buffer_add(out, "<style>\n:root{");
    buffer_add(out, document->front.is_right_to_left ? "direction:rtl;" : "");
    theme_write_css(THEME_LIGHT, out);
    buffer_add(out, "}\n@media screen and (prefers-color-scheme:dark){:root{");
    theme_write_css(THEME_DARK, out);
    buffer_printf(out, "}}\n%s%s%s</style>\n", resource_find("page/results.css")->text,
                  resource_find("page/mathematics.css")->text,
                  resource_find("page/page.css")->text);
    const bool is_slides = document->options->is_for_slides;
    write_resource(writer, document->options->book && !is_slides, "style", "page/book.css");
    write_resource(writer, writer->has_game, "style", "page/game.css");
    buffer_add(out, document->front.paper == PAPER_LETTER
                        ? "<style>@page { size: letter }</style>\n"
                        : "");
    write_resource(writer, is_slides, "style", "page/slides.css");
    for (size_t i = 0; i < document->front.stylesheets.count; i++) {
        write_stylesheet(writer, document->front.stylesheets.items[i]);
    }
    buffer_printf(out, "<script>\n%s</script>", resource_find("page/page.js")->text);
    write_resource(writer, writer->has_game, "script", "page/game_play.js");
    write_resource(writer, writer->has_game, "script", "page/game.js");
    write_resource(writer, is_slides, "script", "page/slides.js");
}

// Figures and mathematics need the head, so a template that leaves it out gets it anyway.
static const Source *with_head(Arena *arena, const Source *template) {
    if (strstr(template->text, slot_names[SLOT_HEAD])) {
        return template;
    }
    const char *tag = strcasestr(template->text, "<head>");
    const char *rest = tag ? tag + strlen("<head>") : strstr(template->text, slot_names[SLOT_BODY]);
    return source_from_text(arena, template->path,
                            arena_printf(arena, "%.*s%s%s", (int)(rest - template->text),
                                         template->text, slot_names[SLOT_HEAD], rest));
}

static void write_edition(const HtmlWriter *writer) {
    const char *edition = document_edition_name(writer->document);
    if (edition[0] && !writer->rendering->has_whole_book) {
        buffer_add(writer->out, writer->document->options->edition == EDITION_STUDENT
                                    ? "<p class=\"edition version\">"
                                    : "<p class=\"edition\">");
        buffer_add_xml(writer->out, edition);
        buffer_add(writer->out, "</p>\n");
    }
}

// The phrases that fill one of the slots of the title block.
static Nodes slot_phrases(const FrontMatter *front, Slot slot) {
    Node *const *phrase = slot == SLOT_TITLE      ? &front->title
                          : slot == SLOT_SUBTITLE ? &front->subtitle
                                                  : &front->date;
    return slot == SLOT_AUTHOR ? front->authors : (Nodes){(Node **)phrase, *phrase != NULL, 0};
}

static void write_phrases(HtmlWriter *writer, Nodes phrases) {
    for (size_t i = 0; i < phrases.count; i++) {
        buffer_add(writer->out, i > 0 ? ", " : "");
        html_write_children(writer, phrases.items[i]);
    }
}

void html_write_header(HtmlWriter *writer) {
    const FrontMatter *front = &writer->document->front;
    if (!front->title && !front->subtitle && front->authors.count == 0 && !front->date &&
        !document_edition_name(writer->document)[0]) {
        return;
    }
    buffer_add(writer->out, "<header>\n");
    write_edition(writer);
    for (Slot slot = SLOT_TITLE; slot <= SLOT_DATE; slot++) {
        const char *tag = slot == SLOT_TITLE ? "h1" : "p";
        if (slot_phrases(front, slot).count > 0) {
            buffer_printf(writer->out, "<%s class=\"%.*s\">", tag,
                          (int)strlen(slot_names[slot]) - 2, slot_names[slot] + 1);
            if (slot == SLOT_TITLE) {
                html_write_chapter_number(writer);
            }
            writer->in_bookmark = writer->is_for_printing && slot == SLOT_TITLE;
            write_phrases(writer, slot_phrases(front, slot));
            writer->in_bookmark = false;
            buffer_printf(writer->out, "</%s>\n", tag);
        }
    }
    buffer_add(writer->out, "</header>\n");
}

void html_write_page(HtmlWriter *writer, const Buffer *body) {
    const Document *document = writer->document;
    const FrontMatter *front = &document->front;
    Buffer *out = writer->out;
    const Source *template =
        front->template.source && !document->options->safe && !document->options->is_for_slides
            ? with_head(document->arena, front->template.source)
            : source_from_text(document->arena, "", resource_find("page/page.html")->text);
    size_t at = 0;
    for (Span variable; (variable = find_variable(template, at)).text; at = span_end(variable)) {
        buffer_add_bytes(out, template->text + at, variable.offset - at);
        const Slot slot = slot_of(variable);
        if (slot == SLOT_BODY) {
            if (!strstr(template->text, slot_names[SLOT_HEADER])) {
                write_edition(writer);
            }
            buffer_add_bytes(out, buffer_text(body), body->length);
        } else if (slot == SLOT_HEAD) {
            write_head(writer);
        } else if (slot == SLOT_HEADER) {
            if (!document->options->is_for_slides) {
                html_write_header(writer);
            }
        } else if (slot == SLOT_LANG) {
            buffer_add_xml(out, front->lang ? front->lang : "en");
        } else if (slot == SLOT_DIRECTION) {
            buffer_add(out, front->is_right_to_left ? " dir=\"rtl\"" : "");
        } else if (slot == SLOT_PAGE_TITLE) {
            buffer_add_xml(out, writer->rendering->title);
        } else if (slot == SLOT_DOLLAR) {
            buffer_add_char(out, '$');
        } else if (slot < SLOT_COUNT) {
            write_phrases(writer, slot_phrases(front, slot));
        }
    }
    buffer_add(out, template->text + at);
}
