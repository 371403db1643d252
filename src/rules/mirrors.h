// Positions that look alike and play alike: mirror images, and boards that differ in dead squares.
// Failure is as in position.h.
#pragma once

#include "rules/position.h"

// Replaces each part by one of its mirror images, the same for them all. Only reflections that keep
// the rules count, so the game tree does not change. An author's ruleset has none.
bool position_choose_mirror(Solver *solver, Arena *arena, Position *position);

// Cuts each board down to the regions in which a move can still be made.
bool position_drop_dead_squares(Solver *solver, Arena *arena, Position *position);
