#include "figures/kinds/young_cells.h"

#include "figures/block/given.h"
#include "figures/widgets/common.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#define CELL_WITH_TEXT 24.0
#define LARGEST_SQUARE 36.0 // a cell with a wider text grows only in width
#define WIDEST_TEXT 120.0
#define NARROWEST_TEXT 40.0

static Contents contents_of(const Figure *figure) {
    return (Contents)block_choice(figure->block, "cells");
}

bool cells_check_options(Figure *figure) {
    const Span label = block_option(figure->block, "label");
    if (label.text && contents_of(figure) != CONTENTS_NONE) {
        return diagnostics_error(figure->diagnostics, label,
                                 "'label' and 'cells' would both write in the cells");
    }
    const bool uses_cells = label.text || block_option(figure->block, "where").text;
    for (size_t i = 0; uses_cells && figure->loop && i < loop_name_count(figure->loop); i++) {
        const char *name = loop_name(figure->loop, i);
        if (strcmp(name, "i") == 0 || strcmp(name, "j") == 0) {
            diagnostics_error(figure->diagnostics, loop_span(figure->loop),
                              "'label' and 'where' call a cell's row i and its column j");
            diagnostics_hint(figure->diagnostics, "give the loop's %s another name", name);
            return false;
        }
    }
    return true;
}

// Where each row starts among the cells.
static const size_t *row_starts(Arena *arena, Partition shape) {
    size_t *starts = ARENA_ARRAY(arena, size_t, shape.rows + 1);
    for (size_t row = 0; row < shape.rows; row++) {
        starts[row + 1] = starts[row] + (size_t)shape.parts[row];
    }
    return starts;
}

static const Rich *result_text(Figure *figure, Value value, Span span) {
    return figure_spend_text(figure, typeset_result(&figure->typesetter, value, span), span);
}

static bool starts_with_list(Value value) {
    return value.kind == VALUE_LIST && value.list.count > 0 &&
           value.list.items[0].kind == VALUE_LIST;
}

bool value_is_tableau(Value value) {
    return starts_with_list(value) && !starts_with_list(value.list.items[0]);
}

static bool read_tableau_shape(Figure *figure, Values rows, Shape *shape) {
    int64_t *parts = ARENA_ARRAY(figure->arena, int64_t, rows.count);
    for (size_t row = 0; row < rows.count; row++) {
        if (rows.items[row].kind != VALUE_LIST) {
            diagnostics_error(figure->diagnostics, shape->span,
                              "row %zu of this tableau is %s, not a list", row + 1,
                              value_kind_name(rows.items[row].kind));
            diagnostics_hint(figure->diagnostics, "a row of one entry is written as (3,)");
            return false;
        }
        parts[row] =
            partition_part(shape->inner, (int64_t)row) + (int64_t)rows.items[row].list.count;
        if (row > 0 && parts[row] > parts[row - 1]) {
            return diagnostics_error(figure->diagnostics, shape->span,
                                     "row %zu of this tableau ends beyond row %zu", row + 1, row);
        }
    }
    return partition_from_parts(figure->budget, figure->arena, parts, rows.count, &shape->shape) ||
           figure_fail(figure, shape->span);
}

bool tableau_read(Figure *figure, Values rows, Shape *shape) {
    if (block_option(figure->block, "label").text || contents_of(figure) != CONTENTS_NONE) {
        return diagnostics_error(figure->diagnostics, shape->span,
                                 "a tableau has its own entries, and takes no 'label' or 'cells'");
    }
    shape->is_tableau = true;
    if (!read_tableau_shape(figure, rows, shape) ||
        !figure_spend(figure, (size_t)partition_size(shape->shape), shape->span)) {
        return false;
    }
    if (given_answers(figure) == ANSWER_HIDDEN) {
        return true;
    }
    shape->texts = ARENA_ARRAY(figure->arena, const Rich *, (size_t)partition_size(shape->shape));
    for (size_t row = 0, index = 0; row < shape->shape.rows; row++) {
        const Values entries = rows.items[row].list;
        index += (size_t)partition_part(shape->inner, (int64_t)row);
        for (size_t i = 0; i < entries.count; i++, index++) {
            shape->texts[index] = result_text(figure, entries.items[i], shape->span);
            if (!shape->texts[index]) {
                return false;
            }
        }
    }
    return true;
}

typedef struct {
    Figure *figure;
    Shape *shape;
    const size_t *starts;
    const Loop *loop;
    const Expression *label; // either may be NULL
    const Expression *where;
} CellWalk;

