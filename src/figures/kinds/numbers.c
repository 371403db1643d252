// Numbers in their tree, forms by the numbers that fit between their options, and other games by
// the numbers that they are confused with.
#include "figures/block/given.h"
#include "figures/widgets/number_tree.h"
#include "figures/widgets/posed.h"

enum { USUAL_DAYS = 4, MOST_DAYS = 6, MOST_ITEMS = 500, THINGS_IN_LINE = 30 };

#define BLANK_WIDTH 200.0

typedef struct {
    bool is_number;
    bool has_interval;
    Number number;
    Interval interval; // of the numbers that fit if it is a number, and else of confusion
    const Rich *sentence;
} Finding;

// Such as 1 ≤ x < 2. At least one end is finite.
static const Rich *inequality(Arena *arena, Interval interval) {
    const Rich *x = rich_variable(arena, "x");
    const Rich *low = typeset_dyadic(arena, interval.low.at);
    const bool holds_low = interval.low.kind == END_CLOSED;
    if (interval.high.kind == END_INFINITE) {
        return rich_wrap(arena, RICH_MATH,
                         RICH_JOIN(arena, x, typeset_operator(arena, holds_low ? ">=" : ">"), low));
    }
    const Rich *from = interval.low.kind == END_INFINITE
                           ? NULL
                           : RICH_JOIN(arena, low, typeset_operator(arena, holds_low ? "<=" : "<"));
    return rich_wrap(
        arena, RICH_MATH,
        RICH_JOIN(arena, from, x,
                  typeset_operator(arena, interval.high.kind == END_CLOSED ? "<=" : "<"),
                  typeset_dyadic(arena, interval.high.at)));
}

static bool ends_meet(Interval interval) {
    return interval.low.kind != END_INFINITE && interval.high.kind != END_INFINITE &&
           dyadic_compare(interval.low.at, interval.high.at) == 0;
}

// "written = value", or just one of them if they read the same.
static const Rich *with_value(const Figure *figure, const Rich *written, const Rich *value) {
    return rich_reads_same(figure, written, value) ? value : rich_equation(figure, written, value);
}

static bool find_birthday(Figure *figure, const Posed *posed, Number number, Finding *finding) {
    const Rich *value = figure_typeset(figure, value_from_number(number), posed->span);
    if (!value) {
        return false;
    }
    const Rich *name = with_value(figure, posed->written, value);
    *finding = (Finding){.is_number = true, .number = number};
    if (!number_is_dyadic(number)) {
        finding->sentence =
            words_say(figure->words, "{1} is not dyadic, so it is born only on day ω.", name);
        return true;
    }
    Game game = GAME_NONE;
    int64_t day = 0;
    if (!value_to_game(figure->interpreter, value_from_number(number), posed->span, &game)) {
        return false;
    }
    if (!game_birthday(figure->engine, game, &day)) {
        return figure_fail(figure, posed->span);
    }
    finding->sentence =
        words_say(figure->words, "{1} is born on day {2}.", name, rich_integer(figure->arena, day));
    return true;
}

static const Rich *simplest_sentence(const Figure *figure, const Rich *name, Interval interval) {
    if (interval.low.kind == END_INFINITE && interval.high.kind == END_INFINITE) {
        return words_say(figure->words,
                         "{1}, the simplest of all numbers, as there are no options.", name);
    }
    if (ends_meet(interval)) {
        return words_say(figure->words, "{1}, the only number that fits between the options.",
                         name);
    }
    return words_say(figure->words, "{1}, the simplest number that fits between the options: {2}.",
                     name, inequality(figure->arena, interval));
}

