// Positions on Young diagrams, which diagram.c draws, and what a move removes from them.
#include "figures/pictures/diagram.h"

enum { MOST_CELLS_MARKED = 2000 };

static const Box *draw(Figure *figure, const Picture *picture, const Mark *mark, PictureSize size) {
    return diagram_box(figure,
                       &(Diagram){.shape = picture->cells.shape,
                                  .cell = diagram_cell_size(figure, picture->cells.shape, size),
                                  .poisoned = picture->cells.poisoned,
                                  .mark = mark},
                       size);
}

// At the scale of the diagram that it came from, unless it has outgrown that.
static bool draw_result(Figure *figure, const Picture *before, const PositionMove *move,
                        PictureSize size, const Box **box) {
    Picture after = {0};
    if (move->result_count == 1 &&
        !part_picture(figure->solver, figure->arena, move->results[0], &after)) {
        return false;
    }
    if (after.kind != PICTURE_CELLS) {
        return true;
    }
    const CellSize own = diagram_cell_size(figure, after.cells.shape, size);
    const CellSize inherited = diagram_cell_size(figure, before->cells.shape, size);
    const Diagram diagram = {.shape = after.cells.shape,
                             .cell = inherited.column <= own.column ? inherited : own,
                             .poisoned = after.cells.poisoned,
                             .made = &move->mark};
    *box = diagram_box(figure, &diagram, size);
    return *box != NULL;
}

static Mark find_row(Arena *arena, const Picture *before, const Picture *after) {
    (void)arena;
    const Partition old = before->cells.shape;
    const Partition left = after->cells.shape;
    if (left.rows + 1 != old.rows) {
        return (Mark){0};
    }
    size_t row = 0;
    while (row < left.rows && left.parts[row] == old.parts[row]) {
        row++;
    }
    for (size_t i = row; i < left.rows; i++) {
        if (left.parts[i] != old.parts[i + 1]) {
            return (Mark){0};
        }
    }
    return (Mark){.kind = MARK_ROW, .index = row};
}

// Removing a column shortens by one just those rows that reach it.
static Mark find_column(Arena *arena, const Picture *before, const Picture *after) {
    (void)arena;
    const Partition old = before->cells.shape;
    const Partition left = after->cells.shape;
    size_t height = 0;
    while (height < old.rows && partition_part(left, (int64_t)height) == old.parts[height] - 1) {
        height++;
    }
    if (height == 0 || left.rows > old.rows) {
        return (Mark){0};
    }
    for (size_t row = height; row < old.rows; row++) {
        if (partition_part(left, (int64_t)row) != old.parts[row]) {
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
    const Partition left = after->cells.shape;
    VECTOR(Cell) cells = {0};
    if (left.rows > old.rows) {
        return (Mark){0};
    }
    for (int64_t row = 0; row < (int64_t)old.rows; row++) {
        const int64_t kept = partition_part(left, row);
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

// "2 or 3", for those of the moves that remove a row; likewise for columns. NULL for none.
static const Rich *lines_removed(Words words, const Mark *marks, size_t count, MarkKind kind) {
    Arena *arena = words.arena;
    VECTOR(const Rich *) numbers = {0};
    for (size_t i = 0; i < count; i++) {
        if (marks[i].kind == kind) {
            ARENA_PUSH(arena, &numbers, rich_integer(arena, (int64_t)marks[i].index + 1));
        }
    }
    if (numbers.count <= 1) {
        return numbers.count == 1 ? numbers.items[0] : NULL;
    }
    const Rich *last = numbers.items[--numbers.count];
    // Rows that leave the same diagram are of one length, and so come together.
    if (numbers.count > 3) {
        numbers.items[2] = rich_text(arena, "…");
        numbers.count = 3;
    }
    return words_say(words, "{1} or {2}",
                     rich_join(arena, numbers.items, numbers.count, rich_text(arena, ", ")), last);
}

static MoveWords move_words(Words words, const Mark *marks, size_t count) {
    if (marks->kind == MARK_CELLS) {
        return (MoveWords){
            .text = words_count(words, marks->count, "remove {n} cell", "remove {n} cells")};
    }
    const Rich *rows = lines_removed(words, marks, count, MARK_ROW);
    const Rich *columns = lines_removed(words, marks, count, MARK_COLUMN);
    if (rows && columns) {
        return (MoveWords){words_say(words, "remove row {1} or column {2}", rows, columns), true};
    }
    if (rows) {
        return (MoveWords){words_say(words, "remove row {1}", rows), true};
    }
    return columns ? (MoveWords){words_say(words, "remove column {1}", columns), true}
                   : (MoveWords){0};
}

static const Rich *caption(Arena *arena, const Picture *picture) {
    return typeset_partition(arena, picture->cells.shape, PARTITION_EXPONENTS);
}

const PictureMethods cells_methods = {
    .placement = PLACED_FROM_TOP,
    .framing = FRAME_ALWAYS,
    .needs_name = true,
    .draw = draw,
    .draw_result = draw_result,
    .finders = (const MarkFinder[]){find_row, find_column, find_line, find_cells, NULL},
    .move_words = move_words,
    .caption = caption,
};
