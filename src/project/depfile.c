// --depfile: a Makefile rule for each source, in the dialect that Ninja reads too.
#include "base/path.h"
#include "project/build.h"
#include "project/disk.h"

#include <string.h>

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

// Ninja refuses a target that its build file does not declare, so figures and fonts are left out.
static void add_rule(Build *build, const Job *job, Buffer *out) {
    const size_t start = out->length;
    for (size_t i = 0; i < job->outputs.count; i++) {
        if (job_output_is_main(job, &job->outputs.items[i])) {
            buffer_add(out, out->length > start ? " " : "");
            add_path(out, folder_path(&build->folder, job->outputs.items[i].path));
        }
    }
    if (out->length == start) {
        return;
    }
    buffer_add_char(out, ':');
    for (size_t i = 0; i < job->inputs.count; i++) {
        buffer_add_char(out, ' ');
        add_path(out, job->inputs.items[i]);
    }
    buffer_add_char(out, '\n');
    // An empty rule lets Make carry on when the author deletes an input.
    for (size_t i = 1; i < job->inputs.count; i++) {
        add_path(out, job->inputs.items[i]);
        buffer_add(out, ":\n");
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
    if (is_free) {
        disk_replace(path, &rules, &build->diagnostics);
    } else {
        diagnostics_file_error(&build->diagnostics, path,
                               "this is a source or an output, so it cannot be the depfile");
    }
    buffer_finish(&rules);
}
