#include "rules/partitions/diagram.h"

#include "rules/solver/solver.h"

const Ruleset *diagram_ruleset(Solver *solver, const RulesetMethods *methods, const char *title) {
    const Ruleset model = {
        .methods = methods, .impartial = true, .takes_partitions = true, .never_splits = true};
    return solver_named_ruleset(solver, model, title, sizeof(DiagramGame));
}

const Rich *diagram_name(const Ruleset *ruleset, Arena *arena, State state) {
    return RICH_JOIN(arena, ruleset->title, partition_name(arena, runs_to_partition(arena, state)));
}

bool diagram_picture(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                     Picture *picture) {
    (void)ruleset, (void)solver;
    *picture =
        (Picture){.kind = PICTURE_CELLS, .cells = {.shape = runs_to_partition(arena, state)}};
    return true;
}

StateData diagram_to_data(const Ruleset *ruleset, Arena *arena, State state) {
    (void)ruleset;
    return (StateData){.kind = DATA_PARTITION, .partition = runs_to_partition(arena, state)};
}

bool diagram_from_data(const Ruleset *ruleset, Solver *solver, Arena *arena, StateData data,
                       State *state) {
    (void)ruleset, (void)solver;
    *state = runs_from_partition(arena, data.partition);
    return true;
}

Shortcut diagram_census(const Ruleset *ruleset, Solver *solver, int64_t size, Play play,
                        int64_t *count) {
    DiagramGame *game = ruleset->context;
    return census_count(&game->censuses[play], ruleset, solver, play, (size_t)size, count)
               ? SHORTCUT_FOUND
               : SHORTCUT_FAILED;
}

void diagram_release(void *context) {
    DiagramGame *game = context;
    for (Play play = PLAY_NORMAL; play <= PLAY_MISERE; play++) {
        census_finish(&game->censuses[play]);
        lattice_finish(&game->lattices[play]);
    }
}
