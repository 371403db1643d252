#include "document/build.h"

#include "base/path.h"
#include "lang/interpreter.h"

#include <glib.h>
#include <string.h>

void build_finish(Build *build) {
    key_table_finish(&build->input_paths);
    key_table_finish(&build->file_paths);
    key_table_finish(&build->copy_paths);
}

const char *path_as_url(Arena *arena, const char *path) {
    char *escaped = g_uri_escape_string(path, "/", FALSE);
    const char *url = arena_string(arena, escaped);
    g_free(escaped);
    return url;
}

// A missing file is judged by its nearest existing folder, so that the answer never tells a
// stranger whether a file outside exists. The caller frees the result, which may be NULL.
static char *resolve_existing_part(const char *path) {
    char *resolved = realpath(path, NULL);
    if (resolved || g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        return resolved;
    }
    char *folder = memory_string(path);
    for (char *slash; !resolved && (slash = strrchr(folder, '/')) && slash > folder;) {
        *slash = '\0';
        resolved = realpath(folder, NULL);
    }
    free(folder);
    return resolved || path[0] == '/' ? resolved : realpath(".", NULL);
}

bool build_may_read(const Build *build, const char *path) {
    if (!build->options->safe) {
        return true;
    }
    char *resolved = resolve_existing_part(path);
    bool allowed = false;
    for (size_t i = 0; resolved && !allowed && i < build->options->safe_root_count; i++) {
        char *root = realpath(build->options->safe_roots[i], NULL);
        allowed = root && path_is_within(resolved, root);
        free(root);
    }
    free(resolved);
    return allowed;
}

void build_add_input(Build *build, const char *path) {
    bool is_new = false;
    key_table_add(&build->input_paths, path, strlen(path), &is_new);
    if (is_new) {
        Arena *arena = &build->report->arena;
        ARENA_PUSH(arena, &build->report->inputs, arena_string(arena, path));
    }
}

const char *build_locate(Build *build, const char *name, Span span) {
    int folder_length = (int)(path_name(build->source_path) - build->source_path);
    const char *path = arena_printf(build->arena, "%.*s%s", name[0] == '/' ? 0 : folder_length,
                                    build->source_path, name);
    if (!build_may_read(build, path)) {
        diagnostics_error(build->diagnostics, span,
                          "--safe does not read '%s', which is outside the given paths", name);
        return NULL;
    }
    build_add_input(build, path);
    return path;
}

const Source *build_read_source(Build *build, const char *name, Span span) {
    const char *path = build_locate(build, name, span);
    if (!path) {
        return NULL;
    }
    if (!path_is_file(path)) {
        diagnostics_error(build->diagnostics, span, "there is no file '%s'", path);
        return NULL;
    }
    return source_read(build->arena, build->diagnostics, path);
}

void build_add_file(Build *build, const char *path, const Buffer *contents, bool needs_printing) {
    Arena *arena = &build->report->arena;
    key_table_add(&build->file_paths, path, strlen(path), NULL);
    ARENA_PUSH(arena, &build->report->files,
               (ReportFile){
                   .path = arena_string(arena, path),
                   .bytes = arena_copy(arena, buffer_text(contents), contents->length + 1, 1),
                   .length = contents->length,
                   .needs_printing = needs_printing,
               });
}

void build_add_copy(Build *build, const char *path, const char *from) {
    bool is_new = false;
    key_table_add(&build->copy_paths, path, strlen(path), &is_new);
    if (is_new) {
        Arena *arena = &build->report->arena;
        ARENA_PUSH(arena, &build->report->copies,
                   (ReportCopy){arena_string(arena, path), arena_string(arena, from)});
    }
}

const char *build_relative_path(const Build *build, const char *path) {
    size_t shared = 0;
    for (size_t i = 0; path[i] && path[i] == build->stem[i]; i++) {
        shared = path[i] == '/' ? i + 1 : shared;
    }
    Buffer relative = {0};
    for (const char *c = build->stem + shared; *c; c++) {
        buffer_add(&relative, *c == '/' ? "../" : "");
    }
    buffer_add(&relative, path + shared);
    return buffer_into_arena(&relative, build->arena);
}

FigureContext build_start_figures(Build *build, Arena *arena) {
    Interpreter *interpreter = interpreter_new(build->budget, build->diagnostics);
    return (FigureContext){
        .arena = arena,
        .interpreter = interpreter,
        .scope = interpreter_scope(interpreter),
        .diagnostics = build->diagnostics,
        .fonts = fonts_new(),
        .language = build->words.language,
        .edition = build->options->edition,
    };
}

void build_finish_figures(FigureContext *context) {
    interpreter_free(context->interpreter);
    fonts_free(context->fonts);
}
