// Makes a Word file from a syntax tree, with pandoc.
#include "base/file.h"
#include "base/path.h"
#include "base/program.h"
#include "project/converters/converters.h"
#include "project/disk.h"

#include <glib.h>

typedef struct {
    const Conversion *conversion;
    Arena arena;
    Budget budget;
    Failure failure;
    Buffer messages;
} Pandoc;

static bool run(Pandoc *pandoc, const char *input, const char *output, Buffer *out) {
    const char *folder = pandoc->conversion->folder;
    // With no data folder of the user's, the same document gives everyone the same file.
    const char *const words[] = {
        program_find(&pandoc->arena, "pandoc"), "--data-dir=.", "--output", output, input, NULL};
    return program_run((Program){words, .folder = folder}, &pandoc->budget, &pandoc->messages) &&
           file_read(path_join(&pandoc->arena, folder, output), SIZE_MAX, out);
}

// Pandoc takes only a tree that names the version that it writes itself.
static bool write_versioned(Pandoc *pandoc, const char *name) {
    Arena *arena = &pandoc->arena;
    const Conversion *conversion = pandoc->conversion;
    Buffer json = {0};
    bool is_written = disk_create(path_join(arena, conversion->folder, "empty.md"), "", 0) &&
                      run(pandoc, "empty.md", "empty.json", &json);
    const char *version = strstr(buffer_text(&json), "\"pandoc-api-version\"");
    const char *whole = version ? arena_printf(arena, "{%.*s],%s", (int)strcspn(version, "]"),
                                               version, conversion->file->bytes + 1)
                                : "";
    is_written =
        is_written && disk_create(path_join(arena, conversion->folder, name), whole, strlen(whole));
    buffer_finish(&json);
    return is_written;
}

static void pass_on_warnings(const Pandoc *pandoc, Diagnostics *diagnostics) {
    g_autofree char *text = g_utf8_make_valid(buffer_text(&pandoc->messages), -1);
    g_auto(GStrv) warnings = g_strsplit(text, "[WARNING] ", -1);
    for (char **warning = warnings; *warning; warning++) {
        // It also misses translations of words that sprig never has it write.
        if (g_str_has_prefix(*warning, "Could not convert") ||
            g_str_has_prefix(*warning, "Could not fetch")) {
            char *end = strstr(*warning, ", rendering as TeX");
            diagnostics_warning(
                diagnostics, (Span){0}, "in %s, pandoc says: %.*s", pandoc->conversion->source,
                (int)(end ? (size_t)(end - *warning) : strcspn(*warning, "\n")), *warning);
        }
    }
}

bool pandoc_convert(const Conversion *conversion, Buffer *out, Diagnostics *diagnostics) {
    Pandoc pandoc = {.conversion = conversion};
    budget_init(&pandoc.budget, conversion->options->limits, &pandoc.failure);
    bool is_converted = false;
    if (!program_find(&pandoc.arena, "pandoc")) {
        diagnostics_file_error(
            diagnostics, NULL,
            "--to docx needs pandoc; install it (on Debian, the package pandoc)");
    } else if (write_versioned(&pandoc, "tree.json") &&
               run(&pandoc, "tree.json", "output.docx", out)) {
        is_converted = true;
        pass_on_warnings(&pandoc, diagnostics);
    } else {
        diagnostics_file_error(diagnostics, conversion->source,
                               "pandoc could not make the Word file: %.200s",
                               buffer_text(&pandoc.messages));
    }
    buffer_finish(&pandoc.messages);
    arena_finish(&pandoc.arena);
    return is_converted;
}
