#include "base/path.h"

#include "base/buffer.h"

#include <glib.h>
#include <string.h>

const char *path_join(Arena *arena, const char *folder, const char *name) {
    if (strcmp(folder, ".") == 0 || strcmp(folder, "./") == 0) {
        return arena_string(arena, name);
    }
    return arena_printf(arena, "%s%s%s", folder, g_str_has_suffix(folder, "/") ? "" : "/", name);
}

const char *path_folder(Arena *arena, const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    return arena_string(arena, folder);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}

bool path_has_extension(const char *path, const char *extension) {
    return g_ascii_strcasecmp(path_extension(path), extension) == 0;
}

bool path_is_markdown(const char *path) {
    return path_has_extension(path, "md") || path_has_extension(path, "markdown") ||
           path_has_extension(path, "qmd");
}

bool path_is_source(const char *path) {
    return path_is_markdown(path) || path_has_extension(path, "sprig");
}

bool path_is_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

const char *path_real(Arena *arena, const char *path) {
    char *existing = arena_string(arena, path);
    size_t length = strlen(existing);
    char *real = NULL;
    while (!(real = realpath(length > 0 ? existing : ".", NULL)) && length > 0) {
        do {
            existing[--length] = '\0';
        } while (length > 0 && existing[length - 1] != '/');
    }
    g_autofree char *whole = g_canonicalize_filename(path + length, real);
    free(real);
    return arena_string(arena, whole);
}

const char *path_in_real_folder(Arena *arena, const char *path) {
    return path_join(arena, path_real(arena, path_folder(arena, path)), path_name(path));
}

bool path_is_within(const char *path, const char *folder) {
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

const char *path_relative(Arena *arena, const char *folder, const char *path) {
    Buffer way = {0};
    while (!path_is_within(path, folder)) {
        buffer_add(&way, "../");
        folder = path_folder(arena, folder);
    }
    const char *below = path + strlen(folder);
    buffer_add(&way, below + (*below == '/'));
    return buffer_into_arena(&way, arena);
}

const char *path_without_extension(Arena *arena, const char *path) {
    const size_t extension = strlen(path_extension(path));
    return arena_substring(arena, path, strlen(path) - extension - (extension > 0));
}

static int compare_naturally(const char *first, const char *second) {
    while (*first && *second) {
        if (!g_ascii_isdigit(*first) || !g_ascii_isdigit(*second)) {
            if (*first != *second) {
                break;
            }
            first++;
            second++;
            continue;
        }
        first += strspn(first, "0");
        second += strspn(second, "0");
        const size_t digits = strspn(first, G_CSET_DIGITS);
        const size_t other_digits = strspn(second, G_CSET_DIGITS);
        const int order = digits == other_digits ? strncmp(first, second, digits)
                                                 : (digits < other_digits ? -1 : 1);
        if (order != 0) {
            return order;
        }
        first += digits;
        second += digits;
    }
    return strcmp(first, second);
}

int path_compare_naturally(const char *first, const char *second) {
    const int order = compare_naturally(first, second);
    return order != 0 ? order : strcmp(first, second);
}
