// The results of a ruleset for the heaps 0, 1, 2, …, computed in rounds until a period is proved.
// The rounds end at fixed heaps, so what is proved by a given heap never depends on earlier calls.
#pragma once

#include "rules/ruleset.h"

typedef struct HeapSequence HeapSequence;

// Appends terms until there are `count`, for which there is room. It may stop early, and fail.
typedef bool (*SequenceExtender)(HeapSequence *sequence, Budget *budget, size_t count);

// Fill in the first four fields and zero the rest.
struct HeapSequence {
    SequenceExtender extend;
    void *context; // for `extend`
    PeriodProof proof;
    int64_t scale; // each term stands for this many heaps in a row
    VECTOR(uint32_t) terms;
    size_t examined; // the number of terms when the last round ended
    Period period;   // of the terms; 0 until it is proved
};

void heap_sequence_finish(HeapSequence *sequence);

// A failure of these two says how far the search for a period went.
bool heap_sequence_term(HeapSequence *sequence, Budget *budget, int64_t heap, uint32_t *term);
// In heaps. It declines if `most_terms` terms do not prove one; SIZE_MAX sets no bound.
Shortcut heap_sequence_period(HeapSequence *sequence, Budget *budget, size_t most_terms,
                              Period *period);
