// A thermograph for a student to draw: axes without numbers, over the games as they were posed.
#pragma once

#include "figures/block/kind.h"

// Reads the block's items and shows the figure. Nothing is solved.
bool thermograph_show_blank(Figure *figure);
