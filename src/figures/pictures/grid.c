// Boards and strips: ruled squares, with the pieces on them and the piece being placed or moved.
#include "figures/pictures/pieces.h"
#include "figures/widgets/common.h"

#define SQUARE_SMALLEST 4.0

typedef struct {
    const LayoutContext *layout;
    const Picture *picture;
    Canvas *canvas;
    double side;
} Drawer;

static PieceShape shape_of(const Picture *picture) {
    return picture->grid.pieces ? picture->grid.pieces->shape : PIECE_DISC;
}

// Dominoes and coins lie in a row, with no squares.
static bool is_row(const Picture *picture) {
    return shape_of(picture) == PIECE_DOMINO || shape_of(picture) == PIECE_COIN;
}

static double square_side(const Figure *figure, const Picture *picture, PictureSize size) {
    const double usual =
        picture->kind == PICTURE_STRIP || is_row(picture) || shape_of(picture) == PIECE_SKIER
            ? fmax(17, picture_measure(size, 17, 28))
            : picture_measure(size, picture->kind == PICTURE_BOARD ? 17 : 13, 24);
    const Room room = picture_room(figure, size);
    const double fitting =
        fmin(room.width / (double)picture->grid.columns, room.height / (double)picture->grid.rows);
    return floor(fmax(SQUARE_SMALLEST, fmin(usual, fitting)));
}

static Rect square_rect(const Drawer *drawer, size_t index) {
    const size_t row = index / drawer->picture->grid.columns;
    const size_t column = index % drawer->picture->grid.columns;
    return (Rect){(double)column * drawer->side, (double)row * drawer->side, drawer->side,
                  drawer->side};
}

