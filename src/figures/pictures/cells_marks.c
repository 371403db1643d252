// One pair of diagrams seldom settles a move: [3,2,1] becomes [2,1] by losing its first row, its
// first column or its corners. So moves are marked in two cases only: when they are exactly those
// of taking any row, any column or any corner, and when none can be a loss of rows and columns.
// Even then, a move that is the loss of a row and equally of a column has no mark.
#include "figures/pictures/cells_marks.h"

enum { MOST_CELLS_MARKED = 2000 };

// A way to read a move. Each has one move for each corner of the diagram.
typedef enum { TAKES_ROW, TAKES_COLUMN, TAKES_CORNER } Reading;

// The length of a row after the move that belongs to the corner in row `corner`.
static int64_t part_after(Partition shape, Reading reading, int64_t corner, int64_t row) {
    if (reading == TAKES_ROW) {
        return partition_part(shape, row + (row >= corner));
    }
    return partition_part(shape, row) - (reading == TAKES_COLUMN ? row <= corner : row == corner);
}

// The row of the corner whose move leaves `left`, or -1.
static int64_t find_corner(Partition shape, Partition left, Reading reading) {
    const int64_t rows = (int64_t)shape.rows;
    int64_t corner = 0;
    while (corner < rows &&
           partition_part(left, corner) == shape.parts[corner] - (reading == TAKES_COLUMN)) {
        corner++;
    }
    corner -= reading == TAKES_COLUMN;
    bool fits = corner >= 0 && corner < rows && left.rows <= shape.rows;
    for (int64_t row = 0; fits && row < rows; row++) {
        fits = partition_part(left, row) == part_after(shape, reading, corner, row);
    }
    return fits ? corner : -1;
}

// Of equal rows or columns, any might have gone, and then there is no mark.
static Mark corner_mark(Arena *arena, Partition shape, Reading reading, int64_t row) {
    const Cell corner = {row, shape.parts[row] - 1};
    if (reading == TAKES_CORNER) {
        return (Mark){
            .kind = MARK_CELLS, .cells = arena_copy(arena, &corner, 1, sizeof corner), .count = 1};
    }
    if (reading == TAKES_ROW) {
        const bool has_equal = row > 0 && shape.parts[row - 1] == shape.parts[row];
        return (Mark){.kind = has_equal ? MARK_NONE : MARK_ROW, .index = (size_t)row};
    }
    const bool has_equal = partition_part(shape, row + 1) < corner.column;
    return (Mark){.kind = has_equal ? MARK_NONE : MARK_COLUMN, .index = (size_t)corner.column};
}

// With a single corner there is a single move, which fits too many rules.
static bool mark_as(Arena *arena, Reading reading, Partition shape, const Picture *afters,
                    size_t count, Mark *marks) {
    bool *is_taken = ARENA_ARRAY(arena, bool, shape.rows);
    for (size_t i = 0; i < count; i++) {
        const int64_t corner = find_corner(shape, afters[i].cells.shape, reading);
        if (corner < 0) {
            return false;
        }
        is_taken[corner] = true;
        const bool fits_both = find_corner(shape, afters[i].cells.shape, TAKES_ROW) >= 0 &&
                               find_corner(shape, afters[i].cells.shape, TAKES_COLUMN) >= 0;
        marks[i] =
            fits_both ? (Mark){.kind = MARK_NONE} : corner_mark(arena, shape, reading, corner);
    }
    size_t corners = 0;
    for (size_t row = 0; row < shape.rows; row++) {
        if (partition_row_has_corner(shape, row) && !is_taken[row]) {
            return false;
        }
        corners += is_taken[row];
    }
    return corners > 1;
}

// Whether deleting rows and columns can leave `left`. From the bottom up, each of its rows is
// matched with the lowest row that is long enough to make its step.
static bool is_left_by_lines(Partition shape, Partition left) {
    size_t row = shape.rows;
    int64_t below = 0;
    for (size_t kept = left.rows; kept-- > 0;) {
        const int64_t step = left.parts[kept] - partition_part(left, (int64_t)kept + 1);
        while (row > 0 && shape.parts[row - 1] - below < step) {
            row--;
        }
        if (row == 0) {
            return false;
        }
        below = shape.parts[--row];
    }
    return true;
}

static bool mark_cells(Arena *arena, Partition shape, Partition left, Mark *mark) {
    VECTOR(Cell) cells = {0};
    if (left.rows > shape.rows || (left.rows > 0 && is_left_by_lines(shape, left))) {
        return false;
    }
    for (int64_t row = 0; row < (int64_t)shape.rows; row++) {
        const int64_t kept = partition_part(left, row);
        if (kept > shape.parts[row] ||
            shape.parts[row] - kept > MOST_CELLS_MARKED - (int64_t)cells.count) {
            return false;
        }
        for (int64_t column = kept; column < shape.parts[row]; column++) {
            ARENA_PUSH(arena, &cells, (Cell){row, column});
        }
    }
    *mark = (Mark){.kind = MARK_CELLS, .cells = cells.items, .count = cells.count};
    return cells.count > 0;
}

bool cells_find_marks(Arena *arena, const Picture *before, const Picture *afters, size_t count,
                      Mark *marks) {
    const Partition shape = before->cells.shape;
    for (Reading reading = TAKES_ROW; reading <= TAKES_CORNER; reading++) {
        if (mark_as(arena, reading, shape, afters, count, marks)) {
            return true;
        }
    }
    bool is_certain = true;
    for (size_t i = 0; is_certain && i < count; i++) {
        is_certain = mark_cells(arena, shape, afters[i].cells.shape, &marks[i]);
    }
    return is_certain;
}
