// Reads \newcommand, \def and the other ways in which a formula defines a macro.
#include "text/tex_macros.h"

#include <glib.h>

typedef struct {
    const TexReader *reader;
    TexTokens *tokens;
    TexToken command;
    Arena *arena;
    TexDefinition *definition;
} Reading;

static bool fail(const Reading *reading, const char *lack) {
    const TexToken command = reading->command;
    return diagnostics_error(reading->reader->diagnostics, command.place, "'%.*s' needs %s",
                             (int)command.text.length, command.text.text, lack);
}

static bool pop_argument(const Reading *reading, TexTokens *argument) {
    return tex_pop_argument(reading->reader, reading->tokens, reading->command, argument);
}

static void keep(const Reading *reading, const char *text) {
    ARENA_PUSH(reading->reader->arena, &reading->definition->kept,
               tex_token_at(text, reading->command.place));
}

static bool read_name(const Reading *reading) {
    TexTokens argument = {0};
    if (!pop_argument(reading, &argument)) {
        return false;
    }
    tex_pop_spaces(&argument);
    const TexToken name = argument.count ? argument.items[--argument.count] : (TexToken){0};
    tex_pop_spaces(&argument);
    if (argument.count || name.is_result || span_at(name.text, 0) != '\\') {
        return fail(reading, "the name of a command, such as \\mex");
    }
    reading->definition->macro =
        (Macro){.name = span_string(reading->arena, name.text), .kind = MACRO_DEFINED};
    return true;
}

// Leaves `text` alone if no "[" comes next.
static bool read_option(const Reading *reading, const char **text) {
    TexTokens option = {0};
    if (!tex_pop_if(reading->tokens, "[")) {
        return true;
    }
    if (!tex_pop_bracketed(reading->reader, reading->tokens, reading->command, &option)) {
        return false;
    }
    *text = tex_stack_text(reading->reader, option, reading->arena);
    return *text != NULL;
}

static bool read_newcommand(const Reading *reading) {
    Macro *macro = &reading->definition->macro;
    const char *count = "0";
    tex_pop_if(reading->tokens, "*");
    if (!read_name(reading) || !read_option(reading, &count) ||
        !read_option(reading, &macro->default_argument)) {
        return false;
    }
    const Span digit = span_trim(span_of(count));
    if (digit.length != 1 || !g_ascii_isdigit(digit.text[0]) ||
        (macro->default_argument && digit.text[0] == '0')) {
        return fail(reading, "a number of arguments from 1 to 9");
    }
    macro->parameter_count = (size_t)(digit.text[0] - '0');
    return pop_argument(reading, &reading->definition->body);
}

static bool read_providecommand(const Reading *reading) {
    Macro *macro = &reading->definition->macro;
    if (!read_newcommand(reading)) {
        return false;
    }
    if (macros_find(reading->reader->macros, span_of(macro->name), reading->command.place)) {
        macro->name = NULL;
    }
    return true;
}

static bool read_operator(const Reading *reading) {
    const bool has_limits = tex_pop_if(reading->tokens, "*");
    TexTokens words = {0};
    if (!read_name(reading) || !pop_argument(reading, &words)) {
        return false;
    }
    const char *text = tex_stack_text(reading->reader, words, reading->reader->arena);
    reading->definition->macro.body = arena_printf(reading->arena, "\\operatorname%s{%s}",
                                                   has_limits ? "*" : "", text ? text : "");
    return text != NULL;
}

// The rest of the definition stays in the formula.
static bool leave_to_katex(const Reading *reading) {
    const TexDefinition *definition = reading->definition;
    keep(reading, definition->is_global ? "\\gdef" : "\\def");
    keep(reading, definition->macro.name);
    reading->definition->macro.kind = MACRO_FOR_KATEX;
    return true;
}

