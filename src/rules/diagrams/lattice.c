#include "rules/diagrams/lattice.h"

#include "rules/diagrams/runs.h"

#include <string.h>

enum { FEWEST_POSITIONS = 50000 };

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

static bool fail_too_large(Budget *budget) {
    return budget_fail(budget, "this game has more than four billion positions, "
                               "which is too many to search");
}

static bool rank_state(Budget *budget, Arena *arena, State state, Ranking *ranking) {
    uint64_t cells = 0;
    for (size_t run = 0; run < runs_count(state); run++) {
        cells += (uint64_t)runs_part(state, run) * (uint64_t)runs_length(state, run);
    }
    if (cells >= TOO_MANY) {
        return fail_too_large(budget);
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

// Declines if a value does not fit.
static Shortcut fill(const Lattice *lattice, Budget *budget, const Ranking *ranking,
                     LatticeOptions options, Play play) {
    uint32_t *parts = memory_new(lattice->rows + 1, sizeof(*parts));
    LatticePoint point = {.lattice = lattice, .parts = parts};
    MexSet seen = {0};
    Shortcut result = SHORTCUT_FOUND;
    while (result == SHORTCUT_FOUND) {
        mex_set_start(&seen, UINT16_MAX + 2);
        const size_t moves = options(&point, &seen);
        const size_t value = moves == 0 ? play == PLAY_MISERE : mex_set_least_absent(&seen);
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
        fail_too_large(budget);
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

static State unite(Arena *arena, State first, State second) {
    const Partition shapes[] = {runs_to_partition(arena, first), runs_to_partition(arena, second)};
    const size_t rows = shapes[0].rows > shapes[1].rows ? shapes[0].rows : shapes[1].rows;
    RunWriter writer = {.words = ARENA_ARRAY(arena, int64_t, first.count + second.count)};
    for (int64_t row = 0; (size_t)row < rows; row++) {
        const int64_t parts[] = {partition_part(shapes[0], row), partition_part(shapes[1], row)};
        runs_add(&writer, parts[0] > parts[1] ? parts[0] : parts[1], 1);
    }
    return runs_written(writer);
}

// The options of one position are asked for in turn, and none lies inside another. So the old
// table's partition is kept inside the new one's, when that at most doubles the work.
static Shortcut solve_around(Lattice *lattice, Budget *budget, Arena *arena, State wide,
                             LatticeOptions options, Play play) {
    Ranking ranking = {0};
    if (!rank_state(budget, arena, wide, &ranking)) {
        return SHORTCUT_FAILED;
    }
    if (ranking.count < FEWEST_POSITIONS) {
        return SHORTCUT_DECLINED;
    }
    if (lattice->values) {
        Ranking both = {0};
        if (!rank_state(budget, arena, unite(arena, wide, state_of(&lattice->outer)), &both)) {
            return SHORTCUT_FAILED;
        }
        ranking = both.count <= 2 * ranking.count ? both : ranking;
    }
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
