// One run of report_build: the files that it reads and the files that it gives.
// Every read of an author's file goes through here, which is what makes --safe hold.
#pragma once

#include "figures/block/figure.h"
#include "project/report.h"
#include "text/words.h"

// It borrows the report, the options and the diagnostics.
typedef struct {
    Report *report;
    const ReportOptions *options;
    Diagnostics *diagnostics;
    Arena *arena; // lasts until the build ends
    Budget *budget;
    const char *source_path;
    const char *stem; // the output path without its extension
    Words words;
    KeyTable input_paths;
    KeyTable file_paths; // numbered as report->files
    KeyTable copy_paths;
} Build;

void build_finish(Build *build);

// Under --safe, whether the path stays inside the given paths, symbolic links followed.
bool build_may_read(const Build *build, const char *path);
void build_add_input(Build *build, const char *path);
// The path of a file that the document names, now listed as an input. It need not exist.
// NULL after reporting that --safe forbids it.
const char *build_locate(Build *build, const char *name, Span span);
// Reads a text file that the document names. NULL after reporting why it cannot.
const Source *build_read_source(Build *build, const char *name, Span span);

// It takes a copy of the contents.
void build_add_file(Build *build, const char *path, const Buffer *contents, bool needs_printing);
void build_add_copy(Build *build, const char *path, const char *from);

// An output path, as the document's own pages have to write it.
const char *build_relative_path(const Build *build, const char *path);

// A fresh interpreter and fonts, whose results go to `arena`.
FigureContext build_start_figures(Build *build, Arena *arena);
void build_finish_figures(FigureContext *context);

// A relative path as a URL.
const char *path_as_url(Arena *arena, const char *path);
