#include "figures/pictures/diagram.h"

#define CELL_NORMAL 20.0
#define CELL_SMALL 12.0
#define CELL_VISIBLE 3.0    // smaller cells are not ruled
#define OUTLINE_BREADTH 8.0 // of the thinnest outline
#define OUTLINE_STEP 0.4    // finer steps of an outline are merged
#define OVERHANG 0.3        // of the line that strikes out a row, in cells
#define BRACE_DEPTH 8.0
#define CENTRED_WIDTH 500.0 // a wider diagram has no room to spare opposite its brace

typedef struct {
    const LayoutContext *layout;
    const Diagram *diagram;
    Canvas *canvas;
    double cell; // the lesser side
} Drawer;

CellSize diagram_cell_size(const Figure *figure, Partition shape, PictureSize size) {
    const double usual = picture_measure(size, CELL_SMALL, CELL_NORMAL);
    if (shape.rows == 0) {
        return (CellSize){usual, usual};
    }
    const Room room = picture_room(figure, size);
    const double columns = (double)partition_columns(shape);
    const double rows = (double)shape.rows;
    const double side = fmin(usual, fmin(room.width / columns, room.height / rows));
    if (side >= CELL_VISIBLE) {
        return (CellSize){floor(side), floor(side)};
    }
    const double outline = side * 0.6;
    return (CellSize){fmax(outline, OUTLINE_BREADTH / columns),
                      fmax(outline, OUTLINE_BREADTH / rows)};
}

static Point place(const Drawer *drawer, double column, double row) {
    const double across = column * drawer->diagram->cell.column;
    const double down = row * drawer->diagram->cell.row;
    switch (drawer->diagram->convention) {
    case CONVENTION_FRENCH:
        return (Point){across, -down};
    case CONVENTION_RUSSIAN:
        return (Point){(across - down) * M_SQRT1_2, -(across + down) * M_SQRT1_2};
    default:
        return (Point){across, down};
    }
}

static Point cell_centre(const Drawer *drawer, Cell cell) {
    return place(drawer, (double)cell.column + 0.5, (double)cell.row + 0.5);
}

static void draw_region(const Drawer *drawer, const Region *region, Pen pen) {
    const Path cells =
        pen.fill == INK_NONE && region->border.count > 0 ? region->border : region->outline;
    Path path = {0};
    for (size_t i = 0; i < cells.count; i++) {
        PathStep step = cells.items[i];
        step.points[0] = place(drawer, step.points[0].x, step.points[0].y);
        ARENA_PUSH(drawer->layout->arena, &path, step);
    }
    if (path.count > 0 && (pen.fill != INK_NONE || pen.stroke != INK_NONE)) {
        pen.sharp = region->border.count == 0;
        canvas_path(drawer->canvas, path, pen);
    }
}

// The cells that are neither above nor to the left of `first`.
static Region region_from(const Drawer *drawer, Cell first) {
    const Diagram *diagram = drawer->diagram;
    const Partition shape = diagram->shape;
    Region region = {0};
    if (!partition_has_cell(shape, first)) {
        return region;
    }
    const size_t end = (size_t)partition_column_height(shape, first.column);
    Point last = {(double)shape.parts[first.row], (double)first.row};
    path_move(drawer->layout, &region.outline, (Point){(double)first.column, last.y});
    path_line(drawer->layout, &region.outline, last);
    for (size_t row = (size_t)first.row + 1; row <= end; row++) {
        const Point next = {(double)(row < end ? shape.parts[row] : first.column), (double)row};
        if (row == end || (last.x - next.x) * diagram->cell.column >= OUTLINE_STEP) {
            path_line(drawer->layout, &region.outline, (Point){last.x, next.y});
            path_line(drawer->layout, &region.outline, next);
            last = next;
        }
    }
    path_close(drawer->layout, &region.outline);
    return region;
}

static Region region_whole(const Drawer *drawer) {
    const Diagram *diagram = drawer->diagram;
    if (diagram->inner.rows == 0) {
        return region_from(drawer, (Cell){0, 0});
    }
    RowRun *runs = ARENA_ARRAY(drawer->layout->arena, RowRun, diagram->shape.rows);
    for (size_t row = 0; row < diagram->shape.rows; row++) {
        runs[row] =
            (RowRun){partition_part(diagram->inner, (int64_t)row), diagram->shape.parts[row]};
    }
    Region region = {0};
    region_add_runs(drawer->layout, &region, runs, diagram->shape.rows);
    return region;
}

static void add_line(const Drawer *drawer, Path *path, Point from, Point to) {
    path_move(drawer->layout, path, place(drawer, from.x, from.y));
    path_line(drawer->layout, path, place(drawer, to.x, to.y));
}

