// Numerals, arrows and stars. In ASCII an arrow is also a power and a star also a product, so what
// they mean depends on the spaces around them and on what comes next.
#include "base/limits.h"
#include "lang/parse/parser.h"

#include <string.h>

bool token_starts_operand(Token token) {
    switch (token.kind) {
    case TOKEN_NUMBER:
    case TOKEN_VULGAR_FRACTION:
    case TOKEN_FRAC:
    case TOKEN_NAME:
    case TOKEN_CARET:
    case TOKEN_DOWNS:
    case TOKEN_ARROW:
    case TOKEN_STAR:
    case TOKEN_TINY:
    case TOKEN_MINY:
    case TOKEN_OUTCOME:
        return true;
    default:
        return token_nesting(token) > 0;
    }
}

static bool is_glued(Token token, TokenKind kind) {
    return token.kind == kind && !token.spaced;
}

// Whether the next token may be the sign of an operand, as in 2*-1 and 2* -1 but not 2* - 1.
static bool at_doubtful_sign(const Parser *parser) {
    const Token token = parser->token;
    return is_glued(token, TOKEN_MINUS) || is_glued(token, TOKEN_PLUS_MINUS) ||
           (token.kind == TOKEN_MINUS && !parser_after(parser, token).spaced);
}

static bool is_script(Token token) {
    return token.kind == TOKEN_SUBSCRIPT || token.kind == TOKEN_UNDERSCORE;
}

// Whether a token that follows a numeral begins its arrows or its star.
static bool is_suffix(const Parser *parser, Token token) {
    if (token.kind == TOKEN_ARROW || token.kind == TOKEN_STAR || is_glued(token, TOKEN_DOWNS)) {
        return true;
    }
    if (!is_glued(token, TOKEN_CARET) && !is_glued(token, TOKEN_ASTERISK)) {
        return false;
    }
    const Token after = parser_after(parser, token);
    if (token.kind == TOKEN_CARET) {
        return is_glued(after, TOKEN_CARET) || is_glued(after, TOKEN_STAR) ||
               !token_starts_operand(after);
    }
    // 2*3 is taken as a literal, which is refused later unless it is a whole option.
    return is_glued(after, TOKEN_NUMBER) ||
           (!token_starts_operand(after) && !is_glued(after, TOKEN_ASTERISK));
}

// Steps over {12}, or else leaves the token as it was.
static bool skip_braced_number(const Parser *parser, Token *token) {
    const Token number = parser_after(parser, *token);
    const Token closer = parser_after(parser, number);
    if (token->kind != TOKEN_OPEN_BRACE || number.kind != TOKEN_NUMBER ||
        closer.kind != TOKEN_CLOSE_BRACE) {
        return false;
    }
    *token = parser_after(parser, closer);
    return true;
}

// Steps over ½ or \frac{1}{2}, or else leaves the token as it was.
static bool skip_fraction(const Parser *parser, Token *token) {
    if (token->kind != TOKEN_VULGAR_FRACTION && token->kind != TOKEN_FRAC) {
        return false;
    }
    Token after = parser_after(parser, *token);
    for (int part = 0; token->kind == TOKEN_FRAC && part < 2; part++) {
        if (!skip_braced_number(parser, &after)) {
            return false;
        }
    }
    *token = after;
    return true;
}

// Whether the slash in 1/2* joins one numeral. Without a suffix it only divides, as in 1/2^n.
static bool is_numeral_slash(const Parser *parser, Token slash) {
    if (slash.kind != TOKEN_SLASH || parser->separator == SEPARATOR_SLASH) {
        return false;
    }
    const Token below = parser_after(parser, slash);
    return below.kind == TOKEN_NUMBER && is_suffix(parser, parser_after(parser, below));
}

bool parser_at_suffixed_numeral(const Parser *parser) {
    Token token = parser->token;
    if (token.kind == TOKEN_NUMBER) {
        token = parser_after(parser, token);
        if (is_numeral_slash(parser, token)) {
            return true;
        }
        skip_fraction(parser, &token);
    } else if (!skip_fraction(parser, &token)) {
        return false;
    }
    return is_suffix(parser, token);
}

