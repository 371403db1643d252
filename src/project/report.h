// Turns one source into the files of its report, in memory. Nothing here writes to the disk.
//
// A Report owns all that it points to, and all zeros is an empty one. Options are borrowed.
// Output paths are relative to the output folder, use "/" and never contain "..".
#pragma once

#include "base/budget.h"
#include "figures/block/result.h"

typedef enum {
    TARGET_HTML = 1U << 0,
    TARGET_MARKDOWN = 1U << 1,
    TARGET_PDF = 1U << 2,
} Target;

typedef struct {
    unsigned targets;   // Target bits
    ImageFormat format; // of figure files
    int dpi;
    Edition edition;
    bool embed;
    bool safe;
    // With `safe`, the only files and folders that may be read, as the user gave them.
    const char *const *safe_roots;
    size_t safe_root_count;
    BudgetLimits limits;
    // cmark polls no Budget, so only ending the process can stop it. This is told how long the
    // next stretch of such work may take, and 0 when that is over. It may be NULL.
    void (*set_deadline)(double seconds);
} ReportOptions;

typedef struct {
    const char *path;
    const char *bytes;
    size_t length;
    // The path ends in ".pdf", and the bytes are the self-contained HTML to print into it.
    bool needs_printing;
} ReportFile;

// An output that is a plain copy of an existing file: a font, a part of KaTeX or a local image.
// Many documents may name the same copy, so it is not read here and need be made only once.
typedef struct {
    const char *path;
    const char *from; // may be a symbolic link: copy its contents
} ReportCopy;

typedef VECTOR(const char *) Paths;

typedef struct {
    VECTOR(ReportFile) files;
    VECTOR(ReportCopy) copies;
    // The author's files that the report depends on, the source first. It is filled in on failure
    // too, when it may name files that do not exist.
    Paths inputs;
    // Those .sprig files among them that were cut with a solution, and so hold answers.
    Paths answer_files;
    const char *title; // plain text; the file's name if the document has no title
    const char *lang;  // "en" unless the document says otherwise
    Arena arena;
} Report;

// HTML and Markdown, SVG figures, the student edition and the default limits.
ReportOptions report_default_options(void);

// `source_path` is a Markdown or .sprig file, as errors should name it. `name` is its path below
// the output folder, extension included: "notes/a.md" gives notes/a.html, notes/a.md, notes/a.pdf
// and notes/a-figures/ID.svg, and "x.sprig" gives x.svg whatever the targets.
// False after reporting every error; `files` and `copies` are then empty. It may start Pango.
bool report_build(Report *report, const ReportOptions *options, const char *source_path,
                  const char *name, Diagnostics *diagnostics);
// The same for a source whose bytes are in hand. Files that it names are found beside the path.
bool report_build_bytes(Report *report, const ReportOptions *options, const char *source_path,
                        const char *name, const char *bytes, size_t length,
                        Diagnostics *diagnostics);

typedef struct {
    const char *path; // of a document's HTML page or a figure's image
    const char *title;
    const char *lang; // may be NULL; the index is in the language that all entries share
} IndexEntry;

// Gives index.html, listing the entries in the order given. It never starts Pango.
bool report_build_index(Report *report, const ReportOptions *options, const IndexEntry *entries,
                        size_t count, Diagnostics *diagnostics);

void report_finish(Report *report);
