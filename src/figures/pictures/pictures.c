#include "figures/pictures/pictures.h"

#define HIGHEST_SIGN 26.0 // above the ground

static const Rich *part_typeset(Figure *figure, Part part) {
    return part.ruleset
               ? typeset_position(&figure->typesetter, position_of_part(&part), figure->block->span)
               : typeset_game(&figure->typesetter, part.value, figure->block->span);
}

bool picture_or_name(Figure *figure, Part part, Picture *picture) {
    if (!part_picture(figure->solver, figure->arena, part, picture)) {
        return false;
    }
    if (picture->kind == PICTURE_NONE) {
        picture->name = part_typeset(figure, part);
    }
    return picture->kind != PICTURE_NONE || picture->name;
}

const Rich *rich_later_term(Arena *arena, const Rich *term) {
    const char *plain = rich_plain(arena, term);
    if (plain[0] != '-' && plain[0] != '+') {
        return term;
    }
    return RICH_JOIN(arena, rich_symbol(arena, "(", "(", "("), term,
                     rich_symbol(arena, ")", ")", ")"));
}

static Drawing name_draw(Figure *figure, const Rich *name, PictureSize size) {
    Drawing drawing = {.placement = PLACED_AS_TEXT};
    if (!name || !figure_spend_in_picture(figure, 1)) {
        return drawing;
    }
    const TextStyle style = {.size = size == PICTURE_NORMAL ? SIZE_TITLE : SIZE_TEXT};
    const double width = picture_room(figure, size == PICTURE_TINY ? PICTURE_SMALL : size).width;
    const Rich *term = rich_later_term(figure->arena, name);
    drawing.box = box_paragraph(figure->layout, name, style, width, ALIGN_CENTER);
    if (term != name) {
        drawing.bracketed = box_paragraph(figure->layout, term, style, width, ALIGN_CENTER);
    }
    return drawing;
}

Drawing picture_draw(Figure *figure, const Picture *picture, const Mark *mark, PictureSize size) {
    if (picture->kind == PICTURE_NONE) {
        return name_draw(figure, picture->name, size);
    }
    const PictureMethods *methods = picture_methods(picture);
    const Box *box = methods->draw(figure, picture, mark ? mark : &(Mark){0}, size);
    if (box && picture->note) {
        const Box *note = box_paragraph(figure->layout, picture->note,
                                        (TextStyle){.size = SIZE_TINY, .ink = INK_MUTED},
                                        picture_room(figure, size).width, ALIGN_CENTER);
        box = layout_with_baseline(figure->layout,
                                   layout_column(figure->layout, BOXES(box, note), 1, ALIGN_CENTER),
                                   box->baseline);
    }
    return (Drawing){.box = box, .placement = methods->placement};
}

static bool add_drawing(Figure *figure, Drawings *drawings, Drawing drawing) {
    ARENA_PUSH(figure->arena, drawings, drawing);
    return drawing.box != NULL;
}

bool pictures_draw(Figure *figure, const Picture *pictures, size_t count, PictureSize size,
                   Drawings *drawings) {
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = add_drawing(figure, drawings, picture_draw(figure, &pictures[i], NULL, size));
    }
    return ok;
}

bool move_results_draw(Figure *figure, const Picture *before, const PositionMove *move,
                       PictureSize size, Drawings *drawings) {
    const PictureMethods *methods = picture_methods(before);
    Drawing drawing = {.placement = methods->placement};
    if (methods->draw_result && !methods->draw_result(figure, before, move, size, &drawing.box)) {
        return false;
    }
    if (drawing.box) {
        return add_drawing(figure, drawings, drawing);
    }
    if (move->result_count == 0) {
        return add_drawing(figure, drawings, (Drawing){.box = empty_box(figure, size)});
    }
    // What was named is not turned into a heap because its state has become a whole number.
    if (before->kind == PICTURE_NONE && move->result_count == 1) {
        return add_drawing(figure, drawings,
                           name_draw(figure, part_typeset(figure, move->results[0]), size));
    }
    return parts_draw(figure, move->results, move->result_count, size, drawings);
}

bool parts_draw(Figure *figure, const Part *parts, size_t count, PictureSize size,
                Drawings *drawings) {
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        Picture picture;
        ok = picture_or_name(figure, parts[i], &picture) &&
             pictures_draw(figure, &picture, 1, size, drawings);
    }
    return ok;
}