static Arithmetic lasting_arithmetic(Parser *parser) {
    return (Arithmetic){&parser->interpreter->lasting, parser->interpreter->budget};
}

static bool read_digits(Parser *parser, const char *digits, size_t length, Span span,
                        Number *number) {
    return interpreter_check(
        parser->interpreter,
        number_from_decimal(lasting_arithmetic(parser), digits, length, number), span);
}

static bool take_number(Parser *parser, Number *number) {
    const Span span = token_span(parser->text, parser_advance(parser));
    return read_digits(parser, span.text, span.length, span, number);
}

static bool combine(Parser *parser, NumberOperation operation, size_t start, Number *number,
                    Number other) {
    return interpreter_check(parser->interpreter,
                             operation(lasting_arithmetic(parser), *number, other, number),
                             parser_span_from(parser, start));
}

// What skip_fraction steps over.
static bool take_fraction(Parser *parser, Number *number) {
    const Token token = parser_advance(parser);
    Number parts[2] = {number_from_integer(0), number_from_integer(1)};
    if (token.kind == TOKEN_VULGAR_FRACTION) {
        const char *text = parser_spelling(parser, token);
        parts[0] = number_from_integer(text[0] - '0');
        parts[1] = number_from_integer(strtol(text + 2, NULL, 10));
    }
    for (size_t part = 0; token.kind == TOKEN_FRAC && part < 2; part++) {
        parser_advance(parser);
        if (!take_number(parser, &parts[part])) {
            return false;
        }
        parser_advance(parser);
    }
    *number = parts[0];
    return combine(parser, number_divide, token.start, number, parts[1]);
}

static bool at_fraction(const Parser *parser) {
    Token token = parser->token;
    return skip_fraction(parser, &token);
}

static bool take_numeral(Parser *parser, Number *number) {
    const size_t start = parser->token.start;
    Number other;
    if (parser->token.kind != TOKEN_NUMBER) {
        return take_fraction(parser, number);
    }
    if (!take_number(parser, number)) {
        return false;
    }
    if (at_fraction(parser)) {
        return take_fraction(parser, &other) && combine(parser, number_add, start, number, other);
    }
    if (is_numeral_slash(parser, parser->token)) {
        parser_advance(parser);
        return take_number(parser, &other) && combine(parser, number_divide, start, number, other);
    }
    return true;
}

// How many ups, or which nimber.
static bool read_count(Parser *parser, Span digits, int64_t *count) {
    Number number;
    if (!read_digits(parser, digits.text, digits.length, digits, &number)) {
        return false;
    }
    if (memchr(digits.text, '.', digits.length) || !number_is_small_integer(number) ||
        number.numerator >> LIMIT_GAME_BITS) {
        return FAIL(parser->interpreter, digits,
                    "an arrow or a star takes a whole number of at most %d bits", LIMIT_GAME_BITS);
    }
    *count = number.numerator;
    return true;
}

static bool refuse_script_on_arrow(Parser *parser) {
    return FAIL(parser->interpreter, token_span(parser->text, parser->token),
                "a script on an arrow means different games in different books") ||
           HINT(parser->interpreter, "write ^2 or 2 * ^ for a multiple, or the game in braces");
}

