// What a source's solutions use has to be withheld even in a run that does not build that source.
// So the folder's other documents, and the pages that solutions lead to, are read for their links.
#include "base/limits.h"
#include "base/path.h"
#include "document/links.h"
#include "project/disk.h"
#include "project/link_graph.h"

#include <glib.h>

typedef struct {
    Build *build;
    KeyTable known; // the real paths of the jobs and bystanders
} Survey;

static bool may_read(const Build *build, const char *path) {
    return inputs_may_read(&(Inputs){.options = &build->options->report}, path);
}

static void add_bystander(Survey *survey, const char *path, const char *name) {
    Build *build = survey->build;
    Arena *arena = &build->arena;
    if (!path_is_source(path) || !path_is_file(path) || !may_read(build, path)) {
        return;
    }
    Job job = {.path = path, .real_path = path_real(arena, path), .name = name};
    job.root = path_folder(arena, path);
    for (const char *slash = name; (slash = strchr(slash + 1, '/'));) {
        job.root = path_join(arena, job.root, "..");
    }
    bool is_new = false;
    key_table_add(&survey->known, job.real_path, strlen(job.real_path), &is_new);
    if (is_new) {
        job.key = path_relative(arena, build->folder.real_path, path_in_real_folder(arena, path));
        job.is_bystander = true;
        ARENA_PUSH(arena, &build->bystanders, job);
    }
}

static void add_listed(Survey *survey) {
    Build *build = survey->build;
    Arena *arena = &build->arena;
    for (size_t i = 0; i < build->folder.list.sources.count; i++) {
        const ListedSource *source = &build->folder.list.sources.items[i];
        const char *path = folder_source_path(&build->folder, source);
        add_bystander(survey, path,
                      path_join(arena, path_folder(arena, source->page), path_name(path)));
    }
}

static void add_linked(Survey *survey, const Job *job, Paths links) {
    Arena *arena = &survey->build->arena;
    for (size_t i = 0; i < links.count; i++) {
        const char *path = link_path(arena, job, links.items[i]);
        if (path_has_extension(path, "html") || path_has_extension(path, "pdf")) {
            path = arena_printf(arena, "%.*smd", (int)(path_extension(path) - path), path);
        } else if (!*path_extension(path)) {
            path = arena_printf(arena, "%s.md", path);
        }
        if (path_is_markdown(path)) {
            add_bystander(survey, path, path_name(path));
        }
    }
}

// A document that fails may have a solution that was not seen as one, so all that it names is in
// doubt, unless there is no sign of a solution in it.
static void note_doubts(Build *build, Job *job) {
    if (!job->has_failed || !path_is_markdown(job->path)) {
        return;
    }
    Buffer text = {0};
    for (size_t i = 0; i <= job->included.count; i++) {
        const char *path = i == 0 ? job->path : job->included.items[i - 1];
        if (may_read(build, path)) {
            g_autofree char *part = disk_read_loosely(path, LIMIT_SOURCE_BYTES);
            buffer_printf(&text, "%s\n", part);
        }
    }
    const char *all = buffer_text(&text);
    if (strstr(all, "::") || strcasestr(all, "solution") || strcasestr(all, "answer")) {
        links_add_possible(&build->arena, &job->doubtful_links, span_of(all));
    }
    buffer_finish(&text);
}

// The job is a copy, since adding a bystander moves the others.
static void follow(Survey *survey, Job job) {
    add_linked(survey, &job, job.solution_links);
    add_linked(survey, &job, job.doubtful_links);
    if (job.is_bystander && !output_list_find_source(&survey->build->folder.list, job.key)) {
        add_linked(survey, &job, job.open_links);
    }
}

// This spares a Makefile that builds each document alone from reading all the others each time.
static bool needs_no_survey(const Build *build) {
    return build_is_of_one_file(build) && build->jobs.items[0].solution_links.count == 0;
}

bool build_read_bystanders(Build *build) {
    if (build->options->report.edition != EDITION_STUDENT || needs_no_survey(build)) {
        return true;
    }
    Survey survey = {.build = build};
    for (size_t i = 0; i < build->jobs.count; i++) {
        const char *path = build->jobs.items[i].real_path;
        key_table_add(&survey.known, path, strlen(path), NULL);
    }
    add_listed(&survey);
    for (size_t i = 0; i < build->skipped.count; i++) {
        add_bystander(&survey, build->skipped.items[i].path, build->skipped.items[i].name);
    }
    for (size_t i = 0; i < build->jobs.count; i++) {
        note_doubts(build, &build->jobs.items[i]);
        follow(&survey, build->jobs.items[i]);
    }
    bool is_finished = true;
    for (size_t done = 0; is_finished && done < build->bystanders.count;) {
        const size_t end = build->bystanders.count;
        is_finished = build_run_workers(build, build->bystanders.items + done, end - done);
        for (; is_finished && done < end; done++) {
            note_doubts(build, &build->bystanders.items[done]);
            follow(&survey, build->bystanders.items[done]);
        }
    }
    key_table_finish(&survey.known);
    return is_finished;
}
