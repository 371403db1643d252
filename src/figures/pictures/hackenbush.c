// Hackenbush pictures: edges and joints on a ground line, and the key to their patterns in print.
#include "figures/pictures/hackenbush_layout.h"
#include "figures/pictures/picture_kinds.h"

enum { COLOUR_COUNT = EDGE_GREEN + 1 };

typedef enum { EDGE_STANDS, EDGE_CUT, EDGE_FALLS, EDGE_GONE } EdgeState;

typedef enum {
    CUT_FADES,  // what would fall is faint
    CUT_MARKED, // only the cuts are shown, as when there are several to choose from
    CUT_DONE,   // what fell is gone, and the rest stands where it stood
} CutView;

// What is kept from one picture of a figure to the next.
typedef struct {
    const HackenbushLayout *last; // since a table of moves draws one graph many times
    unsigned colours;             // bits 1 << EdgeColour of what has been drawn, for the key
} History;

typedef struct {
    const LayoutContext *layout;
    const HackenbushLayout *graph;
    const EdgeState *states;
    Canvas *canvas;
    double unit;   // the length of an edge
    double weight; // of lines and joints, against those of a normal picture
} Drawer;

#define EDGE_NORMAL 44.0
#define EDGE_SMALL 22.0
#define EDGE_LEGIBLE 12.0
#define EDGE_AT_FULL_WEIGHT 38.0
#define JOINT_RADIUS 3.2

static double edge_length(const Figure *figure, const HackenbushLayout *graph, PictureSize size) {
    const Room room = picture_room(figure, size);
    const double fitting =
        fmin(room.width / (graph->width + 1), room.height / fmax(graph->height, 1));
    const double usual = picture_measure(size, EDGE_SMALL, EDGE_NORMAL);
    // A large graph may outgrow its room by a third, or be thrice as tall, to be read.
    const double largest =
        fmin(1.35 * room.width / (graph->width + 1), 3 * room.height / fmax(graph->height, 1));
    return fmin(usual, fmax(fitting, fmin(EDGE_LEGIBLE, largest)));
}

// The patterns are the same in every theme, so that a photocopy can be read.
static Pen edge_pen(Theme theme, EdgeColour colour, double weight, bool faint) {
    static const Ink inks[] = {INK_LEFT, INK_RIGHT, INK_NEUTRAL};
    static const LinePattern patterns[] = {LINE_SOLID, LINE_DASHED, LINE_DOUBLED};
    const double share = colour == EDGE_GREEN ? 1.3 : theme == THEME_PRINT ? 0.75 : 0.95;
    return (Pen){.stroke = faint ? INK_RULE : inks[colour],
                 .width = LINE_EDGE * weight * share,
                 .pattern = patterns[colour],
                 .sharp = true};
}

static Point place(const Drawer *drawer, size_t edge, size_t index) {
    const Point point = drawer->graph->shapes[edge].points[index];
    return (Point){point.x * drawer->unit, -point.y * drawer->unit};
}

static bool is_in_pass(const Drawer *drawer, size_t edge, bool faint) {
    return drawer->states[edge] != EDGE_GONE && (drawer->states[edge] == EDGE_FALLS) == faint;
}

static void add_edge(const Drawer *drawer, size_t edge, Path *path) {
    path_move(drawer->layout, path, place(drawer, edge, 0));
    for (size_t i = 1; i < EDGE_POINTS; i += 3) {
        path_curve(drawer->layout, path, place(drawer, edge, i), place(drawer, edge, i + 1),
                   place(drawer, edge, i + 2));
    }
}

static void add_spots(const Drawer *drawer) {
    int64_t count = 0;
    for (size_t edge = 0; drawer->layout->has_spots && edge < drawer->graph->edge_count; edge++) {
        if (drawer->states[edge] != EDGE_GONE) {
            Path path = {0};
            add_edge(drawer, edge, &path);
            canvas_spot(drawer->canvas, (Spot){0, count++}, path);
        }
    }
    // Then the picture keeps its size and place as its edges go.
    if (drawer->layout->has_spots) {
        canvas_include(drawer->canvas,
                       (Rect){0, -drawer->graph->height * drawer->unit - GAP_SMALL, 0, 0});
    }
}

static void draw_edges(const Drawer *drawer, bool faint) {
    Path paths[COLOUR_COUNT] = {0};
    for (size_t edge = 0; edge < drawer->graph->edge_count; edge++) {
        if (is_in_pass(drawer, edge, faint)) {
            add_edge(drawer, edge, &paths[drawer->graph->edges[edge].colour]);
        }
    }
    const Theme theme = drawer->layout->theme;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        if (paths[colour].count == 0) {
            continue;
        }
        const Pen pen = edge_pen(theme, (EdgeColour)colour, drawer->weight, faint);
        if (colour == EDGE_RED && !faint && theme != THEME_PRINT) {
            // A tint fills the gaps, so that the edge is no weaker than a blue one.
            canvas_path(drawer->canvas, paths[colour],
                        (Pen){.stroke = INK_RIGHT_TINT, .width = pen.width, .sharp = true});
        }
        canvas_path(drawer->canvas, paths[colour], pen);
    }
}

