#include "figures/widgets/heap_strip.h"

#include "figures/widgets/common.h"

#include <math.h>

enum { USUAL_WIDTH = 30, LABEL_STRIDE = 5 };
#define ROOMY_CELL 28.0
#define TIGHT_CELL 17.0
#define CELL_HEIGHT 24.0
#define BRACKET_Y (CELL_HEIGHT + GAP_SMALL)

typedef struct {
    const Figure *figure;
    const HeapStrip *strip;
    IntegerRange heaps;
    bool is_question; // in either edition
    size_t width;     // cells in a row
    double cell_width;
    double overhang; // of a heap's number, beyond its cell
    TextStyle style;
    size_t label_step;
} StripLayout;

const Rich *heap_text(const Figure *figure, const StripCell *heap) {
    if (heap->answer == ANSWER_HIDDEN) {
        return NULL;
    }
    return heap->value.kind == VALUE_OUTCOME ? typeset_outcome(figure->arena, heap->value.outcome)
                                             : typeset_number(figure->arena, heap->value.number);
}

// Zero has the colour of a P-position. In print a ramp of greys would drown it.
static Ink heap_fill(const StripLayout *plan, const StripCell *heap) {
    if (heap->answer == ANSWER_HIDDEN) {
        return INK_NONE;
    }
    if (plan->strip->shows_outcomes) {
        return outcome_tint(heap->value.outcome);
    }
    int64_t grundy = heap->value.number.numerator;
    if (grundy == 0 || plan->figure->layout->theme == THEME_PRINT) {
        return outcome_tint(grundy == 0 ? OUTCOME_P : OUTCOME_N);
    }
    return ink_ramp((double)(grundy - 1) / fmax(3, (double)(plan->strip->largest - 1)));
}

static const Box *heap_label(const StripLayout *plan, size_t index) {
    const Figure *figure = plan->figure;
    return box_text(figure->layout, rich_integer(figure->arena, plan->heaps.first + (int64_t)index),
                    (TextStyle){.size = SIZE_TINY, .ink = INK_MUTED});
}

// Rows of whole periods put equal values in columns, which would give a question away.
static size_t choose_width(const StripLayout *plan, size_t wanted, size_t fit) {
    size_t usual = fit < USUAL_WIDTH ? fit : USUAL_WIDTH;
    size_t period = (size_t)plan->strip->period.period;
    if (wanted > 0) {
        return wanted < fit ? wanted : fit;
    }
    if (plan->heaps.count <= usual) {
        return usual;
    }
    if (plan->strip->has_period && !plan->is_question && period <= fit) {
        return period > usual ? period : usual / period * period;
    }
    return usual < 10 ? usual : usual / 10 * 10;
}

static StripLayout choose_layout(const Figure *figure, const HeapStrip *strip, IntegerRange heaps,
                                 size_t width) {
    StripLayout plan = {.figure = figure,
                        .strip = strip,
                        .heaps = heaps,
                        .is_question = block_option(figure->block, "given").text != NULL};
    const Rich *largest = rich_integer(figure->arena, strip->largest);
    double label = heap_label(&plan, heaps.count - 1)->width + GAP_TIGHT;
    double least =
        fmax(TIGHT_CELL, box_text(figure->layout, largest, STYLE_SMALL)->width + GAP_TIGHT);
    double room = figure->layout->width - fmax(0, label - least);
    plan.width = choose_width(&plan, width, (size_t)fmax(1, room / least));
    plan.width = plan.width < heaps.count ? plan.width : heaps.count;
    plan.cell_width = fmin(fmax(ROOMY_CELL, least + GAP_SMALL), room / (double)plan.width);
    plan.overhang = fmax(0, label - plan.cell_width) / 2;
    bool is_roomy =
        plan.cell_width >= box_text(figure->layout, largest, STYLE_BODY)->width + GAP_SMALL;
    plan.style = is_roomy ? STYLE_BODY : STYLE_SMALL;
    // Many rows with every heap numbered are hard to read, but a student needs the numbers.
    bool wants_all =
        plan.is_question || heaps.count == plan.width || plan.width < 2 * (size_t)LABEL_STRIDE;
    plan.label_step = wants_all && label <= plan.cell_width
                          ? 1
                          : LABEL_STRIDE * (size_t)ceil(label / plan.cell_width / LABEL_STRIDE);
    return plan;
}

// An end of a bracket turns up where the heaps end, and is an arrow where they run on.
static void draw_arm(Canvas *canvas, double from, double to, bool runs_on, Pen pen) {
    Point points[] = {{from, BRACKET_Y}, {to, BRACKET_Y}, {to, BRACKET_Y - GAP_TIGHT - 1}};
    if (runs_on) {
        canvas_arrow(canvas, points[0], points[1], pen);
    } else {
        canvas_polyline(canvas, points, COUNT_OF(points), pen);
    }
}

