// Pairs of games, each compared by playing their difference.
#include "figures/widgets/lookalikes.h"
#include "figures/widgets/position_boxes.h"
#include "figures/widgets/question.h"

enum { LONGEST_SPELLED_SIDE = 10 };

#define LABEL_WIDTH 80.0
#define SIDE_WIDTH 110.0
#define DIFFERENCE_WIDTH 110.0

typedef struct {
    Sum sum;
    const Box *picture;
    const Box *value; // NULL if it is hidden, or says nothing new
    const Rich *name;
    Facts facts;
} Side;

typedef struct {
    const Box *label;
    Side sides[2];
    Facts difference;
    Relation relation;
} Row;

typedef struct {
    VECTOR(Row) rows;
    Lookalikes lookalikes;
    bool has_labels;
    bool has_long_side;
} Comparisons;

static bool read_side(Figure *figure, const Expression *expression, Side *side) {
    const CaseItem item = {.expression = expression, .span = expression_span(expression)};
    Sum sum = {0};
    const bool is_hidden = given_answers(figure) == ANSWER_HIDDEN;
    Game game = GAME_NONE;
    if (!figure_read_item_sum(figure, &item, &sum)) {
        return false;
    }
    // This gives the error for a misère position, which cannot be compared.
    if (sum.position.misere && !position_value(figure->solver, sum.position, &game)) {
        return figure_fail(figure, item.span);
    }
    const Box *drawn = sum_box(figure, &sum, PICTURE_SMALL, narrowed(figure->layout, SIDE_WIDTH));
    if (!drawn || (!is_hidden && !facts_find(figure, sum.position, item.span, &side->facts))) {
        return false;
    }
    side->name = sum_written(figure, &sum);
    const Rich *value = is_hidden || rich_reads_same(figure, side->name, side->facts.value)
                            ? NULL
                            : value_after_equals(figure, side->facts.value);
    side->sum = sum;
    side->picture = drawn;
    side->value = text_box(figure, value, STYLE_MUTED, narrowed(figure->layout, SIDE_WIDTH));
    return true;
}

static const Box *side_box(const Figure *figure, const Comparisons *comparisons, const Side *side) {
    const Box *name = lookalikes_name_box(figure, &comparisons->lookalikes, &side->sum,
                                          narrowed(figure->layout, SIDE_WIDTH));
    return STACK(figure, GAP_TIGHT / 2, side->picture, name, side->value);
}

static const Rich *verdict(const Figure *figure, const Rich *first, Relation relation,
                           const Rich *second) {
    const Rich *space = rich_text(figure->arena, " ");
    return RICH_JOIN(figure->arena, first, space, typeset_relation(figure->arena, relation), space,
                     second);
}

static void describe(Figure *figure, const Row *row) {
    static const char *const sentences[] = {
        [RELATION_LESS] = WORDS_LATER("{1} is less than {2}: their difference is {3}."),
        [RELATION_EQUAL] = WORDS_LATER("{1} is equal to {2}: their difference is {3}."),
        [RELATION_GREATER] = WORDS_LATER("{1} is greater than {2}: their difference is {3}."),
        [RELATION_CONFUSED] = WORDS_LATER("{1} is confused with {2}: their difference is {3}."),
    };
    figure_describe(figure, words_say(figure->words, sentences[row->relation], row->sides[0].name,
                                      row->sides[1].name, row->difference.value));
}

static bool solve_row(Figure *figure, Span span, Row *row) {
    const Game first = row->sides[0].facts.game;
    const Game second = row->sides[1].facts.game;
    const Part difference = part_of_value(game_subtract(figure->engine, first, second));
    if (difference.value == GAME_NONE ||
        !game_compare(figure->engine, first, second, &row->relation)) {
        return figure_fail(figure, span);
    }
    if (!facts_find(figure, position_of_part(&difference), span, &row->difference)) {
        return false;
    }
    describe(figure, row);
    return true;
}

