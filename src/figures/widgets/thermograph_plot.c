#include "figures/widgets/thermograph_plot.h"

#include "figures/widgets/axis.h"
#include "figures/widgets/common.h"

#include <math.h>

enum { MOST_TICKS_TRIED = 400 };
#define WIDEST_PLOT 400.0
#define LABELS_ROOM 190.0 // on both sides together
#define NARROWEST_PLOT 150.0
#define TALLEST_PLOT 190.0
#define SHORTEST_PLOT 110.0
#define LARGEST_UNIT 130.0
#define SIDE_ROOM 40.0
#define MAST_RISE 46.0
#define WIDEST_TICK 84.0
#define WIDEST_TAG 150.0
#define TAG_ROOM 540.0
#define DOT_RADIUS 2.8
#define CLOSEST_UNITS 9.0
#define PEN_GUIDE ((Pen){.stroke = INK_MUTED, .width = LINE_HAIR, .pattern = LINE_DASHED})

typedef VECTOR(Rect) Rects;

// The canvas has `centre`, at temperature 0, for its origin, so large values keep their detail.
typedef struct {
    const Figure *figure;
    const Outlines *outlines;
    Canvas *canvas;
    bool is_single;
    Dyadic centre;
    Dyadic floor; // the lowest temperature shown
    Point unit;
    double left, right, bottom, top; // the axes' ends and the masts' tips
    Rects labels;
    size_t ticks_tried;
} Plot;

static double from_centre(const Plot *plot, Dyadic value) {
    Dyadic difference;
    return dyadic_subtract(value, plot->centre, &difference)
               ? dyadic_to_double(difference)
               : dyadic_to_double(value) - dyadic_to_double(plot->centre);
}

static Point plot_point(const Plot *plot, Dyadic value, Dyadic temperature) {
    return (Point){-from_centre(plot, value) * plot->unit.x,
                   -dyadic_to_double(temperature) * plot->unit.y};
}

static Dyadic wall_foot(const Plot *plot, const Outline *outline, Player player) {
    return plot->floor.numerator == 0 ? outline->stops[player]
                                      : outline->graph.walls[player].points[0].value;
}

// Walls slope at 45°, as in the books, unless that would make the figure a sliver.
static void choose_units(Plot *plot) {
    double least = 0;
    double most = 0;
    double hottest = 0;
    for (size_t i = 0; i < plot->outlines->count; i++) {
        const Outline *outline = &plot->outlines->items[i];
        most = fmax(most, from_centre(plot, wall_foot(plot, outline, PLAYER_LEFT)));
        least = fmin(least, from_centre(plot, wall_foot(plot, outline, PLAYER_RIGHT)));
        hottest = fmax(hottest, dyadic_to_double(outline->graph.temperature));
    }
    double width = most - least;
    double height = hottest - dyadic_to_double(plot->floor);
    double widest = fmin(WIDEST_PLOT, plot->figure->layout->width - LABELS_ROOM);
    double unit = fmin(TALLEST_PLOT / height, width > 0 ? widest / width : INFINITY);
    if (hottest == 0) {
        unit = fmin(unit, LARGEST_UNIT);
    }
    plot->unit = (Point){
        width > 0 ? fmax(unit, narrowed(plot->figure->layout, NARROWEST_PLOT) / width) : unit,
        fmax(unit, SHORTEST_PLOT / height)};
    double side = width > 0 ? narrowed(plot->figure->layout, SIDE_ROOM)
                            : narrowed(plot->figure->layout, NARROWEST_PLOT) / 2 +
                                  narrowed(plot->figure->layout, SIDE_ROOM);
    plot->left = -most * plot->unit.x - side;
    plot->right = -least * plot->unit.x + side;
    plot->bottom = -dyadic_to_double(plot->floor) * plot->unit.y;
    plot->top = -hottest * plot->unit.y - MAST_RISE;
}

static Plot plot_start(const Figure *figure, const Outlines *outlines) {
    Plot plot = {.figure = figure,
                 .outlines = outlines,
                 .canvas = canvas_new(figure->layout),
                 .is_single = true,
                 .centre = outlines->items[0].graph.mean};
    for (size_t i = 0; i < outlines->count; i++) {
        const Outline *outline = &outlines->items[i];
        plot.is_single = plot.is_single && (i == 0 || outline->is_option);
        // Above zero such a game is only a mast.
        if (!outline->is_option && outline->graph.temperature.numerator <= 0) {
            plot.floor = dyadic_integer(-1);
        }
    }
    choose_units(&plot);
    return plot;
}

typedef VECTOR(Point) Points;

