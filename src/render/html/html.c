// The formats made of HTML: pages and slides, and each of those as it is printed to PDF.
#include "render/html/html.h"

#include "document/url.h"
#include "render/format.h"

#include <glib.h>

static HtmlWriter writer_for(Rendering *rendering, bool is_for_printing, Buffer *body) {
    const Document *document = rendering->document;
    return (HtmlWriter){rendering, document, is_for_printing || document->options->embed,
                        is_for_printing, .out = body};
}

static void add_page(HtmlWriter writer, const char *name) {
    Buffer *body = writer.out;
    Buffer page = {0};
    writer.out = &page;
    html_write_page(&writer, body);
    buffer_finish(body);
    const char *suffix = arena_printf(writer.document->arena, "%s.%s", name,
                                      writer.is_for_printing ? "pdf" : "html");
    rendering_add_file(writer.rendering, suffix, &page)->converter =
        writer.is_for_printing ? CONVERTER_BROWSER : CONVERTER_NONE;
}

static void write_text(HtmlWriter *writer) {
    const Document *document = writer->document;
    if (!document->title_heading) {
        html_write_contents(writer);
    }
    html_write_children(writer, document->root);
    const Node *last = document->root->last_child;
    if (!writer->references_place && !(last && last->kind == NODE_FOOTNOTES)) {
        html_write_references(writer, false);
    }
}

static void write_body(HtmlWriter *writer) {
    writer->references_place = document_references_place(writer->document);
    html_reserve_ids(writer);
    (writer->document->options->is_for_slides ? html_write_slides : write_text)(writer);
    key_table_finish(&writer->ids);
}

static void write_document(Rendering *rendering, bool is_for_printing) {
    const ReportOptions *options = rendering->document->options;
    Buffer body = {0};
    HtmlWriter writer = writer_for(rendering, is_for_printing, &body);
    write_body(&writer);
    if (options->chapter && !is_for_printing && !options->is_for_slides) {
        html_write_navigation(&writer);
    }
    add_page(writer, options->is_for_slides ? "-slides" : "");
}

static void write_html(Rendering *rendering) {
    write_document(rendering, false);
}

static void write_pdf(Rendering *rendering) {
    write_document(rendering, true);
}

static void write_cover(Rendering *rendering) {
    Buffer body = {0};
    HtmlWriter writer = writer_for(rendering, false, &body);
    html_write_chapter_list(&writer, NULL);
    add_page(writer, "");
}

static void write_book(Rendering *rendering, Documents chapters) {
    const Document *cover = rendering->document;
    Buffer body = {0};
    HtmlWriter whole = writer_for(rendering, true, &body);
    buffer_add(&body, "<nav class=\"book-contents\">\n<h1>");
    buffer_add_xml(&body, words_text(cover->words, "Contents"));
    buffer_add(&body, "</h1>\n");
    html_write_chapter_list(&whole, &chapters);
    buffer_add(&body, "</nav>\n");
    rendering->has_whole_book = true;
    for (size_t i = 0; i < chapters.count; i++) {
        rendering->document = chapters.items[i];
        HtmlWriter writer = writer_for(rendering, true, &body);
        buffer_printf(&body, "<section class=\"chapter\" id=\"chapter-%zu\">\n", i + 1);
        html_write_header(&writer);
        write_body(&writer);
        buffer_add(&body, "</section>\n");
        whole.first_math = whole.first_math.text ? whole.first_math : writer.first_math;
    }
    rendering->has_whole_book = false;
    rendering->document = cover;
    add_page(whole, "");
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
    add_page(writer_for(rendering, false, &body), "");
}

const Format html_format = {.name = "html",
                            .is_default = true,
                            .check = html_check_template,
                            .write = write_html,
                            .write_index = write_index,
                            .write_cover = write_cover};

const Format pdf_format = {
    .name = "pdf", .engine = "chromium", .write = write_pdf, .write_book = write_book};
const Format slides_format = {.name = "slides", .is_slides = true, .write = write_html};
const Format slides_pdf_format = {.name = "slides-pdf", .is_slides = true, .write = write_pdf};
