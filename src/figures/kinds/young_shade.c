#include "figures/kinds/young_shade.h"

#include "base/suggestion.h"
#include "figures/block/given.h"

#include <glib.h>

static const struct {
    const char *word;
    size_t numbers;
    const char *example;
    const char *name;
} forms[] = {
    [SHADE_CORNERS] = {"corners", 0, NULL, WORDS_LATER("corners")},
    [SHADE_DURFEE] = {"durfee", 0, NULL, WORDS_LATER("Durfee square")},
    [SHADE_RIM] = {"rim", 0, NULL, WORDS_LATER("rim")},
    [SHADE_ROW] = {"row", 1, "row 2", WORDS_LATER("row {1}")},
    [SHADE_COLUMN] = {"column", 1, "column 1", WORDS_LATER("column {1}")},
    [SHADE_HOOK] = {"hook", 2, "hook 1 2", WORDS_LATER("hook of cell ({1}, {2})")},
    [SHADE_CELL] = {"cell", 2, "cell 2 3", WORDS_LATER("cell ({1}, {2})")},
    [SHADE_RECTANGLE] = {"rectangle", 4, "rectangle 1 2 3 4",
                         WORDS_LATER("rectangle from ({1}, {2}) to ({3}, {4})")},
    [SHADE_WHERE] = {"where", 0, NULL, NULL},
    [SHADE_PIECE] = {"piece", 2, "piece: 2 3", WORDS_LATER("A piece stands on cell ({1}, {2}).")},
};

static bool find_form(Span word, ShadeKind *kind) {
    for (size_t i = 0; i < SHADE_WHERE; i++) {
        if (span_equals_ignoring_case(word, forms[i].word)) {
            *kind = (ShadeKind)i;
            return true;
        }
    }
    return false;
}

static bool report_unknown(Figure *figure, Span word) {
    const char *typed = span_string(figure->arena, word);
    diagnostics_error(figure->diagnostics, word, "unknown shade '%s'", typed);
    Suggestion suggestion = suggestion_for(word.text, word.length);
    for (size_t i = 0; i < SHADE_WHERE; i++) {
        suggestion_offer(&suggestion, forms[i].word);
    }
    if (!suggestion_hint(&suggestion, figure->diagnostics)) {
        diagnostics_hint(figure->diagnostics,
                         "use corners, durfee, rim, row, column, hook, cell or rectangle");
    }
    return false;
}

static bool parse_numbers(Figure *figure, Span *rest, Shade *shade) {
    static const char *const needs[] = {
        [1] = "a number", [2] = "a row and a column", [4] = "the rows and columns of two corners"};
    const size_t count = forms[shade->kind].numbers;
    for (size_t i = 0; i < count; i++) {
        Span word;
        ShadeKind next;
        if (!option_next_word(rest, &word) || find_form(word, &next)) {
            return diagnostics_error(figure->diagnostics, shade->span, "'%s' needs %s, as in '%s'",
                                     forms[shade->kind].word, needs[count],
                                     forms[shade->kind].example);
        }
        shade->span = span_join(shade->span, word);
        shade->numbers[i] = expression_parse(figure->interpreter, figure->case_scope, word);
        if (!shade->numbers[i]) {
            return false;
        }
    }
    return true;
}

bool shades_parse(Figure *figure, Shades *shades) {
    Span rest = block_option(figure->block, "shade");
    Span word;
    while (rest.text && option_next_word(&rest, &word)) {
        Shade shade = {.span = word};
        if (!find_form(word, &shade.kind)) {
            return report_unknown(figure, word);
        }
        if (!parse_numbers(figure, &rest, &shade)) {
            return false;
        }
        ARENA_PUSH(figure->arena, shades, shade);
    }
    const Span where = block_option(figure->block, "where");
    if (where.text) {
        ARENA_PUSH(figure->arena, shades, (Shade){.kind = SHADE_WHERE, .span = where});
    }
    rest = block_option(figure->block, "piece");
    if (!rest.text) {
        return true;
    }
    Shade piece = {.kind = SHADE_PIECE, .span = rest};
    if (!parse_numbers(figure, &rest, &piece)) {
        return false;
    }
    ARENA_PUSH(figure->arena, shades, piece);
    return !option_next_word(&rest, &word) ||
           diagnostics_error(figure->diagnostics, word, "'piece' takes only a row and a column");
}

