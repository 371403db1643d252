// Child processes, and the signals that ask a build to stop.
#pragma once

#include "base/arena.h"

#include <signal.h>
#include <sys/types.h>

// Keeps SIGINT, SIGTERM and SIGHUP waiting, so that a build can clean up before it dies of them.
// Returns the mask that interrupts_release restores.
sigset_t interrupts_hold(void);
bool interrupts_are_pending(void);
void interrupts_release(const sigset_t *mask);

// A pipe whose ends no other program inherits.
bool process_open_pipe(int ends[2]);
// fork, but the child has no signal blocked and, on Linux, cannot outlive its parent.
pid_t process_fork(void);
// Waits for the child to end, and returns its status as waitpid gives it.
int process_wait(pid_t child);
// Such as "ended with status 3", for a status from waitpid.
const char *process_describe_end(Arena *arena, int status);
