#include "lang/parse/lexer.h"

#include "base/utf8.h"
#include "text/tex_symbols.h"
#include "theory/game.h"

#include <glib.h>
#include <string.h>

typedef struct {
    const char *text;
    TokenKind kind;
    int32_t count;
} Spelling;

// The first that matches is taken, so each comes before its own prefixes.
// clang-format off
static const Spelling symbols[] = {
    {",", TOKEN_COMMA, 0}, {"|", TOKEN_BARS, 1},
    {"(", TOKEN_OPEN_PARENTHESIS, 0}, {")", TOKEN_CLOSE_PARENTHESIS, 0},
    {"[", TOKEN_OPEN_BRACKET, 0}, {"]", TOKEN_CLOSE_BRACKET, 0},
    {"{\\ast}", TOKEN_STAR, 0},
    {"{\\uparrow}", TOKEN_ARROW, 1}, {"{\\downarrow}", TOKEN_ARROW, -1},
    {"{\\Uparrow}", TOKEN_ARROW, 2}, {"{\\Downarrow}", TOKEN_ARROW, -2},
    {"{", TOKEN_OPEN_BRACE, 0}, {"}", TOKEN_CLOSE_BRACE, 0},
    {"+-", TOKEN_PLUS_MINUS, 0}, {"+", TOKEN_PLUS, 0}, {"-", TOKEN_MINUS, 0},
    {"*", TOKEN_ASTERISK, 0}, {"/", TOKEN_SLASH, 0}, {"%", TOKEN_PERCENT, 0},
    {"^", TOKEN_CARET, 0}, {"_", TOKEN_UNDERSCORE, 0}, {"..", TOKEN_DOTS, 0},
    {"==", TOKEN_EQUAL, 0}, {"!=", TOKEN_UNEQUAL, 0}, {"=", TOKEN_DEFINE, 0},
    {"<=", TOKEN_AT_MOST, 0}, {"<", TOKEN_LESS, 0},
    {">=", TOKEN_AT_LEAST, 0}, {">", TOKEN_GREATER, 0}, {":", TOKEN_COLON, 0},
    {"\\{", TOKEN_OPEN_BRACE, 0}, {"\\}", TOKEN_CLOSE_BRACE, 0},
    {"\\|", TOKEN_BARS, 2}, {"\\%", TOKEN_PERCENT, 0},
    {"\\boldsymbol{+}", TOKEN_TINY, 0}, {"\\boldsymbol{-}", TOKEN_MINY, 0},
    {"\\mathcal{L}", TOKEN_OUTCOME, OUTCOME_L}, {"\\mathcal{R}", TOKEN_OUTCOME, OUTCOME_R},
    {"\\mathcal{N}", TOKEN_OUTCOME, OUTCOME_N}, {"\\mathcal{P}", TOKEN_OUTCOME, OUTCOME_P},
    {"ℒ", TOKEN_OUTCOME, OUTCOME_L}, {"ℛ", TOKEN_OUTCOME, OUTCOME_R},
    {"𝒩", TOKEN_OUTCOME, OUTCOME_N}, {"𝒫", TOKEN_OUTCOME, OUTCOME_P},
    {"↑", TOKEN_ARROW, 1}, {"↓", TOKEN_ARROW, -1}, {"⇑", TOKEN_ARROW, 2}, {"⇓", TOKEN_ARROW, -2},
    {"∗", TOKEN_STAR, 0}, {"⋆", TOKEN_STAR, 0}, {"⧾", TOKEN_TINY, 0}, {"⧿", TOKEN_MINY, 0},
    {"−", TOKEN_MINUS, 0}, {"–", TOKEN_MINUS, 0}, {"‐", TOKEN_MINUS, 0}, {"‑", TOKEN_MINUS, 0},
    {"±", TOKEN_PLUS_MINUS, 0}, {"⁄", TOKEN_SLASH, 0}, {"∕", TOKEN_SLASH, 0},
    {"×", TOKEN_TIMES, 0}, {"·", TOKEN_TIMES, 0}, {"⋅", TOKEN_TIMES, 0},
    {"∣", TOKEN_BARS, 1}, {"‖", TOKEN_BARS, 2}, {"∥", TOKEN_BARS, 2},
    {"≤", TOKEN_AT_MOST, 0}, {"⩽", TOKEN_AT_MOST, 0},
    {"≥", TOKEN_AT_LEAST, 0}, {"⩾", TOKEN_AT_LEAST, 0}, {"≠", TOKEN_UNEQUAL, 0},
    {"∈", TOKEN_IN, 0}, {"∉", TOKEN_NOT_IN, 0}, {"∅", TOKEN_EMPTY_SET, 0},
    {"∩", TOKEN_INTERSECT, 0}, {"∪", TOKEN_UNION, 0}, {"∖", TOKEN_WITHOUT, 0},
    {"⌊", TOKEN_OPEN_FLOOR, 0}, {"⌋", TOKEN_CLOSE_FLOOR, 0},
    {"⌈", TOKEN_OPEN_CEILING, 0}, {"⌉", TOKEN_CLOSE_CEILING, 0},
    {"¬", TOKEN_NOT, 0}, {"∧", TOKEN_AND, 0}, {"∨", TOKEN_OR, 0},
    {"⇒", TOKEN_IMPLIES, 0}, {"⟹", TOKEN_IMPLIES, 0}, {"⇔", TOKEN_IFF, 0}, {"⟺", TOKEN_IFF, 0},
};

