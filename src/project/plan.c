// Works out what the output folder should hold after this build, and the changes that lead there.
#include "base/path.h"
#include "project/owners.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>

#define INDEX_PATH "index.html"

typedef struct {
    Build *build;
    Plan *plan;
    Owners owners;
    const OutputList *old;
    bool *is_kept; // for each source on the old list, whether its outputs stay as they are
} Planner;

static bool *kept_flag(const Planner *planner, const char *key) {
    const uint32_t index = key_table_find(&planner->old->source_keys, key, strlen(key));
    return index == KEY_ABSENT ? NULL : &planner->is_kept[index];
}

static void set_kept(const Planner *planner, const char *key, bool is_kept) {
    bool *flag = kept_flag(planner, key);
    if (flag) {
        *flag = is_kept;
    }
}

static bool is_gone(const Planner *planner, const ListedSource *source) {
    Build *build = planner->build;
    struct stat status;
    return build->is_search_complete &&
           lstat(path_join(&build->arena, build->folder.real_path, source->key), &status) != 0 &&
           (errno == ENOENT || errno == ENOTDIR);
}

// A source of an earlier build gives way to one of this build that makes the same page.
static bool is_displaced(const Planner *planner, const ListedSource *source) {
    const Owner *owner = owners_find(&planner->owners, source->page);
    if (!owner || owner->job->has_failed || owner->output->copied_from) {
        return false;
    }
    Build *build = planner->build;
    diagnostics_warning(&build->diagnostics, (Span){0}, "%s now comes from %s instead of %s",
                        folder_path(&build->folder, source->page), owner->job->path,
                        folder_source_path(&build->folder, source));
    return true;
}

static void choose_kept_sources(Planner *planner) {
    Build *build = planner->build;
    for (size_t i = 0; i < planner->old->sources.count; i++) {
        planner->is_kept[i] = true;
    }
    for (size_t i = 0; i < build->jobs.count; i++) {
        set_kept(planner, build->jobs.items[i].key, build->jobs.items[i].has_failed);
    }
    for (size_t i = 0; i < build->bystanders.count; i++) {
        set_kept(planner, build->bystanders.items[i].key, !build->bystanders.items[i].is_withheld);
    }
    set_kept(planner, INDEX_KEY, false);
    for (size_t i = 0; i < planner->old->sources.count; i++) {
        const ListedSource *source = &planner->old->sources.items[i];
        if (planner->is_kept[i] && (is_gone(planner, source) || is_displaced(planner, source))) {
            planner->is_kept[i] = false;
        }
    }
}

static void plan_change(Planner *planner, Change change) {
    ARENA_PUSH(&planner->build->arena, &planner->plan->changes, change);
}

static void plan_job(Planner *planner, Job *job) {
    if (job->has_failed || job->outputs.count == 0) {
        return;
    }
    const bool has_edition = job != &planner->build->index;
    const ListedSource source = {
        job->key, has_edition ? planner->build->options->report.edition : EDITION_STUDENT,
        job->lang, job_page(job), job->title};
    OutputList *list = &planner->plan->list;
    const uint32_t maker = output_list_add_source(list, &source);
    for (size_t i = 0; i < job->outputs.count; i++) {
        Owner *owner = owners_find(&planner->owners, job->outputs.items[i].path);
        const Output *output = owner->output;
        output_list_add_file(list, output->path, &output->version, maker);
        if (!output->is_current && !owner->is_planned) {
            plan_change(planner, (Change){owner->change, output->path, job, output});
        }
        owner->is_planned = true;
    }
}

// A file that this build makes as well is listed only as it will be.
static void carry_file(Planner *planner, const ListedFile *file, uint32_t maker) {
    const Owner *owner = owners_find(&planner->owners, file->path);
    ListedFile carried = *file;
    Version version = {0};
    if (owner && owner->is_planned) {
        version = owner->output->version;
        carried.versions.items = &version;
        carried.versions.count = 1;
    }
    output_list_carry(&planner->plan->list, planner->old, &carried, maker);
}

static void carry_kept_files(Planner *planner) {
    for (size_t i = 0; i < planner->old->files.count; i++) {
        const ListedFile *file = &planner->old->files.items[i];
        for (size_t j = 0; j < file->makers.count; j++) {
            if (planner->is_kept[file->makers.items[j]]) {
                carry_file(planner, file, file->makers.items[j]);
            }
        }
    }
}

static bool some_source_makes_index(const Planner *planner) {
    if (owners_find(&planner->owners, INDEX_PATH)) {
        return true;
    }
    const ListedFile *listed = output_list_find(planner->old, INDEX_PATH);
    for (size_t i = 0; listed && i < listed->makers.count; i++) {
        if (planner->is_kept[listed->makers.items[i]]) {
            return true;
        }
    }
    return false;
}

// Building single files keeps up an index that the folder has, but does not start one.
static bool wants_index(const Planner *planner) {
    const Build *build = planner->build;
    const bool is_asked_for = build->has_folder_input ? report_wants_index(&build->options->report)
                                                      : kept_flag(planner, INDEX_KEY) != NULL;
    return is_asked_for && !some_source_makes_index(planner);
}