// The lines between cells.
static void draw_grid(const Drawer *drawer, Ink ink) {
    const Partition shape = drawer->diagram->shape;
    const Partition inner = drawer->diagram->inner;
    Path grid = {0};
    for (size_t row = 1; row < shape.rows; row++) {
        add_line(drawer, &grid, (Point){(double)partition_part(inner, (int64_t)row), (double)row},
                 (Point){(double)shape.parts[row], (double)row});
    }
    for (int64_t column = 1; column < partition_columns(shape); column++) {
        add_line(drawer, &grid,
                 (Point){(double)column, (double)partition_column_height(inner, column)},
                 (Point){(double)column, (double)partition_column_height(shape, column)});
    }
    if (grid.count > 0) {
        canvas_path(drawer->canvas, grid, (Pen){.stroke = ink, .width = LINE_HAIR, .sharp = true});
    }
}

// Faint cells, which are not there or not yet drawn.
static void draw_ghost(const Drawer *drawer, Partition shape) {
    const Diagram diagram = {
        .shape = shape, .cell = drawer->diagram->cell, .convention = drawer->diagram->convention};
    const Drawer ghost = {drawer->layout, &diagram, drawer->canvas, drawer->cell};
    const Region whole = region_whole(&ghost);
    draw_region(&ghost, &whole, (Pen){.stroke = INK_RULE, .width = LINE_HAIR});
    if (drawer->cell >= CELL_VISIBLE) {
        draw_grid(&ghost, INK_RULE);
    }
}

// A counter, or a ring round whatever else the cell holds.
static void draw_piece(const Drawer *drawer) {
    const Diagram *diagram = drawer->diagram;
    const Point centre = cell_centre(drawer, diagram->piece);
    const bool is_ring = diagram->contents || diagram->dots;
    const double radius = fmax(2.5, drawer->cell * (is_ring ? 0.42 : 0.35));
    canvas_circle(drawer->canvas, centre, radius,
                  (Pen){.fill = is_ring ? INK_NONE : INK_TEXT, .stroke = INK_TEXT, .width = 1.4});
    if (!is_ring && drawer->cell >= CELL_SMALL) {
        canvas_circle(drawer->canvas, centre, radius * 0.62, (Pen){.stroke = INK_PAPER});
    }
}

// Dots and contents, which both go cell by cell.
static void draw_cells(const Drawer *drawer) {
    const Diagram *diagram = drawer->diagram;
    size_t index = 0;
    for (Cell cell = {0, 0}; cell.row < (int64_t)diagram->shape.rows; cell.row++) {
        cell.column = partition_part(diagram->inner, cell.row);
        for (index += (size_t)cell.column; cell.column < diagram->shape.parts[cell.row];
             cell.column++, index++) {
            const Point centre = cell_centre(drawer, cell);
            if (!diagram->contents) {
                canvas_circle(drawer->canvas, centre, drawer->cell * 0.22, (Pen){.fill = INK_TEXT});
                continue;
            }
            if (diagram->dots) {
                canvas_circle(drawer->canvas, centre, drawer->cell * 0.45,
                              (Pen){.stroke = INK_MUTED});
            }
            if (diagram->contents[index]) {
                canvas_place(drawer->canvas, diagram->contents[index], centre, ANCHOR_CENTER);
            }
        }
    }
}

static void draw_poison(const Drawer *drawer) {
    const Point centre = cell_centre(drawer, (Cell){0, 0});
    canvas_circle(drawer->canvas, centre, fmax(1.5, drawer->cell * 0.33), (Pen){.fill = INK_TEXT});
    if (drawer->cell >= CELL_SMALL) {
        Path cross = {0};
        path_cross(drawer->layout, &cross, centre, drawer->cell * 0.12);
        canvas_path(drawer->canvas, cross, (Pen){.stroke = INK_PAPER, .width = drawer->cell / 14});
    }
}

static bool marks_line(const Mark *mark) {
    return mark && (mark->kind == MARK_ROW || mark->kind == MARK_COLUMN);
}

// The first cell of the marked row or column, or of one that many further on.
static Cell line_start(const Mark *mark, int64_t further) {
    const int64_t index = (int64_t)mark->index + further;
    return mark->kind == MARK_ROW ? (Cell){index, 0} : (Cell){0, index};
}

// The two ends of the row or column that starts at `start`, `across` of the way over its breadth
// and reaching `beyond` cells past each end.
static void add_line_along(const Drawer *drawer, Path *path, const Mark *mark, double across,
                           double beyond) {
    const Partition shape = drawer->diagram->shape;
    const int64_t index = (int64_t)mark->index;
    const double at = (double)index + across;
    if (mark->kind == MARK_ROW) {
        const double end = (double)partition_part(shape, index);
        add_line(drawer, path, (Point){-beyond, at}, (Point){end + beyond, at});
    } else {
        const double end = (double)partition_column_height(shape, index);
        add_line(drawer, path, (Point){at, -beyond}, (Point){at, end + beyond});
    }
}