static bool evaluate_index(Figure *figure, const Expression *expression, int64_t *index) {
    const Span span = expression_span(expression);
    Value value;
    if (!expression_evaluate(figure->interpreter, expression, &value) ||
        !value_to_integer(figure->interpreter, value, span, index)) {
        return false;
    }
    if (*index < 1) {
        return diagnostics_error(figure->diagnostics, span, "rows and columns are counted from 1");
    }
    --*index;
    return true;
}

// A row runs on for ever, and so does a column.
static CellRange named_range(ShadeKind kind, const int64_t *at) {
    switch (kind) {
    case SHADE_ROW:
        return (CellRange){{at[0], 0}, {at[0], INT64_MAX - 1}};
    case SHADE_COLUMN:
        return (CellRange){{0, at[0]}, {INT64_MAX - 1, at[0]}};
    case SHADE_RECTANGLE:
        return (CellRange){{MIN(at[0], at[2]), MIN(at[1], at[3])},
                           {MAX(at[0], at[2]), MAX(at[1], at[3])}};
    default:
        return (CellRange){{at[0], at[1]}, {at[0], at[1]}};
    }
}

const CellRange *shades_evaluate(Figure *figure, const Shades *shades) {
    CellRange *ranges = ARENA_ARRAY(figure->arena, CellRange, shades->count);
    for (size_t i = 0; i < shades->count; i++) {
        const Shade *shade = &shades->items[i];
        int64_t at[4] = {0};
        for (size_t j = 0; j < forms[shade->kind].numbers; j++) {
            if (!evaluate_index(figure, shade->numbers[j], &at[j])) {
                return NULL;
            }
        }
        ranges[i] = named_range(shade->kind, at);
    }
    return ranges;
}

bool shades_check_used(Figure *figure, const Shades *shades) {
    for (size_t i = 0; i < shades->count; i++) {
        const Shade *shade = &shades->items[i];
        if (!shade->is_used && forms[shade->kind].numbers > 0) {
            return diagnostics_error(figure->diagnostics, shade->span, "no diagram here has a %s%s",
                                     shade->kind == SHADE_PIECE ? "cell " : "",
                                     span_string(figure->arena, shade->span));
        }
    }
    return true;
}

// Several shades differ in their outlines as well as their colours.
static Pen shade_pen(size_t index) {
    static const LinePattern patterns[] = {LINE_SOLID, LINE_DASHED, LINE_DOTTED, LINE_DASH_DOT};
    return (Pen){.fill = ink_series_tint(index),
                 .stroke = ink_series(index),
                 .width = LINE_BOLD,
                 .pattern = patterns[index % COUNT_OF(patterns)]};
}

// The shade's cells in one row. They may run outside the diagram.
static RowRun shade_run(Partition shape, ShadeKind kind, CellRange range, int64_t row) {
    const int64_t end = shape.parts[row];
    if (kind == SHADE_CORNERS) {
        return (RowRun){partition_row_has_corner(shape, (size_t)row) ? end - 1 : end, end};
    }
    if (kind == SHADE_RIM) {
        return (RowRun){partition_part(shape, row + 1) - 1, end};
    }
    if (kind == SHADE_HOOK && row >= range.first.row) {
        return (RowRun){range.first.column, row == range.first.row ? end : range.first.column + 1};
    }
    const bool has_row = row >= range.first.row && row <= range.last.row;
    return has_row ? (RowRun){range.first.column, range.last.column + 1} : (RowRun){0};
}

