// Young diagrams, named beneath.
#include "figures/kinds/young_shade.h"
#include "figures/widgets/cards.h"

#include <math.h>

typedef enum { CONTENTS_NONE, CONTENTS_HOOKS, CONTENTS_GRUNDY, CONTENTS_OUTCOME } Contents;

enum { MANY_DIAGRAMS = 12, LONGEST_NAME = 200 };

#define CELL_WITH_TEXT 24.0
#define DIAGRAM_ROOM(figure) ((figure)->layout->width - GAP_LARGE)

typedef struct {
    Partition shape;
    Family family; // its ruleset is NULL for a bare partition
    bool poisoned;
    bool is_conjugate;
    bool starts_list; // it is the first that a list or a set supplied
    bool is_in_list;
    const Rich *label;
    const Rich *braces[2]; // of the width and the height
    const Cell *shaded;
    Span span;
} Shape;

typedef struct {
    Figure *figure;
    Contents contents;
    Convention convention;
    Shades shades;
    Span braces[2];
    VECTOR(Shape) shapes;
    PictureSize size;
} Young;

// The labels part at the first comma outside any formula, result or brackets, or else at a space
// between two formulas.
static void split_braces(Young *young) {
    const Span text = block_option(young->figure->block, "braces");
    size_t split = text.length;
    bool is_quoted = false;
    int depth = 0;
    for (size_t i = 0; i < text.length; i++) {
        const char character = text.text[i];
        is_quoted ^= character == '$' || character == '`';
        depth += is_quoted ? 0 : (character == '(') - (character == ')');
        if (character == ',' && !is_quoted && depth == 0) {
            split = i;
            break;
        }
        if (!is_quoted && split == text.length &&
            span_starts_with(span_slice(text, i, text.length), "$ $")) {
            split = i + 1;
        }
    }
    if (text.text) {
        young->braces[0] = span_trim(span_slice(text, 0, split));
        young->braces[1] = span_trim(span_slice(text, split + 1, text.length));
    }
}

static bool read_position(Young *young, const Position *position, Shape *shape) {
    Figure *figure = young->figure;
    Picture picture = {0};
    if (position->count == 1 &&
        !part_picture(figure->solver, figure->arena, position->parts[0], &picture)) {
        return figure_fail(figure, shape->span);
    }
    if (picture.kind != PICTURE_CELLS) {
        return diagnostics_error(figure->diagnostics, shape->span,
                                 "expected a partition or a position on one, such as crim[3,1], "
                                 "but this position has no Young diagram");
    }
    shape->shape = partition_copy(figure->arena, picture.cells.shape);
    shape->poisoned = picture.cells.poisoned;
    shape->family = (Family){position->parts[0].ruleset, position->misere};
    return true;
}

static bool add_shape(Young *young, Value value, Shape shape) {
    Figure *figure = young->figure;
    if (value.kind == VALUE_PARTITION) {
        shape.shape = partition_copy(figure->arena, value.partition);
    } else if (value.kind != VALUE_POSITION) {
        return value_mismatch(figure->interpreter, value, shape.span,
                              "a partition or a position on one");
    } else if (!read_position(young, value.position, &shape)) {
        return false;
    }
    if (young->contents >= CONTENTS_GRUNDY && !shape.family.ruleset) {
        diagnostics_error(figure->diagnostics, shape.span,
                          "a bare partition has no %s: say which game is played on it",
                          young->contents == CONTENTS_GRUNDY ? "Grundy values" : "outcomes");
        diagnostics_hint(figure->diagnostics, "as in crim[3,1]");
        return false;
    }
    ARENA_PUSH(figure->arena, &young->shapes, shape);
    if (block_switch(figure->block, "conjugate", false)) {
        Shape mirror = shape;
        mirror.is_conjugate = true;
        mirror.starts_list = false;
        if (!partition_conjugate(figure->budget, figure->arena, shape.shape, &mirror.shape)) {
            return figure_fail(figure, shape.span);
        }
        ARENA_PUSH(figure->arena, &young->shapes, mirror);
    }
    return figure_spend(figure, 1, shape.span);
}

static bool read_item(Figure *figure, const CaseItem *item, void *context) {
    Young *young = context;
    Shape shape = {.label = item->label,
                   .shaded = shades_evaluate(figure, &young->shades),
                   .span = item->span};
    Value value;
    if (!shape.shaded || !expression_evaluate(figure->interpreter, item->expression, &value)) {
        return false;
    }
    for (size_t i = 0; i < 2; i++) {
        if (young->braces[i].length > 0) {
            shape.braces[i] = figure_label(figure, figure->case_scope, young->braces[i]);
            if (!shape.braces[i]) {
                return false;
            }
        }
    }
    const Values members = value_is_collection(value) ? value.list : (Values){&value, 1};
    shape.is_in_list = value_is_collection(value);
    for (size_t i = 0; i < members.count; i++) {
        shape.starts_list = shape.is_in_list && i == 0;
        if (!add_shape(young, members.items[i], shape)) {
            return false;
        }
    }
    return true;
}

