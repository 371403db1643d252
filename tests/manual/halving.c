#include "manual/extensions.h"
#include "rules/heaps/heaps.h"
#include "rules/spelling.h"

static bool halving_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                          MoveVisitor visit, void *context) {
    (void)ruleset, (void)solver, (void)player;
    for (int64_t taken = 1; taken <= state.words[0] / 2; taken++) {
        const int64_t left = state.words[0] - taken;
        if (!heaps_visit((State){&left, 1}, &(Take){.count = taken}, 1, visit, context)) {
            return false;
        }
    }
    return true;
}

static const Rich *halving_name(const Ruleset *ruleset, Arena *arena, State state) {
    const Rich *heap = rich_integer(arena, state.words[0]);
    return spell_call(arena, ruleset->title, &heap, 1);
}

static const RulesetMethods HALVING_METHODS = {
    HEAP_METHODS,
    .moves = halving_moves,
    .name = halving_name,
};

const Ruleset *halving_ruleset(Solver *solver) {
    const Ruleset halving = {
        .methods = &HALVING_METHODS, .impartial = true, .takes_heaps = true, .never_splits = true};
    return solver_named_ruleset(solver, halving, "halving", 0);
}
