// Operators, by precedence climbing, and the operands between them.
#include "base/limits.h"
#include "lang/parse/parser.h"

typedef struct {
    TokenKind token;
    Operator operation;
    Level level;
} Infix;

static const Infix infixes[] = {
    {TOKEN_CARET, OPERATOR_POWER, LEVEL_POWER},
    {TOKEN_SUPERSCRIPT, OPERATOR_POWER, LEVEL_POWER},
    {TOKEN_ASTERISK, OPERATOR_MULTIPLY, LEVEL_PRODUCT},
    {TOKEN_TIMES, OPERATOR_MULTIPLY, LEVEL_PRODUCT},
    {TOKEN_SLASH, OPERATOR_DIVIDE, LEVEL_PRODUCT},
    {TOKEN_PERCENT, OPERATOR_REMAINDER, LEVEL_PRODUCT},
    {TOKEN_PLUS, OPERATOR_ADD, LEVEL_SUM},
    {TOKEN_TINY, OPERATOR_ADD, LEVEL_SUM},
    {TOKEN_MINY, OPERATOR_ADD, LEVEL_SUM},
    {TOKEN_MINUS, OPERATOR_SUBTRACT, LEVEL_SUM},
    {TOKEN_PLUS_MINUS, OPERATOR_PLUS_MINUS, LEVEL_SUM},
    {TOKEN_DOTS, OPERATOR_RANGE, LEVEL_RANGE},
    {TOKEN_INTERSECT, OPERATOR_INTERSECT, LEVEL_SETS},
    {TOKEN_UNION, OPERATOR_UNION, LEVEL_SETS},
    {TOKEN_WITHOUT, OPERATOR_WITHOUT, LEVEL_SETS},
    {TOKEN_EQUAL, OPERATOR_EQUAL, LEVEL_COMPARISON},
    {TOKEN_UNEQUAL, OPERATOR_UNEQUAL, LEVEL_COMPARISON},
    {TOKEN_LESS, OPERATOR_LESS, LEVEL_COMPARISON},
    {TOKEN_AT_MOST, OPERATOR_AT_MOST, LEVEL_COMPARISON},
    {TOKEN_GREATER, OPERATOR_GREATER, LEVEL_COMPARISON},
    {TOKEN_AT_LEAST, OPERATOR_AT_LEAST, LEVEL_COMPARISON},
    {TOKEN_BARS, OPERATOR_CONFUSED, LEVEL_COMPARISON},
    {TOKEN_IN, OPERATOR_IN, LEVEL_COMPARISON},
    {TOKEN_NOT, OPERATOR_NOT_IN, LEVEL_COMPARISON},
    {TOKEN_NOT_IN, OPERATOR_NOT_IN, LEVEL_COMPARISON},
    {TOKEN_AND, OPERATOR_AND, LEVEL_AND},
    {TOKEN_OR, OPERATOR_OR, LEVEL_OR},
    {TOKEN_IMPLIES, OPERATOR_IMPLIES, LEVEL_IMPLIES},
    {TOKEN_IFF, OPERATOR_IFF, LEVEL_IFF},
};

// The operator that the next token is, or NULL.
static const Infix *next_infix(const Parser *parser) {
    Token token = parser->token;
    // As CGSuite prints it, 1Tiny(2) is a sum.
    if (!token.spaced && (parser_at_word(parser, "Tiny") || parser_at_word(parser, "Miny")) &&
        !scope_has_token(parser->interpreter, parser->scope, parser->text, token) &&
        parser_after(parser, token).kind == TOKEN_OPEN_PARENTHESIS) {
        token.kind = TOKEN_TINY;
    }
    if ((token.kind == TOKEN_BARS && (token.count != 2 || parser->separator == SEPARATOR_BARS)) ||
        (token.kind == TOKEN_SLASH && parser->separator == SEPARATOR_SLASH) ||
        (token.kind == TOKEN_NOT && parser_after(parser, token).kind != TOKEN_IN)) {
        return NULL;
    }
    for (size_t index = 0; index < COUNT_OF(infixes); index++) {
        if (infixes[index].token == token.kind) {
            return &infixes[index];
        }
    }
    return NULL;
}

static Expression *parse_name(Parser *parser) {
    const Token token = parser_advance(parser);
    Expression *node =
        parser_node(parser, EXPRESSION_NAME, token_span(parser->text, token), NULL, 0);
    if (node) {
        node->name = parser_spelling(parser, token);
    }
    return node;
}

static Expression *parse_word_constant(Parser *parser) {
    const Token token = parser_advance(parser);
    Value value = value_from_truth(token.count != 0);
    if (token.kind == TOKEN_OUTCOME) {
        value = value_from_outcome((Outcome)token.count);
    } else if (token.kind == TOKEN_TEXT) {
        const Span quoted = token_quoted(parser->text, token);
        value =
            (Value){.kind = VALUE_TEXT, .text = span_string(&parser->interpreter->lasting, quoted)};
    }
    return parser_constant(parser, token_span(parser->text, token), value);
}

