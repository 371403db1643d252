#include "project/terminal.h"

#include <glib.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static bool is_terminal(void) {
    return isatty(STDERR_FILENO) && g_strcmp0(getenv("TERM"), "dumb") != 0;
}

static bool wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return is_terminal() && !(no_colour && *no_colour);
}

void terminal_annotate(const Diagnostics *diagnostics, FILE *annotations) {
    if (annotations && g_strcmp0(getenv("GITHUB_ACTIONS"), "true") == 0) {
        Buffer text = {0};
        diagnostics_write_annotations(diagnostics, &text);
        fputs(buffer_text(&text), annotations);
        buffer_finish(&text);
    }
}

bool terminal_report(Diagnostics *diagnostics, FILE *annotations) {
    const bool is_clean = diagnostics->error_count == 0;
    if (diagnostics->list.count > 0) {
        Buffer text = {0};
        diagnostics_sort(diagnostics);
        diagnostics_write(diagnostics, wants_colour(), &text);
        fflush(stdout);
        fputs(buffer_text(&text), stderr);
        buffer_finish(&text);
        terminal_annotate(diagnostics, annotations);
    }
    diagnostics_finish(diagnostics);
    return is_clean;
}

void terminal_say(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = text_made_printable(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    fprintf(stream, "%s%s\n", line_start_guard(line), line);
}

void progress_show(void *context, double seconds) {
    Progress *progress = context;
    if (is_terminal()) {
        fprintf(stderr, ERASE_LINE "%s (%d s)", progress->activity, (int)seconds);
        progress->is_shown = true;
    }
}

void progress_clear(Progress *progress) {
    if (progress->is_shown) {
        fputs(ERASE_LINE, stderr);
        progress->is_shown = false;
    }
}

double seconds_now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}
