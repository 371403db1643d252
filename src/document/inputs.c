#include "document/inputs.h"

#include "base/path.h"

#include <glib.h>
#include <string.h>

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

const char *inputs_root(const Inputs *inputs) {
    const char *root = inputs->options->source_root;
    return root ? root : path_folder(inputs->arena, inputs->source_path);
}

bool inputs_may_read(const Inputs *inputs, const char *path) {
    if (!inputs->options->safe) {
        return true;
    }
    char *resolved = resolve_existing_part(path);
    bool allowed = false;
    for (size_t i = 0; resolved && !allowed && i < inputs->options->safe_root_count; i++) {
        char *root = realpath(inputs->options->safe_roots[i], NULL);
        allowed = root && path_is_within(resolved, root);
        free(root);
    }
    free(resolved);
    return allowed;
}

void inputs_add(Inputs *inputs, const char *path) {
    key_table_add(&inputs->paths, path, strlen(path), NULL);
}

const char *inputs_locate(Inputs *inputs, const char *name, Span span) {
    int folder_length = (int)(path_name(inputs->source_path) - inputs->source_path);
    const char *path = arena_printf(inputs->arena, "%.*s%s", name[0] == '/' ? 0 : folder_length,
                                    inputs->source_path, name);
    if (!inputs_may_read(inputs, path)) {
        diagnostics_error(inputs->diagnostics, span,
                          "--safe does not read '%s', which is outside the given paths", name);
        return NULL;
    }
    inputs_add(inputs, path);
    return path;
}

const Source *inputs_read(Inputs *inputs, const char *name, Span span) {
    const char *path = inputs_locate(inputs, name, span);
    if (!path) {
        return NULL;
    }
    if (!path_is_file(path)) {
        diagnostics_error(inputs->diagnostics, span, "there is no file '%s'", path);
        return NULL;
    }
    return source_read(inputs->arena, inputs->diagnostics, path);
}
