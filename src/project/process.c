#include "project/process.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};

sigset_t interrupts_hold(void) {
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        // Blocking one that is ignored, as under nohup, would make it count.
        struct sigaction action;
        if (sigaction(interrupts[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&held, interrupts[i]);
        }
    }
    sigset_t earlier;
    sigprocmask(SIG_BLOCK, &held, &earlier);
    return earlier;
}

bool interrupts_are_pending(void) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        if (sigismember(&pending, interrupts[i])) {
            return true;
        }
    }
    return false;
}

void interrupts_release(const sigset_t *mask) {
    sigprocmask(SIG_SETMASK, mask, NULL);
}

static void die_with(pid_t parent) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != parent) {
        _exit(EXIT_FAILURE);
    }
}

bool process_open_pipe(int ends[2]) {
    return g_unix_open_pipe(ends, FD_CLOEXEC, NULL);
}

pid_t process_fork(void) {
    const pid_t parent = getpid();
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        die_with(parent);
        sigset_t none;
        sigemptyset(&none);
        interrupts_release(&none);
    }
    return child;
}

int process_wait(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

const char *process_describe_end(Arena *arena, int status) {
    if (WIFSIGNALED(status)) {
        return arena_printf(arena, "was ended by signal %d (%s)", WTERMSIG(status),
                            strsignal(WTERMSIG(status)));
    }
    return arena_printf(arena, "ended with status %d", WEXITSTATUS(status));
}