// `is_drawn` keeps a vertex from being drawn again by another edge, or by the faint pass.
static void draw_joints(const Drawer *drawer, bool *is_drawn, bool faint) {
    const Pen pen = {
        .fill = INK_PAPER, .stroke = faint ? INK_RULE : INK_TEXT, .width = 1.25 * drawer->weight};
    for (size_t edge = 0; edge < drawer->graph->edge_count; edge++) {
        const size_t ends[] = {drawer->graph->edges[edge].from, drawer->graph->edges[edge].to};
        for (size_t end = 0; end < 2 && is_in_pass(drawer, edge, faint); end++) {
            if (ends[end] == 0 || !is_drawn[ends[end]]) {
                is_drawn[ends[end]] = true;
                canvas_circle(drawer->canvas, place(drawer, edge, end * (EDGE_POINTS - 1)),
                              JOINT_RADIUS * drawer->weight, pen);
            }
        }
    }
}

static void draw_cut(const Drawer *drawer, size_t edge) {
    const Point middle = place(drawer, edge, EDGE_MIDDLE);
    const Point tangent = point_subtract(place(drawer, edge, EDGE_MIDDLE + 1), middle);
    const Point along = point_scale(tangent, 1 / fmax(point_length(tangent), 1e-9));
    const Point slash = point_along(point_turn(along), along, 0.4);
    const double reach = 3 + 4.5 * drawer->weight;
    const Point from = point_along(middle, slash, -reach);
    const Point to = point_along(middle, slash, reach);
    canvas_line(drawer->canvas, point_between(from, to, 0.25), point_between(from, to, 0.75),
                (Pen){.stroke = INK_PAPER, .width = LINE_BOLD + 3 * drawer->weight, .sharp = true});
    canvas_line(drawer->canvas, from, to, (Pen){.stroke = INK_ACCENT, .width = LINE_BOLD});
}

static void draw_ground(const Drawer *drawer) {
    const double margin = 4 + 13 * drawer->weight;
    const double right = drawer->graph->width * drawer->unit + margin;
    const double depth = 5 * drawer->weight;
    const int strokes = (int)((right + margin) / (depth * 1.1));
    Path hatching = {0};
    for (int i = 1; i <= strokes; i++) {
        const double x = -margin + (right + margin - 1) * i / strokes;
        path_move(drawer->layout, &hatching, (Point){x, 0});
        path_line(drawer->layout, &hatching, (Point){x - depth, depth});
    }
    canvas_path(drawer->canvas, hatching, (Pen){.stroke = INK_MUTED, .width = LINE_HAIR});
    canvas_line(drawer->canvas, (Point){-margin, 0}, (Point){right, 0},
                (Pen){.stroke = INK_TEXT, .width = 1.3 * drawer->weight});
}

static bool is_layout_of(const HackenbushLayout *graph, const Picture *picture) {
    if (!graph || graph->edge_count != picture->hackenbush.edge_count) {
        return false;
    }
    for (size_t i = 0; i < graph->edge_count; i++) {
        const Edge known = graph->edges[i];
        const Edge edge = picture->hackenbush.edges[i];
        if (known.from != edge.from || known.to != edge.to || known.colour != edge.colour) {
            return false;
        }
    }
    return true;
}

static EdgeState *edge_states(Arena *arena, const Picture *picture, const Mark *cuts,
                              size_t cut_count, CutView view) {
    const size_t count = picture->hackenbush.edge_count;
    EdgeState *states = ARENA_ARRAY(arena, EdgeState, count);
    size_t *present = ARENA_ARRAY(arena, size_t, count); // the edge for each index in a mark
    for (size_t edge = 0, next = 0; edge < count; edge++) {
        if (picture->hackenbush.gone && picture->hackenbush.gone[edge]) {
            states[edge] = EDGE_GONE;
        } else {
            present[next++] = edge;
        }
    }
    for (size_t i = 0; i < cut_count; i++) {
        if (cuts[i].kind != MARK_EDGE) {
            continue;
        }
        for (size_t j = 0; view != CUT_MARKED && j < cuts[i].count; j++) {
            states[present[cuts[i].fallen[j]]] = view == CUT_DONE ? EDGE_GONE : EDGE_FALLS;
        }
        states[present[cuts[i].index]] = view == CUT_DONE ? EDGE_GONE : EDGE_CUT;
    }
    return states;
}