typedef VECTOR(IndexEntry) IndexEntries;

static void add_entry(Arena *arena, IndexEntries *entries, const ListedSource *source) {
    if (*source->page) {
        ARENA_PUSH(arena, entries,
                   (IndexEntry){source->page, source->title, *source->lang ? source->lang : NULL});
    }
}

static int compare_entries(const void *first, const void *second) {
    return path_compare_naturally(((const IndexEntry *)first)->path,
                                  ((const IndexEntry *)second)->path);
}

static IndexEntries index_entries(const Planner *planner) {
    Arena *arena = &planner->build->arena;
    IndexEntries entries = {0};
    for (size_t i = 0; i < planner->plan->list.sources.count; i++) {
        add_entry(arena, &entries, &planner->plan->list.sources.items[i]);
    }
    for (size_t i = 0; i < planner->old->sources.count; i++) {
        if (planner->is_kept[i]) {
            add_entry(arena, &entries, &planner->old->sources.items[i]);
        }
    }
    if (entries.count > 0) {
        qsort(entries.items, entries.count, sizeof(IndexEntry), compare_entries);
    }
    return entries;
}

// An index.html that sprig did not write is the folder's own, unless it is the same as sprig's.
static bool index_is_the_authors(const Planner *planner) {
    Build *build = planner->build;
    for (size_t i = 0; i < build->index.outputs.count; i++) {
        const Output *output = &build->index.outputs.items[i];
        if (strcmp(output->path, INDEX_PATH) == 0) {
            return !output->is_current && !output_list_find(planner->old, INDEX_PATH) &&
                   folder_inspect(&build->folder, INDEX_PATH).kind != FOUND_NOTHING;
        }
    }
    return false;
}

static void plan_index(Planner *planner) {
    Build *build = planner->build;
    const IndexEntries entries = index_entries(planner);
    if (entries.count == 0) {
        return;
    }
    Job *index = &build->index;
    *index = (Job){.path = folder_path(&build->folder, INDEX_PATH),
                   .name = INDEX_PATH,
                   .key = INDEX_KEY,
                   .number = build->jobs.count};
    Report report = {0};
    index->has_failed = !report_build_index(&report, &build->options->report, entries.items,
                                            entries.count, &build->diagnostics);
    job_take_report(build, index, &report);
    report_finish(&report);
    if (!index_is_the_authors(planner)) {
        owners_admit(&planner->owners, index);
        plan_job(planner, index);
        set_kept(planner, INDEX_KEY, index->has_failed);
    }
}

static void plan_left_over(Planner *planner, const ListedFile *file) {
    Build *build = planner->build;
    const Found found = folder_inspect(&build->folder, file->path);
    if (found.kind == FOUND_NOTHING || found.kind == FOUND_OBSTACLE ||
        owners_is_input(&planner->owners, file->path)) {
        return;
    }
    if (listed_file_match(file, &found.contents) || build->options->force ||
        build->options->check) {
        plan_change(planner, (Change){.kind = CHANGE_REMOVE, .path = file->path});
        return;
    }
    diagnostics_file_error(&build->diagnostics, folder_path(&build->folder, file->path),
                           "this is left over, but was edited after sprig wrote it; "
                           "move it away, or --force removes it");
    output_list_carry(&planner->plan->list, planner->old, file, file->makers.items[0]);
}

static void warn_of_solutions(const Planner *planner) {
    Build *build = planner->build;
    const OutputList *list = &planner->plan->list;
    for (size_t i = 0; i < list->sources.count; i++) {
        if (list->sources.items[i].edition == EDITION_SOLUTIONS) {
            diagnostics_warning(&build->diagnostics, (Span){0},
                                "%s still holds the solutions edition of %s", build->folder.path,
                                folder_source_path(&build->folder, &list->sources.items[i]));
        }
    }
}

void build_plan(Build *build, Plan *plan) {
    Planner planner = {.build = build, .plan = plan, .old = &build->folder.list};
    planner.is_kept = ARENA_ARRAY(&build->arena, bool, planner.old->sources.count);
    owners_init(&planner.owners, build);
    for (size_t i = 0; i < build->jobs.count; i++) {
        owners_admit(&planner.owners, &build->jobs.items[i]);
    }
    choose_kept_sources(&planner);
    for (size_t i = 0; i < build->jobs.count; i++) {
        plan_job(&planner, &build->jobs.items[i]);
    }
    if (wants_index(&planner)) {
        plan_index(&planner);
    }
    carry_kept_files(&planner);
    for (size_t i = 0; i < planner.old->files.count; i++) {
        if (!output_list_find(&plan->list, planner.old->files.items[i].path)) {
            plan_left_over(&planner, &planner.old->files.items[i]);
        }
    }
    if (build->options->report.edition == EDITION_STUDENT) {
        warn_of_solutions(&planner);
    }
    owners_finish(&planner.owners);
}
