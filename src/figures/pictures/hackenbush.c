// Hackenbush pictures: edges and joints on a ground line, and the key to their patterns in print.
#include "figures/pictures/drawing.h"
#include "figures/pictures/hackenbush_layout.h"

enum { COLOUR_COUNT = EDGE_GREEN + 1 };

typedef enum { FATE_STANDS, FATE_CUT, FATE_FALLS } Fate;

typedef struct {
    const Stage *stage;
    const GraphLayout *layout;
    const Fate *fates;
    Canvas *canvas;
    double unit;   // the length of an edge
    double weight; // of lines and joints, against those of a normal picture
} Plot;

#define EDGE_NORMAL 44.0
#define EDGE_SMALL 22.0
#define EDGE_LEGIBLE 12.0
#define EDGE_AT_FULL_WEIGHT 38.0
#define JOINT_RADIUS 3.2

static double edge_length(const GraphLayout *layout, PictureSize size) {
    const Room room = picture_room(size);
    const double fitting =
        fmin(room.width / (layout->width + 1), room.height / fmax(layout->height, 1));
    const double usual = picture_measure(size, EDGE_SMALL, EDGE_NORMAL);
    // A large graph may outgrow its room by a third, or be thrice as tall, to be read.
    const double largest =
        fmin(1.35 * room.width / (layout->width + 1), 3 * room.height / fmax(layout->height, 1));
    return fmin(usual, fmax(fitting, fmin(EDGE_LEGIBLE, largest)));
}

static Pen edge_pen(Theme theme, EdgeColour colour, double weight, bool faint) {
    static const Ink inks[] = {INK_LEFT, INK_RIGHT, INK_NEUTRAL};
    static const Ink tints[] = {INK_LEFT_TINT, INK_RIGHT_TINT, INK_NEUTRAL_TINT};
    static const LinePattern patterns[] = {LINE_SOLID, LINE_DASHED, LINE_DOUBLED};
    const double width = LINE_EDGE * weight;
    if (theme != THEME_PRINT) {
        return (Pen){.stroke = faint ? tints[colour] : inks[colour], .width = width};
    }
    return (Pen){.stroke = faint ? INK_RULE : INK_TEXT,
                 .width = colour == EDGE_GREEN ? width * 1.2 : width * 0.75,
                 .pattern = patterns[colour],
                 .sharp = true};
}

static Point place(const Plot *plot, size_t edge, size_t index) {
    const Point point = plot->layout->shapes[edge].points[index];
    return (Point){point.x * plot->unit, -point.y * plot->unit};
}

static bool is_in_pass(const Plot *plot, size_t edge, bool faint) {
    return (plot->fates[edge] == FATE_FALLS) == faint;
}

static void draw_edges(const Plot *plot, bool faint) {
    Path paths[COLOUR_COUNT] = {0};
    for (size_t edge = 0; edge < plot->layout->edge_count; edge++) {
        if (is_in_pass(plot, edge, faint)) {
            Path *path = &paths[plot->layout->edges[edge].colour];
            path_move(plot->stage, path, place(plot, edge, 0));
            for (size_t i = 1; i < EDGE_POINTS; i += 3) {
                path_curve(plot->stage, path, place(plot, edge, i), place(plot, edge, i + 1),
                           place(plot, edge, i + 2));
            }
        }
    }
    const Theme theme = plot->stage->theme;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        if (paths[colour].count == 0) {
            continue;
        }
        canvas_path(plot->canvas, paths[colour],
                    edge_pen(theme, (EdgeColour)colour, plot->weight, faint));
        if (faint && theme != THEME_PRINT) {
            // A tint alone is lost on a highlighted row.
            canvas_path(plot->canvas, paths[colour],
                        edge_pen(theme, (EdgeColour)colour, plot->weight / 8, false));
        }
    }
}

// `is_drawn` keeps a vertex from being drawn again by another edge, or by the faint pass.
static void draw_joints(const Plot *plot, bool *is_drawn, bool faint) {
    const Pen pen = {
        .fill = INK_PAPER, .stroke = faint ? INK_RULE : INK_TEXT, .width = 1.25 * plot->weight};
    for (size_t edge = 0; edge < plot->layout->edge_count; edge++) {
        const size_t ends[] = {plot->layout->edges[edge].from, plot->layout->edges[edge].to};
        for (size_t end = 0; end < 2 && is_in_pass(plot, edge, faint); end++) {
            if (ends[end] == 0 || !is_drawn[ends[end]]) {
                is_drawn[ends[end]] = true;
                canvas_circle(plot->canvas, place(plot, edge, end * (EDGE_POINTS - 1)),
                              JOINT_RADIUS * plot->weight, pen);
            }
        }
    }
}

static void draw_cut(const Plot *plot, size_t edge) {
    const Point middle = place(plot, edge, EDGE_MIDDLE);
    const Point tangent = point_subtract(place(plot, edge, EDGE_MIDDLE + 1), middle);
    const Point along = point_scale(tangent, 1 / fmax(point_length(tangent), 1e-9));
    const Point slash = point_along(point_turn(along), along, 0.4);
    const double reach = 3 + 4.5 * plot->weight;
    const Point from = point_along(middle, slash, -reach);
    const Point to = point_along(middle, slash, reach);
    canvas_line(plot->canvas, point_between(from, to, 0.25), point_between(from, to, 0.75),
                (Pen){.stroke = INK_PAPER, .width = LINE_BOLD + 3 * plot->weight, .sharp = true});
    canvas_line(plot->canvas, from, to, (Pen){.stroke = INK_ACCENT, .width = LINE_BOLD});
}

