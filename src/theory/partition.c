#include "theory/partition.h"

#include "base/limits.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_RUN_IN_FULL = 9 };

static const int64_t MOST_CELLS = (INT64_C(1) << LIMIT_GAME_BITS) - 1;

static bool fail_too_many_cells(Failure *failure) {
    return FAIL_LIMIT(failure, "the size of a partition must fit in %d bits", LIMIT_GAME_BITS);
}

static bool check_rows(Budget *budget, int64_t rows) {
    if (rows > LIMIT_ITEMS) {
        return FAIL_LIMIT(budget->failure, "a partition is limited to %s rows",
                          WITH_COMMAS(LIMIT_ITEMS));
    }
    return budget_reserve(budget, (size_t)rows, sizeof(int64_t));
}

static bool check_sides(Budget *budget, int64_t rows, int64_t columns) {
    if (rows < 0 || columns < 0) {
        return FAIL_INPUT(budget->failure, "a diagram cannot have %" PRId64 " %s",
                          rows < 0 ? rows : columns, rows < 0 ? "rows" : "columns");
    }
    return columns == 0 || check_rows(budget, rows);
}

static int compare_descending(const void *first, const void *second) {
    const int64_t left = *(const int64_t *)first;
    const int64_t right = *(const int64_t *)second;
    return (left < right) - (left > right);
}

bool partition_from_parts(Budget *budget, Arena *arena, const int64_t *parts, size_t count,
                          Partition *partition) {
    int64_t size = 0;
    size_t rows = 0;
    bool sorted = true;
    for (size_t i = 0; i < count; i++) {
        if (parts[i] < 0) {
            return FAIL_INPUT(budget->failure,
                              "a part cannot be negative, but this one is %" PRId64, parts[i]);
        }
        if (parts[i] > MOST_CELLS - size) {
            return fail_too_many_cells(budget->failure);
        }
        size += parts[i];
        rows += parts[i] > 0;
        sorted = sorted && (i == 0 || parts[i] <= parts[i - 1]);
    }
    if (!check_rows(budget, (int64_t)rows)) {
        return false;
    }
    int64_t *copy = arena_copy(arena, parts, count, sizeof(*parts));
    if (!sorted) {
        qsort(copy, count, sizeof(*copy), compare_descending);
    }
    *partition = (Partition){copy, rows};
    return true;
}

Partition partition_copy(Arena *arena, Partition partition) {
    return (Partition){arena_copy(arena, partition.parts, partition.rows, sizeof(int64_t)),
                       partition.rows};
}

bool partition_staircase(Budget *budget, Arena *arena, int64_t rows, Partition *staircase) {
    if (!check_sides(budget, rows, rows)) {
        return false;
    }
    int64_t *parts = ARENA_ARRAY(arena, int64_t, (size_t)rows);
    for (int64_t row = 0; row < rows; row++) {
        parts[row] = rows - row;
    }
    *staircase = (Partition){parts, (size_t)rows};
    return true;
}

// A top row, and under it rows that are all alike.
static bool make_two_levels(Budget *budget, Arena *arena, int64_t rows, int64_t top, int64_t rest,
                            Partition *partition) {
    if (!check_sides(budget, rows, top)) {
        return false;
    }
    if (rows == 0 || top == 0) {
        *partition = (Partition){0};
        return true;
    }
    if (top > MOST_CELLS || rows - 1 > (MOST_CELLS - top) / rest) {
        return fail_too_many_cells(budget->failure);
    }
    int64_t *parts = ARENA_ARRAY(arena, int64_t, (size_t)rows);
    for (int64_t row = 0; row < rows; row++) {
        parts[row] = row == 0 ? top : rest;
    }
    *partition = (Partition){parts, (size_t)rows};
    return true;
}

bool partition_rectangle(Budget *budget, Arena *arena, int64_t rows, int64_t columns,
                         Partition *rectangle) {
    return make_two_levels(budget, arena, rows, columns, columns, rectangle);
}

bool partition_hook(Budget *budget, Arena *arena, int64_t rows, int64_t columns, Partition *hook) {
    return make_two_levels(budget, arena, rows, columns, 1, hook);
}

int64_t partition_size(Partition partition) {
    int64_t size = 0;
    for (size_t row = 0; row < partition.rows; row++) {
        size += partition.parts[row];
    }
    return size;
}

int64_t partition_columns(Partition partition) {
    return partition_part(partition, 0);
}

int64_t partition_part(Partition partition, int64_t row) {
    return row >= 0 && (size_t)row < partition.rows ? partition.parts[row] : 0;
}