// A game that is confused with no number is a little more or a little less than its stop.
static const Rich *confusion_sentence(const Figure *figure, const Rich *name, Interval interval) {
    const Words words = figure->words;
    const Rich *stop = typeset_dyadic(figure->arena, interval.low.at);
    if (!ends_meet(interval)) {
        return words_say(words, "{1} is not a number. It is confused with the numbers {2}.", name,
                         inequality(figure->arena, interval));
    }
    if (interval.low.kind == END_OPEN) {
        return words_say(words,
                         "{1} is not a number. It is greater than {2}, but less than every number "
                         "above {2}.",
                         name, stop);
    }
    if (interval.high.kind == END_OPEN) {
        return words_say(words,
                         "{1} is not a number. It is less than {2}, but greater than every number "
                         "below {2}.",
                         name, stop);
    }
    return words_say(words, "{1} is not a number. It is confused with {2} and no other number.",
                     name, stop);
}

static bool find(Figure *figure, const Posed *posed, Finding *finding) {
    if (posed->value.kind == VALUE_NUMBER) {
        return find_birthday(figure, posed, posed->value.number, finding);
    }
    Game game = GAME_NONE;
    if (!value_to_game(figure->interpreter, posed->value, posed->span, &game)) {
        return false;
    }
    const Rich *value = typeset_game(&figure->typesetter, game, posed->span);
    const Rich *form =
        posed->is_form ? figure_typeset(figure, posed->value, posed->span) : posed->written;
    if (!form || !figure_spend_text(figure, value, posed->span)) {
        return false;
    }
    const bool says_nothing_new =
        typeset_shortens(&figure->typesetter, game) || rich_reads_same(figure, value, form);
    const Rich *name =
        says_nothing_new ? posed->written : rich_equation(figure, posed->written, value);
    Dyadic number = {0};
    *finding = (Finding){.is_number = game_as_number(figure->engine, game, &number),
                         .has_interval = true,
                         .number = number_from_dyadic(number)};
    if (!finding->is_number) {
        if (!game_confusion_interval(figure->engine, game, &finding->interval)) {
            return figure_fail(figure, posed->span);
        }
        finding->sentence = confusion_sentence(figure, name, finding->interval);
        return true;
    }
    PosedOptions options;
    if (!posed_options(figure, posed, &options)) {
        return false;
    }
    if (!form_fitting_interval(figure->engine, &options.form, &finding->interval)) {
        return figure_fail(figure, posed->span);
    }
    finding->sentence = simplest_sentence(figure, name, finding->interval);
    return true;
}

static const Box *caption_box(Figure *figure, const Posed *posed, const Rich *sentence) {
    figure_describe(figure, sentence);
    return STACK(figure, 0, wide_text_box(figure, posed->label, STYLE_MUTED),
                 wide_text_box(figure, sentence, STYLE_BODY));
}

static const Box *blank_caption_box(Figure *figure, const Posed *posed) {
    const Rich *text = RICH_JOIN(figure->arena, posed->written, rich_text(figure->arena, ":"));
    figure_describe(figure, words_say(figure->words, "{1} is to be marked.", posed->written));
    const Box *line =
        layout_flow(figure->layout,
                    BOXES(wide_text_box(figure, text, STYLE_BODY), blank_box(figure, BLANK_WIDTH)),
                    (Flow){.gap = GAP_SMALL, .align = ALIGN_BASELINE, .line_align = ALIGN_CENTER});
    return STACK(figure, 0, wide_text_box(figure, posed->label, STYLE_MUTED), line);
}

static NumberLine line_for(const Figure *figure, int days, Numbers others) {
    return number_line_new(figure, days, others,
                           figure->layout->width - number_tree_margin(figure) - 4);
}

static const Box *question_box(Figure *figure, PosedList items, int days) {
    const NumberLine line = line_for(figure, days, (Numbers){0});
    BoxList boxes = {0};
    for (size_t i = 0; i < items.count; i++) {
        ARENA_PUSH(figure->arena, &boxes, blank_caption_box(figure, &items.items[i]));
    }
    return STACK(figure, GAP_MEDIUM, number_tree_box(&line, (LineMarks){0}),
                 layout_column(figure->layout, boxes, GAP_MEDIUM, ALIGN_END));
}

