// The table of kinds, which the block parser and `sprig help` both read. All of it is static.
#pragma once

#include "figures/block/block.h"

typedef enum {
    OPTION_TEXT,    // raw text, which the kind reads
    OPTION_SWITCH,  // yes or no
    OPTION_CHOICE,  // one of `values`
    OPTION_CHOICES, // any of `values`, separated by commas or spaces
} OptionType;

typedef struct {
    const char *name;
    OptionType type;
    // For a choice, the words separated by "|", the default first. Otherwise a reminder, as "N".
    const char *values;
    const char *summary; // a phrase for `sprig help`
} KindOption;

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
