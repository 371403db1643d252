#include "scene/element.h"
#include "scene/points.h"

#include <math.h>

// A Bézier control this far along the tangent makes a quarter circle.
static const double KAPPA = 0.5523;

struct Canvas {
    LayoutContext layout;
    Box *drawing;
    Rect bounds;
    bool is_empty;
};

Canvas *canvas_new(const LayoutContext *layout) {
    Canvas *canvas = ARENA_NEW(layout->arena, Canvas);
    *canvas = (Canvas){.layout = *layout, .drawing = box_new(layout, 0, 0, 0), .is_empty = true};
    return canvas;
}

void canvas_include(Canvas *canvas, Rect rect) {
    canvas->bounds = canvas->is_empty ? rect : rect_union(canvas->bounds, rect);
    canvas->is_empty = false;
}

Rect canvas_bounds(const Canvas *canvas) {
    return canvas->bounds;
}

static double pen_width(Pen pen) {
    return pen.width > 0 ? pen.width : LINE_THIN;
}

void canvas_path(Canvas *canvas, Path path, Pen pen) {
    if (!path.count || (!pen.fill && !pen.stroke)) {
        return;
    }
    ARENA_PUSH(canvas->layout.arena, &canvas->drawing->elements,
               (Element){.kind = ELEMENT_SHAPE, .shape = {path, .pen = pen}});
    const double width = pen.stroke ? pen_width(pen) : 0;
    const Rect bounds = path_bounds(path);
    canvas_include(canvas, (Rect){bounds.x - width / 2, bounds.y - width / 2, bounds.width + width,
                                  bounds.height + width});
}

static Path path_through(const LayoutContext *layout, const Point *points, size_t count) {
    Path path = {ARENA_ARRAY(layout->arena, PathStep, count + 1), 0, count + 1};
    for (size_t index = 0; index < count; index++) {
        (index ? path_line : path_move)(layout, &path, points[index]);
    }
    return path;
}

void canvas_polyline(Canvas *canvas, const Point *points, size_t count, Pen pen) {
    canvas_path(canvas, path_through(&canvas->layout, points, count), pen);
}

void canvas_line(Canvas *canvas, Point from, Point to, Pen pen) {
    canvas_polyline(canvas, (Point[]){from, to}, 2, pen);
}

void canvas_polygon(Canvas *canvas, const Point *points, size_t count, Pen pen) {
    Path path = path_through(&canvas->layout, points, count);
    if (count) {
        path_close(&canvas->layout, &path);
    }
    canvas_path(canvas, path, pen);
}

void canvas_spot(Canvas *canvas, Spot spot, Path outline) {
    if (canvas->layout.has_spots) {
        ARENA_PUSH(canvas->layout.arena, &canvas->drawing->elements,
                   (Element){.kind = ELEMENT_SPOT, .shape = {outline, .spot = spot}});
    }
}

void canvas_spot_rect(Canvas *canvas, Spot spot, Rect rect) {
    if (canvas->layout.has_spots) {
        const Point corners[] = {{rect.x, rect.y},
                                 {rect.x + rect.width, rect.y},
                                 {rect.x + rect.width, rect.y + rect.height},
                                 {rect.x, rect.y + rect.height}};
        Path outline = path_through(&canvas->layout, corners, COUNT_OF(corners));
        path_close(&canvas->layout, &outline);
        canvas_spot(canvas, spot, outline);
    }
}

static Point towards(Point from, Point to, double distance) {
    const double length = hypot(to.x - from.x, to.y - from.y);
    return length > 0 ? point_between(from, to, distance / length) : from;
}

static void round_corner(const LayoutContext *layout, Path *path, Point from, Point corner,
                         Point to) {
    path_curve(layout, path, point_between(from, corner, KAPPA), point_between(to, corner, KAPPA),
               to);
}

