#include "figures/widgets/series.h"

#include <math.h>

typedef struct {
    size_t corners; // none is a circle
    double turn;    // of the first corner, clockwise from the top
    double reach;   // so that all the shapes look one size
} Shape;

static Ink series_ink(const LayoutContext *layout, size_t index) {
    return layout->theme == THEME_PRINT ? INK_TEXT : ink_series(index);
}

Pen series_pen(const LayoutContext *layout, size_t index, bool is_patterned) {
    static const LinePattern patterns[] = {LINE_SOLID, LINE_DASHED, LINE_DOTTED, LINE_DASH_DOT,
                                           LINE_DOUBLED};
    return (Pen){.stroke = series_ink(layout, index),
                 .width = LINE_BOLD,
                 .pattern = is_patterned ? patterns[index % COUNT_OF(patterns)] : LINE_SOLID};
}

// Neighbours differ in fill as well as shape, and an open mark lets a filled one show through.
void series_mark(const LayoutContext *layout, Canvas *canvas, size_t index, Point at,
                 double radius) {
    static const Shape shapes[] = {
        {0, 0, 1}, {4, M_PI / 4, 1.3}, {3, 0, 1.35}, {4, 0, 1.35}, {3, M_PI, 1.35},
    };
    Shape shape = shapes[index % COUNT_OF(shapes)];
    Ink ink = series_ink(layout, index);
    bool is_open = index % 2 == 1;
    Pen pen = is_open ? (Pen){.stroke = ink, .width = 1.3 * LINE_THIN} : (Pen){.fill = ink};
    if (shape.corners == 0) {
        canvas_circle(canvas, at, radius, pen);
        return;
    }
    Point corners[4];
    for (size_t i = 0; i < shape.corners; i++) {
        double angle = shape.turn + 2 * M_PI * (double)i / (double)shape.corners;
        corners[i] = (Point){at.x + shape.reach * radius * sin(angle),
                             at.y - shape.reach * radius * cos(angle)};
    }
    canvas_polygon(canvas, corners, shape.corners, pen);
}
