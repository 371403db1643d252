// The kinds that evaluate their items case by case.
#pragma once

#include "figures/kinds/kinds.h"

extern const FigureKind table_kind;
extern const FigureKind grid_kind;
extern const FigureKind sequence_kind;
extern const FigureKind claim_kind;