static Points wall_points(const Plot *plot, const Outline *outline, Player player) {
    Points points = {0};
    Arena *arena = plot->figure->arena;
    ARENA_PUSH(arena, &points, plot_point(plot, wall_foot(plot, outline, player), plot->floor));
    const Wall *wall = &outline->graph.walls[player];
    for (size_t i = 0; i < wall->count; i++) {
        WallPoint corner = wall->points[i];
        if (dyadic_compare(corner.temperature, plot->floor) > 0) {
            ARENA_PUSH(arena, &points, plot_point(plot, corner.value, corner.temperature));
        }
    }
    return points;
}

static void shade_outline(const Plot *plot, const Outline *outline) {
    Points points = wall_points(plot, outline, PLAYER_LEFT);
    Points right = wall_points(plot, outline, PLAYER_RIGHT);
    for (size_t i = right.count; i-- > 0;) {
        ARENA_PUSH(plot->figure->arena, &points, right.items[i]);
    }
    if (points.count > 2) {
        canvas_polygon(plot->canvas, points.items, points.count, (Pen){.fill = INK_WASH});
    }
}

static void draw_outline(const Plot *plot, const Outline *outline) {
    Point foot = {0};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        Points points = wall_points(plot, outline, player);
        if (points.count > 1) {
            canvas_polyline(plot->canvas, points.items, points.count, outline->walls[player]);
        }
        foot = points.items[points.count - 1];
    }
    canvas_arrow(plot->canvas, foot, (Point){foot.x, plot->top}, outline->mast);
}

static void draw_dots(const Plot *plot, const Outline *outline) {
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        bool is_shared = dyadic_compare(outline->stops[0], outline->stops[1]) == 0;
        canvas_circle(plot->canvas, plot_point(plot, outline->stops[player], dyadic_integer(0)),
                      DOT_RADIUS,
                      (Pen){.fill = (is_shared ? outline->mast : outline->walls[player]).stroke});
    }
    canvas_circle(plot->canvas, plot_point(plot, outline->graph.mean, outline->graph.temperature),
                  DOT_RADIUS + (plot->is_single ? 0.7 : 0), (Pen){.fill = outline->mast.stroke});
}

// Labels come in order of importance, and one that would touch an earlier one is left out.
static bool try_label(Plot *plot, const Box *label, Point at, Anchor anchor) {
    Rect rect = box_rect(label, at, anchor);
    for (size_t i = 0; i < plot->labels.count; i++) {
        Rect other = plot->labels.items[i];
        // Any closer, and a negative tick would read as subtracted from its neighbour.
        other.x -= GAP_MEDIUM;
        other.width += 2 * GAP_MEDIUM;
        // Digits do not fill the height of their line.
        if (rects_overlap(rect, other, -GAP_TIGHT)) {
            return false;
        }
    }
    ARENA_PUSH(plot->figure->arena, &plot->labels, canvas_place(plot->canvas, label, at, anchor));
    return true;
}

static const Box *tick_label(const Plot *plot, Dyadic number, TextStyle style) {
    return text_box(plot->figure, typeset_dyadic(plot->figure->arena, number), style, WIDEST_TICK);
}

// `caption` may be NULL. A guide runs up to `reach`, the temperature at which the value matters.
static void add_value_tick(Plot *plot, Dyadic value, Dyadic reach, const Box *caption) {
    if (plot->ticks_tried++ > MOST_TICKS_TRIED) {
        return;
    }
    const Box *label = STACK(plot->figure, 0,
                             tick_label(plot, value, caption ? STYLE_BODY : STYLE_SMALL), caption);
    Point high = plot_point(plot, value, reach);
    Point end = {high.x, plot->bottom + TICK_LENGTH};
    double drop = caption ? GAP_TIGHT / 2 : GAP_TIGHT / 2 + (plot->is_single ? 1.5 : 0);
    if (try_label(plot, label, (Point){end.x, end.y + drop}, ANCHOR_TOP)) {
        canvas_line(plot->canvas, (Point){end.x, plot->bottom}, end, PEN_AXIS);
        if (plot->is_single && high.y < plot->bottom) {
            canvas_line(plot->canvas, high, (Point){end.x, plot->bottom}, PEN_GUIDE);
        }
    }
}

