// The formats made of HTML: the page itself, and the page that is printed to PDF.
#include "render/html/html.h"

#include "document/url.h"
#include "render/format.h"

#include <glib.h>

static ReportFile *add_page(HtmlWriter writer, Buffer *body, const char *suffix) {
    Buffer page = {0};
    writer.out = &page;
    html_write_page(&writer, body);
    buffer_finish(body);
    return rendering_add_file(writer.rendering, suffix, &page);
}

static void write_document(Rendering *rendering, bool is_for_printing) {
    const Document *document = rendering->document;
    Buffer body = {0};
    HtmlWriter writer = {
        rendering,       document, is_for_printing || document->options->embed,
        is_for_printing, &body,    .references_place = document_references_place(document)};
    html_reserve_ids(&writer);
    if (!document->title_heading) {
        html_write_contents(&writer);
    }
    html_write_children(&writer, document->root);
    const Node *last = document->root->last_child;
    if (!writer.references_place && !(last && last->kind == NODE_FOOTNOTES)) {
        html_write_references(&writer, false);
    }
    key_table_finish(&writer.ids);
    add_page(writer, &body, is_for_printing ? ".pdf" : ".html")->converter =
        is_for_printing ? CONVERTER_BROWSER : CONVERTER_NONE;
}

static void write_html(Rendering *rendering) {
    write_document(rendering, false);
}

static void write_pdf(Rendering *rendering) {
    write_document(rendering, true);
}

static void write_index(Rendering *rendering, const IndexEntry *entries, size_t count) {
    const Document *document = rendering->document;
    Buffer body = {0};
    buffer_add(&body, "<ul class=\"index\">\n");
    for (size_t i = 0; i < count; i++) {
        char *path = g_utf8_make_valid(entries[i].path, -1);
        buffer_printf(&body, "<li><a href=\"%s\">", url_of_path(document->arena, entries[i].path));
        buffer_add_xml(&body, entries[i].title);
        buffer_add(&body, "</a> <span class=\"path\">");
        buffer_add_xml(&body, path);
        buffer_add(&body, "</span></li>\n");
        g_free(path);
    }
    buffer_add(&body, "</ul>\n");
    add_page((HtmlWriter){rendering, document, .embeds = document->options->embed}, &body, ".html");
}

const Format html_format = {.name = "html",
                            .is_default = true,
                            .check = html_check_template,
                            .write = write_html,
                            .write_index = write_index};

const Format pdf_format = {.name = "pdf", .engine = "chromium", .write = write_pdf};
