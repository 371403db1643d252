#include "figures/pictures/subject.h"

#include "figures/pictures/diagram.h"
#include "figures/pictures/drawing.h"

#define HIGHEST_SIGN 26.0 // above the ground

bool subject_of_part(Easel *easel, Part part, Subject *subject) {
    *subject = (Subject){0};
    if (!part_picture(easel->solver, easel->layout->arena, part, &subject->picture)) {
        return false;
    }
    if (subject->picture.kind != PICTURE_NONE) {
        return true;
    }
    subject->name = part.ruleset
                        ? typeset_position(easel->typesetter, position_of_part(&part), easel->span)
                        : typeset_game(easel->typesetter, part.value, easel->span);
    return subject->name != NULL;
}

Stance subject_stance(const Subject *subject) {
    switch (subject->picture.kind) {
    case PICTURE_NONE:
        return STANCE_TEXT;
    case PICTURE_CELLS:
    case PICTURE_BOARD:
        return STANCE_HANGS;
    default:
        return STANCE_STANDS;
    }
}

const Rich *rich_later_term(Arena *arena, const Rich *term) {
    const char *plain = rich_plain(arena, term);
    if (plain[0] != '-' && plain[0] != '+') {
        return term;
    }
    return RICH_JOIN(arena, rich_symbol(arena, "(", "(", "("), term,
                     rich_symbol(arena, ")", ")", ")"));
}

static Drawing name_draw(Easel *easel, const Rich *name, PictureSize size) {
    Drawing drawing = {.stance = STANCE_TEXT};
    if (!name || !easel_spend(easel, 1)) {
        return drawing;
    }
    const TextStyle style = {.size = size == PICTURE_NORMAL ? SIZE_TITLE : SIZE_TEXT};
    const double width = picture_room(size == PICTURE_TINY ? PICTURE_SMALL : size).width;
    const Rich *term = rich_later_term(easel->layout->arena, name);
    drawing.box = box_paragraph(easel->layout, name, style, width, ALIGN_CENTER);
    if (term != name) {
        drawing.bracketed = box_paragraph(easel->layout, term, style, width, ALIGN_CENTER);
    }
    return drawing;
}

Drawing subject_draw(Easel *easel, const Subject *subject, const Mark *mark, PictureSize size) {
    if (subject->picture.kind == PICTURE_NONE) {
        return name_draw(easel, subject->name, size);
    }
    return (Drawing){.box = picture_box(easel, &subject->picture, mark, size),
                     .stance = subject_stance(subject)};
}

bool subject_shows_marks(const Subject *subject, const Mark *marks, size_t count) {
    return subject->picture.kind != PICTURE_NONE && marks[0].kind != MARK_NONE &&
           (count == 1 || marks[0].kind == MARK_EDGE);
}

Drawing subject_draw_marks(Easel *easel, const Subject *subject, const Mark *marks, size_t count,
                           PictureSize size) {
    if (count == 1) {
        return subject_draw(easel, subject, marks, size);
    }
    return (Drawing){.box = graph_box(easel, &subject->picture, marks, count, CUT_MARKED, size),
                     .stance = STANCE_STANDS};
}

// At the scale of the diagram that it came from, unless it has outgrown that.
static const Box *remaining_diagram(Easel *easel, Partition before, const Picture *after,
                                    const Mark *mark, PictureSize size) {
    const CellSize own = diagram_cell_size(after->cells.shape, size);
    const CellSize inherited = diagram_cell_size(before, size);
    const Diagram diagram = {.shape = after->cells.shape,
                             .cell = inherited.column <= own.column ? inherited : own,
                             .poisoned = after->cells.poisoned,
                             .made = mark};
    return diagram_box(easel, &diagram);
}

bool subject_draw_results(Easel *easel, const Subject *subject, const PositionMove *move,
                          PictureSize size, Drawings *drawings) {
    const Picture *before = &subject->picture;
    Drawing drawing = {.stance = STANCE_HANGS};
    Subject after = {0};
    if (before->kind == PICTURE_CELLS && move->result_count == 1 &&
        !subject_of_part(easel, move->results[0], &after)) {
        return false;
    }
    if (before->kind == PICTURE_GRAPH && move->mark.kind == MARK_EDGE) {
        drawing = (Drawing){.box = graph_box(easel, before, &move->mark, 1, CUT_DONE, size),
                            .stance = STANCE_STANDS};
    } else if (after.picture.kind == PICTURE_CELLS && after.picture.cells.shape.rows > 0) {
        drawing.box =
            remaining_diagram(easel, before->cells.shape, &after.picture, &move->mark, size);
    } else if (move->result_count == 0) {
        drawing = (Drawing){.box = empty_box(easel, size), .stance = STANCE_TEXT};
    } else if (before->kind == PICTURE_NONE && move->result_count == 1 &&
               move->results[0].ruleset) {
        // What was named is not turned into a heap because its state has become a whole number.
        drawing = name_draw(
            easel,
            typeset_position(easel->typesetter, position_of_part(move->results), easel->span),
            size);
    } else {
        return parts_draw(easel, move->results, move->result_count, size, drawings);
    }
    ARENA_PUSH(easel->layout->arena, drawings, drawing);
    return drawing.box != NULL;
}

bool parts_draw(Easel *easel, const Part *parts, size_t count, PictureSize size,
                Drawings *drawings) {
    for (size_t i = 0; i < count; i++) {
        Subject subject;
        if (!subject_of_part(easel, parts[i], &subject)) {
            return false;
        }
        const Drawing drawing = subject_draw(easel, &subject, NULL, size);
        if (!drawing.box) {
            return false;
        }
        ARENA_PUSH(easel->layout->arena, drawings, drawing);
    }
    return true;
}

// Pictures are centred on the signs, unless some stand: then all share the ground.
BoxList drawings_align(const LayoutContext *layout, Drawings drawings) {
    bool has_ground = false;
    double lift = HIGHEST_SIGN;
    for (size_t i = 0; i < drawings.count; i++) {
        has_ground |= drawings.items[i].stance == STANCE_STANDS;
        if (drawings.items[i].stance == STANCE_STANDS) {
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
            drawing.stance == STANCE_STANDS || (has_ground && drawing.box->height > 2 * lift);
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

const Box *boxes_add_up(const Easel *easel, BoxList boxes, const Box *tail, PictureSize size,
                        double max_width) {
    const LayoutContext *layout = easel->layout;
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

const Box *drawings_add_up(const Easel *easel, Drawings drawings, PictureSize size,
                           double max_width) {
    if (drawings.count == 0) {
        return empty_box(easel, size);
    }
    if (drawings.count == 1) {
        return drawings.items[0].box;
    }
    return boxes_add_up(easel, drawings_align(easel->layout, drawings), NULL, size, max_width);
}

const Box *arrow_box(const LayoutContext *layout) {
    Canvas *canvas = canvas_new(layout);
    canvas_arrow(canvas, (Point){0, 0}, (Point){18, 0}, (Pen){.stroke = INK_MUTED});
    return canvas_finish(canvas);
}
