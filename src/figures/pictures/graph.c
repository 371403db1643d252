// Graphs: numbered vertices, coloured as pieces are, and a faint dot where one has gone.
#include "figures/pictures/graph_layout.h"
#include "figures/pictures/pieces.h"

#define RADIUS 0.26 // of a vertex, in edges

// Every position of a game has the same layout, so the last is kept.
typedef struct {
    Picture picture;
    const Point *points;
} KeptLayout;

typedef struct {
    const LayoutContext *layout;
    const Picture *picture;
    const Mark *mark;
    Canvas *canvas;
    const Point *points;
    double scale;
    bool has_labels;
} Drawer;

static const Point *find_layout(Figure *figure, const Picture *picture) {
    KeptLayout *kept = figure->picture_state[PICTURE_GRAPH];
    if (!kept || !graphs_share_layout(&kept->picture, picture)) {
        figure->picture_state[PICTURE_GRAPH] = kept = ARENA_NEW(figure->arena, KeptLayout);
        *kept = (KeptLayout){*picture, graph_layout(figure->arena, picture)};
    }
    return kept->points;
}

static Point centre_of(const Drawer *drawer, size_t place) {
    return (Point){drawer->points[place].x * drawer->scale,
                   drawer->points[place].y * drawer->scale};
}

static void draw_edge(const Drawer *drawer, size_t index) {
    const GraphEdge edge = drawer->picture->graph.edges[index];
    const size_t place = drawer->picture->graph.vertex_count + index;
    const Point ends[] = {centre_of(drawer, edge.from), centre_of(drawer, edge.to)};
    if (edge.is_gone) {
        return;
    }
    canvas_line(drawer->canvas, ends[0], ends[1], (Pen){.stroke = INK_TEXT});
    if (mark_change_at(drawer->mark, place)) {
        piece_cross_out(drawer->layout, drawer->canvas, point_between(ends[0], ends[1], 0.5),
                        0.12 * drawer->scale);
    }
    Path middle = {0};
    path_move(drawer->layout, &middle, point_between(ends[0], ends[1], 0.4));
    path_line(drawer->layout, &middle, point_between(ends[0], ends[1], 0.6));
    canvas_spot(drawer->canvas, (Spot){0, (int64_t)place}, middle);
}

static void draw_vertex(const Drawer *drawer, size_t place) {
    const Picture *picture = drawer->picture;
    const Point centre = centre_of(drawer, place);
    const double radius = RADIUS * drawer->scale;
    const double halo = 1.45 * radius;
    const Change *change = mark_change_at(drawer->mark, place);
    const Square before = picture->graph.vertices[place];
    canvas_include(drawer->canvas, (Rect){centre.x - halo, centre.y - halo, 2 * halo, 2 * halo});
    if (before == SQUARE_BLOCKED) {
        canvas_circle(drawer->canvas, centre, 1, (Pen){.fill = INK_RULE});
        return;
    }
    canvas_spot_rect(drawer->canvas, (Spot){0, (int64_t)place},
                     (Rect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius});
    if (change) {
        canvas_circle(drawer->canvas, centre, halo - 0.5,
                      (Pen){.fill = INK_ACCENT_TINT, .stroke = INK_ACCENT, .width = LINE_HAIR});
    }
    const bool is_coloured = before >= SQUARE_PIECE;
    const GridPiece piece =
        is_coloured ? picture->graph.pieces[before - SQUARE_PIECE] : (GridPiece){0};
    Pen pen = is_coloured ? piece_pen(piece)
                          : (Pen){.fill = INK_PAPER, .stroke = INK_TEXT, .width = LINE_HAIR};
    // An empty vertex is hollow too, so Right's has a heavy ring.
    pen.width = pen.stroke == INK_RIGHT ? 0.36 * radius : pen.width;
    canvas_circle(drawer->canvas, centre, radius, pen);
    const Rich *label = piece.letter ? rich_text(drawer->layout->arena, piece.letter)
                        : drawer->has_labels
                            ? rich_integer(drawer->layout->arena, picture->graph.labels[place])
                            : NULL;
    if (change && change->after < SQUARE_PIECE && place != drawer->mark->index) {
        piece_cross_out(drawer->layout, drawer->canvas, centre, 0.55 * radius);
    } else if (change && change->after >= SQUARE_PIECE && drawer->mark->index == NO_PLACE) {
        Pen coming = piece_pen(picture->graph.pieces[change->after - SQUARE_PIECE]);
        coming.width = LINE_BOLD;
        canvas_circle(drawer->canvas, centre, PIECE_TO_COME * radius, coming);
    } else if (label) {
        const TextStyle style = {.size = SIZE_TINY,
                                 .ink = is_coloured ? piece_ink(piece) : INK_TEXT};
        canvas_place(drawer->canvas, box_text(drawer->layout, label, style), centre, ANCHOR_CENTER);
    }
}

static void draw_step(const Drawer *drawer, size_t target) {
    const Point from = centre_of(drawer, drawer->mark->index);
    const Point to = centre_of(drawer, target);
    const double rim = RADIUS * drawer->scale / hypot(to.x - from.x, to.y - from.y);
    canvas_arrow(drawer->canvas, point_between(from, to, rim), point_between(to, from, rim),
                 (Pen){.stroke = INK_ACCENT, .width = LINE_BOLD});
}

static const Box *draw(Figure *figure, const Picture *picture, const Mark *mark, PictureSize size) {
    const size_t count = picture->graph.vertex_count;
    if (count == 0) {
        return empty_box(figure, size);
    }
    if (count > MOST_VERTICES_DRAWN) {
        diagnostics_error(figure->diagnostics, figure->block->span,
                          "a graph is drawn with at most %d vertices, but this has %zu",
                          MOST_VERTICES_DRAWN, count);
        return NULL;
    }
    if (!figure_spend_in_picture(figure, count + picture->graph.edge_count)) {
        return NULL;
    }
    Drawer drawer = {figure->layout,
                     picture,
                     mark,
                     canvas_new(figure->layout),
                     find_layout(figure, picture),
                     .scale = picture_measure(size, 21, 36)};
    const Room room = picture_room(figure, size);
    for (size_t i = 0; i < count; i++) {
        drawer.scale = fmin(drawer.scale, fmin(room.width / (drawer.points[i].x + 1),
                                               room.height / (drawer.points[i].y + 1)));
    }
    drawer.scale = fmax(drawer.scale, 6);
    drawer.has_labels =
        2 * RADIUS * drawer.scale >= 1.4 * SIZE_TINY && picture->graph.labels[count - 1] < 100;
    for (size_t i = 0; i < picture->graph.edge_count; i++) {
        draw_edge(&drawer, i);
    }
    for (size_t i = 0; i < count; i++) {
        draw_vertex(&drawer, i);
    }
    for (size_t i = 0; i < count; i++) {
        if (mark_arrives_at(mark, picture->graph.vertices, i)) {
            draw_step(&drawer, i);
        }
    }
    return canvas_finish(drawer.canvas);
}

static bool is_empty(const Picture *picture) {
    bool has_vertex = false;
    for (size_t i = 0; i < picture->graph.vertex_count; i++) {
        has_vertex |= picture->graph.vertices[i] != SQUARE_BLOCKED;
    }
    return !has_vertex;
}

const PictureMethods graph_methods = {
    .placement = PLACED_FROM_TOP,
    .framing = FRAME_ALWAYS,
    .needs_name = true,
    .draw = draw,
    .is_empty = is_empty,
    .find_marks = graph_find_marks,
};
