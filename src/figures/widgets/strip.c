#include "figures/widgets/strip.h"

#include "figures/widgets/common.h"

#include <math.h>

enum { USUAL_WIDTH = 30, LABEL_STRIDE = 5 };
#define ROOMY_CELL 28.0
#define TIGHT_CELL 17.0
#define CELL_HEIGHT 24.0
#define BRACKET_Y (CELL_HEIGHT + GAP_SMALL)

typedef struct {
    const Figure *figure;
    const Strip *strip;
    Range heaps;
    bool is_question; // in either edition
    size_t width;     // cells in a row
    double cell_width;
    double overhang; // of a heap's number, beyond its cell
    TextStyle style;
    size_t label_step;
} Setting;

const Rich *heap_text(const Figure *figure, const Heap *heap) {
    if (heap->answer == ANSWER_HIDDEN) {
        return NULL;
    }
    return heap->value.kind == VALUE_OUTCOME ? typeset_outcome(figure->arena, heap->value.outcome)
                                             : typeset_number(figure->arena, heap->value.number);
}

// Zero has the colour of a P-position. In print a ramp of greys would drown it.
static Ink heap_fill(const Setting *setting, const Heap *heap) {
    if (heap->answer == ANSWER_HIDDEN) {
        return INK_NONE;
    }
    if (setting->strip->shows_outcomes) {
        return outcome_tint(heap->value.outcome);
    }
    int64_t grundy = heap->value.number.numerator;
    if (grundy == 0 || setting->figure->stage->theme == THEME_PRINT) {
        return outcome_tint(grundy == 0 ? OUTCOME_P : OUTCOME_N);
    }
    return ink_ramp((double)(grundy - 1) / fmax(3, (double)(setting->strip->largest - 1)));
}

static const Box *heap_label(const Setting *setting, size_t index) {
    const Figure *figure = setting->figure;
    return box_text(figure->stage,
                    rich_integer(figure->arena, setting->heaps.first + (int64_t)index),
                    (TextStyle){.size = SIZE_TINY, .ink = INK_MUTED});
}

// Rows of whole periods put equal values in columns, which would give a question away.
static size_t choose_width(const Setting *setting, size_t wanted, size_t fit) {
    size_t usual = fit < USUAL_WIDTH ? fit : USUAL_WIDTH;
    size_t period = (size_t)setting->strip->period.period;
    if (wanted > 0) {
        return wanted < fit ? wanted : fit;
    }
    if (setting->heaps.count <= usual) {
        return usual;
    }
    if (setting->strip->has_period && !setting->is_question && period <= fit) {
        return period > usual ? period : usual / period * period;
    }
    return usual < 10 ? usual : usual / 10 * 10;
}

