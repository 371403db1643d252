#include "figures/pictures/pins.h"

enum { LONGEST_ROW = 14, SHORT_RUN = 6, END_PINS = 2 };

#define LEAST_SPACING 6.0
#define PIN_HEIGHT 2.3 // in spacings

typedef struct {
    const LayoutContext *layout;
    Canvas *canvas;
    double spacing;
    double end; // of what has been set up
} Row;

// The right side of a pin from its foot to its crown, as Bézier curves in spacings.
static const Point OUTLINE[] = {{0.19, 0},    {0.33, 0.3},    {0.44, 0.62}, {0.35, 0.98},
                                {0.29, 1.25}, {0.12, 1.45},   {0.13, 1.7},  {0.14, 1.85},
                                {0.35, 2.28}, {0, PIN_HEIGHT}};

static Point outline_point(const Row *row, size_t index, double side) {
    return (Point){row->end + (0.5 + side * OUTLINE[index].x) * row->spacing,
                   -OUTLINE[index].y * row->spacing};
}

static void add_pins(Row *row, int64_t count, Pen pen) {
    const size_t last = COUNT_OF(OUTLINE) - 1;
    for (int64_t pin = 0; pin < count; pin++) {
        Path path = {0};
        path_move(row->layout, &path, outline_point(row, 0, 1));
        for (size_t i = 0; i < last; i += 3) {
            path_curve(row->layout, &path, outline_point(row, i + 1, 1),
                       outline_point(row, i + 2, 1), outline_point(row, i + 3, 1));
        }
        for (size_t i = last; i > 0; i -= 3) {
            path_curve(row->layout, &path, outline_point(row, i - 1, -1),
                       outline_point(row, i - 2, -1), outline_point(row, i - 3, -1));
        }
        path_close(row->layout, &path);
        canvas_path(row->canvas, path, pen);
        row->end += row->spacing;
    }
}

static void add_run(Row *row, int64_t count, bool abridge, Pen pen) {
    if (!abridge || count <= SHORT_RUN) {
        add_pins(row, count, pen);
        return;
    }
    add_pins(row, END_PINS, pen);
    for (int dot = 1; dot <= 3; dot++) {
        const Point centre = {row->end + dot * row->spacing / 2, -0.7 * row->spacing};
        canvas_circle(row->canvas, centre, 0.1 * row->spacing, (Pen){.fill = pen.stroke});
    }
    row->end += 2 * row->spacing;
    add_pins(row, END_PINS, pen);
}

const Box *pins_box(const Figure *figure, int64_t pins, Take take, PictureSize size) {
    const LayoutContext *layout = figure->layout;
    const double fitting = picture_room(figure, size).width / (LONGEST_ROW + 1);
    const double small = fmax(LEAST_SPACING, narrowed(layout, 10));
    Row row = {layout, canvas_new(layout), fmin(picture_measure(size, small, 17), fitting), 0};
    const bool abridge = pins > (layout->has_spots ? MOST_POINTED_AT : LONGEST_ROW);
    for (int64_t i = 0; !abridge && i < pins; i++) {
        canvas_spot_rect(row.canvas, (Spot){(int64_t)take.heap, i},
                         (Rect){(double)i * row.spacing, -PIN_HEIGHT * row.spacing, row.spacing,
                                PIN_HEIGHT * row.spacing});
    }
    const Pen standing = {.fill = INK_WASH, .stroke = INK_TEXT, .width = LINE_THIN * 0.9};
    if (pins == 0) {
        add_pins(&row, 1, (Pen){.stroke = INK_MUTED, .pattern = LINE_DOTTED});
    }
    add_run(&row, pins - take.count - take.above, abridge, standing);
    add_run(&row, take.count, abridge,
            (Pen){.fill = INK_ACCENT, .stroke = INK_ACCENT, .width = standing.width});
    add_run(&row, take.above, abridge, standing);
    const bool is_small = size == PICTURE_SMALL || size == PICTURE_TINY;
    const TextStyle style = {.size = is_small ? SIZE_TINY : SIZE_SMALL,
                             .ink = abridge ? INK_TEXT : INK_MUTED};
    canvas_place(row.canvas, box_text(layout, rich_integer(figure->arena, pins), style),
                 (Point){row.end / 2, GAP_TIGHT}, ANCHOR_TOP);
    return canvas_finish_on(row.canvas, 0);
}
