// A running Chromium, driven through its DevTools pipe.
#pragma once

#include "base/diagnostics.h"

#include <sys/types.h>

typedef struct {
    const char *program;
    pid_t process; // it leads a process group; 0 if it is not running
    int to;
    int from;
    const char *log;
    Buffer received;
    size_t taken; // of the bytes received
    int64_t last_id;
} Browser;

// NULL after reporting that there is none.
const char *browser_find(Arena *arena, Diagnostics *diagnostics);
// `folder` is an empty one for its profile and its log. False, with errno set, if it cannot start.
bool browser_start(Browser *browser, Arena *arena, const char *folder, bool is_offline);
// Returns its status as waitpid gives it.
int browser_stop(Browser *browser);

// `parameters` is the inside of a JSON object, and `session` is NULL for the browser itself.
// Returns the id that the reply will have.
int64_t browser_send(Browser *browser, const char *session, const char *method,
                     const char *parameters);
// Waits a moment for a message, which lasts until the next call. It is "" if none came, and NULL
// once the browser has gone.
const char *browser_receive(Browser *browser);
// The first string or number that has this key, at any depth and with its escapes; absent if there
// is none.
Span browser_field(const char *message, const char *key);
// The line of its log that best says what went wrong, or "".
const char *browser_last_words(const Browser *browser, Arena *arena);
