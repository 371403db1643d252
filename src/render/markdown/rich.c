// Writes rich text inside a line of Markdown.
#include "render/markdown/markdown.h"

#include <glib.h>

static void write_node(const MarkdownWriter *writer, const Rich *rich, bool stacks, Buffer *out);

static void write_children(const MarkdownWriter *writer, const Rich *rich, bool stacks,
                           Buffer *out) {
    for (size_t i = 0; i < rich->children.count; i++) {
        write_node(writer, rich->children.items[i], stacks, out);
    }
}

// Markdown cannot put one number over another, so they stand raised and lowered beside a fraction
// slash, which also shows where the fraction ends.
static void write_fraction(const MarkdownWriter *writer, const Rich *fraction, bool stacks,
                           Buffer *out) {
    buffer_add(out, stacks ? "<sup>" : "");
    write_node(writer, fraction->children.items[0], false, out);
    buffer_add(out, stacks ? "</sup>⁄<sub>" : "/");
    write_node(writer, fraction->children.items[1], false, out);
    buffer_add(out, stacks ? "</sub>" : "");
}

// A combining accent must be inside the same tag as its letter.
static void write_accented(const MarkdownWriter *writer, const Rich *accented, Buffer *out) {
    const bool is_italic =
        accented->children.count > 0 && accented->children.items[0]->kind == RICH_VARIABLE;
    Buffer text = {0};
    rich_write_unicode(accented, &text);
    buffer_add(out, is_italic ? "<i>" : "");
    markdown_write_text(writer, buffer_text(&text), out);
    buffer_add(out, is_italic ? "</i>" : "");
    buffer_finish(&text);
}

// Tags rather than asterisks, whose meaning depends on what stands beside them.
static void write_node(const MarkdownWriter *writer, const Rich *rich, bool stacks, Buffer *out) {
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
        markdown_write_text(writer, rich->text, out);
    } else if (rich->kind == RICH_FRACTION) {
        write_fraction(writer, rich, stacks, out);
    } else if (rich->kind == RICH_ACCENT) {
        write_accented(writer, rich, out);
    } else {
        buffer_add(out, rich->is_enclosed ? "(" : rich->kind == RICH_ROOT ? "√" : "");
        write_children(writer, rich,
                       stacks && rich->kind != RICH_SUPERSCRIPT && rich->kind != RICH_SUBSCRIPT,
                       out);
        buffer_add(out, rich->is_enclosed ? ")" : "");
    }
    if (tag) {
        buffer_printf(out, "</%s>", tag);
    }
}

typedef struct {
    const MarkdownWriter *writer;
    Buffer *out;
} Pieces;

static void write_piece(void *context, const Rich *piece) {
    const Pieces *pieces = context;
    const MarkdownWriter *writer = pieces->writer;
    Buffer *out = pieces->out;
    Arena *arena = writer->document->arena;
    if (piece->kind == RICH_TEXT) {
        const bool follows_formula = out->length > 0 && out->data[out->length - 1] == '$';
        buffer_add(out, follows_formula && g_ascii_isdigit(piece->text[0]) ? "<!-- -->" : "");
        markdown_write_text(writer, piece->text, out);
    } else if (piece->kind == RICH_MATH) {
        Buffer tex = {0};
        rich_write_latex(piece, &tex);
        const char *text = g_strstrip(buffer_into_arena(&tex, arena));
        if (text[strspn(text, "0123456789")]) {
            markdown_write_tex(writer, text, false, true, out);
        } else {
            buffer_add(out, text);
        }
    } else {
        const char *const *ends =
            piece->kind == RICH_BOLD ? writer->flavor->bold : writer->flavor->italic;
        buffer_add(out, ends[0]);
        markdown_write_rich(
            writer, rich_join(arena, piece->children.items, piece->children.count, NULL), out);
        buffer_add(out, ends[1]);
    }
}

void markdown_write_rich(const MarkdownWriter *writer, const Rich *rich, Buffer *out) {
    if (writer->flavor->takes_html) {
        write_node(writer, rich, true, out);
    } else {
        rich_split(writer->document->arena, rich, write_piece, &(Pieces){writer, out});
    }
}
