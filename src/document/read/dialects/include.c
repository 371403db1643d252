// Quarto's {{< include FILE >}}.
#include "base/path.h"
#include "document/book.h"
#include "document/read/dialects/dialect.h"

static const Source *includer_of(const Reader *reader, const Source *source) {
    const uint32_t number = key_table_find(&reader->included, &source, sizeof source);
    return number == KEY_ABSENT ? NULL : reader->includers.items[number];
}

static bool is_cycle(const Reader *reader, const Source *file, const Source *includer) {
    Arena *arena = reader->document->arena;
    const char *real_path = path_real(arena, file->path);
    while (includer && strcmp(path_real(arena, includer->path), real_path) != 0) {
        includer = includer_of(reader, includer);
    }
    return includer != NULL;
}

// The name is relative to the file that it stands in, and inputs takes one from the document.
static const char *name_from_document(const Document *document, Span name) {
    const char *own_path = document->inputs->source_path;
    const size_t shared = (size_t)(path_name(own_path) - own_path);
    const char *path = span_origin(name).source->path;
    const char *folder = strncmp(path, own_path, shared) == 0 ? path + shared : path;
    return arena_printf(document->arena, "%.*s%.*s",
                        name.text[0] == '/' ? 0 : (int)(path_name(folder) - folder), folder,
                        (int)name.length, name.text);
}

static bool has_line(const Source *source, Span line) {
    bool is_found = false;
    for (size_t i = 1; i <= source->line_count && !is_found; i++) {
        const Span other = source_line(source, i);
        is_found = other.length == line.length && memcmp(other.text, line.text, line.length) == 0;
    }
    return is_found;
}

// A handout can be a chapter: the chapter has its own title, and the book may repeat the rest.
static bool book_replaces(const Book *book, const Source *file, size_t closing_line) {
    bool is_replaced = book != NULL;
    for (size_t i = 2; i < closing_line && is_replaced; i++) {
        const Span line = source_line(file, i);
        is_replaced = span_starts_with(line, "title:") || span_starts_with(line, "subtitle:") ||
                      has_line(book->source, line);
    }
    return is_replaced;
}

static size_t first_body_line(const Rewriter *rewriter, const Source *file) {
    Span groups[MOST_GROUPS];
    if (!rewriter_match(rewriter,
                        "\\A---[ \\t]*\\n[\\w-]+:.*\\n(?:.*\\n)*?(?:---|\\.\\.\\.)[ \\t]*$",
                        source_span(file), groups)) {
        return 1;
    }
    const size_t closing_line = source_place(file, span_end(groups[0])).line;
    if (!book_replaces(rewriter->document->options->book, file, closing_line)) {
        diagnostics_warning(rewriter->document->diagnostics, source_line(file, 1),
                            "the front matter of an included file is ignored");
    }
    return closing_line + 1;
}

static size_t read_include(Rewriter *rewriter) {
    Span groups[MOST_GROUPS];
    if (rewriter->line.kind != LINE_TEXT || !span_starts_with(rewriter->text, "{{<") ||
        !rewriter_match(rewriter, "^\\{\\{<\\s*include\\s+([\"']?)(.+?)\\1\\s*>\\}\\}\\s*$",
                        rewriter->text, groups)) {
        return 0;
    }
    Reader *reader = rewriter->reader;
    Document *document = rewriter->document;
    const Source *includer = span_origin(groups[2]).source;
    const char *path =
        inputs_locate(document->inputs, name_from_document(document, groups[2]), groups[2]);
    if (path && !path_is_file(path)) {
        diagnostics_warning(document->diagnostics, groups[2], "there is no file '%s' to include",
                            path);
    }
    const Source *file = path && path_is_file(path)
                             ? source_read(document->arena, document->diagnostics, path)
                             : NULL;
    if (file && is_cycle(reader, file, includer)) {
        diagnostics_error(document->diagnostics, groups[2], "'%s' would include itself",
                          file->path);
        file = NULL;
    }
    const size_t before = rewriter->origins.count;
    if (file) {
        ARENA_PUSH(document->arena, &document->inputs->included, file->path);
        key_table_add(&reader->included, &file, sizeof file, NULL);
        ARENA_PUSH(document->arena, &reader->includers, includer);
        const size_t last = file->line_count - (source_line(file, file->line_count).length == 0);
        for (size_t number = first_body_line(rewriter, file); number <= last; number++) {
            const Span line = source_line(file, number);
            const bool is_first = rewriter->origins.count == before;
            rewriter_emit_from(rewriter, line,
                               is_first ? rewriter->margin.first : rewriter->margin.later, line);
        }
    }
    if (rewriter->origins.count == before) {
        rewriter_emit(rewriter, rewriter->number, rewriter->margin.first, span_of(""));
    }
    return 1;
}

const Dialect include_dialect = {"\\{\\{<\\s*include", read_include};
