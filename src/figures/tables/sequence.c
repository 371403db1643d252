// `sequence`: the nim-values or outcomes of a heap game, with its proved period marked.
#include "base/limits.h"
#include "figures/csv.h"
#include "figures/parts.h"
#include "figures/tables/given.h"
#include "figures/tables/kinds.h"

#include <inttypes.h>
#include <math.h>

enum { DEFAULT_HEAPS = 90, USUAL_WIDTH = 30, MOST_DESCRIBED = 30 };
#define ROOMY_CELL 28.0
#define TIGHT_CELL 17.0
#define CELL_HEIGHT 24.0
#define BRACKET_DROP 6.0

typedef enum { SHOW_GRUNDY, SHOW_OUTCOME } Show;

typedef struct {
    Answer answer;
    Value value; // a nim-value or an outcome, unless the answer is hidden
} Heap;

typedef struct {
    const Rich *name;
    Heap *heaps;
    bool shows_outcomes;
    bool has_blanks;
    bool has_period;
    Period period;
    int64_t largest; // of the nim-values shown
} Strip;

typedef struct {
    Range heaps;
    int64_t width;         // 0 to choose one
    const Loop *heap_loop; // gives `given` its n
    const Expression *given;
    VECTOR(Strip) strips;
} Sequences;

typedef struct {
    Figure *figure;
    const Sequences *sequences;
    Strip *strip;
    size_t index;
} Withholding;

static Walk decide_heap(void *context) {
    Withholding *walk = context;
    Heap *heap = &walk->strip->heaps[walk->index];
    if (!given_decide(walk->figure, walk->sequences->given, walk->index++, &heap->answer)) {
        return WALK_FAILED;
    }
    walk->strip->has_blanks = walk->strip->has_blanks || heap->answer == ANSWER_HIDDEN;
    return WALK_ON;
}

static bool solve_heap(Figure *figure, Family family, Strip *strip, int64_t size, Value *value) {
    Arena *scratch = interpreter_scratch(figure->interpreter);
    ArenaMark mark = arena_mark(scratch);
    Position position;
    Outcome outcome = OUTCOME_P;
    int64_t grundy = 0;
    bool ok = family_apply_heap(figure->solver, scratch, family, size, &position) &&
              (strip->shows_outcomes ? position_outcome(figure->solver, position, &outcome)
                                     : position_grundy(figure->solver, position, &grundy));
    arena_release(scratch, mark);
    *value = strip->shows_outcomes ? value_from_outcome(outcome) : value_from_integer(grundy);
    strip->largest = grundy > strip->largest ? grundy : strip->largest;
    return ok;
}

// A period would give away every blank, so a strip with blanks has none.
static bool solve_strip(Figure *figure, const Sequences *sequences, Family family, Strip *strip) {
    for (size_t i = 0; i < sequences->heaps.count; i++) {
        Heap *heap = &strip->heaps[i];
        if (heap->answer != ANSWER_HIDDEN &&
            !solve_heap(figure, family, strip, sequences->heaps.first + (int64_t)i, &heap->value)) {
            return false;
        }
    }
    if (strip->has_blanks) {
        return true;
    }
    Shortcut found = family_try_period(figure->solver, family,
                                       strip->shows_outcomes ? SEQUENCE_OUTCOMES : SEQUENCE_GRUNDY,
                                       &strip->period);
    strip->has_period = found == SHORTCUT_FOUND;
    return found != SHORTCUT_FAILED;
}

static bool add_strip(Figure *figure, Sequences *sequences, Value value, const Rich *label,
                      Span span) {
    Family family;
    if (!value_to_family(figure->interpreter, value, span, &family) ||
        !figure_spend(figure, sequences->heaps.count, span)) {
        return false;
    }
    bool is_chosen = block_option(figure->block, "show").text != NULL;
    Strip strip = {.name = label ? label : typeset_value(&figure->typesetter, value, span),
                   .heaps = ARENA_ARRAY(figure->arena, Heap, sequences->heaps.count),
                   .shows_outcomes = is_chosen ? block_choice(figure->block, "show") == SHOW_OUTCOME
                                               : !family.ruleset->impartial};
    Withholding walk = {figure, sequences, &strip, 0};
    if (!strip.name || (sequences->given && !loop_walk(figure->interpreter, sequences->heap_loop,
                                                       decide_heap, &walk))) {
        return false;
    }
    if (!solve_strip(figure, sequences, family, &strip)) {
        return figure_fail(figure, span);
    }
    ARENA_PUSH(figure->arena, &sequences->strips, strip);
    return true;
}

