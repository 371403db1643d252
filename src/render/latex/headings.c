// Headings, with their entries in the contents and the bookmarks.
#include "render/latex/latex.h"

#include <glib.h>

static const char *const commands[] = {"section", "subsection", "subsubsection", "paragraph",
                                       "subparagraph"};

void latex_write_entry(LatexWriter *writer, const Node *node) {
    const bool is_plain = latex_is_plain(node);
    writer->is_moving = true;
    latex_add(writer, is_plain ? "" : "\\texorpdfstring{");
    latex_write_argument(writer, node);
    writer->is_moving = false;
    if (!is_plain) {
        latex_add(writer, "}{");
        latex_add_text(writer, node_unicode_text(writer->document->arena, node));
        latex_add(writer, "}");
    }
}

void latex_write_heading(LatexWriter *writer, const Node *node) {
    const Heading *heading = node->heading;
    if (node == writer->document->title_heading) {
        return;
    }
    const size_t depth = heading->is_section ? heading->depth : 2;
    const char *command = commands[MIN(depth, COUNT_OF(commands) - 1)];
    const bool is_counted = heading->label.number && depth < COUNT_OF(commands);
    const char *number = is_counted ? NULL : heading_number(writer->document, heading);
    buffer_printf(&writer->body, "\\%s%s", command, is_counted ? "" : "*");
    if (is_counted && !latex_is_plain(node)) {
        latex_add(writer, "[{");
        latex_write_entry(writer, node);
        latex_add(writer, "}]");
    }
    buffer_printf(&writer->body, "{%s%s", number ? number : "", number ? "\\quad " : "");
    latex_write_argument(writer, node);
    latex_add(writer, "}");
    (is_counted ? latex_write_label : latex_write_label_as)(writer, &heading->label);
    latex_write_slugs(writer, node);
    if (heading->is_section && !is_counted) {
        buffer_printf(&writer->body, "\n\\starredentry{%s}{", command);
        latex_write_entry(writer, node);
        latex_add(writer, "}");
    }
}
