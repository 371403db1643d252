// Splits text into tokens, one at a time. A pasted symbol or a LaTeX command is a token of its own
// kind wherever it is less ambiguous than its ASCII spelling.
#pragma once

#include "base/buffer.h"
#include "base/source.h"

typedef enum {
    TOKEN_END,
    TOKEN_UNKNOWN,
    TOKEN_UNCLOSED_TEXT,
    TOKEN_NUMBER,
    TOKEN_VULGAR_FRACTION,
    TOKEN_FRAC,
    TOKEN_NAME,
    TOKEN_TEXT,
    TOKEN_SUPERSCRIPT, // a run of small digits
    TOKEN_SUBSCRIPT,
    TOKEN_UNDERSCORE,
    TOKEN_CARET,    // ^, which is an arrow or a power
    TOKEN_ASTERISK, // *, which is a star or a product
    TOKEN_DOWNS,    // v, vv, or v with digits
    TOKEN_ARROW,    // never a power; `count` is in ups
    TOKEN_STAR,     // never a product
    TOKEN_TINY,
    TOKEN_MINY,
    TOKEN_EMPTY_SET,
    TOKEN_TIMES,
    TOKEN_SLASH,
    TOKEN_PERCENT,
    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_PLUS_MINUS,
    TOKEN_DOTS,
    TOKEN_INTERSECT,
    TOKEN_UNION,
    TOKEN_WITHOUT,
    TOKEN_EQUAL,
    TOKEN_UNEQUAL,
    TOKEN_LESS,
    TOKEN_AT_MOST,
    TOKEN_GREATER,
    TOKEN_AT_LEAST,
    TOKEN_BARS, // `count` of them
    TOKEN_NOT_IN,
    TOKEN_DEFINE,
    TOKEN_COLON,
    TOKEN_COMMA,
    TOKEN_OPEN_PARENTHESIS,
    TOKEN_OPEN_BRACKET,
    TOKEN_OPEN_BRACE,
    TOKEN_OPEN_FLOOR,
    TOKEN_OPEN_CEILING,
    TOKEN_CLOSE_PARENTHESIS,
    TOKEN_CLOSE_BRACKET,
    TOKEN_CLOSE_BRACE,
    TOKEN_CLOSE_FLOOR,
    TOKEN_CLOSE_CEILING,
    TOKEN_OUTCOME, // `count` is the Outcome
    TOKEN_TRUTH,   // `count` is 0 or 1
    TOKEN_IN,
    TOKEN_NOT,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_IMPLIES,
    TOKEN_IFF,
    TOKEN_IF,
    TOKEN_THEN,
    TOKEN_ELSE,
    TOKEN_FOR,
} TokenKind;

typedef struct {
    TokenKind kind;
    bool spaced; // something blank comes before it
    int32_t count;
    size_t start; // byte offsets in the text
    size_t end;
} Token;

// The first token at or after `offset`.
Token token_read(Span text, size_t offset);

static inline Span token_span(Span text, Token token) {
    return span_slice(text, token.start, token.end);
}

// 1 for an opening bracket, -1 for a closing one, and otherwise 0.
int token_nesting(Token token);
// What is between the quotes of a text.
Span token_quoted(Span text, Token token);
// Appends a name in its one spelling, so that W₀, W_0 and W_{0} are W0, and \delta is δ.
// For a script or a vulgar fraction it appends ASCII, such as "-12" or "3/4".
void token_spell(Span text, Token token, Buffer *out);