static bool apply_family(Figure *figure, const Shape *shape, Arena *arena, Partition partition,
                         Position *position) {
    return family_apply_partition(figure->solver, arena, shape->family, partition, position) ||
           figure_fail(figure, shape->span);
}

// `is_lost` says that the part from the cell on is a P-position.
static const Rich *cell_text(const Young *young, const Shape *shape, Cell cell, bool *is_lost) {
    Figure *figure = young->figure;
    if (young->contents == CONTENTS_HOOKS) {
        return rich_integer(figure->arena, partition_hook_length(shape->shape, cell));
    }
    Arena *scratch = interpreter_scratch(figure->interpreter);
    const ArenaMark mark = arena_mark(scratch);
    Position position;
    int64_t grundy = 0;
    Outcome outcome = OUTCOME_P;
    const bool wants_grundy = young->contents == CONTENTS_GRUNDY;
    const bool found = apply_family(figure, shape, scratch,
                                    partition_from_cell(scratch, shape->shape, cell), &position) &&
                       ((wants_grundy ? position_grundy(figure->solver, position, &grundy)
                                      : position_outcome(figure->solver, position, &outcome)) ||
                        figure_fail(figure, shape->span));
    arena_release(scratch, mark);
    if (!found) {
        return NULL;
    }
    *is_lost = grundy == 0 && outcome == OUTCOME_P;
    return wants_grundy ? rich_integer(figure->arena, grundy)
                        : typeset_outcome(figure->arena, outcome);
}

static bool fill_cells(const Young *young, const Shape *shape, Diagram *diagram) {
    Figure *figure = young->figure;
    const Partition partition = shape->shape;
    const size_t count = (size_t)partition_size(partition);
    if (!figure_spend(figure, count, shape->span)) {
        return false;
    }
    const double columns = (double)partition_columns(partition);
    const double span = young->convention == CONVENTION_RUSSIAN
                            ? (columns + (double)partition.rows) * M_SQRT1_2
                            : columns;
    const bool is_tight = span * CELL_WITH_TEXT > DIAGRAM_ROOM(figure);
    const TextStyle style = {.size = is_tight ? SIZE_TINY : SIZE_SMALL};
    const Box **contents = ARENA_ARRAY(figure->arena, const Box *, count);
    diagram->contents = contents;
    Region lost = {.pen = {.fill = INK_ACCENT_TINT}};
    double side = is_tight ? floor(DIAGRAM_ROOM(figure) / span) : CELL_WITH_TEXT;
    for (Cell cell = {0, 0}; cell.row < (int64_t)partition.rows; cell.row++) {
        for (cell.column = 0; cell.column < partition.parts[cell.row]; cell.column++) {
            bool is_lost = false;
            const Rich *text = cell_text(young, shape, cell, &is_lost);
            if (!text) {
                return false;
            }
            const Box *box = box_text(figure->layout, text, style);
            const double need = is_tight ? fmax(box->width + 2, box->height)
                                         : fmax(box->width, box->height) + GAP_TIGHT;
            side = fmax(side, young->convention == CONVENTION_RUSSIAN ? need * 1.3 : need);
            *contents++ = box;
            if (is_lost && young->shades.count == 0) {
                region_add_cells(figure->layout, &lost, cell, 1, 1);
            }
        }
    }
    ARENA_PUSH(figure->arena, &diagram->regions, lost);
    diagram->cell = (CellSize){ceil(side), ceil(side)};
    return true;
}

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
                       .cell = cell_size(young, index),
                       .convention = young->convention,
                       .dots = block_switch(figure->block, "dots", false),
                       .poisoned = shape->poisoned,
                       .width_label = shape->braces[shape->is_conjugate],
                       .height_label = shape->braces[!shape->is_conjugate]};
    if (young->contents != CONTENTS_NONE && shape->shape.rows > 0 &&
        !fill_cells(young, shape, &diagram)) {
        return NULL;
    }
    shades_apply(figure, &young->shades, shape->shaded, shape->is_conjugate, &diagram);
    return diagram_box(figure, &diagram, young->size);
}

static const Rich *shape_name(Figure *figure, const Shape *shape) {
    const Rich *name = typeset_partition(figure->arena, shape->shape, PARTITION_EXPONENTS);
    Position position;
    if (rich_length(name) > LONGEST_NAME) {
        return words_say(figure->words, "a partition of {1}",
                         rich_integer(figure->arena, partition_size(shape->shape)));
    }
    if (!shape->family.ruleset) {
        return name;
    }
    return apply_family(figure, shape, figure->arena, shape->shape, &position)
               ? typeset_position(&figure->typesetter, position, shape->span)
               : NULL;
}

