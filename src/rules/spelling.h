// The pieces from which rulesets build the names of their positions.
#pragma once

#include "text/rich.h"

// function(first, second, …)
const Rich *spell_call(Arena *arena, const Rich *function, const Rich *const *arguments,
                       size_t count);
// misere(inner)
const Rich *spell_misere(Arena *arena, const Rich *inner);
// Punctuation that is the same in every notation.
const Rich *spell_mark(Arena *arena, const char *mark);
