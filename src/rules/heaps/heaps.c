#include "rules/heaps/heaps.h"

#include "base/limits.h"

#include <inttypes.h>

bool heap_check(Failure *failure, int64_t heap) {
    if (heap < 0) {
        return FAIL_INPUT(failure, "a heap cannot be negative, but this one is %" PRId64, heap);
    }
    return heap < INT64_C(1) << LIMIT_GAME_BITS ||
           FAIL_LIMIT(failure, "the size of a heap must fit in %d bits", LIMIT_GAME_BITS);
}

bool heaps_make_part(Failure *failure, Arena *arena, const Ruleset *ruleset, State heaps,
                     Part *part) {
    for (size_t i = 0; i < heaps.count; i++) {
        if (!heap_check(failure, heaps.words[i])) {
            return false;
        }
    }
    *part = (Part){.ruleset = ruleset, .state = state_copy(arena, heaps)};
    return true;
}

bool heaps_visit(State result, const Take *takes, size_t take_count, MoveVisitor visit,
                 void *context) {
    const Move move = {&result, 1, {.kind = MARK_TOKENS, .count = take_count, .takes = takes}};
    return visit(context, &move);
}

bool heaps_picture(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                   Picture *picture) {
    (void)ruleset, (void)solver;
    *picture =
        (Picture){.kind = PICTURE_HEAPS, .heaps = {state_copy(arena, state).words, state.count}};
    return true;
}

StateData heaps_to_data(const Ruleset *ruleset, Arena *arena, State state) {
    (void)ruleset;
    if (state.count == 1) {
        return (StateData){.kind = DATA_NUMBER, .number = state.words[0]};
    }
    return (StateData){.kind = DATA_LIST, .list = {state_copy(arena, state).words, state.count}};
}

bool heaps_from_data(const Ruleset *ruleset, Solver *solver, Arena *arena, StateData data,
                     State *state) {
    (void)ruleset, (void)solver;
    *state = state_copy(arena, (State){&data.number, 1});
    return true;
}