static bool read_def(const Reading *reading) {
    TexTokens *tokens = reading->tokens;
    if (!read_name(reading)) {
        return false;
    }
    tex_pop_spaces(tokens);
    const size_t start = tokens->count;
    char digit[] = "1";
    for (; tokens->count > 1 && tex_next_is(*tokens, "#") && digit[0] <= '9' &&
           tex_token_is(tokens->items[tokens->count - 2], digit);
         digit[0]++) {
        tokens->count -= 2;
    }
    if (!tex_next_is(*tokens, "{")) {
        // Other tokens mark where its arguments end.
        tokens->count = start;
        return leave_to_katex(reading);
    }
    reading->definition->macro.parameter_count = (size_t)(digit[0] - '1');
    return pop_argument(reading, &reading->definition->body);
}

static bool read_let(const Reading *reading) {
    Macro *macro = &reading->definition->macro;
    TexTokens meaning = {0};
    if (!read_name(reading)) {
        return false;
    }
    tex_pop_if(reading->tokens, "=");
    if (!pop_argument(reading, &meaning)) {
        return false;
    }
    if (meaning.count != 1 || meaning.items[0].is_result) {
        return fail(reading, "one command or character after the name");
    }
    const TexToken token = meaning.items[0];
    const Macro *original = macros_find(reading->reader->macros, token.text, token.place);
    if (original && original->kind != MACRO_FOR_KATEX) {
        macro->body = original->body;
        macro->kind = original->kind == MACRO_ALIAS ? MACRO_ALIAS : MACRO_DEFINED;
        macro->parameter_count = macro_parameter_count(original);
        macro->default_argument = original->default_argument;
    } else {
        macro->body = span_string(reading->arena, token.text);
        macro->kind = MACRO_ALIAS;
    }
    return true;
}

static bool read_prefixed(const Reading *reading);

typedef struct {
    const char *command;
    bool (*read)(const Reading *reading);
    bool is_global;
    bool expands_body;
} Form;

static const Form forms[] = {
    {"\\newcommand", read_newcommand, false, false},
    {"\\renewcommand", read_newcommand, false, false},
    {"\\providecommand", read_providecommand, false, false},
    {"\\DeclareMathOperator", read_operator, true, false},
    {"\\def", read_def, false, false},
    {"\\gdef", read_def, true, false},
    {"\\edef", read_def, false, true},
    {"\\xdef", read_def, true, true},
    {"\\let", read_let, false, false},
    {"\\global", read_prefixed, true, false},
    {"\\long", read_prefixed, false, false},
};

static const Form *find_form(TexToken token) {
    for (size_t i = 0; span_at(token.text, 0) == '\\' && i < COUNT_OF(forms); i++) {
        if (tex_token_is(token, forms[i].command)) {
            return &forms[i];
        }
    }
    return NULL;
}

static bool read_prefixed(const Reading *reading) {
    TexTokens *tokens = reading->tokens;
    for (const Form *form = find_form(reading->command); form;) {
        reading->definition->is_global |= form->is_global;
        if (form->read != read_prefixed) {
            reading->definition->expands_body = form->expands_body;
            return form->read(reading);
        }
        tex_pop_spaces(tokens);
        form = tokens->count ? find_form(tokens->items[--tokens->count]) : NULL;
    }
    return fail(reading, "a definition after it");
}

bool tex_starts_definition(TexToken token) {
    return find_form(token) != NULL;
}

bool tex_pop_definition(const TexReader *reader, TexTokens *tokens, TexToken command, Arena *arena,
                        TexDefinition *definition) {
    const Reading reading = {reader, tokens, command, arena, definition};
    if (!read_prefixed(&reading)) {
        return false;
    }
    // This one is a setting, which KaTeX reads for itself.
    const Macro *macro = &definition->macro;
    if (macro->kind == MACRO_DEFINED && !g_strcmp0(macro->name, "\\arraystretch")) {
        const char *value = tex_stack_text(reader, definition->body, reader->arena);
        leave_to_katex(&reading);
        keep(&reading, arena_printf(reader->arena, "{%s}", value ? value : ""));
    }
    return true;
}
