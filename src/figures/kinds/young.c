// Young diagrams, named beneath.
#include "figures/block/given.h"
#include "figures/kinds/young_read.h"
#include "figures/widgets/cards.h"

#include <glib.h>
#include <math.h>

enum { MANY_DIAGRAMS = 12, LONGEST_NAME = 200 };

#define BLANK_NAME_WIDTH 80.0

// A diagram and its conjugate share a scale.
static CellSize cell_size(const Young *young, size_t index) {
    const Shape *shapes = young->shapes.items;
    const CellSize own = diagram_cell_size(young->figure, shapes[index].shape, young->size);
    if (!block_switch(young->figure->block, "conjugate", false)) {
        return own;
    }
    const CellSize other = diagram_cell_size(young->figure, shapes[index ^ 1U].shape, young->size);
    return (CellSize){fmin(own.column, other.row), fmin(own.row, other.column)};
}

static const Box *draw_shape(Young *young, size_t index) {
    Figure *figure = young->figure;
    const Shape *shape = &young->shapes.items[index];
    Diagram diagram = {.shape = shape->shape,
                       .inner = shape->inner,
                       .cell = cell_size(young, index),
                       .convention = young->convention,
                       .dots = block_switch(figure->block, "dots", false),
                       .poisoned = shape->poisoned,
                       .width_label = shape->braces[shape->is_conjugate],
                       .height_label = shape->braces[!shape->is_conjugate]};
    shades_apply(figure, &young->shades, shape, &diagram);
    return cells_fill(figure, shape, &diagram) ? diagram_box(figure, &diagram, young->size) : NULL;
}

// The stroke of a skew shape must not read as a division of the nearest parts.
static const Rich *partition_text(const Figure *figure, Partition partition, bool is_skew) {
    Arena *arena = figure->arena;
    const Rich *text = typeset_partition(arena, partition, figure->typesetter.notation);
    return is_skew && figure->typesetter.notation == PARTITION_SUM
               ? RICH_JOIN(arena, rich_text(arena, "("), text, rich_text(arena, ")"))
               : text;
}

static const Rich *shape_name(Figure *figure, const Shape *shape) {
    Arena *arena = figure->arena;
    const bool is_skew = shape->inner.rows > 0;
    const Rich *name = partition_text(figure, shape->shape, is_skew);
    if (is_skew) {
        name = RICH_JOIN(arena, name, rich_text(arena, "/"),
                         partition_text(figure, shape->inner, true));
    }
    if (rich_length(name) > LONGEST_NAME) {
        const Rich *size =
            rich_integer(arena, partition_size(shape->shape) - partition_size(shape->inner));
        return is_skew ? words_say(figure->words, "a skew shape of size {1}", size)
                       : words_say(figure->words, "a partition of {1}", size);
    }
    if (!shape->family.ruleset) {
        return name;
    }
    Position position;
    if (!family_apply_partition(figure->solver, arena, shape->family, shape->shape, &position)) {
        figure_fail(figure, shape->span);
        return NULL;
    }
    return typeset_position(&figure->typesetter, position, shape->span);
}

// Square paper, whose size says nothing that the diagram beside it does not.
static void fill_blank_conjugate(const Young *young, const Shape *original, Card *card) {
    const Figure *figure = young->figure;
    const int64_t side = MAX(partition_columns(original->shape), (int64_t)original->shape.rows);
    card->drawing.box = diagram_paper_box(figure, MAX(side, 1), young->convention, young->size);
    card_add_box(figure, card, blank_box(figure, BLANK_NAME_WIDTH));
    card_add_text(figure, card, words_say(figure->words, "its conjugate"), STYLE_MUTED);
}

static bool fill_card(Young *young, size_t index, Card *card) {
    Figure *figure = young->figure;
    const Shape *shape = &young->shapes.items[index];
    if (shape->is_conjugate && given_answers(figure) == ANSWER_HIDDEN) {
        fill_blank_conjugate(young, shape - 1, card);
        return true;
    }
    const Rich *name = shape_name(figure, shape);
    card->drawing.box = draw_shape(young, index);
    if (!name || !card->drawing.box) {
        return false;
    }
    if (shape->is_tableau) {
        name = words_say(figure->words, "a tableau of shape {1}", name);
    } else if (!label_is_bare(shape->label)) {
        card_add_text(figure, card, name, young->size == PICTURE_SMALL ? STYLE_SMALL : STYLE_BODY);
    }
    if (shape->is_conjugate) {
        card_add_text(figure, card, words_say(figure->words, "its conjugate"), STYLE_MUTED);
        figure_describe(figure, words_say(figure->words, "Its conjugate is {1}.", name));
    } else {
        card_add_text(figure, card, shape->is_in_list ? NULL : shape->label,
                      shape->is_tableau ? STYLE_BODY : STYLE_MUTED);
        figure_describe(figure, words_say(figure->words, "It shows {1}.", name));
    }
    cells_describe(figure, shape);
    return true;
}

