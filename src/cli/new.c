// `sprig new`: copies a starter out of templates/starters.
#include "base/path.h"
#include "base/resource.h"
#include "cli/command.h"
#include "project/disk.h"
#include "project/terminal.h"

#include <glib.h>
#include <sys/stat.h>

typedef struct {
    const char *name;
    const char *resource;
    const char *path;
    bool is_document;
    bool has_solutions;
} Starter;

static const Starter starters[] = {
    {"handout", "starters/handout.md", "handout.md", true, true},
    {"essay", "starters/essay.md", "essay.md", true, false},
    {"ci", "starters/workflow.yml", ".github/workflows/sprig.yml", false, false},
};

static const char *starter_name(size_t index) {
    return index < COUNT_OF(starters) ? starters[index].name : NULL;
}

static bool create_starter(Arena *arena, const Starter *starter, const char *path,
                           Diagnostics *diagnostics) {
    struct stat status;
    if (lstat(path, &status) == 0) {
        return diagnostics_file_error(diagnostics, path,
                                      "this exists already, and is not overwritten");
    }
    const Resource *resource = resource_find(starter->resource);
    return (g_mkdir_with_parents(path_folder(arena, path), 0777) == 0 &&
            disk_create(path, resource->text, resource->length)) ||
           disk_report_errno(diagnostics, path, "write");
}

static void print_next_step(const Starter *starter, const char *path) {
    terminal_say(stdout, "wrote %s", path);
    if (!starter->is_document) {
        puts("Its first lines say what to set before you commit it.");
        return;
    }
    g_autofree char *quoted = g_shell_quote(path);
    const bool is_plain = path[strspn(path, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./")] == 0;
    const char *word = is_plain ? path : quoted;
    terminal_say(stdout, "Build it with: sprig build %s", word);
    if (starter->has_solutions) {
        terminal_say(stdout, "And its key:   sprig build %s --edition solutions -o key", word);
    }
}

static Status run_new(Arguments *arguments) {
    const size_t count = arguments->operands.count;
    const char *folder = count == 2 ? arguments->operands.items[1] : ".";
    if (count < 1 || count > 2 || !*folder) {
        arguments_reject(arguments, "name a starter (%s), then perhaps a folder",
                         choices_join(&arguments->arena, starter_name, "|"));
        return STATUS_USAGE;
    }
    const Starter *starter = &starters[arguments_choose(arguments, "starter", starter_name,
                                                        arguments->operands.items[0])];
    if (arguments->is_wrong) {
        return STATUS_USAGE;
    }
    const char *path = path_join(&arguments->arena, folder, starter->path);
    Diagnostics diagnostics = {0};
    if (create_starter(&arguments->arena, starter, path, &diagnostics)) {
        print_next_step(starter, path);
    }
    return terminal_report(&diagnostics, NULL) ? STATUS_DONE : STATUS_ERROR;
}

const Command new_command = {
    .name = "new",
    .operands = "handout|essay|ci [DIR]",
    .summary = "start a handout, an essay or a CI workflow",
    .details = "It writes handout.md, essay.md or .github/workflows/sprig.yml in DIR, which is\n"
               "the current folder unless given. It never overwrites a file.\n",
    .example = "sprig new handout week1\n",
    .run = run_new,
};
