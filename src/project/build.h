// One run of `sprig build`, and its steps in order.
//
// Workers turn sources into staged files. The parent, which never calls Pango, decides what may
// replace what and moves the files in. A Build owns all its strings, in its arena or its folder's.
#pragma once

#include "project/folder.h"
#include "project/report.h"

#include <time.h>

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
    bool is_main;            // as in ReportFile
    Version version;
    bool is_current;    // the folder has it already
    const char *staged; // the new file; NULL if it is current, and under --check
    const char *page;   // a staged page that is still to be printed, or NULL
} Output;

typedef enum {
    ROLE_SOURCE,
    ROLE_OUTLINE, // a possible chapter, which is only read
    ROLE_COVER,
    ROLE_WHOLE_BOOK,
    ROLE_NONE,   // it is to give nothing
    ROLE_FAILED, // because its book has, as has been reported
} JobRole;

typedef struct BookBuild BookBuild;

// One source, and what building it gave.
typedef struct {
    const char *path; // as errors name it
    const char *real_path;
    const char *name;  // its path below the output folder
    const char *key;   // as the output list names it
    const char *root;  // the folder that was searched for it; NULL if it was only named
    size_t number;     // keeps its staged files apart from the others'
    bool is_named;     // on the command line
    bool is_included;  // by another source
    bool is_bystander; // it is read for its links, but not built
    bool is_withheld;  // from students, so that its earlier outputs are to go
    JobRole role;
    const BookBuild *book; // these two may be NULL
    const Chapter *chapter;
    bool has_failed;
    const char *title;
    const char *lang;
    VECTOR(Output) outputs;
    const char *packed_diagnostics; // as its worker sent them; may be NULL
    Span message;                   // all that its worker sent, under --watch
    // The next eight are as in Report.
    bool was_read;
    Paths inputs;
    Paths included;
    Paths solution_links;
    Paths open_links;
    Paths sought_ids;
    Paths used_settings;
    ChapterOutline outline;
    Paths doubtful_links; // what it names at all, if it has failed and may have solutions
} Job;

typedef VECTOR(Job) Jobs;

typedef struct Build Build;
struct Build {
    const BuildOptions *options;
    bool is_watched;
    struct timespec started; // these two are for --watch, and the second may be NULL
    const Build *earlier;
    Folder folder;
    Paths found; // the sources, before books added their own jobs
    size_t book_file_count;
    VECTOR(BookBuild *) books;
    Jobs jobs; // in order of path, and then those of the books themselves
    Jobs bystanders;
    Jobs skipped; // .qmd files in a folder, with only their paths and names
    Job index;    // it has outputs only if the folder is to have one
    bool has_folder_input;
    bool is_search_complete; // if not, a source that seems gone may only be out of reach
    Diagnostics diagnostics;
    VECTOR(const char *) notices; // what was left out on purpose, and why
    Arena arena;
};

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
// Whether one file was named, and nothing else. It is then built whatever else uses it.
bool build_is_of_one_file(const Build *build);
// Finds the books, and gives each job its role in them. False if a signal asked the program to
// stop.
bool build_outline_books(Build *build);
void build_finish_books(Build *build);
// Fails every job if a name given to --set is defined in none.
void build_check_settings(Build *build);
// Fills in the rest, and stages what has changed. False if a signal asked the program to stop.
bool build_run_workers(Build *build, Job *jobs, size_t count);
// Finds and reads the bystanders, for the student edition. False likewise.
bool build_read_bystanders(Build *build);
// Keeps a file that a folder's document includes from giving any output or diagnostic.
void build_drop_included(Build *build);
// Adds the jobs' diagnostics to the build's. One that several gave, as for a missing font, is
// added once.
void build_gather_diagnostics(Build *build);
// Keeps a source that only solutions lead to from giving a file in the student edition.
void build_withhold_answers(Build *build);
// Fails each job that has a file whose name a depfile cannot hold.
void build_check_depfile_names(Build *build);
// Prints the pages that the workers staged, with one browser. False if a signal asked to stop.
bool build_print(Build *build);
// Refuses what would lose work or clash, adds the index, and finds the left-overs.
void build_plan(Build *build, Plan *plan);
void build_commit(Build *build, const Plan *plan);
// For --check, instead of committing. Returns whether the folder is up to date.
bool build_list_changes(Build *build, const Plan *plan);
void build_write_depfile(Build *build);
// Warns of any page of a solutions edition in a student's folder that its list does not name.
void build_warn_of_keys(Build *build);

// Compares the report's files with the folder's, and stages those that differ.
void job_take_report(Build *build, Job *job, const Report *report);
// Does the same for the contents of one output.
bool job_stage_bytes(Build *build, const Job *job, Output *output, const char *bytes,
                     size_t length);
// And for one copy.
bool job_stage_copy(Build *build, const Job *job, Output *output);
// Makes whatever it gave in an earlier build a left-over.
void job_give_nothing(Job *job);
// Whether the folder has all its outputs, which then count as current.
bool job_outputs_are_current(Build *build, Job *job);
// Appends what its worker sent in the last build, if that still holds.
bool job_reuse(Build *build, Job *job, Buffer *message);
// What the index links to; "" if there is nothing.
const char *job_page(const Job *job);
