#include "document/passes/formula.h"

#include "text/tex_tokens.h"

#include <glib.h>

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

void formula_expand(const Document *document, Node *math, TexEvaluate evaluate, void *context) {
    const Span formula = math->math.written;
    const Macros *macros = &document->front.macros;
    Buffer tex = {0};
    if (macros->count == 0 && !memmem(formula.text, formula.length, "\\sprig", strlen("\\sprig"))) {
        add_tex(&tex, formula);
    } else if (budget_reserve(document->budget, formula.length, BYTES_TO_EXPAND_A_CHARACTER)) {
        Arena scratch = {0};
        add_expanded(&(TexReader){&scratch, document->diagnostics, macros, evaluate, context},
                     formula, &tex);
        arena_finish(&scratch);
    } else {
        diagnostics_error(document->diagnostics, math->span, "%s",
                          failure_message(document->budget->failure));
    }
    math->math.tex = buffer_into_arena(&tex, document->arena);
}
