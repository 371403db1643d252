// Writes a formula in a form that GitHub reads rightly.
#include "render/formula_forms.h"
#include "render/markdown/markdown.h"

#include <glib.h>

// Whether GitHub, which reads Markdown inside dollars first, could change it.
static bool markdown_could_damage(const Node *math, Span tex) {
    for (size_t i = 0; i < tex.length; i++) {
        char before = (char)(i > 0 ? tex.text[i - 1] : '$');
        char c = tex.text[i];
        char after = (char)(i + 1 < tex.length ? tex.text[i + 1] : '$');
        bool could_open = !g_ascii_isspace(after);
        if ((c == '\\' && (g_ascii_ispunct(after) || after == '\n')) ||
            (c == '*' && (could_open || !g_ascii_isspace(before))) ||
            (c == '_' && could_open && !g_ascii_isalnum(before)) ||
            (c == '<' && (g_ascii_isalpha(after) || strchr("/!?", after))) ||
            (c == '|' && math->in_table) || (c == ']' && after == '(') ||
            (c == '~' && after == '~') || (before == '\n' && strchr("-+*=#>_|0123456789", c))) {
            return true;
        }
    }
    return false;
}

// GitHub's $`…`$, which has to fit on one line of a table.
static void write_protected_inline(const Node *math, Buffer *out) {
    Arena arena = {0};
    buffer_add(out, math->math.is_display ? "$`\\displaystyle " : "$`");
    for (Span rest = span_of(formula_inline_form(&arena, &math->math)); rest.length > 0;) {
        const Span token = span_slice(rest, 0, 1 + (rest.text[0] == '\\'));
        rest = span_slice(rest, token.length, SIZE_MAX);
        if (math->in_table && token.text[token.length - 1] == '|') {
            buffer_add(out, token.length == 1 ? "\\vert " : "\\Vert ");
        } else if (memchr(token.text, '`', token.length)) {
            buffer_add(out, "\\lq ");
        } else {
            markdown_write_unbroken(token, out);
        }
    }
    buffer_add(out, out->data[out->length - 1] == '`' ? " `$" : "`$");
    arena_finish(&arena);
}

static bool has_blank_line(Span text) {
    bool is_blank = false; // the line so far, if it is not the first
    for (size_t i = 0; i < text.length; i++) {
        if (text.text[i] == '\n' && is_blank) {
            return true;
        }
        is_blank = text.text[i] == '\n' || (is_blank && g_ascii_isspace(text.text[i]));
    }
    return false;
}

// Whether GitHub takes the author's dollars for the ends of a formula.
static bool github_reads_dollars(const Math *math) {
    return math->is_display ? !has_blank_line(math->written)
                            : span_trim(math->written).length == math->written.length;
}

static bool is_unchanged(Span tex, Span written) {
    size_t at = 0;
    for (size_t i = 0; i < written.length; i++) {
        if (written.text[i] == span_at(tex, at)) {
            at++;
        } else if (!g_ascii_isspace(written.text[i])) {
            return false;
        }
    }
    return at == tex.length;
}

// Without the definition that starts it, a line could end its paragraph or start another block.
static bool leaves_gap(const Node *definition) {
    const Node *paragraph = definition->parent;
    if (!paragraph || paragraph->kind != NODE_PARAGRAPH) {
        return false;
    }
    size_t start = definition->span.offset;
    const char *source = definition->span.source->text;
    while (start > 0 && strchr(" \t>", source[start - 1])) {
        start--;
    }
    const bool starts_line = start == 0 || source[start - 1] == '\n';
    return (starts_line || paragraph->first_child == definition) && !node_only_defines(paragraph);
}

bool markdown_write_math(const Node *math, Buffer *out) {
    Span tex = span_of(math->math.tex);
    if (tex.length == 0) {
        buffer_add(out, leaves_gap(math) ? "&#8203;" : "");
        return true;
    }
    bool has_dollars = math->span.text[0] == '$';
    bool is_protected = span_starts_with(math->span, "$`") && !math->in_table;
    bool is_safe = has_dollars && !markdown_could_damage(math, tex);
    bool could_stay =
        math->math.is_fence || is_protected || (is_safe && github_reads_dollars(&math->math));
    if (could_stay && !math->math.id.text && is_unchanged(tex, math->math.written)) {
        return false;
    }
    tex = span_trim(tex);
    if (math->margin && !strstr(tex.text, "```")) {
        buffer_printf(out, "```math\n%.*s\n```", (int)tex.length, tex.text);
    } else if (is_safe && !math->math.is_display && tex.length > 0 &&
               strcspn(tex.text, "\n`$") >= tex.length) {
        buffer_printf(out, "$%.*s$", (int)tex.length, tex.text);
    } else {
        write_protected_inline(math, out);
    }
    return true;
}
