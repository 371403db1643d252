// The parser's state and its parts. Private to this layer.
//
// A function that gives NULL or false has reported an error. Names are resolved afterwards, since
// the item of a loop comes before the names that it uses.
#pragma once

#include "lang/eval/runtime.h"
#include "lang/parse/lexer.h"

// What the nearest bracket has taken for its own use.
typedef enum { SEPARATOR_NONE, SEPARATOR_BARS, SEPARATOR_SLASH } Separator;

typedef struct {
    Interpreter *interpreter;
    const Scope *scope;
    Span text;
    Token token;     // the next one
    size_t consumed; // where the one before it ended
    size_t start;    // of what the nearest bracket holds
    size_t depth;
    Separator separator;
    bool allows_draws; // it is reading the value of a name
    bool may_split;    // what it has resolved uses `split`
} Parser;

// Loosest first.
typedef enum {
    LEVEL_IFF,
    LEVEL_IMPLIES,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARISON,
    LEVEL_SETS,
    LEVEL_RANGE,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_NEGATION,
    LEVEL_POWER,
} Level;

bool scope_has_token(Interpreter *interpreter, const Scope *scope, Span text, Token name);
Parser parser_start(Interpreter *interpreter, const Scope *scope, Span text);
Token parser_advance(Parser *parser);
// The token after `token`.
Token parser_after(const Parser *parser, Token token);
bool parser_accept(Parser *parser, TokenKind kind);
// `wanted` completes "expected …".
bool parser_expect(Parser *parser, TokenKind kind, const char *wanted);
// Reports the next token as out of place. Always false.
bool parser_refuse(Parser *parser, const char *wanted);
// Refuses text with two readings, each given as its spelling and its meaning. Always false.
bool parser_refuse_ambiguous(Interpreter *interpreter, Span span, const char *first,
                             const char *first_meaning, const char *second,
                             const char *second_meaning);
bool parser_refuse_depth(Parser *parser, Span span);
bool parser_at_word(const Parser *parser, const char *word);
// From `start` to the end of the last token taken.
Span parser_span_from(const Parser *parser, size_t start);
// The token's one spelling, which lasts.
const char *parser_spelling(Parser *parser, Token token);

// Copies the array of operands. NULL if any of them is, or if the tree would be too deep.
Expression *parser_node(Parser *parser, ExpressionKind kind, Span span, Expression *const *operands,
                        size_t count);
Expression *parser_constant(Parser *parser, Span span, Value value);
// An operation that ends at the last token taken.
Expression *parser_operation(Parser *parser, Operator operation, size_t start, Expression *first,
                             Expression *second);
// A call that a symbol stands for, whatever the author has defined.
Expression *parser_builtin_call(Parser *parser, CallNotation notation, size_t start,
                                Expression *argument);

// An expression whose operators are all at `level` or tighter.
Expression *parse_level(Parser *parser, Level level);
Expression *parse_expression(Parser *parser);
// A name, a literal or a bracket, with any calls after it.
Expression *parse_primary(Parser *parser);

// literal.c
// `minus` is the sign before a numeral, or NULL.
Expression *parse_literal(Parser *parser, const Token *minus);
// Whether the next tokens are a numeral with an arrow or a star on it.
bool parser_at_suffixed_numeral(const Parser *parser);
// What follows ⧾ or ∗ as a subscript, or is raised as small digits.
Expression *parse_script(Parser *parser);
bool token_starts_operand(Token token);

// brackets.c
// One expression, between the next token and `closer`.
Expression *parse_enclosed(Parser *parser, TokenKind closer);
Expression *parse_tex_group(Parser *parser);
Expression *parse_parentheses(Parser *parser);
Expression *parse_braces(Parser *parser);
Expression *parse_partition(Parser *parser);
Expression *parse_call(Parser *parser, size_t start, Expression *callee);

// loop.c
// What follows the word `for`.
Loop *parse_loop(Parser *parser);
// A name that is being defined. It is appended to `names`, and must differ from them.
bool parse_new_name(Parser *parser, Bindings *names);
// Names between parentheses.
bool parse_new_names(Parser *parser, Bindings *names);

// resolve.c
// Gives each name its meaning. `follows_case`, which may be NULL, is set to the span of a name
// that depends on a block's loop.
bool resolve_expression(Parser *parser, Bindings parameters, Expression *expression,
                        Span *follows_case);
bool resolve_loop(Parser *parser, Loop *loop);
// Refuses text such as 2*3, whose star is `star_offset` bytes in. Always false.
bool resolve_refuse_doubtful_star(Interpreter *interpreter, Span span, size_t star_offset);