bool drawings_have_picture(Drawings drawings) {
    bool has_picture = false;
    for (size_t i = 0; i < drawings.count; i++) {
        has_picture |= drawings.items[i].placement != PLACED_AS_TEXT;
    }
    return has_picture;
}

// Pictures are centred on the signs, unless some stand: then all share the ground.
BoxList drawings_align(const LayoutContext *layout, Drawings drawings) {
    bool has_ground = false;
    double lift = HIGHEST_SIGN;
    for (size_t i = 0; i < drawings.count; i++) {
        has_ground |= drawings.items[i].placement == PLACED_ON_GROUND;
        if (drawings.items[i].placement == PLACED_ON_GROUND) {
            const Box *box = drawings.items[i].box;
            lift = fmin(lift, box->height - box->baseline / 2);
        }
    }
    drawings.items = arena_copy(layout->arena, drawings.items, drawings.count, sizeof(Drawing));
    for (size_t i = 1; i < drawings.count; i++) {
        if (drawings.items[i].bracketed) {
            drawings.items[i].box = drawings.items[i].bracketed;
        }
    }
    double *baselines = ARENA_ARRAY(layout->arena, double, drawings.count);
    double depth = 0;
    for (size_t i = 0; i < drawings.count; i++) {
        const Drawing drawing = drawings.items[i];
        const double half = drawing.box->height / 2;
        const bool is_grounded =
            drawing.placement == PLACED_ON_GROUND || (has_ground && drawing.box->height > 2 * lift);
        baselines[i] = (is_grounded ? drawing.box->height - lift : half) + TEXT_AXIS * SIZE_TEXT;
        depth = fmax(depth, drawing.box->height - baselines[i]);
    }
    BoxList boxes = {0};
    for (size_t i = 0; i < drawings.count; i++) {
        const Box *box =
            layout_frame(layout, drawings.items[i].box, 0, baselines[i] + depth, ANCHOR_TOP);
        box = layout_with_baseline(layout, box, baselines[i]);
        ARENA_PUSH(layout->arena, &boxes, box);
    }
    return boxes;
}

const Box *boxes_add_up(const Figure *figure, BoxList boxes, const Box *tail, PictureSize size,
                        double max_width) {
    const LayoutContext *layout = figure->layout;
    if (boxes.count == 1 && !tail) {
        return boxes.items[0];
    }
    double tallest = 0;
    for (size_t i = 0; i < boxes.count; i++) {
        tallest = fmax(tallest, boxes.items[i]->baseline);
    }
    const double gap = size != PICTURE_NORMAL || tallest < GAP_LARGE ? 1.5 * GAP_TIGHT : GAP_MEDIUM;
    const TextStyle style = {.size = size == PICTURE_NORMAL ? SIZE_TITLE : SIZE_TEXT};
    const Box *plus = box_text(layout, rich_text(layout->arena, "+"), style);
    BoxList terms = {0};
    for (size_t i = 0; i < boxes.count; i++) {
        const Box *term =
            i == 0 ? boxes.items[i]
                   : layout_row(layout, BOXES(plus, boxes.items[i]), gap, ALIGN_BASELINE);
        ARENA_PUSH(layout->arena, &terms, term);
    }
    ARENA_PUSH(layout->arena, &terms, tail);
    return layout_flow(layout, terms,
                       (Flow){.max_width = max_width,
                              .gap = gap,
                              .line_gap = gap,
                              .align = ALIGN_BASELINE,
                              .line_align = ALIGN_CENTER});
}

const Box *drawings_add_up(const Figure *figure, Drawings drawings, PictureSize size,
                           double max_width) {
    if (drawings.count == 0) {
        return empty_box(figure, size);
    }
    if (drawings.count == 1) {
        return drawings.items[0].box;
    }
    return boxes_add_up(figure, drawings_align(figure->layout, drawings), NULL, size, max_width);
}

const Box *position_box(Figure *figure, Position position, PictureSize size, double max_width) {
    Drawings drawings = {0};
    return parts_draw(figure, position.parts, position.count, size, &drawings)
               ? drawings_add_up(figure, drawings, size, max_width)
               : NULL;
}
