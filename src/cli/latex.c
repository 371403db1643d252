// `sprig latex`: answers what a paper asked for during LaTeX's last run.
#include "base/path.h"
#include "cli/command.h"
#include "project/disk.h"
#include "project/hosts/latex_requests.h"
#include "project/terminal.h"

#include <glib.h>

static bool may_replace(const char *path, Diagnostics *diagnostics) {
    g_autofree char *start = disk_read_loosely(path, sizeof ANSWERS_START);
    return !start[0] || g_str_has_prefix(start, ANSWERS_START) ||
           diagnostics_file_error(diagnostics, path,
                                  "sprig did not write this, so it is not overwritten");
}

// LaTeX may put its requests in another folder than the paper's, and latexmk then names them.
static void answer_paper(Guest *guest, const char *named, bool is_strict) {
    Arena *arena = &guest->arena;
    Diagnostics *diagnostics = guest->diagnostics;
    const bool names_requests = g_str_has_suffix(named, REQUESTS_ENDING);
    const size_t ending = names_requests                     ? strlen(REQUESTS_ENDING)
                          : path_has_extension(named, "tex") ? strlen(".tex")
                                                             : 0;
    const char *stem = arena_substring(arena, named, strlen(named) - ending);
    const char *requests_path = arena_printf(arena, "%s" REQUESTS_ENDING, stem);
    const char *answers_path = arena_printf(arena, "%s" ANSWERS_ENDING, stem);
    if (!path_is_file(requests_path)) {
        diagnostics_file_error(
            diagnostics, named,
            "there is no %s; LaTeX writes it when it runs on a paper that has \\usepackage{sprig}",
            requests_path);
        return;
    }
    const Source *requests = source_read(arena, diagnostics, requests_path);
    Buffer answers = {0};
    if (requests && may_replace(answers_path, diagnostics) &&
        latex_answer_requests(guest, requests, names_requests ? "." : path_folder(arena, named),
                              &answers) &&
        (!is_strict || diagnostics_harden(diagnostics, 0))) {
        disk_replace(answers_path, &answers, diagnostics);
    }
    buffer_finish(&answers);
}

static Status run_latex(Arguments *arguments) {
    const BudgetLimits limits = arguments_limits(arguments);
    if (arguments->operands.count != 1) {
        arguments_reject(arguments, "give one paper, such as paper.tex");
    }
    if (arguments->is_wrong) {
        return STATUS_USAGE;
    }
    Diagnostics diagnostics = {0};
    Guest guest;
    guest_start(&guest, limits, &diagnostics);
    answer_paper(&guest, arguments->operands.items[0], arguments->values[FLAG_STRICT] != NULL);
    guest_finish(&guest);
    return terminal_report(&diagnostics, stdout) ? STATUS_DONE : STATUS_ERROR;
}

const Command latex_command = {
    .name = "latex",
    .operands = "PAPER.tex",
    .summary = "answer the requests of a LaTeX paper",
    .details = "LaTeX writes the requests of a paper that uses sprig.sty. This answers them in\n"
               "PAPER.sprig.tex, which LaTeX's next run reads. With the latexmkrc from\n"
               "'sprig new latex', latexmk does all three steps.\n",
    .example = "sprig new latex\npdflatex paper.tex\nsprig latex paper.tex\npdflatex paper.tex\n",
    .flags = FLAG_BIT(FLAG_STRICT) | LIMIT_FLAGS,
    .run = run_latex,
};
