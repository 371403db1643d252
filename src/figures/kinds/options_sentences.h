// The sentence that closes an `options` figure: the mex or the form that gives the value.
#pragma once

#include "figures/block/facts.h"

// The moves that lead to one position.
typedef struct {
    VECTOR(const PositionMove *) moves;
    Player player;
    Facts facts;
    int64_t grundy;
    bool wins;
} Option;

typedef VECTOR(Option) OptionList;

const Rich *mex_sentence(const Figure *figure, OptionList options, bool misere);
// `options` has Left's and Right's. NULL if they are too many or too long to write out.
const Rich *form_sentence(const Figure *figure, const OptionList *options, const Rich *value);