static Point square_centre(const Drawer *drawer, size_t index) {
    const Rect rect = square_rect(drawer, index);
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static void draw_rules(const Drawer *drawer, Rect whole) {
    Path grid = {0};
    for (size_t row = 1; row < drawer->picture->grid.rows; row++) {
        path_move(drawer->layout, &grid, (Point){0, (double)row * drawer->side});
        path_line(drawer->layout, &grid, (Point){whole.width, (double)row * drawer->side});
    }
    for (size_t column = 1; column < drawer->picture->grid.columns; column++) {
        path_move(drawer->layout, &grid, (Point){(double)column * drawer->side, 0});
        path_line(drawer->layout, &grid, (Point){(double)column * drawer->side, whole.height});
    }
    if (grid.count > 0) {
        canvas_path(drawer->canvas, grid,
                    (Pen){.stroke = INK_MUTED, .width = LINE_HAIR, .sharp = true});
    }
    canvas_rect(drawer->canvas, whole, 0, (Pen){.stroke = INK_TEXT, .sharp = true});
}

static void draw_piece(const Drawer *drawer, size_t index, Square square) {
    piece_draw(drawer->layout, drawer->canvas, drawer->picture->grid.pieces[square - SQUARE_PIECE],
               square_centre(drawer, index), drawer->side);
}

static void draw_change(const Drawer *drawer, const Mark *mark, Change change) {
    const Square *squares = drawer->picture->grid.squares;
    const Point centre = square_centre(drawer, change.place);
    if (mark_arrives_at(mark, squares, change.place)) {
        const Point from = square_centre(drawer, mark->index);
        const double length = hypot(centre.x - from.x, centre.y - from.y);
        const Point start = point_between(from, centre, 0.22 * drawer->side / length);
        canvas_line(drawer->canvas, start, centre,
                    (Pen){.stroke = INK_ACCENT_TINT, .width = 2.2 * LINE_BOLD});
        canvas_arrow(
            drawer->canvas, start, point_between(from, centre, 1 + 0.12 * drawer->side / length),
            (Pen){.stroke = INK_ACCENT, .width = drawer->side > 20 ? LINE_BOLD : LINE_THIN});
    } else if (change.after >= SQUARE_PIECE && squares[change.place] < SQUARE_PIECE) {
        piece_draw(drawer->layout, drawer->canvas,
                   drawer->picture->grid.pieces[change.after - SQUARE_PIECE], centre,
                   PIECE_TO_COME * drawer->side);
    } else if (change.after >= SQUARE_PIECE) {
        canvas_rect(drawer->canvas, square_rect(drawer, change.place), 2,
                    (Pen){.stroke = INK_ACCENT, .width = LINE_BOLD});
    } else if (change.after == SQUARE_BLOCKED ||
               (change.after == SQUARE_EMPTY && change.place != mark->index)) {
        piece_cross_out(drawer->layout, drawer->canvas, centre, 0.2 * drawer->side);
    }
}

static void draw_cut(const Drawer *drawer, const Mark *mark, Rect whole) {
    const double at = (double)mark->index * drawer->side;
    const double beyond = 3;
    canvas_line(drawer->canvas, mark->target ? (Point){at, -beyond} : (Point){-beyond, at},
                mark->target ? (Point){at, whole.height + beyond}
                             : (Point){whole.width + beyond, at},
                (Pen){.stroke = INK_ACCENT, .width = 1.5 * LINE_BOLD});
}

// One piece covers all the cells.
static void draw_cover(const Drawer *drawer, const Mark *mark) {
    Cell first = mark->cells[0];
    Cell last = first;
    for (size_t i = 1; i < mark->count; i++) {
        const Cell cell = mark->cells[i];
        first.row = cell.row < first.row ? cell.row : first.row;
        first.column = cell.column < first.column ? cell.column : first.column;
        last.row = cell.row > last.row ? cell.row : last.row;
        last.column = cell.column > last.column ? cell.column : last.column;
    }
    const double inset = drawer->side * 0.15;
    const Rect rect = {(double)first.column * drawer->side + inset,
                       (double)first.row * drawer->side + inset,
                       (double)(last.column - first.column + 1) * drawer->side - 2 * inset,
                       (double)(last.row - first.row + 1) * drawer->side - 2 * inset};
    canvas_rect(drawer->canvas, rect, inset,
                (Pen){.fill = mark->is_neutral ? INK_NEUTRAL : player_ink(mark->player)});
}

static void draw_step(const Drawer *drawer, const Mark *mark) {
    const Point from = {square_centre(drawer, mark->index).x, -2};
    const Point to = {square_centre(drawer, mark->target).x, -2};
    const double rise = fmax(10, drawer->side * 0.35 + fabs(to.x - from.x) * 0.2);
    const Point first = {point_between(from, to, 0.1).x, from.y - rise};
    const Point second = {point_between(from, to, 0.7).x, from.y - rise};
    const Pen pen = {.stroke = INK_ACCENT, .width = drawer->side > 20 ? LINE_BOLD : LINE_THIN};
    Path path = {0};
    path_move(drawer->layout, &path, from);
    path_curve(drawer->layout, &path, first, second, point_between(to, second, 0.2));
    canvas_path(drawer->canvas, path, pen);
    canvas_arrowhead(drawer->canvas, second, to, pen);
}

static const Box *draw(Figure *figure, const Picture *picture, const Mark *mark, PictureSize size) {
    const size_t count = picture->grid.rows * picture->grid.columns;
    if (picture->grid.rows == 0 || picture->grid.columns == 0) {
        return empty_box(figure, size);
    }
    if (!figure_spend_in_picture(figure, count)) {
        return NULL;
    }
    const Drawer drawer = {figure->layout, picture, canvas_new(figure->layout),
                           square_side(figure, picture, size)};
    const Rect whole = {0, 0, (double)picture->grid.columns * drawer.side,
                        (double)picture->grid.rows * drawer.side};
    canvas_rect(drawer.canvas, whole, 0, (Pen){.fill = INK_PAPER});
    if (mark->kind == MARK_STEP) {
        canvas_rect(drawer.canvas, square_rect(&drawer, mark->target), 0,
                    (Pen){.fill = INK_ACCENT_TINT});
    }
    for (size_t i = 0; i < count; i++) {
        const Square square = picture->grid.squares[i];
        canvas_spot_rect(
            drawer.canvas,
            (Spot){(int64_t)(i / picture->grid.columns), (int64_t)(i % picture->grid.columns)},
            square_rect(&drawer, i));
        if (mark_change_at(mark, i)) {
            canvas_rect(drawer.canvas, square_rect(&drawer, i), 0, (Pen){.fill = INK_ACCENT_TINT});
        }
        if (square == SQUARE_BLOCKED) {
            canvas_rect(drawer.canvas, square_rect(&drawer, i), 0, (Pen){.fill = INK_RULE});
        } else if (square != SQUARE_EMPTY) {
            draw_piece(&drawer, i, square);
        }
    }
    if (!is_row(picture)) {
        draw_rules(&drawer, whole);
    } else if (shape_of(picture) == PIECE_DOMINO) {
        canvas_line(drawer.canvas, (Point){0, whole.height}, (Point){whole.width, whole.height},
                    (Pen){.stroke = INK_TEXT});
    }
    for (size_t i = 0; mark->kind == MARK_CHANGES && i < mark->count; i++) {
        draw_change(&drawer, mark, mark->changes[i]);
    }
    if (mark->kind == MARK_CELLS && mark->count > 0) {
        draw_cover(&drawer, mark);
    } else if (mark->kind == MARK_STEP) {
        draw_step(&drawer, mark);
    } else if (mark->kind == MARK_CUT) {
        draw_cut(&drawer, mark, whole);
    }
    return canvas_finish_on(drawer.canvas, whole.height / 2 + TEXT_AXIS * SIZE_TEXT);
}

const PictureMethods grid_methods = {
    .placement = PLACED_FROM_TOP, .picks_nearest = true, .draw = draw};
const PictureMethods strip_methods = {.placement = PLACED_ON_GROUND, .draw = draw};
const PictureMethods board_methods = {
    .placement = PLACED_FROM_TOP,
    .needs_name = true,
    .picks_nearest = true,
    .draw = draw,
    .find_marks = board_find_marks,
    .find_cut = board_find_cut,
};
