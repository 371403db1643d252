// The author's files that one source depends on. Every read of such a file goes through here,
// which is what makes --safe, --watch and --depfile hold.
#pragma once

#include "document/options.h"

typedef VECTOR(const char *) Paths;

// Fill in the fields up to `source_path`, which it borrows, and zero the rest.
typedef struct {
    const ReportOptions *options;
    Arena *arena;
    Diagnostics *diagnostics;
    const char *source_path;

    KeyTable paths;     // in the order first named; some may not exist
    Paths included;     // the Markdown files among them whose text it takes in
    Paths answer_files; // the .sprig files among them that were cut with a solution
} Inputs;

// Under --safe, whether the path stays inside the given paths, symbolic links followed.
bool inputs_may_read(const Inputs *inputs, const char *path);
void inputs_add(Inputs *inputs, const char *path);
// The path of a file that the source names, now listed. It need not exist.
// NULL after reporting that --safe forbids it.
const char *inputs_locate(Inputs *inputs, const char *name, Span span);
// Reads a text file that the source names. NULL after reporting why it cannot.
const Source *inputs_read(Inputs *inputs, const char *name, Span span);
