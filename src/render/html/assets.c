// The fonts and KaTeX that a page needs.
#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "document/katex_folder.h"
#include "render/html/html.h"
#include "render/html/print_fonts.h"
#include "render/local_files.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

#define ASSET_FOLDER "sprig-assets/"
#define KATEX_STYLE "katex.min.css"

void html_write_raw_text(const char *text, size_t length, Buffer *out) {
    for (const char *end = text + length; text < end;) {
        const char *tag = memmem(text, (size_t)(end - text), "</", 2);
        const char *stop = tag ? tag + 1 : end;
        buffer_add_bytes(out, text, (size_t)(stop - text));
        buffer_add(out, tag && tag + 2 < end && g_ascii_tolower(tag[2]) == 's' ? "\\" : "");
        text = stop;
    }
}

// Returns the URL of the copy.
static const char *share(const HtmlWriter *writer, const char *folder, const char *name,
                         const char *from) {
    const char *path = arena_printf(writer->document->arena, ASSET_FOLDER "%s/%s", folder, name);
    rendering_add_copy(writer->rendering, path, from);
    return rendering_url(writer->rendering, path);
}

void html_write_fonts(const HtmlWriter *writer, Span span) {
    Buffer *out = writer->out;
    buffer_add(out, "<style>\n");
    for (Face face = 0; face < FACE_COUNT; face++) {
        const char *from =
            fonts_find_file(writer->document->arena, face, writer->document->diagnostics, span);
        if (!from) {
            break;
        }
        buffer_printf(out, "@font-face{font-family:STIX;font-style:%s;font-weight:%s;src:url(",
                      face == FACE_ITALIC || face == FACE_BOLD_ITALIC ? "italic" : "normal",
                      face == FACE_BOLD || face == FACE_BOLD_ITALIC ? "bold" : "normal");
        if (writer->is_for_printing && print_fonts[face][0]) {
            buffer_printf(out, "data:font/ttf;base64,%s", print_fonts[face]);
        } else if (writer->embeds) {
            local_file_write_data(writer->document, from, span, out);
        } else {
            buffer_add(out, share(writer, "fonts", path_name(from), from));
        }
        buffer_add(out, ")}\n");
    }
    buffer_add(out, "</style>\n");
}

static const char *katex_file(const HtmlWriter *writer, const char *folder, const char *name,
                              Span span) {
    const char *path = arena_printf(writer->document->arena, "%s/%s", folder, name);
    if (path_is_file(path)) {
        return path;
    }
    diagnostics_error(writer->document->diagnostics, span,
                      "mathematics needs KaTeX, and '%s' is missing", path);
    diagnostics_hint(writer->document->diagnostics,
                     "install libjs-katex, or set SPRIG_KATEX_DIR to KaTeX's folder");
    return NULL;
}

static bool read_asset(const HtmlWriter *writer, const char *path, Span span, Buffer *out) {
    return file_read(path, LIMIT_SOURCE_BYTES, out) ||
           diagnostics_error(writer->document->diagnostics, span, "cannot read '%s': %s", path,
                             strerror(errno));
}

// Every browser that runs KaTeX takes WOFF2, which each list of sources names first. Copies those
// fonts, or writes the style sheet with them inside if `embedded` is not NULL.
static void take_katex_fonts(const HtmlWriter *writer, const char *folder, const char *css,
                             Span span, Buffer *embedded) {
    static const char marker[] = "src:url(";
    for (const char *list; (list = strstr(css, marker));) {
        const char *url = list + strlen(marker);
        const char *name = arena_substring(writer->document->arena, url, strcspn(url, ")"));
        const char *from = katex_file(writer, folder, name, span);
        if (!from) {
            return;
        }
        if (embedded) {
            html_write_raw_text(css, (size_t)(url - css), embedded);
            local_file_write_data(writer->document, from, span, embedded);
            buffer_add_char(embedded, ')');
        } else {
            share(writer, "katex", name, from);
        }
        css = url + strcspn(url, ";}");
    }
    if (embedded) {
        html_write_raw_text(css, strlen(css), embedded);
    }
}

void html_write_katex(const HtmlWriter *writer, Span span) {
    Buffer *out = writer->out;
    const char *folder = katex_folder(writer->document->arena);
    const char *script = katex_file(writer, folder, KATEX_SCRIPT, span);
    const char *style = script ? katex_file(writer, folder, KATEX_STYLE, span) : NULL;
    Buffer css = {0};
    Buffer code = {0};
    bool was_found = style && read_asset(writer, style, span, &css);
    if (was_found && !writer->embeds) {
        take_katex_fonts(writer, folder, buffer_text(&css), span, NULL);
        buffer_printf(out, "<link rel=\"stylesheet\" href=\"%s\">\n",
                      share(writer, "katex", KATEX_STYLE, style));
        buffer_printf(out, "<script defer src=\"%s\"></script>\n",
                      share(writer, "katex", KATEX_SCRIPT, script));
    } else if (was_found && read_asset(writer, script, span, &code)) {
        buffer_add(out, "<style>");
        take_katex_fonts(writer, folder, buffer_text(&css), span, out);
        buffer_add(out, "</style>\n<script>");
        html_write_raw_text(buffer_text(&code), code.length, out);
        buffer_add(out, "</script>\n");
    }
    buffer_finish(&css);
    buffer_finish(&code);
}
