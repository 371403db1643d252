#include "cli/lines.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "project/disk.h"

#include <string.h>

#define INPUT_NAME "<stdin>"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

// UTF-16 comes from a file and not from a person, so it can be decoded whole.
static FILE *open_decoded(Lines *lines, Diagnostics *diagnostics) {
    const size_t length = fread(lines->text, 1, LIMIT_SOURCE_BYTES + 1, stdin);
    const Source *source =
        source_decode(&lines->arena, diagnostics, INPUT_NAME, lines->text, length);
    if (!source) {
        return NULL;
    }
    char *text = arena_printf(&lines->arena, "%s\n", source->text);
    FILE *stream = fmemopen(text, source->length + 1, "r");
    if (!stream) {
        memory_exhausted();
    }
    return stream;
}

static bool open_input(Lines *lines, Diagnostics *diagnostics) {
    // Pages that are never touched cost nothing.
    lines->text = memory_new(LIMIT_SOURCE_BYTES + 2, 1);
    lines->source = (Source){.path = INPUT_NAME, .text = lines->text};
    const int first = ungetc(getc(stdin), stdin);
    lines->stream = first == 0xFF || first == 0xFE ? open_decoded(lines, diagnostics) : stdin;
    return lines->stream != NULL;
}

// Returns where the line ends in the text.
static size_t read_line(Lines *lines, size_t start) {
    int byte = getc(lines->stream);
    if (byte == '\n' && lines->follows_return) {
        byte = getc(lines->stream);
    }
    size_t end = start;
    while (byte != EOF && byte != '\n' && byte != '\r' && end <= LIMIT_SOURCE_BYTES) {
        lines->text[end++] = (char)byte;
        if (end == strlen(BYTE_ORDER_MARK) && memcmp(lines->text, BYTE_ORDER_MARK, end) == 0) {
            end = start;
        }
        byte = getc(lines->stream);
    }
    lines->follows_return = byte == '\r';
    lines->has_ended = byte == EOF;
    return end;
}

static Span add_line(Lines *lines, size_t start, size_t length) {
    lines->text[start + length] = '\n';
    lines->text[start + length + 1] = '\0';
    VECTOR_PUSH(&lines->line_starts, start);
    lines->source.length = start + length;
    lines->source.line_starts = lines->line_starts.items;
    lines->source.line_count = lines->line_starts.count;
    return span_slice(source_span(&lines->source), start, start + length);
}

LineStatus lines_next(Lines *lines, Diagnostics *diagnostics, Span *line) {
    if (lines->has_ended) {
        return LINE_NONE;
    }
    if (!lines->stream && !open_input(lines, diagnostics)) {
        lines->has_ended = true;
        return LINE_REFUSED;
    }
    const size_t start = lines->source.line_count > 0 ? lines->source.length + 1 : 0;
    const size_t end = read_line(lines, start);
    if (ferror(lines->stream)) {
        disk_report_errno(diagnostics, INPUT_NAME, "read");
        return LINE_REFUSED;
    }
    if (lines->has_ended && end == start) {
        return LINE_NONE;
    }
    if (end > LIMIT_SOURCE_BYTES) {
        lines->has_ended = true;
        diagnostics_file_error(diagnostics, INPUT_NAME, "the input is over the limit of %d MiB",
                               LIMIT_SOURCE_BYTES / MEBIBYTE);
        return LINE_REFUSED;
    }
    const char *text = lines->text + start;
    *line = add_line(lines, start, utf8_valid_prefix(text, strnlen(text, end - start)));
    if (line->length < end - start) {
        diagnostics_error(diagnostics, span_slice(*line, line->length, line->length),
                          "this line is not UTF-8 text");
        return LINE_REFUSED;
    }
    return LINE_READ;
}

void lines_finish(Lines *lines) {
    if (lines->stream && lines->stream != stdin) {
        fclose(lines->stream);
    }
    free(lines->text);
    free(lines->line_starts.items);
    arena_finish(&lines->arena);
}