static bool take_arrows(Parser *parser, bool is_first, Literal *literal) {
    const Token first = parser->token;
    const Span span = token_span(parser->text, first);
    if (first.kind == TOKEN_DOWNS && first.count == 0 && (is_first || !first.spaced)) {
        parser_advance(parser);
        const bool counted = read_count(parser, span_slice(span, 1, span.length), &literal->ups);
        literal->ups = -literal->ups;
        return counted;
    }
    size_t arrows = 0;
    for (Token token = first;; token = parser->token, arrows++) {
        const bool is_ascii =
            token.kind == TOKEN_CARET || (token.kind == TOKEN_DOWNS && token.count);
        if (token.kind != TOKEN_ARROW && !(is_ascii && (!token.spaced || (is_first && !arrows)))) {
            break;
        }
        if (arrows > 0 && first.kind == TOKEN_ARROW && token.kind == TOKEN_CARET) {
            return refuse_script_on_arrow(parser);
        }
        literal->ups += token.kind == TOKEN_CARET ? 1 : token.count;
        parser_advance(parser);
    }
    if (arrows == 0) {
        return true;
    }
    if (is_script(parser->token) || parser->token.kind == TOKEN_SUPERSCRIPT ||
        is_glued(parser->token, TOKEN_OPEN_BRACE)) {
        return refuse_script_on_arrow(parser);
    }
    if (arrows == 1 && llabs(literal->ups) == 1 && parser->token.kind == TOKEN_NUMBER &&
        (!parser->token.spaced || first.kind == TOKEN_ARROW)) {
        int64_t count = 0;
        if (!read_count(parser, token_span(parser->text, parser_advance(parser)), &count)) {
            return false;
        }
        literal->ups *= count;
    }
    return true;
}

// As in 2*-1 and 2^-n: `symbol` is the star or arrow, and the sign is next.
static bool refuse_sign(Parser *parser, size_t start, Token symbol) {
    Interpreter *interpreter = parser->interpreter;
    const Token sign = parser_advance(parser);
    const size_t operand_start = parser->token.start;
    if (!parse_primary(parser)) {
        return false;
    }
    const char *before =
        interpreter_quote(interpreter, span_slice(parser->text, start, symbol.end));
    const char *signs = interpreter_quote(interpreter, token_span(parser->text, sign));
    const char *after = interpreter_quote(interpreter, parser_span_from(parser, operand_start));
    return parser_refuse_ambiguous(
        interpreter, parser_span_from(parser, start),
        arena_printf(interpreter->scratch, "%s(%s%s)", before, signs, after),
        symbol.kind == TOKEN_CARET ? "the power" : "the product",
        arena_printf(interpreter->scratch, "%s %s %s", before, signs, after), "the game");
}

// As in ^*n, which may be a multiple of the arrow or the arrow plus a nimber.
static bool refuse_star_before_name(Parser *parser, size_t start, Token star) {
    Interpreter *interpreter = parser->interpreter;
    if (!parse_primary(parser)) {
        return false;
    }
    const char *before =
        interpreter_quote(interpreter, span_slice(parser->text, start, star.start));
    const char *after = interpreter_quote(interpreter, parser_span_from(parser, star.end));
    return parser_refuse_ambiguous(
        interpreter, parser_span_from(parser, start),
        arena_printf(interpreter->scratch, "%s * %s", before, after), "the product",
        arena_printf(interpreter->scratch, "%s + *%s", before, after), "the sum with a nimber");
}

static bool take_star(Parser *parser, size_t start, Literal *literal, Expression **operand) {
    const Token star = parser->token;
    const bool is_first = star.start == start;
    const bool is_ascii = star.kind == TOKEN_ASTERISK;
    if (star.kind != TOKEN_STAR && !(is_ascii && (is_first || !star.spaced))) {
        return true;
    }
    parser_advance(parser);
    literal->star = 1;
    const Token next = parser->token;
    if (is_ascii && next.spaced) {
        return true;
    }
    if (next.kind == TOKEN_NUMBER) {
        const Span digits = token_span(parser->text, parser_advance(parser));
        literal->doubtful_star = is_ascii && literal->ups == 0 ? star.start - start : 0;
        // Whether 2*0.5 names a nimber does not matter: it is refused as a product first.
        return (literal->doubtful_star && memchr(digits.text, '.', digits.length))
                   ? resolve_refuse_doubtful_star(parser->interpreter,
                                                  parser_span_from(parser, start),
                                                  literal->doubtful_star)
                   : read_count(parser, digits, &literal->star);
    }
    if (is_script(next)) {
        *operand = parse_script(parser);
        return *operand != NULL;
    }
    if (next.kind == TOKEN_NAME || next.kind == TOKEN_OPEN_PARENTHESIS ||
        next.kind == TOKEN_OPEN_FLOOR) {
        if (is_ascii && !is_first) {
            return refuse_star_before_name(parser, start, star);
        }
        *operand = parse_primary(parser);
        return *operand != NULL;
    }
    return true;
}