static const Box *graph_box(Figure *figure, const Picture *picture, const Mark *cuts,
                            size_t cut_count, CutView view, PictureSize size) {
    Arena *arena = figure->arena;
    const size_t count = picture->hackenbush.edge_count;
    if (!figure_spend_in_picture(figure, 2 + count)) {
        return NULL;
    }
    void **state = &figure->picture_state[PICTURE_HACKENBUSH];
    *state = *state ? *state : ARENA_NEW(arena, History);
    History *history = *state;
    if (!is_layout_of(history->last, picture)) {
        history->last = hackenbush_layout(arena, figure->budget, picture);
        if (!history->last) {
            return NULL;
        }
    }
    const double unit = edge_length(figure, history->last, size);
    const Drawer drawer = {
        figure->layout,
        history->last,
        edge_states(arena, picture, cuts, cut_count, view),
        canvas_new(figure->layout),
        unit,
        fmax(0.25, sqrt(unit / EDGE_AT_FULL_WEIGHT) * fmin(1, unit / EDGE_LEGIBLE))};
    bool *is_drawn = ARENA_ARRAY(arena, bool, picture->hackenbush.vertex_count + 1);
    draw_ground(&drawer);
    add_spots(&drawer);
    draw_edges(&drawer, true);
    draw_edges(&drawer, false);
    draw_joints(&drawer, is_drawn, false);
    draw_joints(&drawer, is_drawn, true);
    if (!is_drawn[0]) {
        canvas_place(drawer.canvas, empty_box(figure, size),
                     (Point){drawer.graph->width * unit / 2, 0}, ANCHOR_BOTTOM);
    }
    for (size_t edge = 0; edge < count; edge++) {
        history->colours |= 1U << (unsigned)picture->hackenbush.edges[edge].colour;
        if (drawer.states[edge] == EDGE_CUT) {
            draw_cut(&drawer, edge);
        }
    }
    return canvas_finish_on(drawer.canvas, -GAP_TIGHT);
}

static const Box *draw(Figure *figure, const Picture *picture, const Mark *mark, PictureSize size) {
    return graph_box(figure, picture, mark, 1, CUT_FADES, size);
}

static const Box *draw_marks(Figure *figure, const Picture *picture, const Mark *marks,
                             size_t count, PictureSize size) {
    return graph_box(figure, picture, marks, count, CUT_MARKED, size);
}

static bool draw_result(Figure *figure, const Picture *before, const PositionMove *move,
                        PictureSize size, const Box **box) {
    *box = graph_box(figure, before, &move->mark, 1, CUT_DONE, size);
    return *box != NULL;
}

// What stands stays where it stood.
static Picture follow(Arena *arena, const Picture *before, const Mark *mark) {
    const EdgeState *states = edge_states(arena, before, mark, 1, CUT_DONE);
    bool *gone = ARENA_ARRAY(arena, bool, before->hackenbush.edge_count);
    for (size_t edge = 0; edge < before->hackenbush.edge_count; edge++) {
        gone[edge] = states[edge] == EDGE_GONE;
    }
    Picture after = *before;
    after.hackenbush.gone = gone;
    return after;
}

static bool is_empty(const Picture *picture) {
    return picture->hackenbush.edge_count == 0;
}

static const Box *key(const Figure *figure) {
    static const char *const meanings[] = {
        WORDS_LATER("blue, for Left"),
        WORDS_LATER("red, for Right"),
        WORDS_LATER("green, for either"),
    };
    const LayoutContext *layout = figure->layout;
    const History *history = figure->picture_state[PICTURE_HACKENBUSH];
    if (layout->theme != THEME_PRINT || history->colours == 0) {
        return NULL;
    }
    BoxList entries = {0};
    for (unsigned colour = 0; colour < COLOUR_COUNT; colour++) {
        if (history->colours & (1U << colour)) {
            Canvas *sample = canvas_new(layout);
            canvas_line(sample, (Point){0, 0}, (Point){GAP_LARGE, 0},
                        edge_pen(layout->theme, (EdgeColour)colour, 0.85, false));
            const Box *meaning =
                box_text(layout, words_say(figure->words, meanings[colour]), STYLE_MUTED);
            const Box *entry =
                layout_row(layout, BOXES(canvas_finish(sample), meaning), GAP_SMALL, ALIGN_CENTER);
            ARENA_PUSH(layout->arena, &entries, entry);
        }
    }
    return layout_row(layout, entries, GAP_LARGE, ALIGN_CENTER);
}

const PictureMethods hackenbush_methods = {
    .placement = PLACED_ON_GROUND,
    .framing = FRAME_ALWAYS,
    .draw = draw,
    .draw_marks = draw_marks,
    .draw_result = draw_result,
    .follow = follow,
    .is_empty = is_empty,
    .key = key,
};
