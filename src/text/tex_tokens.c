#include "text/tex_tokens.h"

#include "base/utf8.h"

#include <glib.h>
#include <string.h>

enum { DEEPEST_NESTING = 50, MOST_EXPANDED_TOKENS = 100000, MOST_PARAMETERS = 9 };

bool tex_token_is(TexToken token, const char *text) {
    return !token.is_result && span_equals(token.text, text);
}

static size_t token_length(Span rest) {
    size_t length = rest.text[0] == '\\' && rest.length > 1;
    if (length && g_ascii_isalpha(rest.text[1])) {
        while (length < rest.length && g_ascii_isalpha(rest.text[length])) {
            length++;
        }
        return length;
    }
    uint32_t code_point = 0;
    const size_t size = utf8_decode(rest.text + length, rest.length - length, &code_point);
    return length + MAX(size, 1);
}

// The length of the group that `rest` starts with, or 0.
static size_t group_length(Span rest) {
    size_t depth = 0;
    for (size_t index = 0; index < rest.length && rest.text[0] == '{'; index++) {
        depth += rest.text[index] == '{';
        if (rest.text[index] == '}' && --depth == 0) {
            return index + 1;
        }
    }
    return 0;
}

// Gives the tokens in reading order. `use` is the macro whose body `text` is, or NULL.
static bool split(const TexReader *reader, Span text, const TexToken *use, TexTokens *tokens) {
    size_t depth = 0;
    for (Span rest = text; rest.length;) {
        size_t length = token_length(rest);
        TexToken token = {.text = span_slice(rest, 0, length)};
        token.place = use ? use->place : token.text;
        if (tex_token_is(token, "\\sprig")) {
            const size_t group = group_length(span_slice(rest, length, SIZE_MAX));
            if (!group) {
                return diagnostics_error(reader->diagnostics, token.place,
                                         "\\sprig needs an expression in braces");
            }
            token.text = span_slice(rest, length + 1, length + group - 1);
            token.is_result = true;
            length += group;
        }
        depth += tex_token_is(token, "{");
        if (tex_token_is(token, "}") && depth-- == 0) {
            return diagnostics_error(reader->diagnostics, token.place, "this '}' closes nothing");
        }
        ARENA_PUSH(reader->arena, tokens, token);
        rest = span_slice(rest, length, SIZE_MAX);
    }
    return !depth || diagnostics_error(reader->diagnostics, use ? use->place : text,
                                       "a '{' in this formula is not closed");
}

bool tex_next_is(TexTokens tokens, const char *text) {
    return tokens.count && tex_token_is(tokens.items[tokens.count - 1], text);
}

bool tex_pop_argument(const TexReader *reader, TexTokens *tokens, TexToken command,
                      TexTokens *argument) {
    while (tex_next_is(*tokens, " ")) {
        tokens->count--;
    }
    if (!tokens->count || tex_next_is(*tokens, "}")) {
        return diagnostics_error(reader->diagnostics, command.place, "'%.*s' lacks an argument",
                                 (int)command.text.length, command.text.text);
    }
    const size_t end = tokens->count;
    size_t depth = 0;
    do {
        depth += tex_next_is(*tokens, "{");
        depth -= tex_next_is(*tokens, "}");
        tokens->count--;
    } while (depth && tokens->count);
    const size_t braces = end - tokens->count > 1;
    const size_t count = end - tokens->count - 2 * braces;
    *argument = (TexTokens){
        arena_copy(reader->arena, tokens->items + tokens->count + braces, count, sizeof(TexToken)),
        count, count};
    return true;
}

void tex_reverse(TexTokens tokens) {
    for (size_t index = 0; index < tokens.count / 2; index++) {
        const TexToken token = tokens.items[index];
        tokens.items[index] = tokens.items[tokens.count - 1 - index];
        tokens.items[tokens.count - 1 - index] = token;
    }
}

static const Macro *find_macro(const TexReader *reader, TexToken token) {
    for (size_t index = 0; reader->macros && index < reader->macros->count; index++) {
        if (tex_token_is(token, reader->macros->items[index].name)) {
            return &reader->macros->items[index];
        }
    }
    return NULL;
}

// The parameter, from 1, that starts at `index` in a macro's body; or 0.
static size_t parameter_at(TexTokens body, size_t index) {
    if (index + 1 >= body.count || !tex_token_is(body.items[index], "#")) {
        return 0;
    }
    const Span digit = body.items[index + 1].text;
    return digit.length == 1 && g_ascii_isdigit(digit.text[0]) ? (size_t)(digit.text[0] - '0') : 0;
}

typedef struct {
    const TexReader *reader;
    TexTokens pending;
    size_t expanded;
} Expander;

static bool expand(Expander *expander, const Macro *macro, TexToken use) {
    const TexReader *reader = expander->reader;
    TexTokens body = {0};
    if (!split(reader, source_span(source_from_text(reader->arena, macro->name, macro->body)), &use,
               &body)) {
        return false;
    }
    TexTokens arguments[MOST_PARAMETERS] = {0};
    for (size_t index = 0, taken = 0; index < body.count; index++) {
        for (; taken < parameter_at(body, index); taken++) {
            if (!tex_pop_argument(reader, &expander->pending, use, &arguments[taken])) {
                return false;
            }
        }
    }
    for (size_t end = body.count; end > 0; end--) {
        const size_t parameter = end > 1 ? parameter_at(body, end - 2) : 0;
        const TexTokens piece =
            parameter ? arguments[parameter - 1] : (TexTokens){&body.items[end - 1], 1, 0};
        end -= parameter > 0;
        expander->expanded += piece.count + 1;
        if (expander->expanded > MOST_EXPANDED_TOKENS) {
            return diagnostics_error(reader->diagnostics, use.place,
                                     "the macro '%s' expands without end", macro->name);
        }
        for (size_t index = 0; index < piece.count; index++) {
            ARENA_PUSH(reader->arena, &expander->pending, piece.items[index]);
        }
    }
    return true;
}

bool tex_tokenize(const TexReader *reader, Span formula, TexTokens *tokens) {
    Expander expander = {.reader = reader};
    if (!split(reader, formula, NULL, &expander.pending)) {
        return false;
    }
    tex_reverse(expander.pending);
    for (size_t depth = 0; expander.pending.count;) {
        const TexToken token = expander.pending.items[--expander.pending.count];
        const Macro *macro = find_macro(reader, token);
        if (macro) {
            if (!expand(&expander, macro, token)) {
                return false;
            }
            continue;
        }
        depth += tex_token_is(token, "{");
        depth -= tex_token_is(token, "}");
        if (depth > DEEPEST_NESTING) {
            return diagnostics_error(reader->diagnostics, token.place,
                                     "this formula is nested too deeply");
        }
        ARENA_PUSH(reader->arena, tokens, token);
    }
    return true;
}
