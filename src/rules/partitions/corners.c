// Corners: remove any non-empty set of corners, the cells with none below and none to the right.
#include "rules/games.h"
#include "rules/partitions/diagram.h"

// The sets are counted in one word, and nobody can wait for the end of such a count.
enum { MOST_CORNERS = 63 };
// A lattice has fewer than 2³² positions, and k corners alone give 2ᵏ.
enum { MOST_LATTICE_CORNERS = 32, INNER_CORNERS = 6 };

static bool corners_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                          MoveVisitor visit, void *context) {
    (void)ruleset, (void)player;
    const size_t corners = runs_count(state);
    if (corners > MOST_CORNERS) {
        return FAIL_LIMIT(solver_failure(solver),
                          "a diagram with %zu corners has too many moves to list", corners);
    }
    int64_t room[4 * MOST_CORNERS];
    Cell cells[MOST_CORNERS];
    for (uint64_t chosen = 1; chosen >> corners == 0; chosen++) {
        RunWriter writer = runs_start(room);
        Mark mark = {.kind = MARK_CELLS, .cells = cells};
        int64_t rows = 0;
        for (size_t run = 0; run < corners; run++) {
            const int64_t part = runs_part(state, run);
            const int64_t taken = (int64_t)(chosen >> run & 1);
            rows += runs_length(state, run);
            runs_add(&writer, part, runs_length(state, run) - taken);
            runs_add(&writer, part - 1, taken);
            cells[mark.count] = (Cell){rows - 1, part - 1};
            mark.count += (size_t)taken;
        }
        if (!diagram_visit(runs_written(writer), mark, visit, context)) {
            return false;
        }
    }
    return true;
}

// Each corner lowers the rank by its own amount, so the options lie at the sums of sets of those.
// The sums for the lowest corners are listed once, and the others are visited in Gray code order.
static size_t corners_options(const LatticePoint *point, MexSet *seen) {
    uint32_t drops[MOST_LATTICE_CORNERS] = {0};
    size_t corners = 0;
    for (size_t row = point->rows; row-- > 0;) {
        const size_t length = point->parts[row];
        drops[corners] = lattice_weight(point->lattice, row, length) -
                         lattice_weight(point->lattice, row, length - 1);
        corners += length > point->parts[row + 1];
    }
    const size_t inner = corners < INNER_CORNERS ? corners : INNER_CORNERS;
    uint32_t sums[1 << INNER_CORNERS];
    sums[0] = 0;
    size_t sum_count = 1;
    for (size_t corner = 0; corner < inner; corner++, sum_count *= 2) {
        for (size_t i = 0; i < sum_count; i++) {
            sums[sum_count + i] = sums[i] + drops[corner];
        }
    }
    const MexSet set = *seen;
    const uint16_t *values = point->lattice->values;
    uint32_t rank = point->rank;
    for (uint64_t step = 1;; step++) {
        for (size_t i = step == 1; i < sum_count; i++) {
            mex_set_add(&set, values[rank - sums[i]]);
        }
        const size_t corner = inner + (size_t)__builtin_ctzll(step);
        if (corner >= corners) {
            return ((size_t)1 << corners) - 1;
        }
        rank -= drops[corner];
        drops[corner] = -drops[corner];
    }
}

static Shortcut corners_grundy(const Ruleset *ruleset, Solver *solver, State state, Play play,
                               int64_t *grundy) {
    DiagramGame *game = ruleset->context;
    return lattice_grundy(&game->lattices[play], solver_budget(solver), corners_options, play,
                          state, grundy);
}

static const RulesetMethods CORNERS_METHODS = {
    DIAGRAM_METHODS,
    .moves = corners_moves,
    .picture = diagram_picture,
    .grundy = corners_grundy,
};

const Ruleset *corners_ruleset(Solver *solver) {
    return diagram_ruleset(solver, &CORNERS_METHODS, "corners");
}
