// `plot`: each item against the loop's name, as points, lines or bars.
#include "figures/block/csv.h"
#include "figures/block/given.h"
#include "figures/widgets/axis.h"
#include "figures/widgets/common.h"
#include "figures/widgets/series.h"

#include <math.h>

enum { MOST_MARKED_POINTS = 45 };
#define PLOT_HEIGHT 250.0
#define WIDEST_PLOT 520.0
#define NARROWEST_PLOT 300.0
#define WIDEST_SLOT 44.0
#define WIDEST_CATEGORY 110.0
#define MARK_RADIUS 3.2
#define LARGEST_PLOTTED 1e290
#define FINEST_DETAIL 1e-12

typedef enum { PLOT_POINTS, PLOT_LINES, PLOT_BARS } PlotStyle;

typedef struct {
    size_t index;
    double x;
    const Rich *name; // the loop's value
    const double *heights;
} Sample;

typedef struct {
    double least;
    double most;
    bool is_whole;
    Number low; // exactly, for the description
    Number high;
} Extent;

typedef struct {
    PlotStyle style;
    bool is_blank; // the heights are hidden
    size_t name;   // the loop's
    size_t series_count;
    const Rich **headings;
    VECTOR(Sample) samples;
    bool has_categories; // not every x is a number, so the samples are spaced evenly
    Extent across;
    Extent *ranges; // of each series
    Csv csv;
    Axis x;
    Axis y;
    double slot; // the room across for one sample
} Plot;

static bool extend(Figure *figure, Extent *extent, bool is_first, Number number, Span span) {
    double value = number_as_double(number);
    if (!(fabs(value) < LARGEST_PLOTTED)) {
        return diagnostics_error(figure->diagnostics, span, "this number is too large to plot");
    }
    if (is_first || number_compare(number, extent->low) < 0) {
        extent->least = value;
        extent->low = number_keep(figure->arena, number);
    }
    if (is_first || number_compare(number, extent->high) > 0) {
        extent->most = value;
        extent->high = number_keep(figure->arena, number);
    }
    extent->is_whole = (is_first || extent->is_whole) && number_is_integer(number);
    return true;
}

static bool read_height(Figure *figure, Plot *plot, size_t series, double *height) {
    if (plot->is_blank) {
        csv_add_blank(figure, &plot->csv);
        return true;
    }
    const Expression *expression = figure->items.items[series].expression;
    Span span = expression_span(expression);
    Value value;
    Number number;
    if (!expression_evaluate(figure->interpreter, expression, &value) ||
        !value_to_number(figure->interpreter, value, span, &number)) {
        return false;
    }
    *height = number_as_double(number);
    return extend(figure, &plot->ranges[series], plot->samples.count == 0, number, span) &&
           csv_add_result(figure, &plot->csv, value_from_number(number), span);
}

static bool read_sample(Figure *figure, size_t case_index, void *context) {
    Plot *plot = context;
    Span span = loop_span(figure->loop);
    Value x = loop_value(figure->loop, plot->name);
    double *heights = ARENA_ARRAY(figure->arena, double, plot->series_count);
    Sample sample = {
        .index = case_index, .name = figure_typeset(figure, x, span), .heights = heights};
    if (!sample.name || !figure_spend(figure, plot->series_count, span) ||
        !csv_add_value(figure, &plot->csv, x, span)) {
        return false;
    }
    plot->has_categories = plot->has_categories || x.kind != VALUE_NUMBER;
    if (!plot->has_categories) {
        sample.x = number_as_double(x.number);
        if (!extend(figure, &plot->across, case_index == 0, x.number, span)) {
            return false;
        }
    }
    bool ok = true;
    for (size_t i = 0; i < plot->series_count && figure_can_go_on(figure); i++) {
        ok = read_height(figure, plot, i, &heights[i]) && ok;
    }
    csv_end_row(figure, &plot->csv);
    ARENA_PUSH(figure->arena, &plot->samples, sample);
    return ok;
}

static int compare_samples(const void *first_sample, const void *second_sample) {
    const Sample *first = first_sample;
    const Sample *second = second_sample;
    if (first->x != second->x) {
        return first->x < second->x ? -1 : 1;
    }
    return (first->index > second->index) - (first->index < second->index);
}

