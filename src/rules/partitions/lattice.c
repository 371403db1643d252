#include "rules/partitions/lattice.h"

#include "rules/partitions/runs.h"

#include <string.h>

enum { FEWEST_POSITIONS = 50000, MOST_POSITIONS_TO_ENLARGE = 1 << 24 };

static const uint64_t TOO_MANY = UINT32_MAX;

static void forget_table(Lattice *lattice) {
    free(lattice->row_starts);
    free(lattice->weights);
    free(lattice->values);
    *lattice = (Lattice){.outer = lattice->outer, .declined = lattice->declined};
}

void lattice_finish(Lattice *lattice) {
    forget_table(lattice);
    free(lattice->outer.items);
    free(lattice->declined.items);
}

static State state_of(const StateWords *words) {
    return (State){words->items, words->count};
}

static void remember(StateWords *words, State state) {
    words->count = 0;
    for (size_t i = 0; i < state.count; i++) {
        VECTOR_PUSH(words, state.words[i]);
    }
}

// The weights for one partition, before any value is found.
typedef struct {
    Partition shape;
    size_t *row_starts;
    uint32_t *weights;
    uint64_t count; // of the partitions inside it, or TOO_MANY
} Ranking;

// A row's weight at a length counts the ways to fill it and the rows below with it shorter.
static Ranking rank_inside(Arena *arena, Partition shape) {
    Ranking ranking = {.shape = shape, .count = 1};
    ranking.row_starts = ARENA_ARRAY(arena, size_t, shape.rows + 1);
    for (size_t row = 0; row < shape.rows; row++) {
        ranking.row_starts[row + 1] = ranking.row_starts[row] + (size_t)shape.parts[row] + 1;
    }
    ranking.weights = ARENA_ARRAY(arena, uint32_t, ranking.row_starts[shape.rows]);
    for (size_t row = shape.rows; row-- > 0 && ranking.count < TOO_MANY;) {
        const size_t below = (size_t)partition_part(shape, (int64_t)row + 1);
        uint64_t total = 0;
        for (size_t length = 0; length <= (size_t)shape.parts[row] && total < TOO_MANY; length++) {
            ranking.weights[ranking.row_starts[row] + length] = (uint32_t)total;
            total += length < below ? ranking.weights[ranking.row_starts[row + 1] + length + 1]
                                    : ranking.count;
        }
        ranking.count = total < TOO_MANY ? total : TOO_MANY;
    }
    return ranking;
}

static bool fail_too_large(Failure *failure) {
    return FAIL_LIMIT(failure, "this game has more than four billion positions, "
                               "which is too many to search");
}

static bool rank_state(Budget *budget, Arena *arena, State state, Ranking *ranking) {
    uint64_t cells = 0;
    for (size_t run = 0; run < runs_count(state); run++) {
        cells += (uint64_t)runs_part(state, run) * (uint64_t)runs_length(state, run);
    }
    if (cells >= TOO_MANY) {
        return fail_too_large(budget->failure);
    }
    if (!budget_reserve(budget, cells, 2 * sizeof(uint32_t)) || !budget_spend(budget, cells)) {
        return false;
    }
    *ranking = rank_inside(arena, runs_to_partition(arena, state));
    return true;
}

// Steps to the next partition inside: lengthens the lowest row that can grow, and clears the rest.
static void advance(LatticePoint *point, uint32_t *parts, Partition shape) {
    size_t row = point->rows < shape.rows ? point->rows : shape.rows - 1;
    while (row > 0 && (parts[row] == shape.parts[row] || parts[row] == parts[row - 1])) {
        parts[row--] = 0;
    }
    parts[row]++;
    point->rows = row + 1;
    point->rank++;
}

// A point wider than it is tall has the value of its conjugate, which has a lower rank if it is
// inside at all.
static bool find_conjugate(const LatticePoint *point, Partition shape, uint32_t *rank) {
    const size_t columns = point->parts[0];
    if (columns <= point->rows || columns > shape.rows) {
        return false;
    }
    size_t height = point->rows;
    for (size_t column = 0; column < columns; column++) {
        while (point->parts[height - 1] <= column) {
            height--;
        }
        if (height > (size_t)shape.parts[column]) {
            return false;
        }
        *rank += lattice_weight(point->lattice, column, height);
    }
    return true;
}

static size_t solve_point(const LatticePoint *point, Partition shape, LatticeOptions options,
                          Play play, MexSet *seen, size_t *moves) {
    uint32_t conjugate = 0;
    if (find_conjugate(point, shape, &conjugate)) {
        return point->lattice->values[conjugate];
    }
    mex_set_start(seen, UINT16_MAX + 2);
    *moves = options(point, seen);
    return *moves == 0 ? play == PLAY_MISERE : mex_set_least_absent(seen);
}

// Declines if a value does not fit.
static Shortcut fill(const Lattice *lattice, Budget *budget, const Ranking *ranking,
                     LatticeOptions options, Play play) {
    uint32_t *parts = memory_new(lattice->rows + 1, sizeof(*parts));
    LatticePoint point = {.lattice = lattice, .parts = parts};
    MexSet seen = {0};
    Shortcut result = SHORTCUT_FOUND;
    while (result == SHORTCUT_FOUND) {
        size_t moves = 0;
        const size_t value = solve_point(&point, ranking->shape, options, play, &seen, &moves);
        lattice->values[point.rank] = (uint16_t)value;
        if (!budget_spend(budget, 1 + (moves + point.rows + value) / 16)) {
            result = SHORTCUT_FAILED;
        } else if (value > UINT16_MAX) {
            result = SHORTCUT_DECLINED;
        } else if (point.rank + 1 == ranking->count) {
            break;
        } else {
            advance(&point, parts, ranking->shape);
        }
    }
    mex_set_finish(&seen);
    free(parts);
    return result;
}