void canvas_rect(Canvas *canvas, Rect rect, double corner_radius, Pen pen) {
    const double right = rect.x + rect.width;
    const double bottom = rect.y + rect.height;
    const Point corners[] = {{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}};
    const double radius = fmin(corner_radius, fmin(rect.width, rect.height) / 2);
    if (radius <= 0) {
        canvas_polygon(canvas, corners, COUNT_OF(corners), pen);
        return;
    }
    Path path = {0};
    Point end = {0};
    for (size_t index = 0; index < 4; index++) {
        const Point start = towards(corners[index], corners[(index + 3) % 4], radius);
        if (!index || hypot(start.x - end.x, start.y - end.y) > 1e-6) {
            (index ? path_line : path_move)(&canvas->layout, &path, start);
        }
        end = towards(corners[index], corners[(index + 1) % 4], radius);
        round_corner(&canvas->layout, &path, start, corners[index], end);
    }
    path_close(&canvas->layout, &path);
    canvas_path(canvas, path, pen);
}

void canvas_circle(Canvas *canvas, Point centre, double radius, Pen pen) {
    canvas_rect(canvas, (Rect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius},
                radius, pen);
}

// `along` the way from `from` to `to`, and `aside` to the left of it.
static Point beside(Point from, Point to, double along, double aside) {
    const Point ahead = towards(from, to, 1);
    return frame_apply((Frame){.origin = from, .x_axis = {ahead.x - from.x, ahead.y - from.y}},
                       (Point){along, -aside});
}

static double arrowhead_length(Pen pen) {
    return 4.5 + 2 * pen_width(pen);
}

void canvas_arrowhead(Canvas *canvas, Point from, Point tip, Pen pen) {
    const double length = arrowhead_length(pen);
    const Point points[] = {tip, beside(tip, from, length, 0.4 * length),
                            beside(tip, from, 0.75 * length, 0),
                            beside(tip, from, length, -0.4 * length)};
    canvas_polygon(canvas, points, COUNT_OF(points),
                   (Pen){.fill = pen.stroke ? pen.stroke : pen.fill});
}

void canvas_arrow(Canvas *canvas, Point from, Point tip, Pen pen) {
    canvas_line(canvas, from, towards(tip, from, 0.7 * arrowhead_length(pen)), pen);
    canvas_arrowhead(canvas, from, tip, pen);
}

Point canvas_brace(Canvas *canvas, Point from, Point to, double depth, Pen pen) {
    const LayoutContext *layout = &canvas->layout;
    const double half = hypot(to.x - from.x, to.y - from.y) / 2;
    const double bend = fmin(0.7 * fabs(depth), half / 2);
    const Point tip = beside(from, to, half, depth);
    Path path = {0};
    for (int side = 1; side >= -1; side -= 2) {
        const Point end = side > 0 ? from : to;
        const Point other = side > 0 ? to : from;
        const double spine = side * depth / 2;
        const Point neck = beside(end, other, half - bend, spine);
        path_move(layout, &path, end);
        round_corner(layout, &path, end, beside(end, other, 0, spine),
                     beside(end, other, bend, spine));
        path_line(layout, &path, neck);
        round_corner(layout, &path, neck, beside(end, other, half, spine), tip);
    }
    pen.fill = INK_NONE;
    canvas_path(canvas, path, pen);
    return tip;
}

Rect canvas_place(Canvas *canvas, const Box *box, Point at, Anchor anchor) {
    const Rect rect = box_rect(box, at, anchor);
    box_add(&canvas->layout, canvas->drawing, box, rect.x, rect.y);
    canvas_include(canvas, rect);
    return rect;
}

const Box *canvas_finish_on(Canvas *canvas, double y) {
    const Rect bounds = canvas->bounds;
    Box *box = box_new(&canvas->layout, bounds.width, bounds.height, y - bounds.y);
    box_add(&canvas->layout, box, canvas->drawing, -bounds.x, -bounds.y);
    return box;
}

const Box *canvas_finish(Canvas *canvas) {
    return canvas_finish_on(canvas,
                            canvas->bounds.y + canvas->bounds.height / 2 + TEXT_AXIS * SIZE_TEXT);
}