static Region region_removed(const Drawer *drawer, const Mark *mark) {
    const Partition shape = drawer->diagram->shape;
    const int64_t index = (int64_t)mark->index;
    Region region = {0};
    if (mark->kind == MARK_ROW) {
        region_add_cells(drawer->layout, &region, line_start(mark, 0), 1,
                         partition_part(shape, index));
    } else if (mark->kind == MARK_COLUMN) {
        region_add_cells(drawer->layout, &region, line_start(mark, 0),
                         partition_column_height(shape, index), 1);
    } else if (mark->kind == MARK_CELLS) {
        for (size_t i = 0; i < mark->count; i++) {
            region_add_cells(drawer->layout, &region, mark->cells[i], 1, 1);
        }
    }
    return region;
}

// The piece that closes up has the same shade before and after, so that the eye can follow it.
static void shade_move(const Drawer *drawer) {
    const Diagram *diagram = drawer->diagram;
    const Mark *line = marks_line(diagram->made) ? diagram->made : diagram->mark;
    if (marks_line(line)) {
        const Region piece = region_from(drawer, line_start(line, line == diagram->mark ? 1 : 0));
        draw_region(drawer, &piece, (Pen){.fill = ink_ramp(0.25)});
    }
    if (diagram->mark) {
        const Region removed = region_removed(drawer, diagram->mark);
        draw_region(drawer, &removed, (Pen){.fill = INK_ACCENT_TINT});
    }
}

static void strike_move(const Drawer *drawer) {
    const Mark *mark = drawer->diagram->mark;
    const Mark *made = drawer->diagram->made;
    Path path = {0};
    double width = LINE_BOLD;
    if (marks_line(mark) || marks_line(made)) {
        // The same margin on every side keeps the diagrams before and after in line.
        const double margin = OVERHANG * drawer->cell + LINE_BOLD / 2;
        const Rect bounds = canvas_bounds(drawer->canvas);
        canvas_include(drawer->canvas,
                       (Rect){bounds.x - margin, bounds.y - margin, bounds.width + 2 * margin,
                              bounds.height + 2 * margin});
    }
    if (marks_line(mark)) {
        add_line_along(drawer, &path, mark, 0.5, drawer->cell >= CELL_VISIBLE ? OVERHANG : 0);
    } else if (mark && mark->kind == MARK_CELLS) {
        width = fmin(LINE_BOLD, fmax(LINE_THIN, drawer->cell / 9));
        for (size_t i = 0; i < mark->count; i++) {
            path_cross(drawer->layout, &path, cell_centre(drawer, mark->cells[i]),
                       fmax(1, drawer->cell * 0.22));
        }
    } else if (marks_line(made) && made->index > 0 &&
               partition_has_cell(drawer->diagram->shape, line_start(made, 0))) {
        add_line_along(drawer, &path, made, 0, 0);
    }
    if (path.count > 0) {
        canvas_path(drawer->canvas, path, (Pen){.stroke = INK_ACCENT, .width = width});
    }
}

// The diagram lies to the right of the way from `from` to `to`, in the English convention.
// A label beside it keeps clear of `taken`. Returns the room of the label.
static Rect draw_brace(const Drawer *drawer, Point from, Point to, const Rich *label, Rect taken) {
    if (drawer->diagram->convention != CONVENTION_ENGLISH) {
        const Point other = from;
        from = to;
        to = other;
    }
    const Point along = point_subtract(to, from);
    const Point out = point_scale(point_turn(along), -1 / point_length(along));
    const Point tip =
        canvas_brace(drawer->canvas, point_along(from, out, GAP_TIGHT),
                     point_along(to, out, GAP_TIGHT), BRACE_DEPTH, (Pen){.stroke = INK_TEXT});
    Anchor anchor = ANCHOR_CENTER;
    if (fabs(out.x) > 0.5) {
        anchor.x = out.x > 0 ? ALIGN_START : ALIGN_END;
    }
    if (fabs(out.y) > 0.5) {
        anchor.y = out.y > 0 ? ALIGN_START : ALIGN_END;
    }
    const Box *text = box_paragraph(drawer->layout, label, STYLE_BODY, 140, ALIGN_CENTER);
    const bool beside = anchor.y == ALIGN_CENTER;
    Point at = point_along(tip, out, beside ? GAP_TIGHT : 1);
    const Rect room = box_rect(text, at, anchor);
    if (beside && taken.width > 0 && rects_overlap(room, taken, GAP_SMALL)) {
        at.y += taken.y < 0 ? taken.y + taken.height + GAP_SMALL - room.y
                            : taken.y - GAP_SMALL - room.y - room.height;
    }
    return canvas_place(drawer->canvas, text, at, anchor);
}

