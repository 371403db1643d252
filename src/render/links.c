#include "render/links.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "text/inline_scanner.h"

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

static size_t length_before(Span text, const char *stops) {
    size_t length = 0;
    while (length < text.length && !strchr(stops, text.text[length])) {
        length++;
    }
    return length;
}

bool url_is_safe(Span url, bool is_image) {
    static const char *const starts[] = {
        "http:", "https:", "mailto:", "ftp:", "tel:", "xmpp:", "irc:", "doi:",
    };
    static const char *const image_starts[] = {
        "data:image/png",
        "data:image/jpeg",
        "data:image/gif",
        "data:image/webp",
    };
    char stop = span_at(url, length_before(url, ":/?#&\\"));
    bool is_safe = stop != ':' && stop != '&' && stop != '\\';
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        is_safe |= span_equals_ignoring_case(span_slice(url, 0, strlen(starts[i])), starts[i]);
    }
    for (size_t i = 0; is_image && i < COUNT_OF(image_starts); i++) {
        is_safe |= span_starts_with(url, image_starts[i]);
    }
    return is_safe;
}

const char *url_local_name(Arena *arena, Span url) {
    Span path = span_slice(url, 0, length_before(url, "?#"));
    if (path.length == 0 || span_at(url, length_before(url, ":/?#")) == ':' ||
        span_starts_with(url, "//")) {
        return NULL;
    }
    const char *name = span_string(arena, path);
    char *decoded = g_uri_unescape_string(name, NULL);
    if (decoded && g_utf8_validate(decoded, -1, NULL)) {
        name = arena_string(arena, decoded);
    }
    g_free(decoded);
    return name;
}

const char *url_for_html(Arena *arena, const char *url) {
    const char *name = url_local_name(arena, (Span){.text = url, .length = strlen(url)});
    const char *end = url + strcspn(url, "?#");
    const char *dot = memrchr(url, '.', (size_t)(end - url));
    if (!name || !dot || name[0] == '/' || !path_is_markdown(name)) {
        return url;
    }
    return arena_printf(arena, "%.*s.html%s", (int)(dot - url), url, end);
}

bool url_write_data(Build *build, const char *path, Span span, Buffer *out) {
    Buffer bytes = {0};
    bool was_read = file_read(path, LARGEST_EMBEDDED_FILE, &bytes);
    if (!was_read) {
        diagnostics_error(build->diagnostics, span, "cannot embed '%s': %s", path, strerror(errno));
    } else if (!budget_reserve(build->budget, bytes.length, 4)) {
        was_read = diagnostics_error(build->diagnostics, span, "%s",
                                     failure_message(build->budget->failure));
    } else {
        buffer_printf(out, "data:%s;base64,", media_type(path));
        buffer_add_base64(out, buffer_text(&bytes), bytes.length);
    }
    buffer_finish(&bytes);
    return was_read;
}

// Where the file lies below the output folder, if it is laid out as the sources are; NULL if that
// would be outside.
static const char *mirrored_path(const Build *build, const char *name) {
    const char *joined = arena_printf(
        build->arena, "%.*s%s", (int)(path_name(build->stem) - build->stem), build->stem, name);
    Buffer path = {0};
    bool is_inside = name[0] != '/';
    for (const char *part = joined; is_inside && *part; part += strspn(part, "/")) {
        size_t length = strcspn(part, "/");
        if (length == 2 && strncmp(part, "..", 2) == 0) {
            const char *slash = strrchr(buffer_text(&path), '/');
            is_inside = path.length > 0;
            buffer_truncate(&path, slash ? (size_t)(slash - path.data) : 0);
        } else if (length != 1 || part[0] != '.') {
            buffer_printf(&path, "%s%.*s", path.length > 0 ? "/" : "", (int)length, part);
        }
        part += length;
    }
    const char *text = buffer_into_arena(&path, build->arena);
    return is_inside ? text : NULL;
}

const char *url_for_file(Build *build, const char *folder, const char *url, bool embeds,
                         Span span) {
    const char *name = url_local_name(build->arena, (Span){.text = url, .length = strlen(url)});
    // A path from the root is more likely meant for a web server than for this disk.
    if (!name || (name[0] == '/' && !build->options->safe && !path_is_file(name))) {
        return url;
    }
    name = name[0] == '/' ? name : arena_printf(build->arena, "%s%s", folder, name);
    const char *from = build_locate(build, name, span);
    if (!from) {
        return url;
    }
    if (!media_type(from) || !path_is_file(from)) {
        diagnostics_warning(build->diagnostics, span, "there is no image '%s' to copy", from);
        return url;
    }
    if (embeds) {
        Buffer data = {0};
        url_write_data(build, from, span, &data);
        return buffer_into_arena(&data, build->arena);
    }
    const char *path = mirrored_path(build, name);
    bool keeps_url = path && folder[0] == '\0';
    if (!path) {
        path = arena_printf(build->arena, "%s-figures/%.8s-%s", build->stem,
                            digest_of(name, strlen(name)).hex, path_name(name));
    }
    build_add_copy(build, path, from);
    return keeps_url ? url
                     : arena_printf(build->arena, "%s%s",
                                    path_as_url(build->arena, build_relative_path(build, path)),
                                    url + strcspn(url, "?#"));
}
