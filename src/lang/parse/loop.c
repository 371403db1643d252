// The clauses of a loop, and the names that loops and definitions introduce.
#include "base/limits.h"
#include "lang/parse/parser.h"

#include <string.h>

bool parse_new_name(Parser *parser, Bindings *names) {
    Interpreter *interpreter = parser->interpreter;
    const Token token = parser->token;
    const Span span = token_span(parser->text, token);
    if (token.kind == TOKEN_OUTCOME || token.kind == TOKEN_DOWNS) {
        return FAIL(interpreter, span, "'%s' is reserved for %s, so it cannot be a name",
                    interpreter_quote(interpreter, span),
                    token.kind == TOKEN_OUTCOME ? "an outcome" : "the down arrow");
    }
    if (!parser_expect(parser, TOKEN_NAME, "a name")) {
        return false;
    }
    if (names->count == LIMIT_NESTING) {
        return FAIL(interpreter, span, "a loop or a definition may have at most %s names",
                    WITH_COMMAS(LIMIT_NESTING));
    }
    Binding *binding = ARENA_NEW(&interpreter->lasting, Binding);
    binding->name = parser_spelling(parser, token);
    binding->span = span;
    for (size_t index = 0; index < names->count; index++) {
        if (strcmp(names->items[index]->name, binding->name) == 0) {
            return FAIL(interpreter, span, "the name '%s' is used twice here",
                        interpreter_quote(interpreter, span));
        }
    }
    ARENA_PUSH(&interpreter->lasting, names, binding);
    return true;
}

bool parse_new_names(Parser *parser, Bindings *names) {
    if (!parser_expect(parser, TOKEN_OPEN_PARENTHESIS, "'(' and the names of the arguments")) {
        return false;
    }
    while (parser->token.kind != TOKEN_CLOSE_PARENTHESIS) {
        if (!parse_new_name(parser, names)) {
            return false;
        }
        if (!parser_accept(parser, TOKEN_COMMA)) {
            break;
        }
    }
    return parser_expect(parser, TOKEN_CLOSE_PARENTHESIS, "')'");
}

static bool parse_clause(Parser *parser, Loop *loop) {
    Clause clause = {.first_name = loop->names.count,
                     .unpacks = parser->token.kind == TOKEN_OPEN_PARENTHESIS};
    if (!(clause.unpacks ? parse_new_names : parse_new_name)(parser, &loop->names)) {
        return false;
    }
    clause.name_count = loop->names.count - clause.first_name;
    if (clause.name_count == 0) {
        return FAIL(parser->interpreter, parser_span_from(parser, parser->consumed - 1),
                    "expected a name to unpack into");
    }
    clause.varies = !parser_accept(parser, TOKEN_DEFINE);
    if (clause.varies && !parser_expect(parser, TOKEN_IN, "'in' or '='")) {
        return false;
    }
    clause.source = parse_expression(parser);
    if (!clause.source) {
        return false;
    }
    if (parser_accept(parser, TOKEN_IF)) {
        clause.condition = parse_expression(parser);
        if (!clause.condition) {
            return false;
        }
    }
    ARENA_PUSH(&parser->interpreter->lasting, &loop->clauses, clause);
    return true;
}

Loop *parse_loop(Parser *parser) {
    const size_t start = parser->token.start;
    Loop *loop = ARENA_NEW(&parser->interpreter->lasting, Loop);
    do {
        if (!parse_clause(parser, loop)) {
            return NULL;
        }
    } while (parser_accept(parser, TOKEN_COMMA) || parser_accept(parser, TOKEN_FOR));
    loop->span = parser_span_from(parser, start);
    return loop;
}

const Loop *loop_parse(Interpreter *interpreter, const Scope *scope, Span text) {
    Parser parser = parser_start(interpreter, scope, text);
    parser_accept(&parser, TOKEN_FOR);
    Loop *loop = parse_loop(&parser);
    if (!loop || !parser_expect(&parser, TOKEN_END, "a comma, 'if' or the end") ||
        !resolve_loop(&parser, loop)) {
        return NULL;
    }
    loop->scope = scope_new(interpreter, scope);
    for (size_t index = 0; index < loop->names.count; index++) {
        loop->names.items[index]->follows_case = true;
        scope_add(interpreter, loop->scope, loop->names.items[index]);
    }
    return loop;
}

// The number of definitions up to the last whose name is in the text.
static size_t count_needed(Span text, const Span *definitions, size_t count) {
    KeyTable mentioned = {0};
    Buffer name = {0};
    for (Token token = token_read(text, 0); token.kind != TOKEN_END;
         token = token_read(text, token.end)) {
        if (token.kind == TOKEN_NAME) {
            buffer_truncate(&name, 0);
            token_spell(text, token, &name);
            key_table_add(&mentioned, name.data, name.length, NULL);
        }
    }
    for (; count > 0; count--) {
        const Span line = definitions[count - 1];
        const Token token = token_read(line, token_read(line, 0).end);
        if (token.kind == TOKEN_NAME) {
            buffer_truncate(&name, 0);
            token_spell(line, token, &name);
            if (key_table_find(&mentioned, name.data, name.length) != KEY_ABSENT) {
                break;
            }
        }
    }
    buffer_finish(&name);
    key_table_finish(&mentioned);
    return count;
}

const Loop *loop_parse_among(Interpreter *interpreter, Scope *scope, Span text,
                             const Span *definitions, size_t definition_count) {
    const size_t needed = count_needed(text, definitions, definition_count);
    bool defined = true;
    for (size_t index = 0; index < needed; index++) {
        defined = scope_define(interpreter, scope, definitions[index]) && defined;
    }
    const Loop *loop = loop_parse(interpreter, scope, text);
    for (size_t index = needed; loop && index < definition_count; index++) {
        defined = scope_define(interpreter, loop->scope, definitions[index]) && defined;
    }
    return defined ? loop : NULL;
}
