// Downright: remove the top row or the left column, but never all that is left.
#include "rules/games.h"
#include "rules/partitions/diagram.h"

static bool downright_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                            MoveVisitor visit, void *context) {
    (void)ruleset, (void)solver, (void)player;
    RunRoom room;
    run_room_init(&room, state.count);
    bool going = true;
    for (MarkKind kind = MARK_ROW; going && state.count > 0 && kind <= MARK_COLUMN; kind++) {
        const State result = kind == MARK_ROW ? runs_remove_row(state, 0, room.words)
                                              : runs_remove_column(state, 0, room.words);
        going = result.count == 0 || diagram_visit(result, (Mark){.kind = kind}, visit, context);
    }
    run_room_finish(&room);
    return going;
}

static const RulesetMethods DOWNRIGHT_METHODS = {
    DIAGRAM_METHODS,
    .moves = downright_moves,
    .picture = diagram_picture,
};

const Ruleset *downright_ruleset(Solver *solver) {
    return diagram_ruleset(solver, &DOWNRIGHT_METHODS, "downright");
}
