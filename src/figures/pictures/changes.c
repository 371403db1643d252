#include "figures/pictures/changes.h"

enum { MOST_CELLS_MARKED = 2000 };

// Each finder gives MARK_NONE when the change is not of its sort.
typedef Mark (*MarkFinder)(Arena *arena, const Picture *before, const Picture *after);

static Mark find_row(Arena *arena, const Picture *before, const Picture *after) {
    (void)arena;
    const Partition old = before->cells.shape;
    const Partition new = after->cells.shape;
    if (new.rows + 1 != old.rows) {
        return (Mark){0};
    }
    size_t row = 0;
    while (row < new.rows &&new.parts[row] == old.parts[row]) {
        row++;
    }
    for (size_t i = row; i < new.rows; i++) {
        if (new.parts[i] != old.parts[i + 1]) {
            return (Mark){0};
        }
    }
    return (Mark){.kind = MARK_ROW, .index = row};
}

// Removing a column shortens by one just those rows that reach it.
static Mark find_column(Arena *arena, const Picture *before, const Picture *after) {
    (void)arena;
    const Partition old = before->cells.shape;
    const Partition new = after->cells.shape;
    size_t height = 0;
    while (height < old.rows && partition_part(new, (int64_t)height) == old.parts[height] - 1) {
        height++;
    }
    if (height == 0 || new.rows > old.rows) {
        return (Mark){0};
    }
    for (size_t row = height; row < old.rows; row++) {
        if (partition_part(new, (int64_t)row) != old.parts[row]) {
            return (Mark){0};
        }
    }
    return (Mark){.kind = MARK_COLUMN, .index = (size_t)old.parts[height - 1] - 1};
}

static Mark find_line(Arena *arena, const Picture *before, const Picture *after) {
    const Mark row = find_row(arena, before, after);
    return row.kind != MARK_NONE ? row : find_column(arena, before, after);
}

static Mark find_cells(Arena *arena, const Picture *before, const Picture *after) {
    const Partition old = before->cells.shape;
    const Partition new = after->cells.shape;
    VECTOR(Cell) cells = {0};
    if (new.rows > old.rows) {
        return (Mark){0};
    }
    for (int64_t row = 0; row < (int64_t)old.rows; row++) {
        const int64_t kept = partition_part(new, row);
        if (kept > old.parts[row] ||
            old.parts[row] - kept > MOST_CELLS_MARKED - (int64_t)cells.count) {
            return (Mark){0};
        }
        for (int64_t column = kept; column < old.parts[row]; column++) {
            ARENA_PUSH(arena, &cells, (Cell){row, column});
        }
    }
    return (Mark){.kind = MARK_CELLS, .cells = cells.items, .count = cells.count};
}

static Mark find_tokens(Arena *arena, const Picture *before, const Picture *after) {
    VECTOR(Take) takes = {0};
    if (after->heaps.count != before->heaps.count) {
        return (Mark){0};
    }
    for (size_t heap = 0; heap < before->heaps.count; heap++) {
        const int64_t taken = before->heaps.sizes[heap] - after->heaps.sizes[heap];
        if (taken < 0) {
            return (Mark){0};
        }
        if (taken > 0) {
            ARENA_PUSH(arena, &takes, (Take){.heap = heap, .count = taken});
        }
    }
    return (Mark){.kind = MARK_TOKENS, .takes = takes.items, .count = takes.count};
}

// Returns whether it explained every move.
static bool mark_all(Arena *arena, MarkFinder find, const Picture *before, const Picture *afters,
                     PositionMove *moves, size_t count) {
    bool explained = true;
    for (size_t i = 0; i < count; i++) {
        moves[i].mark =
            afters[i].kind == before->kind ? find(arena, before, &afters[i]) : (Mark){0};
        explained &= moves[i].mark.kind != MARK_NONE;
    }
    return explained;
}

bool moves_find_marks(Easel *easel, Part part, PositionMove *moves, size_t count) {
    static const MarkFinder diagram_finders[] = {find_row, find_column, find_line, find_cells};
    if (count == 0 || !part.ruleset || moves[0].mark.kind != MARK_NONE) {
        return true;
    }
    Arena *arena = easel->layout->arena;
    Picture before;
    Picture *afters = ARENA_ARRAY(arena, Picture, count);
    if (!part_picture(easel->solver, arena, part, &before)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (moves[i].result_count == 1 &&
            !part_picture(easel->solver, arena, moves[i].results[0], &afters[i])) {
            return false;
        }
    }
    if (before.kind == PICTURE_HEAPS) {
        mark_all(arena, find_tokens, &before, afters, moves, count);
    }
    for (size_t i = 0; before.kind == PICTURE_CELLS && i < COUNT_OF(diagram_finders); i++) {
        if (mark_all(arena, diagram_finders[i], &before, afters, moves, count)) {
            break;
        }
    }
    return true;
}