static bool read_item(Figure *figure, const CaseItem *item, void *context) {
    Value value;
    if (!expression_evaluate(figure->interpreter, item->expression, &value)) {
        return false;
    }
    bool is_several = value_is_collection(value) && value.list.count > 0 &&
                      value.list.items[0].kind == VALUE_RULESET;
    Values members = is_several ? value.list : (Values){&value, 1};
    for (size_t i = 0; i < members.count; i++) {
        if (!add_strip(figure, context, members.items[i], item->label, item->span)) {
            return false;
        }
    }
    return true;
}

static bool read_options(Figure *figure, Sequences *sequences) {
    bool ok = figure_integer_option(figure, "width", 1, LIMIT_THINGS_DRAWN, &sequences->width);
    if (!figure_range_option(figure, "heaps", &sequences->heaps)) {
        return false;
    }
    if (sequences->heaps.first < 0) {
        return diagnostics_error(figure->diagnostics, block_option(figure->block, "heaps"),
                                 "a heap cannot be negative");
    }
    if (!block_option(figure->block, "given").text) {
        return ok;
    }
    const char *text =
        arena_printf(figure->arena, "n in %" PRId64 "..%" PRId64, sequences->heaps.first,
                     sequences->heaps.first + (int64_t)(sequences->heaps.count - 1));
    sequences->heap_loop = loop_parse(figure->interpreter, figure->case_scope,
                                      source_span(source_from_text(figure->arena, "heaps", text)));
    return sequences->heap_loop &&
           given_parse(figure, loop_scope(sequences->heap_loop), &sequences->given) && ok;
}

static const Rich *heap_text(const Figure *figure, const Heap *heap) {
    if (heap->answer == ANSWER_HIDDEN) {
        return NULL;
    }
    return heap->value.kind == VALUE_OUTCOME ? typeset_outcome(figure->arena, heap->value.outcome)
                                             : typeset_number(figure->arena, heap->value.number);
}

// Small nim-values take the colours that `zones` gives its sets, in the same order.
static Ink heap_fill(const Strip *strip, const Heap *heap) {
    if (heap->answer == ANSWER_HIDDEN) {
        return INK_NONE;
    }
    if (strip->shows_outcomes) {
        return outcome_tint(heap->value.outcome);
    }
    int64_t grundy = heap->value.number.numerator;
    return strip->largest < SERIES_COUNT ? ink_series_tint((size_t)grundy)
                                         : ink_ramp((double)grundy / (double)strip->largest);
}

typedef struct {
    const Figure *figure;
    const Strip *strip;
    Range heaps;
    size_t width; // cells in a row
    double cell_width;
    TextStyle style;
    size_t label_step;
} Setting;

static const Box *heap_label(const Setting *setting, size_t index) {
    const Figure *figure = setting->figure;
    return box_text(figure->stage,
                    rich_integer(figure->arena, setting->heaps.first + (int64_t)index),
                    (TextStyle){.size = SIZE_TINY, .ink = INK_MUTED});
}

// Rows of whole periods put equal values in columns. The editions share a width, so not with
// `given`.
static size_t choose_width(const Sequences *sequences, const Strip *strip, size_t fit) {
    size_t usual = fit < USUAL_WIDTH ? fit : USUAL_WIDTH;
    size_t period = (size_t)strip->period.period;
    if (sequences->width > 0) {
        return (size_t)sequences->width < fit ? (size_t)sequences->width : fit;
    }
    if (sequences->heaps.count <= usual) {
        return usual;
    }
    if (strip->has_period && !sequences->given && period <= fit) {
        return period > usual ? period : usual / period * period;
    }
    return usual < 10 ? usual : usual / 10 * 10;
}

