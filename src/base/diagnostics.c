#include "base/diagnostics.h"

#include "base/utf8.h"

#include <glib.h>
#include <string.h>

enum { EXCERPT_BYTES_BEFORE = 90, EXCERPT_BYTES_AFTER = 110 };

void diagnostics_finish(Diagnostics *diagnostics) {
    free(diagnostics->list.items);
    key_table_finish(&diagnostics->seen);
    arena_finish(&diagnostics->arena);
    *diagnostics = (Diagnostics){0};
}

char *text_made_printable(char *text) {
    for (char *next = text; *next; next++) {
        if (g_ascii_iscntrl(*next)) {
            *next = ' ';
        }
    }
    return text;
}

const char *line_start_guard(const char *path) {
    const Span start = span_trim(span_of(path));
    return span_starts_with(start, "::") ? "./" : "";
}

static size_t character_start(Span line, size_t index) {
    while (index > 0 && index < line.length && ((unsigned char)line.text[index] & 0xC0) == 0x80) {
        index--;
    }
    return MIN(index, line.length);
}

static void set_excerpt(Arena *arena, Diagnostic *diagnostic, Span span) {
    const Span line = source_line(span.source, diagnostic->place.line);
    const size_t fault = MIN(span.offset - line.offset, line.length);
    const size_t start = character_start(line, fault - MIN(fault, EXCERPT_BYTES_BEFORE));
    const size_t end = character_start(line, fault + EXCERPT_BYTES_AFTER);
    diagnostic->excerpt =
        text_made_printable(arena_printf(arena, "%s%.*s%s", start ? "…" : "", (int)(end - start),
                                         line.text + start, end < line.length ? "…" : ""));
    diagnostic->caret_start = utf8_count(line.text + start, fault - start) + (start > 0);
    const size_t width = utf8_count(line.text + fault, MIN(span.length, end - fault));
    diagnostic->caret_width = MAX(width, 1);
}

static void add(Diagnostics *diagnostics, Severity severity, const char *path, Span span,
                const char *format, va_list arguments) {
    span = span_origin(span);
    path = span.source ? span.source->path : path;
    Arena *arena = &diagnostics->arena;
    const ArenaMark mark = arena_mark(arena);
    diagnostics->error_count += severity == SEVERITY_ERROR;
    const char *message = text_made_printable(arena_vprintf(arena, format, arguments));
    // Sources without a path, such as arguments, differ only in their text.
    const char *key = arena_printf(arena, "%s\n%zu\n%.60s\n%s", path ? path : "", span.offset,
                                   span.source ? span.source->text : "", message);
    bool is_new = false;
    key_table_add(&diagnostics->seen, key, strlen(key), &is_new);
    diagnostics->last_was_repeat = !is_new;
    if (!is_new) {
        arena_release(arena, mark);
        return;
    }
    Diagnostic diagnostic = {.severity = severity, .message = message};
    diagnostic.path = path ? text_made_printable(arena_string(arena, path)) : NULL;
    if (span.source) {
        diagnostic.place = source_place(span.source, span.offset);
        set_excerpt(arena, &diagnostic, span);
    }
    VECTOR_PUSH(&diagnostics->list, diagnostic);
}

bool diagnostics_error(Diagnostics *diagnostics, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, SEVERITY_ERROR, NULL, span, format, arguments);
    va_end(arguments);
    return false;
}

bool diagnostics_file_error(Diagnostics *diagnostics, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, SEVERITY_ERROR, path, (Span){0}, format, arguments);
    va_end(arguments);
    return false;
}

void diagnostics_warning(Diagnostics *diagnostics, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, SEVERITY_WARNING, NULL, span, format, arguments);
    va_end(arguments);
}

static Diagnostic *latest(Diagnostics *diagnostics) {
    return diagnostics->list.count && !diagnostics->last_was_repeat
               ? &diagnostics->list.items[diagnostics->list.count - 1]
               : NULL;
}

void diagnostics_hint(Diagnostics *diagnostics, const char *format, ...) {
    Diagnostic *diagnostic = latest(diagnostics);
    if (diagnostic) {
        va_list arguments;
        va_start(arguments, format);
        diagnostic->hint =
            text_made_printable(arena_vprintf(&diagnostics->arena, format, arguments));
        va_end(arguments);
    }
}

void diagnostics_note(Diagnostics *diagnostics, const char *format, ...) {
    Diagnostic *diagnostic = latest(diagnostics);
    if (diagnostic) {
        va_list arguments;
        va_start(arguments, format);
        const char *note =
            text_made_printable(arena_vprintf(&diagnostics->arena, format, arguments));
        va_end(arguments);
        ARENA_PUSH(&diagnostics->arena, &diagnostic->notes, note);
    }
}

void diagnostics_soften(Diagnostics *diagnostics, size_t first, size_t earlier_error_count) {
    for (size_t i = first; i < diagnostics->list.count; i++) {
        diagnostics->list.items[i].severity = SEVERITY_WARNING;
    }
    diagnostics->error_count = earlier_error_count;
}

bool diagnostics_harden(Diagnostics *diagnostics, size_t first) {
    const size_t earlier_error_count = diagnostics->error_count;
    for (size_t i = first; i < diagnostics->list.count; i++) {
        diagnostics->error_count += diagnostics->list.items[i].severity == SEVERITY_WARNING;
        diagnostics->list.items[i].severity = SEVERITY_ERROR;
    }
    return diagnostics->error_count == earlier_error_count;
}

static int compare_places(const void *first, const void *second, void *unused) {
    (void)unused;
    const Diagnostic *a = first;
    const Diagnostic *b = second;
    const int by_path = g_strcmp0(a->path, b->path);
    if (by_path) {
        return by_path;
    }
    if (a->place.line != b->place.line) {
        return a->place.line < b->place.line ? -1 : 1;
    }
    return (a->place.column > b->place.column) - (a->place.column < b->place.column);
}

void diagnostics_sort(Diagnostics *diagnostics) {
    if (diagnostics->list.count > 1) {
        // Unlike qsort, this is stable.
        GArray *array = g_array_new(false, false, sizeof(Diagnostic));
        g_array_append_vals(array, diagnostics->list.items, (guint)diagnostics->list.count);
        g_array_sort_with_data(array, compare_places, NULL);
        memcpy(diagnostics->list.items, array->data, array->len * sizeof(Diagnostic));
        g_array_free(array, true);
    }
}
