#include "figures/pictures/picture_kinds.h"

extern const PictureMethods cells_methods, hackenbush_methods, heaps_methods, grid_methods,
    strip_methods;

static const PictureMethods *const kinds[PICTURE_KIND_COUNT] = {
    [PICTURE_NONE] = &(const PictureMethods){.placement = PLACED_AS_TEXT},
    [PICTURE_CELLS] = &cells_methods,
    [PICTURE_HACKENBUSH] = &hackenbush_methods,
    [PICTURE_HEAPS] = &heaps_methods,
    [PICTURE_GRID] = &grid_methods,
    [PICTURE_STRIP] = &strip_methods,
};

const PictureMethods *picture_methods(const Picture *picture) {
    return kinds[picture->kind];
}

double picture_measure(PictureSize size, double small, double normal) {
    const double lengths[] = {[PICTURE_NORMAL] = normal,
                              [PICTURE_SMALL] = small,
                              [PICTURE_MEDIUM] = (small + normal) / 2,
                              [PICTURE_TINY] = small * 2 / 3};
    return lengths[size];
}

Room picture_room(const Figure *figure, PictureSize size) {
    return (Room){fmin(picture_measure(size, 168, 440), narrowed(figure->layout, 440)),
                  picture_measure(size, 132, 320)};
}

const Box *empty_box(const Figure *figure, PictureSize size) {
    const TextStyle style = {.size = size == PICTURE_NORMAL ? SIZE_TITLE : SIZE_TEXT,
                             .ink = INK_MUTED};
    return box_text(figure->layout, rich_text(figure->arena, "∅"), style);
}

void pictures_add_keys(const Figure *figure, BoxList *boxes) {
    for (size_t kind = 0; kind < PICTURE_KIND_COUNT; kind++) {
        if (figure->picture_state[kind] && kinds[kind]->key) {
            ARENA_PUSH(figure->arena, boxes, kinds[kind]->key(figure));
        }
    }
}

static bool mark_part(Figure *figure, Part part, PositionMove *moves, size_t count) {
    if (!part.ruleset || moves[0].mark.kind != MARK_NONE) {
        return true;
    }
    Picture before;
    Picture *afters = ARENA_ARRAY(figure->arena, Picture, count);
    if (!part_picture(figure->solver, figure->arena, part, &before)) {
        return false;
    }
    const PictureMethods *methods = picture_methods(&before);
    bool is_readable = methods->find_marks != NULL;
    for (size_t i = 0; is_readable && i < count; i++) {
        if (moves[i].result_count == 1 &&
            !part_picture(figure->solver, figure->arena, moves[i].results[0], &afters[i])) {
            return false;
        }
        is_readable = afters[i].kind == before.kind;
    }
    Mark *marks = ARENA_ARRAY(figure->arena, Mark, count);
    is_readable = is_readable && methods->find_marks(figure->arena, &before, afters, count, marks);
    for (size_t i = 0; is_readable && i < count; i++) {
        moves[i].mark = marks[i];
    }
    return true;
}

bool moves_find_marks(Figure *figure, Position position, PositionMoves *moves) {
    PositionMove *marked = arena_copy(figure->arena, moves->items, moves->count, sizeof *marked);
    moves->items = marked;
    for (size_t first = 0, end = 1; end <= moves->count; end++) {
        if (end == moves->count || marked[end].part != marked[first].part) {
            if (!mark_part(figure, position.parts[marked[first].part], marked + first,
                           end - first)) {
                return false;
            }
            first = end;
        }
    }
    return true;
}
