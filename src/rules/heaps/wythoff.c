// Wythoff's game: take any positive number from one of two heaps, or the same number from both.
#include "rules/games.h"
#include "rules/heaps/heaps.h"
#include "rules/spelling.h"

// The Grundy values of the positions whose smaller heap is below `rows` and larger below `columns`.
typedef struct {
    uint32_t *values; // column by column
    size_t rows;
    size_t columns;
} Table;

typedef struct {
    Table tables[2]; // by play
} Wythoff;

static bool wythoff_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                          MoveVisitor visit, void *context) {
    (void)ruleset, (void)solver, (void)player;
    static const struct {
        size_t first_heap;
        size_t heap_count;
    } kinds[] = {{0, 1}, {1, 1}, {0, 2}};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        const size_t first = kinds[kind].first_heap;
        const size_t last = first + kinds[kind].heap_count - 1;
        for (int64_t taken = 1; taken <= state.words[first] && taken <= state.words[last];
             taken++) {
            int64_t heaps[] = {state.words[0], state.words[1]};
            heaps[first] = state.words[first] - taken;
            heaps[last] = state.words[last] - taken;
            const Take takes[] = {{.heap = first, .count = taken}, {.heap = last, .count = taken}};
            if (!heaps_visit((State){heaps, 2}, takes, kinds[kind].heap_count, visit, context)) {
                return false;
            }
        }
    }
    return true;
}

static const Rich *wythoff_name(const Ruleset *ruleset, Arena *arena, State state) {
    const Rich *heaps[] = {rich_integer(arena, state.words[0]),
                           rich_integer(arena, state.words[1])};
    return spell_call(arena, ruleset->title, heaps, COUNT_OF(heaps));
}

// The values met so far along each row, along each diagonal that is still in the table, and down
// the current column, as sets of bits.
typedef struct {
    uint64_t *bits;
    size_t width;      // of a set, in words
    size_t *first_gap; // for each row, the first word of its set that is not full
} Lines;

static void flip(uint64_t *set, uint32_t value) {
    set[value / 64] ^= UINT64_C(1) << (value % 64);
}

static size_t fill_column(const Table *table, const Lines *lines, size_t column, Play play) {
    const size_t rows = table->rows;
    uint64_t *in_column = lines->bits + 2 * rows * lines->width;
    uint32_t *values = table->values + column * rows;
    size_t steps = 0;
    for (size_t row = 0; row < rows; row++) {
        uint64_t *in_row = lines->bits + row * lines->width;
        uint64_t *in_diagonal = lines->bits + (rows + (column + rows - row) % rows) * lines->width;
        while (in_row[lines->first_gap[row]] == UINT64_MAX) {
            lines->first_gap[row]++;
        }
        size_t word = lines->first_gap[row];
        for (; (in_row[word] | in_column[word] | in_diagonal[word]) == UINT64_MAX; word++) {
            steps++;
        }
        const int bit = __builtin_ctzll(~(in_row[word] | in_column[word] | in_diagonal[word]));
        values[row] = row + column == 0 ? play == PLAY_MISERE : (uint32_t)(64 * word + (size_t)bit);
        flip(in_row, values[row]);
        flip(in_column, values[row]);
        flip(in_diagonal, values[row]);
    }
    // The diagonal that has reached the last row gives up its set to the one that starts next.
    uint64_t *finished = lines->bits + (rows + (column + 1) % rows) * lines->width;
    for (size_t back = 0; back < rows; back++) {
        flip(in_column, values[back]);
        if (back <= column) {
            flip(finished, table->values[(column - back) * rows + rows - 1 - back]);
        }
    }
    return steps + rows;
}

// A value is at most the length of the game, plus one in misère play.
static bool build_table(Budget *budget, size_t rows, size_t columns, Play play, Table *table) {
    if (rows + columns >= UINT32_MAX) {
        return FAIL_LIMIT(budget->failure,
                          "these heaps are too large for a Grundy value of Wythoff's game, "
                          "which has no known formula; their outcome can be found");
    }
    Lines lines = {.width = (rows + columns) / 64 + 1};
    if (!budget_reserve(budget, rows,
                        columns * sizeof(uint32_t) + 3 * lines.width * sizeof(uint64_t))) {
        return false;
    }
    const Table built = {memory_new(rows * columns, sizeof(uint32_t)), rows, columns};
    lines.bits = memory_new((2 * rows + 1) * lines.width, sizeof(uint64_t));
    lines.first_gap = memory_new(rows, sizeof(size_t));
    bool going = true;
    for (size_t column = 0; going && column < columns; column++) {
        going = budget_spend(budget, fill_column(&built, &lines, column, play));
    }
    free(lines.bits);
    free(lines.first_gap);
    free(going ? table->values : built.values);
    if (going) {
        *table = built;
    }
    return going;
}