int64_t partition_column_height(Partition partition, int64_t column) {
    size_t low = 0;
    size_t high = column < 0 ? 0 : partition.rows;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (partition.parts[middle] > column) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return (int64_t)low;
}

bool partition_has_cell(Partition partition, Cell cell) {
    return cell.column >= 0 && cell.column < partition_part(partition, cell.row);
}

bool partition_row_has_corner(Partition partition, size_t row) {
    return row < partition.rows &&
           partition.parts[row] > partition_part(partition, (int64_t)row + 1);
}

int64_t partition_durfee(Partition partition) {
    int64_t side = 0;
    while (partition_part(partition, side) > side) {
        side++;
    }
    return side;
}

int64_t partition_hook_length(Partition partition, Cell cell) {
    const int64_t arm = partition_part(partition, cell.row) - cell.column - 1;
    const int64_t leg = partition_column_height(partition, cell.column) - cell.row - 1;
    return arm + leg + 1;
}

int partition_order(Partition first, Partition second) {
    for (size_t row = 0; row < first.rows && row < second.rows; row++) {
        if (first.parts[row] != second.parts[row]) {
            return first.parts[row] < second.parts[row] ? -1 : 1;
        }
    }
    return (first.rows > second.rows) - (first.rows < second.rows);
}

bool partition_conjugate(Budget *budget, Arena *arena, Partition partition, Partition *conjugate) {
    const int64_t columns = partition_columns(partition);
    if (!check_rows(budget, columns)) {
        return false;
    }
    int64_t *parts = ARENA_ARRAY(arena, int64_t, (size_t)columns);
    size_t height = partition.rows;
    for (int64_t column = 0; column < columns; column++) {
        while (partition.parts[height - 1] <= column) {
            height--;
        }
        parts[column] = (int64_t)height;
    }
    *conjugate = (Partition){parts, (size_t)columns};
    return true;
}

Partition partition_remove_row(Arena *arena, Partition partition, size_t row) {
    int64_t *parts = ARENA_ARRAY(arena, int64_t, partition.rows - 1);
    memcpy(parts, partition.parts, row * sizeof(*parts));
    memcpy(parts + row, partition.parts + row + 1, (partition.rows - row - 1) * sizeof(*parts));
    return (Partition){parts, partition.rows - 1};
}

Partition partition_remove_column(Arena *arena, Partition partition, int64_t column) {
    int64_t *parts = ARENA_ARRAY(arena, int64_t, partition.rows);
    size_t rows = 0;
    for (size_t row = 0; row < partition.rows; row++) {
        parts[row] = partition.parts[row] - (partition.parts[row] > column);
        rows += parts[row] > 0;
    }
    return (Partition){parts, rows};
}

Partition partition_from_cell(Arena *arena, Partition partition, Cell cell) {
    const int64_t height = partition_column_height(partition, cell.column);
    const size_t rows = height > cell.row ? (size_t)(height - cell.row) : 0;
    int64_t *parts = ARENA_ARRAY(arena, int64_t, rows);
    for (size_t row = 0; row < rows; row++) {
        parts[row] = partition.parts[(size_t)cell.row + row] - cell.column;
    }
    return (Partition){parts, rows};
}

static void write_plain_run(int64_t part, size_t length, Buffer *plain) {
    buffer_printf(plain, "%" PRId64, part);
    if (length > LONGEST_RUN_IN_FULL) {
        buffer_printf(plain, "^%zu", length);
        return;
    }
    for (size_t i = 1; i < length; i++) {
        buffer_printf(plain, ",%" PRId64, part);
    }
}

const Rich *partition_name(Arena *arena, Partition partition) {
    Rich *shown = rich_group(arena, RICH_SEQUENCE);
    const Rich *comma = rich_symbol(arena, ",", ",", ",");
    Buffer plain = {0};
    rich_append(arena, shown, rich_symbol(arena, "[", "[", "["));
    buffer_add_char(&plain, '[');
    for (size_t row = 0; row < partition.rows;) {
        const int64_t part = partition.parts[row];
        const size_t length = (size_t)partition_column_height(partition, part - 1) - row;
        if (row > 0) {
            rich_append(arena, shown, comma);
            buffer_add_char(&plain, ',');
        }
        rich_append(arena, shown, rich_integer(arena, part));
        if (length > 1) {
            rich_append(arena, shown,
                        rich_wrap(arena, RICH_SUPERSCRIPT, rich_integer(arena, (int64_t)length)));
        }
        write_plain_run(part, length, &plain);
        row += length;
    }
    rich_append(arena, shown, rich_symbol(arena, "]", "]", "]"));
    buffer_add_char(&plain, ']');
    return rich_with_plain(arena, shown, buffer_into_arena(&plain, arena));
}
