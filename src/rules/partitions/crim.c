// CRIM: remove any one row or column, and the rest closes up.
#include "rules/games.h"
#include "rules/partitions/diagram.h"

static bool crim_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                       MoveVisitor visit, void *context) {
    (void)ruleset, (void)solver, (void)player;
    RunRoom room;
    run_room_init(&room, state.count);
    bool going = true;
    Mark mark = {.kind = MARK_ROW};
    for (size_t run = 0; going && run < runs_count(state); run++) {
        const State result = runs_remove_row(state, run, room.words);
        for (int64_t i = 0; going && i < runs_length(state, run); i++, mark.index++) {
            going = diagram_visit(result, mark, visit, context);
        }
    }
    mark = (Mark){.kind = MARK_COLUMN};
    for (size_t run = runs_count(state); going && run-- > 0;) {
        const State result = runs_remove_column(state, (int64_t)mark.index, room.words);
        for (; going && (int64_t)mark.index < runs_part(state, run); mark.index++) {
            going = diagram_visit(result, mark, visit, context);
        }
    }
    run_room_finish(&room);
    return going;
}

// Equal rows leave the same diagram, and so do equal columns: one of each passes through a corner.
static bool crim_search_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                              MoveVisitor visit, void *context) {
    (void)ruleset, (void)solver, (void)player;
    RunRoom room;
    run_room_init(&room, state.count);
    State result = {0};
    const Move move = {.results = &result, .result_count = 1};
    bool going = true;
    for (size_t run = 0; going && run < runs_count(state); run++) {
        result = runs_remove_row(state, run, room.words);
        going = visit(context, &move);
        if (going) {
            result = runs_remove_column(state, runs_part(state, run) - 1, room.words);
            going = visit(context, &move);
        }
    }
    run_room_finish(&room);
    return going;
}

static const RulesetMethods CRIM_METHODS = {
    DIAGRAM_METHODS,
    .moves = crim_moves,
    .picture = diagram_picture,
    .search_moves = crim_search_moves,
};

const Ruleset *crim_ruleset(Solver *solver) {
    return diagram_ruleset(solver, &CRIM_METHODS, "crim");
}
