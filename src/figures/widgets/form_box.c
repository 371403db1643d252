#include "figures/widgets/form_box.h"

#include <math.h>

#define MARK_PADDING 2.5
#define BRACE_DEPTH 5.5
#define PUNCTUATION_ROOM 44.0 // of the braces, the bar and a mark, around one option

const Box *option_marked(const Figure *figure, const Box *option, Player player, OptionMark mark) {
    if (mark == OPTION_PLAIN) {
        return option;
    }
    const Rect room = {-MARK_PADDING, -1.5, option->width + 2 * MARK_PADDING, option->height + 3};
    const Pen pen = {.stroke = player_ink(player), .width = 1.2 * LINE_THIN};
    Canvas *canvas = canvas_new(figure->layout);
    if (mark == OPTION_SHADED) {
        canvas_rect(canvas, room, GAP_TIGHT,
                    (Pen){.fill = player == PLAYER_LEFT ? INK_LEFT_TINT : INK_RIGHT_TINT});
    } else if (mark == OPTION_RINGED) {
        canvas_rect(canvas, room, GAP_TIGHT, pen);
    } else if (mark == OPTION_STRUCK) {
        // One stroke would turn 0 into the empty set.
        const Pen thin = {.stroke = pen.stroke, .width = LINE_HAIR};
        const double right = room.x + room.width;
        canvas_line(canvas, (Point){room.x, option->height - 1}, (Point){right, 1}, thin);
        canvas_line(canvas, (Point){room.x, 1}, (Point){right, option->height - 1}, thin);
    } else {
        const double y = option->height + LINE_BOLD;
        canvas_line(canvas, (Point){0, y}, (Point){option->width, y},
                    (Pen){.stroke = pen.stroke, .width = LINE_BOLD});
    }
    canvas_place(canvas, option, (Point){0, 0}, ANCHOR_TOP_LEFT);
    return canvas_finish_on(canvas, option->baseline);
}

double form_option_room(double max_width) {
    return max_width - PUNCTUATION_ROOM;
}

typedef enum { FENCE_OPEN, FENCE_BAR, FENCE_CLOSE } Fence;

// `reach` is how far the options go above and below the middle of the line.
static const Box *fence_box(const Figure *figure, Fence fence, double reach) {
    static const char *const signs[][3] = {
        {"{", "{", "\\{"}, {"∣", "|", "\\mid"}, {"}", "}", "\\}"}};
    if (reach < 1.2 * SIZE_TEXT) {
        const Rich *sign =
            rich_symbol(figure->arena, signs[fence][0], signs[fence][1], signs[fence][2]);
        return box_text(figure->layout, rich_wrap(figure->arena, RICH_MATH, sign), STYLE_BODY);
    }
    const Pen pen = {.stroke = INK_TEXT};
    const Point top = {0, -reach - 2};
    const Point foot = {0, reach + 2};
    Canvas *canvas = canvas_new(figure->layout);
    if (fence == FENCE_BAR) {
        canvas_line(canvas, top, foot, pen);
    } else {
        canvas_brace(canvas, fence == FENCE_OPEN ? foot : top, fence == FENCE_OPEN ? top : foot,
                     BRACE_DEPTH, pen);
    }
    return layout_pad(figure->layout, canvas_finish(canvas), 2, 0);
}

static double reach_of(const BoxList options[2]) {
    double reach = 0;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        for (size_t i = 0; i < options[player].count; i++) {
            reach = fmax(reach, options[player].items[i]->baseline - TEXT_AXIS * SIZE_TEXT);
        }
    }
    return reach;
}

const Box *form_box(const Figure *figure, const BoxList options[2], double max_width) {
    const LayoutContext *layout = figure->layout;
    const double reach = reach_of(options);
    const Box *comma = box_text(layout, rich_text(figure->arena, ","), STYLE_BODY);
    const Box *ends[] = {
        layout_row(layout, BOXES(box_space(layout, 0, 0), fence_box(figure, FENCE_BAR, reach)),
                   GAP_TIGHT, ALIGN_BASELINE),
        fence_box(figure, FENCE_CLOSE, reach)};
    const Box *opener = fence_box(figure, FENCE_OPEN, reach);
    BoxList pieces = {0};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const BoxList side = options[player];
        for (size_t i = 0; i == 0 || i < side.count; i++) {
            const Box *piece = layout_row(layout,
                                          BOXES(opener, side.count ? side.items[i] : NULL,
                                                i + 1 < side.count ? comma : ends[player]),
                                          1, ALIGN_BASELINE);
            ARENA_PUSH(figure->arena, &pieces, piece);
            opener = NULL;
        }
    }
    return layout_flow(layout, pieces,
                       (Flow){.max_width = max_width,
                              .gap = GAP_TIGHT + 1,
                              .line_gap = GAP_TIGHT,
                              .align = ALIGN_BASELINE});
}