static Expression *parse_tiny(Parser *parser) {
    const Token token = parser_advance(parser);
    Expression *argument = parser->token.kind == TOKEN_OPEN_PARENTHESIS
                               ? parse_enclosed(parser, TOKEN_CLOSE_PARENTHESIS)
                               : parse_script(parser);
    return parser_builtin_call(parser, token.kind == TOKEN_TINY ? CALL_TINY : CALL_MINY,
                               token.start, argument);
}

// What `compare` prints, where it stands alone.
static bool at_bare_relation(const Parser *parser, Relation *relation) {
    static const TokenKind signs[] = {[RELATION_LESS] = TOKEN_LESS,
                                      [RELATION_EQUAL] = TOKEN_DEFINE,
                                      [RELATION_GREATER] = TOKEN_GREATER,
                                      [RELATION_CONFUSED] = TOKEN_BARS};
    const Token token = parser->token;
    if (token.kind == TOKEN_BARS && (token.count != 2 || parser->separator == SEPARATOR_BARS)) {
        return false;
    }
    for (*relation = 0; *relation < COUNT_OF(signs); ++*relation) {
        if (token.kind == signs[*relation]) {
            const TokenKind next = parser_after(parser, token).kind;
            const bool begins_item =
                token.start == parser->start || parser->text.text[parser->consumed - 1] == ',';
            return begins_item &&
                   (next == TOKEN_END || next == TOKEN_COMMA || next == TOKEN_CLOSE_PARENTHESIS);
        }
    }
    return false;
}

static Expression *parse_atom(Parser *parser) {
    const Token token = parser->token;
    Relation relation = RELATION_EQUAL;
    if (at_bare_relation(parser, &relation)) {
        return parser_constant(parser, token_span(parser->text, parser_advance(parser)),
                               (Value){.kind = VALUE_RELATION, .relation = relation});
    }
    switch (token.kind) {
    case TOKEN_NAME:
        return parse_name(parser);
    case TOKEN_TEXT:
    case TOKEN_OUTCOME:
    case TOKEN_TRUTH:
        return parse_word_constant(parser);
    case TOKEN_OPEN_PARENTHESIS:
        return parse_parentheses(parser);
    case TOKEN_OPEN_BRACE:
        return parse_braces(parser);
    case TOKEN_OPEN_BRACKET:
        return parse_partition(parser);
    case TOKEN_OPEN_FLOOR:
        return parser_builtin_call(parser, CALL_FLOOR, token.start,
                                   parse_enclosed(parser, TOKEN_CLOSE_FLOOR));
    case TOKEN_OPEN_CEILING:
        return parser_builtin_call(parser, CALL_CEILING, token.start,
                                   parse_enclosed(parser, TOKEN_CLOSE_CEILING));
    case TOKEN_TINY:
    case TOKEN_MINY:
        return parse_tiny(parser);
    case TOKEN_EMPTY_SET:
        return parser_node(parser, EXPRESSION_SET, token_span(parser->text, parser_advance(parser)),
                           NULL, 0);
    default:
        return parse_literal(parser, NULL);
    }
}

// Every cycle of calls in the parser passes through here, and adds a level to the tree.
static bool descend(Parser *parser) {
    const Span span = token_span(parser->text, parser->token);
    if (parser->depth++ > LIMIT_NESTING) {
        return parser_refuse_depth(parser, span);
    }
    return interpreter_descend(parser->interpreter, span);
}

static Expression *parse_applied(Parser *parser) {
    const size_t start = parser->token.start;
    Expression *node = parse_atom(parser);
    while (node &&
           (node->kind == EXPRESSION_NAME || node->kind == EXPRESSION_CALL ||
            node->kind == EXPRESSION_GROUP) &&
           (parser->token.kind == TOKEN_OPEN_PARENTHESIS ||
            parser->token.kind == TOKEN_OPEN_BRACKET)) {
        node = parse_call(parser, start, node);
    }
    return node;
}

Expression *parse_primary(Parser *parser) {
    Expression *node = descend(parser) ? parse_applied(parser) : NULL;
    parser->depth--;
    return node;
}

static Expression *parse_prefixed(Parser *parser, ExpressionKind kind, Level level) {
    const size_t start = parser_advance(parser).start;
    Expression *operand = parse_level(parser, level);
    return parser_node(parser, kind, parser_span_from(parser, start), &operand, 1);
}

static Expression *parse_minus(Parser *parser) {
    Parser ahead = *parser;
    const Token minus = parser_advance(&ahead);
    if (!parser_at_suffixed_numeral(&ahead)) {
        return parse_prefixed(parser, EXPRESSION_NEGATE, LEVEL_NEGATION);
    }
    *parser = ahead;
    return parse_literal(parser, &minus);
}

static Expression *parse_if(Parser *parser) {
    static const TokenKind keywords[] = {TOKEN_IF, TOKEN_THEN, TOKEN_ELSE};
    static const char *const wanted[] = {"'if'", "'then'", "'else'"};
    const size_t start = parser->token.start;
    Expression *operands[COUNT_OF(keywords)];
    for (size_t index = 0; index < COUNT_OF(keywords); index++) {
        operands[index] =
            parser_expect(parser, keywords[index], wanted[index]) ? parse_expression(parser) : NULL;
        if (!operands[index]) {
            return NULL;
        }
    }
    return parser_node(parser, EXPRESSION_IF, parser_span_from(parser, start), operands, 3);
}