static Walk visit_cell(void *context) {
    const CellWalk *walk = context;
    Interpreter *interpreter = walk->figure->interpreter;
    const size_t index = walk->starts[loop_value(walk->loop, 0).number.numerator - 1] +
                         (size_t)loop_value(walk->loop, 1).number.numerator - 1;
    if (walk->label) {
        Value value;
        if (!expression_evaluate(interpreter, walk->label, &value)) {
            return WALK_FAILED;
        }
        walk->shape->texts[index] = result_text(walk->figure, value, expression_span(walk->label));
        if (!walk->shape->texts[index]) {
            return WALK_FAILED;
        }
    }
    return !walk->where ||
                   expression_evaluate_truth(interpreter, walk->where, &walk->shape->chosen[index])
               ? WALK_ON
               : WALK_FAILED;
}

// A loop whose cases are the cells, so that an error says which cell it is in.
static const Loop *cell_loop(Figure *figure, const Shape *shape) {
    Buffer text = {0};
    buffer_add(&text, "(i, j) in (");
    for (int64_t row = 0; row < (int64_t)shape->shape.rows; row++) {
        for (int64_t column = partition_part(shape->inner, row); column < shape->shape.parts[row];
             column++) {
            buffer_printf(&text, "(%" PRId64 ",%" PRId64 "),", row + 1, column + 1);
        }
    }
    buffer_add(&text, ")");
    const Source *source =
        source_from_text(figure->arena, "cells", buffer_into_arena(&text, figure->arena));
    return loop_parse(figure->interpreter, figure->case_scope, source_span(source));
}

static bool parse_in_cell(const CellWalk *walk, Span text, const Expression **expression) {
    if (text.text) {
        *expression = expression_parse(walk->figure->interpreter, loop_scope(walk->loop), text);
    }
    return !text.text || *expression;
}

bool cells_evaluate(Figure *figure, Shape *shape) {
    const Span label = block_option(figure->block, "label");
    const Span where = block_option(figure->block, "where");
    const size_t count = (size_t)partition_size(shape->shape);
    if (!label.text && !where.text) {
        return true;
    }
    if (!figure_spend(figure, count, shape->span)) {
        return false;
    }
    CellWalk walk = {.figure = figure,
                     .shape = shape,
                     .starts = row_starts(figure->arena, shape->shape),
                     .loop = cell_loop(figure, shape)};
    if (!walk.loop || !parse_in_cell(&walk, label, &walk.label) ||
        !parse_in_cell(&walk, where, &walk.where)) {
        return false;
    }
    if (walk.where) {
        shape->test = typeset_expression(figure->interpreter, figure->arena, walk.where);
    }
    if (given_answers(figure) == ANSWER_HIDDEN) {
        return true;
    }
    shape->texts = label.text ? ARENA_ARRAY(figure->arena, const Rich *, count) : shape->texts;
    shape->chosen = where.text ? ARENA_ARRAY(figure->arena, bool, count) : NULL;
    return loop_walk(figure->interpreter, walk.loop, visit_cell, &walk);
}

const Rich **tableau_transpose(const Figure *figure, const Shape *tableau, Partition conjugate) {
    const size_t *starts = row_starts(figure->arena, tableau->shape);
    const Rich **texts = ARENA_ARRAY(figure->arena, const Rich *, starts[tableau->shape.rows]);
    for (size_t row = 0, index = 0; row < conjugate.rows; row++) {
        for (int64_t column = 0; column < conjugate.parts[row]; column++) {
            texts[index++] = tableau->texts[starts[column] + row];
        }
    }
    return texts;
}

// `is_lost` says that the part from the cell on is a P-position.
static const Rich *cell_text(Figure *figure, const Shape *shape, Cell cell, bool *is_lost) {
    if (contents_of(figure) == CONTENTS_HOOKS) {
        return rich_integer(figure->arena, partition_hook_length(shape->shape, cell));
    }
    Arena *scratch = interpreter_scratch(figure->interpreter);
    const ArenaMark mark = arena_mark(scratch);
    Position position;
    int64_t grundy = 0;
    Outcome outcome = OUTCOME_P;
    const bool wants_grundy = contents_of(figure) == CONTENTS_GRUNDY;
    const bool found =
        (family_apply_partition(figure->solver, scratch, shape->family,
                                partition_from_cell(scratch, shape->shape, cell), &position) &&
         (wants_grundy ? position_grundy(figure->solver, position, &grundy)
                       : position_outcome(figure->solver, position, &outcome))) ||
        figure_fail(figure, shape->span);
    arena_release(scratch, mark);
    if (!found) {
        return NULL;
    }
    *is_lost = grundy == 0 && outcome == OUTCOME_P;
    return wants_grundy ? rich_integer(figure->arena, grundy)
                        : typeset_outcome(figure->arena, outcome);
}