static Setting choose_setting(const Figure *figure, const Strip *strip, Range heaps, size_t width) {
    Setting setting = {.figure = figure,
                       .strip = strip,
                       .heaps = heaps,
                       .is_question = block_option(figure->block, "given").text != NULL};
    const Rich *largest = rich_integer(figure->arena, strip->largest);
    double label = heap_label(&setting, heaps.count - 1)->width + GAP_TIGHT;
    double least =
        fmax(TIGHT_CELL, box_text(figure->stage, largest, STYLE_SMALL)->width + GAP_TIGHT);
    double room = CONTENT_WIDTH - fmax(0, label - least);
    setting.width = choose_width(&setting, width, (size_t)(room / least));
    setting.width = setting.width < heaps.count ? setting.width : heaps.count;
    setting.cell_width = fmin(fmax(ROOMY_CELL, least + GAP_SMALL), room / (double)setting.width);
    setting.overhang = fmax(0, label - setting.cell_width) / 2;
    bool is_roomy =
        setting.cell_width >= box_text(figure->stage, largest, STYLE_BODY)->width + GAP_SMALL;
    setting.style = is_roomy ? STYLE_BODY : STYLE_SMALL;
    // Many rows with every heap numbered are hard to read, but a student needs the numbers.
    bool wants_all = setting.is_question || heaps.count == setting.width ||
                     setting.width < 2 * (size_t)LABEL_STRIDE;
    setting.label_step =
        wants_all && label <= setting.cell_width
            ? 1
            : LABEL_STRIDE * (size_t)ceil(label / setting.cell_width / LABEL_STRIDE);
    return setting;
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

static void draw_bracket(const Setting *setting, Canvas *canvas, Range row, Range heaps, Ink ink,
                         const Rich *name) {
    int64_t row_end = row.first + (int64_t)row.count;
    int64_t end = heaps.first + (int64_t)heaps.count;
    int64_t from = heaps.first > row.first ? heaps.first : row.first;
    int64_t to = end < row_end ? end : row_end;
    if (from >= to) {
        return;
    }
    double left = (double)(from - row.first) * setting->cell_width + GAP_TIGHT / 2;
    double right = (double)(to - row.first) * setting->cell_width - GAP_TIGHT / 2;
    double middle = (left + right) / 2;
    const Box *label =
        box_text(setting->figure->stage, name, (TextStyle){.size = SIZE_SMALL, .ink = ink});
    double opening = 0;
    if (label->width + GAP_LARGE <= right - left) {
        opening = label->width / 2 + GAP_TIGHT;
        canvas_place(canvas, label, (Point){middle, BRACKET_Y - 1}, ANCHOR_CENTER);
    } else if (label->width <= right - left) {
        canvas_place(canvas, label, (Point){middle, BRACKET_Y + 1}, ANCHOR_TOP);
    }
    Pen pen = {.stroke = ink, .width = ink == INK_ACCENT ? LINE_BOLD : LINE_HAIR};
    draw_arm(canvas, middle - opening, left, from > heaps.first, pen);
    draw_arm(canvas, middle + opening, right, to < end, pen);
}

// The period marked is the first whole one in view.
static void draw_period(const Setting *setting, Canvas *canvas, Range row) {
    Words words = setting->figure->words;
    Period period = setting->strip->period;
    int64_t start = period.preperiod;
    if (start < setting->heaps.first) {
        start += (setting->heaps.first - start + period.period - 1) / period.period * period.period;
    }
    draw_bracket(setting, canvas, row, (Range){0, (size_t)period.preperiod}, INK_MUTED,
                 words_say(words, "preperiod"));
    draw_bracket(setting, canvas, row, (Range){start, (size_t)period.period}, INK_ACCENT,
                 words_say(words, "period"));
}

static const Box *draw_row(const Setting *setting, size_t start) {
    const Figure *figure = setting->figure;
    size_t rest = setting->heaps.count - start;
    Range row = {setting->heaps.first + (int64_t)start,
                 rest < setting->width ? rest : setting->width};
    // Round numbers are labelled, unless the row is so short that it might hold none.
    size_t phase = row.count < setting->label_step ? 0 : (size_t)row.first;
    Canvas *canvas = canvas_new(figure->stage);
    for (size_t i = 0; i < row.count; i++) {
        const Heap *heap = &setting->strip->heaps[start + i];
        const Rich *text = heap_text(figure, heap);
        Rect cell = {(double)i * setting->cell_width, 0, setting->cell_width, CELL_HEIGHT};
        answer_draw(canvas, cell, heap->answer, heap_fill(setting, heap),
                    text ? box_text(figure->stage, text, setting->style) : NULL);
        if ((phase + i) % setting->label_step == 0) {
            canvas_place(canvas, heap_label(setting, start + i),
                         (Point){cell.x + cell.width / 2, 0}, ANCHOR_BOTTOM);
        }
    }
    canvas_include(canvas, (Rect){-setting->overhang, 0, 0, 0});
    if (setting->strip->has_period) {
        draw_period(setting, canvas, row);
    }
    return canvas_finish(canvas);
}

const Rich *strip_period_sentence(const Figure *figure, const Strip *strip) {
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

const Box *strip_box(const Figure *figure, const Strip *strip, Range heaps, size_t width) {
    Setting setting = choose_setting(figure, strip, heaps, width);
    BoxList rows = {0};
    for (size_t start = 0; start < heaps.count; start += setting.width) {
        ARENA_PUSH(figure->arena, &rows, draw_row(&setting, start));
    }
    const Box *cells = layout_column(figure->stage, rows, GAP_SMALL, ALIGN_START);
    const Box *name = text_box_left(figure, strip->name, STYLE_BODY, CONTENT_WIDTH);
    const Box *period =
        text_box_left(figure, strip_period_sentence(figure, strip), STYLE_MUTED, CONTENT_WIDTH);
    const Box *heading = layout_flow(figure->stage, BOXES(name, period),
                                     (Flow){.gap = GAP_MEDIUM, .align = ALIGN_BASELINE});
    return layout_column(figure->stage, BOXES(heading, cells), GAP_SMALL, ALIGN_START);
}
