// `sprig help`, written from the tables that the commands, kinds and functions themselves use.
#include "lang/help.h"

#include "base/utf8.h"
#include "cli/command.h"
#include "figures/kinds/kinds.h"

#include <stdio.h>
#include <string.h>

enum { PAGE_WIDTH = 80, MARGIN = 2, NAME_COLUMN = 16, TOPIC_COLUMN = 22, FLAG_COLUMN = 33 };

// Continues a line that has reached `indent`, and starts later ones there.
static void print_wrapped(const char *text, size_t indent) {
    size_t column = indent;
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        const size_t length = strcspn(text, " ");
        const size_t width = utf8_count(text, length);
        if (column > indent && column + 1 + width > PAGE_WIDTH) {
            printf("\n%*s", (int)indent, "");
            column = indent;
        }
        printf("%s%.*s", column > indent ? " " : "", (int)length, text);
        column += width + (column > indent);
        text += length;
    }
    putchar('\n');
}

static void print_entry(const char *term, const char *meaning, size_t column) {
    size_t used = MARGIN + utf8_count(term, strlen(term));
    printf("%*s%s", MARGIN, "", term);
    if (used + MARGIN > column) {
        putchar('\n');
        used = 0;
    }
    printf("%*s", (int)(column - used), "");
    print_wrapped(meaning, column);
}

static void print_lines(const char *prefix, const char *lines) {
    while (*lines) {
        const size_t length = strcspn(lines, "\n");
        printf("%*s%s%.*s\n", MARGIN, "", prefix, (int)length, lines);
        lines += length + (lines[length] == '\n');
    }
}

static void print_overview(void) {
    puts("sprig solves combinatorial games, draws them and builds reports on them.\n\n"
         "Usage: sprig COMMAND ...\n"
         "       sprig --version\n\nCommands:");
    for (const Command *const *command = commands; *command; command++) {
        print_entry((*command)->name, (*command)->summary, NAME_COLUMN);
    }
    puts("\nKinds of block:");
    for (size_t i = 0; i < kind_count(); i++) {
        print_entry(kind_at(i)->name, kind_at(i)->summary, NAME_COLUMN);
    }
    puts("\nFunctions:");
    for (size_t topic = 0; topic < help_topic_count(); topic++) {
        Buffer names = {0};
        for (size_t i = 0; i < help_function_count(topic); i++) {
            buffer_printf(&names, "%s ", help_function(topic, i)->name);
        }
        print_entry(help_topic_name(topic), buffer_text(&names), TOPIC_COLUMN);
        buffer_finish(&names);
    }
    puts("\n'sprig help NAME' explains any of these, with an example.");
}

void help_print_command(const Command *command) {
    printf("sprig %s: %s\n\nUsage: sprig %s %s\n\n%s\nFlags:\n", command->name, command->summary,
           command->name, command->operands, command->details);
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        if (!command_takes(command, id)) {
            continue;
        }
        const Flag *flag = &flags[id];
        Buffer term = {0};
        if (flag->letter) {
            buffer_printf(&term, "-%c, ", flag->letter);
        }
        Arena arena = {0};
        buffer_printf(&term, "%s%s%s", flag->name, flag->value ? " " : "",
                      flag->value ? flag_value(&arena, id) : "");
        arena_finish(&arena);
        print_entry(buffer_text(&term), flag->summary, FLAG_COLUMN);
        buffer_finish(&term);
    }
    puts("\nExample:");
    print_lines("$ ", command->example);
}

static void print_options(const char *heading, const KindOption *options, size_t count) {
    if (count > 0) {
        printf("\n%s:\n", heading);
    }
    for (size_t i = 0; i < count; i++) {
        Buffer term = {0};
        const bool is_choice =
            options[i].type == OPTION_CHOICE || options[i].type == OPTION_CHOICES;
        buffer_printf(&term, "%s: %s", options[i].name, is_choice ? "" : options[i].form);
        for (size_t j = 0; is_choice && options[i].choices[j].word; j++) {
            buffer_printf(&term, "%s%s", j > 0 ? "|" : "", options[i].choices[j].word);
        }
        print_entry(buffer_text(&term), options[i].summary, FLAG_COLUMN);
        buffer_finish(&term);
    }
}

static void print_kind(const FigureKind *kind) {
    printf("sprig %s, a kind of block\n\n", kind->name);
    print_entry("shows", kind->summary, NAME_COLUMN);
    print_entry("items", kind->items, NAME_COLUMN);
    print_options("Options", kind->options, kind->option_count);
    if (kind->role != BLOCK_DEFINITIONS) {
        size_t common_count = 0;
        const KindOption *common = kind_common_options(&common_count);
        print_options("Options of every kind", common, common_count);
    }
    printf("\nExample:\n%*s```sprig %s\n", MARGIN, "", kind->name);
    print_lines("", kind->example);
    print_lines("", "```");
}

static void print_function(const FunctionHelp *function) {
    printf("%s\n\n%*s", function->signature, MARGIN, "");
    print_wrapped(function->summary, MARGIN);
    printf("\nExample:\n%*s$ sprig eval '%s'\n", MARGIN, "", function->example);
    print_lines("", function->result);
    const char *definition = help_definition(function->name);
    if (definition) {
        printf("\nDefinition:\n");
        print_lines("", definition);
    }
}

static void reject_topic(Arguments *arguments, const char *name) {
    Suggestion nearest = suggestion_for(name, strlen(name));
    for (const Command *const *command = commands; *command; command++) {
        suggestion_offer(&nearest, (*command)->name);
    }
    for (size_t i = 0; i < kind_count(); i++) {
        suggestion_offer(&nearest, kind_at(i)->name);
    }
    for (size_t topic = 0; topic < help_topic_count(); topic++) {
        for (size_t i = 0; i < help_function_count(topic); i++) {
            suggestion_offer(&nearest, help_function(topic, i)->name);
        }
    }
    arguments_reject_unknown(arguments, "command, kind or function", &nearest);
}

// A name such as `moves` is both a kind and a function, and gets both explanations.
static void print_topic(Arguments *arguments, const char *name) {
    const Command *command = command_find(name);
    const FigureKind *kind = kind_find(name, strlen(name));
    const FunctionHelp *function = help_find(name);
    if (command) {
        help_print_command(command);
    } else if (!kind && !function) {
        reject_topic(arguments, name);
    }
    if (kind) {
        print_kind(kind);
    }
    if (function) {
        fputs(kind ? "\n" : "", stdout);
        print_function(function);
    }
}

static Status run_help(Arguments *arguments) {
    if (arguments->operands.count == 0) {
        print_overview();
    } else if (arguments->operands.count == 1) {
        print_topic(arguments, arguments->operands.items[0]);
    } else {
        arguments_reject(arguments, "ask about one name at a time");
    }
    return arguments->is_wrong ? STATUS_USAGE : STATUS_DONE;
}

const Command help_command = {
    .name = "help",
    .operands = "[COMMAND | KIND | FUNCTION]",
    .summary = "explain a command, a kind of block or a function",
    .details = "With no name, it lists them all.\n",
    .example = "sprig help temperature\n",
    .run = run_help,
};
