// The stream of tokens, the making of nodes, and syntax errors.
#include "lang/parse/parser.h"

#include "base/limits.h"
#include "lang/builtins/builtin.h"

#include <glib.h>
#include <string.h>

// Whether the text may define the name itself, in a loop or as a parameter.
static bool may_bind(Span text, Token name) {
    const Span word = token_span(text, name);
    size_t count = 0;
    bool has_binder = false;
    for (Token token = token_read(text, 0); token.kind != TOKEN_END;
         token = token_read(text, token.end)) {
        count += token.end - token.start == word.length &&
                 memcmp(text.text + token.start, word.text, word.length) == 0;
        has_binder |= token.kind == TOKEN_IN || token.kind == TOKEN_DEFINE;
    }
    return has_binder && count > 1;
}

bool scope_has_token(Interpreter *interpreter, const Scope *scope, Span text, Token name) {
    return scope && scope_find(interpreter, scope,
                               span_string(&interpreter->lasting, token_span(text, name)));
}

// `vvv` may be a name, which resolving settles. Here it becomes arrows where a name could not be
// read as they are: after a numeral, or before a star.
static Token read_token(Interpreter *interpreter, const Scope *scope, Span text, size_t offset) {
    Token token = token_read(text, offset);
    const size_t length = token.end - token.start;
    if (token.kind != TOKEN_NAME || length > INT32_MAX ||
        strspn(text.text + token.start, "v") < length ||
        scope_has_token(interpreter, scope, text, token)) {
        return token;
    }
    const Token next = token_read(text, token.end);
    const bool is_starred =
        !next.spaced && (next.kind == TOKEN_ASTERISK || next.kind == TOKEN_STAR);
    const bool may_be_factor =
        token_starts_operand(token_read(text, next.end)) && may_bind(text, token);
    if ((token.start > 0 && g_ascii_isdigit(text.text[token.start - 1])) ||
        (is_starred && !may_be_factor)) {
        token.kind = TOKEN_DOWNS;
        token.count = -(int32_t)length;
    }
    return token;
}

Parser parser_start(Interpreter *interpreter, const Scope *scope, Span text) {
    const Token first = read_token(interpreter, scope, text, 0);
    return (Parser){.interpreter = interpreter,
                    .scope = scope,
                    .text = text,
                    .token = first,
                    .start = first.start};
}

Token parser_after(const Parser *parser, Token token) {
    return read_token(parser->interpreter, parser->scope, parser->text, token.end);
}

Token parser_advance(Parser *parser) {
    const Token taken = parser->token;
    parser->consumed = taken.end;
    parser->token = parser_after(parser, taken);
    return taken;
}

bool parser_accept(Parser *parser, TokenKind kind) {
    if (parser->token.kind != kind) {
        return false;
    }
    parser_advance(parser);
    return true;
}

bool parser_expect(Parser *parser, TokenKind kind, const char *wanted) {
    return parser_accept(parser, kind) || parser_refuse(parser, wanted);
}

bool parser_at_word(const Parser *parser, const char *word) {
    return parser->token.kind == TOKEN_NAME &&
           span_equals(token_span(parser->text, parser->token), word);
}

Span parser_span_from(const Parser *parser, size_t start) {
    return span_slice(parser->text, start, parser->consumed);
}

const char *parser_spelling(Parser *parser, Token token) {
    Buffer spelling = {0};
    token_spell(parser->text, token, &spelling);
    return buffer_into_arena(&spelling, &parser->interpreter->lasting);
}

static bool refuse_bare_bar(Parser *parser) {
    Interpreter *interpreter = parser->interpreter;
    size_t end = parser->token.end;
    int depth = 0;
    for (Token token = parser->token; token.kind != TOKEN_END;
         token = parser_after(parser, token)) {
        depth += token_nesting(token);
        if (depth < 0 || (depth == 0 && token.kind == TOKEN_TEXT)) {
            break;
        }
        end = token.end;
    }
    const Span game = span_trim(span_slice(parser->text, parser->start, end));
    return FAIL(interpreter, token_span(parser->text, parser->token),
                "a bar separates options only inside braces") ||
           HINT(interpreter, "write {%s}", interpreter_quote(interpreter, game));
}

