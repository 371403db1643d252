// Runs another program to its end, within a budget.
#pragma once

#include "base/budget.h"
#include "base/buffer.h"

typedef struct {
    const char *const *words; // the first is its path; they end with NULL
    const char *folder;       // where it runs
    // Pairs of a name and a value to add to the environment, ending with NULL. It may be NULL.
    const char *const *settings;
} Program;

// Its path; NULL if it is not installed.
const char *program_find(Arena *arena, const char *name);
// Appends its standard error to `messages`, or else why it was stopped. False unless its status is
// 0.
bool program_run(Program program, Budget *budget, Buffer *messages);
