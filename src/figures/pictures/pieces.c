#include "figures/pictures/pieces.h"

#include "figures/widgets/common.h"

#include <glib.h>

#define SQUARE_LETTERED 16.0 // the least that holds a letter

// Shapes are given in a square of side 1 about the origin, facing right.
typedef struct {
    const LayoutContext *layout;
    Canvas *canvas;
    GridPiece piece;
    Point centre;
    double side;
} Stamp;

Pen piece_pen(GridPiece piece) {
    if (piece.owner != OWNER_PLAYER) {
        return piece.owner == OWNER_NEUTRAL ? (Pen){.fill = INK_NEUTRAL_TINT, .stroke = INK_NEUTRAL}
                                            : (Pen){.fill = INK_WASH, .stroke = INK_TEXT};
    }
    return piece.player == PLAYER_RIGHT ? (Pen){.fill = INK_PAPER, .stroke = INK_RIGHT}
                                        : (Pen){.fill = INK_LEFT};
}

Ink piece_ink(GridPiece piece) {
    const Pen pen = piece_pen(piece);
    return pen.stroke ? pen.stroke : INK_PAPER;
}

void piece_cross_out(const LayoutContext *layout, Canvas *canvas, Point centre, double reach) {
    Path cross = {0};
    path_cross(layout, &cross, centre, reach);
    canvas_path(canvas, cross, (Pen){.stroke = INK_ACCENT_TINT, .width = 2.2 * LINE_BOLD});
    canvas_path(canvas, cross, (Pen){.stroke = INK_ACCENT, .width = LINE_BOLD});
}

static Point placed(const Stamp *stamp, Point point) {
    const double way = stamp->piece.heading < 0 ? -1 : 1;
    return (Point){stamp->centre.x + way * point.x * stamp->side,
                   stamp->centre.y + point.y * stamp->side};
}

static void stamp_lines(const Stamp *stamp, const Point *points, size_t count, Pen pen) {
    Point *corners = ARENA_ARRAY(stamp->layout->arena, Point, count);
    for (size_t i = 0; i < count; i++) {
        corners[i] = placed(stamp, points[i]);
    }
    (pen.fill ? canvas_polygon : canvas_polyline)(stamp->canvas, corners, count, pen);
}

static void stamp_letter(const Stamp *stamp, double size, Ink ink) {
    const TextStyle style = {.size = fmax(SIZE_TINY, floor(size)), .ink = ink, .bold = true};
    canvas_place(
        stamp->canvas,
        box_text(stamp->layout, rich_text(stamp->layout->arena, stamp->piece.letter), style),
        stamp->centre, ANCHOR_CENTER);
}

// Green has a bar across it, as its tint is faint in grey.
static void stamp_neutral_bar(const Stamp *stamp, double reach) {
    if (stamp->piece.owner == OWNER_NEUTRAL) {
        stamp_lines(stamp, (Point[]){{-reach, 0}, {reach, 0}}, 2,
                    (Pen){.stroke = INK_NEUTRAL, .width = LINE_BOLD});
    }
}

// One too small for its letter is a triangle that points the way it moves, if it has a way.
static void draw_disc(const Stamp *stamp) {
    const GridPiece piece = stamp->piece;
    const Pen pen = piece_pen(piece);
    if (stamp->side < SQUARE_LETTERED && piece.heading != 0) {
        const double way = piece.heading;
        stamp_lines(stamp, (Point[]){{0.3, 0}, {-0.3, -0.3 * way}, {-0.3, 0.3 * way}}, 3, pen);
        return;
    }
    canvas_circle(stamp->canvas, stamp->centre, stamp->side * (piece.heading ? 0.41 : 0.37), pen);
    stamp_neutral_bar(stamp, 0.2);
    if (piece.letter && (stamp->side >= SQUARE_LETTERED ||
                         (piece.owner == OWNER_PLAIN && stamp->side > SIZE_TINY))) {
        stamp_letter(stamp, stamp->side * 0.54, piece_ink(piece));
    }
}

static void draw_queen(const Stamp *stamp) {
    static const Point crown[] = {{-0.26, 0.33}, {-0.38, -0.24}, {-0.15, 0},  {0, -0.36},
                                  {0.15, 0},     {0.38, -0.24},  {0.26, 0.33}};
    stamp_lines(stamp, crown, COUNT_OF(crown), piece_pen(stamp->piece));
}

static void draw_domino(const Stamp *stamp) {
    const double side = stamp->side;
    canvas_rect(
        stamp->canvas,
        (Rect){stamp->centre.x - 0.17 * side, stamp->centre.y - 0.5 * side, 0.34 * side, side},
        0.05 * side, piece_pen(stamp->piece));
    stamp_neutral_bar(stamp, 0.1);
}

// One that may still jump stands on a jump, a wedge.
static void draw_skier(const Stamp *stamp) {
    const Ink ink = player_ink(stamp->piece.player);
    const Pen line = {.stroke = ink, .width = fmax(LINE_HAIR, stamp->side * 0.06)};
    if (g_ascii_isupper(*stamp->piece.letter)) {
        stamp_lines(stamp, (Point[]){{-0.42, 0.44}, {0.42, 0.26}, {0.42, 0.44}}, 3,
                    (Pen){.fill = ink});
    }
    stamp_lines(stamp, (Point[]){{-0.34, 0.24}, {0.26, 0.2}, {0.36, 0.11}}, 3, line);
    stamp_lines(stamp, (Point[]){{-0.06, 0.21}, {0.08, 0.06}, {-0.14, -0.04}, {0.06, -0.2}}, 4,
                line);
    stamp_lines(stamp, (Point[]){{0.04, -0.16}, {-0.36, -0.16}}, 2,
                (Pen){.stroke = ink, .width = LINE_HAIR});
    canvas_circle(stamp->canvas, placed(stamp, (Point){0.18, -0.28}), 0.12 * stamp->side,
                  piece_pen(stamp->piece));
}

// A head is dark.
static void draw_coin(const Stamp *stamp) {
    const bool is_head = *stamp->piece.letter == 'H';
    canvas_circle(stamp->canvas, stamp->centre, stamp->side * 0.43,
                  (Pen){.fill = is_head ? INK_TEXT : INK_PAPER, .stroke = INK_TEXT});
    if (stamp->side >= SQUARE_LETTERED) {
        stamp_letter(stamp, stamp->side * 0.5, is_head ? INK_PAPER : INK_TEXT);
    }
}

void piece_draw(const LayoutContext *layout, Canvas *canvas, GridPiece piece, Point centre,
                double side) {
    static void (*const draws[])(const Stamp *) = {[PIECE_DISC] = draw_disc,
                                                   [PIECE_QUEEN] = draw_queen,
                                                   [PIECE_DOMINO] = draw_domino,
                                                   [PIECE_SKIER] = draw_skier,
                                                   [PIECE_COIN] = draw_coin};
    draws[piece.shape](&(Stamp){layout, canvas, piece, centre, side});
}
