// What the games on partitions share. Each is impartial, shrinks its diagram at every move, and
// treats rows and columns alike. Their states are described in runs.h.
#pragma once

#include "rules/partitions/census.h"
#include "rules/partitions/lattice.h"
#include "rules/partitions/runs.h"

// The context of each.
typedef struct {
    Census censuses[2]; // by play
    Lattice lattices[2];
} DiagramGame;

const Ruleset *diagram_ruleset(Solver *solver, const RulesetMethods *methods, const char *title);

static inline bool diagram_visit(State result, Mark mark, MoveVisitor visit, void *context) {
    return visit(context, &(Move){&result, 1, mark});
}

// For a table of methods.
const Rich *diagram_name(const Ruleset *ruleset, Arena *arena, State state);
bool diagram_picture(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                     Picture *picture);
StateData diagram_to_data(const Ruleset *ruleset, Arena *arena, State state);
bool diagram_from_data(const Ruleset *ruleset, Solver *solver, Arena *arena, StateData data,
                       State *state);
Shortcut diagram_census(const Ruleset *ruleset, Solver *solver, int64_t size, Play play,
                        int64_t *count);
void diagram_release(void *context);

#define DIAGRAM_METHODS                                                                            \
    .name = diagram_name, .to_data = diagram_to_data, .from_data = diagram_from_data,              \
    .census = diagram_census, .release = diagram_release
