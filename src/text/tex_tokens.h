// Splits a formula into TeX's tokens and expands the document's macros in it.
#pragma once

#include "text/tex.h"

typedef struct {
    Span text;  // a command or one character; for \sprig{…}, the expression inside
    Span place; // where to report it: itself, or the use of the macro that it came from
    bool is_result;
} TexToken;

typedef VECTOR(TexToken) TexTokens;

// Pushes to `tokens` in reading order, in the reader's arena. The braces among them are balanced.
bool tex_tokenize(const TexReader *reader, Span formula, TexTokens *tokens);
bool tex_token_is(TexToken token, const char *text);

// Makes a stack, whose last token is the one to read next. The two functions below take one.
void tex_reverse(TexTokens tokens);
// False if no token is left.
bool tex_next_is(TexTokens tokens, const char *text);
// Pops one argument, a token or a group, and gives it without its braces.
bool tex_pop_argument(const TexReader *reader, TexTokens *tokens, TexToken command,
                      TexTokens *argument);
