#include "figures/pictures/picture_kinds.h"

#include <string.h>

extern const PictureMethods cells_methods, hackenbush_methods, heaps_methods, grid_methods,
    strip_methods, board_methods, graph_methods;

static const PictureMethods *const kinds[PICTURE_KIND_COUNT] = {
    [PICTURE_NONE] = &(const PictureMethods){.placement = PLACED_AS_TEXT},
    [PICTURE_CELLS] = &cells_methods,
    [PICTURE_HACKENBUSH] = &hackenbush_methods,
    [PICTURE_HEAPS] = &heaps_methods,
    [PICTURE_GRID] = &grid_methods,
    [PICTURE_STRIP] = &strip_methods,
    [PICTURE_BOARD] = &board_methods,
    [PICTURE_GRAPH] = &graph_methods,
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

MoveWords marks_words(Words words, const Picture *picture, const Mark *marks, size_t count) {
    const PictureMethods *methods = picture_methods(picture);
    if (marks->words) {
        const Rich *text = rich_text(words.arena, marks->words);
        const char *other = marks[count - 1].words;
        const bool names_both = count == 2 && other && strcmp(other, marks->words) != 0;
        return (MoveWords){
            names_both ? words_say(words, "{1} or {2}", text, rich_text(words.arena, other)) : text,
            names_both};
    }
    return methods->move_words ? methods->move_words(words, picture, marks, count) : (MoveWords){0};
}

// What the ruleset said of the move stays.
static void set_mark(PositionMove *move, Mark found, Player player) {
    found.player = player;
    found.is_neutral = move->mark.is_neutral;
    found.words = move->mark.words;
    move->mark = found;
}

static bool mark_cut(Figure *figure, const Picture *before, PositionMove *move, Player player) {
    Picture pieces[2];
    Mark mark;
    if (!part_picture(figure->solver, figure->arena, move->results[0], &pieces[0]) ||
        !part_picture(figure->solver, figure->arena, move->results[1], &pieces[1])) {
        return false;
    }
    if (pieces[0].kind == before->kind && pieces[1].kind == before->kind &&
        picture_methods(before)->find_cut(before, pieces, &mark)) {
        set_mark(move, mark, player);
    }
    return true;
}

static bool mark_part(Figure *figure, Part part, PositionMove *moves, size_t count, Player player) {
    if (!part.ruleset || moves[0].mark.kind != MARK_NONE) {
        return true;
    }
    Picture before;
    Picture *afters = ARENA_ARRAY(figure->arena, Picture, count);
    if (!part_picture(figure->solver, figure->arena, part, &before)) {
        return false;
    }
    const PictureMethods *methods = picture_methods(&before);
    for (size_t i = 0; methods->find_cut && i < count; i++) {
        if (moves[i].result_count == 2 && !mark_cut(figure, &before, &moves[i], player)) {
            return false;
        }
    }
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
        set_mark(&moves[i], marks[i], player);
    }
    return true;
}

bool moves_find_marks(Figure *figure, Position position, Player player, PositionMoves *moves) {
    PositionMove *marked = arena_copy(figure->arena, moves->items, moves->count, sizeof *marked);
    moves->items = marked;
    for (size_t first = 0, end = 1; end <= moves->count; end++) {
        if (end == moves->count || marked[end].part != marked[first].part) {
            if (!mark_part(figure, position.parts[marked[first].part], marked + first, end - first,
                           player)) {
                return false;
            }
            first = end;
        }
    }
    return true;
}
