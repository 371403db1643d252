// Integer partitions. A Partition borrows its parts; functions that make one use an arena.
//
// Rows and columns count from 0. A function that takes a budget records a Failure when
// its arguments are out of range or its result would have more than LIMIT_ITEMS rows.
#pragma once

#include "base/arena.h"
#include "base/budget.h"
#include "text/rich.h"

#include <gmp.h>

// Positive parts, largest first, whose sum fits in LIMIT_GAME_BITS bits.
typedef struct {
    const int64_t *parts;
    size_t rows;
} Partition;

// Counted from 0, from the top left.
typedef struct {
    int64_t row;
    int64_t column;
} Cell;

// From parts in any order. Zeros are dropped, and a negative part fails.
bool partition_from_parts(Budget *budget, Arena *arena, const int64_t *parts, size_t count,
                          Partition *partition);
Partition partition_copy(Arena *arena, Partition partition);
bool partition_staircase(Budget *budget, Arena *arena, int64_t rows, Partition *staircase);
// Both are empty when either side is 0.
bool partition_rectangle(Budget *budget, Arena *arena, int64_t rows, int64_t columns,
                         Partition *rectangle);
bool partition_hook(Budget *budget, Arena *arena, int64_t rows, int64_t columns, Partition *hook);

int64_t partition_size(Partition partition);
int64_t partition_columns(Partition partition);
// Both give 0 outside the diagram.
int64_t partition_part(Partition partition, int64_t row);
int64_t partition_column_height(Partition partition, int64_t column);
bool partition_has_cell(Partition partition, Cell cell);
// Whether the row ends in a cell with none below it.
bool partition_row_has_corner(Partition partition, size_t row);
// The side of the largest square that fits.
int64_t partition_durfee(Partition partition);
// The cell, with those to its right and those below it. The cell must be in the diagram.
int64_t partition_hook_length(Partition partition, Cell cell);
// Lexicographic, for qsort-like use.
int partition_order(Partition first, Partition second);

bool partition_conjugate(Budget *budget, Arena *arena, Partition partition, Partition *conjugate);
// The rest closes up. The row or column must be in the diagram.
Partition partition_remove_row(Arena *arena, Partition partition, size_t row);
Partition partition_remove_column(Arena *arena, Partition partition, int64_t column);
// The cells that are neither above nor to the left of this one.
Partition partition_from_cell(Arena *arena, Partition partition, Cell cell);

// Typeset as [5,4²,1³]. Its plain form has exponents only for runs longer than nine.
const Rich *partition_name(Arena *arena, Partition partition);

// The partitions of one number, from [n] down to [1^n], one at a time.
typedef struct {
    VECTOR(int64_t) parts;
    int64_t size;
    bool started;
} PartitionWalk;

// A negative size has no partitions.
PartitionWalk partition_walk_start(int64_t size);
// False after the last. The partition is valid until the next call.
bool partition_walk_next(PartitionWalk *walk, Partition *partition);
void partition_walk_finish(PartitionWalk *walk);

// Sets `count`, which the caller has initialised, to p(size): 0 for a negative size.
bool partition_count(Budget *budget, int64_t size, mpz_t count);
