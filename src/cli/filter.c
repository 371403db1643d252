// PLACEHOLDER
#include "cli/command.h"

static Status run_filter(Arguments *arguments) {
    (void)arguments;
    return STATUS_DONE;
}

const Command filter_command = {.name = "filter",
                                .operands = "",
                                .summary = "",
                                .details = "",
                                .example = "true\n",
                                .run = run_filter};
