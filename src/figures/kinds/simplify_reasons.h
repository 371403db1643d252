// Why each step of a `simplify` figure may be taken, in words.
#pragma once

#include "figures/widgets/common.h"
#include "theory/form.h"

typedef struct {
    const Rich *sentence;
    const Box *moves; // the run of moves that it speaks of; usually NULL
} Reason;

typedef VECTOR(Reason) Reasons;

// What a simplification is set with.
typedef struct {
    Figure *figure;
    const Rich *name; // of the whole game
    Span span;
} Subject;

// Counted as things drawn. NULL after reporting an error.
const Rich *subject_typeset(const Subject *subject, Game game);
bool step_reasons(const Subject *subject, const FormStep *step, Reasons *reasons);
