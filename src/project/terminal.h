// What the user sees: messages, diagnostics, and a line of progress on a terminal.
#pragma once

#include "base/budget.h"
#include "base/diagnostics.h"

#include <stdio.h>

// Prints the diagnostics in order of path and place, and empties the list. Under GitHub Actions
// they also go to `annotations`, unless that is NULL. Returns whether there was no error.
bool terminal_report(Diagnostics *diagnostics, FILE *annotations);
// Only the annotations, and only under GitHub Actions.
void terminal_annotate(const Diagnostics *diagnostics, FILE *annotations);

// Prints one line that may hold the names of files, escaped as they are in diagnostics.
void terminal_say(FILE *stream, const char *format, ...) PRINTF_LIKE(2);

typedef struct {
    const char *activity; // such as "computing"; borrowed
    bool is_shown;
} Progress;

// A ProgressReport whose context is a Progress. Only a terminal shows it.
void progress_show(void *context, double seconds);
// Call it before printing anything else.
void progress_clear(Progress *progress);

// Seconds since some fixed moment.
double seconds_now(void);
