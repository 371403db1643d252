// Sums, one to a row, with the outcomes of their parts beside the outcome of the whole.
#include "figures/widgets/lookalikes.h"
#include "figures/widgets/position_boxes.h"
#include "figures/widgets/question.h"

#define LABEL_WIDTH 90.0
#define SUM_WIDTH 180.0
#define PARTS_WIDTH 110.0
#define TWO_PARTS_WIDTH 64.0
#define VALUE_WIDTH 120.0

typedef struct {
    Sum sum;
    const Rich *label;
    Span span;
} Row;

typedef struct {
    VECTOR(Row) rows;
    Lookalikes lookalikes;
} Rows;

static const Box *part_outcomes_box(Figure *figure, const Sum *sum, bool is_hidden) {
    BoxList badges = {0};
    for (size_t i = 0; i < sum->parts.count; i++) {
        const Position part = {&sum->position.parts[i], 1, sum->position.misere};
        Outcome outcome = OUTCOME_P;
        if (!is_hidden && !position_outcome(figure->solver, part, &outcome)) {
            figure_fail(figure, sum->parts.items[i].span);
            return NULL;
        }
        ARENA_PUSH(figure->arena, &badges,
                   is_hidden ? blank_box(figure, BLANK_WIDTH / 2) : outcome_badge(figure, outcome));
    }
    return boxes_add_up(figure, badges, NULL, PICTURE_SMALL,
                        fmax(TWO_PARTS_WIDTH, narrowed(figure->layout, PARTS_WIDTH)));
}

static bool read_row(Figure *figure, const CaseItem *item, void *context) {
    Rows *rows = context;
    Row row = {.label = item->label, .span = item->span};
    if (!figure_read_item_sum(figure, item, &row.sum)) {
        return false;
    }
    lookalikes_add(figure, &rows->lookalikes, row.sum.position);
    ARENA_PUSH(figure->arena, &rows->rows, row);
    return true;
}

static bool add_row(Figure *figure, const Row *row, const Lookalikes *lookalikes,
                    LayoutTable *table) {
    const Sum sum = row->sum;
    const bool is_hidden = given_answers(figure) == ANSWER_HIDDEN;
    Facts facts = {0};
    if (!is_hidden && !facts_find(figure, sum.position, row->span, &facts)) {
        return false;
    }
    const LayoutContext *layout = figure->layout;
    const Box *drawn = sum_box(figure, &sum, PICTURE_SMALL, narrowed(layout, SUM_WIDTH));
    const Box *name = lookalikes_name_box(figure, lookalikes, &sum, narrowed(layout, SUM_WIDTH));
    const Box *parts = part_outcomes_box(figure, &sum, is_hidden);
    const Box *label =
        text_box_left(figure, row->label, STYLE_MUTED, narrowed(layout, LABEL_WIDTH));
    const Box *blank = blank_box(figure, narrowed(layout, BLANK_WIDTH));
    const Box *value =
        is_hidden ? blank
                  : text_box(figure, facts.value, STYLE_BODY, narrowed(layout, VALUE_WIDTH));
    if (sum.position.misere) {
        value = heading_box(figure, words_say(figure->words, "misère"));
    }
    ruled_row(figure, table,
              BOXES(label, name ? STACK(figure, GAP_TIGHT / 2, drawn, name) : drawn, parts, value,
                    is_hidden ? blank : outcome_box(figure, facts.outcome)));
    table->first_column = label ? 0 : table->first_column;
    facts_describe(figure, sum_name(figure, &sum), is_hidden ? NULL : &facts);
    return drawn && parts;
}

static bool run(Figure *figure) {
    static const Align columns[] = {ALIGN_START, ALIGN_CENTER, ALIGN_CENTER, ALIGN_CENTER,
                                    ALIGN_START};
    const Words words = figure->words;
    LayoutTable table = ruled_table(figure, columns);
    table.first_column = 1; // until some row has a label
    ruled_row(figure, &table,
              BOXES(NULL, heading_box(figure, words_say(words, "Sum")),
                    heading_box(figure, words_say(words, "Its parts")),
                    heading_box(figure, words_say(words, "Value")),
                    heading_box(figure, words_say(words, "Outcome"))));
    Rows rows = {0};
    bool ok = figure_each_item(figure, read_row, &rows);
    for (size_t i = 0; ok && i < rows.rows.count; i++) {
        ok = add_row(figure, &rows.rows.items[i], &rows.lookalikes, &table);
    }
    return ok && figure_show(figure, layout_table(figure->layout, &table),
                             words_count(words, table.rows.count - 1, "The outcome of {n} sum",
                                         "The outcomes of {n} sums"));
}

static const KindOption options[] = {GIVEN_ZERO_OPTION};

const FigureKind outcomes_kind = {
    .name = "outcomes",
    .role = BLOCK_FIGURE,
    .summary = "the outcomes of the parts of sums, and of the sums themselves",
    .items = "a sum on each line",
    .example = "* + *\n* + *2\n^* + ^*\n",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run,
};