// A side grows by at least a quarter, so that a loop over rising heaps builds few tables.
static size_t grown_side(size_t side, size_t heap) {
    if (heap < side) {
        return side;
    }
    return heap < side + side / 4 ? side + side / 4 : heap + 1;
}

static Shortcut wythoff_grundy(const Ruleset *ruleset, Solver *solver, State state, Play play,
                               int64_t *grundy) {
    enum { MOST_WASTE = 16, SMALL_TABLE = 1 << 20 };
    Table *table = &((Wythoff *)ruleset->context)->tables[play];
    const bool ascending = state.words[0] <= state.words[1];
    const size_t row = (size_t)state.words[!ascending];
    const size_t column = (size_t)state.words[ascending];
    if (row >= table->rows || column >= table->columns) {
        size_t rows = grown_side(table->rows, row);
        size_t columns = grown_side(table->columns, column);
        // A long thin table and a square one are not worth merging.
        if ((double)rows * (double)columns >
            MOST_WASTE * (double)(row + 1) * (double)(column + 1) + SMALL_TABLE) {
            rows = row + 1;
            columns = column + 1;
        }
        if (!build_table(solver_budget(solver), rows, columns, play, table)) {
            return SHORTCUT_FAILED;
        }
    }
    *grundy = table->values[column * table->rows + row];
    return SHORTCUT_FOUND;
}

// Wythoff's theorem: heaps that differ by k lose exactly when the smaller is ⌊k(1 + √5)/2⌋.
static bool is_golden_pair(int64_t smaller, int64_t difference) {
    mpz_t bound;
    mpz_init_set_si(bound, difference);
    mpz_mul(bound, bound, bound);
    mpz_mul_ui(bound, bound, 5);
    mpz_sqrt(bound, bound);
    mpz_add_ui(bound, bound, (unsigned long)difference);
    mpz_fdiv_q_2exp(bound, bound, 1);
    const bool golden = mpz_cmp_si(bound, smaller) == 0;
    mpz_clear(bound);
    return golden;
}

// In misère play (0, 1) and (2, 2) lose in place of (0, 0) and (1, 2). Both pairs use the heaps 0,
// 1 and 2 and the differences 0 and 1, so the greedy choice of the later losing pairs is the same.
static Shortcut wythoff_outcome(const Ruleset *ruleset, Solver *solver, State state, Play play,
                                Outcome *outcome) {
    (void)ruleset, (void)solver;
    const bool ascending = state.words[0] <= state.words[1];
    const int64_t smaller = state.words[!ascending];
    const int64_t larger = state.words[ascending];
    const bool loses = play == PLAY_MISERE && larger <= 2
                           ? (smaller + larger) % 3 == 1
                           : is_golden_pair(smaller, larger - smaller);
    *outcome = loses ? OUTCOME_P : OUTCOME_N;
    return SHORTCUT_FOUND;
}

static void wythoff_release(void *context) {
    Wythoff *game = context;
    free(game->tables[PLAY_NORMAL].values);
    free(game->tables[PLAY_MISERE].values);
}

static bool wythoff_is_empty(const Ruleset *ruleset, State state) {
    (void)ruleset;
    return state.words[0] == 0 && state.words[1] == 0;
}

static const RulesetMethods WYTHOFF_METHODS = {
    .moves = wythoff_moves,
    .name = wythoff_name,
    .picture = heaps_picture,
    .to_data = heaps_to_data,
    .grundy = wythoff_grundy,
    .outcome = wythoff_outcome,
    .release = wythoff_release,
    .is_empty = wythoff_is_empty,
};

bool wythoff_part(Solver *solver, Arena *arena, int64_t first, int64_t second, Part *part) {
    const Ruleset wythoff = {.methods = &WYTHOFF_METHODS, .impartial = true, .never_splits = true};
    const Ruleset *ruleset = solver_named_ruleset(solver, wythoff, "wythoff", sizeof(Wythoff));
    const int64_t heaps[] = {first, second};
    return heaps_make_part(solver_failure(solver), arena, ruleset, (State){heaps, 2}, part);
}
