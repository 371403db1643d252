// --depfile: a Makefile rule for each source, in the dialect that Ninja reads too.
#include "base/path.h"
#include "project/books.h"
#include "project/disk.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

// No escape of these suits both programs.
#define UNWRITABLE ";|\t\n\r"
// Make would take a line that starts with such a name for a variable or a pattern.
#define UNFIT_FOR_TARGET "=%"
// Ninja 1.11 splits a name at these, and then finds the rule always out of date.
#define SPLIT_BY_NINJA "&'\"?*<>^`"

// The two kinds of line in a depfile: a rule for a source, and an empty one.
#define NAME "(?:\\\\.|[^\\s\\\\:])"
#define RULE                                                                                       \
    NAME "++(?: " NAME "++)*+: " NAME "+\\.(?i:md|markdown|qmd|sprig|yml)(?: " NAME "++)*+\\r?\\n"
#define OUTPUT_FIRST "(?=" NAME "+\\.(?:html|md|pdf|svg|png|tex|docx)[ :])"
#define DEPFILE "\\A(?:" OUTPUT_FIRST RULE "(?:" NAME "++:\\r?\\n)*+)*+\\z"

static bool check_name(Build *build, const char *path, const char *forbidden) {
    const char *fault = strpbrk(path, forbidden);
    if (fault) {
        return diagnostics_file_error(
            &build->diagnostics, path, "a depfile cannot hold this name, because of its %s",
            g_ascii_iscntrl(*fault) ? "tab or line end"
                                    : arena_printf(&build->arena, "'%c'", *fault));
    }
    fault = strpbrk(path, SPLIT_BY_NINJA);
    if (fault && !getenv("MAKELEVEL")) {
        diagnostics_warning(&build->diagnostics, (Span){0},
                            "Ninja may rebuild every time, because of the %c in %s", *fault, path);
    }
    return true;
}

static bool check_names(Build *build, const Job *job) {
    const char *target = folder_path(&build->folder, job_page(job));
    // Make takes `target: a=b` for a variable too.
    bool is_sound = check_name(build, job->path, UNWRITABLE "=") &&
                    check_name(build, target, UNWRITABLE UNFIT_FOR_TARGET);
    for (size_t i = 1; i < job->inputs.count; i++) {
        is_sound &= check_name(build, job->inputs.items[i], UNWRITABLE);
    }
    return is_sound;
}

void build_check_depfile_names(Build *build) {
    for (size_t i = 0; i < build->jobs.count; i++) {
        Job *job = &build->jobs.items[i];
        const size_t first = build->diagnostics.list.count;
        if (!job->has_failed && job->outputs.count > 0) {
            job->has_failed =
                !check_names(build, job) ||
                (build->options->report.strict && !diagnostics_harden(&build->diagnostics, first));
        }
    }
}

static void add_path(Buffer *out, const char *path) {
    for (; *path; path++) {
        if (strchr(" \t#:", *path)) {
            buffer_add_char(out, '\\');
        } else if (*path == '$') {
            buffer_add_char(out, '$');
        }
        buffer_add_char(out, *path);
    }
}

// Any chapter can change the numbers in the others.
static Paths all_inputs(Build *build, const Job *job) {
    Paths inputs = paths_copy(&build->arena, job->inputs);
    for (size_t i = 0; job->book && i < job->book->inputs.count; i++) {
        if (strcmp(job->book->inputs.items[i], job->path) != 0) {
            ARENA_PUSH(&build->arena, &inputs, job->book->inputs.items[i]);
        }
    }
    return inputs;
}

// Ninja refuses a target that its build file does not declare, so figures and fonts are left out.
static void add_rule(Build *build, const Job *job, Buffer *out) {
    const Paths inputs = all_inputs(build, job);
    const size_t start = out->length;
    for (size_t i = 0; i < job->outputs.count; i++) {
        if (job->outputs.items[i].is_main) {
            buffer_add(out, out->length > start ? " " : "");
            add_path(out, folder_path(&build->folder, job->outputs.items[i].path));
        }
    }
    if (out->length == start) {
        return;
    }
    buffer_add_char(out, ':');
    for (size_t i = 0; i < inputs.count; i++) {
        buffer_add_char(out, ' ');
        add_path(out, inputs.items[i]);
    }
    buffer_add_char(out, '\n');
    // An empty rule lets Make carry on when the author deletes an input.
    for (size_t i = 1; i < inputs.count; i++) {
        if (!strpbrk(inputs.items[i], UNFIT_FOR_TARGET)) {
            add_path(out, inputs.items[i]);
            buffer_add(out, ":\n");
        }
    }
}

static bool is_used_by(Build *build, const Job *job, const char *real_path) {
    for (size_t i = 0; i < job->inputs.count; i++) {
        if (strcmp(path_real(&build->arena, job->inputs.items[i]), real_path) == 0) {
            return true;
        }
    }
    for (size_t i = 0; i < job->outputs.count; i++) {
        const char *path = job->outputs.items[i].path;
        if (strcmp(path_join(&build->arena, build->folder.real_path, path), real_path) == 0) {
            return true;
        }
    }
    return false;
}

static bool holds_something_else(const char *path) {
    g_autofree char *text = disk_read_loosely(path, SIZE_MAX);
    return !g_regex_match_simple(DEPFILE, text, G_REGEX_RAW, 0) ||
           (path_is_file(path) && access(path, R_OK) != 0);
}

void build_write_depfile(Build *build) {
    const char *path = build->options->depfile;
    const char *real_path = path_real(&build->arena, path);
    Buffer rules = {0};
    // `--depfile a.md b.md` is an easy slip, and a.md is then no source of this run.
    bool is_free =
        !path_is_source(real_path) && strcmp(path_name(real_path), OUTPUT_LIST_NAME) != 0;
    for (size_t i = 0; i < build->jobs.count; i++) {
        is_free = is_free && !is_used_by(build, &build->jobs.items[i], real_path);
        add_rule(build, &build->jobs.items[i], &rules);
    }
    if (!is_free) {
        diagnostics_file_error(&build->diagnostics, path,
                               "this is a source or an output, so it cannot be the depfile");
    } else if (holds_something_else(path)) {
        diagnostics_file_error(&build->diagnostics, path,
                               "sprig did not write this file, so it cannot be the depfile");
    } else {
        disk_replace(path, &rules, &build->diagnostics);
    }
    buffer_finish(&rules);
}