static void add_temperature_tick(Plot *plot, WallPoint point, const Box *caption) {
    if (plot->ticks_tried++ > 2 * (size_t)MOST_TICKS_TRIED) {
        return;
    }
    const Box *label = tick_label(plot, point.temperature, caption ? STYLE_BODY : STYLE_SMALL);
    if (caption) {
        bool is_short = label->width < WIDEST_TICK / 2;
        label = is_short
                    ? layout_row(plot->figure->layout, BOXES(label, caption), 1.5 * GAP_TIGHT,
                                 ALIGN_BASELINE)
                    : layout_column(plot->figure->layout, BOXES(label, caption), 0, ALIGN_START);
    }
    Point from = plot_point(plot, point.value, point.temperature);
    Point end = {plot->right + TICK_LENGTH, from.y};
    if (try_label(plot, label, (Point){end.x + GAP_TIGHT, end.y}, ANCHOR_LEFT)) {
        canvas_line(plot->canvas, (Point){plot->right, end.y}, end, PEN_AXIS);
        if (from.y < plot->bottom && point.temperature.numerator != 0) {
            canvas_line(plot->canvas, from, (Point){plot->right, end.y}, PEN_GUIDE);
        }
    }
}

static const Box *caption_box(const Plot *plot, const Rich *text, Ink ink) {
    return box_text(plot->figure->layout, text, (TextStyle){.size = SIZE_SMALL, .ink = ink});
}

static void annotate(Plot *plot, const Outline *outline) {
    Words words = plot->figure->words;
    const Thermograph *graph = &outline->graph;
    Dyadic zero = dyadic_integer(0);
    add_temperature_tick(plot, (WallPoint){graph->temperature, graph->mean},
                         caption_box(plot, words_say(words, "temperature"), INK_TEXT));
    const Box *left = caption_box(plot, words_say(words, "Left stop"), INK_LEFT);
    const Box *right = caption_box(plot, words_say(words, "Right stop"), INK_RIGHT);
    double apart = plot_point(plot, outline->stops[PLAYER_RIGHT], zero).x -
                   plot_point(plot, outline->stops[PLAYER_LEFT], zero).x;
    if (dyadic_compare(outline->stops[0], outline->stops[1]) == 0) {
        add_value_tick(plot, graph->mean, zero,
                       caption_box(plot, words_say(words, "both stops"), INK_MUTED));
    } else if (apart > (left->width + right->width) / 2 + GAP_MEDIUM) {
        add_value_tick(plot, outline->stops[PLAYER_LEFT], zero, left);
        add_value_tick(plot, outline->stops[PLAYER_RIGHT], zero, right);
    }
}

static void add_corner_ticks(Plot *plot, const Outline *outline) {
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const Wall *wall = &outline->graph.walls[player];
        add_value_tick(plot, wall_foot(plot, outline, player), plot->floor, NULL);
        for (size_t i = 0; i < wall->count && !outline->is_option; i++) {
            if (dyadic_compare(wall->points[i].temperature, plot->floor) > 0) {
                add_temperature_tick(plot, wall->points[i], NULL);
                add_value_tick(plot, wall->points[i].value, wall->points[i].temperature, NULL);
            }
        }
    }
}

static void add_ticks(Plot *plot) {
    const Outlines *outlines = plot->outlines;
    Dyadic zero = dyadic_integer(0);
    if (plot->is_single) {
        annotate(plot, &outlines->items[0]);
    }
    add_temperature_tick(plot, (WallPoint){zero, plot->centre}, NULL);
    add_temperature_tick(plot, (WallPoint){plot->floor, plot->centre}, NULL);
    for (size_t i = 0; i < outlines->count && !outlines->items[i].is_option; i++) {
        const Outline *outline = &outlines->items[i];
        add_temperature_tick(plot, (WallPoint){outline->graph.temperature, outline->graph.mean},
                             NULL);
        add_value_tick(plot, outline->stops[PLAYER_LEFT], zero, NULL);
        add_value_tick(plot, outline->stops[PLAYER_RIGHT], zero, NULL);
    }
    for (size_t i = 0; i < outlines->count && !outlines->items[i].is_option; i++) {
        const Thermograph *graph = &outlines->items[i].graph;
        add_value_tick(plot, graph->mean, graph->temperature, NULL);
    }
    for (size_t i = 0; i < outlines->count && plot->is_single; i++) {
        add_corner_ticks(plot, &outlines->items[i]);
    }
}

static void draw_axes(Plot *plot) {
    Words words = plot->figure->words;
    const LayoutContext *layout = plot->figure->layout;
    Point corner = {plot->right, plot->bottom};
    Point far = {plot->left, plot->bottom};
    Point high = {plot->right, plot->top + GAP_SMALL};
    if (plot->bottom > 0) {
        canvas_line(plot->canvas, (Point){plot->left, 0}, (Point){plot->right, 0}, PEN_GRID);
    }
    canvas_arrow(plot->canvas, corner, far, PEN_AXIS);
    canvas_arrow(plot->canvas, corner, high, PEN_AXIS);
    canvas_place(plot->canvas, box_text(layout, words_say(words, "value"), STYLE_MUTED),
                 (Point){far.x - GAP_SMALL, far.y - 1}, ANCHOR_RIGHT);
    const Rich *name =
        plot->is_single ? rich_variable(layout->arena, "t") : words_say(words, "temperature");
    try_label(plot, box_text(layout, name, STYLE_MUTED), (Point){high.x + GAP_SMALL, high.y},
              ANCHOR_LEFT);
}