static void draw_bracket(const StripLayout *plan, Canvas *canvas, IntegerRange row,
                         IntegerRange heaps, Ink ink, const Rich *name) {
    int64_t row_end = row.first + (int64_t)row.count;
    int64_t end = heaps.first + (int64_t)heaps.count;
    int64_t from = heaps.first > row.first ? heaps.first : row.first;
    int64_t to = end < row_end ? end : row_end;
    if (from >= to) {
        return;
    }
    double left = (double)(from - row.first) * plan->cell_width + GAP_TIGHT / 2;
    double right = (double)(to - row.first) * plan->cell_width - GAP_TIGHT / 2;
    double middle = (left + right) / 2;
    const Box *label =
        box_text(plan->figure->layout, name, (TextStyle){.size = SIZE_SMALL, .ink = ink});
    double opening = 0;
    if (label->width + GAP_LARGE <= right - left) {
        opening = label->width / 2 + GAP_TIGHT;
        canvas_place(canvas, label, (Point){middle, BRACKET_Y - 1}, ANCHOR_CENTER);
    } else if (label->width <= right - left) {
        canvas_place(canvas, label, (Point){middle, BRACKET_Y + 1}, ANCHOR_TOP);
    }
    Pen pen = {.stroke = ink, .width = ink == INK_TEXT ? LINE_BOLD : LINE_HAIR};
    draw_arm(canvas, middle - opening, left, from > heaps.first, pen);
    draw_arm(canvas, middle + opening, right, to < end, pen);
}

// The period marked is the first whole one in view.
static void draw_period(const StripLayout *plan, Canvas *canvas, IntegerRange row) {
    Words words = plan->figure->words;
    Period period = plan->strip->period;
    int64_t start = period.preperiod;
    if (start < plan->heaps.first) {
        start += (plan->heaps.first - start + period.period - 1) / period.period * period.period;
    }
    draw_bracket(plan, canvas, row, (IntegerRange){0, (size_t)period.preperiod}, INK_MUTED,
                 words_say(words, "preperiod"));
    draw_bracket(plan, canvas, row, (IntegerRange){start, (size_t)period.period}, INK_TEXT,
                 words_say(words, "period"));
}

static const Box *draw_row(const StripLayout *plan, size_t start) {
    const Figure *figure = plan->figure;
    size_t rest = plan->heaps.count - start;
    IntegerRange row = {plan->heaps.first + (int64_t)start,
                        rest < plan->width ? rest : plan->width};
    // Round numbers are labelled, unless the row is so short that it might hold none.
    size_t phase = row.count < plan->label_step ? 0 : (size_t)row.first;
    Canvas *canvas = canvas_new(figure->layout);
    for (size_t i = 0; i < row.count; i++) {
        const StripCell *heap = &plan->strip->heaps[start + i];
        const Rich *text = heap_text(figure, heap);
        Rect cell = {(double)i * plan->cell_width, 0, plan->cell_width, CELL_HEIGHT};
        answer_draw(canvas, cell, heap->answer, heap_fill(plan, heap),
                    text ? box_text(figure->layout, text, plan->style) : NULL);
        if ((phase + i) % plan->label_step == 0) {
            canvas_place(canvas, heap_label(plan, start + i), (Point){cell.x + cell.width / 2, 0},
                         ANCHOR_BOTTOM);
        }
    }
    canvas_include(canvas, (Rect){-plan->overhang, 0, 0, 0});
    if (plan->strip->has_period) {
        draw_period(plan, canvas, row);
    }
    return canvas_finish(canvas);
}

const Rich *strip_period_sentence(const Figure *figure, const HeapStrip *strip) {
    if (strip->has_blanks) {
        return NULL;
    }
    if (!strip->has_period) {
        return words_say(figure->words, "No period was proved.");
    }
    const Rich *period = rich_integer(figure->arena, strip->period.period);
    if (strip->period.preperiod == 0) {
        return words_say(figure->words, "Period {1}, from the start.", period);
    }
    return words_say(figure->words, "Period {1}, after a preperiod of {2}.", period,
                     rich_integer(figure->arena, strip->period.preperiod));
}

const Box *strip_box(const Figure *figure, const HeapStrip *strip, IntegerRange heaps,
                     size_t width) {
    StripLayout plan = choose_layout(figure, strip, heaps, width);
    BoxList rows = {0};
    for (size_t start = 0; start < heaps.count; start += plan.width) {
        ARENA_PUSH(figure->arena, &rows, draw_row(&plan, start));
    }
    const Box *cells = layout_column(figure->layout, rows, GAP_SMALL, ALIGN_START);
    const Box *name = text_box_left(figure, strip->name, STYLE_BODY, figure->layout->width);
    const Box *period = text_box_left(figure, strip_period_sentence(figure, strip), STYLE_MUTED,
                                      figure->layout->width);
    const Box *heading = layout_flow(figure->layout, BOXES(name, period),
                                     (Flow){.gap = GAP_MEDIUM, .align = ALIGN_BASELINE});
    return layout_column(figure->layout, BOXES(heading, cells), GAP_SMALL, ALIGN_START);
}
