// LCTR: remove the left column or the top row.
//
// Every position is the part of the diagram from some cell on, so its value is the mex of the
// values of the cells to the right and below. Gottlieb, Krnc and Muršič show that values are
// constant along a diagonal until it nears the edge, so only three rows and three columns matter.
#include "rules/games.h"
#include "rules/partitions/diagram.h"

#include <string.h>

enum { DEPTH = 3 };

static bool lctr_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                       MoveVisitor visit, void *context) {
    (void)ruleset, (void)solver, (void)player;
    RunRoom room;
    run_room_init(&room, state.count);
    const bool finished =
        state.count == 0 || (diagram_visit(runs_remove_column(state, 0, room.words),
                                           (Mark){.kind = MARK_COLUMN}, visit, context) &&
                             diagram_visit(runs_remove_row(state, 0, room.words),
                                           (Mark){.kind = MARK_ROW}, visit, context));
    run_room_finish(&room);
    return finished;
}

static int mex_of_two(int first, int second) {
    if (first != 0 && second != 0) {
        return 0;
    }
    return first == 1 || second == 1 ? 2 : 1;
}

// The values down one column of a strip, and below them a cell that is outside the diagram.
typedef struct {
    int values[DEPTH + 1];
} Column;

// Moves left across `width` columns that each have `height` cells.
static Column cross(Column column, int64_t height, int64_t width) {
    Column two_before = column;
    for (int64_t crossed = 1; crossed <= width; crossed++) {
        for (int64_t row = height - 1; row >= 0; row--) {
            column.values[row] = mex_of_two(column.values[row], column.values[row + 1]);
        }
        if (crossed % 2 == 0) {
            // Once a column comes again two later, the rest only alternate.
            if (memcmp(&column, &two_before, sizeof(column)) == 0) {
                width = crossed + (width - crossed) % 2;
            }
            two_before = column;
        }
    }
    return column;
}

static int64_t row_length(State state, int64_t row) {
    size_t run = 0;
    while (run < runs_count(state) && row >= runs_length(state, run)) {
        row -= runs_length(state, run++);
    }
    return runs_part(state, run);
}

// The values just right of the Durfee square, in its last `side` rows.
static Column solve_arm(State state, int64_t durfee, int64_t side, int terminal) {
    Column column = {{terminal, terminal, terminal, terminal}};
    for (int64_t height = 1; height <= side; height++) {
        const int64_t row = durfee - side + height - 1;
        const int64_t next = height < side ? row_length(state, row + 1) : durfee;
        column = cross(column, height, row_length(state, row) - next);
    }
    return column;
}

static int64_t durfee_of(State state) {
    int64_t side = 0;
    for (size_t run = 0; run < runs_count(state) && runs_part(state, run) > side; run++) {
        side += runs_length(state, run);
        side = side < runs_part(state, run) ? side : runs_part(state, run);
    }
    return side;
}

// The argument along the diagonal never meets an empty diagram, so it holds in misère play too.
static Shortcut lctr_grundy(const Ruleset *ruleset, Solver *solver, State state, Play play,
                            int64_t *grundy) {
    (void)ruleset, (void)solver;
    const int terminal = play == PLAY_MISERE;
    const int64_t durfee = durfee_of(state);
    const int64_t side = durfee < DEPTH ? durfee : DEPTH;
    RunRoom room;
    run_room_init(&room, state.count);
    const Column below = solve_arm(runs_conjugate(state, room.words), durfee, side, terminal);
    run_room_finish(&room);
    Column column = solve_arm(state, durfee, side, terminal);
    for (int64_t place = side - 1; place >= 0; place--) {
        column.values[side] = below.values[place];
        column = cross(column, side, 1);
    }
    *grundy = column.values[0];
    return SHORTCUT_FOUND;
}

static const RulesetMethods LCTR_METHODS = {
    DIAGRAM_METHODS,
    .moves = lctr_moves,
    .picture = diagram_picture,
    .grundy = lctr_grundy,
};

const Ruleset *lctr_ruleset(Solver *solver) {
    return diagram_ruleset(solver, &LCTR_METHODS, "lctr");
}
