#include "project/browser.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/program.h"
#include "project/disk.h"
#include "project/process.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <unistd.h>

// Chromium reads its commands from one descriptor and answers on the next.
enum {
    COMMANDS = 3,
    ANSWERS = 4,
    WAIT_MILLISECONDS = 100,
    READ_BYTES = 64 * 1024,
    STATUS_NOT_RUN = 127
};

static const char *const browser_names[] = {
    "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
};

static const char *const standing_flags[] = {
    "--headless",
    "--remote-debugging-pipe",
    "--no-startup-window",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-extensions",
    "--disable-dev-shm-usage",
    "--no-first-run",
    // A tab is used again for the next page, which these would give a new process each time.
    "--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument",
    "--disable-renderer-backgrounding",
};

// These errors name no file, so that many documents give one between them.
const char *browser_find(Arena *arena, Diagnostics *diagnostics) {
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

static const char **command_line(const Browser *browser, Arena *arena, const char *folder,
                                 bool is_offline) {
    VECTOR(const char *) words = {0};
    ARENA_PUSH(arena, &words, browser->program);
    for (size_t i = 0; i < COUNT_OF(standing_flags); i++) {
        ARENA_PUSH(arena, &words, standing_flags[i]);
    }
    // Chromium will not start as root with its sandbox. Everyone else keeps that protection.
    if (geteuid() == 0) {
        ARENA_PUSH(arena, &words, "--no-sandbox");
    }
    if (is_offline) {
        ARENA_PUSH(arena, &words, "--host-resolver-rules=MAP * ~NOTFOUND");
        ARENA_PUSH(arena, &words, "--no-proxy-server");
    }
    ARENA_PUSH(arena, &words, arena_printf(arena, "--user-data-dir=%s/profile", folder));
    ARENA_PUSH(arena, &words, NULL);
    return words.items;
}

static _Noreturn void become_browser(const char **words, const char *log_path, int commands,
                                     int answers) {
    setpgid(0, 0);
    // Each is moved out of the way first, as it may have the number that another is to get.
    const int ends[] = {fcntl(commands, F_DUPFD_CLOEXEC, ANSWERS + 1),
                        fcntl(answers, F_DUPFD_CLOEXEC, ANSWERS + 1)};
    const int log = open(log_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    dup2(ends[0], COMMANDS);
    dup2(ends[1], ANSWERS);
    execv(words[0], (char **)words);
    _exit(STATUS_NOT_RUN);
}

bool browser_start(Browser *browser, Arena *arena, const char *folder, bool is_offline) {
    int commands[2];
    int answers[2];
    if (!process_open_pipe(commands)) {
        return false;
    }
    if (!process_open_pipe(answers)) {
        close(commands[0]);
        close(commands[1]);
        return false;
    }
    *browser = (Browser){browser->program, .to = commands[1], .from = answers[0],
                         .log = path_join(arena, folder, "log")};
    const char **words = command_line(browser, arena, folder, is_offline);
    const pid_t process = process_fork();
    if (process == 0) {
        become_browser(words, browser->log, commands[0], answers[1]);
    }
    close(commands[0]);
    close(answers[1]);
    if (process < 0) {
        close(browser->to);
        close(browser->from);
        return false;
    }
    setpgid(process, process);
    browser->process = process;
    return true;
}

int browser_stop(Browser *browser) {
    kill(-browser->process, SIGKILL);
    close(browser->to);
    close(browser->from);
    buffer_finish(&browser->received);
    const int status = process_wait(browser->process);
    browser->process = 0;
    return status;
}

// A browser that has gone is noticed on receiving.
int64_t browser_send(Browser *browser, const char *session, const char *method,
                     const char *parameters) {
    Buffer command = {0};
    buffer_printf(&command, "{\"id\":%lld,\"method\":\"%s\",\"params\":{%s}",
                  (long long)++browser->last_id, method, parameters);
    if (session) {
        buffer_printf(&command, ",\"sessionId\":\"%s\"", session);
    }
    buffer_add_char(&command, '}');
    void (*const handler)(int) = signal(SIGPIPE, SIG_IGN);
    file_write_all(browser->to, command.data, command.length + 1);
    signal(SIGPIPE, handler);
    buffer_finish(&command);
    return browser->last_id;
}

// Each message ends with a NUL.
const char *browser_receive(Browser *browser) {
    Buffer *received = &browser->received;
    if (browser->taken == received->length) {
        buffer_truncate(received, 0);
        browser->taken = 0;
    }
    for (size_t searched = browser->taken;
         !memchr(buffer_text(received) + searched, 0, received->length - searched);) {
        searched = received->length;
        if (poll(&(struct pollfd){.fd = browser->from, .events = POLLIN}, 1, WAIT_MILLISECONDS) <=
            0) {
            return "";
        }
        char bytes[READ_BYTES];
        const ssize_t count = read(browser->from, bytes, sizeof bytes);
        if (count <= 0) {
            return count < 0 && errno == EINTR ? "" : NULL;
        }
        buffer_add_bytes(received, bytes, (size_t)count);
    }
    const char *message = received->data + browser->taken;
    browser->taken += strlen(message) + 1;
    return message;
}

Span browser_field(const char *message, const char *key) {
    g_autofree char *start = g_strdup_printf("\"%s\":", key);
    const char *value = strstr(message, start);
    if (!value) {
        return (Span){0};
    }
    value += strlen(start);
    return *value == '"' ? (Span){.text = value + 1, .length = strcspn(value + 1, "\"")}
                         : (Span){.text = value, .length = strcspn(value, ",}")};
}

const char *browser_last_words(const Browser *browser, Arena *arena) {
    g_autofree char *log = g_strchomp(disk_read_loosely(browser->log, MEBIBYTE));
    const char *line = strstr(log, "FATAL");
    for (line = line ? line : log + strlen(log); line > log && line[-1] != '\n';) {
        line--;
    }
    return arena_substring(arena, line, strcspn(line, "\n"));
}
