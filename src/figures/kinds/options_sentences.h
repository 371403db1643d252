// What the `options` figure says about each option, and about all of them together.
#pragma once

#include "figures/block/facts.h"

// The moves that lead to one position.
typedef struct {
    VECTOR(const PositionMove *) moves;
    Facts facts;
    int64_t grundy;
    bool wins;
} Option;

typedef VECTOR(Option) OptionList;

// What the option's moves remove from `picture`, which is that of the part of its first move.
// NULL if the picture says it all.
const Rich *option_removal(const Figure *figure, const Option *option, const Picture *picture);
const Rich *mex_sentence(const Figure *figure, OptionList options, bool misere);
// `options` has Left's and Right's. NULL if they are too many or too long to write out.
const Rich *form_sentence(const Figure *figure, const OptionList *options, const Rich *value);
