#include "figures/widgets/number_line.h"

#include <math.h>
#include <stdlib.h>

// A slot is the distance between neighbours among the numbers of the tree.
#define WIDEST_SLOT 44.0
#define LEAST_SLOTS 1.0 // between any two places
#define END_ROOM 13.0   // before the first place and after the last
#define TICK_REACH 3.5
#define END_RADIUS 3.6
#define BAR_WIDTH 3.6
#define POINTER_HEIGHT 7.0
#define LABEL_DROP 6.0

enum { LABEL_LEVELS = 3 };

// The positive numbers born by a day fill each unit evenly, with half as many in the next.
Numbers numbers_born_by(Arena *arena, int days) {
    const size_t middle = ((size_t)1 << days) - 1;
    Numbers numbers = {ARENA_ARRAY(arena, Number, 2 * middle + 1), 2 * middle + 1, 2 * middle + 1};
    numbers.items[middle] = number_from_integer(0);
    size_t count = 0;
    for (int64_t unit = 0; unit < days; unit++) {
        const int64_t exponent = days - 1 - unit;
        for (int64_t step = 1; step <= INT64_C(1) << exponent; step++) {
            Dyadic dyadic = {0};
            dyadic_make((unit << exponent) + step, exponent, &dyadic);
            count++;
            numbers.items[middle + count] = number_from_dyadic(dyadic);
            numbers.items[middle - count] = number_from_dyadic(dyadic_negate(dyadic));
        }
    }
    return numbers;
}

static int compare_numbers(const void *first, const void *second) {
    return number_compare(*(const Number *)first, *(const Number *)second);
}

static double slots_from_zero(Number number, int days) {
    const double size = fmin(fabs(number_as_double(number)), days + 1);
    const double unit = floor(size);
    return number_sign(number) * ldexp(1 - ldexp(1 - (size - unit) / 2, -(int)unit), days);
}

NumberLine number_line_new(const Figure *figure, int days, Numbers others, double most_width) {
    Numbers all = numbers_born_by(figure->arena, days);
    for (size_t i = 0; i < others.count; i++) {
        ARENA_PUSH(figure->arena, &all, others.items[i]);
    }
    qsort(all.items, all.count, sizeof(Number), compare_numbers);
    double *xs = ARENA_ARRAY(figure->arena, double, all.count);
    size_t count = 1;
    for (size_t i = 1; i < all.count; i++) {
        const Number last = all.items[count - 1];
        if (number_compare(last, all.items[i]) != 0) {
            const double gap = slots_from_zero(all.items[i], days) - slots_from_zero(last, days);
            xs[count] = xs[count - 1] + fmax(gap, LEAST_SLOTS);
            all.items[count++] = all.items[i];
        }
    }
    all.count = count;
    const double slot = fmin(WIDEST_SLOT, (most_width - 2 * END_ROOM) / xs[count - 1]);
    for (size_t i = 0; i < count; i++) {
        xs[i] = END_ROOM + slot * xs[i];
    }
    return (NumberLine){figure, days, all, xs, xs[count - 1] + END_ROOM};
}

double number_line_x(const NumberLine *line, Number number) {
    const Number *place =
        bsearch(&number, line->places.items, line->places.count, sizeof(Number), compare_numbers);
    return line->xs[place - line->places.items];
}

// `inward` is 1 for the low end, and -1 for the high one.
static bool is_within_end(IntervalEnd end, int inward, Number number) {
    const int side = inward * number_compare(number, number_from_dyadic(end.at));
    return end.kind == END_INFINITE || side > 0 || (side == 0 && end.kind == END_CLOSED);
}

bool interval_holds(const Interval *interval, Number number) {
    return is_within_end(interval->low, 1, number) && is_within_end(interval->high, -1, number);
}

void interval_add_ends(Arena *arena, const Interval *interval, Numbers *ends) {
    if (interval->low.kind != END_INFINITE) {
        ARENA_PUSH(arena, ends, number_from_dyadic(interval->low.at));
    }
    if (interval->high.kind != END_INFINITE) {
        ARENA_PUSH(arena, ends, number_from_dyadic(interval->high.at));
    }
}

static double end_x(const NumberLine *line, IntervalEnd end, double infinite) {
    return end.kind == END_INFINITE ? infinite : number_line_x(line, number_from_dyadic(end.at));
}

static void draw_end(Canvas *canvas, IntervalEnd end, Point at, double outward) {
    if (end.kind == END_INFINITE) {
        const double back = at.x - outward * 2.5 * END_RADIUS;
        const Point head[] = {at, {back, at.y - 1.3 * END_RADIUS}, {back, at.y + 1.3 * END_RADIUS}};
        canvas_polygon(canvas, head, COUNT_OF(head), (Pen){.fill = INK_NEUTRAL});
        return;
    }
    canvas_circle(canvas, at, END_RADIUS,
                  (Pen){.fill = end.kind == END_CLOSED ? INK_NEUTRAL : INK_PAPER,
                        .stroke = INK_NEUTRAL,
                        .width = 1.4 * LINE_THIN});
}

