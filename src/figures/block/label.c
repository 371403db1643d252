// Labels: plain words with $…$ and `{sprig} …` results among them.
#include "figures/block/kind.h"

#include <glib.h>
#include <string.h>

static const char result_opener[] = "`{sprig}";

typedef struct {
    Figure *figure;
    const Scope *scope;
    Span text;
    size_t at;
    bool dollars_are_spent; // no later dollar can close a formula
    Buffer words;           // read since the last formula or result
    Rich *label;
    bool ok;
} LabelReader;

static const Rich *evaluate_result(void *context, Span expression) {
    const LabelReader *reader = context;
    return typeset_inline(&reader->figure->typesetter, reader->scope, expression);
}

static void flush_words(LabelReader *reader) {
    Arena *arena = reader->figure->arena;
    if (reader->words.length > 0) {
        rich_append(arena, reader->label, rich_text(arena, buffer_text(&reader->words)));
        buffer_truncate(&reader->words, 0);
    }
}

static void add_piece(LabelReader *reader, const Rich *piece) {
    flush_words(reader);
    rich_append(reader->figure->arena, reader->label, piece);
    reader->ok = reader->ok && piece;
}

static void add_formula(LabelReader *reader, Span formula) {
    const Figure *figure = reader->figure;
    TexReader tex = {figure->arena, figure->diagnostics, figure->context->macros, evaluate_result,
                     reader};
    add_piece(reader, tex_read(&tex, formula));
}

// Pandoc's rule, so that prices stay text: no space just inside, and no digit just after.
static bool read_dollars(LabelReader *reader, Span rest) {
    if (reader->dollars_are_spent || rest.length < 3 || rest.text[0] != '$' ||
        rest.text[1] == '$' || g_ascii_isspace(rest.text[1])) {
        return false;
    }
    for (size_t i = 1; i < rest.length; i += rest.text[i] == '\\' ? 2 : 1) {
        if (rest.text[i] != '$') {
            continue;
        }
        if (g_ascii_isspace(rest.text[i - 1]) ||
            (i + 1 < rest.length && g_ascii_isdigit(rest.text[i + 1]))) {
            return false;
        }
        add_formula(reader, span_slice(rest, 1, i));
        reader->at += i + 1;
        return true;
    }
    reader->dollars_are_spent = true;
    return false;
}

// Finds what lies between `opener`, which starts `rest`, and `closer`.
static bool read_between(LabelReader *reader, Span rest, const char *opener, const char *closer,
                         Span *inside) {
    size_t start = strlen(opener);
    const char *end = memmem(rest.text + start, rest.length - start, closer, strlen(closer));
    if (!end) {
        reader->at = reader->text.length;
        reader->ok = diagnostics_error(reader->figure->diagnostics, span_slice(rest, 0, start),
                                       "this is never closed with '%s'", closer);
        return false;
    }
    size_t length = (size_t)(end - rest.text);
    *inside = span_trim(span_slice(rest, start, length));
    reader->at += length + strlen(closer);
    return true;
}

static void read_next(LabelReader *reader) {
    Span rest = span_slice(reader->text, reader->at, reader->text.length);
    Span inside;
    if (span_starts_with(rest, result_opener)) {
        if (read_between(reader, rest, result_opener, "`", &inside)) {
            add_piece(reader, evaluate_result(reader, inside));
        }
    } else if (span_starts_with(rest, "\\(")) {
        if (read_between(reader, rest, "\\(", "\\)", &inside)) {
            add_formula(reader, inside);
        }
    } else if (!read_dollars(reader, rest)) {
        bool is_escape = rest.length > 1 && rest.text[0] == '\\' && strchr("$\"`\\", rest.text[1]);
        char character = rest.text[is_escape];
        buffer_add_char(&reader->words, g_ascii_iscntrl(character) ? ' ' : character);
        reader->at += is_escape ? 2 : 1;
    }
}

const Rich *figure_label(Figure *figure, const Scope *scope, Span text) {
    LabelReader reader = {.figure = figure,
                          .scope = scope,
                          .text = text,
                          .label = rich_group(figure->arena, RICH_SEQUENCE),
                          .ok = true};
    while (reader.at < text.length) {
        read_next(&reader);
    }
    flush_words(&reader);
    buffer_finish(&reader.words);
    return reader.ok ? figure_spend_text(figure, reader.label, text) : NULL;
}

bool figure_label_option(Figure *figure, const char *name, const Rich **label) {
    Span text = block_option(figure->block, name);
    if (!text.text) {
        return true;
    }
    *label = figure_label(figure, figure->scope, text);
    return *label != NULL;
}

const Rich *figure_item_heading(Figure *figure, const Item *item) {
    return item->label.text
               ? figure_label(figure, figure->scope, item->label)
               : typeset_expression(figure->interpreter, figure->arena, item->expression);
}
