// One game of a `sequence`, drawn as rows of numbered cells with its period bracketed.
#pragma once

#include "figures/block/given.h"
#include "theory/integers/period.h"

typedef struct {
    AnswerState answer;
    Value value; // a nim-value or an outcome, unless the answer is hidden
} StripCell;

typedef struct {
    const Rich *name;
    StripCell *heaps;
    bool shows_outcomes;
    bool has_blanks;
    bool has_period;
    Period period;
    int64_t largest; // of the nim-values shown
} HeapStrip;

// NULL if the answer is hidden.
const Rich *heap_text(const Figure *figure, const StripCell *heap);
// NULL if the strip has blanks.
const Rich *strip_period_sentence(const Figure *figure, const HeapStrip *strip);
// `width` is the number of cells wanted in a row, or 0 for no preference.
const Box *strip_box(const Figure *figure, const HeapStrip *strip, IntegerRange heaps,
                     size_t width);