// \frac{a}{b} with more than digits in it.
static Expression *parse_quotient(Parser *parser) {
    const size_t start = parser_advance(parser).start;
    Expression *parts[2];
    for (size_t part = 0; part < 2; part++) {
        parts[part] = parse_tex_group(parser);
        if (!parts[part]) {
            return NULL;
        }
        // Set with a slash, it needs the parentheses that the braces stand for.
        parts[part]->tex_braces = parts[part]->operands[0]->count == 0;
    }
    return parser_operation(parser, OPERATOR_DIVIDE, start, parts[0], parts[1]);
}

Expression *parse_literal(Parser *parser, const Token *minus) {
    const size_t start = minus ? minus->start : parser->token.start;
    const bool has_numeral = parser->token.kind == TOKEN_NUMBER || at_fraction(parser);
    Literal literal = {.number = number_from_integer(0)};
    if (!has_numeral && parser->token.kind == TOKEN_FRAC) {
        return parse_quotient(parser);
    }
    if (has_numeral && !take_numeral(parser, &literal.number)) {
        return NULL;
    }
    const Token suffix = parser->token;
    if (has_numeral && !is_suffix(parser, suffix)) {
        return parser_constant(parser, parser_span_from(parser, start),
                               value_from_number(literal.number));
    }
    Expression *operand = NULL;
    if (!take_arrows(parser, !has_numeral, &literal) ||
        !take_star(parser, start, &literal, &operand)) {
        return NULL;
    }
    if (parser->token.start == suffix.start) {
        parser_refuse(parser, "an expression");
        return NULL;
    }
    if (has_numeral && parser->consumed == suffix.end && at_doubtful_sign(parser) &&
        (suffix.kind == TOKEN_CARET || suffix.kind == TOKEN_ASTERISK)) {
        refuse_sign(parser, start, suffix);
        return NULL;
    }
    if (minus) {
        literal.number = number_negate(&parser->interpreter->lasting, literal.number);
    }
    Expression *node = parser_node(parser, EXPRESSION_LITERAL, parser_span_from(parser, start),
                                   &operand, operand ? 1 : 0);
    if (node) {
        node->literal = arena_copy(&parser->interpreter->lasting, &literal, 1, sizeof literal);
    }
    return node;
}

static Expression *parse_small_digits(Parser *parser) {
    const Token token = parser_advance(parser);
    const Span span = token_span(parser->text, token);
    const char *text = parser_spelling(parser, token);
    const char *digits = text + (*text == '-');
    Number number;
    if (!*digits || strchr(digits, '-')) {
        diagnostics_error(parser->interpreter->diagnostics, span, "this script is not a number");
        return NULL;
    }
    if (!read_digits(parser, digits, strlen(digits), span, &number)) {
        return NULL;
    }
    return parser_constant(
        parser, span,
        value_from_number(digits > text ? number_negate(&parser->interpreter->lasting, number)
                                        : number));
}

Expression *parse_script(Parser *parser) {
    if (parser->token.kind == TOKEN_SUBSCRIPT || parser->token.kind == TOKEN_SUPERSCRIPT) {
        return parse_small_digits(parser);
    }
    if (!parser_expect(parser, TOKEN_UNDERSCORE, "a subscript")) {
        return NULL;
    }
    if (parser->token.kind == TOKEN_OPEN_BRACE) {
        return parse_tex_group(parser);
    }
    if (parser->token.kind != TOKEN_NUMBER) {
        return parse_primary(parser);
    }
    const Span span = token_span(parser->text, parser->token);
    Number number;
    return take_number(parser, &number) ? parser_constant(parser, span, value_from_number(number))
                                        : NULL;
}
