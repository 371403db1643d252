// The categories of things that have names and numbers: figures, sections, theorems and so on.
#pragma once

#include "base/source.h"

typedef enum {
    CATEGORY_FIGURE,
    CATEGORY_TABLE,
    CATEGORY_CLAIM,
    CATEGORY_SECTION,
    CATEGORY_EXERCISE, // the first environment
    CATEGORY_OBSERVATION,
    CATEGORY_DEFINITION,
    CATEGORY_EXAMPLE,
    CATEGORY_THEOREM,
    CATEGORY_LEMMA,
    CATEGORY_CONJECTURE,
    CATEGORY_PROOF, // the first without a number
    CATEGORY_HINT,
    CATEGORY_SOLUTION,
    CATEGORY_COUNT,
} Category;

typedef struct {
    const char *name;
    const char *prefix;   // of its ids; NULL if it has none
    const char *sentence; // "Exercise {1}" or "Proof", to be translated
} CategoryRow;

extern const CategoryRow categories[CATEGORY_COUNT];

// The category whose prefix, such as "fig-", starts the id; CATEGORY_COUNT if there is none.
Category category_of_id(Span id);
// How many bytes at the start of the text can be an id.
size_t id_length(Span text);
