// Sums, one to a row, with the outcomes of their parts beside the outcome of the whole.
#include "figures/widgets/position_boxes.h"

#define LABEL_WIDTH 90.0
#define SUM_WIDTH 180.0
#define PARTS_WIDTH 110.0
#define VALUE_WIDTH 120.0

typedef struct {
    const Box *label;
    const Box *sum;
    const Box *parts;
    const Box *value;
    const Box *outcome;
} Row;

typedef struct {
    VECTOR(Row) rows;
    bool has_labels;
} Outcomes;

static const Box *part_outcomes_box(Figure *figure, const Sum *sum) {
    BoxList badges = {0};
    for (size_t i = 0; i < sum->parts.count; i++) {
        const Position part = {&sum->position.parts[i], 1, sum->position.misere};
        Outcome outcome = OUTCOME_P;
        if (!position_outcome(figure->solver, part, &outcome)) {
            figure_fail(figure, sum->parts.items[i].span);
            return NULL;
        }
        ARENA_PUSH(figure->arena, &badges, outcome_badge(figure, outcome));
    }
    return boxes_add_up(figure, badges, NULL, PICTURE_SMALL, narrowed(figure->layout, PARTS_WIDTH));
}

static bool read_row(Figure *figure, const CaseItem *item, void *context) {
    Outcomes *outcomes = context;
    Sum sum = {0};
    Facts facts;
    if (!figure_read_item_sum(figure, item, &sum) ||
        !facts_find(figure, sum.position, item->span, &facts)) {
        return false;
    }
    const Row row = {
        text_box_left(figure, item->label, STYLE_MUTED, narrowed(figure->layout, LABEL_WIDTH)),
        sum_box(figure, &sum, PICTURE_SMALL, narrowed(figure->layout, SUM_WIDTH)),
        part_outcomes_box(figure, &sum),
        facts.value
            ? text_box(figure, facts.value, STYLE_BODY, narrowed(figure->layout, VALUE_WIDTH))
            : heading_box(figure, words_say(figure->words, "misère")),
        outcome_box(figure, facts.outcome),
    };
    outcomes->has_labels |= item->label != NULL;
    ARENA_PUSH(figure->arena, &outcomes->rows, row);
    facts_describe(figure, sum_name(figure, &sum), &facts);
    return row.sum && row.parts;
}

static bool run(Figure *figure) {
    static const Align columns[] = {ALIGN_START, ALIGN_CENTER, ALIGN_CENTER, ALIGN_CENTER,
                                    ALIGN_START};
    Outcomes outcomes = {0};
    if (!figure_each_item(figure, read_row, &outcomes)) {
        return false;
    }
    const Words words = figure->words;
    const size_t skipped = outcomes.has_labels ? 0 : 1;
    LayoutTable table = ruled_table(figure, columns + skipped);
    ruled_row(figure, &table,
              boxes_from(BOXES(NULL, heading_box(figure, words_say(words, "Sum")),
                               heading_box(figure, words_say(words, "Its parts")),
                               heading_box(figure, words_say(words, "Value")),
                               heading_box(figure, words_say(words, "Outcome"))),
                         skipped));
    for (size_t i = 0; i < outcomes.rows.count; i++) {
        const Row row = outcomes.rows.items[i];
        ruled_row(
            figure, &table,
            boxes_from(BOXES(row.label, row.sum, row.parts, row.value, row.outcome), skipped));
    }
    return figure_show(figure, layout_table(figure->layout, &table),
                       words_count(words, outcomes.rows.count, "The outcome of {n} sum",
                                   "The outcomes of {n} sums"));
}

const FigureKind outcomes_kind = {
    .name = "outcomes",
    .role = BLOCK_FIGURE,
    .summary = "the outcomes of the parts of sums, and of the sums themselves",
    .items = "a sum on each line",
    .example = "* + *\n* + *2\n^* + ^*\n",
    .run = run,
};
