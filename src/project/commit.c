// Makes a plan's changes, or lists them for --check.
#include "project/build.h"
#include "project/terminal.h"

#include <string.h>

static void carry_all(OutputList *list, const OutputList *from) {
    for (size_t i = 0; i < from->files.count; i++) {
        const ListedFile *file = &from->files.items[i];
        for (size_t j = 0; j < file->makers.count; j++) {
            output_list_carry(list, from, file, file->makers.items[j]);
        }
    }
}

// While files move, the stored list admits both the old and the new. So wherever a build stops,
// the next one recognises every file as sprig's own.
static bool save_journal(Build *build, const Plan *plan) {
    OutputList journal = {0};
    carry_all(&journal, &plan->list);
    carry_all(&journal, &build->folder.list);
    const bool is_saved = folder_save_list(&build->folder, &journal, &build->diagnostics);
    output_list_finish(&journal);
    return is_saved;
}

// The end of the run of changes that belong to one document.
static size_t group_end(const Plan *plan, size_t start) {
    size_t end = start + 1;
    while (end < plan->changes.count &&
           plan->changes.items[end].job == plan->changes.items[start].job) {
        end++;
    }
    return end;
}

static bool prepare_folders(Build *build, const Plan *plan) {
    bool is_ready = true;
    const char *previous = NULL;
    for (size_t i = 0; i < plan->changes.count; i++) {
        const char *path = plan->changes.items[i].path;
        const char *slash = strrchr(path, '/');
        const size_t prefix = slash ? (size_t)(slash + 1 - path) : 0;
        const bool is_same_folder =
            previous && strncmp(previous, path, prefix) == 0 && !strchr(previous + prefix, '/');
        if (!is_same_folder && !folder_prepare(&build->folder, path, &build->diagnostics)) {
            is_ready = false;
        }
        previous = path;
    }
    return is_ready;
}

static void print_written(Build *build, const Change *changes, size_t count) {
    Buffer line = {0};
    size_t figures = 0;
    for (size_t i = 0; i < count; i++) {
        if (changes[i].output->is_main) {
            buffer_printf(&line, "%s%s", line.length > 0 ? ", " : "",
                          folder_path(&build->folder, changes[i].path));
        } else if (!changes[i].output->copied_from) {
            figures++;
        }
    }
    if (line.length == 0) {
        terminal_say(stdout, "wrote %zu file%s for %s", count, count == 1 ? "" : "s",
                     changes[0].job->path);
    } else if (figures > 0) {
        terminal_say(stdout, "wrote %s and %zu figure%s", line.data, figures,
                     figures == 1 ? "" : "s");
    } else {
        terminal_say(stdout, "wrote %s", line.data);
    }
    buffer_finish(&line);
}

static void print_changes(Build *build, const Plan *plan) {
    size_t start = 0;
    while (start < plan->changes.count) {
        const Change *change = &plan->changes.items[start];
        if (change->job) {
            const size_t end = group_end(plan, start);
            print_written(build, change, end - start);
            start = end;
        } else {
            terminal_say(stdout, "removed %s", folder_path(&build->folder, change->path));
            start++;
        }
    }
    if (plan->changes.count == 0 && build->diagnostics.error_count == 0) {
        terminal_say(stdout, "%s is up to date", build->folder.path);
    }
}

static bool make_changes(Build *build, const Plan *plan) {
    bool is_done = true;
    for (size_t i = 0; i < plan->changes.count; i++) {
        const Change *change = &plan->changes.items[i];
        if (change->kind == CHANGE_REMOVE) {
            is_done &= folder_remove(&build->folder, change->path, &build->diagnostics);
        } else if (!folder_move_in(&build->folder, change->output->staged, change->path,
                                   &build->diagnostics)) {
            return false;
        }
    }
    return is_done;
}

void build_commit(Build *build, const Plan *plan) {
    if (plan->changes.count > 0 &&
        !(prepare_folders(build, plan) && save_journal(build, plan) && make_changes(build, plan))) {
        return;
    }
    if (folder_save_list(&build->folder, &plan->list, &build->diagnostics) &&
        !build->options->quiet) {
        print_changes(build, plan);
    }
}

bool build_list_changes(Build *build, const Plan *plan) {
    static const char *const states[] = {
        [CHANGE_ADD] = "missing",   [CHANGE_REPLACE] = "stale",       [CHANGE_REMOVE] = "left over",
        [CHANGE_EDITED] = "edited", [CHANGE_FOREIGN] = "not sprig's",
    };
    Diagnostics annotations = {0};
    for (size_t i = 0; i < plan->changes.count; i++) {
        const Change *change = &plan->changes.items[i];
        const char *path = folder_path(&build->folder, change->path);
        const char *origin = change->job && change->job != &build->index
                                 ? arena_printf(&build->arena, " (from %s)", change->job->path)
                                 : "";
        terminal_say(stdout, "%s: %s%s", states[change->kind], path, origin);
        diagnostics_file_error(&annotations, path, "%s%s; run sprig build and commit the result",
                               states[change->kind], origin);
    }
    terminal_annotate(&annotations, stdout);
    diagnostics_finish(&annotations);
    if (plan->changes.count == 0 && !build->options->quiet) {
        print_changes(build, plan);
    }
    return plan->changes.count == 0;
}
