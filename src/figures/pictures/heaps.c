// Heaps as stacks of counters, each with its number beneath. Counters being taken are drawn out
// to one side, and a tall stack is shown by its ends.
#include "figures/pictures/pins.h"

typedef struct {
    double radius;
    double thickness;
    int64_t tallest; // stack that is drawn in full
    double number_size;
    double gap; // between heaps
} Counters;

typedef struct {
    const LayoutContext *layout;
    Counters counters;
    Canvas *canvas;
    double top; // of what has been stacked
} Stack;

enum { END_COUNTERS = 2, SHORT_RUN = 6 };

#define SQUASH 0.3     // of a counter's circle, seen from the side
#define KAPPA 0.552285 // puts a Bézier curve on a quarter of an ellipse

static Counters counters_for(PictureSize size) {
    return (Counters){picture_measure(size, 10, 16), picture_measure(size, 4.6, 7.4),
                      size == PICTURE_NORMAL ? 20 : 12,
                      size == PICTURE_SMALL || size == PICTURE_TINY ? SIZE_TINY : SIZE_SMALL,
                      picture_measure(size, 6, 10)};
}

// Half an ellipse, from `centre` - `side` through `centre` + `bulge` to `centre` + `side`.
static void add_half_ellipse(const LayoutContext *layout, Path *path, Point centre, double side,
                             double bulge) {
    const double x = centre.x;
    const double y = centre.y;
    path_curve(layout, path, (Point){x - side, y + KAPPA * bulge},
               (Point){x - KAPPA * side, y + bulge}, (Point){x, y + bulge});
    path_curve(layout, path, (Point){x + KAPPA * side, y + bulge},
               (Point){x + side, y + KAPPA * bulge}, (Point){x + side, y});
}

// A column of counters is one silhouette, with a seam for each counter.
static void stack_column(Stack *stack, int64_t count, double x, Pen pen) {
    const LayoutContext *layout = stack->layout;
    const double radius = stack->counters.radius;
    const double bulge = radius * SQUASH;
    const double bottom = stack->top;
    stack->top -= (double)count * stack->counters.thickness;

    Path body = {0};
    path_move(layout, &body, (Point){x - radius, bottom});
    add_half_ellipse(layout, &body, (Point){x, bottom}, radius, bulge);
    path_line(layout, &body, (Point){x + radius, stack->top});
    add_half_ellipse(layout, &body, (Point){x, stack->top}, -radius, -bulge);
    path_close(layout, &body);
    canvas_path(stack->canvas, body, pen);

    Path seams = {0};
    for (int64_t i = 1; i <= count; i++) {
        const double y = bottom - (double)i * stack->counters.thickness;
        path_move(layout, &seams, (Point){x - radius, y});
        add_half_ellipse(layout, &seams, (Point){x, y}, radius, bulge);
    }
    canvas_path(stack->canvas, seams, (Pen){.stroke = pen.stroke, .width = pen.width * 0.8});
}

static void stack_ellipsis(Stack *stack, double x, Ink ink) {
    const double step = stack->counters.thickness * 0.85;
    const double clearance = stack->counters.radius * SQUASH;
    stack->top -= clearance;
    for (int i = 0; i < 3; i++) {
        stack->top -= step;
        canvas_circle(stack->canvas, (Point){x, stack->top}, step * 0.22, (Pen){.fill = ink});
    }
    stack->top -= step + clearance;
}

static void stack_run(Stack *stack, int64_t count, bool abridge, double x, Pen pen) {
    if (abridge && count > SHORT_RUN) {
        stack_column(stack, END_COUNTERS + 1, x, pen);
        stack_ellipsis(stack, x, pen.stroke);
        stack_column(stack, END_COUNTERS, x, pen);
    } else if (count > 0) {
        stack_column(stack, count, x, pen);
    }
}

static const Box *number_box(const Stack *stack, int64_t number, Ink ink) {
    const LayoutContext *layout = stack->layout;
    return box_text(layout, rich_integer(layout->arena, number),
                    (TextStyle){.size = stack->counters.number_size, .ink = ink});
}

