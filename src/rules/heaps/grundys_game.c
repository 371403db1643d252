// Grundy's game: split a heap into two of different sizes.
#include "rules/games.h"
#include "rules/heaps/heaps.h"
#include "rules/spelling.h"
#include "theory/integers/mex.h"

typedef VECTOR(uint32_t) GrundyValues;

static bool split_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                        MoveVisitor visit, void *context) {
    (void)ruleset, (void)player;
    const int64_t heap = state.words[0];
    bool going = true;
    for (int64_t less = 1; going && less < heap - less; less++) {
        const int64_t more = heap - less;
        const State results[] = {{&more, 1}, {&less, 1}};
        going =
            budget_spend(solver_budget(solver), 1) &&
            visit(context,
                  &(Move){results, COUNT_OF(results), {.kind = MARK_CUT, .index = (size_t)more}});
    }
    return going;
}

static const Rich *split_name(const Ruleset *ruleset, Arena *arena, State state) {
    const Rich *heap = rich_integer(arena, state.words[0]);
    return spell_call(arena, ruleset->title, &heap, 1);
}

static Shortcut split_grundy(const Ruleset *ruleset, Solver *solver, State state, Play play,
                             int64_t *grundy) {
    if (play == PLAY_MISERE) {
        return SHORTCUT_DECLINED;
    }
    GrundyValues *values = ruleset->context;
    MexSet seen = {0};
    for (size_t heap = values->count;
         heap <= (size_t)state.words[0] && budget_spend(solver_budget(solver), 1 + heap / 16);
         heap++) {
        mex_set_start(&seen, heap + 1);
        for (size_t less = 1; 2 * less < heap; less++) {
            const uint32_t option = values->items[less] ^ values->items[heap - less];
            if (option <= heap) {
                mex_set_add(&seen, option);
            }
        }
        VECTOR_PUSH(values, (uint32_t)mex_set_least_absent(&seen));
    }
    mex_set_finish(&seen);
    if (values->count <= (size_t)state.words[0]) {
        return SHORTCUT_FAILED;
    }
    *grundy = values->items[state.words[0]];
    return SHORTCUT_FOUND;
}

static void split_release(void *context) {
    free(((GrundyValues *)context)->items);
}

static const RulesetMethods GRUNDYS_METHODS = {
    HEAP_METHODS,           .moves = split_moves,     .name = split_name,
    .grundy = split_grundy, .release = split_release,
};

const Ruleset *grundys_game_ruleset(Solver *solver) {
    const Ruleset ruleset = {.methods = &GRUNDYS_METHODS, .impartial = true, .takes_heaps = true};
    return solver_named_ruleset(solver, ruleset, "grundys_game", sizeof(GrundyValues));
}