static Setting choose_setting(const Figure *figure, const Sequences *sequences,
                              const Strip *strip) {
    Setting setting = {.figure = figure, .strip = strip, .heaps = sequences->heaps};
    const Rich *largest = rich_integer(figure->arena, strip->largest);
    double label = heap_label(&setting, setting.heaps.count - 1)->width + GAP_TIGHT;
    double least =
        fmax(TIGHT_CELL, box_text(figure->stage, largest, STYLE_SMALL)->width + GAP_TIGHT);
    double room = CONTENT_WIDTH - fmax(0, label - TIGHT_CELL);
    setting.width = choose_width(sequences, strip, (size_t)(room / least));
    setting.width = setting.width < setting.heaps.count ? setting.width : setting.heaps.count;
    setting.cell_width = fmin(fmax(ROOMY_CELL, least + GAP_SMALL), room / (double)setting.width);
    bool is_roomy =
        setting.cell_width >= box_text(figure->stage, largest, STYLE_BODY)->width + GAP_SMALL;
    setting.style = is_roomy ? STYLE_BODY : STYLE_SMALL;
    setting.label_step = (size_t)ceil(label / setting.cell_width);
    return setting;
}

// Brackets those of the heaps that are in the row, leaving an end open where they run on.
static void draw_bracket(const Setting *setting, Canvas *canvas, Range row, Range heaps, Pen pen,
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
    double y = CELL_HEIGHT + BRACKET_DROP;
    double tip = y - GAP_TIGHT;
    Point points[] = {
        {left, from == heaps.first ? tip : y}, {left, y}, {right, y}, {right, to == end ? tip : y}};
    canvas_polyline(canvas, points, COUNT_OF(points), pen);
    const Box *label =
        box_text(setting->figure->stage, name, (TextStyle){.size = SIZE_SMALL, .ink = pen.stroke});
    bool was_named =
        heaps.first < row.first && row.first > setting->heaps.first &&
        (double)(row.first - heaps.first) * setting->cell_width >= label->width + GAP_TIGHT;
    if (!was_named && label->width <= right - left) {
        canvas_place(canvas, label, (Point){(left + right) / 2, y + GAP_TIGHT / 2}, ANCHOR_TOP);
    }
}

// The period marked is the first whole one in view.
static void draw_period(const Setting *setting, Canvas *canvas, Range row) {
    Words words = setting->figure->words;
    Period period = setting->strip->period;
    int64_t start = period.preperiod;
    if (start < setting->heaps.first) {
        start += (setting->heaps.first - start + period.period - 1) / period.period * period.period;
    }
    draw_bracket(setting, canvas, row, (Range){0, (size_t)period.preperiod},
                 (Pen){.stroke = INK_MUTED, .width = LINE_THIN, .pattern = LINE_DASHED},
                 words_say(words, "preperiod"));
    draw_bracket(setting, canvas, row, (Range){start, (size_t)period.period},
                 (Pen){.stroke = INK_ACCENT, .width = LINE_BOLD}, words_say(words, "period"));
}

static const Box *draw_row(const Setting *setting, size_t start) {
    const Figure *figure = setting->figure;
    size_t rest = setting->heaps.count - start;
    Range row = {setting->heaps.first + (int64_t)start,
                 rest < setting->width ? rest : setting->width};
    Canvas *canvas = canvas_new(figure->stage);
    for (size_t i = 0; i < row.count; i++) {
        const Heap *heap = &setting->strip->heaps[start + i];
        const Rich *text = heap_text(figure, heap);
        Rect cell = {(double)i * setting->cell_width, 0, setting->cell_width, CELL_HEIGHT};
        answer_draw(canvas, cell, heap->answer, heap_fill(setting->strip, heap),
                    text ? box_text(figure->stage, text, setting->style) : NULL);
        if (i % setting->label_step == 0) {
            const Box *label = heap_label(setting, start + i);
            double x = cell.x + fmax(cell.width, label->width) / 2;
            canvas_place(canvas, label, (Point){x, 0}, ANCHOR_BOTTOM);
        }
    }
    canvas_include(canvas, (Rect){0, 0, 0, 0});
    if (setting->strip->has_period) {
        draw_period(setting, canvas, row);
    }
    return canvas_finish(canvas);
}

