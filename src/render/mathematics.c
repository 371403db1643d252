#include "render/mathematics.h"

#include "render/text.h"
#include "text/inline_scanner.h"
#include "text/tex_tokens.h"

#include <glib.h>
#include <string.h>

enum { BYTES_TO_EXPAND_A_CHARACTER = 512 };

// Drops the space that starts each line, which may be a blanked margin.
static void add_tex(Buffer *out, Span tex) {
    for (size_t i = 0; i < tex.length; i++) {
        bool starts_line = out->length > 0 && out->data[out->length - 1] == '\n';
        if (!starts_line || !strchr(" \t", tex.text[i])) {
            buffer_add_char(out, tex.text[i]);
        }
    }
}

static void add_result(const TexReader *reader, TexToken token, Buffer *out) {
    if (token.text.source != token.place.source) {
        diagnostics_error(reader->diagnostics, token.place, "a macro cannot hold \\sprig");
        return;
    }
    const Rich *result = reader->evaluate(reader->context, token.text);
    if (result) {
        buffer_add_char(out, '{');
        rich_write_latex(result, out);
        buffer_add_char(out, '}');
    }
}

// Macros are expanded here rather than by KaTeX, since GitHub has no place for them.
static void add_expanded(const TexReader *reader, Span formula, Buffer *out) {
    TexTokens tokens = {0};
    if (!tex_tokenize(reader, formula, &tokens)) {
        return;
    }
    bool follows_command = false;
    for (size_t i = 0; i < tokens.count; i++) {
        TexToken token = tokens.items[i];
        if (token.is_result) {
            add_result(reader, token, out);
        } else {
            buffer_add(out, follows_command && g_ascii_isalpha(token.text.text[0]) ? " " : "");
            add_tex(out, token.text);
        }
        follows_command = !token.is_result && g_ascii_isalpha(span_at(token.text, 1));
    }
}

// Whether GitHub, which reads Markdown inside dollars first, could change it.
static bool markdown_could_damage(const Addition *math, Span tex) {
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
static void write_protected_inline(const Addition *math, Span tex, Buffer *out) {
    buffer_add(out, math->is_display ? "$`\\displaystyle " : "$`");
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
            text_write(token.text, token.length, WRITING_PLAIN, out);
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

// NULL if the source can stay.
static const char *render_markdown(Arena *arena, Addition *math, Span tex) {
    bool has_dollars = math->span.text[0] == '$';
    bool is_protected = span_starts_with(math->span, "$`") && !math->in_table;
    bool is_safe = has_dollars && !markdown_could_damage(math, tex);
    if ((is_protected || is_safe) && is_unchanged(tex, math->inside)) {
        return NULL;
    }
    tex = span_trim(tex);
    Buffer out = {0};
    if (math->margin && !memchr(tex.text, '`', tex.length)) {
        buffer_printf(&out, "```math\n%.*s\n```", (int)tex.length, tex.text);
    } else if (is_safe && !math->is_display && tex.length > 0 &&
               strcspn(tex.text, "\n`$") >= tex.length) {
        buffer_printf(&out, "$%.*s$", (int)tex.length, tex.text);
    } else {
        write_protected_inline(math, tex, &out);
    }
    return buffer_into_arena(&out, arena);
}

void math_render(Build *build, const TexReader *reader, Addition *math) {
    Span formula = math->inside;
    Buffer tex = {0};
    if (reader->macros->count == 0 &&
        !memmem(formula.text, formula.length, "\\sprig", strlen("\\sprig"))) {
        add_tex(&tex, formula);
    } else if (budget_reserve(build->budget, formula.length, BYTES_TO_EXPAND_A_CHARACTER)) {
        add_expanded(reader, formula, &tex);
    } else {
        diagnostics_error(build->diagnostics, math->span, "%s",
                          failure_message(build->budget->failure));
    }

    Buffer html = {0};
    buffer_add(&html, math->is_display ? "<span class=\"math display\">" : "<span class=\"math\">");
    buffer_add_xml(&html, buffer_text(&tex));
    buffer_add(&html, "</span>");
    math->rendering[WRITING_HTML] = buffer_into_arena(&html, build->arena);
    math->rendering[WRITING_PLAIN] = text_escape(build->arena, buffer_text(&tex), WRITING_PLAIN);
    math->rendering[WRITING_MARKDOWN] = render_markdown(
        build->arena, math, (Span){.text = buffer_text(&tex), .length = tex.length});
    buffer_finish(&tex);
}
