#include "figures/kinds/young_shade.h"

#include "base/suggestion.h"

static const struct {
    const char *word;
    size_t numbers;
    const char *example;
} forms[] = {
    [SHADE_CORNERS] = {"corners", 0, "corners"}, [SHADE_DURFEE] = {"durfee", 0, "durfee"},
    [SHADE_ROW] = {"row", 1, "row 2"},           [SHADE_COLUMN] = {"column", 1, "column 1"},
    [SHADE_HOOK] = {"hook", 2, "hook 1 2"},      [SHADE_CELL] = {"cell", 2, "cell 2 3"},
};

static bool find_form(Span word, ShadeKind *kind) {
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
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
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        suggestion_offer(&suggestion, forms[i].word);
    }
    if (!suggestion_hint(&suggestion, figure->diagnostics)) {
        diagnostics_hint(figure->diagnostics, "use corners, durfee, row, column, hook or cell");
    }
    return false;
}

bool shades_parse(Figure *figure, Shades *shades) {
    Span rest = block_option(figure->block, "shade");
    Span word;
    while (rest.text && option_next_word(&rest, &word)) {
        Shade shade = {.span = word};
        if (!find_form(word, &shade.kind)) {
            return report_unknown(figure, word);
        }
        for (size_t i = 0; i < forms[shade.kind].numbers; i++) {
            ShadeKind next;
            if (!option_next_word(&rest, &word) || find_form(word, &next)) {
                return diagnostics_error(figure->diagnostics, shade.span,
                                         "'%s' needs %s, as in '%s'", forms[shade.kind].word,
                                         forms[shade.kind].numbers == 1 ? "a number"
                                                                        : "a row and a column",
                                         forms[shade.kind].example);
            }
            shade.span = span_join(shade.span, word);
            shade.numbers[i] = expression_parse(figure->interpreter, figure->case_scope, word);
            if (!shade.numbers[i]) {
                return false;
            }
        }
        ARENA_PUSH(figure->arena, shades, shade);
    }
    return true;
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

const Cell *shades_evaluate(Figure *figure, const Shades *shades) {
    Cell *cells = ARENA_ARRAY(figure->arena, Cell, shades->count);
    for (size_t i = 0; i < shades->count; i++) {
        const Shade *shade = &shades->items[i];
        int64_t *first = shade->kind == SHADE_COLUMN ? &cells[i].column : &cells[i].row;
        if ((shade->numbers[0] && !evaluate_index(figure, shade->numbers[0], first)) ||
            (shade->numbers[1] && !evaluate_index(figure, shade->numbers[1], &cells[i].column))) {
            return NULL;
        }
    }
    return cells;
}

bool shades_check_used(Figure *figure, const Shades *shades) {
    for (size_t i = 0; i < shades->count; i++) {
        const Shade *shade = &shades->items[i];
        if (!shade->is_used && forms[shade->kind].numbers > 0) {
            return diagnostics_error(figure->diagnostics, shade->span, "no diagram here has a %s",
                                     span_string(figure->arena, shade->span));
        }
    }
    return true;
}

// Several shades differ in their outlines as well as their colours.
static Pen shade_pen(size_t index, size_t count) {
    static const LinePattern patterns[] = {LINE_SOLID, LINE_DASHED, LINE_DOTTED, LINE_DASH_DOT};
    if (count == 1) {
        return (Pen){.fill = INK_ACCENT_TINT, .stroke = INK_ACCENT, .width = LINE_THIN * 1.4};
    }
    return (Pen){.fill = ink_series_tint(index),
                 .stroke = ink_series(index),
                 .width = LINE_BOLD,
                 .pattern = patterns[index % COUNT_OF(patterns)]};
}

static void add_cells(const LayoutContext *layout, Region *region, Partition shape, ShadeKind kind,
                      Cell cell) {
    switch (kind) {
    case SHADE_CORNERS:
        for (size_t row = 0; row < shape.rows; row++) {
            if (partition_row_has_corner(shape, row)) {
                region_add_cells(layout, region, (Cell){(int64_t)row, shape.parts[row] - 1}, 1, 1);
            }
        }
        break;
    case SHADE_DURFEE:
        region_add_cells(layout, region, cell, partition_durfee(shape), partition_durfee(shape));
        break;
    case SHADE_ROW:
        region_add_cells(layout, region, cell, 1, partition_part(shape, cell.row));
        break;
    case SHADE_COLUMN:
        region_add_cells(layout, region, cell, partition_column_height(shape, cell.column), 1);
        break;
    case SHADE_HOOK:
        region_add_hook(layout, region, shape, cell);
        break;
    case SHADE_CELL:
        region_add_cells(layout, region, cell, 1, 1);
        break;
    }
}

void shades_apply(const Figure *figure, Shades *shades, const Cell *cells, bool is_conjugate,
                  Diagram *diagram) {
    for (size_t i = 0; i < shades->count; i++) {
        ShadeKind kind = shades->items[i].kind;
        const Cell cell = is_conjugate ? (Cell){cells[i].column, cells[i].row} : cells[i];
        if (is_conjugate && (kind == SHADE_ROW || kind == SHADE_COLUMN)) {
            kind = kind == SHADE_ROW ? SHADE_COLUMN : SHADE_ROW;
        }
        if (partition_has_cell(diagram->shape, cell)) {
            Region region = {.pen = shade_pen(i, shades->count)};
            add_cells(figure->layout, &region, diagram->shape, kind, cell);
            ARENA_PUSH(figure->arena, &diagram->regions, region);
            shades->items[i].is_used = true;
        }
    }
}

static const Rich *shade_name(Figure *figure, const Shade *shade) {
    static const char *const names[] = {
        [SHADE_CORNERS] = WORDS_LATER("corners"),
        [SHADE_DURFEE] = WORDS_LATER("Durfee square"),
        [SHADE_ROW] = WORDS_LATER("row {1}"),
        [SHADE_COLUMN] = WORDS_LATER("column {1}"),
        [SHADE_HOOK] = WORDS_LATER("hook of cell ({1}, {2})"),
        [SHADE_CELL] = WORDS_LATER("cell ({1}, {2})"),
    };
    const Rich *numbers[2] = {0};
    for (size_t i = 0; i < forms[shade->kind].numbers; i++) {
        numbers[i] = typeset_expression(figure->interpreter, figure->arena, shade->numbers[i]);
    }
    return words_say(figure->words, names[shade->kind], numbers[0], numbers[1]);
}

void shades_explain(Figure *figure, const Shades *shades, Legend *legend) {
    const Rich **names = ARENA_ARRAY(figure->arena, const Rich *, shades->count);
    for (size_t i = 0; i < shades->count; i++) {
        names[i] = shade_name(figure, &shades->items[i]);
        ARENA_PUSH(figure->arena, legend,
                   (LegendEntry){legend_swatch(figure, shade_pen(i, shades->count)), names[i]});
    }
    if (shades->count > 0) {
        figure_describe(figure, words_say(figure->words, "Shaded: {1}.",
                                          words_list(figure->words, names, shades->count)));
    }
}
