// Writes a formula in a form that GitHub reads rightly.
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
static void write_protected_inline(const Node *math, Span tex, Buffer *out) {
    buffer_add(out, math->math.is_display ? "$`\\displaystyle " : "$`");
    for (size_t at = 0; at < tex.length;) {
        Span token = span_slice(tex, at, at + (tex.text[at] == '\\' ? 2 : 1));
        at += token.length;
        if (token.text[0] == '%') {
            const char *end = memchr(tex.text + at, '\n', tex.length - at);
            at = end ? (size_t)(end - tex.text) : tex.length;
        } else if (math->in_table && token.text[token.length - 1] == '|') {
            buffer_add(out, token.length == 1 ? "\\vert " : "\\Vert ");
        } else if (memchr(token.text, '`', token.length)) {
            buffer_add(out, "\\lq ");
        } else {
            markdown_write_unbroken(token, out);
        }
    }
    buffer_add(out, out->data[out->length - 1] == '`' ? " `$" : "`$");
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

bool markdown_write_math(const Node *math, Buffer *out) {
    Span tex = span_of(math->math.tex);
    bool has_dollars = math->span.text[0] == '$';
    bool is_protected = span_starts_with(math->span, "$`") && !math->in_table;
    bool is_safe = has_dollars && !markdown_could_damage(math, tex);
    if ((is_protected || is_safe) && is_unchanged(tex, math->math.written)) {
        return false;
    }
    tex = span_trim(tex);
    if (math->margin && !memchr(tex.text, '`', tex.length)) {
        buffer_printf(out, "```math\n%.*s\n```", (int)tex.length, tex.text);
    } else if (is_safe && !math->math.is_display && tex.length > 0 &&
               strcspn(tex.text, "\n`$") >= tex.length) {
        buffer_printf(out, "$%.*s$", (int)tex.length, tex.text);
    } else {
        write_protected_inline(math, tex, out);
    }
    return true;
}
