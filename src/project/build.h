// One run of `sprig build`, and its steps in order.
//
// Workers turn sources into staged files. The parent, which never calls Pango, decides what may
// replace what and moves the files in. A Build owns all its strings, in its arena or its folder's.
#pragma once

#include "project/folder.h"
#include "project/report.h"

// What the output list calls the maker of index.html. No source can have this name.
#define INDEX_KEY "(index)"

typedef struct {
    const char *const *paths;
    size_t path_count;
    const char *output;
    ReportOptions report;
    bool check;
    bool force;
    bool quiet;
    size_t jobs;
    const char *depfile; // may be NULL
} BuildOptions;

typedef struct {
    const char *path;        // below the output folder
    const char *copied_from; // NULL unless it is a plain copy, which jobs may share
    Version version;
    bool is_current;    // the folder has it already
    const char *staged; // the new file; NULL if it is current, and under --check
} Output;

// One source, and what building it gave.
typedef struct {
    const char *path; // as errors name it
    const char *name; // its path below the output folder
    const char *key;  // as the output list names it
    const char *root; // the folder that was searched for it; NULL if it was only named
    size_t number;    // keeps its staged files apart from the others'
    bool has_failed;
    const char *title;
    const char *lang;
    VECTOR(Output) outputs;
    Paths inputs;
    Paths answer_files; // as in Report
} Job;

typedef struct {
    const BuildOptions *options;
    Folder folder;
    VECTOR(Job) jobs; // in order of path
    Job index;        // it has outputs only if the folder is to have one
    bool has_folder_input;
    bool is_search_complete; // if not, a source that seems gone may only be out of reach
    Diagnostics diagnostics;
    Arena arena;
} Build;

typedef enum {
    CHANGE_ADD,
    CHANGE_REPLACE,
    CHANGE_REMOVE,
    CHANGE_EDITED,  // it would take --force; only --check plans these two
    CHANGE_FOREIGN, // likewise, for a file that is not on the list
} ChangeKind;

typedef struct {
    ChangeKind kind;
    const char *path;
    Job *job;             // NULL for a left-over
    const Output *output; // likewise
} Change;

typedef struct {
    VECTOR(Change) changes; // job by job, then the left-overs; in the build's arena
    OutputList list;        // as it will be once they are made
} Plan;

// Fills in the jobs' paths, names and keys.
void build_find_sources(Build *build);
// Fills in the rest, and stages what has changed. False if a signal asked the program to stop.
bool build_run_workers(Build *build);
// Keeps a .sprig source that a solution shows from giving a file in the student edition.
void build_withhold_answers(Build *build);
// Refuses what would lose work or clash, adds the index, and finds the left-overs.
void build_plan(Build *build, Plan *plan);
void build_commit(Build *build, const Plan *plan);
// For --check, instead of committing. Returns whether the folder is up to date.
bool build_list_changes(Build *build, const Plan *plan);
void build_write_depfile(Build *build);

// Compares the report's files with the folder's, and stages those that differ.
void job_take_report(Build *build, Job *job, const Report *report);
// Does the same for one copy.
bool job_stage_copy(Build *build, const Job *job, Output *output);
// Whether it is a page, a PDF or a .sprig file's image, and not a file that one of those uses.
bool job_output_is_main(const Job *job, const Output *output);
// What the index links to; "" if there is nothing.
const char *job_page(const Job *job);
