#include "render/local_images.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/program.h"
#include "document/url.h"
#include "render/local_files.h"

#include <errno.h>
#include <glib.h>
#include <unistd.h>

enum { LARGEST_IMAGE = 64 * MEBIBYTE };

// These give NULL, or else why there is no image.
static const char *read_image(const char *path, Buffer *bytes) {
    return file_read(path, LARGEST_IMAGE, bytes) ? NULL : strerror(errno);
}

static const char *convert_svg(const Document *document, const char *path, ImageFormat format,
                               Buffer *bytes) {
    Arena *arena = document->arena;
    const char *program = program_find(arena, "rsvg-convert");
    if (!program) {
        return "converting SVG needs rsvg-convert (on Debian, the package librsvg2-bin)";
    }
    g_autofree char *output = NULL;
    const int descriptor = g_file_open_tmp("sprig-XXXXXX", &output, NULL);
    if (descriptor < 0) {
        return "there is no room for a temporary file";
    }
    close(descriptor);
    const char *const words[] = {program,
                                 "--format",
                                 image_format_name(format),
                                 "--output",
                                 output,
                                 path_real(arena, path),
                                 format == IMAGE_PNG ? "--zoom=2" : NULL,
                                 NULL};
    Buffer messages = {0};
    budget_restart(document->budget);
    const bool is_converted = program_run((Program){.words = words}, document->budget, &messages);
    const char *said = g_strchomp(buffer_into_arena(&messages, arena));
    const char *reason = is_converted ? read_image(output, bytes) : said;
    unlink(output);
    return reason;
}

// By its first bytes, since a browser forgives a wrong extension and other programs do not.
static const char *extension_of(const Buffer *bytes, ImageFormat for_svg) {
    const char *start = buffer_text(bytes);
    return g_str_has_prefix(start, "\x89PNG")                        ? "png"
           : g_str_has_prefix(start, "\xFF\xD8\xFF")                 ? "jpg"
           : for_svg == IMAGE_PDF && g_str_has_prefix(start, "%PDF") ? "pdf"
                                                                     : NULL;
}

bool local_image_read(const Document *document, const Node *image, const char *format,
                      ImageFormat for_svg, LocalImage *read) {
    const char *reason = "it is not a local file";
    *read = (LocalImage){0};
    if (url_local_name(document->arena, span_of(image->link.url))) {
        const char *path = local_file_find(document, "", image->link.url, image->span).path;
        if (!path) {
            return false;
        }
        read->name = arena_substring(document->arena, path_name(path),
                                     (size_t)(path_extension(path) - 1 - path_name(path)));
        read->is_doubled = path_has_extension(path, "svg") && for_svg == IMAGE_PNG;
        reason = path_has_extension(path, "svg")
                     ? convert_svg(document, path, for_svg, &read->bytes)
                     : read_image(path, &read->bytes);
        read->extension = reason ? NULL : extension_of(&read->bytes, for_svg);
    }
    if (!read->extension) {
        buffer_finish(&read->bytes);
        diagnostics_warning(document->diagnostics, image->span,
                            "%s shows only the description of this image: %s", format,
                            reason ? reason : "save it as PNG, JPEG or SVG");
    }
    return read->extension;
}
