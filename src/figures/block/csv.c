#include "figures/block/csv.h"

#include "lang/print/value_text.h"

#include <string.h>

static void add_char(const Figure *figure, Csv *csv, char character) {
    if (figure->context->wants_csv) {
        ARENA_PUSH(figure->arena, &csv->text, character);
    }
}

// Some spreadsheets split at semicolons and tabs, which could start a formula in mid-field.
static void write_field(const char *text, bool is_guarded, Buffer *out) {
    const char *quote = strpbrk(text, ",\";\t\r\n") ? "\"" : "";
    const char *start = text + strspn(text, " ");
    buffer_printf(out, "%s%s", quote,
                  is_guarded && *start && strchr("=+-@\t\r", *start) ? "'" : "");
    for (const char *at = text; *at; at++) {
        buffer_add(out, *at == '"' ? "\"" : "");
        buffer_add_char(out, *at);
    }
    buffer_add(out, quote);
}

static void add_field(const Figure *figure, Csv *csv, const char *text, bool is_guarded) {
    Buffer field = {0};
    buffer_add(&field, csv->in_row ? "," : "");
    csv->in_row = true;
    write_field(text, is_guarded, &field);
    for (size_t i = 0; i < field.length; i++) {
        add_char(figure, csv, field.data[i]);
    }
    buffer_finish(&field);
}

void csv_add_label(const Figure *figure, Csv *csv, const Rich *label) {
    if (figure->context->wants_csv) {
        add_field(figure, csv, rich_plain(figure->arena, label), true);
    }
}

// A spreadsheet would work +-1 out to be -1. It reads a negative number rightly, and the lone
// equals sign of `compare` is no formula.
static bool is_safe_result(const char *text) {
    const char *digits = text + (text[0] == '-');
    return digits[strspn(digits, "0123456789/")] == '\0' || strcmp(text, "=") == 0;
}

void csv_write_result(const char *text, Buffer *out) {
    write_field(text, !is_safe_result(text), out);
}

bool csv_add_result(const Figure *figure, Csv *csv, Value value, Span span) {
    if (!figure->context->wants_csv) {
        return true;
    }
    if (value.kind == VALUE_TEXT) {
        add_field(figure, csv, value.text, true);
        return true;
    }
    Buffer text = {0};
    bool ok = value_print(figure->interpreter, value, FORMAT_PLAIN, span, &text);
    add_field(figure, csv, buffer_text(&text), !is_safe_result(buffer_text(&text)));
    buffer_finish(&text);
    return ok;
}

bool csv_add_value(const Figure *figure, Csv *csv, Value value, Span span) {
    if (value.kind != VALUE_POSITION || !figure->context->wants_csv) {
        return csv_add_result(figure, csv, value, span);
    }
    const Rich *name = typeset_value(&figure->typesetter, value, span);
    if (name) {
        csv_add_label(figure, csv, name);
    }
    return name != NULL;
}

void csv_add_blank(const Figure *figure, Csv *csv) {
    add_field(figure, csv, "", false);
}

void csv_end_row(const Figure *figure, Csv *csv) {
    add_char(figure, csv, '\n');
    csv->in_row = false;
}

void csv_finish(Figure *figure, Csv *csv) {
    add_char(figure, csv, '\0');
    figure->result->csv = csv->text.items;
}
