// A .sprig file beside a handout is a source too, and would publish the figure of a solution.
#include "base/path.h"
#include "project/build.h"

#include <string.h>

static void add_files(Build *build, KeyTable *files, Paths paths, size_t first) {
    for (size_t i = first; i < paths.count; i++) {
        const char *real_path = path_real(&build->arena, paths.items[i]);
        key_table_add(files, real_path, strlen(real_path), NULL);
    }
}

static bool has_file(Build *build, const KeyTable *files, const char *path) {
    const char *real_path = path_real(&build->arena, path);
    return key_table_find(files, real_path, strlen(real_path)) != KEY_ABSENT;
}

void build_withhold_answers(Build *build) {
    if (build->options->report.edition != EDITION_STUDENT) {
        return;
    }
    KeyTable answers = {0};
    KeyTable undecided = {0}; // a document that fails may have a solution that was not seen as one
    for (size_t i = 0; i < build->jobs.count; i++) {
        const Job *job = &build->jobs.items[i];
        add_files(build, &answers, job->answer_files, 0);
        if (job->has_failed) {
            add_files(build, &undecided, job->inputs, 1);
        }
    }
    for (size_t i = 0; i < build->jobs.count; i++) {
        Job *job = &build->jobs.items[i];
        if (!path_has_extension(job->path, "sprig")) {
            continue;
        }
        if (has_file(build, &answers, job->path)) {
            job->outputs.count = 0;
            job->has_failed = false; // so that any earlier image is a left-over
        } else if (has_file(build, &undecided, job->path)) {
            job->has_failed = true;
        }
    }
    key_table_finish(&answers);
    key_table_finish(&undecided);
}