static bool read_row(Figure *figure, const CaseItem *item, void *context) {
    Comparisons *comparisons = context;
    Row row = {.label = text_box_left(figure, item->label, STYLE_MUTED,
                                      narrowed(figure->layout, LABEL_WIDTH))};
    if (!read_side(figure, item->expression, &row.sides[0]) ||
        !read_side(figure, item->second, &row.sides[1])) {
        return false;
    }
    if (given_answers(figure) == ANSWER_HIDDEN) {
        figure_describe(figure, words_say(figure->words, "Compare {1} with {2}.", row.sides[0].name,
                                          row.sides[1].name));
    } else if (!solve_row(figure, item->span, &row)) {
        return false;
    }
    lookalikes_add(figure, &comparisons->lookalikes, row.sides[0].sum.position);
    lookalikes_add(figure, &comparisons->lookalikes, row.sides[1].sum.position);
    comparisons->has_labels |= item->label != NULL;
    comparisons->has_long_side |= rich_length(row.sides[0].name) > LONGEST_SPELLED_SIDE ||
                                  rich_length(row.sides[1].name) > LONGEST_SPELLED_SIDE;
    ARENA_PUSH(figure->arena, &comparisons->rows, row);
    return true;
}

static bool run(Figure *figure) {
    static const Align columns[] = {ALIGN_START,  ALIGN_CENTER, ALIGN_CENTER,
                                    ALIGN_CENTER, ALIGN_START,  ALIGN_CENTER};
    Comparisons comparisons = {0};
    if (!figure_each_item(figure, read_row, &comparisons)) {
        return false;
    }
    const Words words = figure->words;
    const Rich *first = rich_variable(figure->arena, "G");
    const Rich *second = rich_variable(figure->arena, "H");
    LayoutTable table = ruled_table(figure, columns);
    table.first_column = comparisons.has_labels ? 0 : 1;
    const Rich *difference =
        RICH_JOIN(figure->arena, first, typeset_operator(figure->arena, "-"), second);
    ruled_row(figure, &table,
              BOXES(NULL, heading_box(figure, first), heading_box(figure, second),
                    heading_box(figure, difference),
                    heading_box(figure, words_say(words, "Its outcome")),
                    heading_box(figure, words_say(words, "Verdict"))));
    for (size_t i = 0; i < comparisons.rows.count; i++) {
        const Row *row = &comparisons.rows.items[i];
        const Box *sides[] = {side_box(figure, &comparisons, &row->sides[0]),
                              side_box(figure, &comparisons, &row->sides[1])};
        if (given_answers(figure) == ANSWER_HIDDEN) {
            const Box *blank = blank_box(figure, narrowed(figure->layout, BLANK_WIDTH));
            ruled_row(figure, &table, BOXES(row->label, sides[0], sides[1], blank, blank, blank));
            continue;
        }
        const Rich *text = comparisons.has_long_side ? verdict(figure, first, row->relation, second)
                                                     : verdict(figure, row->sides[0].name,
                                                               row->relation, row->sides[1].name);
        ruled_row(figure, &table,
                  BOXES(row->label, sides[0], sides[1],
                        text_box(figure, row->difference.value, STYLE_BODY,
                                 narrowed(figure->layout, DIFFERENCE_WIDTH)),
                        outcome_box(figure, row->difference.outcome),
                        box_text(figure->layout, text, STYLE_BODY)));
    }
    return figure_show(figure, layout_table(figure->layout, &table),
                       words_count(words, comparisons.rows.count,
                                   "A comparison of {n} pair of games",
                                   "Comparisons of {n} pairs of games"));
}

static const KindOption options[] = {GIVEN_ZERO_OPTION};

const FigureKind compare_kind = {
    .name = "compare",
    .role = BLOCK_FIGURE,
    .summary = "pairs of games, compared by the outcome of their difference",
    .items = "G, H on each line",
    .example = "^, 0\n*, 0\n^*, *\n",
    .options = options,
    .option_count = COUNT_OF(options),
    .takes_pairs = true,
    .run = run,
};
