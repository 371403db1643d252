// Boards and strips: ruled squares, with the pieces on them and the piece being placed or moved.
#include "figures/pictures/picture_kinds.h"
#include "figures/widgets/common.h"

#define SQUARE_SMALLEST 4.0
#define SQUARE_LETTERED 16.0 // the least that holds a letter

typedef struct {
    const LayoutContext *layout;
    const Picture *picture;
    Canvas *canvas;
    double side;
} Drawer;

static double square_side(const Figure *figure, const Picture *picture, PictureSize size) {
    const double usual = picture->kind == PICTURE_STRIP ? fmax(17, picture_measure(size, 17, 28))
                                                        : picture_measure(size, 13, 24);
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

// A piece too small for its letter is a disc, or a triangle that points the way it moves.
// Right's are hollow, so that they differ without colour.
static void draw_piece(const Drawer *drawer, size_t index, GridPiece piece) {
    const Point centre = square_centre(drawer, index);
    const Ink ink = player_ink(piece.player);
    const bool is_hollow = piece.player == PLAYER_RIGHT;
    const Pen pen = {.fill = is_hollow ? INK_PAPER : ink, .stroke = is_hollow ? ink : INK_NONE};
    if (drawer->side < SQUARE_LETTERED && piece.heading != 0) {
        const double reach = drawer->side * (0.3 * piece.heading);
        const Point corners[] = {{centre.x + reach, centre.y},
                                 {centre.x - reach, centre.y - reach},
                                 {centre.x - reach, centre.y + reach}};
        canvas_polygon(drawer->canvas, corners, COUNT_OF(corners), pen);
        return;
    }
    canvas_circle(drawer->canvas, centre, drawer->side * 0.41, pen);
    if (drawer->side < SQUARE_LETTERED) {
        return;
    }
    const TextStyle style = {.size = fmax(SIZE_TINY, floor(drawer->side * 0.54)),
                             .ink = is_hollow ? ink : INK_PAPER,
                             .bold = true};
    const Rich *letter = rich_text(drawer->layout->arena, piece.letter);
    canvas_place(drawer->canvas, box_text(drawer->layout, letter, style), centre, ANCHOR_CENTER);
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
    if (count == 0) {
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
        if (square == SQUARE_BLOCKED) {
            canvas_rect(drawer.canvas, square_rect(&drawer, i), 0, (Pen){.fill = INK_RULE});
        } else if (square != SQUARE_EMPTY) {
            draw_piece(&drawer, i, picture->grid.pieces[square - SQUARE_PIECE]);
        }
    }
    draw_rules(&drawer, whole);
    if (mark->kind == MARK_CELLS && mark->count > 0) {
        draw_cover(&drawer, mark);
    } else if (mark->kind == MARK_STEP) {
        draw_step(&drawer, mark);
    }
    return canvas_finish_on(drawer.canvas, whole.height / 2 + TEXT_AXIS * SIZE_TEXT);
}

const PictureMethods grid_methods = {
    .placement = PLACED_FROM_TOP, .picks_nearest = true, .draw = draw};
const PictureMethods strip_methods = {.placement = PLACED_ON_GROUND, .draw = draw};
