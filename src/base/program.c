#include "base/program.h"

#include "base/path.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MILLISECONDS_BETWEEN_CHECKS = 20 };

const char *program_find(Arena *arena, const char *name) {
    g_autofree char *path = g_find_program_in_path(name);
    return path ? arena_string(arena, path) : NULL;
}

// Collects what it says until it ends. False if the budget ran out first.
static bool listen_to(pid_t process, int descriptor, Budget *budget, Buffer *messages) {
    while (budget_check(budget) && budget_reserve(budget, process_resident_bytes(process), 1)) {
        struct pollfd ready = {.fd = descriptor, .events = POLLIN};
        if (poll(&ready, 1, MILLISECONDS_BETWEEN_CHECKS) <= 0) {
            continue;
        }
        char bytes[4096];
        const ssize_t count = read(descriptor, bytes, sizeof bytes);
        if (count > 0) {
            buffer_add_bytes(messages, bytes, (size_t)count);
        } else if (count == 0 || errno != EINTR) {
            return true;
        }
    }
    return false;
}

bool program_run(Program program, Budget *budget, Buffer *messages) {
    GPid process = 0;
    int descriptor = -1;
    GError *error = NULL;
    // Whatever would record the time takes this for it, so that equal inputs give equal bytes.
    g_auto(GStrv) environment =
        g_environ_setenv(g_get_environ(), "SOURCE_DATE_EPOCH", "946684800", TRUE);
    for (const char *const *setting = program.settings; setting && *setting; setting += 2) {
        environment = g_environ_setenv(environment, setting[0], setting[1], TRUE);
    }
    if (!g_spawn_async_with_pipes(program.folder, (char **)program.words, environment,
                                  G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                                  NULL, &process, NULL, NULL, &descriptor, &error)) {
        buffer_add(messages, error->message);
        g_error_free(error);
        return false;
    }
    const bool has_ended = listen_to(process, descriptor, budget, messages);
    if (!has_ended) {
        kill(process, SIGKILL);
        buffer_truncate(messages, 0);
        buffer_add(messages, failure_message(budget->failure));
    }
    close(descriptor);
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    if (status != 0 && messages->length == 0) {
        buffer_printf(messages, "%s failed without saying why", path_name(program.words[0]));
    }
    return has_ended && status == 0;
}