// Keywords and LaTeX commands, which match only as whole words.
static const Spelling words[] = {
    {"L", TOKEN_OUTCOME, OUTCOME_L}, {"R", TOKEN_OUTCOME, OUTCOME_R},
    {"N", TOKEN_OUTCOME, OUTCOME_N}, {"P", TOKEN_OUTCOME, OUTCOME_P},
    {"v", TOKEN_DOWNS, -1}, {"vv", TOKEN_DOWNS, -2},
    {"true", TOKEN_TRUTH, 1}, {"false", TOKEN_TRUTH, 0},
    {"in", TOKEN_IN, 0}, {"not", TOKEN_NOT, 0}, {"and", TOKEN_AND, 0}, {"or", TOKEN_OR, 0},
    {"implies", TOKEN_IMPLIES, 0}, {"iff", TOKEN_IFF, 0}, {"for", TOKEN_FOR, 0},
    {"if", TOKEN_IF, 0}, {"then", TOKEN_THEN, 0}, {"else", TOKEN_ELSE, 0},
    {"\\uparrow", TOKEN_ARROW, 1}, {"\\downarrow", TOKEN_ARROW, -1},
    {"\\Uparrow", TOKEN_ARROW, 2}, {"\\Downarrow", TOKEN_ARROW, -2},
    {"\\ast", TOKEN_STAR, 0}, {"\\star", TOKEN_STAR, 0}, {"\\pm", TOKEN_PLUS_MINUS, 0},
    {"\\mid", TOKEN_BARS, 1}, {"\\vert", TOKEN_BARS, 1},
    {"\\Vert", TOKEN_BARS, 2}, {"\\parallel", TOKEN_BARS, 2},
    {"\\frac", TOKEN_FRAC, 0}, {"\\tfrac", TOKEN_FRAC, 0}, {"\\dfrac", TOKEN_FRAC, 0},
    {"\\times", TOKEN_TIMES, 0}, {"\\cdot", TOKEN_TIMES, 0}, {"\\bmod", TOKEN_PERCENT, 0},
    {"\\le", TOKEN_AT_MOST, 0}, {"\\leq", TOKEN_AT_MOST, 0}, {"\\leqslant", TOKEN_AT_MOST, 0},
    {"\\ge", TOKEN_AT_LEAST, 0}, {"\\geq", TOKEN_AT_LEAST, 0}, {"\\geqslant", TOKEN_AT_LEAST, 0},
    {"\\lt", TOKEN_LESS, 0}, {"\\gt", TOKEN_GREATER, 0},
    {"\\ne", TOKEN_UNEQUAL, 0}, {"\\neq", TOKEN_UNEQUAL, 0},
    {"\\in", TOKEN_IN, 0}, {"\\notin", TOKEN_NOT_IN, 0},
    {"\\cap", TOKEN_INTERSECT, 0}, {"\\cup", TOKEN_UNION, 0}, {"\\setminus", TOKEN_WITHOUT, 0},
    {"\\emptyset", TOKEN_EMPTY_SET, 0}, {"\\varnothing", TOKEN_EMPTY_SET, 0},
    {"\\lbrace", TOKEN_OPEN_BRACE, 0}, {"\\rbrace", TOKEN_CLOSE_BRACE, 0},
    {"\\lfloor", TOKEN_OPEN_FLOOR, 0}, {"\\rfloor", TOKEN_CLOSE_FLOOR, 0},
    {"\\lceil", TOKEN_OPEN_CEILING, 0}, {"\\rceil", TOKEN_CLOSE_CEILING, 0},
    {"\\neg", TOKEN_NOT, 0}, {"\\lnot", TOKEN_NOT, 0}, {"\\land", TOKEN_AND, 0},
    {"\\wedge", TOKEN_AND, 0}, {"\\lor", TOKEN_OR, 0}, {"\\vee", TOKEN_OR, 0},
    {"\\implies", TOKEN_IMPLIES, 0}, {"\\Rightarrow", TOKEN_IMPLIES, 0},
    {"\\iff", TOKEN_IFF, 0}, {"\\Leftrightarrow", TOKEN_IFF, 0},
};

