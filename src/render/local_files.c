#include "render/local_files.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "document/url.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

enum { LARGEST_EMBEDDED_FILE = 64 * MEBIBYTE };

// Only these are copied, so that an image link cannot publish a source with its solutions.
static const char *media_type(const char *path) {
    static const char *const types[][2] = {
        {"png", "image/png"},    {"jpg", "image/jpeg"},      {"jpeg", "image/jpeg"},
        {"gif", "image/gif"},    {"svg", "image/svg+xml"},   {"webp", "image/webp"},
        {"avif", "image/avif"},  {"apng", "image/apng"},     {"bmp", "image/bmp"},
        {"ico", "image/x-icon"}, {"pdf", "application/pdf"}, {"otf", "font/otf"},
        {"ttf", "font/ttf"},     {"woff", "font/woff"},      {"woff2", "font/woff2"},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (path_has_extension(path, types[i][0])) {
            return types[i][1];
        }
    }
    return NULL;
}

bool local_file_write_data(const Document *document, const char *path, Span span, Buffer *out) {
    Buffer bytes = {0};
    bool was_read = file_read(path, LARGEST_EMBEDDED_FILE, &bytes);
    if (!was_read) {
        diagnostics_error(document->diagnostics, span, "cannot embed '%s': %s", path,
                          strerror(errno));
    } else if (!budget_reserve(document->budget, bytes.length, 4)) {
        was_read = diagnostics_error(document->diagnostics, span, "%s",
                                     failure_message(document->budget->failure));
    } else {
        buffer_printf(out, "data:%s;base64,", media_type(path));
        buffer_add_base64(out, buffer_text(&bytes), bytes.length);
    }
    buffer_finish(&bytes);
    return was_read;
}

// Where the file lies below the output folder, if it is laid out as the sources are; NULL if that
// would be outside.
static const char *mirrored_path(const Document *document, const char *name) {
    // No file's name holds a line end, so no path can leave this root and come back into it.
    static const char root[] = "/\n/";
    const char *folder =
        path_join(document->arena, root, path_folder(document->arena, document->stem));
    g_autofree char *path = g_canonicalize_filename(name, folder);
    return g_str_has_prefix(path, root) ? arena_string(document->arena, path + strlen(root)) : NULL;
}

// Site generators mean the root of the sources by "/". NULL if the file is not there.
static const char *name_below_root(const Document *document, const char *name) {
    Arena *arena = document->arena;
    const char *path = path_join(arena, path_real(arena, inputs_root(document->inputs)), name + 1);
    return inputs_may_read(document->inputs, path) && path_is_file(path)
               ? path_relative(arena,
                               path_real(arena, path_folder(arena, document->inputs->source_path)),
                               path)
               : NULL;
}

LocalFile local_file_find(const Document *document, const char *folder, const char *url,
                          Span span) {
    const char *name = url_local_name(document->arena, span_of(url));
    if (!name) {
        return (LocalFile){0};
    }
    const char *rooted = name[0] == '/' ? name_below_root(document, name) : NULL;
    if (name[0] == '/' && !rooted && !document->options->safe && !path_is_file(name)) {
        diagnostics_warning(document->diagnostics, span, "there is no image '%s' to copy", name);
        return (LocalFile){0};
    }
    name = rooted           ? rooted
           : name[0] == '/' ? name
                            : arena_printf(document->arena, "%s%s", folder, name);
    const char *path = inputs_locate(document->inputs, name, span);
    if (path && (!media_type(path) || !path_is_file(path))) {
        diagnostics_warning(document->diagnostics, span, "there is no image '%s' to copy", path);
        return (LocalFile){0};
    }
    return (LocalFile){name, path, rooted};
}

const char *local_file_url(Rendering *rendering, const char *folder, const char *url, bool embeds,
                           Span span) {
    const Document *document = rendering->document;
    const LocalFile file = local_file_find(document, folder, url, span);
    const char *name = file.name;
    const char *from = file.path;
    if (!from) {
        return url;
    }
    if (embeds) {
        Buffer data = {0};
        local_file_write_data(document, from, span, &data);
        return buffer_into_arena(&data, document->arena);
    }
    const char *path = mirrored_path(document, name);
    bool keeps_url = path && folder[0] == '\0' && !file.is_rooted;
    if (!path) {
        path = arena_printf(document->arena, "%s-figures/%.8s-%s", document->stem,
                            digest_of(name, strlen(name)).hex, path_name(name));
    }
    rendering_add_copy(rendering, path, from);
    return keeps_url ? url
                     : arena_printf(document->arena, "%s%s", rendering_url(rendering, path),
                                    url + strcspn(url, "?#"));
}
