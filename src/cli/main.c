#include "cli/command.h"
#include "project/terminal.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

const Command *const commands[] = {
    &build_command,  &draw_command, &eval_command, &latex_command,
    &filter_command, &new_command,  &help_command, NULL,
};

const Command *command_find(const char *name) {
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
    }
    return NULL;
}

static void reject_command(Arguments *arguments, const char *word) {
    Suggestion nearest = suggestion_for(word, strlen(word));
    for (const Command *const *command = commands; *command; command++) {
        suggestion_offer(&nearest, (*command)->name);
    }
    suggestion_offer(&nearest, "--version");
    suggestion_offer(&nearest, "--help");
    arguments_reject_unknown(arguments, "command", &nearest);
}

static Status run(Arguments *arguments, char *const *words, size_t count) {
    if (count == 0) {
        arguments_reject(arguments,
                         "name a command: build, draw, eval, latex, filter, new or help");
        return STATUS_USAGE;
    }
    if (strcmp(words[0], "--version") == 0) {
        puts("sprig " SPRIG_VERSION);
        return STATUS_DONE;
    }
    const bool wants_help = strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0;
    arguments->command = wants_help ? &help_command : command_find(words[0]);
    if (!arguments->command) {
        reject_command(arguments, words[0]);
        return STATUS_USAGE;
    }
    arguments_parse(arguments, words + 1, count - 1);
    if (arguments->is_wrong) {
        return STATUS_USAGE;
    }
    if (arguments->values[FLAG_HELP]) {
        help_print_command(arguments->command);
        return STATUS_DONE;
    }
    return arguments->command->run(arguments);
}

static bool finish_output(void) {
    Diagnostics diagnostics = {0};
    if (fflush(stdout) != 0) {
        diagnostics_file_error(&diagnostics, NULL, "cannot write the output: %s", strerror(errno));
    } else if (ferror(stdout)) {
        diagnostics_file_error(&diagnostics, NULL, "cannot write the output");
    }
    return terminal_report(&diagnostics, NULL);
}

int main(int count, char **words) {
    // A limit on file size should be an error like a full disk, not a silent death.
    signal(SIGXFSZ, SIG_IGN);
    // If the caller ignores SIGCHLD, no worker's exit status can be had.
    signal(SIGCHLD, SIG_DFL);

    Arguments arguments = {0};
    const Status status = run(&arguments, words + 1, count > 0 ? (size_t)count - 1 : 0);
    if (status == STATUS_USAGE) {
        const bool is_specific = arguments.command && arguments.command != &help_command;
        fprintf(stderr, "Try 'sprig help%s%s'.\n", is_specific ? " " : "",
                is_specific ? arguments.command->name : "");
    }
    arena_finish(&arguments.arena);
    return finish_output() ? (int)status : STATUS_ERROR;
}
