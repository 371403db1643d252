// A plain value moves as its canonical form does, whatever was typed. Figures of moves say so.
#pragma once

#include "figures/block/facts.h"

// A quiet line if a part was typed in braces that are not its canonical form, and otherwise NULL.
// A question is told neither the form nor whether it differs. False after reporting an error.
bool canonical_note(Figure *figure, const Sum *sum, bool is_question, const Box **note);