// Sorts the samples across, and returns the least distance between two.
static double order_samples(Plot *plot) {
    size_t count = plot->samples.count;
    Sample *samples = plot->samples.items;
    if (plot->has_categories) {
        for (size_t i = 0; i < count; i++) {
            samples[i].x = (double)i;
        }
        plot->across = (Extent){.most = (double)count - 1, .is_whole = true};
    }
    qsort(samples, count, sizeof(Sample), compare_samples);
    double closest = INFINITY;
    for (size_t i = 1; i < count; i++) {
        closest = samples[i].x > samples[i - 1].x ? fmin(closest, samples[i].x - samples[i - 1].x)
                                                  : closest;
    }
    return isinf(closest) ? fmax(1, fabs(samples[0].x) / 1e6) : closest;
}

static bool is_distinct(double low, double high) {
    return high - low > FINEST_DETAIL * fmax(fabs(low), fabs(high)) &&
           high - low > 1 / LARGEST_PLOTTED;
}

static Axis height_axis(const Figure *figure, const Plot *plot) {
    Extent all = plot->ranges[0];
    for (size_t i = 1; i < plot->series_count; i++) {
        all.least = fmin(all.least, plot->ranges[i].least);
        all.most = fmax(all.most, plot->ranges[i].most);
        all.is_whole = all.is_whole && plot->ranges[i].is_whole;
    }
    bool is_near_zero = fmin(fabs(all.least), fabs(all.most)) <= all.most - all.least;
    if (plot->style == PLOT_BARS || is_near_zero || !is_distinct(all.least, all.most)) {
        all.least = fmin(all.least, 0);
        all.most = fmax(all.most, 0);
    }
    if (!is_distinct(all.least, all.most)) {
        all = (Extent){.most = 1, .is_whole = true};
    }
    // A few whole steps need no great height.
    double length = all.is_whole ? fmin(PLOT_HEIGHT, 60 * (all.most - all.least + 1)) : PLOT_HEIGHT;
    return axis_make(figure, (AxisPlan){.low = all.least,
                                        .high = all.most,
                                        .length = length,
                                        .steps = all.is_whole ? STEPS_WHOLE : STEPS_DECIMAL,
                                        .is_vertical = true,
                                        .ends_on_ticks = true});
}

// Names as many of the samples as have room, at even intervals.
static Axis category_axis(const Figure *figure, const Plot *plot, AxisPlan plan) {
    Axis axis = {.plan = plan};
    size_t count = plot->samples.count;
    double pitch = plan.length / (plan.high - plan.low);
    const Box **labels = ARENA_ARRAY(figure->arena, const Box *, count);
    for (size_t i = 0; i < count; i++) {
        labels[i] = text_box(figure, plot->samples.items[i].name, STYLE_SMALL, WIDEST_CATEGORY);
        axis.widest_label = fmax(axis.widest_label, labels[i]->width);
    }
    bool is_turned = axis.widest_label + GAP_SMALL > pitch;
    double room = is_turned ? 0 : axis.widest_label;
    for (size_t i = 0; i < count && is_turned; i++) {
        labels[i] = layout_turned(figure->layout, labels[i]);
        room = fmax(room, labels[i]->width);
    }
    for (size_t i = 0; i < count; i += (size_t)ceil((room + 1) / pitch)) {
        ARENA_PUSH(figure->arena, &axis.ticks, (Tick){(double)i, labels[i]});
    }
    return axis;
}

static bool make_axes(Figure *figure, Plot *plot, double side_width) {
    double closest = order_samples(plot);
    Extent across = plot->across;
    double margin = fmax(0.6 * closest, (across.most - across.least) / 50);
    if (!plot->has_categories && number_compare(across.low, across.high) != 0 &&
        !is_distinct(across.least, across.most)) {
        return diagnostics_error(figure->diagnostics, loop_span(figure->loop),
                                 "these numbers are too close together, for their size, to plot");
    }
    plot->y = plot->is_blank ? axis_blank(figure, PLOT_HEIGHT, true) : height_axis(figure, plot);
    double room =
        figure->layout->width - side_width - plot->y.widest_label - WIDEST_CATEGORY / 2 - GAP_LARGE;
    double wanted = fmax(NARROWEST_PLOT, 70 * (double)plot->samples.count);
    AxisPlan plan = {.low = across.least - margin,
                     .high = across.most + margin,
                     .length = fmin(fmin(WIDEST_PLOT, room), wanted),
                     .steps = across.is_whole ? STEPS_WHOLE : STEPS_DECIMAL};
    plot->x = plot->has_categories ? category_axis(figure, plot, plan) : axis_make(figure, plan);
    plot->slot = closest / (plan.high - plan.low) * plan.length;
    return true;
}

