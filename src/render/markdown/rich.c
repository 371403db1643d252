// Writes rich text inside a line of Markdown.
#include "render/markdown/markdown.h"

static void write_node(const Rich *rich, bool stacks, Buffer *out);

static void write_children(const Rich *rich, bool stacks, Buffer *out) {
    for (size_t i = 0; i < rich->children.count; i++) {
        write_node(rich->children.items[i], stacks, out);
    }
}

// Markdown cannot put one number over another, so they stand raised and lowered beside a fraction
// slash, which also shows where the fraction ends.
static void write_fraction(const Rich *fraction, bool stacks, Buffer *out) {
    buffer_add(out, stacks ? "<sup>" : "");
    write_node(fraction->children.items[0], false, out);
    buffer_add(out, stacks ? "</sup>⁄<sub>" : "/");
    write_node(fraction->children.items[1], false, out);
    buffer_add(out, stacks ? "</sub>" : "");
}

// A combining accent must be inside the same tag as its letter.
static void write_accented(const Rich *accented, Buffer *out) {
    const bool is_italic =
        accented->children.count > 0 && accented->children.items[0]->kind == RICH_VARIABLE;
    Buffer text = {0};
    rich_write_unicode(accented, &text);
    buffer_add(out, is_italic ? "<i>" : "");
    markdown_write_text(buffer_text(&text), out);
    buffer_add(out, is_italic ? "</i>" : "");
    buffer_finish(&text);
}

// Tags rather than asterisks, whose meaning depends on what stands beside them.
static void write_node(const Rich *rich, bool stacks, Buffer *out) {
    static const char *const tags[] = {
        [RICH_VARIABLE] = "i", [RICH_SUPERSCRIPT] = "sup", [RICH_SUBSCRIPT] = "sub",
        [RICH_BOLD] = "b",     [RICH_ITALIC] = "i",
    };
    const char *tag = rich->kind < COUNT_OF(tags) ? tags[rich->kind] : NULL;
    if (tag) {
        buffer_printf(out, "<%s>", tag);
    }
    if (rich->kind == RICH_CALLIGRAPHIC) {
        rich_write_calligraphic(rich->text, out);
    } else if (rich->text) {
        markdown_write_text(rich->text, out);
    } else if (rich->kind == RICH_FRACTION) {
        write_fraction(rich, stacks, out);
    } else if (rich->kind == RICH_ACCENT) {
        write_accented(rich, out);
    } else {
        buffer_add(out, rich->is_enclosed ? "(" : rich->kind == RICH_ROOT ? "√" : "");
        write_children(
            rich, stacks && rich->kind != RICH_SUPERSCRIPT && rich->kind != RICH_SUBSCRIPT, out);
        buffer_add(out, rich->is_enclosed ? ")" : "");
    }
    if (tag) {
        buffer_printf(out, "</%s>", tag);
    }
}

void markdown_write_rich(const Rich *rich, Buffer *out) {
    write_node(rich, true, out);
}