static bool add_card(Young *young, size_t index, Cards *cards) {
    Figure *figure = young->figure;
    const Shape *shape = &young->shapes.items[index];
    const Rich *name = shape_name(figure, shape);
    Card card = {.drawing = {.box = draw_shape(young, index),
                             .placement = young->convention == CONVENTION_ENGLISH
                                              ? PLACED_FROM_TOP
                                              : PLACED_ON_GROUND}};
    if (!name || !card.drawing.box) {
        return false;
    }
    card_add_text(figure, &card, name, young->size == PICTURE_SMALL ? STYLE_SMALL : STYLE_BODY);
    if (shape->is_conjugate) {
        card_add_text(figure, &card, words_say(figure->words, "its conjugate"), STYLE_MUTED);
        figure_describe(figure, words_say(figure->words, "Its conjugate is {1}.", name));
    } else {
        card_add_text(figure, &card, shape->is_in_list ? NULL : shape->label, STYLE_MUTED);
        figure_describe(figure, words_say(figure->words, "It shows {1}.", name));
    }
    ARENA_PUSH(figure->arena, cards, card);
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
        do {
            end++;
        } while (end < cards.count && !shapes[end].starts_list &&
                 shapes[end].is_in_list == is_list);
        Cards group = {cards.items + first, end - first, 0};
        if (group.count > 2 && block_switch(figure->block, "conjugate", false)) {
            group = pair_up(figure, group);
        }
        ARENA_PUSH(figure->arena, &groups,
                   is_list ? wide_text_box(figure, shapes[first].label, STYLE_MUTED) : NULL);
        ARENA_PUSH(figure->arena, &groups, cards_box(figure, group, 0));
    }
    return layout_column(figure->layout, groups, GAP_TIGHT, ALIGN_CENTER);
}

static const Rich *contents_sentence(const Young *young) {
    static const char *const sentences[] = {
        [CONTENTS_HOOKS] = WORDS_LATER("Each cell holds its hook length."),
        [CONTENTS_GRUNDY] =
            WORDS_LATER("Each cell holds the Grundy value of the part from that cell on."),
        [CONTENTS_OUTCOME] =
            WORDS_LATER("Each cell holds the outcome of the part from that cell on."),
    };
    return young->contents == CONTENTS_NONE
               ? NULL
               : words_say(young->figure->words, sentences[young->contents]);
}

static bool run(Figure *figure) {
    Young young = {.figure = figure,
                   .contents = (Contents)block_choice(figure->block, "cells"),
                   .convention = (Convention)block_choice(figure->block, "style")};
    split_braces(&young);
    if (!shades_parse(figure, &young.shades) || !figure_each_item(figure, read_item, &young)) {
        return false;
    }
    if (young.shapes.count == 0) {
        return figure_fail_empty(figure, figure->block->items.items[0]);
    }
    young.size = young.shapes.count > MANY_DIAGRAMS ? PICTURE_SMALL : PICTURE_NORMAL;
    Cards cards = {0};
    for (size_t i = 0; i < young.shapes.count; i++) {
        if (!add_card(&young, i, &cards)) {
            return false;
        }
    }
    if (!shades_check_used(figure, &young.shades)) {
        return false;
    }
    Legend legend = {0};
    shades_explain(figure, &young.shades, &legend);
    figure_describe(figure, contents_sentence(&young));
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
     {"corners, durfee, row I, column J, hook I J, cell I J"},
     "the cells to shade"},
    {"cells", OPTION_CHOICE,
     CHOICES({"none", CONTENTS_NONE}, {"hooks", CONTENTS_HOOKS}, {"grundy", CONTENTS_GRUNDY},
             {"outcome", CONTENTS_OUTCOME}),
     "what is written in each cell"},
    {"style", OPTION_CHOICE,
     CHOICES({"english", CONVENTION_ENGLISH}, {"french", CONVENTION_FRENCH},
             {"russian", CONVENTION_RUSSIAN}),
     "which way up the diagram is"},
    {"dots", OPTION_SWITCH, {"yes|no"}, "draws dots in place of squares"},
    {"braces", OPTION_TEXT, {"WIDTH, HEIGHT"}, "labels for the width and the height"},
};

const FigureKind young_kind = {
    .name = "young",
    .role = BLOCK_FIGURE,
    .summary = "Young diagrams",
    .items = "partitions, or positions on them",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "conjugate: yes\nshade: corners\n[5,4^2,1^3]\n",
    .run = run,
};
