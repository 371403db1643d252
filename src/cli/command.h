// The commands, and what the parser and `sprig help` know of them. All of it is static.
#pragma once

#include "cli/arguments.h"

typedef enum { STATUS_DONE, STATUS_ERROR, STATUS_USAGE, STATUS_STALE } Status;

struct Command {
    const char *name;
    const char *operands; // as a usage line shows them
    const char *summary;
    const char *details; // whole lines
    const char *example; // whole lines of shell, which run in an empty folder
    unsigned flags;      // FLAG_BIT of each that it takes
    // An operand may then start with a minus sign, as -1/2 does.
    bool takes_expressions;
    Status (*run)(Arguments *arguments);
};

extern const Command build_command;
extern const Command draw_command;
extern const Command eval_command;
extern const Command latex_command;
extern const Command filter_command;
extern const Command new_command;
extern const Command help_command;

// Ends with NULL.
extern const Command *const commands[];

// NULL if there is none.
const Command *command_find(const char *name);

// Prints to standard output.
void help_print_command(const Command *command);
