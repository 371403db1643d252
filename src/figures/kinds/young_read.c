#include "figures/kinds/young_read.h"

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

static bool read_shape(Young *young, Value value, Shape *shape) {
    Figure *figure = young->figure;
    if (value.kind == VALUE_PARTITION) {
        shape->shape = partition_copy(figure->arena, value.partition);
        return true;
    }
    if (value_is_tableau(value)) {
        return tableau_read(figure, value.list, shape);
    }
    if (value.kind != VALUE_POSITION) {
        return value_mismatch(figure->interpreter, value, shape->span,
                              "a partition, a position on one, or a tableau");
    }
    if (young->inner) {
        return diagnostics_error(figure->diagnostics, shape->span,
                                 "a game is not played on a skew shape, so it takes no 'inner'");
    }
    return read_position(young, value.position, shape);
}

static bool check_inner(const Young *young, const Shape *shape) {
    for (size_t row = 0; row < shape->inner.rows; row++) {
        if (shape->inner.parts[row] > partition_part(shape->shape, (int64_t)row)) {
            return diagnostics_error(young->figure->diagnostics, shape->span,
                                     "the 'inner' partition does not fit in row %zu of this shape",
                                     row + 1);
        }
    }
    return true;
}

static bool add_shape(Young *young, Value value, Shape shape) {
    Figure *figure = young->figure;
    if (!read_shape(young, value, &shape) || !check_inner(young, &shape) ||
        !cells_evaluate(figure, &shape)) {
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
        if (!partition_conjugate(figure->budget, figure->arena, shape.shape, &mirror.shape) ||
            !partition_conjugate(figure->budget, figure->arena, shape.inner, &mirror.inner)) {
            return figure_fail(figure, shape.span);
        }
        if (shape.is_tableau && shape.texts) {
            mirror.texts = tableau_transpose(figure, &shape, mirror.shape);
        }
        if (!cells_evaluate(figure, &mirror)) {
            return false;
        }
        ARENA_PUSH(figure->arena, &young->shapes, mirror);
    }
    return figure_spend(figure, 1, shape.span);
}

static bool read_item(Figure *figure, const CaseItem *item, void *context) {
    Young *young = context;
    Shape shape = {
        .label = item->label, .named = shades_evaluate(figure, &young->shades), .span = item->span};
    Value value;
    if (young->inner && (!expression_evaluate(figure->interpreter, young->inner, &value) ||
                         !value_to_partition(figure->interpreter, value,
                                             expression_span(young->inner), &shape.inner))) {
        return false;
    }
    shape.inner = partition_copy(figure->arena, shape.inner);
    if (!shape.named || !expression_evaluate(figure->interpreter, item->expression, &value)) {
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
    shape.is_in_list = value_is_collection(value) && !value_is_tableau(value);
    const Values members = shape.is_in_list ? value.list : (Values){&value, 1};
    for (size_t i = 0; i < members.count; i++) {
        shape.starts_list = shape.is_in_list && i == 0;
        if (!add_shape(young, members.items[i], shape)) {
            return false;
        }
    }
    return true;
}

bool young_read(Young *young) {
    Figure *figure = young->figure;
    split_braces(young);
    const Span inner = block_option(figure->block, "inner");
    if (inner.text) {
        young->inner = expression_parse(figure->interpreter, figure->case_scope, inner);
    }
    if ((inner.text && !young->inner) || !cells_check_options(figure) ||
        !shades_parse(figure, &young->shades) || !figure_each_item(figure, read_item, young)) {
        return false;
    }
    if (young->shapes.count == 0) {
        return figure_fail_empty(figure, figure->block->items.items[0]);
    }
    return true;
}