typedef struct {
    double mast;
    size_t index;
    const Box *box;
} Tag;

typedef struct {
    VECTOR(Tag) list;
    LabelSpot *spots;
} Tags;

static int compare_tags(const void *first_tag, const void *second_tag) {
    const Tag *first = first_tag;
    const Tag *second = second_tag;
    if (first->mast != second->mast) {
        return first->mast < second->mast ? -1 : 1;
    }
    return (first->index > second->index) - (first->index < second->index);
}

static bool arrange_tags(const Plot *plot, bool with_options, Tags *tags) {
    Arena *arena = plot->figure->arena;
    *tags = (Tags){0};
    double width = 0;
    for (size_t i = 0;
         i < plot->outlines->count && width <= narrowed(plot->figure->layout, TAG_ROOM); i++) {
        const Outline *outline = &plot->outlines->items[i];
        if (outline->tag && (with_options || !outline->is_option)) {
            TextStyle style = {.size = plot->is_single && i == 0 ? SIZE_TEXT : SIZE_SMALL,
                               .ink = outline->mast.stroke};
            Tag tag = {plot_point(plot, outline->graph.mean, plot->floor).x, i,
                       text_box(plot->figure, outline->tag, style, WIDEST_TAG)};
            width += tag.box->width;
            ARENA_PUSH(arena, &tags->list, tag);
        }
    }
    if (tags->list.count > 1) {
        qsort(tags->list.items, tags->list.count, sizeof(Tag), compare_tags);
    }
    tags->spots = ARENA_ARRAY(arena, LabelSpot, tags->list.count);
    for (size_t i = 0; i < tags->list.count; i++) {
        tags->spots[i] = (LabelSpot){tags->list.items[i].mast, tags->list.items[i].box->width};
    }
    double middle = (plot->left + plot->right) / 2;
    return spots_spread(arena, tags->spots, tags->list.count, GAP_MEDIUM,
                        middle - narrowed(plot->figure->layout, TAG_ROOM) / 2,
                        middle + narrowed(plot->figure->layout, TAG_ROOM) / 2);
}

static void draw_tags(const Plot *plot) {
    Tags tags;
    if (!arrange_tags(plot, true, &tags) && !arrange_tags(plot, false, &tags)) {
        return;
    }
    double shift = 0;
    for (size_t i = 0; i < tags.list.count; i++) {
        shift = fmax(shift, fabs(tags.spots[i].centre - tags.list.items[i].mast));
    }
    bool needs_leaders = shift > GAP_SMALL;
    double y = plot->top - GAP_TIGHT - (needs_leaders ? fmin(GAP_MEDIUM + shift / 6, 40) : 0);
    for (size_t i = 0; i < tags.list.count; i++) {
        Point at = {tags.spots[i].centre, y};
        canvas_place(plot->canvas, tags.list.items[i].box, at, ANCHOR_BOTTOM);
        if (needs_leaders) {
            canvas_line(plot->canvas, (Point){tags.list.items[i].mast, plot->top - GAP_TIGHT},
                        (Point){at.x, at.y + 1}, (Pen){.stroke = INK_MUTED, .width = LINE_HAIR});
        }
    }
}

bool thermograph_tags_fit(const Figure *figure, const Outlines *outlines) {
    Plot plot = plot_start(figure, outlines);
    Tags tags;
    return arrange_tags(&plot, false, &tags);
}

const Box *thermograph_plot(const Figure *figure, const Outlines *outlines) {
    Plot plot = plot_start(figure, outlines);
    if (plot.is_single) {
        shade_outline(&plot, &outlines->items[0]);
    }
    draw_axes(&plot);
    add_ticks(&plot);
    for (size_t i = 0; i < outlines->count; i++) {
        if (outlines->items[i].is_option) {
            draw_outline(&plot, &outlines->items[i]);
        }
    }
    for (size_t i = 0; i < outlines->count && !outlines->items[i].is_option; i++) {
        draw_outline(&plot, &outlines->items[i]);
        draw_dots(&plot, &outlines->items[i]);
    }
    draw_tags(&plot);
    return canvas_finish(plot.canvas);
}