static void stack_taken(Stack *stack, int64_t count, bool abridge) {
    const double shift = stack->counters.radius * 0.6;
    const double bottom = stack->top;
    stack_run(stack, count, abridge, shift,
              (Pen){.fill = INK_ACCENT_TINT, .stroke = INK_ACCENT, .width = LINE_THIN});
    const Point beside = {shift + stack->counters.radius, (bottom + stack->top) / 2};
    // Centred on a lone counter, the label would come too near the heap's number.
    const Point at = {beside.x, fmin(beside.y, -stack->counters.number_size / 3)};
    canvas_place(stack->canvas,
                 layout_pad(stack->layout, number_box(stack, -count, INK_ACCENT), 2, 0), at,
                 ANCHOR_LEFT);
}

// What is seen of a counter is its front, and the face of the top one.
static void add_counter_spot(const Stack *stack, Spot spot, bool is_top) {
    const LayoutContext *layout = stack->layout;
    const double radius = stack->counters.radius;
    const double bulge = radius * SQUASH;
    const double bottom = -(double)spot.index * stack->counters.thickness;
    const double top = bottom - stack->counters.thickness;
    Path outline = {0};
    path_move(layout, &outline, (Point){-radius, bottom});
    add_half_ellipse(layout, &outline, (Point){0, bottom}, radius, bulge);
    path_line(layout, &outline, (Point){radius, top});
    add_half_ellipse(layout, &outline, (Point){0, top}, -radius, is_top ? -bulge : bulge);
    path_close(layout, &outline);
    canvas_spot(stack->canvas, spot, outline);
}

static const Box *heap_box(Figure *figure, int64_t tokens, Take take, PictureSize size) {
    Stack stack = {figure->layout, counters_for(size), canvas_new(figure->layout), 0};
    const double radius = stack.counters.radius;
    const bool abridge =
        tokens > (figure->layout->has_spots ? MOST_POINTED_AT : stack.counters.tallest);
    for (int64_t i = 0; figure->layout->has_spots && !abridge && i < tokens; i++) {
        add_counter_spot(&stack, (Spot){(int64_t)take.heap, i}, i + 1 == tokens);
    }
    const Pen pen = {.fill = INK_WASH, .stroke = INK_TEXT, .width = LINE_THIN * 0.9};
    if (tokens == 0) {
        Path place = {0};
        path_move(figure->layout, &place, (Point){-radius, 0});
        add_half_ellipse(figure->layout, &place, (Point){0, 0}, radius, radius * SQUASH);
        add_half_ellipse(figure->layout, &place, (Point){0, 0}, -radius, -radius * SQUASH);
        canvas_path(stack.canvas, place, (Pen){.stroke = INK_MUTED, .pattern = LINE_DOTTED});
    }
    stack_run(&stack, tokens - take.count - take.above, abridge, 0, pen);
    const double parting = stack.counters.thickness * 0.8;
    if (take.count > 0) {
        stack.top -= stack.top < 0 ? parting : 0;
        stack_taken(&stack, take.count, abridge);
    }
    stack.top -= take.count > 0 ? parting : 2 * parting;
    stack_run(&stack, take.above, abridge, 0, pen);
    canvas_place(stack.canvas, number_box(&stack, tokens, abridge ? INK_TEXT : INK_MUTED),
                 (Point){0, radius * SQUASH + 2}, ANCHOR_TOP);
    return canvas_finish_on(stack.canvas, 0);
}

