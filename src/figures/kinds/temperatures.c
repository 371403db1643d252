// `temperatures`: a bar for each part of a sum, as long as the part is hot.
#include "figures/widgets/axis.h"
#include "figures/widgets/common.h"
#include "figures/widgets/question.h"
#include "theory/thermograph.h"

#include <math.h>

enum { LONGEST_PROMINENT = 32 };
#define LABEL_WIDTH 160.0
#define PART_WIDTH 190.0
#define LONGEST_AXIS 320.0
#define SHORTEST_AXIS 120.0
#define BAR_HEIGHT 15.0
#define WIDEST_READING 70.0

typedef enum { ORDER_HOTTEST, ORDER_WRITTEN } Order;

typedef struct {
    const SumPart *part;
    Game value;
    Dyadic temperature;
    bool is_number;
    const Box *label;
    const Box *name;
    const Box *reading;
} Bar;

typedef struct {
    Bar *bars;
    size_t count;
    Dyadic hottest; // 0 if every part is a number
    Game total;
    bool is_blank; // then nothing is known of the bars but their parts
} Chart;

// Numbers come last, in the order written, as do ties.
static int compare_bars(const void *first_bar, const void *second_bar) {
    const Bar *first = first_bar;
    const Bar *second = second_bar;
    int order = (int)first->is_number - (int)second->is_number;
    if (order == 0 && !first->is_number) {
        order = dyadic_compare(second->temperature, first->temperature);
    }
    return order != 0 ? order : (first->part > second->part) - (first->part < second->part);
}

static bool compute_chart(Figure *figure, const Sum *sum, Chart *chart) {
    const Game *values = figure_sum_values(figure, sum, &chart->total);
    if (!values) {
        return false;
    }
    for (size_t i = 0; i < chart->count; i++) {
        Bar *bar = &chart->bars[i];
        bar->value = values[i];
        bar->is_number = game_is_number(figure->engine, values[i]);
        if (!game_temperature(figure->engine, bar->value, &bar->temperature)) {
            return figure_fail(figure, bar->part->span);
        }
        if (dyadic_compare(bar->temperature, chart->hottest) > 0) {
            chart->hottest = bar->temperature;
        }
    }
    if (block_choice(figure->block, "order") == ORDER_HOTTEST) {
        qsort(chart->bars, chart->count, sizeof(Bar), compare_bars);
    }
    return true;
}

static bool is_hottest(const Chart *chart, const Bar *bar) {
    return !bar->is_number && dyadic_compare(bar->temperature, chart->hottest) == 0;
}

static bool typeset_bar(Figure *figure, const Chart *chart, Bar *bar) {
    const SumPart *part = bar->part;
    bar->label =
        text_box_left(figure, part->label, STYLE_BODY, narrowed(figure->layout, LABEL_WIDTH));
    if (chart->is_blank) {
        bar->name = posed_position_box(figure, position_of_part(&part->part), part->written,
                                       part->span, narrowed(figure->layout, PART_WIDTH));
        bar->reading = blank_box(figure, BLANK_WIDTH);
        return bar->name != NULL;
    }
    bar->name = valued_position_box(figure, position_of_part(&part->part), part->written,
                                    bar->value, part->span, narrowed(figure->layout, PART_WIDTH));
    if (bar->is_number) {
        bar->reading = box_text(figure->layout, words_say(figure->words, "settled"),
                                (TextStyle){.size = SIZE_SMALL, .ink = INK_MUTED, .italic = true});
    } else {
        bar->reading = text_box_left(figure, typeset_dyadic(figure->arena, bar->temperature),
                                     (TextStyle){.bold = is_hottest(chart, bar)}, WIDEST_READING);
    }
    return bar->name != NULL;
}

// Draws one row whose top is at `y`, with the axis's zero at x = 0, and returns its height.
static double draw_bar(Canvas *canvas, const Chart *chart, const Bar *bar, const Axis *axis,
                       Point corner) {
    double height =
        fmax(fmax(bar->name->height, bar->reading->height), bar->label ? bar->label->height : 0) +
        GAP_SMALL + GAP_TIGHT / 2;
    double middle = corner.y + height / 2;
    if (bar->label) {
        canvas_place(canvas, bar->label, (Point){corner.x, middle}, ANCHOR_LEFT);
    }
    canvas_place(canvas, bar->name, (Point){-GAP_MEDIUM, middle}, ANCHOR_RIGHT);
    double length = 0;
    if (chart->is_blank) {
        length = axis->plan.length;
        canvas_rect(canvas, (Rect){0, middle - BAR_HEIGHT / 2, length, BAR_HEIGHT}, 0,
                    (Pen){.stroke = INK_RULE, .pattern = LINE_DOTTED});
    } else if (!bar->is_number) {
        // A part at temperature 0 is still worth a move, so it keeps a sliver.
        length = fmax(LINE_BOLD, axis_offset(axis, dyadic_to_double(bar->temperature)));
        canvas_rect(
            canvas, (Rect){0, middle - BAR_HEIGHT / 2, length, BAR_HEIGHT}, 0,
            is_hottest(chart, bar)
                ? (Pen){.fill = INK_RULE, .stroke = INK_TEXT, .sharp = true}
                : (Pen){.fill = INK_WASH, .stroke = INK_MUTED, .width = LINE_HAIR, .sharp = true});
    }
    canvas_place(canvas, bar->reading, (Point){length + GAP_SMALL, middle}, ANCHOR_LEFT);
    return height;
}

