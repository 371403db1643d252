// The kinds that draw quantities.
#pragma once

#include "figures/kinds/kinds.h"

extern const FigureKind temperatures_kind;
extern const FigureKind thermograph_kind;
extern const FigureKind zones_kind;
extern const FigureKind plot_kind;
extern const FigureKind play_kind;
