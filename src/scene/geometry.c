// Paths and rectangles.
#include "scene/canvas.h"

#include <math.h>

void path_move(const LayoutContext *layout, Path *path, Point to) {
    ARENA_PUSH(layout->arena, path, (PathStep){STEP_MOVE, {to}});
}

void path_line(const LayoutContext *layout, Path *path, Point to) {
    ARENA_PUSH(layout->arena, path, (PathStep){STEP_LINE, {to}});
}

void path_curve(const LayoutContext *layout, Path *path, Point first, Point second, Point to) {
    ARENA_PUSH(layout->arena, path, (PathStep){STEP_CURVE, {first, second, to}});
}

void path_close(const LayoutContext *layout, Path *path) {
    ARENA_PUSH(layout->arena, path, (PathStep){.kind = STEP_CLOSE});
}

void path_cross(const LayoutContext *layout, Path *path, Point centre, double reach) {
    path_move(layout, path, (Point){centre.x - reach, centre.y - reach});
    path_line(layout, path, (Point){centre.x + reach, centre.y + reach});
    path_move(layout, path, (Point){centre.x - reach, centre.y + reach});
    path_line(layout, path, (Point){centre.x + reach, centre.y - reach});
}

static Point point_on_curve(Point start, const Point *points, double t) {
    const double u = 1 - t;
    const double weights[] = {3 * u * u * t, 3 * u * t * t, t * t * t};
    Point point = {u * u * u * start.x, u * u * u * start.y};
    for (size_t index = 0; index < COUNT_OF(weights); index++) {
        point.x += weights[index] * points[index].x;
        point.y += weights[index] * points[index].y;
    }
    return point;
}

Rect path_bounds(Path path) {
    enum { CURVE_SAMPLES = 12 };
    Point pen = path.count ? path.items[0].points[0] : (Point){0};
    Rect bounds = {pen.x, pen.y, 0, 0};
    for (size_t index = 0; index < path.count; index++) {
        const PathStep *step = &path.items[index];
        const Point start = pen;
        const int samples = step->kind == STEP_CURVE ? CURVE_SAMPLES : step->kind != STEP_CLOSE;
        for (int sample = 1; sample <= samples; sample++) {
            pen = samples == 1 ? step->points[0]
                               : point_on_curve(start, step->points, (double)sample / samples);
            bounds = rect_union(bounds, (Rect){pen.x, pen.y, 0, 0});
        }
    }
    return bounds;
}

Rect rect_union(Rect first, Rect second) {
    const double x = fmin(first.x, second.x);
    const double y = fmin(first.y, second.y);
    return (Rect){x, y, fmax(first.x + first.width, second.x + second.width) - x,
                  fmax(first.y + first.height, second.y + second.height) - y};
}

bool rects_overlap(Rect first, Rect second, double gap) {
    return first.x < second.x + second.width + gap && second.x < first.x + first.width + gap &&
           first.y < second.y + second.height + gap && second.y < first.y + first.height + gap;
}

static double align_offset(Align align, double length, double baseline) {
    const double offsets[] = {[ALIGN_START] = 0,
                              [ALIGN_CENTER] = length / 2,
                              [ALIGN_END] = length,
                              [ALIGN_BASELINE] = baseline};
    return offsets[align];
}

Rect box_rect(const Box *box, Point at, Anchor anchor) {
    return (Rect){at.x - align_offset(anchor.x, box->width, 0),
                  at.y - align_offset(anchor.y, box->height, box->baseline), box->width,
                  box->height};
}
