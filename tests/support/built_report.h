// Builds a document in a scratch folder, for the report tests. Everything given back lasts until
// reports_finish, which each suite runs after each test.
#pragma once

#include "project/report.h"
#include "support/support.h"

typedef struct {
    bool succeeded;
    Report report;
    const char *errors; // as printed, with the scratch folder left out of paths
    const char *page;   // "" if there is none, and likewise below
    const char *body;   // what is inside <main>
    const char *markdown;
} Built;

void reports_finish(void);
Scratch *report_scratch(void);
const char *repeated(const char *text, size_t count);
const char *formatted(const char *format, ...) PRINTF_LIKE(1);

// Saves the bytes as docs/NAME, and builds that as if "docs" were the path given.
Built build_named(ReportOptions options, const char *name, const char *bytes, size_t length);
// These build docs/a.md.
Built build_with(ReportOptions options, const char *text);
Built build_text(const char *text);
Built build_solutions(const char *text);
Built build_safely(const char *text);

// The bit for a format in ReportOptions.
unsigned format_bit(const char *name);

// NULL if there is no such output.
const ReportFile *built_file(const Built *built, const char *path);
const ReportCopy *built_copy(const Built *built, const char *path);
// Every output's path and bytes, and every copy's path.
const char *built_everything(const Built *built);
// As the cmark-gfm library renders it by itself.
const char *reference_html(const char *markdown);

#define EXPECT_BUILT(built) cr_assert((built).succeeded, "%s", (built).errors)
#define EXPECT_ERROR(text, message)                                                                \
    do {                                                                                           \
        Built failed = build_text(text);                                                           \
        cr_expect(!failed.succeeded && failed.report.files.count == 0);                            \
        EXPECT_CONTAINS(failed.errors, message);                                                   \
    } while (false)

#define YOUNG "```sprig young\n[3,1]\n```\n"