// These only space or size what follows.
static const char *const blank_commands[] = {
    "\\left", "\\right", "\\middle", "\\big", "\\bigl", "\\bigr", "\\bigm", "\\Big", "\\Bigl",
    "\\Bigr", "\\Bigm", "\\quad", "\\qquad",
};
// clang-format on

static const char *const name_wrappers[] = {"\\mathrm{", "\\mathit{", "\\operatorname{"};

// 0 at the end of the text.
static uint32_t character_at(Span text, size_t offset, size_t *next) {
    uint32_t character = 0;
    size_t length = 0;
    if (offset < text.length) {
        length = utf8_decode(text.text + offset, text.length - offset, &character);
        if (length == 0) {
            character = REPLACEMENT_CHARACTER;
            length = 1;
        }
    }
    *next = offset + length;
    return character;
}

static char byte_at(Span text, size_t offset) {
    if (offset >= text.length) {
        return '\0';
    }
    return text.text[offset];
}

static bool has_at(Span text, size_t offset, const char *expected) {
    return byte_at(text, offset) == *expected &&
           span_starts_with(span_slice(text, offset, text.length), expected);
}

static size_t skip_while(Span text, size_t offset, bool (*belongs)(uint32_t)) {
    size_t next = 0;
    while (belongs(character_at(text, offset, &next))) {
        offset = next;
    }
    return offset;
}

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static bool is_ascii_letter(uint32_t character) {
    return character < 128 && g_ascii_isalpha(character);
}

static bool is_subscript(uint32_t character) {
    return character >= U'₀' && character <= U'₉';
}

static bool is_superscript(uint32_t character) {
    return character > 127 && g_utf8_strchr("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", -1, character);
}

static bool is_vulgar_fraction(uint32_t character) {
    return (character >= U'¼' && character <= U'¾') || (character >= U'⅐' && character <= U'⅞');
}

static bool is_in_name(uint32_t character) {
    return g_unichar_isalpha(character) || g_unichar_ismark(character) || is_digit(character) ||
           is_subscript(character) || character == '_';
}

static bool is_in_comment(uint32_t character) {
    return character != '\0' && character != '\n';
}

static bool is_quote(uint32_t character) {
    return character == '"' || character == U'“' || character == U'”' || character == U'„';
}

static size_t command_end(Span text, size_t offset) {
    return skip_while(text, offset + 1, is_ascii_letter);
}

static size_t skip_blank_command(Span text, size_t offset) {
    const char after = byte_at(text, offset + 1);
    if (after && strchr(",;:! ", after)) {
        return offset + 2;
    }
    const Span command = span_slice(text, offset, command_end(text, offset));
    for (size_t index = 0; index < COUNT_OF(blank_commands); index++) {
        if (span_equals(command, blank_commands[index])) {
            return offset + command.length;
        }
    }
    return offset;
}

static size_t skip_blanks(Span text, size_t offset) {
    for (;;) {
        size_t next = 0;
        const uint32_t character = character_at(text, offset, &next);
        if (character == '#') {
            next = skip_while(text, offset, is_in_comment);
        } else if (character == '\\') {
            next = skip_blank_command(text, offset);
        } else if (!g_unichar_isspace(character) && g_unichar_type(character) != G_UNICODE_FORMAT) {
            return offset;
        }
        if (next == offset) {
            return offset;
        }
        offset = next;
    }
}

static Token token_of(TokenKind kind, size_t start, size_t end) {
    return (Token){.kind = kind, .start = start, .end = end};
}

