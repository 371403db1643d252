// The ruleset and the kind of figure that docs/extending.md shows.
#pragma once

#include "figures/block/kind.h"

const Ruleset *halving_ruleset(Solver *solver);
extern const FigureKind birthdays_kind;
