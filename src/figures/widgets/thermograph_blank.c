#include "figures/widgets/thermograph_blank.h"

#include "figures/widgets/axis.h"
#include "figures/widgets/common.h"
#include "figures/widgets/question.h"

#include <math.h>

#define WIDEST_AXIS 400.0
#define TALLEST_AXIS 225.0
#define ARROW_REACH 18.0

// Both axes have the same pitch, so that walls can be drawn at 45°.
static const Box *axes_box(const Figure *figure) {
    const LayoutContext *layout = figure->layout;
    const Box *value = box_text(layout, words_say(figure->words, "value"), STYLE_MUTED);
    const Box *heat = box_text(layout, rich_variable(figure->arena, "t"), STYLE_MUTED);
    const double room = layout->width - value->width - heat->width - ARROW_REACH - GAP_LARGE;
    const Axis across = axis_blank(figure, fmin(WIDEST_AXIS, room), false);
    const Axis up = axis_blank(figure, TALLEST_AXIS, true);
    const Point far = {-across.plan.length - ARROW_REACH, 0};
    const Point high = {0, -up.plan.length - ARROW_REACH};
    Canvas *canvas = canvas_new(layout);
    axis_draw(canvas, &across, (Point){-across.plan.length, 0});
    for (size_t i = 0; i < up.ticks.count; i++) {
        const double y = -axis_offset(&up, up.ticks.items[i].value);
        canvas_line(canvas, (Point){0, y}, (Point){TICK_LENGTH, y}, PEN_AXIS);
    }
    canvas_arrow(canvas, (Point){-across.plan.length, 0}, far, PEN_AXIS);
    canvas_arrow(canvas, (Point){0, 0}, high, PEN_AXIS);
    canvas_place(canvas, value, (Point){far.x - GAP_SMALL, -1}, ANCHOR_RIGHT);
    canvas_place(canvas, heat, (Point){GAP_SMALL, high.y}, ANCHOR_LEFT);
    return canvas_finish(canvas);
}

static const Box *question_box(Figure *figure, const Entry *entry) {
    const Position position =
        entry->value.kind == VALUE_POSITION ? *entry->value.position : (Position){0};
    const Box *game =
        posed_position_box(figure, position, entry->written, entry->span, figure->layout->width);
    if (!game) {
        return NULL;
    }
    figure_describe(figure, words_say(figure->words, "Blank axes for {1}.", entry->written));
    const Flow flow = {.gap = GAP_MEDIUM, .align = ALIGN_CENTER, .line_align = ALIGN_CENTER};
    return STACK(figure, GAP_TIGHT,
                 layout_flow(figure->layout,
                             BOXES(wide_text_box(figure, entry->label, STYLE_BODY), game), flow),
                 mean_and_stops_blanks(figure, words_say(figure->words, "temperature")));
}

bool thermograph_show_blank(Figure *figure) {
    Entries entries = {0};
    if (!figure_read_entries(figure, &entries)) {
        return false;
    }
    BoxList boxes = {0};
    ARENA_PUSH(figure->arena, &boxes, axes_box(figure));
    for (size_t i = 0; i < entries.count; i++) {
        const Box *question = question_box(figure, &entries.items[i]);
        if (!question) {
            return false;
        }
        ARENA_PUSH(figure->arena, &boxes, question);
    }
    return figure_show(figure, layout_column(figure->layout, boxes, GAP_MEDIUM, ALIGN_CENTER),
                       words_say(figure->words, "Axes for a thermograph"));
}