static bool refuse_unknown(Interpreter *interpreter, Span span) {
    static const char *const advice[][2] = {
        {"&", "write 'and'"},
        {"!", "write 'not', or != for unequal"},
        {"'", "text goes in double quotes"},
        {"$", "leave out the dollars"},
        {".", "a decimal needs a digit on each side, and a range has two dots"},
        {"…", "a range is written 1..9"},
        {";", "separate items with commas"},
        {"—", "this is a dash: write - for minus"},
    };
    const char *typed = interpreter_quote(interpreter, span);
    if ((unsigned char)*typed < ' ' || *typed == '\x7f') {
        return FAIL(interpreter, span, "a control character has no meaning here");
    }
    diagnostics_error(interpreter->diagnostics, span, "'%s' has no meaning here", typed);
    for (size_t index = 0; index < COUNT_OF(advice); index++) {
        if (span_equals(span, advice[index][0])) {
            return HINT(interpreter, "%s", advice[index][1]);
        }
    }
    return false;
}

// For a token that follows a whole operand.
static const char *advice_for(const Parser *parser) {
    const Token token = parser->token;
    switch (token.kind) {
    case TOKEN_DEFINE:
        return "= only defines; write == to compare";
    case TOKEN_STAR:
    case TOKEN_ARROW:
    case TOKEN_DOWNS:
        return "only a numeral takes arrows and then a star; write x + * to add, or 2 * x to "
               "multiply";
    case TOKEN_NAME:
    case TOKEN_OPEN_PARENTHESIS:
    case TOKEN_OPEN_FLOOR:
        return token.spaced ? NULL : "write * to multiply, as in 2*n";
    case TOKEN_FOR:
        return "a loop goes inside brackets, as in (n^2 for n in 1..9)";
    default:
        return NULL;
    }
}

bool parser_refuse(Parser *parser, const char *wanted) {
    Interpreter *interpreter = parser->interpreter;
    const Span span = token_span(parser->text, parser->token);
    const bool follows_something = parser->consumed > parser->start;
    switch (parser->token.kind) {
    case TOKEN_END:
        return FAIL(interpreter, span_slice(parser->text, parser->consumed, parser->consumed),
                    "expected %s, but the text ends here", wanted);
    case TOKEN_UNKNOWN:
        return refuse_unknown(interpreter, span);
    case TOKEN_UNCLOSED_TEXT:
        return FAIL(interpreter, span, "this text has no closing quote");
    case TOKEN_COLON:
        return FAIL(interpreter, span, "':' is reserved, and has no meaning in an expression");
    case TOKEN_BARS:
        if (parser->separator != SEPARATOR_BARS) {
            return refuse_bare_bar(parser);
        }
        break;
    default:
        break;
    }
    const char *advice = follows_something ? advice_for(parser) : NULL;
    return FAIL(interpreter, span, "expected %s, but found '%s'", wanted,
                interpreter_quote(interpreter, span)) ||
           (advice && HINT(interpreter, "%s", advice));
}

bool parser_refuse_ambiguous(Interpreter *interpreter, Span span, const char *first,
                             const char *first_meaning, const char *second,
                             const char *second_meaning) {
    return FAIL(interpreter, span, "'%s' can be read in two ways",
                interpreter_quote(interpreter, span)) ||
           HINT(interpreter, "write %s for %s, or %s for %s", first, first_meaning, second,
                second_meaning);
}

bool parser_refuse_depth(Parser *parser, Span span) {
    return FAIL(parser->interpreter, span, "this expression is nested more than %s deep",
                WITH_COMMAS(LIMIT_NESTING)) ||
           HINT(parser->interpreter, "each operator in a chain counts; sum(a, b, …) has no limit");
}

Expression *parser_node(Parser *parser, ExpressionKind kind, Span span, Expression *const *operands,
                        size_t count) {
    Interpreter *interpreter = parser->interpreter;
    uint32_t depth = 0;
    for (size_t index = 0; index < count; index++) {
        if (!operands[index]) {
            return NULL;
        }
        depth = operands[index]->depth >= depth ? operands[index]->depth + 1 : depth;
    }
    if (depth > LIMIT_NESTING) {
        parser_refuse_depth(parser, operands[count - 1]->span);
        return NULL;
    }
    if (!interpreter_check(interpreter, budget_poll(interpreter->budget), span)) {
        return NULL;
    }
    Expression *node = ARENA_NEW(&interpreter->lasting, Expression);
    *node = (Expression){.kind = kind, .depth = depth, .span = span, .count = count};
    node->operands = arena_copy(&interpreter->lasting, operands, count, sizeof(Expression *));
    return node;
}

