// `sequence`: the nim-values or outcomes of a heap game, with its proved period marked.
#include "base/limits.h"
#include "figures/block/csv.h"
#include "figures/widgets/common.h"
#include "figures/widgets/heap_strip.h"

#include <inttypes.h>

enum { DEFAULT_HEAPS = 90, MOST_DESCRIBED = 30 };

typedef enum { SHOW_GRUNDY, SHOW_OUTCOME } Show;

typedef struct {
    IntegerRange heaps;
    int64_t width;         // 0 to choose one
    const Loop *heap_loop; // gives `given` its n
    const Expression *given;
    VECTOR(HeapStrip) strips;
} Sequences;

typedef struct {
    Figure *figure;
    const Sequences *sequences;
    HeapStrip *strip;
    size_t index;
} GivenWalk;

static Walk decide_heap(void *context) {
    GivenWalk *walk = context;
    StripCell *heap = &walk->strip->heaps[walk->index];
    if (!given_decide(walk->figure, walk->sequences->given, walk->index++, &heap->answer)) {
        return WALK_FAILED;
    }
    walk->strip->has_blanks = walk->strip->has_blanks || heap->answer == ANSWER_HIDDEN;
    return WALK_ON;
}

static bool solve_heap(Figure *figure, Family family, HeapStrip *strip, int64_t size,
                       Value *value) {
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
static bool solve_strip(Figure *figure, const Sequences *sequences, Family family,
                        HeapStrip *strip) {
    for (size_t i = 0; i < sequences->heaps.count; i++) {
        StripCell *heap = &strip->heaps[i];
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
    HeapStrip strip = {.name = label ? label : figure_typeset(figure, value, span),
                       .heaps = ARENA_ARRAY(figure->arena, StripCell, sequences->heaps.count),
                       .shows_outcomes = is_chosen
                                             ? block_choice(figure->block, "show") == SHOW_OUTCOME
                                             : !family.ruleset->impartial};
    GivenWalk walk = {figure, sequences, &strip, 0};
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

static void describe_strip(Figure *figure, IntegerRange heaps, const HeapStrip *strip) {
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
    figure_describe(figure, strip_period_sentence(figure, strip));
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
            const StripCell *heap = &sequences->strips.items[i].heaps[index];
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
        const HeapStrip *strip = &sequences.strips.items[i];
        describe_strip(figure, sequences.heaps, strip);
        ARENA_PUSH(figure->arena, &boxes,
                   strip_box(figure, strip, sequences.heaps, (size_t)sequences.width));
    }
    return figure_show(figure, layout_column(figure->layout, boxes, GAP_LARGE, ALIGN_START),
                       sequences.strips.items[0].shows_outcomes
                           ? words_say(figure->words, "Outcomes, heap by heap")
                           : words_say(figure->words, "Nim-values, heap by heap"));
}

static const KindOption options[] = {
    {"heaps", OPTION_TEXT, {"A..B"}, "the heaps shown; 0..89 by default"},
    {"width", OPTION_TEXT, {"N"}, "cells in a row, if that many fit"},
    {"show", OPTION_CHOICE, CHOICES({"grundy", SHOW_GRUNDY}, {"outcome", SHOW_OUTCOME}),
     "what a cell holds; a partizan game shows outcomes"},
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