static const Rich *period_sentence(const Figure *figure, const Strip *strip) {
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

static const Box *draw_strip(const Figure *figure, const Sequences *sequences, const Strip *strip) {
    Setting setting = choose_setting(figure, sequences, strip);
    BoxList rows = {0};
    for (size_t start = 0; start < setting.heaps.count; start += setting.width) {
        ARENA_PUSH(figure->arena, &rows, draw_row(&setting, start));
    }
    const Box *cells = layout_column(figure->stage, rows, 1.5 * GAP_TIGHT, ALIGN_START);
    const Box *name = text_box_left(figure, strip->name, STYLE_BODY, CONTENT_WIDTH);
    const Box *period =
        text_box_left(figure, period_sentence(figure, strip), STYLE_MUTED, CONTENT_WIDTH);
    const Box *heading = layout_flow(figure->stage, BOXES(name, period),
                                     (Flow){.gap = GAP_MEDIUM, .align = ALIGN_BASELINE});
    return layout_column(figure->stage, BOXES(heading, cells), 1.5 * GAP_TIGHT, ALIGN_START);
}

static void describe_strip(Figure *figure, Range heaps, const Strip *strip) {
    const Rich *texts[MOST_DESCRIBED];
    size_t count = heaps.count < MOST_DESCRIBED ? heaps.count : MOST_DESCRIBED;
    for (size_t i = 0; i < count; i++) {
        texts[i] = heap_text(figure, &strip->heaps[i]);
        texts[i] = texts[i] ? texts[i] : rich_text(figure->arena, "?");
    }
    const Rich *list = rich_join(figure->arena, texts, count, rich_text(figure->arena, ", "));
    const Rich *first = rich_integer(figure->arena, heaps.first);
    figure_describe(figure,
                    strip->shows_outcomes
                        ? words_say(figure->words, "The outcomes of {1} from heap {2}: {3}.",
                                    strip->name, first, list)
                        : words_say(figure->words, "The nim-values of {1} from heap {2}: {3}.",
                                    strip->name, first, list));
    figure_describe(figure, period_sentence(figure, strip));
}

static bool write_csv(Figure *figure, const Sequences *sequences) {
    Span span = figure->block->span;
    Csv csv = {0};
    csv_add_label(figure, &csv, words_say(figure->words, "heap"));
    for (size_t i = 0; i < sequences->strips.count; i++) {
        csv_add_label(figure, &csv, sequences->strips.items[i].name);
    }
    csv_end_row(figure, &csv);
    bool ok = true;
    for (size_t index = 0; ok && index < sequences->heaps.count; index++) {
        Value size = value_from_integer(sequences->heaps.first + (int64_t)index);
        ok = csv_add_result(figure, &csv, size, span);
        for (size_t i = 0; ok && i < sequences->strips.count; i++) {
            const Heap *heap = &sequences->strips.items[i].heaps[index];
            if (heap->answer == ANSWER_HIDDEN) {
                csv_add_blank(figure, &csv);
            } else {
                ok = csv_add_result(figure, &csv, heap->value, span);
            }
        }
        csv_end_row(figure, &csv);
    }
    csv_finish(figure, &csv);
    return ok;
}

static bool run_sequence(Figure *figure) {
    Sequences sequences = {.heaps = {0, DEFAULT_HEAPS}};
    if (!read_options(figure, &sequences) || !figure_each_item(figure, read_item, &sequences) ||
        !write_csv(figure, &sequences)) {
        return false;
    }
    BoxList boxes = {0};
    for (size_t i = 0; i < sequences.strips.count; i++) {
        const Strip *strip = &sequences.strips.items[i];
        describe_strip(figure, sequences.heaps, strip);
        ARENA_PUSH(figure->arena, &boxes, draw_strip(figure, &sequences, strip));
    }
    return figure_show(figure, layout_column(figure->stage, boxes, GAP_LARGE, ALIGN_START),
                       sequences.strips.items[0].shows_outcomes
                           ? words_say(figure->words, "Outcomes, heap by heap")
                           : words_say(figure->words, "Nim-values, heap by heap"));
}

static const KindOption options[] = {
    {"heaps", OPTION_TEXT, "A..B", "the heaps shown; 0..89 by default"},
    {"width", OPTION_TEXT, "N", "cells in a row, if that many fit"},
    {"show", OPTION_CHOICE, "grundy|outcome", "what a cell holds; a partizan game shows outcomes"},
    GIVEN_OPTION,
};

const FigureKind sequence_kind = {
    .name = "sequence",
    .summary = "the nim-values or outcomes of a heap game, with its proved period",
    .items = "heap rulesets",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "heaps: 0..29\n"
               "subtraction({2,4,7})\n",
    .has_csv = true,
    .run = run_sequence,
};