Expression *parser_constant(Parser *parser, Span span, Value value) {
    Expression *node = parser_node(parser, EXPRESSION_CONSTANT, span, NULL, 0);
    if (node) {
        node->constant = value;
    }
    return node;
}

Expression *parser_operation(Parser *parser, Operator operation, size_t start, Expression *first,
                             Expression *second) {
    const ExpressionKind kind = operation == OPERATOR_RANGE ? EXPRESSION_RANGE
                                : operation >= OPERATOR_AND ? EXPRESSION_LOGIC
                                                            : EXPRESSION_ARITHMETIC;
    Expression *node = parser_node(parser, kind, parser_span_from(parser, start),
                                   (Expression *[]){first, second}, 2);
    if (node) {
        node->operation = operation;
    }
    return node;
}

Expression *parser_builtin_call(Parser *parser, CallNotation notation, size_t start,
                                Expression *argument) {
    const Span span = parser_span_from(parser, start);
    Expression *callee = argument ? parser_node(parser, EXPRESSION_BUILTIN, span, NULL, 0) : NULL;
    if (callee) {
        callee->builtin = builtin_with_notation(notation);
    }
    return parser_node(parser, EXPRESSION_CALL, span, (Expression *[]){callee, argument}, 2);
}

// An expression in its scope, or NULL.
static const Expression *parse_resolved(Parser *parser) {
    Expression *expression = parse_expression(parser);
    const TokenKind next = parser->token.kind;
    // A fault in the syntax explains more than the unknown name that it may have caused.
    if (expression && next != TOKEN_END && next != TOKEN_TEXT && next != TOKEN_COMMA) {
        parser_refuse(parser, "an operator");
        return NULL;
    }
    return expression && resolve_expression(parser, (Bindings){0}, expression, NULL) ? expression
                                                                                     : NULL;
}

static bool parse_end(Parser *parser) {
    if (parser->token.kind == TOKEN_COMMA) {
        return parser_refuse(parser, "the end") ||
               HINT(parser->interpreter, "a list goes in parentheses, as in (1, 2)");
    }
    return parser_expect(parser, TOKEN_END, "the end");
}

static bool parse_label(Parser *parser, Item *item) {
    if (parser->token.kind == TOKEN_TEXT) {
        item->label = token_quoted(parser->text, parser_advance(parser));
    }
    return parse_end(parser);
}

const Expression *expression_parse(Interpreter *interpreter, const Scope *scope, Span text) {
    Parser parser = parser_start(interpreter, scope, text);
    const Expression *expression = parse_resolved(&parser);
    return expression && parse_end(&parser) ? expression : NULL;
}

bool item_parse(Interpreter *interpreter, const Scope *scope, Span text, Item *item) {
    Parser parser = parser_start(interpreter, scope, text);
    *item = (Item){.expression = parse_resolved(&parser)};
    return item->expression && parse_label(&parser, item);
}

bool item_parse_pair(Interpreter *interpreter, const Scope *scope, Span text, Item *item) {
    Parser parser = parser_start(interpreter, scope, text);
    *item = (Item){.expression = parse_resolved(&parser)};
    if (!item->expression || !parser_expect(&parser, TOKEN_COMMA, "a comma and a second game")) {
        return false;
    }
    parser.start = parser.token.start;
    item->second = parse_resolved(&parser);
    return item->second && parse_label(&parser, item);
}

Span expression_span(const Expression *expression) {
    return expression->span;
}

bool text_is_blank(Span text) {
    return token_read(text, 0).kind == TOKEN_END;
}

bool text_continues(Span line, size_t *depth) {
    for (Token token = token_read(line, 0); token.kind != TOKEN_END;
         token = token_read(line, token.end)) {
        if (token_nesting(token) > 0) {
            ++*depth;
        } else if (token_nesting(token) < 0 && *depth > 0) {
            --*depth;
        }
    }
    return *depth > 0;
}
