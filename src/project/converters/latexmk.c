// Prints an article to PDF with latexmk and pdfLaTeX.
#include "base/file.h"
#include "base/path.h"
#include "base/program.h"
#include "project/converters/converters.h"
#include "project/disk.h"

#include <glib.h>

#define PACKAGES                                                                                   \
    "latexmk, texlive-latex-recommended, texlive-pictures, texlive-fonts-recommended and lmodern"

// The author's line behind a line of the article, or behind the line that reads a companion.
static Span find_origin(const ReportFile *file, const char *name, size_t line) {
    const char *use = strstr(file->bytes, name);
    if (g_str_has_prefix(name, "part-") && use) {
        line = 1;
        for (const char *c = file->bytes; c < use; c++) {
            line += *c == '\n';
        }
    }
    return line >= 1 && line <= file->origins.count ? file->origins.items[line - 1] : (Span){0};
}

static char *find_group(const char *pattern, const char *log, int group) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, log, 0, &match) ? g_match_info_fetch(match, group) : NULL;
}

static void report_error(const Conversion *conversion, const char *log, const char *messages,
                         Diagnostics *diagnostics) {
    static const char placed[] = "^\\./(\\S+\\.tex):(\\d+): (.*?)\\.?$";
    g_autofree char *missing = find_group("File `(.*?\\.(?:sty|cls|def))' not found", log, 1);
    g_autofree char *name = find_group(placed, log, 1);
    g_autofree char *line = find_group(placed, log, 2);
    g_autofree char *reason =
        name ? find_group(placed, log, 3) : find_group("^(?:!|\\S+:\\d+:) ?(.*?)\\.?$", log, 1);
    g_autofree char *context =
        find_group("^(?:l\\.\\d+|<argument>|<recently read>) +(.*\\S)", log, 1);
    const Span origin =
        name ? find_origin(conversion->file, name, strtoul(line, NULL, 10)) : (Span){0};
    if (missing) {
        diagnostics_file_error(diagnostics, NULL, "LaTeX lacks %s; on Debian, install " PACKAGES,
                               missing);
        return;
    }
    if (origin.source) {
        diagnostics_error(diagnostics, origin, "LaTeX stopped here: %s", reason);
    } else {
        diagnostics_file_error(diagnostics, conversion->source, "LaTeX stopped: %s",
                               reason ? reason : messages);
    }
    if (context && reason) {
        diagnostics_note(diagnostics, "it had read as far as: %s", context);
    }
}

// LaTeX goes on after these, though part of the text may be off the page.
static void warn_of_overflow(const Conversion *conversion, const char *log,
                             Diagnostics *diagnostics) {
    g_autoptr(GRegex) regex =
        g_regex_new("^(?:Overfull \\\\hbox \\((?:[6-9]\\d|\\d{3,})\\.\\d*pt too wide\\).*? lines?|"
                    "LaTeX Warning: Float too large .* line) (\\d+)",
                    G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, log, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *line = g_match_info_fetch(match, 1);
        diagnostics_warning(diagnostics, find_origin(conversion->file, "", strtoul(line, NULL, 10)),
                            "LaTeX sets this too large for the page");
    }
    g_autofree char *page = find_group(
        "^Overfull \\\\vbox \\((?:[6-9]\\d|\\d{3,})\\.[^[]*\\[\\][^[]*\\[(\\d+)", log, 1);
    if (page) {
        diagnostics_warning(
            diagnostics, (Span){0},
            "in %s, something that LaTeX cannot break, such as a column, runs off page %s",
            conversion->source, page);
    }
}

bool latexmk_convert(const Conversion *conversion, Buffer *out, Diagnostics *diagnostics) {
    // TeX then opens nothing by an absolute path or above its folder, and keeps log lines whole.
    static const char *const settings[] = {
        "openin_any",        "p", "openout_any", "p", "max_print_line", "10000",
        "FORCE_SOURCE_DATE", "1", NULL};
    Arena arena = {0};
    const char *const words[] = {program_find(&arena, "latexmk"),
                                 "-norc",
                                 "-pdf",
                                 "-no-shell-escape",
                                 "-interaction=batchmode",
                                 "-halt-on-error",
                                 "-file-line-error",
                                 path_name(conversion->input),
                                 NULL};
    if (!words[0] || !program_find(&arena, "pdflatex")) {
        arena_finish(&arena);
        return diagnostics_file_error(
            diagnostics, NULL,
            "--pdf-engine latex needs latexmk and pdfLaTeX; on Debian, install " PACKAGES);
    }
    Failure failure;
    Budget budget;
    budget_init(&budget, conversion->options->limits, &failure);
    Buffer messages = {0};
    const bool is_printed =
        program_run((Program){words, conversion->folder, settings}, &budget, &messages) &&
        file_read(path_join(&arena, conversion->folder, "input.pdf"), SIZE_MAX, out);
    g_autofree char *log =
        disk_read_loosely(path_join(&arena, conversion->folder, "input.log"), SIZE_MAX);
    if (is_printed) {
        warn_of_overflow(conversion, log, diagnostics);
    } else {
        report_error(conversion, log,
                     failure_is_set(&failure) ? failure.message : "the document has no pages",
                     diagnostics);
    }
    buffer_finish(&messages);
    arena_finish(&arena);
    return is_printed;
}