// The texts that `cells` asks for. It tints the P-positions, unless other cells are shaded.
static const Rich **compute_texts(Figure *figure, const Shape *shape, Diagram *diagram) {
    const Partition partition = shape->shape;
    const Rich **texts =
        ARENA_ARRAY(figure->arena, const Rich *, (size_t)partition_size(partition));
    Region lost = {.pen = {.fill = INK_ACCENT_TINT}};
    size_t index = 0;
    for (Cell cell = {0, 0}; cell.row < (int64_t)partition.rows; cell.row++) {
        cell.column = partition_part(shape->inner, cell.row);
        for (index += (size_t)cell.column; cell.column < partition.parts[cell.row]; cell.column++) {
            bool is_lost = false;
            texts[index] = cell_text(figure, shape, cell, &is_lost);
            if (!texts[index++]) {
                return NULL;
            }
            if (is_lost) {
                region_add_cells(figure->layout, &lost, cell, 1, 1);
            }
        }
    }
    if (!block_option(figure->block, "shade").text && !block_option(figure->block, "where").text) {
        ARENA_PUSH(figure->arena, &diagram->regions, lost);
    }
    return texts;
}

// `fitting` is the widest cell that keeps the diagram within the column. `texts` may be NULL.
static void typeset_cells(const Figure *figure, const Rich *const *texts, double fitting,
                          bool is_tight, Diagram *diagram) {
    const size_t count = (size_t)partition_size(diagram->shape);
    const TextStyle style = {.size = is_tight ? SIZE_TINY : SIZE_SMALL};
    const bool is_turned = diagram->convention == CONVENTION_RUSSIAN;
    const double stretch = is_turned || diagram->dots || diagram->has_piece ? 1.3 : 1;
    const double widest =
        is_tight ? fmax(NARROWEST_TEXT, fmin(WIDEST_TEXT, fitting / stretch - 3)) : WIDEST_TEXT;
    const Box **contents = ARENA_ARRAY(figure->arena, const Box *, count);
    double width = fmax(GAP_SMALL, fmin(CELL_WITH_TEXT, floor(fitting)));
    double height = width;
    for (size_t i = 0; texts && i < count; i++) {
        contents[i] = text_box(figure, texts[i], style, widest);
        if (contents[i]) {
            width = fmax(width, stretch * (contents[i]->width + (is_tight ? 2 : GAP_TIGHT)));
            height = fmax(height, stretch * (contents[i]->height + (is_tight ? 0 : GAP_TIGHT)));
        }
    }
    const double side = ceil(fmax(width, height));
    const bool is_square = is_turned || diagram->dots || side <= LARGEST_SQUARE;
    diagram->contents = contents;
    diagram->cell = is_square ? (CellSize){side, side}
                              : (CellSize){ceil(width) + (is_tight ? 0 : GAP_TIGHT), ceil(height)};
}

bool cells_fill(Figure *figure, const Shape *shape, Diagram *diagram) {
    const bool is_computed = contents_of(figure) != CONTENTS_NONE;
    if (shape->shape.rows == 0 ||
        !(is_computed || shape->is_tableau || block_option(figure->block, "label").text)) {
        return true;
    }
    const Rich **texts = shape->texts;
    if (is_computed && !figure_spend(figure, (size_t)partition_size(shape->shape), shape->span)) {
        return false;
    }
    if (is_computed && given_answers(figure) != ANSWER_HIDDEN) {
        texts = compute_texts(figure, shape, diagram);
        if (!texts) {
            return false;
        }
    }
    const double columns = (double)partition_columns(shape->shape);
    const double span = diagram->convention == CONVENTION_RUSSIAN
                            ? (columns + (double)shape->shape.rows) * M_SQRT1_2
                            : columns;
    const double fitting = (figure->layout->width - GAP_LARGE) / span;
    typeset_cells(figure, texts, fitting, fitting < CELL_WITH_TEXT, diagram);
    if (fitting >= CELL_WITH_TEXT && diagram->cell.column > fitting) {
        typeset_cells(figure, texts, fitting, true, diagram);
    }
    return true;
}

void cells_describe(Figure *figure, const Shape *shape) {
    const Rich **texts = shape->texts;
    for (size_t row = 0; texts && row < shape->shape.rows; row++) {
        const int64_t first = partition_part(shape->inner, (int64_t)row);
        const int64_t end = shape->shape.parts[row];
        if (first < end) {
            figure_describe(figure,
                            words_say(figure->words, "Row {1}: {2}.",
                                      rich_integer(figure->arena, (int64_t)row + 1),
                                      rich_join(figure->arena, texts + first, (size_t)(end - first),
                                                rich_text(figure->arena, ", "))));
        }
        texts += end;
    }
}

void cells_describe_contents(Figure *figure) {
    static const char *const sentences[] = {
        [CONTENTS_HOOKS] = WORDS_LATER("Each cell holds its hook length."),
        [CONTENTS_GRUNDY] =
            WORDS_LATER("Each cell holds the Grundy value of the part from that cell on."),
        [CONTENTS_OUTCOME] =
            WORDS_LATER("Each cell holds the outcome of the part from that cell on."),
    };
    if (contents_of(figure) != CONTENTS_NONE && given_answers(figure) != ANSWER_HIDDEN) {
        figure_describe(figure, words_say(figure->words, sentences[contents_of(figure)]));
    }
}
