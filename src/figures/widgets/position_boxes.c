#include "figures/widgets/position_boxes.h"

#include <math.h>

#define ARROW_BAND 44.0 // an arrow is in the middle of this, so that those of a row line up
#define BADGE_RADIUS 10.0
#define PHRASE_WIDTH 170.0
#define RESULTS_WIDTH 190.0

const Box *outcome_badge(const Figure *figure, Outcome outcome) {
    const Point centre = {0, 0};
    Canvas *canvas = canvas_new(figure->layout);
    canvas_circle(canvas, centre, BADGE_RADIUS,
                  (Pen){.fill = outcome_tint(outcome),
                        .stroke = outcome == OUTCOME_N ? INK_MUTED : outcome_ink(outcome),
                        .width = LINE_HAIR});
    canvas_place(canvas,
                 box_text(figure->layout, typeset_outcome(figure->arena, outcome), STYLE_SMALL),
                 centre, ANCHOR_CENTER);
    return canvas_finish_on(canvas, TEXT_AXIS * SIZE_SMALL);
}

const Box *outcome_box(const Figure *figure, Outcome outcome) {
    const Box *phrase = text_box_left(figure, outcome_phrase(figure, outcome), STYLE_SMALL,
                                      narrowed(figure->layout, PHRASE_WIDTH));
    return layout_row(figure->layout, BOXES(outcome_badge(figure, outcome), phrase),
                      1.5 * GAP_TIGHT, ALIGN_BASELINE);
}

WinningLook winning_look(const Figure *figure, Position position, Player player) {
    return position_is_impartial(figure->solver, position)
               ? (WinningLook){{.ink = INK_ACCENT, .bold = true}, INK_ACCENT_WASH}
               : (WinningLook){{.ink = player_ink(player), .bold = true}, INK_WASH};
}

const Box *misere_note(const Figure *figure, Position position) {
    if (!position.misere) {
        return NULL;
    }
    return wide_text_box(figure, words_say(figure->words, "Misère play: whoever moves last loses."),
                         STYLE_MUTED);
}

const Box *highlight_box(const Figure *figure, const Box *box, bool is_lit) {
    const Box *padded = layout_pad(figure->layout, box, GAP_SMALL, GAP_SMALL);
    return is_lit ? layout_backed(figure->layout, padded, (Pen){.fill = INK_ACCENT_WASH}) : padded;
}

const Rich *position_text(Figure *figure, Position position) {
    Picture picture;
    return position.count == 1 && picture_or_name(figure, position.parts[0], &picture) &&
                   picture.kind == PICTURE_NONE
               ? picture.name
               : NULL;
}

bool position_reads_as(Figure *figure, Position position, const Rich *value) {
    const Rich *text = value ? position_text(figure, position) : NULL;
    return text && rich_reads_same(figure, text, value);
}

const Picture *sum_pictures(Figure *figure, const Sum *sum) {
    Picture *pictures = ARENA_ARRAY(figure->arena, Picture, sum->parts.count);
    for (size_t i = 0; i < sum->parts.count; i++) {
        const SumPart *part = &sum->parts.items[i];
        if (!part->part.ruleset) {
            pictures[i].name = part->written;
        } else if (!picture_or_name(figure, part->part, &pictures[i])) {
            return NULL;
        }
    }
    return pictures;
}

const Box *sum_box(Figure *figure, const Sum *sum, PictureSize size, double max_width) {
    const Picture *pictures = sum_pictures(figure, sum);
    Drawings drawings = {0};
    if (!pictures || !pictures_draw(figure, pictures, sum->parts.count, size, &drawings)) {
        return NULL;
    }
    return drawings_have_picture(drawings)
               ? drawings_add_up(figure, drawings, size, max_width)
               : text_box(figure, sum_written(figure, sum), STYLE_BODY, max_width);
}

bool move_boxes(Figure *figure, const Picture *picture, const PositionMove *move,
                const Box **before, const Box **after) {
    Drawings results = {0};
    *before = picture_draw(figure, picture, &move->mark, PICTURE_SMALL).box;
    if (!*before || !move_results_draw(figure, picture, move, PICTURE_SMALL, &results)) {
        return false;
    }
    *after =
        drawings_add_up(figure, results, PICTURE_SMALL, narrowed(figure->layout, RESULTS_WIDTH));
    return true;
}

Drawing marked_sum_draw(Figure *figure, const Picture *pictures, size_t count,
                        const PositionMove *move, PictureSize size, double max_width) {
    Drawings drawings = {0};
    Placement placement = PLACED_AS_TEXT;
    for (size_t i = 0; i < count; i++) {
        const Drawing drawing =
            picture_draw(figure, &pictures[i], move && move->part == i ? &move->mark : NULL, size);
        if (!drawing.box) {
            return drawing;
        }
        if (count == 1 || drawing.placement == PLACED_ON_GROUND) {
            placement = drawing.placement;
        }
        ARENA_PUSH(figure->arena, &drawings, drawing);
    }
    return (Drawing){.box = drawings_add_up(figure, drawings, size, max_width),
                     .placement = placement};
}

const Box *moved_sum_box(Figure *figure, const Picture *pictures, size_t count,
                         const PositionMove *move, PictureSize size, double max_width) {
    Drawings drawings = {0};
    const size_t next = move->part + 1;
    return pictures_draw(figure, pictures, move->part, size, &drawings) &&
                   move_results_draw(figure, &pictures[move->part], move, size, &drawings) &&
                   pictures_draw(figure, pictures + next, count - next, size, &drawings)
               ? drawings_add_up(figure, drawings, size, max_width)
               : NULL;
}

const Rich *rich_change(Arena *arena, const Rich *from, const Rich *to) {
    return RICH_JOIN(arena, from, rich_symbol(arena, " → ", " -> ", "\\to "), to);
}

const Box *arrow_box(const LayoutContext *layout) {
    Canvas *canvas = canvas_new(layout);
    canvas_arrow(canvas, (Point){0, 0}, (Point){18, 0}, (Pen){.stroke = INK_MUTED});
    return canvas_finish(canvas);
}

const Box *change_row(const LayoutContext *layout, const Box *before, const Box *after,
                      Placement placement) {
    static const Align aligns[] = {[PLACED_AS_TEXT] = ALIGN_CENTER,
                                   [PLACED_ON_GROUND] = ALIGN_END,
                                   [PLACED_FROM_TOP] = ALIGN_START};
    const double lower = fmin(ARROW_BAND, fmin(before->height, after->height));
    const Box *arrow = layout_frame(layout, arrow_box(layout), 0, lower, ANCHOR_CENTER);
    return layout_row(layout, BOXES(before, arrow, after),
                      placement == PLACED_ON_GROUND ? GAP_SMALL : 1.5 * GAP_TIGHT,
                      aligns[placement]);
}