static Token token_spelled(const Spelling *spelling, size_t start) {
    Token token = token_of(spelling->kind, start, start + strlen(spelling->text));
    token.count = spelling->count;
    return token;
}

static bool find_word(Span text, size_t start, size_t end, Token *token) {
    const Span word = span_slice(text, start, end);
    for (size_t index = 0; index < COUNT_OF(words); index++) {
        if (*words[index].text == *word.text && span_equals(word, words[index].text)) {
            *token = token_spelled(&words[index], start);
            return true;
        }
    }
    return false;
}

static Token read_number(Span text, size_t start) {
    size_t end = skip_while(text, start, is_digit);
    if (byte_at(text, end) == '.' && g_ascii_isdigit(byte_at(text, end + 1))) {
        end = skip_while(text, end + 1, is_digit);
    }
    return token_of(TOKEN_NUMBER, start, end);
}

// A label may hold an inline result, and that may hold quotes of its own.
static size_t skip_inline_result(Span text, size_t offset) {
    const char *end = memchr(text.text + offset + 1, '`', text.length - offset - 1);
    return end ? (size_t)(end - text.text) + 1 : offset + 1;
}

static Token read_text(Span text, size_t start, size_t offset) {
    // Inside straight quotes, curly ones are part of the text.
    const bool is_straight = byte_at(text, start) == '"';
    size_t curly_end = 0;
    for (;;) {
        size_t next = 0;
        const uint32_t character = character_at(text, offset, &next);
        if (!is_in_comment(character)) {
            return curly_end ? token_of(TOKEN_TEXT, start, curly_end)
                             : token_of(TOKEN_UNCLOSED_TEXT, start, offset);
        }
        if (character == '"' || (!is_straight && is_quote(character))) {
            return token_of(TOKEN_TEXT, start, next);
        }
        if (character == U'”') {
            curly_end = next;
        } else if (character == '\\' &&
                   (byte_at(text, next) == '"' || byte_at(text, next) == '\\')) {
            next++;
        } else if (has_at(text, offset, "`{sprig}")) {
            next = skip_inline_result(text, offset);
        }
        offset = next;
    }
}

// The rest of a name, which may end in a subscript such as _{12}.
static size_t name_end(Span text, size_t offset) {
    const size_t end = skip_while(text, offset, is_in_name);
    if (byte_at(text, end - 1) == '_' && byte_at(text, end) == '{') {
        const size_t brace = skip_while(text, end + 1, is_digit);
        if (brace > end + 1 && byte_at(text, brace) == '}') {
            return brace + 1;
        }
    }
    return end;
}

// A down arrow stops before a subscript, so that the parser can refuse it as on any arrow.
static size_t word_end(Span text, size_t start) {
    const size_t letters = skip_while(text, start, is_ascii_letter);
    const Span stem = span_slice(text, start, letters);
    size_t next = 0;
    const uint32_t after = character_at(text, letters, &next);
    const bool has_subscript =
        is_subscript(after) ||
        (after == '_' && (byte_at(text, next) == '{' || g_ascii_isdigit(byte_at(text, next))));
    return has_subscript && (span_equals(stem, "v") || span_equals(stem, "vv"))
               ? letters
               : name_end(text, start);
}

static Token read_word(Span text, size_t start) {
    const size_t end = word_end(text, start);
    Token token = token_of(TOKEN_NAME, start, end);
    if (!find_word(text, start, end, &token) && byte_at(text, start) == 'v' &&
        skip_while(text, start + 1, is_digit) == end) {
        token.kind = TOKEN_DOWNS;
    }
    return token;
}

static size_t name_wrapper_length(Span text, size_t offset) {
    for (size_t index = 0; index < COUNT_OF(name_wrappers); index++) {
        if (has_at(text, offset, name_wrappers[index])) {
            return strlen(name_wrappers[index]);
        }
    }
    return 0;
}

// The letter for a command such as \delta, or NULL.
static const char *command_letter(Span text, size_t start) {
    const TexSymbol *symbol = tex_symbol_find(span_slice(text, start, command_end(text, start)));
    return symbol && g_unichar_isalpha(g_utf8_get_char(symbol->unicode)) ? symbol->unicode : NULL;
}

