// Listing and counting the partitions of a number.
#include "base/limits.h"
#include "theory/partition.h"

#include <math.h>

// Euler's recurrence takes about size² word operations, so this is minutes of work.
enum { LARGEST_COUNTED_SIZE = 2000000 };

PartitionWalk partition_walk_start(int64_t size) {
    return (PartitionWalk){.size = size};
}

// Appends `cells` in the longest rows that `width` allows.
static void fill_rows(PartitionWalk *walk, int64_t cells, int64_t width) {
    for (; cells > 0; cells -= width) {
        VECTOR_PUSH(&walk->parts, cells < width ? cells : width);
    }
}

// Shortens the last row that is longer than one cell, and lays out again what lies below it.
static bool advance(PartitionWalk *walk) {
    size_t rows = walk->parts.count;
    while (rows > 0 && walk->parts.items[rows - 1] == 1) {
        rows--;
    }
    if (rows == 0) {
        return false;
    }
    const int64_t freed = (int64_t)(walk->parts.count - rows) + 1;
    walk->parts.count = rows;
    fill_rows(walk, freed, --walk->parts.items[rows - 1]);
    return true;
}

bool partition_walk_next(PartitionWalk *walk, Partition *partition) {
    if (walk->size < 0 || (walk->started && !advance(walk))) {
        return false;
    }
    if (!walk->started) {
        walk->started = true;
        fill_rows(walk, walk->size, walk->size);
    }
    *partition = (Partition){walk->parts.items, walk->parts.count};
    return true;
}

void partition_walk_finish(PartitionWalk *walk) {
    free(walk->parts.items);
    *walk = (PartitionWalk){0};
}

// The pentagonal number theorem: p(n) = p(n − 1) + p(n − 2) − p(n − 5) − p(n − 7) + …
static size_t apply_recurrence(mpz_t *counts, size_t size) {
    size_t k = 1;
    for (size_t pentagon = 1; pentagon <= size; pentagon += 3 * k + 1, k++) {
        void (*combine)(mpz_ptr, mpz_srcptr, mpz_srcptr) = k % 2 == 1 ? mpz_add : mpz_sub;
        combine(counts[size], counts[size], counts[size - pentagon]);
        if (pentagon + k <= size) {
            combine(counts[size], counts[size], counts[size - pentagon - k]);
        }
    }
    return k;
}

bool partition_count(Budget *budget, int64_t size, mpz_t count) {
    if (size <= 0) {
        mpz_set_ui(count, size == 0);
        return true;
    }
    if (size > LARGEST_COUNTED_SIZE) {
        return FAIL_LIMIT(budget->failure, "the limit for counting partitions is the size %s",
                          WITH_COMMAS(LARGEST_COUNTED_SIZE));
    }
    // p(n) has fewer than 4√n bits.
    const size_t last = (size_t)size;
    if (!budget_reserve(budget, last, (size_t)sqrt((double)size) / 2 + 4 * sizeof(mpz_t))) {
        return false;
    }
    mpz_t *counts = memory_new(last + 1, sizeof(*counts));
    mpz_init_set_ui(counts[0], 1);
    size_t known = 1;
    bool going = true;
    for (; going && known <= last; known++) {
        mpz_init(counts[known]);
        going = budget_spend(budget, apply_recurrence(counts, known));
    }
    if (going) {
        mpz_set(count, counts[last]);
    }
    for (size_t i = 0; i < known; i++) {
        mpz_clear(counts[i]);
    }
    free(counts);
    return going;
}
