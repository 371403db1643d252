// Translation of every word that sprig writes into a figure or report.
//
// The code holds whole English sentences, with {1} to {9} for the arguments and {n} for a count.
// templates/lang/CODE.yaml maps them to another language. Sentences must be string literals at
// the call, or inside WORDS_LATER, so that the lint can check that each is translated.
// A prefix such as "outcome|" tells apart equal English words, and is not shown.
#pragma once

#include "text/rich.h"

typedef struct Language Language;

// Accepts tags such as "sl" and "en-GB". NULL if there is no such translation.
const Language *language_load(Arena *arena, const char *tag);
// The codes of all languages, as "en, sl".
const char *language_list(Arena *arena);

typedef struct {
    Arena *arena;             // holds the results
    const Language *language; // NULL is English
} Words;

// Each argument is a const Rich *.
const Rich *words_say(Words words, const char *sentence, ...);
// Chooses the plural form for `count`, which stands for {n} with its digits grouped.
const Rich *words_count(Words words, uint64_t count, const char *one, const char *many, ...);
// "a", "a and b", "a, b and c".
const Rich *words_list(Words words, const Rich *const *items, size_t count);
// A sentence with no arguments, as Unicode.
const char *words_text(Words words, const char *sentence);

// Marks a sentence in a table, to be translated where it is used.
#define WORDS_LATER(sentence) (sentence)