static bool shape_has_cell(const Shape *shape, Cell cell) {
    return partition_has_cell(shape->shape, cell) && !partition_has_cell(shape->inner, cell);
}

static void add_cells(const Figure *figure, Region *region, const Shape *shape, ShadeKind kind,
                      CellRange range) {
    const Partition outer = shape->shape;
    if (kind == SHADE_WHERE) {
        region_add_chosen(figure->layout, region, outer, shape->chosen);
        return;
    }
    if (kind == SHADE_HOOK && !shape_has_cell(shape, range.first)) {
        return;
    }
    if (kind == SHADE_DURFEE) {
        range.last = (Cell){partition_durfee(outer) - 1, partition_durfee(outer) - 1};
    }
    RowRun *runs = g_new(RowRun, outer.rows);
    for (int64_t row = 0; row < (int64_t)outer.rows; row++) {
        const RowRun run = shade_run(outer, kind, range, row);
        runs[row] = (RowRun){MAX(run.first, partition_part(shape->inner, row)),
                             MIN(run.end, outer.parts[row])};
    }
    region_add_runs(figure->layout, region, runs, outer.rows);
    g_free(runs);
}

// Cells named by their numbers are part of a question, and the others are its answer.
static bool is_hidden(const Figure *figure, ShadeKind kind) {
    return forms[kind].numbers == 0 && given_answers(figure) == ANSWER_HIDDEN;
}

void shades_apply(const Figure *figure, Shades *shades, const Shape *shape, Diagram *diagram) {
    for (size_t i = 0; i < shades->count; i++) {
        Shade *shade = &shades->items[i];
        CellRange range = shape->named[i];
        if (shape->is_conjugate) {
            range = (CellRange){{range.first.column, range.first.row},
                                {range.last.column, range.last.row}};
        }
        if (shade->kind == SHADE_PIECE) {
            diagram->piece = range.first;
            diagram->has_piece = shape_has_cell(shape, range.first);
            shade->is_used |= diagram->has_piece;
        } else if (!is_hidden(figure, shade->kind)) {
            Region region = {.pen = shade_pen(i)};
            add_cells(figure, &region, shape, shade->kind, range);
            ARENA_PUSH(figure->arena, &diagram->regions, region);
            shade->is_used |= region.outline.count > 0;
        }
    }
}

static const Rich *shade_name(Figure *figure, const Shade *shade) {
    const Rich *numbers[4] = {0};
    for (size_t i = 0; i < forms[shade->kind].numbers; i++) {
        numbers[i] = typeset_expression(figure->interpreter, figure->arena, shade->numbers[i]);
    }
    return words_say(figure->words, forms[shade->kind].name, numbers[0], numbers[1], numbers[2],
                     numbers[3]);
}

void shades_explain(Figure *figure, const Shades *shades, const Rich *test, Legend *legend) {
    VECTOR(const Rich *) names = {0};
    for (size_t i = 0; i < shades->count; i++) {
        const Shade *shade = &shades->items[i];
        const Rich *name = shade->kind == SHADE_WHERE ? test : shade_name(figure, shade);
        if (shade->kind == SHADE_PIECE) {
            figure_describe(figure, name);
            continue;
        }
        if (forms[shade->kind].numbers > 0 && block_switch(figure->block, "conjugate", false)) {
            name = words_say(figure->words, "{1}, and its mirror image", name);
        }
        ARENA_PUSH(figure->arena, legend, (LegendEntry){legend_swatch(figure, shade_pen(i)), name});
        if (!is_hidden(figure, shade->kind)) {
            ARENA_PUSH(figure->arena, &names, name);
        }
    }
    if (names.count > 0) {
        figure_describe(figure, words_say(figure->words, "Shaded: {1}.",
                                          words_list(figure->words, names.items, names.count)));
    }
}
