// Marks for the moves of a ruleset that gives none, found by comparing pictures.
#pragma once

#include "figures/pictures/picture_box.h"

// Fills in what it can of the marks of all of one player's moves in one part. A diagram's moves
// are marked as rows or columns only when that explains every one of them.
bool moves_find_marks(Easel *easel, Part part, PositionMove *moves, size_t count);
