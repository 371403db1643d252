// Footnotes, with the markup that they have on GitHub.
#include "render/html/html.h"

#include <glib.h>

static void write_mark_id(const HtmlWriter *writer, const Footnote *footnote, size_t index) {
    buffer_add(writer->out, "fnref-");
    html_write_url(writer, footnote->name);
    if (index > 0) {
        buffer_printf(writer->out, "-%zu", index + 1);
    }
}

void html_write_footnote_mark(const HtmlWriter *writer, const Node *node) {
    const Footnote *footnote = &node->mark.footnote->footnote;
    buffer_add(writer->out, "<sup class=\"footnote-ref\"><a href=\"#fn-");
    html_write_url(writer, footnote->name);
    buffer_add(writer->out, "\" id=\"");
    write_mark_id(writer, footnote, node->mark.index);
    buffer_printf(writer->out, "\" data-footnote-ref>%s</a></sup>", footnote->number);
}

void html_write_links_back(const HtmlWriter *writer, const Footnote *footnote) {
    for (size_t i = 0; i < MAX(footnote->mark_count, 1); i++) {
        buffer_add(writer->out, i > 0 ? " <a href=\"#" : "<a href=\"#");
        write_mark_id(writer, footnote, i);
        buffer_add(writer->out, "\" class=\"footnote-backref\" data-footnote-backref "
                                "aria-label=\"Back to content\">↩");
        if (i > 0) {
            buffer_printf(writer->out, "<sup class=\"footnote-ref\">%zu</sup>", i + 1);
        }
        buffer_add(writer->out, "</a>");
    }
}

void html_start_footnote(const HtmlWriter *writer, const Node *footnote) {
    buffer_add(writer->out, "<li id=\"fn-");
    html_write_url(writer, footnote->footnote.name);
    buffer_add(writer->out, "\">\n");
    if (footnote->in_solution) {
        buffer_printf(writer->out, "<span class=\"solution-note\">%s</span>\n",
                      footnote->footnote.number);
    }
}
