// Takes documents through their passes, for the files that make reports. One report can need
// several: each version of an exam, its slides, or every chapter of a book.
#pragma once

#include "document/passes/passes.h"
#include "project/report.h"

// These two point into themselves, so they must not move once started.
typedef struct {
    Report *report;
    const ReportOptions *options;
    Diagnostics *diagnostics;
    Arena arena;
    Budget budget;
    Failure failure;
    Fonts *fonts;
    FormulaCheck formulas;
    Rendering rendering;
    KeyTable listed; // what the report's lists of paths hold already
    size_t earlier_errors;
    size_t earlier_diagnostics;
} ReportBuild;

typedef struct {
    ReportBuild *whole;
    Arena arena;
    ReportOptions options;
    Inputs inputs;
    Document document;
    LabelTable labels;
} DocumentBuild;

void report_build_start(ReportBuild *build, Report *report, const ReportOptions *options,
                        Diagnostics *diagnostics);
bool report_build_is_clean(const ReportBuild *build);
// Gives the report its files, unless there was an error. Returns whether there was none.
bool report_build_finish(ReportBuild *build);

// `name` is as for report_build.
void document_build_start(DocumentBuild *build, ReportBuild *whole, const char *path,
                          const char *name);
// Appends its source. False after reporting why it cannot.
bool document_build_load(DocumentBuild *build, Buffer *bytes);
// False if no pass may run.
bool document_build_read(DocumentBuild *build, Span saved);
void document_build_number(DocumentBuild *build);
// Runs the rest of the passes. Returns whether it is fit to be written.
bool document_build_evaluate(DocumentBuild *build);
// Makes it the document that the report's files are written for. The title may be NULL or "".
void document_build_present(DocumentBuild *build, const char *title);
// Tells the report what it depends on.
void document_build_finish(DocumentBuild *build);
// Only ending the process can stop some work, so this has it ended if that takes too long.
void document_build_set_deadline(const DocumentBuild *build, bool is_set);
