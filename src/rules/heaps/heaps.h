// What the rulesets on heaps share. Their states are the heaps' sizes.
#pragma once

#include "rules/ruleset.h"

// Fails for a heap that is negative or beyond LIMIT_GAME_BITS.
bool heap_check(Failure *failure, int64_t heap);
// Checks the heaps and copies them.
bool heaps_make_part(Failure *failure, Arena *arena, const Ruleset *ruleset, State heaps,
                     Part *part);
// Visits the move that leaves one state.
bool heaps_visit(State result, const Take *takes, size_t take_count, MoveVisitor visit,
                 void *context);

// For a table of methods. One heap is a number, and any other count of them a list.
bool heaps_picture(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                   Picture *picture);
StateData heaps_to_data(const Ruleset *ruleset, Arena *arena, State state);
bool heaps_from_data(const Ruleset *ruleset, Solver *solver, Arena *arena, StateData data,
                     State *state);

#define HEAP_METHODS                                                                               \
    .picture = heaps_picture, .to_data = heaps_to_data, .from_data = heaps_from_data
