// Writes what stands for the markers of an environment in Markdown.
#include "render/markdown/markdown.h"

#include <glib.h>

// GitHub shows no alert inside a list, a quote or another alert.
static bool is_nested(const Node *box) {
    const Node *outer = box->parent;
    while (outer && outer->kind == NODE_ENVIRONMENT &&
           outer->environment->category != CATEGORY_BOX) {
        outer = outer->parent;
    }
    return outer && outer->kind != NODE_DOCUMENT;
}

// A box becomes an alert, of which GitHub has five types.
static void write_box_title(const MarkdownWriter *writer, const Environment *box, Buffer *out) {
    static const char *const types[][2] = {{"note", "NOTE"},
                                           {"tip", "TIP"},
                                           {"important", "IMPORTANT"},
                                           {"warning", "WARNING"},
                                           {"caution", "CAUTION"}};
    const char *type = NULL;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        type = strcmp(box->box_type, types[i][0]) == 0 ? types[i][1] : type;
    }
    const bool is_alert = !is_nested(box->start);
    if (is_alert) {
        buffer_printf(out, "[!%s]", type ? type : "NOTE");
    }
    if (box->name || box->label.id || !type || !is_alert) {
        buffer_add(out, is_alert ? "\n" : "");
        markdown_write_anchor(box->label.id, out);
        buffer_add(out, "<b>");
        markdown_write_phrase(writer, box->name, true, out);
        markdown_write_text(box->name ? "" : box->label.text, out);
        buffer_add(out, "</b>");
    }
}

void markdown_write_opening(const MarkdownWriter *writer, const Environment *environment,
                            Buffer *out) {
    const Label *label = &environment->label;
    if (environment->category == CATEGORY_BOX) {
        write_box_title(writer, environment, out);
        return;
    }
    markdown_write_anchor(label->id, out);
    if (environment->category == CATEGORY_TABLE) {
        markdown_write_caption(writer, label, &environment->caption, out);
    } else if (environment->name) {
        buffer_add(out, label->text ? "**" : "<b>");
        markdown_write_text(label->text ? label->text : "", out);
        buffer_add(out, label->text ? "** (" : "");
        markdown_write_phrase(writer, environment->name, true, out);
        buffer_add(out, label->text ? ")." : "</b>");
    } else if (environment->category != CATEGORY_FIGURE) {
        markdown_write_label(label, out);
    }
}

void markdown_write_closing(const MarkdownWriter *writer, const Environment *environment,
                            Buffer *out) {
    if (environment->category == CATEGORY_FIGURE) {
        markdown_write_caption(writer, &environment->label, &environment->caption, out);
    } else if (environment->category == CATEGORY_PROOF) {
        buffer_add(out, "∎");
    } else if (environment->category == CATEGORY_SOLUTION) {
        buffer_add(out, "◆");
    }
}