static Token read_command(Span text, size_t start) {
    const size_t end = command_end(text, start);
    Token token = token_of(TOKEN_UNKNOWN, start, end);
    if (find_word(text, start, end, &token)) {
        return token;
    }
    if (command_letter(text, start)) {
        return token_of(TOKEN_NAME, start, name_end(text, end));
    }
    if (name_wrapper_length(text, start) && g_ascii_isalpha(byte_at(text, end + 1))) {
        Token name = read_word(text, end + 1);
        while (has_at(text, name.end, "\\_")) {
            name = token_of(TOKEN_NAME, start, name_end(text, name.end + 1));
        }
        if (byte_at(text, name.end) == '}' && name.kind != TOKEN_DOWNS) {
            name.start = start;
            name.end++;
            return name;
        }
    }
    return token;
}

static Token read_single(Span text, size_t start) {
    size_t next = 0;
    const uint32_t character = character_at(text, start, &next);
    if (next == start) {
        return token_of(TOKEN_END, start, start);
    }
    if (is_digit(character)) {
        return read_number(text, start);
    }
    if (is_ascii_letter(character)) {
        return read_word(text, start);
    }
    for (size_t index = 0; index < COUNT_OF(symbols); index++) {
        if (has_at(text, start, symbols[index].text)) {
            return token_spelled(&symbols[index], start);
        }
    }
    if (is_quote(character)) {
        return read_text(text, start, next);
    }
    if (is_superscript(character)) {
        return token_of(TOKEN_SUPERSCRIPT, start, skip_while(text, start, is_superscript));
    }
    if (is_subscript(character)) {
        return token_of(TOKEN_SUBSCRIPT, start, skip_while(text, start, is_subscript));
    }
    if (is_vulgar_fraction(character)) {
        return token_of(TOKEN_VULGAR_FRACTION, start, next);
    }
    if (character == '\\') {
        return read_command(text, start);
    }
    return g_unichar_isalpha(character) ? read_word(text, start)
                                        : token_of(TOKEN_UNKNOWN, start, next);
}

Token token_read(Span text, size_t offset) {
    const size_t start = skip_blanks(text, offset);
    Token token = read_single(text, start);
    while (token.kind == TOKEN_BARS) {
        const Token more = read_single(text, token.end);
        if (more.kind != TOKEN_BARS) {
            break;
        }
        token.count += more.count;
        token.end = more.end;
    }
    // The books write tiny and miny as a plus or a minus with a subscript.
    if (token.kind == TOKEN_PLUS || token.kind == TOKEN_MINUS) {
        size_t next = 0;
        const uint32_t after = character_at(text, token.end, &next);
        if (after == '_' || is_subscript(after)) {
            token.kind = token.kind == TOKEN_PLUS ? TOKEN_TINY : TOKEN_MINY;
        }
    }
    token.spaced = start > offset;
    return token;
}

int token_nesting(Token token) {
    if (token.kind < TOKEN_OPEN_PARENTHESIS || token.kind > TOKEN_CLOSE_CEILING) {
        return 0;
    }
    return token.kind < TOKEN_CLOSE_PARENTHESIS ? 1 : -1;
}

Span token_quoted(Span text, Token token) {
    const size_t curly = strlen("”");
    return span_slice(text, token.start + (text.text[token.start] == '"' ? 1 : curly),
                      token.end - (text.text[token.end - 1] == '"' ? 1 : curly));
}

void token_spell(Span text, Token token, Buffer *out) {
    size_t offset = token.start + name_wrapper_length(text, token.start);
    if (byte_at(text, offset) == '\\') {
        buffer_add(out, command_letter(text, offset));
        offset = command_end(text, offset);
    }
    for (size_t next = 0; offset < token.end; offset = next) {
        const uint32_t character = character_at(text, offset, &next);
        const char after = byte_at(text, next);
        if (character < 128) {
            const bool starts_subscript =
                character == '_' && (after == '{' || g_ascii_isdigit(after));
            if (!starts_subscript && !strchr("{}\\", (int)character)) {
                buffer_add_char(out, (char)character);
            }
            continue;
        }
        // Compatibility forms turn small digits, fractions and mathematical letters into plain.
        char *plain =
            g_utf8_normalize(text.text + offset, (gssize)(next - offset), G_NORMALIZE_NFKC);
        for (const char *at = plain; *at; at = g_utf8_next_char(at)) {
            const uint32_t part = g_utf8_get_char(at);
            buffer_add_code_point(out, part == U'⁄' ? '/' : part == U'−' ? '-' : part);
        }
        g_free(plain);
    }
}
