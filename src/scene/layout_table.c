// Tables: boxes in columns and rows, with horizontal rules.
#include "scene/layout.h"

#include "scene/element.h"

#include <math.h>

typedef struct {
    double *widths;
    size_t count;
    double gap;

    double table_width;
} Columns;

LayoutRow *layout_add_row(const LayoutContext *layout, LayoutTable *table, BoxList cells) {
    const BoxList copy = {arena_copy(layout->arena, cells.items, cells.count, sizeof *cells.items),
                          cells.count, cells.count};
    ARENA_PUSH(layout->arena, &table->rows, (LayoutRow){.cells = copy});
    return &table->rows.items[table->rows.count - 1];
}

static Columns measure_columns(const LayoutContext *layout, const LayoutTable *table) {
    Columns columns = {.gap = table->column_gap, .table_width = table->min_width};
    for (size_t row = 0; row < table->rows.count; row++) {
        const size_t count = table->rows.items[row].cells.count;
        columns.count = count > columns.count ? count : columns.count;
    }
    columns.widths = ARENA_ARRAY(layout->arena, double, columns.count);

    for (const LayoutRow *row = table->rows.items;
         row && row < table->rows.items + table->rows.count; row++) {
        for (size_t column = table->first_column; column < row->cells.count; column++) {
            const double width = row->cells.items[column] ? row->cells.items[column]->width : 0;
            columns.widths[column] = fmax(columns.widths[column], width);
        }
    }
    double natural = 2 * table->side_padding;
    for (size_t column = table->first_column; column < columns.count; column++) {

        natural += columns.widths[column] + (column > table->first_column ? columns.gap : 0);
    }
    columns.table_width = fmax(columns.table_width, natural);
    if (columns.count > table->first_column + 1) {
        columns.gap +=
            (columns.table_width - natural) / (double)(columns.count - table->first_column - 1);
    } else if (columns.count > table->first_column) {
        columns.widths[table->first_column] += columns.table_width - natural;
    }
    return columns;
}

static const Box *set_row(const LayoutContext *layout, const LayoutTable *table,
                          const Columns *columns, const LayoutRow *row) {
    BoxList cells = {0};
    for (size_t column = table->first_column; column < row->cells.count; column++) {
        const Box *cell =
            row->cells.items[column] ? row->cells.items[column] : box_space(layout, 0, 0);

        const Anchor anchor = {table->columns ? table->columns[column] : ALIGN_CENTER, ALIGN_START};
        cell = layout_frame(layout, cell, columns->widths[column], 0, anchor);
        ARENA_PUSH(layout->arena, &cells, cell);
    }
    return layout_pad(layout, layout_row(layout, cells, columns->gap, table->align),
                      table->side_padding, table->row_padding);
}

static void draw_rule(Canvas *canvas, Rule rule, double y, double width) {
    const Pen pen = rule == RULE_STRONG
                        ? (Pen){.stroke = INK_TEXT, .width = 0.8 * LINE_THIN, .sharp = true}
                        : (Pen){.stroke = INK_RULE, .width = LINE_HAIR, .sharp = true};
    if (rule != RULE_NONE) {
        canvas_line(canvas, (Point){0, y}, (Point){width, y}, pen);
    }
}

const Box *layout_table(const LayoutContext *layout, const LayoutTable *table) {
    const Columns columns = measure_columns(layout, table);
    Canvas *canvas = canvas_new(layout);
    double y = 0;
    double baseline = 0;
    for (size_t index = 0; index < table->rows.count; index++) {
        const LayoutRow *row = &table->rows.items[index];
        const Box *line = set_row(layout, table, &columns, row);
        canvas_rect(canvas, (Rect){0, y, columns.table_width, line->height}, 0,
                    (Pen){.fill = row->background});
        draw_rule(canvas, row->rule_above, y, columns.table_width);
        canvas_place(canvas, line, (Point){0, y}, ANCHOR_TOP_LEFT);
        baseline = index ? baseline : line->baseline;
        y += line->height;
    }
    draw_rule(canvas, table->rule_below, y, columns.table_width);
    // The rules' own thickness is left out, so a table fits exactly the width that it was given.
    const Box *drawn = canvas_finish_on(canvas, baseline);
    const Rect bounds = canvas_bounds(canvas);
    Box *box = box_new(layout, columns.table_width, y, baseline);
    box_add(layout, box, drawn, bounds.x, bounds.y);
    return box;
}
