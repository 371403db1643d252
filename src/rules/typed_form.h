// Games whose moves are their options as typed, with none dropped or bypassed.
//
// The solver keeps every form, so a part that these give lasts as long as it does. A function that
// fails records why in solver_failure.
#pragma once

#include "rules/position.h"

bool part_is_typed_form(Part part);
// A form with the moves of a position in normal play, whose plain values have their canonical ones.
bool typed_form_from_position(Solver *solver, Position position, Part *form);
// {left | right}, where each option came from one of these two functions.
bool typed_form_from_options(Solver *solver, const Part *options, size_t left_count, size_t count,
                             Part *form);
// The part's name as it must be written inside misere(…), which takes no plain value.
const Rich *typed_form_in_misere(Arena *arena, Part part, const Rich *name);
