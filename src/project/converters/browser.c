// Prints a page to PDF with Chromium.
#include "base/file.h"
#include "base/limits.h"
#include "base/program.h"
#include "project/converters/converters.h"
#include "project/disk.h"
#include "project/process.h"
#include "project/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MICROSECONDS = 10000, TRAILER_BYTES = 32, STATUS_NOT_RUN = 127 };

static const char *const browser_names[] = {
    "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
};

static const char *const standing_flags[] = {
    "--headless",
    "--no-pdf-header-footer",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-extensions",
    "--disable-dev-shm-usage",
    "--no-first-run",
};

typedef struct {
    const Conversion *job;
    const char *program;
    const char *profile;
    const char *pdf;
    const char *log;
    Arena arena;
} Browser;

// These errors name no file, so that many documents give one between them.
static const char *find_browser(Arena *arena, Diagnostics *diagnostics) {
    const char *named = getenv("SPRIG_BROWSER");
    if (named && *named) {
        const char *program = program_find(arena, named);
        if (!program) {
            diagnostics_file_error(diagnostics, NULL,
                                   "SPRIG_BROWSER is '%s', which is not a program; install "
                                   "Chromium (on Debian, the package chromium) and name it there",
                                   named);
        }
        return program;
    }
    for (size_t i = 0; i < COUNT_OF(browser_names); i++) {
        const char *program = program_find(arena, browser_names[i]);
        if (program) {
            return program;
        }
    }
    diagnostics_file_error(diagnostics, NULL,
                           "--to pdf needs Chromium or Chrome; install one (on Debian, the package "
                           "chromium), or name it in SPRIG_BROWSER");
    return NULL;
}

static char **command_line(Browser *browser) {
    Arena *arena = &browser->arena;
    VECTOR(char *) words = {0};
    ARENA_PUSH(arena, &words, arena_string(arena, browser->program));
    for (size_t i = 0; i < COUNT_OF(standing_flags); i++) {
        ARENA_PUSH(arena, &words, arena_string(arena, standing_flags[i]));
    }
    // Chromium will not start as root with its sandbox. Everyone else keeps that protection.
    if (geteuid() == 0) {
        ARENA_PUSH(arena, &words, arena_string(arena, "--no-sandbox"));
    }
    if (browser->job->options->safe) {
        ARENA_PUSH(arena, &words, arena_string(arena, "--host-resolver-rules=MAP * ~NOTFOUND"));
        ARENA_PUSH(arena, &words, arena_string(arena, "--no-proxy-server"));
    }
    g_autofree char *address = g_filename_to_uri(browser->job->input, NULL, NULL);
    ARENA_PUSH(arena, &words, arena_printf(arena, "--user-data-dir=%s", browser->profile));
    ARENA_PUSH(arena, &words, arena_printf(arena, "--print-to-pdf=%s", browser->pdf));
    ARENA_PUSH(arena, &words, arena_string(arena, address));
    ARENA_PUSH(arena, &words, NULL);
    return words.items;
}

static pid_t start(Browser *browser) {
    char **words = command_line(browser);
    const pid_t child = process_fork();
    if (child == 0) {
        const int log = open(browser->log, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(log, STDOUT_FILENO);
        dup2(log, STDERR_FILENO);
        execv(words[0], words);
        _exit(STATUS_NOT_RUN);
    }
    return child;
}

// False if it had to be killed. Whatever it started goes when the worker's process group does.
static bool finishes_in_time(pid_t child, double max_seconds, int *status) {
    const double deadline = seconds_now() + max_seconds;
    while (waitpid(child, status, WNOHANG) == 0) {
        if (seconds_now() > deadline) {
            kill(child, SIGKILL);
            process_wait(child);
            return false;
        }
        g_usleep(POLL_MICROSECONDS);
    }
    return true;
}

static bool is_whole_pdf(const Buffer *pdf) {
    const size_t tail = MIN(pdf->length, TRAILER_BYTES);
    return g_str_has_prefix(buffer_text(pdf), "%PDF-") &&
           memmem(pdf->data + pdf->length - tail, tail, "%%EOF", strlen("%%EOF"));
}

static void note_last_words(const Browser *browser, Diagnostics *diagnostics) {
    Buffer log = {0};
    if (file_read(browser->log, MEBIBYTE, &log) && log.length > 0) {
        const char *line = strrchr(g_strchomp(log.data), '\n');
        g_autofree char *text = g_utf8_make_valid(line ? line + 1 : log.data, -1);
        diagnostics_note(diagnostics, "the browser said: %s", text);
    }
    buffer_finish(&log);
}

static bool print(Browser *browser, Buffer *pdf, Diagnostics *diagnostics) {
    const Conversion *job = browser->job;
    const pid_t child = start(browser);
    int status = 0;
    if (child < 0) {
        return diagnostics_file_error(diagnostics, job->source, "cannot start %s: %s",
                                      browser->program, strerror(errno));
    }
    if (!finishes_in_time(child, job->options->limits.max_seconds, &status)) {
        return diagnostics_file_error(
            diagnostics, job->source,
            "%s did not print this in time; --max-seconds raises the limit", browser->program);
    }
    if (status != 0 || !file_read(browser->pdf, SIZE_MAX, pdf) || !is_whole_pdf(pdf)) {
        diagnostics_file_error(diagnostics, job->source, "%s %s without printing a whole PDF",
                               browser->program, process_describe_end(&browser->arena, status));
        note_last_words(browser, diagnostics);
        return false;
    }
    return true;
}

bool browser_convert(const Conversion *job, Buffer *pdf, Diagnostics *diagnostics) {
    Browser browser = {.job = job};
    browser.program = find_browser(&browser.arena, diagnostics);
    browser.profile = arena_printf(&browser.arena, "%s.profile", job->input);
    browser.pdf = arena_printf(&browser.arena, "%s.pdf", job->input);
    browser.log = arena_printf(&browser.arena, "%s.log", job->input);
    const bool is_printed = browser.program && print(&browser, pdf, diagnostics);
    disk_remove_tree(browser.profile);
    arena_finish(&browser.arena);
    return is_printed;
}