static Expression *parse_operand(Parser *parser) {
    switch (parser->token.kind) {
    case TOKEN_MINUS:
        return parse_minus(parser);
    case TOKEN_PLUS_MINUS:
        return parse_prefixed(parser, EXPRESSION_SWITCH, LEVEL_PRODUCT);
    case TOKEN_NOT:
        return parse_prefixed(parser, EXPRESSION_NOT, LEVEL_NOT);
    case TOKEN_IF:
        return parse_if(parser);
    default:
        return parse_applied(parser);
    }
}

static Expression *parse_chain(Parser *parser, size_t start, Expression *first) {
    Arena *arena = &parser->interpreter->lasting;
    Expressions operands = {0};
    VECTOR(Operator) links = {0};
    ARENA_PUSH(arena, &operands, first);
    for (const Infix *infix = next_infix(parser); infix && infix->level == LEVEL_COMPARISON;
         infix = next_infix(parser)) {
        if (parser_advance(parser).kind == TOKEN_NOT) {
            parser_advance(parser);
        }
        Expression *operand = parse_level(parser, LEVEL_SETS);
        if (!operand) {
            return NULL;
        }
        ARENA_PUSH(arena, &links, infix->operation);
        ARENA_PUSH(arena, &operands, operand);
    }
    Expression *node = parser_node(parser, EXPRESSION_COMPARISON, parser_span_from(parser, start),
                                   operands.items, operands.count);
    if (node) {
        node->links = links.items;
    }
    return node;
}

// The books would let `x*` or `x^` add a star or an arrow.
static bool check_not_suffix(Parser *parser, const Expression *left) {
    Interpreter *interpreter = parser->interpreter;
    const Token token = parser->token;
    const Token after = parser_after(parser, token);
    if (token.kind != TOKEN_ASTERISK && token.kind != TOKEN_CARET) {
        return true;
    }
    const bool is_signed = after.kind == TOKEN_MINUS || after.kind == TOKEN_PLUS_MINUS;
    const bool is_star = after.kind == TOKEN_ASTERISK;
    if (token_starts_operand(after) || (after.kind == TOKEN_IF && token.spaced) ||
        (is_signed && (token.spaced || !after.spaced)) || (is_star && after.spaced)) {
        return true;
    }
    const Span span = token_span(parser->text, token);
    if (is_star && token.kind == TOKEN_ASTERISK) {
        return FAIL(interpreter, span, "'**' is not an operator") ||
               HINT(interpreter, "write ^ for a power");
    }
    const char *symbol = interpreter_quote(interpreter, span);
    return FAIL(interpreter, span, "nothing follows this '%s'", symbol) ||
           HINT(interpreter, "only a numeral takes a suffix, with no space; write %s + %s",
                interpreter_quote(interpreter, left->span), symbol);
}

static Expression *parse_right_operand(Parser *parser, const Infix *infix) {
    if (infix->token == TOKEN_SUPERSCRIPT) {
        return parse_script(parser);
    }
    if (infix->token == TOKEN_TINY || infix->token == TOKEN_MINY) {
        return parse_primary(parser);
    }
    parser_advance(parser);
    if (infix->operation != OPERATOR_POWER) {
        return parse_level(parser, infix->level + 1);
    }
    return parser->token.kind == TOKEN_OPEN_BRACE ? parse_tex_group(parser)
                                                  : parse_level(parser, LEVEL_POWER);
}

// Some operators have no agreed grouping.
static bool check_grouping(Parser *parser, const Infix *previous, const Infix *infix) {
    const Level level = infix->level;
    if (!previous || previous->level != level ||
        !(level == LEVEL_IFF || level == LEVEL_IMPLIES || level == LEVEL_RANGE ||
          level == LEVEL_POWER ||
          (level == LEVEL_SETS && previous->operation != infix->operation))) {
        return true;
    }
    const Span span = token_span(parser->text, parser->token);
    return FAIL(parser->interpreter, span, "'%s' does not chain with the operator before it",
                interpreter_quote(parser->interpreter, span)) ||
           HINT(parser->interpreter, "add parentheses to say which comes first");
}

Expression *parse_level(Parser *parser, Level level) {
    const size_t start = parser->token.start;
    Expression *left = descend(parser) ? parse_operand(parser) : NULL;
    const Infix *previous = NULL;
    while (left) {
        const Infix *infix = next_infix(parser);
        if (!infix || infix->level < level) {
            break;
        }
        if (!check_grouping(parser, previous, infix) || !check_not_suffix(parser, left)) {
            return NULL;
        }
        if (infix->level == LEVEL_COMPARISON) {
            left = parse_chain(parser, start, left);
        } else {
            Expression *right = parse_right_operand(parser, infix);
            left = parser_operation(parser, infix->operation, start, left, right);
        }
        previous = infix;
    }
    parser->depth--;
    return left;
}

Expression *parse_expression(Parser *parser) {
    return parse_level(parser, LEVEL_IFF);
}
