// The table of kinds, which the block parser and `sprig help` both read. All of it is static.
#pragma once

#include "figures/block/block.h"

typedef enum {
    OPTION_TEXT,    // raw text, which the kind reads
    OPTION_SWITCH,  // yes or no
    OPTION_CHOICE,  // one of `choices`
    OPTION_CHOICES, // any of `choices`, separated by commas or spaces
} OptionType;

typedef struct {
    const char *word;
    unsigned value;
} Choice;

typedef struct {
    const char *name;
    OptionType type;
    union {
        const char *form;      // of a text or a switch, as `sprig help` shows it: "N", or "yes|no"
        const Choice *choices; // the default first, up to one with no word
    };
    const char *summary; // a phrase for `sprig help`
} KindOption;

#define CHOICES(...)                                                                               \
    {                                                                                              \
        .choices = (const Choice[]) {                                                              \
            __VA_ARGS__, {                                                                         \
                0                                                                                  \
            }                                                                                      \
        }                                                                                          \
    }

// The row of every kind that can be a question: see figure_is_question.
#define OPTION_SHOW_NONE                                                                           \
    {                                                                                              \
        "show", OPTION_CHOICE, CHOICES({"all", true}, {"none", false}),                            \
            "none leaves out every value, outcome and verdict"                                     \
    }

// The words of the `notation` option.
typedef enum {
    WRITE_EXPONENTS = PARTITION_EXPONENTS,
    WRITE_FULL = PARTITION_FULL,
    WRITE_SUM = PARTITION_SUM,
    WRITE_STACKED,
    WRITE_SLASH,
    WRITE_BRACES,
    WRITE_BARS,
} NotationWord;

typedef struct Figure Figure;

struct FigureKind {
    const char *name;
    BlockRole role;
    const char *summary;       // a phrase for `sprig help`
    const char *items;         // what its items are, as "a sum"
    const KindOption *options; // its own
    size_t option_count;
    const char *example; // the body of a block that runs, ending in a newline
    bool takes_pairs;    // each item is `G, H`
    bool has_csv;
    // It parses the block's items itself, and the figure has none.
    bool reads_own_items;
    bool (*run)(Figure *figure); // see kind.h
};

size_t kind_count(void);
const FigureKind *kind_at(size_t index);
// Ignores case. NULL if there is none.
const FigureKind *kind_find(const char *name, size_t length);

// The options that every kind takes.
const KindOption *kind_common_options(size_t *count);
// The kind's own option or a common one, ignoring case. NULL if there is none. `kind` may be NULL.
const KindOption *kind_find_option(const FigureKind *kind, Span name);
