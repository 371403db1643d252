// Turns one source into the files of its report, in memory. Nothing here writes to the disk.
//
// A Report owns all that it points to, and all zeros is an empty one. Options are borrowed.
#pragma once

#include "render/format.h"

typedef struct {
    ReportFiles files;
    ReportCopies copies;
    // The author's files that the report depends on, the source first. It is filled in on failure
    // too, when it may name files that do not exist.
    Paths inputs;
    // These five are as in Inputs.
    Paths included;
    Paths solution_links;
    Paths open_links;
    Paths sought_ids;
    Paths used_settings;
    ChapterOutline outline; // from report_read, for a chapter
    bool was_read;          // a document, far enough for its links to be known
    const char *title; // plain text; the file's name if the document has no title. NULL on failure
    const char *lang;  // "en" unless the document says otherwise
    Arena arena;
} Report;

// HTML and Markdown, SVG figures, the student edition and the default limits.
ReportOptions report_default_options(void);

// `source_path` is a Markdown or .sprig file, as errors should name it. `name` is its path below
// the output folder, extension included: "notes/a.md" gives notes/a.html, notes/a.md, notes/a.pdf
// and notes/a-figures/ID.svg, and "x.sprig" gives x.svg whatever the formats.
// False after reporting every error; `files` and `copies` are then empty. It may start Pango.
bool report_build(Report *report, const ReportOptions *options, const char *source_path,
                  const char *name, Diagnostics *diagnostics);
// Reads a document only as far as its links, and a chapter as far as its outline. It gives no
// files.
bool report_read(Report *report, const ReportOptions *options, const char *source_path,
                 const char *name, Diagnostics *diagnostics);
// As report_build, for a source whose bytes are in hand. Files that it names are found beside the
// path.
bool report_build_bytes(Report *report, const ReportOptions *options, const char *source_path,
                        const char *name, const char *bytes, size_t length,
                        Diagnostics *diagnostics);

// Whether a folder built with these options gets an index.
bool report_wants_index(const ReportOptions *options);
// Gives index.html, listing the entries in the order given, in the language that they share.
// It never starts Pango.
bool report_build_index(Report *report, const ReportOptions *options, const IndexEntry *entries,
                        size_t count, Diagnostics *diagnostics);

// For the book in the options: the page with its contents, and the files that hold all of it.
bool report_build_cover(Report *report, const ReportOptions *options, Diagnostics *diagnostics);
bool report_wants_whole_book(const ReportOptions *options);
bool report_build_whole_book(Report *report, const ReportOptions *options,
                             Diagnostics *diagnostics);

void report_finish(Report *report);

Paths paths_copy(Arena *arena, Paths paths);