static Point sample_point(const Plot *plot, size_t series, size_t index) {
    const Sample *sample = &plot->samples.items[index];
    return (Point){axis_offset(&plot->x, sample->x),
                   -axis_offset(&plot->y, sample->heights[series])};
}

static bool has_marks(const Plot *plot) {
    return plot->style == PLOT_POINTS ||
           (plot->style == PLOT_LINES && plot->samples.count <= MOST_MARKED_POINTS);
}

static Pen line_pen(const Figure *figure, const Plot *plot, size_t series) {
    return series_pen(figure->layout, series,
                      figure->layout->theme == THEME_PRINT || !has_marks(plot));
}

// The bars of a group stand in the order of the legend.
static Pen bar_pen(const Figure *figure, size_t series) {
    static const Ink greys[] = {INK_RULE, INK_PAPER, INK_MUTED, INK_LEFT_TINT, INK_TEXT};
    if (figure->layout->theme == THEME_PRINT) {
        return (Pen){
            .fill = greys[series % COUNT_OF(greys)], .stroke = INK_TEXT, .width = LINE_HAIR};
    }
    return (Pen){.fill = ink_series(series)};
}

static void draw_series(const Figure *figure, const Plot *plot, Canvas *canvas, size_t series) {
    size_t count = plot->samples.count;
    Point *points = ARENA_ARRAY(figure->arena, Point, count);
    double group = fmin(0.76 * plot->slot, WIDEST_SLOT * sqrt((double)plot->series_count));
    double width = group / (double)plot->series_count;
    double base = -axis_offset(&plot->y, 0);
    for (size_t i = 0; i < count; i++) {
        points[i] = sample_point(plot, series, i);
        if (plot->style == PLOT_BARS) {
            points[i].x += ((double)series + 0.5) * width - group / 2;
            canvas_rect(canvas,
                        (Rect){points[i].x - width / 2, fmin(base, points[i].y),
                               fmax(width, LINE_HAIR), fabs(base - points[i].y)},
                        0, bar_pen(figure, series));
        }
    }
    if (plot->style == PLOT_LINES && count > 1) {
        canvas_polyline(canvas, points, count, line_pen(figure, plot, series));
    }
    double radius = fmin(MARK_RADIUS, fmax(1.2, 1.3 * sqrt(plot->slot)));
    for (size_t i = 0; i < count && has_marks(plot); i++) {
        series_mark(figure->layout, canvas, series, points[i], radius);
    }
}

static const Box *series_sample(const Figure *figure, const Plot *plot, size_t series) {
    Canvas *canvas = canvas_new(figure->layout);
    if (plot->style != PLOT_POINTS) {
        const Box *ground = plot->style == PLOT_BARS
                                ? legend_swatch(figure, bar_pen(figure, series))
                                : legend_line(figure, line_pen(figure, plot, series));
        canvas_place(canvas, ground, (Point){0, 0}, ANCHOR_CENTER);
    }
    if (has_marks(plot)) {
        series_mark(figure->layout, canvas, series, (Point){0, 0}, MARK_RADIUS);
    }
    return canvas_finish(canvas);
}

static const Box *draw_plot(const Figure *figure, const Plot *plot, const Rich *x_name,
                            const Box *y_name) {
    Canvas *canvas = canvas_new(figure->layout);
    double length = plot->x.plan.length;
    for (size_t i = 1; i < plot->y.ticks.count; i++) {
        double value = plot->y.ticks.items[i].value;
        double y = -axis_offset(&plot->y, value);
        canvas_line(canvas, (Point){0, y}, (Point){length, y}, value == 0 ? PEN_AXIS : PEN_GRID);
    }
    axis_draw(canvas, &plot->y, (Point){0, 0});
    Rect side = canvas_bounds(canvas);
    // The axes stand a little apart, so that their first labels cannot meet at the corner.
    axis_draw(canvas, &plot->x, (Point){0, plot->style == PLOT_BARS ? 0 : GAP_SMALL});
    Rect bounds = canvas_bounds(canvas);
    canvas_place(canvas, text_box(figure, x_name, STYLE_BODY, length),
                 (Point){length / 2, bounds.y + bounds.height + GAP_TIGHT / 2}, ANCHOR_TOP);
    if (y_name) {
        canvas_place(canvas, y_name,
                     (Point){fmin(side.x, bounds.x) - GAP_SMALL, -plot->y.plan.length / 2},
                     ANCHOR_RIGHT);
    }
    for (size_t i = 0; i < plot->series_count && !plot->is_blank; i++) {
        draw_series(figure, plot, canvas, i);
    }
    return canvas_finish(canvas);
}

