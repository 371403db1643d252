#include "rules/partitions/census.h"

#include "rules/partitions/runs.h"
#include "rules/solver/solver_internal.h"

// A partition with k distinct parts has at least k(k + 1)/2 cells.
enum { MOST_WORDS = 2 * 16 };

void census_finish(Census *census) {
    free((void *)census->at_most);
    for (size_t size = 0; size < census->sizes_done; size++) {
        free(census->losing[size]);
    }
}

static void count_partitions(Census *census) {
    census->at_most = memory_new(CENSUS_SIZES, sizeof(*census->at_most));
    for (size_t size = 0; size < CENSUS_SIZES; size++) {
        census->at_most[size][0] = size == 0;
        for (size_t part = 1; part < CENSUS_SIZES; part++) {
            census->at_most[size][part] = census->at_most[size][part - 1] +
                                          (part <= size ? census->at_most[size - part][part] : 0);
        }
    }
}

typedef struct {
    size_t size;
    uint64_t rank; // among the partitions of that size, in lexicographic order
} Rank;

// A row of k, with n cells in it and below it, comes after the at_most[n][k − 1] ways to lay out
// those cells in shorter rows. Over a run of equal rows that sum telescopes.
static inline Rank rank_of(const Census *census, State shape) {
    Rank place = {0, 0};
    for (size_t word = shape.count; word > 0; word -= 2) {
        const size_t part = (size_t)shape.words[word - 2];
        place.rank -= census->at_most[place.size][part];
        place.size += part * (size_t)shape.words[word - 1];
        place.rank += census->at_most[place.size][part];
    }
    return place;
}

typedef struct {
    const Census *census;
    size_t moves_tried;
    bool can_win;
} Trial;

static bool try_move(void *context, const Move *move) {
    Trial *trial = context;
    const Rank place = rank_of(trial->census, move->results[0]);
    trial->moves_tried++;
    trial->can_win = trial->census->losing[place.size][place.rank / 64] >> (place.rank % 64) & 1;
    return !trial->can_win;
}

// The partitions of one size, from the single row to the single column.
typedef struct {
    int64_t words[MOST_WORDS];
    size_t count;
    int64_t rows;
} Walk;

static void walk_add(Walk *walk, int64_t part, int64_t length) {
    if (part > 0 && length > 0) {
        walk->words[walk->count++] = part;
        walk->words[walk->count++] = length;
        walk->rows += length;
    }
}

static bool walk_next(Walk *walk) {
    int64_t freed = 0;
    if (walk->count > 0 && walk->words[walk->count - 2] == 1) {
        freed = walk->words[walk->count - 1];
        walk->count -= 2;
    }
    if (walk->count == 0) {
        return false;
    }
    const int64_t part = walk->words[walk->count - 2];
    walk->rows -= freed + 1;
    if (--walk->words[walk->count - 1] == 0) {
        walk->count -= 2;
    }
    const uint32_t cells = (uint32_t)(freed + part);
    walk_add(walk, part - 1, cells / (uint32_t)(part - 1));
    walk_add(walk, cells % (uint32_t)(part - 1), 1);
    return true;
}

// Gives 1 if the shape was not marked already.
static int64_t mark_losing(const Census *census, State shape, uint64_t *losing) {
    const uint64_t rank = rank_of(census, shape).rank;
    const uint64_t bit = UINT64_C(1) << (rank % 64);
    const bool is_new = !(losing[rank / 64] & bit);
    losing[rank / 64] |= bit;
    return is_new;
}

// A partition and its conjugate have one outcome, so only the wider of the two is solved.
static bool solve_size(const Census *census, const Ruleset *ruleset, Solver *solver, Play play,
                       uint64_t *losing, int64_t *count) {
    const MoveWalk moves = ruleset_search_walk(ruleset);
    Walk walk = {0};
    walk_add(&walk, (int64_t)census->sizes_done, 1);
    do {
        const State shape = {walk.words, walk.count};
        if (walk.rows > runs_part(shape, 0)) {
            continue;
        }
        Trial trial = {.census = census};
        const bool tried_all = moves(ruleset, solver, shape, PLAYER_LEFT, try_move, &trial);
        if ((!tried_all && !trial.can_win) || !budget_spend(solver->budget, trial.moves_tried)) {
            return false;
        }
        if (tried_all && (trial.moves_tried > 0 || play == PLAY_NORMAL)) {
            int64_t conjugate[MOST_WORDS];
            *count += mark_losing(census, shape, losing);
            *count += mark_losing(census, runs_conjugate(shape, conjugate), losing);
        }
    } while (walk_next(&walk));
    return true;
}

static size_t words_for_size(const Census *census, size_t size) {
    return census->at_most[size][size] / 64 + 1;
}

bool census_count(Census *census, const Ruleset *ruleset, Solver *solver, Play play, size_t size,
                  int64_t *count) {
    if (!census->at_most) {
        count_partitions(census);
    }
    size_t words = 0;
    for (size_t next = census->sizes_done; next <= size; next++) {
        words += words_for_size(census, next);
    }
    if (!budget_reserve(solver->budget, words, sizeof(uint64_t))) {
        return false;
    }
    while (census->sizes_done <= size) {
        uint64_t *losing = memory_new(words_for_size(census, census->sizes_done), sizeof(*losing));
        int64_t found = 0;
        if (!solve_size(census, ruleset, solver, play, losing, &found)) {
            free(losing);
            return false;
        }
        census->losing[census->sizes_done] = losing;
        census->counts[census->sizes_done++] = found;
    }
    *count = census->counts[size];
    return true;
}
