// Games as they were posed, for the figures that are about options: a form keeps the options that
// were typed, and a position has those that its moves give.
#pragma once

#include "figures/widgets/common.h"
#include "theory/form.h"

typedef struct {
    Value value;         // a form is a position here
    const Rich *written; // as typed; for a computed member of a list, the value itself
    const Rich *label;   // NULL if there is none
    Span span;
    bool is_form;
} Posed;

typedef VECTOR(Posed) PosedList;

// Whether a sum of plain values, such as ↑ + ∗, becomes one value or stays a position.
typedef enum { SUMS_ADDED, SUMS_KEPT } SumReading;

// As figure_read_entries.
bool figure_read_posed(Figure *figure, SumReading sums, PosedList *list);

// Whether it was written as a capital, such as G or G1.
bool posed_is_letter(const Figure *figure, const Posed *posed);
// As written, but with a form's options in view. NULL after reporting an error.
const Rich *posed_spelled_out(Figure *figure, const Posed *posed);

typedef struct {
    Position position;
    PositionMoves moves[2]; // by Player
    Form form;              // the value that each move leaves
} PosedOptions;

// It reports what is not a game, and a misère position.
bool posed_options(Figure *figure, const Posed *posed, PosedOptions *options);

// A small picture of the position, with its middle on the line of text. It is `name` instead if
// there is none that fits, or if the position is just heaps. NULL on failure.
const Box *picture_or_text_box(Figure *figure, Position position, const Rich *name,
                               double max_width);
