// What leads a reader through a book: the contents beside each page, and the ways on and back.
#include "render/html/html.h"

static void open_link(const HtmlWriter *writer, const char *attributes, const char *stem) {
    const char *page = arena_printf(writer->document->arena, "%s.html", stem);
    buffer_printf(writer->out, "<a%s href=\"%s\">", attributes,
                  rendering_url(writer->rendering, page));
}

static void write_chapter_name(const HtmlWriter *writer, const Chapter *chapter) {
    buffer_printf(writer->out, "<span class=\"section-number\">%s</span> <span>",
                  chapter->number ? chapter->number : "");
    buffer_add_xml(writer->out, chapter->title);
    buffer_add(writer->out, "</span></a>");
}

void html_write_chapter_list(HtmlWriter *writer, const Documents *whole) {
    const ReportOptions *options = writer->document->options;
    const Book *book = options->book;
    const Document *own = writer->document;
    buffer_add(writer->out, "<ol class=\"chapters\">\n");
    for (size_t i = 0; i < book->chapters.count; i++) {
        const Chapter *chapter = &book->chapters.items[i];
        buffer_add(writer->out, "<li>");
        if (whole) {
            buffer_printf(writer->out, "<a href=\"#chapter-%zu\">", i + 1);
        } else {
            open_link(writer, chapter == options->chapter ? " aria-current=\"page\"" : "",
                      chapter->stem);
        }
        write_chapter_name(writer, chapter);
        if (whole || chapter == options->chapter) {
            writer->document = whole ? whole->items[i] : own;
            html_write_section_list(writer, 0);
            writer->document = own;
        }
        buffer_add(writer->out, "</li>\n");
    }
    buffer_add(writer->out, "</ol>\n");
}

static void write_step(const HtmlWriter *writer, const char *attributes, const char *word,
                       const Chapter *chapter) {
    open_link(writer, attributes, chapter->stem);
    buffer_add(writer->out, "<small>");
    buffer_add_xml(writer->out, word);
    buffer_add(writer->out, "</small> ");
    write_chapter_name(writer, chapter);
}

void html_write_navigation(HtmlWriter *writer) {
    const Document *document = writer->document;
    const Book *book = document->options->book;
    const Chapter *chapter = document->options->chapter;
    const char *contents = words_text(document->words, "Contents");
    Buffer *out = writer->out;
    buffer_add(out, "<nav class=\"steps\">");
    if (chapter > book->chapters.items) {
        write_step(writer, " rel=\"prev\"", words_text(document->words, "Previous"), chapter - 1);
    }
    if (chapter + 1 < book->chapters.items + book->chapters.count) {
        write_step(writer, " rel=\"next\"", words_text(document->words, "Next"), chapter + 1);
    }
    // On a narrow screen the browser itself folds a popover away, even without scripts.
    buffer_add(out, "</nav>\n<button class=\"unfold\" popovertarget=\"sprig-sidebar\">");
    buffer_add_xml(out, contents);
    buffer_add(out, "</button>\n<nav class=\"sidebar\" id=\"sprig-sidebar\" popover aria-label=\"");
    buffer_add_xml(out, contents);
    buffer_add(out, "\">\n");
    open_link(writer, " class=\"book-title\"", book->cover_stem);
    buffer_add_xml(out, book->title ? book->title : contents);
    buffer_add(out, "</a>\n");
    html_write_chapter_list(writer, NULL);
    buffer_add(out, "</nav>\n");
}
