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

    KeyTable paths; // in the order first named; some may not exist
    Paths included; // the Markdown files among them whose text it takes in
    // For the student edition, the files that its solutions lead to and those that the rest of it
    // does. Each is absolute or relative to the source, and may be the name of an output.
    Paths solution_links;
    Paths open_links;
    Paths sought_ids;    // in the other chapters of its book, whether found or not
    Paths used_settings; // the names given to --set that it defines
} Inputs;

// Where a name that starts with "/" is looked for: the folder that was given, or the source's own.
const char *inputs_root(const Inputs *inputs);

// Under --safe, whether the path stays inside the given paths, symbolic links followed.
bool inputs_may_read(const Inputs *inputs, const char *path);
void inputs_add(Inputs *inputs, const char *path);
// The path of a file that the source names, now listed. It need not exist.
// NULL after reporting that --safe forbids it.
const char *inputs_locate(Inputs *inputs, const char *name, Span span);
// Reads a text file that the source names. NULL after reporting why it cannot.
const Source *inputs_read(Inputs *inputs, const char *name, Span span);
