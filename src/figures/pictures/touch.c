// Which spots of a picture a move has to do with. A cell's spot is its row and column, with -1 for
// the other in the tab of a row or a column. An edge's is 0 and its index, and a counter's is its
// heap and its place from the bottom. A graph's are 0 and a place.
#include "figures/pictures/picture_kinds.h"

// A bite is picked by its corner, where it has one.
static MarkTouch touch_of_cells(const Picture *picture, const Mark *mark, Spot spot) {
    bool is_taken = false;
    Cell corner = mark->count > 0 ? mark->cells[0] : (Cell){0};
    for (size_t i = 0; i < mark->count; i++) {
        const Cell cell = mark->cells[i];
        is_taken |= (int64_t)cell.row == spot.group && (int64_t)cell.column == spot.index;
        corner.row = cell.row < corner.row ? cell.row : corner.row;
        corner.column = cell.column < corner.column ? cell.column : corner.column;
    }
    bool has_corner = false;
    for (size_t i = 0; picture->kind == PICTURE_CELLS && i < mark->count; i++) {
        has_corner |= mark->cells[i].row == corner.row && mark->cells[i].column == corner.column;
    }
    const bool picks =
        !has_corner || ((int64_t)corner.row == spot.group && (int64_t)corner.column == spot.index);
    return !is_taken ? TOUCH_NONE : picks ? TOUCH_BOTH : TOUCH_CHANGES;
}

static MarkTouch touch_of_tokens(const Picture *picture, const Mark *mark, Spot spot) {
    for (const Take *take = mark->takes; take < mark->takes + mark->count; take++) {
        const int64_t lowest = picture->heaps.sizes[take->heap] - take->above - take->count;
        if ((int64_t)take->heap == spot.group && spot.index >= lowest &&
            spot.index < lowest + take->count) {
            return spot.index == lowest ? TOUCH_BOTH : TOUCH_CHANGES;
        }
    }
    return TOUCH_NONE;
}

static MarkTouch touch_of_edge(const Mark *mark, Spot spot) {
    bool falls = false;
    for (size_t i = 0; i < mark->count; i++) {
        falls |= (int64_t)mark->fallen[i] == spot.index;
    }
    return (int64_t)mark->index == spot.index ? TOUCH_BOTH : falls ? TOUCH_CHANGES : TOUCH_NONE;
}

static MarkTouch touch_of_line(const Mark *mark, int64_t line, int64_t along) {
    return line != (int64_t)mark->index ? TOUCH_NONE : along < 0 ? TOUCH_PICKS : TOUCH_BOTH;
}

// Where a piece moves, it is picked by its start or its end.
static MarkTouch touch_of_changes(const Picture *picture, const Mark *mark, Spot spot) {
    const bool is_graph = picture->kind == PICTURE_GRAPH;
    const size_t place =
        (size_t)spot.index + (is_graph ? 0 : (size_t)spot.group * picture->grid.columns);
    const bool picks =
        mark->index == NO_PLACE || mark->index == place ||
        mark_arrives_at(mark, is_graph ? picture->graph.vertices : picture->grid.squares, place);
    return !mark_change_at(mark, place) ? TOUCH_NONE : picks ? TOUCH_BOTH : TOUCH_CHANGES;
}

MarkTouch mark_touch(const Picture *picture, const Mark *mark, Spot spot) {
    switch (mark->kind) {
    case MARK_ROW:
        return touch_of_line(mark, spot.group, spot.index);
    case MARK_COLUMN:
        return touch_of_line(mark, spot.index, spot.group);
    case MARK_CELLS:
        return touch_of_cells(picture, mark, spot);
    case MARK_EDGE:
        return touch_of_edge(mark, spot);
    case MARK_TOKENS:
        return touch_of_tokens(picture, mark, spot);
    case MARK_CHANGES:
        return touch_of_changes(picture, mark, spot);
    case MARK_STEP: {
        const int64_t square = spot.group * (int64_t)picture->grid.columns + spot.index;
        return square == (int64_t)mark->index || square == (int64_t)mark->target ? TOUCH_BOTH
                                                                                 : TOUCH_NONE;
    }
    default:
        return TOUCH_NONE;
    }
}
