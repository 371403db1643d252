// Finds where the author wrote the pieces that a host hands over.
#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "project/hosts/guest.h"

#include <glib.h>

// TeX reports the line that it has reached, which is the last of a caption or a display.
enum { MOST_LINES_LATE = 30 };

const Source *guest_add_file(Guest *guest, const char *path) {
    const uint32_t number = key_table_add(&guest->paths, path, strlen(path), NULL);
    if (number == guest->sources.count) {
        Buffer bytes = {0};
        Diagnostics ignored = {0};
        const Source *source = NULL;
        path = arena_string(&guest->arena, path);
        if (path_is_file(path) && file_read(path, LIMIT_SOURCE_BYTES, &bytes)) {
            // The host may well take other encodings, and only the lines matter here.
            g_autofree char *text = g_utf8_make_valid(buffer_text(&bytes), (gssize)bytes.length);
            source = source_decode(&guest->arena, &ignored, path, text, strlen(text));
        }
        ARENA_PUSH(&guest->arena, &guest->sources, source);
        diagnostics_finish(&ignored);
        buffer_finish(&bytes);
    }
    return guest->sources.items[number];
}

typedef struct {
    const Source *piece;
    const char *start; // what its first line that is not blank looks like in the file
    size_t first;      // the number of that line
    Span *origins;
} Search;

// Whether the piece's lines are in the file's from this one on. It fills in their origins.
static bool matches_at(const Search *search, const Source *file, size_t offset) {
    const size_t first = source_place(file, offset).line;
    for (size_t line = 1; line <= search->piece->line_count; line++) {
        const Span wanted = span_trim(source_line(search->piece, line));
        const size_t number =
            MIN(first + MAX(line, search->first) - search->first, file->line_count);
        const Span found = source_line(file, number);
        const char *at = line == search->first
                             ? file->text + offset + strlen(search->start) - wanted.length
                             : memmem(found.text, found.length, wanted.text, wanted.length);
        if (!at) {
            return false;
        }
        search->origins[line - 1] = span_slice(found, 0, (size_t)(at - found.text) + wanted.length);
    }
    return true;
}

static bool find_from(const Search *search, const Source *file, size_t offset) {
    if (!file) {
        return false;
    }
    for (const char *at = file->text + offset; (at = strstr(at, search->start)); at++) {
        if (matches_at(search, file, (size_t)(at - file->text))) {
            return true;
        }
    }
    return false;
}

static bool find_before(const Search *search, const Source *file, size_t last) {
    const size_t most = MOST_LINES_LATE + search->piece->line_count;
    for (size_t line = last; line > 0 && last - line <= most; line--) {
        const Span text = source_line(file, line);
        const char *at = memmem(text.text, text.length, search->start, strlen(search->start));
        if (at && matches_at(search, file, (size_t)(at - file->text))) {
            return true;
        }
    }
    return false;
}

// Pieces mostly come in the order written.
static bool find_anywhere(const Search *search, const Guest *guest) {
    bool is_found = find_from(search, guest->latest.source, guest->latest.offset);
    for (size_t i = 0; !is_found && i < guest->sources.count; i++) {
        is_found = find_from(search, guest->sources.items[i], 0);
    }
    return is_found;
}

Span guest_place(Guest *guest, Piece piece) {
    Arena *arena = &guest->arena;
    const Source *text = source_from_text(arena, "<input>", piece.text);
    Search search = {text, .first = 1, .origins = ARENA_ARRAY(arena, Span, text->line_count)};
    while (search.first < text->line_count &&
           span_trim(source_line(text, search.first)).length == 0) {
        search.first++;
    }
    const Span start = span_trim(source_line(text, search.first));
    search.start = arena_printf(arena, "%s%.*s", piece.before, (int)start.length, start.text);
    const size_t line = piece.file ? CLAMP(piece.line, 1, piece.file->line_count) : 0;
    if (search.start[0] &&
        (piece.file ? find_before(&search, piece.file, line) : find_anywhere(&search, guest))) {
        const Span last = search.origins[search.first - 1];
        guest->latest = span_slice(last, last.length, last.length);
    } else if (piece.file) {
        // A macro put it together, so the line that uses the macro is the nearest place.
        for (size_t i = 0; i < text->line_count; i++) {
            search.origins[i] = source_line(piece.file, line);
        }
    } else {
        return source_span(text);
    }
    return source_span(
        source_from_lines(arena, search.origins[0].source->path, piece.text, search.origins));
}
