// Diagnostics as text for a terminal, and as annotations for GitHub Actions.
#include "base/diagnostics.h"

#include <string.h>

static const char *severity_name(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

static void write_one(const Diagnostic *diagnostic, bool colour, Buffer *out) {
    const char *tint = diagnostic->severity == SEVERITY_ERROR ? "\033[1;31m" : "\033[1;33m";
    const char *strong = colour ? tint : "";
    const char *reset = colour ? "\033[0m" : "";
    const char *path = diagnostic->path ? diagnostic->path : "sprig";
    buffer_printf(out, "%s%s%s", colour ? "\033[1m" : "", line_start_guard(path), path);
    if (diagnostic->path && diagnostic->place.line) {
        buffer_printf(out, ":%zu:%zu", diagnostic->place.line, diagnostic->place.column);
    }
    buffer_printf(out, ": %s%s:%s %s\n", strong, severity_name(diagnostic->severity), reset,
                  diagnostic->message);

    int gutter = 5;
    for (size_t line = diagnostic->place.line; line > 99999; line /= 10) {
        gutter++;
    }
    if (diagnostic->excerpt) {
        buffer_printf(out, "%*zu | %s\n%*s | %*s%s^", gutter, diagnostic->place.line,
                      diagnostic->excerpt, gutter, "", (int)diagnostic->caret_start, "", strong);
        for (size_t column = 1; column < diagnostic->caret_width; column++) {
            buffer_add_char(out, '~');
        }
        buffer_printf(out, "%s%s%s\n", reset, diagnostic->hint ? " " : "",
                      diagnostic->hint ? diagnostic->hint : "");
    } else if (diagnostic->hint) {
        buffer_printf(out, "%*s = %s\n", gutter, "", diagnostic->hint);
    }
    for (size_t index = 0; index < diagnostic->notes.count; index++) {
        buffer_printf(out, "%*s = %s\n", gutter, "", diagnostic->notes.items[index]);
    }
}

void diagnostics_write(const Diagnostics *diagnostics, bool colour, Buffer *out) {
    for (size_t index = 0; index < diagnostics->list.count; index++) {
        write_one(&diagnostics->list.items[index], colour, out);
    }
}

static void add_escaped(Buffer *out, const char *text, const char *special) {
    for (; *text; text++) {
        if (strchr(special, *text)) {
            buffer_printf(out, "%%%02X", (unsigned)*text);
        } else {
            buffer_add_char(out, *text);
        }
    }
}

static void add_further_line(Buffer *out, const char *text) {
    buffer_add(out, "%0A");
    add_escaped(out, text, "%");
}

void diagnostics_write_annotations(const Diagnostics *diagnostics, Buffer *out) {
    for (size_t index = 0; index < diagnostics->list.count; index++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[index];
        buffer_printf(out, "::%s", severity_name(diagnostic->severity));
        if (diagnostic->path) {
            buffer_add(out, " file=");
            add_escaped(out, diagnostic->path, "%:,");
            if (diagnostic->place.line) {
                buffer_printf(out, ",line=%zu,col=%zu", diagnostic->place.line,
                              diagnostic->place.column);
            }
        }
        buffer_add(out, "::");
        add_escaped(out, diagnostic->message, "%");
        if (diagnostic->hint) {
            add_further_line(out, diagnostic->hint);
        }
        for (size_t note = 0; note < diagnostic->notes.count; note++) {
            add_further_line(out, diagnostic->notes.items[note]);
        }
        buffer_add_char(out, '\n');
    }
}