static void draw_braces(const Drawer *drawer) {
    const Diagram *diagram = drawer->diagram;
    const Point origin = {0, 0};
    const Rect bare = canvas_bounds(drawer->canvas);
    Rect taken = {0};
    if (diagram->width_label) {
        taken =
            draw_brace(drawer, origin, place(drawer, (double)partition_columns(diagram->shape), 0),
                       diagram->width_label, taken);
    }
    if (diagram->height_label) {
        const Rect label = draw_brace(drawer, place(drawer, 0, (double)diagram->shape.rows), origin,
                                      diagram->height_label, taken);
        // As much again on the right keeps the diagram over its name.
        const double reach = bare.x - label.x;
        if (reach > 0 && bare.width + 2 * reach <= CENTRED_WIDTH) {
            canvas_include(drawer->canvas, (Rect){bare.x + bare.width, 0, reach, 0});
        }
    }
}

// Each row and column also has a tab, outside the diagram.
static void add_spots(const Drawer *drawer) {
    const Partition shape = drawer->diagram->shape;
    const CellSize cell = drawer->diagram->cell;
    for (int64_t row = -1; row < (int64_t)shape.rows; row++) {
        for (int64_t column = row < 0 ? 0 : -1; column < shape.parts[row < 0 ? 0 : row]; column++) {
            canvas_spot_rect(drawer->canvas, (Spot){row, column},
                             (Rect){(double)column * cell.column, (double)row * cell.row,
                                    cell.column, cell.row});
        }
    }
}

const Box *diagram_box(Figure *figure, const Diagram *diagram, PictureSize size) {
    if (diagram->shape.rows == 0) {
        return empty_box(figure, size);
    }
    const Drawer drawer = {figure->layout, diagram, canvas_new(figure->layout),
                           fmin(diagram->cell.column, diagram->cell.row)};
    const bool shows_cells = drawer.cell >= CELL_VISIBLE;
    const bool dots = shows_cells && diagram->dots;
    const bool by_cell = dots || diagram->contents;
    const bool marks_cells = diagram->mark && diagram->mark->kind == MARK_CELLS;
    if (!figure_spend_in_picture(figure,
                                 2 + (by_cell ? (size_t)partition_size(diagram->shape) : 0) +
                                     (marks_cells ? diagram->mark->count : 0))) {
        return NULL;
    }
    draw_ghost(&drawer, diagram->inner);
    const Region whole = region_whole(&drawer);
    draw_region(&drawer, &whole, (Pen){.fill = dots ? INK_PAPER : INK_WASH});
    for (size_t i = 0; i < diagram->regions.count; i++) {
        const Region *region = &diagram->regions.items[i];
        draw_region(&drawer, region, (Pen){.fill = region->pen.fill});
    }
    shade_move(&drawer);
    if (!dots) {
        if (shows_cells) {
            draw_grid(&drawer, drawer.cell < 7 ? INK_RULE : INK_MUTED);
        }
        draw_region(&drawer, &whole, (Pen){.stroke = INK_TEXT});
    }
    for (size_t i = 0; i < diagram->regions.count; i++) {
        Pen pen = diagram->regions.items[i].pen;
        pen.fill = INK_NONE;
        draw_region(&drawer, &diagram->regions.items[i], pen);
    }
    if (diagram->has_piece) {
        draw_piece(&drawer);
    }
    if (by_cell) {
        draw_cells(&drawer);
    }
    if (diagram->poisoned && !diagram->contents) {
        draw_poison(&drawer);
    }
    strike_move(&drawer);
    draw_braces(&drawer);
    if (shows_cells && figure->layout->has_spots) {
        add_spots(&drawer);
    }
    return canvas_finish(drawer.canvas);
}

const Box *diagram_paper_box(const Figure *figure, int64_t side, Convention convention,
                             PictureSize size) {
    const Room room = picture_room(figure, size);
    const double longest =
        fmin(room.width, room.height) * (convention == CONVENTION_RUSSIAN ? M_SQRT1_2 : 1);
    const double cell =
        floor(fmin(picture_measure(size, CELL_SMALL, CELL_NORMAL), longest / (double)side));
    // Squares too small to see are left out.
    const size_t rows = cell >= CELL_VISIBLE ? (size_t)side : 1;
    const double drawn = cell >= CELL_VISIBLE ? cell : longest;
    int64_t *parts = ARENA_ARRAY(figure->arena, int64_t, rows);
    for (size_t row = 0; row < rows; row++) {
        parts[row] = (int64_t)rows;
    }
    const Diagram diagram = {.cell = {drawn, drawn}, .convention = convention};
    const Drawer drawer = {figure->layout, &diagram, canvas_new(figure->layout), drawn};
    draw_ghost(&drawer, (Partition){parts, rows});
    return canvas_finish(drawer.canvas);
}
