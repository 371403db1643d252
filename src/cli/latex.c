// PLACEHOLDER
#include "cli/command.h"

static Status run_latex(Arguments *arguments) {
    (void)arguments;
    return STATUS_DONE;
}

const Command latex_command = {.name = "latex",
                               .operands = "",
                               .summary = "",
                               .details = "",
                               .example = "true\n",
                               .run = run_latex};
