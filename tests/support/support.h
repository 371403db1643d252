// What many tests share: seeded randomness, scratch folders, shell commands and golden files.
#pragma once

#include "base/buffer.h"

#include <criterion/criterion.h>
#include <string.h>

typedef struct {
    uint64_t state; // the seed
} Random;

// From `low` to `high`, both included.
int64_t random_between(Random *random, int64_t low, int64_t high);

// A path inside the source tree, and the contents of a file there.
const char *project_path(Arena *arena, const char *path);
const char *project_read(Arena *arena, const char *path);

// Compares with a file in the source tree, or rewrites it when SPRIG_UPDATE_GOLDEN is set.
void expect_golden(const char *path, const char *actual);

// A temporary folder. Strings that its functions return live until scratch_finish removes it.
typedef struct {
    const char *path;
    Arena arena;
} Scratch;

typedef struct {
    int status; // 128 + the signal, if one ended it
    const char *out;
    const char *err;
} Run;

Scratch scratch_new(void);
void scratch_finish(Scratch *scratch);
// Makes any folders that `name` needs.
void scratch_write(Scratch *scratch, const char *name, const char *text);
// NULL if there is no such file.
const char *scratch_read(Scratch *scratch, const char *name);
// Runs a bash command in the folder, with the binary under test first on PATH as `sprig`.
Run scratch_run(Scratch *scratch, const char *format, ...) PRINTF_LIKE(2);

void expect_text(const char *text, const char *part, bool present, const char *file, int line);
#define EXPECT_CONTAINS(text, part) expect_text(text, part, true, __FILE__, __LINE__)
#define EXPECT_LACKS(text, part) expect_text(text, part, false, __FILE__, __LINE__)
