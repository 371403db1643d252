// Nim: take any positive number from one heap. A heap that is emptied keeps its place.
#include "rules/games.h"
#include "rules/heaps/heaps.h"
#include "rules/spelling.h"

static bool nim_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                      MoveVisitor visit, void *context) {
    (void)ruleset, (void)solver, (void)player;
    int64_t *heaps = memory_new(state.count + 1, sizeof(*heaps));
    for (size_t heap = 0; heap < state.count; heap++) {
        heaps[heap] = state.words[heap];
    }
    bool going = true;
    for (size_t heap = 0; going && heap < state.count; heap++) {
        for (int64_t taken = 1; going && taken <= state.words[heap]; taken++) {
            heaps[heap] = state.words[heap] - taken;
            going = heaps_visit((State){heaps, state.count}, &(Take){.heap = heap, .count = taken},
                                1, visit, context);
        }
        heaps[heap] = state.words[heap];
    }
    free(heaps);
    return going;
}

typedef struct {
    MoveVisitor visit;
    void *context;
    State *heaps; // room for one state for each heap
} Splitter;

static bool visit_split(void *context, const Move *move) {
    const Splitter *splitter = context;
    const State whole = move->results[0];
    for (size_t heap = 0; heap < whole.count; heap++) {
        splitter->heaps[heap] = (State){&whole.words[heap], 1};
    }
    return splitter->visit(splitter->context,
                           &(Move){.results = splitter->heaps, .result_count = whole.count});
}

// With each heap a part of its own, a search of a sum meets every order of the heaps as one.
static bool nim_search_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                             MoveVisitor visit, void *context) {
    Splitter splitter = {visit, context, memory_new(state.count + 1, sizeof(State))};
    const bool finished = nim_moves(ruleset, solver, state, player, visit_split, &splitter);
    free(splitter.heaps);
    return finished;
}

static const Rich *nim_name(const Ruleset *ruleset, Arena *arena, State state) {
    const Rich **heaps = ARENA_ARRAY(arena, const Rich *, state.count);
    for (size_t heap = 0; heap < state.count; heap++) {
        heaps[heap] = rich_integer(arena, state.words[heap]);
    }
    const Rich *list = rich_join(arena, heaps, state.count, spell_mark(arena, "/"));
    return spell_call(arena, ruleset->title, &list, 1);
}

// The heaps that are not empty, smallest first, or else one empty heap.
static State nim_normalise(const Ruleset *ruleset, Arena *arena, State state) {
    (void)ruleset;
    int64_t *heaps = ARENA_ARRAY(arena, int64_t, state.count + 1);
    size_t count = 0;
    for (size_t heap = 0; heap < state.count; heap++) {
        if (state.words[heap] > 0) {
            heaps[count++] = state.words[heap];
        }
    }
    integers_sort(heaps, count);
    return (State){heaps, count > 0 ? count : 1};
}

// Bouton's theorem: the nim-sum. Misère play differs only when no heap has two tokens.
static Shortcut nim_grundy(const Ruleset *ruleset, Solver *solver, State state, Play play,
                           int64_t *grundy) {
    (void)ruleset, (void)solver;
    bool all_small = true;
    *grundy = 0;
    for (size_t heap = 0; heap < state.count; heap++) {
        *grundy ^= state.words[heap];
        all_small = all_small && state.words[heap] < 2;
    }
    *grundy ^= play == PLAY_MISERE && all_small;
    return SHORTCUT_FOUND;
}

// Only the heap 0 is P, or in misère play only the heap 1.
static Shortcut nim_period(const Ruleset *ruleset, Solver *solver, PeriodQuestion question,
                           Period *period) {
    (void)ruleset;
    if (question.kind == SEQUENCE_OUTCOMES) {
        *period = (Period){.preperiod = question.play == PLAY_MISERE ? 2 : 1, .period = 1};
        return SHORTCUT_FOUND;
    }
    if (question.brief) {
        return SHORTCUT_DECLINED;
    }
    FAIL_INPUT(solver_failure(solver), "nim has no period: its nim-values never repeat");
    return SHORTCUT_FAILED;
}

static const RulesetMethods NIM_METHODS = {
    HEAP_METHODS,
    .moves = nim_moves,
    .name = nim_name,
    .search_moves = nim_search_moves,
    .normalise = nim_normalise,
    .grundy = nim_grundy,
    .period = nim_period,
};

const Ruleset *nim_ruleset(Solver *solver) {
    const Ruleset nim = {
        .methods = &NIM_METHODS, .impartial = true, .takes_heaps = true, .concatenates = true};
    return solver_named_ruleset(solver, nim, "nim", 0);
}

bool nim_part(Solver *solver, Arena *arena, const int64_t *heaps, size_t count, Part *part) {
    return heaps_make_part(solver_failure(solver), arena, nim_ruleset(solver),
                           (State){heaps, count}, part);
}