static void draw_ground(const Plot *plot) {
    const double margin = 4 + 13 * plot->weight;
    const double right = plot->layout->width * plot->unit + margin;
    const double depth = 5 * plot->weight;
    const int strokes = (int)((right + margin) / (depth * 1.1));
    Path hatching = {0};
    for (int i = 1; i <= strokes; i++) {
        const double x = -margin + (right + margin - 1) * i / strokes;
        path_move(plot->stage, &hatching, (Point){x, 0});
        path_line(plot->stage, &hatching, (Point){x - depth, depth});
    }
    canvas_path(plot->canvas, hatching, (Pen){.stroke = INK_MUTED, .width = LINE_HAIR});
    canvas_line(plot->canvas, (Point){-margin, 0}, (Point){right, 0},
                (Pen){.stroke = INK_TEXT, .width = 1.3 * plot->weight});
}

static bool is_layout_of(const GraphLayout *layout, const Picture *picture) {
    if (!layout || layout->edge_count != picture->graph.edge_count) {
        return false;
    }
    for (size_t i = 0; i < layout->edge_count; i++) {
        const Edge known = layout->edges[i];
        const Edge edge = picture->graph.edges[i];
        if (known.from != edge.from || known.to != edge.to || known.colour != edge.colour) {
            return false;
        }
    }
    return true;
}

static const Fate *edge_fates(Arena *arena, size_t edge_count, const Mark *cuts, size_t cut_count,
                              CutView view) {
    Fate *fates = ARENA_ARRAY(arena, Fate, edge_count);
    for (size_t i = 0; i < cut_count; i++) {
        if (cuts[i].kind != MARK_EDGE) {
            continue;
        }
        for (size_t j = 0; view != CUT_MARKED && j < cuts[i].count; j++) {
            fates[cuts[i].fallen[j]] = FATE_FALLS;
        }
        fates[cuts[i].index] = view == CUT_DONE ? FATE_FALLS : FATE_CUT;
    }
    return fates;
}

const Box *graph_box(Easel *easel, const Picture *picture, const Mark *cuts, size_t cut_count,
                     CutView view, PictureSize size) {
    Arena *arena = easel->stage->arena;
    const size_t count = picture->graph.edge_count;
    if (!easel_spend(easel, 2 + count)) {
        return NULL;
    }
    if (!is_layout_of(easel->last_graph, picture)) {
        easel->last_graph = graph_layout(arena, easel->budget, picture);
        if (!easel->last_graph) {
            return NULL;
        }
    }
    const double unit = edge_length(easel->last_graph, size);
    const Plot plot = {easel->stage,
                       easel->last_graph,
                       edge_fates(arena, count, cuts, cut_count, view),
                       canvas_new(easel->stage),
                       unit,
                       fmax(0.25, sqrt(unit / EDGE_AT_FULL_WEIGHT) * fmin(1, unit / EDGE_LEGIBLE))};
    bool *is_drawn = ARENA_ARRAY(arena, bool, picture->graph.vertex_count + 1);
    draw_ground(&plot);
    if (view == CUT_FADES) {
        draw_edges(&plot, true);
    }
    draw_edges(&plot, false);
    draw_joints(&plot, is_drawn, false);
    if (!is_drawn[0]) {
        canvas_place(plot.canvas, empty_box(easel, size), (Point){plot.layout->width * unit / 2, 0},
                     ANCHOR_BOTTOM);
    }
    if (view == CUT_FADES) {
        draw_joints(&plot, is_drawn, true);
    }
    for (size_t edge = 0; edge < count; edge++) {
        easel->edge_colours |= 1U << (unsigned)picture->graph.edges[edge].colour;
        if (plot.fates[edge] == FATE_CUT) {
            draw_cut(&plot, edge);
        }
    }
    return canvas_finish_on(plot.canvas, -GAP_TIGHT);
}

const Box *picture_key(const Easel *easel) {
    static const char *const meanings[] = {
        WORDS_LATER("blue, for Left"),
        WORDS_LATER("red, for Right"),
        WORDS_LATER("green, for either"),
    };
    const Stage *stage = easel->stage;
    if (stage->theme != THEME_PRINT || easel->edge_colours == 0) {
        return NULL;
    }
    BoxList entries = {0};
    for (unsigned colour = 0; colour < COLOUR_COUNT; colour++) {
        if (easel->edge_colours & (1U << colour)) {
            Canvas *sample = canvas_new(stage);
            canvas_line(sample, (Point){0, 0}, (Point){GAP_LARGE, 0},
                        edge_pen(stage->theme, (EdgeColour)colour, 0.85, false));
            const Box *meaning =
                box_text(stage, words_say(easel->words, meanings[colour]), STYLE_MUTED);
            const Box *entry =
                layout_row(stage, BOXES(canvas_finish(sample), meaning), GAP_SMALL, ALIGN_CENTER);
            ARENA_PUSH(stage->arena, &entries, entry);
        }
    }
    return layout_row(stage, entries, GAP_LARGE, ALIGN_CENTER);
}
