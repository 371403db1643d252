// Plain values as a ruleset, so that a misère search can play in them. The state is the game's id.
// These positions never leave the solver, so they need no name or picture.
#include "rules/solver_internal.h"

static bool plain_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                        MoveVisitor visit, void *context) {
    (void)ruleset;
    GameList options = {0};
    bool going = game_options(solver->engine, (Game)state.words[0], player, &options);
    for (size_t i = 0; going && i < options.count; i++) {
        const int64_t word = options.items[i];
        going = visit(context, &(Move){.results = &(State){&word, 1}, .result_count = 1});
    }
    free(options.items);
    return going;
}

// In canonical form ∗n is a Nim heap, whose misère value is n but for 0 and 1, which change places.
static Shortcut plain_grundy(const Ruleset *ruleset, Solver *solver, State state, Play play,
                             int64_t *grundy) {
    (void)ruleset;
    game_as_nimber(solver->engine, (Game)state.words[0], grundy);
    *grundy ^= play == PLAY_MISERE && *grundy < 2;
    return SHORTCUT_FOUND;
}

static const RulesetMethods PLAIN_METHODS = {.moves = plain_moves, .grundy = plain_grundy};

Part plain_value_part(Solver *solver, Game value, int64_t *word) {
    const Ruleset *ruleset = solver_find_ruleset(solver, &PLAIN_METHODS, NULL, 0);
    if (!ruleset) {
        const Ruleset plain = {.methods = &PLAIN_METHODS, .never_splits = true};
        ruleset = solver_add_ruleset(solver, plain, NULL, 0);
    }
    *word = value;
    return (Part){.ruleset = ruleset, .state = {word, 1}};
}