static const Box *draw_chart(const Figure *figure, const Chart *chart) {
    double labels = 0;
    double names = 0;
    double readings = 0;
    for (size_t i = 0; i < chart->count; i++) {
        const Bar *bar = &chart->bars[i];
        labels = fmax(labels, bar->label ? bar->label->width + GAP_MEDIUM : 0);
        names = fmax(names, bar->name->width + GAP_MEDIUM);
        readings = fmax(readings, bar->reading->width + GAP_SMALL);
    }
    bool is_hot = chart->hottest.numerator > 0;
    double room = figure->layout->width - labels - names - fmax(readings, WIDEST_READING);
    Axis axis =
        chart->is_blank
            ? axis_blank(figure, fmin(LONGEST_AXIS, room), false)
            : axis_make(figure, (AxisPlan){
                                    .high = is_hot ? dyadic_to_double(chart->hottest) : 1,
                                    .length = is_hot ? fmin(LONGEST_AXIS, room) : SHORTEST_AXIS,
                                    .steps = is_hot ? STEPS_HALVING : STEPS_WHOLE,
                                    .ends_on_ticks = true,
                                });
    Canvas *canvas = canvas_new(figure->layout);
    double y = 0;
    for (size_t i = 0; i < chart->count; i++) {
        y += draw_bar(canvas, chart, &chart->bars[i], &axis, (Point){-labels - names, y});
    }
    y += GAP_TIGHT;
    canvas_line(canvas, (Point){0, 0}, (Point){0, y}, PEN_AXIS);
    axis_draw(canvas, &axis, (Point){0, y});
    Rect bounds = canvas_bounds(canvas);
    canvas_place(canvas,
                 box_text(figure->layout, words_say(figure->words, "temperature"), STYLE_MUTED),
                 (Point){axis.plan.length / 2, bounds.y + bounds.height}, ANCHOR_TOP);
    return canvas_finish(canvas);
}

static const Box *summarise(Figure *figure, const Chart *chart) {
    if (chart->is_blank) {
        return STACK(figure, GAP_TIGHT,
                     wide_text_box(figure, words_say(figure->words, "The total:"), STYLE_BODY),
                     mean_and_stops_blanks(figure, words_say(figure->words, "value")));
    }
    Arena *arena = figure->arena;
    Dyadic mean;
    if (!game_mean(figure->engine, chart->total, &mean)) {
        return NULL;
    }
    const Rich *total = typeset_game(&figure->typesetter, chart->total, figure->block->span);
    if (!total) {
        return NULL;
    }
    const Rich *facts =
        words_say(figure->words, "The total has mean {1}, Left stop {2} and Right stop {3}.",
                  typeset_dyadic(arena, mean),
                  typeset_dyadic(arena, game_stop(figure->engine, chart->total, PLAYER_LEFT)),
                  typeset_dyadic(arena, game_stop(figure->engine, chart->total, PLAYER_RIGHT)));
    const Rich *value = typeset_shortens(&figure->typesetter, chart->total)
                            ? words_say(figure->words, "Its value is too long to write out.")
                            : words_say(figure->words, "Its value is {1}.", total);
    figure_describe(figure, facts);
    figure_describe(figure, value);
    // A long value is there for reference, and should not shout down the bars.
    TextStyle style = rich_length(total) > LONGEST_PROMINENT ? STYLE_MUTED : STYLE_BODY;
    return STACK(figure, GAP_TIGHT, wide_text_box(figure, facts, STYLE_BODY),
                 wide_text_box(figure, value, style));
}

static void describe_bar(Figure *figure, const Chart *chart, const Bar *bar) {
    const Rich *name = bar->part->written;
    if (chart->is_blank) {
        figure_describe(figure, words_say(figure->words, "It shows {1}.", name));
        return;
    }
    figure_describe(figure, bar->is_number
                                ? words_say(figure->words, "{1} is settled.", name)
                                : words_say(figure->words, "{1} has temperature {2}.", name,
                                            typeset_dyadic(figure->arena, bar->temperature)));
}

static bool run_temperatures(Figure *figure) {
    Sum sum = {0};
    if (!figure_read_sum(figure, &sum)) {
        return false;
    }
    Chart chart = {.bars = ARENA_ARRAY(figure->arena, Bar, sum.parts.count),
                   .count = sum.parts.count,
                   .is_blank = given_answers(figure) == ANSWER_HIDDEN};
    for (size_t i = 0; i < chart.count; i++) {
        chart.bars[i].part = &sum.parts.items[i];
    }
    if (!chart.is_blank && !compute_chart(figure, &sum, &chart)) {
        return false;
    }
    for (size_t i = 0; i < chart.count; i++) {
        if (!typeset_bar(figure, &chart, &chart.bars[i])) {
            return false;
        }
        describe_bar(figure, &chart, &chart.bars[i]);
    }
    const Box *summary = summarise(figure, &chart);
    return summary &&
           figure_show(figure, STACK(figure, GAP_MEDIUM, draw_chart(figure, &chart), summary),
                       words_say(figure->words, "Temperatures of the parts of a sum"));
}

static const KindOption options[] = {
    {"order", OPTION_CHOICE, CHOICES({"hottest", ORDER_HOTTEST}, {"written", ORDER_WRITTEN}),
     "the order of the bars"},
    GIVEN_ZERO_OPTION,
};

const FigureKind temperatures_kind = {
    .name = "temperatures",
    .summary = "a bar for the temperature of each part of a sum",
    .items = "a sum",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "{6|0} \"a big fight\"\n"
               "{2|0} \"a smaller one\"\n"
               "{0|1} \"nothing to fight for\"\n",
    .run = run_temperatures,
};
