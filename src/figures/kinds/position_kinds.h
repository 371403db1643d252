// The kinds of figure that are made of positions.
#pragma once

#include "figures/kinds/kinds.h"

extern const FigureKind moves_kind;
extern const FigureKind sum_kind;
extern const FigureKind gallery_kind;
extern const FigureKind outcomes_kind;
extern const FigureKind compare_kind;
extern const FigureKind young_kind;
extern const FigureKind options_kind;
extern const FigureKind tree_kind;

// The row of every kind that can be a question.
#define OPTION_SHOW_NONE                                                                           \
    { "show", OPTION_CHOICE, "all|none", "none leaves out every value, outcome and verdict" }