static bool read_plot(Figure *figure, Plot *plot, const Rich *x_name) {
    plot->series_count = figure->items.count;
    plot->headings = ARENA_ARRAY(figure->arena, const Rich *, plot->series_count);
    plot->ranges = ARENA_ARRAY(figure->arena, Extent, plot->series_count);
    csv_add_label(figure, &plot->csv, x_name);
    for (size_t i = 0; i < plot->series_count; i++) {
        plot->headings[i] = figure_item_heading(figure, &figure->items.items[i]);
        if (!plot->headings[i]) {
            return false;
        }
        csv_add_label(figure, &plot->csv, plot->headings[i]);
    }
    csv_end_row(figure, &plot->csv);
    return figure_each_case(figure, read_sample, plot);
}

// A lone series names the axis, unless the author has, and then needs no legend.
static const Box *describe_series(Figure *figure, const Plot *plot, bool names_axis) {
    Legend legend = {0};
    for (size_t i = 0; i < plot->series_count; i++) {
        figure_describe(
            figure, plot->is_blank
                        ? words_say(figure->words, "Blank axes for {1}.", plot->headings[i])
                        : words_say(figure->words, "{1} ranges from {2} to {3}.", plot->headings[i],
                                    typeset_number(figure->arena, plot->ranges[i].low),
                                    typeset_number(figure->arena, plot->ranges[i].high)));
        ARENA_PUSH(figure->arena, &legend,
                   (LegendEntry){series_sample(figure, plot, i), plot->headings[i]});
    }
    bool is_needed = plot->series_count > 1 || (!names_axis && figure->items.items[0].label.text);
    return is_needed ? legend_box(figure, &legend) : NULL;
}

static bool run_plot(Figure *figure) {
    Plot plot = {.style = (PlotStyle)block_choice(figure->block, "style"),
                 .is_blank = given_answers(figure) == ANSWER_HIDDEN};
    if (!figure_loop_names(figure, &plot.name, 1, "n in 0..20")) {
        return false;
    }
    const Rich *x_name = typeset_name(figure->arena, loop_name(figure->loop, plot.name));
    const Rich *y_name = NULL;
    if (!figure_label_option(figure, "x", &x_name) || !figure_label_option(figure, "y", &y_name) ||
        !read_plot(figure, &plot, x_name)) {
        return false;
    }
    csv_finish(figure, &plot.csv);
    bool names_axis = !y_name && plot.series_count == 1;
    const Box *side = text_box(figure, names_axis ? plot.headings[0] : y_name, STYLE_BODY,
                               PLOT_HEIGHT + GAP_LARGE);
    side = side && side->width > GAP_LARGE ? layout_turned(figure->layout, side) : side;
    if (!make_axes(figure, &plot, side ? side->width + GAP_SMALL : 0)) {
        return false;
    }
    const Box *legend = describe_series(figure, &plot, names_axis);
    return figure_show(figure,
                       STACK(figure, GAP_SMALL, draw_plot(figure, &plot, x_name, side), legend),
                       words_say(figure->words, "Plot against {1}", x_name));
}

static const KindOption options[] = {
    {"style", OPTION_CHOICE,
     CHOICES({"points", PLOT_POINTS}, {"lines", PLOT_LINES}, {"bars", PLOT_BARS}),
     "how each series is drawn"},
    {"x", OPTION_TEXT, {"TEXT"}, "names the horizontal axis"},
    {"y", OPTION_TEXT, {"TEXT"}, "names the vertical axis"},
    GIVEN_ZERO_OPTION,
};

const FigureKind plot_kind = {
    .name = "plot",
    .summary = "numbers against the loop's name, as points, lines or bars",
    .items = "an expression for each series, and a 'for' with one name",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "for: n in 0..16\n"
               "style: lines\n"
               "y: P-positions\n"
               "census(lctr, n) \"LCTR\"\n"
               "census(crim, n) \"CRIM\"\n",
    .has_csv = true,
    .run = run_plot,
};
