// A command's flags and operands. Arguments borrow the words that they were parsed from.
//
// Whatever finds wrong usage explains it on standard error and sets `is_wrong`, so a command reads
// all its flags and then asks once.
#pragma once

#include "base/budget.h"
#include "base/suggestion.h"
#include "figures/block/result.h"

typedef enum {
    FLAG_OUTPUT_FOLDER,
    FLAG_OUTPUT_FILE,
    FLAG_TO,
    FLAG_FLAVOR,
    FLAG_PDF_ENGINE,
    FLAG_FORMAT,
    FLAG_DPI,
    FLAG_EDITION,
    FLAG_VERSIONS,
    FLAG_SEED,
    FLAG_SET,
    FLAG_LANG,
    FLAG_THEME,
    FLAG_EMBED,
    FLAG_SAFE,
    FLAG_STRICT,
    FLAG_CHECK,
    FLAG_WATCH,
    FLAG_FORCE,
    FLAG_JOBS,
    FLAG_DEPFILE,
    FLAG_QUIET,
    FLAG_JSON,
    FLAG_UNICODE,
    FLAG_LATEX,
    FLAG_MAX_SECONDS,
    FLAG_MAX_MEMORY,
    FLAG_HELP,
    FLAG_COUNT,
} FlagId;

#define FLAG_BIT(id) (1U << (id))
#define LIMIT_FLAGS (FLAG_BIT(FLAG_MAX_SECONDS) | FLAG_BIT(FLAG_MAX_MEMORY))

// The word for each of some choices, counted from 0; NULL after the last.
typedef const char *(*Choices)(size_t index);

typedef struct {
    const char *name;
    char letter;       // 0 if it has no short form
    const char *value; // a reminder such as "N", or what separates its choices; NULL for a switch
    const char *summary;
    Choices choices; // may be NULL
} Flag;

extern const Flag flags[FLAG_COUNT];

typedef struct Command Command;

typedef struct {
    const Command *command;         // NULL until one is known
    const char *values[FLAG_COUNT]; // NULL for a flag that was not given, and "" for a switch
    VECTOR(const char *) operands;
    VECTOR(const char *) settings; // each value of --set
    bool is_wrong;
    Arena arena; // the command may use it too
} Arguments;

const char *choices_join(Arena *arena, Choices choices, const char *separator);
// What a flag takes, as help shows it; NULL for a switch.
const char *flag_value(Arena *arena, FlagId flag);

bool command_takes(const Command *command, FlagId flag);

void arguments_parse(Arguments *arguments, char *const *words, size_t count);

void arguments_reject(Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);
// Rejects the word that `nearest` was made for. `what` is a noun, such as "command".
void arguments_reject_unknown(Arguments *arguments, const char *what, const Suggestion *nearest);

// Where `word` comes among `choices`; 0 after rejecting it.
size_t arguments_choose(Arguments *arguments, const char *what, Choices choices, const char *word);
// The same for a flag's value. The first choice is the default.
size_t arguments_choice(Arguments *arguments, FlagId flag);
// A whole number from 1 to `most`.
int arguments_count(Arguments *arguments, FlagId flag, int most, int otherwise);

int arguments_dpi(Arguments *arguments);
Edition arguments_edition(Arguments *arguments);
BudgetLimits arguments_limits(Arguments *arguments);
