// A block as written: its kind, options, definitions and items. Parsing evaluates nothing, so a
// report can number its figures first. A Block lives in the arena given and borrows its source.
#pragma once

#include "base/diagnostics.h"
#include "scene/theme.h"
#include "text/notation_style.h"

typedef struct FigureKind FigureKind;

typedef enum {
    BLOCK_FIGURE,
    BLOCK_TABLE,
    BLOCK_CLAIM,
    BLOCK_DEFINITIONS, // `sprig let`, whose names last for the document
} BlockRole;

typedef struct {
    const char *name; // as the kind's table spells it
    Span key;
    Span value; // trimmed, and never empty
} BlockOption;

typedef VECTOR(Span) Spans;

typedef struct {
    const FigureKind *kind; // NULL if it is unknown or missing
    BlockRole role;
    Span span;       // the kind's name, where an error in the block as a whole is reported
    bool has_errors; // they were reported; the fields hold what could be read
    VECTOR(BlockOption) options;
    Spans definitions; // each starts with `let` or `ruleset`
    Spans items;       // each with its label

    // The options of every kind. Those that are text only are read with block_option.
    const char *id; // NULL if none; ASCII letters, digits, "-", "_" and inner "."
    Span id_span;
    const char *default_name; // from the kind and the source text, as "gallery-3fa9c1d2"
    Spans caption;            // Markdown, a span for each `caption` line
    bool is_numbered;         // a figure or table with a caption or an id, and no `number: no`
    double scale;
    Theme theme;
    bool has_theme;
} Block;

// These report every error that they find, and always give a block.
const Block *block_parse(Arena *arena, Diagnostics *diagnostics, Span kind, Span body);
// A .sprig file, which names its kind on a `kind:` line.
const Block *block_parse_file(Arena *arena, Diagnostics *diagnostics, const Source *source);
// `sprig draw`'s KIND, then its items and key=value options in any order. They need not be UTF-8.
const Block *block_parse_arguments(Arena *arena, Diagnostics *diagnostics,
                                   const char *const *arguments, size_t count);

// The option's value; absent (its `text` is NULL) if the block does not give it.
Span block_option(const Block *block, const char *name);

// The value of the word chosen, or of the option's first word if it is absent.
unsigned block_choice(const Block *block, const char *name);
// The values of the words chosen, as flags joined by |; `fallback` if the option is absent.
unsigned block_choices(const Block *block, const char *name, unsigned fallback);
bool block_switch(const Block *block, const char *name, bool fallback);
// Takes the next word from a value whose words are separated by commas or spaces.
bool option_next_word(Span *value, Span *word);
// The value of such a word.
unsigned block_word_choice(const Block *block, const char *name, Span word);
// The document's style, changed where the block's `notation` says so.
NotationStyle block_notation(const Block *block, NotationStyle style);

// Each reads a document's default, which is written as the option is, and reports a bad value.
bool option_read_theme(Arena *arena, Diagnostics *diagnostics, Span value, Theme *theme);
bool option_read_notation(Arena *arena, Diagnostics *diagnostics, Span value, NotationStyle *style);
