// `sprig new`: copies a starter out of templates/starters.
#include "base/path.h"
#include "base/resource.h"
#include "cli/command.h"
#include "project/disk.h"
#include "project/terminal.h"

#include <glib.h>
#include <sys/stat.h>

enum { MOST_FILES = 5 };

typedef struct {
    const char *resource;
    const char *path;
} StarterFile;

typedef struct {
    const char *name;
    StarterFile files[MOST_FILES];
    const char *source; // what to give `sprig build`; NULL if there is advice instead
    bool has_solutions;
    const char *advice;
} Starter;

static const Starter starters[] = {
    {"handout", {{"starters/handout.md", "handout.md"}}, "handout.md", .has_solutions = true},
    {"essay", {{"starters/essay.md", "essay.md"}}, .source = "essay.md"},
    {"exam", {{"starters/exam.md", "exam.md"}}, "exam.md", .has_solutions = true},
    {"slides",
     {{"starters/slides.md", "slides.md"}},
     .advice = "Build it there with: sprig build slides.md --to slides"},
    {"book",
     {{"starters/book/_sprig.yml", "_sprig.yml"},
      {"starters/book/common.md", "common.md"},
      {"starters/book/heaps.md", "heaps.md"},
      {"starters/book/sums.md", "sums.md"}},
     .advice = "Build it there with: sprig build . --to html"},
    {"latex",
     {{"starters/paper.tex", "paper.tex"},
      {"latex/sprig.sty", "sprig.sty"},
      {"starters/latexmkrc", "latexmkrc"}},
     .advice = "Build it there with: latexmk -pdf paper.tex"},
    {"filter",
     {{"filter/sprig.lua", "_extensions/sprig/sprig.lua"},
      {"filter/_extension.yml", "_extensions/sprig/_extension.yml"}},
     .advice = "In Quarto, write 'filters: [sprig]'. Give pandoc --lua-filter and the first file."},
    {"ci",
     {{"starters/workflow.yml", ".github/workflows/sprig.yml"}},
     .advice = "Its first lines say what to set before you commit it."},
};

static const char *starter_name(size_t index) {
    return index < COUNT_OF(starters) ? starters[index].name : NULL;
}

// Writes none of its files if any exists.
static bool create_starter(Arena *arena, const Starter *starter, const char *folder,
                           Diagnostics *diagnostics) {
    for (size_t i = 0; i < MOST_FILES && starter->files[i].path; i++) {
        const char *path = path_join(arena, folder, starter->files[i].path);
        struct stat status;
        if (lstat(path, &status) == 0) {
            diagnostics_file_error(diagnostics, path,
                                   "this exists already, and is not overwritten");
        }
    }
    for (size_t i = 0; i < MOST_FILES && starter->files[i].path && diagnostics->error_count == 0;
         i++) {
        const char *path = path_join(arena, folder, starter->files[i].path);
        const Resource *resource = resource_find(starter->files[i].resource);
        if (g_mkdir_with_parents(path_folder(arena, path), 0777) != 0 ||
            !disk_create(path, resource->text, resource->length)) {
            return disk_report_errno(diagnostics, path, "write");
        }
        terminal_say(stdout, "wrote %s", path);
    }
    return diagnostics->error_count == 0;
}

static void print_next_step(Arena *arena, const Starter *starter, const char *folder) {
    if (!starter->source) {
        puts(starter->advice);
        return;
    }
    const char *path = path_join(arena, folder, starter->source);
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
    Diagnostics diagnostics = {0};
    if (create_starter(&arguments->arena, starter, folder, &diagnostics)) {
        print_next_step(&arguments->arena, starter, folder);
    }
    return terminal_report(&diagnostics, NULL) ? STATUS_DONE : STATUS_ERROR;
}

const Command new_command = {
    .name = "new",
    .operands = "handout|essay|exam|slides|book|latex|filter|ci [DIR]",
    .summary = "start a document, a LaTeX paper, a filter or a CI workflow",
    .details = "It writes the starter's files in DIR, which is the current folder unless given.\n"
               "It never overwrites a file.\n",
    .example = "sprig new handout week1\n",
    .run = run_new,
};
