#include "render/markdown/splice.h"

#include <string.h>

#define BYTE_ORDER_MARK "\uFEFF"

typedef enum { ENDING_LF, ENDING_CR, ENDING_CRLF } Ending;

Splice splice_start(const Source *source, Span original) {
    Splice splice = {.source = source};
    splice.has_byte_order_mark = span_starts_with(original, BYTE_ORDER_MARK);
    // UTF-16 becomes UTF-8 with LF, as GitHub shows nothing else.
    if (memchr(original.text, '\0', original.length)) {
        return splice;
    }
    for (size_t i = 0; i < original.length; i++) {
        if (original.text[i] == '\n') {
            buffer_add_char(&splice.source_endings, ENDING_LF);
        } else if (original.text[i] == '\r') {
            bool has_both = i + 1 < original.length && original.text[i + 1] == '\n';
            buffer_add_char(&splice.source_endings, has_both ? ENDING_CRLF : ENDING_CR);
            i += has_both;
        }
    }
    return splice;
}

void splice_finish(Splice *splice, Buffer *out) {
    static const char *const spellings[] = {"\n", "\r", "\r\n"};
    buffer_add(out, splice->has_byte_order_mark ? BYTE_ORDER_MARK : "");
    const char *rest = buffer_text(&splice->text);
    for (size_t i = 0; i < splice->endings.length; i++) {
        size_t length = strcspn(rest, "\n");
        buffer_add_bytes(out, rest, length);
        buffer_add(out, spellings[(size_t)splice->endings.data[i]]);
        rest += length + 1;
    }
    buffer_add(out, rest);
    buffer_finish(&splice->text);
    buffer_finish(&splice->source_endings);
    buffer_finish(&splice->endings);
    free(splice->quotes.items);
}

static void add_ending_of(Splice *splice, size_t line) {
    const Buffer *endings = &splice->source_endings;
    line = splice->source->origins ? 0 : line; // its lines are no longer those that were saved
    buffer_add_char(&splice->endings,
                    (char)(line < endings->length ? endings->data[line] : ENDING_LF));
}

void splice_skip_to(Splice *splice, size_t offset) {
    for (; splice->at < offset; splice->at++) {
        splice->line += splice->source->text[splice->at] == '\n';
    }
}

void splice_copy_to(Splice *splice, size_t offset) {
    size_t start = splice->at;
    size_t line = splice->line;
    splice_skip_to(splice, offset);
    buffer_add_bytes(&splice->text, splice->source->text + start, splice->at - start);
    for (; line < splice->line; line++) {
        add_ending_of(splice, line);
    }
}

static void end_line(Splice *splice) {
    buffer_add_char(&splice->text, '\n');
    add_ending_of(splice, 0);
}

static void add_margin(Splice *splice, const char *margin, bool is_blank) {
    size_t length = strlen(margin);
    while (is_blank && length > 0 && strchr(" \t", margin[length - 1])) {
        length--;
    }
    buffer_add_bytes(&splice->text, margin, length);
}

void splice_add(Splice *splice, const char *text, const char *margin) {
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        buffer_add_bytes(&splice->text, text, (size_t)(end - text));
        end_line(splice);
        add_margin(splice, margin, end[1] == '\n');
    }
    buffer_add(&splice->text, text);
}

static bool follows_blank_line(const Buffer *text) {
    size_t at = text->length > 0 ? text->length - 1 : 0;
    while (at > 0 && strchr(" \t>", text->data[at - 1])) {
        at--;
    }
    return at == 0 || text->data[at - 1] == '\n';
}

static void add_blank_line(Splice *splice, const char *margin) {
    add_margin(splice, margin, true);
    end_line(splice);
}

// Whether the next text is a list or indented code, which would join a list that came before.
static bool could_continue_list(const char *next) {
    next += strspn(next, "\n");
    size_t digits = strspn(next, "0123456789");
    const char *marks = digits > 0 ? ".)" : "-+* ";
    return next[0] == '\t' ||
           (next[digits] && strchr(marks, next[digits]) && next[digits + 1] == ' ');
}

void splice_add_block(Splice *splice, const char *text, Margin margin) {
    if (splice->text.length > 0 && splice->text.data[splice->text.length - 1] != '\n') {
        end_line(splice);
    }
    bool starts_item = strcmp(margin.first, margin.later) != 0;
    if (!starts_item && !follows_blank_line(&splice->text)) {
        add_blank_line(splice, margin.later);
    }
    const char *next = splice->source->text + splice->at;
    if (text[0] || starts_item || (!margin.later[0] && could_continue_list(next))) {
        buffer_add(&splice->text, margin.first);
        // A comment keeps lists apart, and keeps an item from ending at the next blank line.
        splice_add(splice, text[0] ? text : "<!-- -->", margin.later);
        end_line(splice);
    }
    size_t length = strspn(next, " \t>");
    bool precedes_blank_line = next[length] == '\n' || next[length] == '\0';
    if (!precedes_blank_line && !follows_blank_line(&splice->text)) {
        add_blank_line(splice, margin.later);
    } else if (next[0] == '\n' && !strchr(margin.later, '>') && follows_blank_line(&splice->text)) {
        splice_skip_to(splice, splice->at + 1);
    }
}

void splice_start_quote(Splice *splice, const char *text, Margin margin, bool runs_on) {
    if (splice->text.length > 0 && splice->text.data[splice->text.length - 1] != '\n') {
        end_line(splice);
    }
    if (strcmp(margin.first, margin.later) == 0 && !follows_blank_line(&splice->text)) {
        add_blank_line(splice, margin.later);
    }
    buffer_add(&splice->text, margin.first);
    VECTOR_PUSH(&splice->quotes, splice->text.length);
    splice_add(splice, text, margin.later);
    end_line(splice);
    if (!runs_on) {
        add_blank_line(splice, margin.later);
    }
}

void splice_end_quote(Splice *splice, Margin margin, bool is_indented) {
    const size_t start = splice->quotes.items[--splice->quotes.count];
    char *inside = memory_string(splice->text.data + start);
    buffer_truncate(&splice->text, start);
    for (const char *line = inside; *line;) {
        for (const char *c = margin.later; line > inside && *c && *c == *line; c++) {
            line++;
        }
        const size_t length = strcspn(line, "\n");
        const bool is_last_blank = length == 0 && line[strspn(line, " \t>\n")] == '\0';
        add_margin(splice, line > inside ? margin.later : "", is_last_blank);
        if (is_indented) {
            buffer_add(&splice->text, line > inside && length > 0 ? "    " : "");
        } else {
            buffer_add(&splice->text, is_last_blank ? "" : length > 0 ? "> " : ">");
        }
        buffer_add_bytes(&splice->text, line, length + (line[length] == '\n'));
        line += length + (line[length] == '\n');
    }
    free(inside);
    const char *next = splice->source->text + splice->at;
    if (!strchr("\n", next[strspn(next, " \t>")]) && !follows_blank_line(&splice->text)) {
        add_blank_line(splice, margin.later);
    }
}
