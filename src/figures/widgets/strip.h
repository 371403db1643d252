// One game of a `sequence`, drawn as rows of numbered cells with its period bracketed.
#pragma once

#include "figures/block/given.h"
#include "theory/integers/period.h"

typedef struct {
    Answer answer;
    Value value; // a nim-value or an outcome, unless the answer is hidden
} Heap;

typedef struct {
    const Rich *name;
    Heap *heaps;
    bool shows_outcomes;
    bool has_blanks;
    bool has_period;
    Period period;
    int64_t largest; // of the nim-values shown
} Strip;

// NULL if the answer is hidden.
const Rich *heap_text(const Figure *figure, const Heap *heap);
// NULL if the strip has blanks.
const Rich *strip_period_sentence(const Figure *figure, const Strip *strip);
// `width` is the number of cells wanted in a row, or 0 for no preference.
const Box *strip_box(const Figure *figure, const Strip *strip, Range heaps, size_t width);