static void draw_interval(const NumberLine *line, Canvas *canvas, double y, Interval interval) {
    const double low = end_x(line, interval.low, 0);
    const double high = end_x(line, interval.high, line->width);
    if (high - low > 2 * END_RADIUS) {
        canvas_line(canvas, (Point){low + END_RADIUS, y}, (Point){high - END_RADIUS, y},
                    (Pen){.stroke = INK_NEUTRAL, .width = BAR_WIDTH, .sharp = true});
    }
    // Where the ends meet, an open one leaves the point out, so it is drawn last.
    const bool low_is_last = interval.low.kind == END_OPEN;
    draw_end(canvas, low_is_last ? interval.high : interval.low,
             (Point){low_is_last ? high : low, y}, low_is_last ? 1 : -1);
    draw_end(canvas, low_is_last ? interval.low : interval.high,
             (Point){low_is_last ? low : high, y}, low_is_last ? -1 : 1);
}

typedef struct {
    const NumberLine *line;
    Canvas *canvas;
    double y;
    Numbers named;
    VECTOR(Rect) taken;
    double level_height;
} Labels;

// A label that finds no room on its first `levels` is left out.
static void add_label(Labels *labels, Number number, TextStyle style, int levels) {
    const Figure *figure = labels->line->figure;
    for (size_t i = 0; i < labels->named.count; i++) {
        if (number_compare(labels->named.items[i], number) == 0) {
            return;
        }
    }
    const Box *box = box_text(figure->layout, typeset_number(figure->arena, number), style);
    const double x = fmin(fmax(number_line_x(labels->line, number), box->width / 2),
                          labels->line->width - box->width / 2);
    for (int level = 0; level < levels && box->width <= labels->line->width; level++) {
        const Point at = {x, labels->y + LABEL_DROP + (level + 0.5) * (labels->level_height + 2)};
        const Rect room = box_rect(box, at, ANCHOR_CENTER);
        size_t clear = 0;
        while (clear < labels->taken.count &&
               !rects_overlap(room, labels->taken.items[clear], 1.5)) {
            clear++;
        }
        if (clear == labels->taken.count) {
            canvas_place(labels->canvas, box, at, ANCHOR_CENTER);
            ARENA_PUSH(figure->arena, &labels->taken, room);
            ARENA_PUSH(figure->arena, &labels->named, number);
            return;
        }
    }
}

static void draw_labels(const NumberLine *line, Canvas *canvas, double y, LineMarks marks) {
    const Figure *figure = line->figure;
    Numbers marked = {0};
    for (size_t i = 0; i < marks.pointed.count; i++) {
        ARENA_PUSH(figure->arena, &marked, marks.pointed.items[i]);
    }
    if (marks.interval) {
        interval_add_ends(figure->arena, marks.interval, &marked);
    }
    Labels labels = {.line = line, .canvas = canvas, .y = y, .level_height = 1.2 * SIZE_SMALL};
    for (size_t i = 0; i < marked.count; i++) {
        const Rich *text = typeset_number(figure->arena, marked.items[i]);
        labels.level_height =
            fmax(labels.level_height, box_text(figure->layout, text, STYLE_SMALL)->height);
    }
    // Among many, a label on a lower level could be taken for a neighbour's.
    for (size_t i = 0; i < marked.count; i++) {
        add_label(&labels, marked.items[i], STYLE_SMALL,
                  marked.count <= LABEL_LEVELS ? LABEL_LEVELS : 1);
    }
    for (int size = 0; size <= line->days; size++) {
        add_label(&labels, number_from_integer(size), STYLE_MUTED, 1);
        add_label(&labels, number_from_integer(-size), STYLE_MUTED, 1);
    }
}

void number_line_draw(const NumberLine *line, Canvas *canvas, double y, LineMarks marks) {
    const Pen pen = {.stroke = INK_MUTED};
    canvas_include(canvas, (Rect){-1, y, line->width + 2, 0});
    canvas_line(canvas, (Point){0, y}, (Point){line->width, y}, pen);
    for (int integer = -line->days; integer <= line->days; integer++) {
        const double x = number_line_x(line, number_from_integer(integer));
        canvas_line(canvas, (Point){x, y - TICK_REACH}, (Point){x, y + TICK_REACH}, pen);
    }
    if (marks.interval) {
        draw_interval(line, canvas, y, *marks.interval);
    }
    for (size_t i = 0; i < marks.pointed.count; i++) {
        const Point tip = {number_line_x(line, marks.pointed.items[i]),
                           y - (marks.interval ? END_RADIUS + 1 : 0.5)};
        const Point pointer[] = {tip,
                                 {tip.x - POINTER_HEIGHT / 2, tip.y - POINTER_HEIGHT},
                                 {tip.x + POINTER_HEIGHT / 2, tip.y - POINTER_HEIGHT}};
        canvas_polygon(canvas, pointer, COUNT_OF(pointer), (Pen){.fill = INK_TEXT});
    }
    draw_labels(line, canvas, y, marks);
}
