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

static void write_title(const MarkdownWriter *writer, const Environment *box, Buffer *out) {
    markdown_write_phrase(writer, box->name, true, out);
    markdown_write_text(writer, box->name ? "" : box->label.text, out);
}

// GitHub, mdBook and Quarto have the same five types. MkDocs takes any.
static void write_box_title(const MarkdownWriter *writer, const Environment *box, Buffer *out) {
    static const char *const types[] = {"note", "tip", "important", "warning", "caution", NULL};
    const bool is_known = g_strv_contains(types, box->box_type);
    const char *type = is_known ? box->box_type : "note";
    const BoxForm form = writer->flavor->box_form;
    const bool is_marked = form != BOX_ALERT || !is_nested(box->start);
    if (form == BOX_ADMONITION) {
        buffer_printf(out, "!!! %s \"", type);
        write_title(writer, box, out);
        buffer_add(out, box->label.id ? "\"\n" : "\"");
        markdown_write_anchor(writer, box->label.id, out);
        return;
    }
    if (is_marked) {
        g_autofree char *capitals = g_ascii_strup(type, -1);
        buffer_printf(out, form == BOX_ALERT ? "[!%s]" : "::: callout-%s",
                      form == BOX_ALERT ? capitals : type);
    }
    if (box->name || box->label.id || !is_known || !is_marked) {
        buffer_add(out, is_marked ? "\n" : "");
        markdown_write_anchor(writer, box->label.id, out);
        buffer_add(out, writer->flavor->bold[0]);
        write_title(writer, box, out);
        buffer_add(out, writer->flavor->bold[1]);
    }
}

static void write_heading(const MarkdownWriter *writer, const Environment *environment,
                          Buffer *out) {
    const Label *label = &environment->label;
    const char *text = label->letter ? label->letter : label->text;
    if (environment->name || label->letter) {
        buffer_add(out, text ? "**" : writer->flavor->bold[0]);
        markdown_write_text(writer, text ? text : "", out);
        buffer_add(out, !text ? "" : environment->name ? "** (" : "**");
        markdown_write_phrase(writer, environment->name, true, out);
        buffer_add(out, !text ? writer->flavor->bold[1] : environment->name ? ")." : "");
    } else {
        markdown_write_label(writer, label, out);
    }
    if (environment->points.text) {
        buffer_printf(out, " *(%s)*", environment->points.text);
    }
}

void markdown_write_opening(const MarkdownWriter *writer, const Environment *environment,
                            Buffer *out) {
    const Label *label = &environment->label;
    if (environment->category == CATEGORY_BOX) {
        write_box_title(writer, environment, out);
        return;
    }
    markdown_write_anchor(writer, label->id, out);
    if (environment->category == CATEGORY_TABLE) {
        markdown_write_caption(writer, label, &environment->caption, out);
    } else if (environment->category != CATEGORY_FIGURE) {
        write_heading(writer, environment, out);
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
    } else if (environment->category == CATEGORY_BOX && writer->flavor->box_form == BOX_DIVISION) {
        buffer_add(out, ":::");
    }
}