// Each pair becomes one card, so that no line ends between a diagram and its conjugate.
static Cards pair_up(const Figure *figure, Cards cards) {
    Cards pairs = {0};
    for (size_t i = 0; i < cards.count; i += 2) {
        const Box *pair = cards_box(figure, (Cards){cards.items + i, 2, 0}, 0);
        ARENA_PUSH(figure->arena, &pairs,
                   (Card){.drawing = {.box = pair, .placement = cards.items[i].drawing.placement}});
    }
    return pairs;
}

// Each list has rows of its own, under its label.
static const Box *groups_box(const Young *young, Cards cards) {
    const Figure *figure = young->figure;
    const Shape *shapes = young->shapes.items;
    BoxList groups = {0};
    for (size_t first = 0, end = 0; first < cards.count; first = end) {
        const bool is_list = shapes[first].is_in_list;
        const Rich *label = shapes[first].label;
        do {
            end++;
        } while (end < cards.count && !shapes[end].starts_list &&
                 shapes[end].is_in_list == is_list);
        Cards group = {cards.items + first, end - first, 0};
        if (group.count > 2 && block_switch(figure->block, "conjugate", false)) {
            group = pair_up(figure, group);
        }
        ARENA_PUSH(figure->arena, &groups,
                   is_list && !label_is_bare(label) ? wide_text_box(figure, label, STYLE_MUTED)
                                                    : NULL);
        ARENA_PUSH(figure->arena, &groups, cards_box(figure, group, 0));
    }
    return layout_column(figure->layout, groups, GAP_TIGHT, ALIGN_CENTER);
}

static bool run(Figure *figure) {
    Young young = {.figure = figure,
                   .contents = (Contents)block_choice(figure->block, "cells"),
                   .convention = (Convention)block_choice(figure->block, "style")};
    if (!young_read(&young)) {
        return false;
    }
    young.size = young.shapes.count > MANY_DIAGRAMS ? PICTURE_SMALL : PICTURE_NORMAL;
    Cards cards = {0};
    for (size_t i = 0; i < young.shapes.count; i++) {
        Card card = {.drawing.placement = young.convention == CONVENTION_ENGLISH
                                              ? PLACED_FROM_TOP
                                              : PLACED_ON_GROUND};
        if (!fill_card(&young, i, &card)) {
            return false;
        }
        ARENA_PUSH(figure->arena, &cards, card);
    }
    if (!shades_check_used(figure, &young.shades)) {
        return false;
    }
    Legend legend = {0};
    shades_explain(figure, &young.shades, young.shapes.items[0].test, &legend);
    cells_describe_contents(figure);
    const Box *body =
        STACK(figure, GAP_TIGHT, groups_box(&young, cards), legend_box(figure, &legend));
    return figure_show(
        figure, body,
        words_count(figure->words, young.shapes.count, "{n} Young diagram", "{n} Young diagrams"));
}

static const KindOption options[] = {
    {"conjugate", OPTION_SWITCH, {"yes|no"}, "adds the conjugate beside each diagram"},
    {"shade",
     OPTION_TEXT,
     {"corners, durfee, rim, row I, column J, hook I J, cell I J, rectangle I J K L"},
     "the cells to shade"},
    {"cells", OPTION_CHOICE,
     CHOICES({"none", CONTENTS_NONE}, {"hooks", CONTENTS_HOOKS}, {"grundy", CONTENTS_GRUNDY},
             {"outcome", CONTENTS_OUTCOME}),
     "what is written in each cell"},
    {"label", OPTION_TEXT, {"EXPR"}, "is written in each cell, whose row is i and column j"},
    {"where", OPTION_TEXT, {"TEST"}, "shades the cells whose row i and column j pass it"},
    {"inner", OPTION_TEXT, {"PARTITION"}, "is taken out of each diagram, to leave a skew shape"},
    {"piece", OPTION_TEXT, {"I J"}, "puts a token on this cell"},
    {"style", OPTION_CHOICE,
     CHOICES({"english", CONVENTION_ENGLISH}, {"french", CONVENTION_FRENCH},
             {"russian", CONVENTION_RUSSIAN}),
     "which way up the diagram is"},
    {"dots", OPTION_SWITCH, {"yes|no"}, "draws dots in place of squares"},
    {"braces", OPTION_TEXT, {"WIDTH, HEIGHT"}, "labels for the width and the height"},
    GIVEN_ZERO_OPTION,
};

const FigureKind young_kind = {
    .name = "young",
    .role = BLOCK_FIGURE,
    .summary = "Young diagrams",
    .items = "partitions, positions on them, or tableaux as lists of rows",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "conjugate: yes\nshade: corners\n[5,4^2,1^3]\n",
    .run = run,
};
