// Rich text as HTML, which templates/page/results.css styles.
#include "text/rich.h"
#include "text/tex_symbols.h"

#include <string.h>

static void write_node(const Rich *rich, bool stacks, Buffer *out);

static void write_children(const Rich *rich, bool stacks, Buffer *out) {
    for (size_t index = 0; index < rich->children.count; index++) {
        write_node(rich->children.items[index], stacks, out);
    }
}

// Parentheses that the layout makes needless are kept for copying and reading aloud.
static void write_term(const Rich *term, bool is_laid_out, bool stacks, Buffer *out) {
    const char *open = is_laid_out ? "<span class=\"unseen\">(</span>" : "(";
    const char *close = is_laid_out ? "<span class=\"unseen\">)</span>" : ")";
    buffer_add(out, is_laid_out ? "<span>" : "");
    buffer_add(out, term->is_enclosed ? open : "");
    write_children(term, stacks, out);
    buffer_add(out, term->is_enclosed ? close : "");
    buffer_add(out, is_laid_out ? "</span>" : "");
}

static void write_fraction(const Rich *fraction, bool stacks, Buffer *out) {
    buffer_add(out, stacks ? "<span class=\"fraction\">" : "");
    write_term(fraction->children.items[0], stacks, false, out);
    buffer_add(out, stacks ? "<span class=\"over\">/</span>" : "/");
    write_term(fraction->children.items[1], stacks, false, out);
    buffer_add(out, stacks ? "</span>" : "");
}

// A browser would put a combining accent at the height of a small letter, whatever it is on.
static void write_accent(const Rich *accent, bool stacks, Buffer *out) {
    const char *mark = tex_accent_of(accent->accent)->mark;
    Buffer base = {0};
    for (size_t index = 0; index < accent->children.count; index++) {
        rich_write_unicode(accent->children.items[index], &base);
    }
    const bool is_low = strspn(buffer_text(&base), "acegmnopqrsuvwxyz") == base.length;
    buffer_finish(&base);
    if (*mark) {
        buffer_printf(out, "<span class=\"accent%s\" data-mark=\"%s\">", is_low ? " low" : "",
                      mark);
    } else {
        buffer_add(out, "<span class=\"overline\">");
    }
    write_children(accent, stacks, out);
    buffer_add(out, "</span>");
}

static void write_node(const Rich *rich, bool stacks, Buffer *out) {
    static const char *const tags[RICH_FORM + 1][2] = {
        [RICH_VARIABLE] = {"<var>", "</var>"},
        [RICH_CALLIGRAPHIC] = {"<span class=\"calligraphic\">", "</span>"},
        [RICH_MATH] = {"<span class=\"formula\">", "</span>"},
        [RICH_SUPERSCRIPT] = {"<sup>", "</sup>"},
        [RICH_SUBSCRIPT] = {"<sub>", "</sub>"},
        [RICH_BOLD] = {"<b>", "</b>"},
        [RICH_ITALIC] = {"<i>", "</i>"},
        [RICH_ROOT] = {"<span class=\"root\">√", "</span>"},
    };
    const char *const *tag = tags[rich->kind];
    buffer_add(out, tag[0] ? tag[0] : "");
    if (rich->text) {
        Buffer text = {0};
        rich_write_unicode(rich, &text);
        buffer_add_xml(out, buffer_text(&text));
        buffer_finish(&text);
    } else if (rich->kind == RICH_FRACTION) {
        write_fraction(rich, stacks, out);
    } else if (rich->kind == RICH_ROOT) {
        write_term(rich->children.items[0], true, stacks, out);
    } else if (rich->kind == RICH_ACCENT) {
        write_accent(rich, stacks, out);
    } else {
        write_children(
            rich, stacks && rich->kind != RICH_SUPERSCRIPT && rich->kind != RICH_SUBSCRIPT, out);
    }
    buffer_add(out, tag[1] ? tag[1] : "");
}

void rich_write_html(const Rich *rich, Buffer *out) {
    write_node(rich, true, out);
}