static const Box *draw(Figure *figure, const Picture *picture, const Mark *mark, PictureSize size) {
    if (picture->heaps.count == 0) {
        return empty_box(figure, size);
    }
    if (!figure_spend_in_picture(figure, 3 * picture->heaps.count)) {
        return NULL;
    }
    BoxList heaps = {0};
    for (size_t heap = 0; heap < picture->heaps.count; heap++) {
        Take take = {.heap = heap};
        for (size_t i = 0; mark->kind == MARK_TOKENS && i < mark->count; i++) {
            if (mark->takes[i].heap == heap) {
                take = mark->takes[i];
            }
        }
        const int64_t tokens = picture->heaps.sizes[heap];
        take.above = mark->kind == MARK_CUT ? tokens - (int64_t)mark->index : take.above;
        const Box *box = picture->heaps.are_pins ? pins_box(figure, tokens, take, size)
                                                 : heap_box(figure, tokens, take, size);
        ARENA_PUSH(figure->arena, &heaps, box);
    }
    return layout_flow(figure->layout, heaps,
                       (Flow){.max_width = picture_room(figure, size).width,
                              .gap = counters_for(size).gap,
                              .line_gap = GAP_SMALL,
                              .align = ALIGN_BASELINE});
}

static bool is_empty(const Picture *picture) {
    bool has_tokens = false;
    for (size_t heap = 0; heap < picture->heaps.count; heap++) {
        has_tokens |= picture->heaps.sizes[heap] > 0;
    }
    return !has_tokens;
}

// If any move changes several numbers, they may not all be heaps, or may have been reordered.
static bool find_marks(Arena *arena, const Picture *before, const Picture *afters, size_t count,
                       Mark *marks) {
    Take *takes = ARENA_ARRAY(arena, Take, count);
    for (size_t i = 0; i < count; i++) {
        if (afters[i].heaps.count != before->heaps.count) {
            return false;
        }
        size_t changed = 0;
        for (size_t heap = 0; heap < before->heaps.count; heap++) {
            const int64_t taken = before->heaps.sizes[heap] - afters[i].heaps.sizes[heap];
            if (taken != 0) {
                takes[i] = (Take){.heap = heap, .count = taken};
                changed++;
            }
        }
        if (changed != 1 || takes[i].count < 0) {
            return false;
        }
        marks[i] = (Mark){.kind = MARK_TOKENS, .takes = &takes[i], .count = 1};
    }
    return true;
}

static bool find_cut(const Picture *before, const Picture pieces[2], Mark *mark) {
    if (before->heaps.count != 1 || pieces[0].heaps.count != 1 || pieces[1].heaps.count != 1) {
        return false;
    }
    const int64_t sizes[] = {pieces[0].heaps.sizes[0], pieces[1].heaps.sizes[0]};
    *mark = (Mark){.kind = MARK_CUT, .index = (size_t)sizes[0]};
    return sizes[0] > 0 && sizes[1] > 0 && sizes[0] + sizes[1] == before->heaps.sizes[0];
}

static const Rich *tokens_text(Words words, const Mark *mark) {
    const uint64_t first = (uint64_t)mark->takes[0].count;
    for (size_t i = 1; i < mark->count; i++) {
        if ((uint64_t)mark->takes[i].count != first) {
            return words_count(words, mark->count, "take from {n} heap", "take from {n} heaps");
        }
    }
    return mark->count == 1
               ? words_count(words, first, "take {n} token", "take {n} tokens")
               : words_count(words, first, "take {n} token from each", "take {n} tokens from each");
}

static MoveWords move_words(Words words, const Picture *picture, const Mark *marks, size_t count) {
    (void)count;
    if (marks->kind != MARK_TOKENS || marks->count == 0 || marks->takes[0].count == 0) {
        return (MoveWords){0};
    }
    return (MoveWords){.text = picture->heaps.are_pins
                                   ? words_count(words, (uint64_t)marks->takes[0].count,
                                                 "take {n} pin", "take {n} pins")
                                   : tokens_text(words, marks)};
}

const PictureMethods heaps_methods = {
    .placement = PLACED_ON_GROUND,
    .framing = FRAME_IN_CROWD,
    .needs_name = true,
    .draw = draw,
    .is_empty = is_empty,
    .find_marks = find_marks,
    .find_cut = find_cut,
    .move_words = move_words,
};
