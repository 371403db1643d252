#include "figures/pictures/picture_box.h"

#include "base/limits.h"
#include "figures/pictures/diagram.h"
#include "figures/pictures/drawing.h"
#include "figures/pictures/subject.h"

bool easel_spend(Easel *easel, size_t things) {
    if (things > LIMIT_THINGS_DRAWN || easel->things + things > LIMIT_THINGS_DRAWN) {
        return FAIL_LIMIT(easel->budget->failure,
                          "this figure would draw more than 100,000 things");
    }
    easel->things += things;
    return budget_spend(easel->budget, 16 * things);
}

const Box *empty_box(const Easel *easel, PictureSize size) {
    const TextStyle style = {.size = size == PICTURE_NORMAL ? SIZE_TITLE : SIZE_TEXT,
                             .ink = INK_MUTED};
    return box_text(easel->layout, rich_text(easel->layout->arena, "∅"), style);
}

void path_cross(const LayoutContext *layout, Path *path, Point centre, double reach) {
    path_move(layout, path, (Point){centre.x - reach, centre.y - reach});
    path_line(layout, path, (Point){centre.x + reach, centre.y + reach});
    path_move(layout, path, (Point){centre.x - reach, centre.y + reach});
    path_line(layout, path, (Point){centre.x + reach, centre.y - reach});
}

static const Box *cells_box(Easel *easel, const Picture *picture, const Mark *mark,
                            PictureSize size) {
    if (picture->cells.shape.rows == 0) {
        return empty_box(easel, size);
    }
    const Diagram diagram = {.shape = picture->cells.shape,
                             .cell = diagram_cell_size(picture->cells.shape, size),
                             .poisoned = picture->cells.poisoned,
                             .mark = mark};
    return diagram_box(easel, &diagram);
}

const Box *picture_box(Easel *easel, const Picture *picture, const Mark *mark, PictureSize size) {
    static const Mark no_mark = {.kind = MARK_NONE};
    if (!mark) {
        mark = &no_mark;
    }
    switch (picture->kind) {
    case PICTURE_CELLS:
        return cells_box(easel, picture, mark, size);
    case PICTURE_GRAPH:
        return graph_box(easel, picture, mark, 1, CUT_FADES, size);
    case PICTURE_HEAPS:
        return heaps_box(easel, picture, mark, size);
    default:
        return board_box(easel, picture, mark, size);
    }
}

const Box *position_box(Easel *easel, Position position, PictureSize size, double max_width) {
    Drawings drawings = {0};
    return parts_draw(easel, position.parts, position.count, size, &drawings)
               ? drawings_add_up(easel, drawings, size, max_width)
               : NULL;
}