static const Box *own_line_box(const NumberLine *line, Finding *finding) {
    Canvas *canvas = canvas_new(line->figure->layout);
    canvas_include(canvas, (Rect){-number_tree_margin(line->figure), -GAP_MEDIUM, 0, 0});
    number_line_draw(line, canvas, 0,
                     (LineMarks){&finding->interval, {&finding->number, finding->is_number, 0}});
    return canvas_finish(canvas);
}

// A lone item is marked on the tree's line. Among several, each interval has a line of its own.
static const Box *answer_box(Figure *figure, PosedList items, Finding *findings, int days) {
    Arena *arena = figure->arena;
    const bool is_alone = items.count == 1;
    Numbers places = {0};
    LineMarks marks = {.interval = is_alone && findings->has_interval ? &findings->interval : NULL};
    for (const Finding *finding = findings; finding < findings + items.count; finding++) {
        if (finding->is_number) {
            ARENA_PUSH(arena, &places, finding->number);
            ARENA_PUSH(arena, &marks.pointed, finding->number);
        }
        if (finding->has_interval) {
            interval_add_ends(arena, &finding->interval, &places);
        }
    }
    const NumberLine line = line_for(figure, days, places);
    BoxList under_tree = {0};
    BoxList lines = {0};
    for (size_t i = 0; i < items.count; i++) {
        const Box *caption = caption_box(figure, &items.items[i], findings[i].sentence);
        if (findings[i].has_interval && !is_alone) {
            ARENA_PUSH(arena, &lines,
                       STACK(figure, GAP_TIGHT, own_line_box(&line, &findings[i]), caption));
        } else {
            ARENA_PUSH(arena, &under_tree, caption);
        }
    }
    const Flow flow = {
        .gap = GAP_LARGE, .line_gap = GAP_TIGHT, .align = ALIGN_END, .line_align = ALIGN_CENTER};
    return STACK(figure, GAP_MEDIUM, number_tree_box(&line, marks),
                 under_tree.count ? layout_flow(figure->layout, under_tree, flow) : NULL,
                 lines.count ? layout_column(figure->layout, lines, GAP_LARGE, ALIGN_CENTER)
                             : NULL);
}

static bool run(Figure *figure) {
    int64_t days = USUAL_DAYS;
    PosedList items = {0};
    const bool has_days = figure_integer_option(figure, "days", 1, MOST_DAYS, &days);
    if (!figure_read_posed(figure, SUMS_ADDED, &items) || !has_days) {
        return false;
    }
    for (size_t i = 0; i < items.count; i++) {
        items.items[i].written = posed_spelled_out(figure, &items.items[i]);
        if (!items.items[i].written) {
            return false;
        }
    }
    if (items.count > MOST_ITEMS) {
        return diagnostics_error(figure->diagnostics, items.items[MOST_ITEMS].span,
                                 "'numbers' marks at most %d items", MOST_ITEMS);
    }
    const Rich *title =
        words_say(figure->words, "The numbers born by day {1}", rich_integer(figure->arena, days));
    if (given_answers(figure) == ANSWER_HIDDEN) {
        return figure_show(figure, question_box(figure, items, (int)days), title);
    }
    Finding *findings = ARENA_ARRAY(figure->arena, Finding, items.count);
    bool ok = true;
    for (size_t i = 0; i < items.count && figure_can_go_on(figure); i++) {
        ok = figure_spend(figure, THINGS_IN_LINE, items.items[i].span) &&
             find(figure, &items.items[i], &findings[i]) && ok;
    }
    return ok && figure_can_go_on(figure) &&
           figure_show(figure, answer_box(figure, items, findings, (int)days), title);
}

static const KindOption options[] = {
    {"days", OPTION_TEXT, {"N"}, "the depth of the tree, from 1 to 6; 4 by default"},
    GIVEN_ZERO_OPTION,
};

const FigureKind numbers_kind = {
    .name = "numbers",
    .role = BLOCK_FIGURE,
    .summary = "the tree of numbers by birthday, with numbers and intervals marked",
    .items = "numbers or games",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "{1/4 | 1}\n",
    .run = run,
};
