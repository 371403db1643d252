// Positions on Young diagrams, which diagram.c draws, and what a move removes from them.
#include "figures/pictures/cells_marks.h"
#include "figures/pictures/diagram.h"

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
    if (after.kind != PICTURE_CELLS || after.note) {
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

static bool is_empty(const Picture *picture) {
    return picture->cells.shape.rows == 0;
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

static MoveWords move_words(Words words, const Picture *picture, const Mark *marks, size_t count) {
    (void)picture;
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
    .is_empty = is_empty,
    .find_marks = cells_find_marks,
    .move_words = move_words,
    .caption = caption,
};