static void *copy_to_heap(const void *items, size_t count, size_t item_size) {
    return memcpy(memory_new(count, item_size), items, count * item_size);
}

static Shortcut build(Lattice *lattice, Budget *budget, Arena *arena, const Ranking *ranking,
                      LatticeOptions options, Play play) {
    forget_table(lattice);
    if (ranking->count >= TOO_MANY) {
        fail_too_large(budget->failure);
        return SHORTCUT_FAILED;
    }
    if (!budget_reserve(budget, ranking->count, sizeof(*lattice->values))) {
        return SHORTCUT_FAILED;
    }
    const size_t rows = ranking->shape.rows;
    lattice->rows = rows;
    lattice->row_starts = copy_to_heap(ranking->row_starts, rows + 1, sizeof(size_t));
    lattice->weights = copy_to_heap(ranking->weights, ranking->row_starts[rows], sizeof(uint32_t));
    lattice->values = memory_new(ranking->count, sizeof(*lattice->values));
    const Shortcut result = fill(lattice, budget, ranking, options, play);
    if (result == SHORTCUT_FOUND) {
        remember(&lattice->outer, runs_from_partition(arena, ranking->shape));
    } else {
        forget_table(lattice);
    }
    return result;
}

// The least partition that holds both, with each row longer by `quarters` quarters.
static Partition unite(Arena *arena, Partition first, Partition second, int64_t quarters) {
    const size_t rows = first.rows > second.rows ? first.rows : second.rows;
    int64_t *parts = ARENA_ARRAY(arena, int64_t, rows);
    for (int64_t row = 0; (size_t)row < rows; row++) {
        const int64_t lengths[] = {partition_part(first, row), partition_part(second, row)};
        parts[row] = lengths[0] > lengths[1] ? lengths[0] : lengths[1];
        parts[row] += quarters * (parts[row] / 4);
    }
    return (Partition){parts, rows};
}

// Questions come in runs, such as the options of one position or ever longer rows, in which no
// partition lies inside the one before. So a table that replaces another keeps the old partition
// inside, and leaves room to grow, as far as that at most doubles the work.
static Ranking enlarge(const Lattice *lattice, Arena *arena, Ranking needed) {
    if (!lattice->values || needed.count > MOST_POSITIONS_TO_ENLARGE) {
        return needed;
    }
    const Partition old = runs_to_partition(arena, state_of(&lattice->outer));
    for (int64_t quarters = 1; quarters >= 0; quarters--) {
        const Partition larger = unite(arena, needed.shape, old, quarters);
        if ((uint64_t)partition_size(larger) < 2 * needed.count) {
            const Ranking ranking = rank_inside(arena, larger);
            if (ranking.count <= 2 * needed.count) {
                return ranking;
            }
        }
    }
    return needed;
}

static Shortcut solve_around(Lattice *lattice, Budget *budget, Arena *arena, State wide,
                             LatticeOptions options, Play play) {
    Ranking ranking = {0};
    if (!rank_state(budget, arena, wide, &ranking)) {
        return SHORTCUT_FAILED;
    }
    if (ranking.count < FEWEST_POSITIONS) {
        return SHORTCUT_DECLINED;
    }
    ranking = enlarge(lattice, arena, ranking);
    return build(lattice, budget, arena, &ranking, options, play);
}

static bool look_up(const Lattice *lattice, State state, int64_t *grundy) {
    if (!lattice->values || !runs_contain(state_of(&lattice->outer), state)) {
        return false;
    }
    uint32_t rank = 0;
    size_t row = 0;
    for (size_t run = 0; run < runs_count(state); run++) {
        for (int64_t i = 0; i < runs_length(state, run); i++) {
            rank += lattice_weight(lattice, row++, (size_t)runs_part(state, run));
        }
    }
    *grundy = lattice->values[rank];
    return true;
}

Shortcut lattice_grundy(Lattice *lattice, Budget *budget, LatticeOptions options, Play play,
                        State state, int64_t *grundy) {
    if (runs_contain(state_of(&lattice->declined), state)) {
        return SHORTCUT_DECLINED;
    }
    Arena arena = {0};
    const State conjugate = runs_conjugate(state, ARENA_ARRAY(&arena, int64_t, state.count));
    const State wide = runs_part(state, 0) >= runs_part(conjugate, 0) ? state : conjugate;
    Shortcut result = SHORTCUT_FOUND;
    if (!look_up(lattice, state, grundy) && !look_up(lattice, conjugate, grundy)) {
        result = solve_around(lattice, budget, &arena, wide, options, play);
        if (result == SHORTCUT_FOUND) {
            look_up(lattice, wide, grundy);
        } else if (result == SHORTCUT_DECLINED) {
            remember(&lattice->declined, state);
        }
    }
    arena_finish(&arena);
    return result;
}
