// Tables in pandoc's syntax tree.
#include "render/pandoc_tree.h"

#include <glib.h>

#define NO_ATTRIBUTES "[\"\",[],[]]"

// As shares of a page's width.
#define CHARACTER_WIDTH 0.018
#define CELL_PADDING 0.03
enum { NARROWEST_WRAPPED = 14, PIXELS_PER_CHARACTER = 9 };

static double total_width(const size_t *lengths, size_t count, size_t longest) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        total += (double)MIN(lengths[i], longest) * CHARACTER_WIDTH + CELL_PADDING;
    }
    return total;
}

// Left to itself, a word processor makes all columns equal. Only long cells are made to wrap.
static const double *column_widths(Arena *arena, const size_t *lengths, size_t count) {
    size_t longest = (size_t)(1 / CHARACTER_WIDTH);
    while (longest > NARROWEST_WRAPPED && total_width(lengths, count, longest) > 1) {
        longest--;
    }
    const double total = MAX(total_width(lengths, count, longest), 1);
    double *widths = ARENA_ARRAY(arena, double, count);
    for (size_t i = 0; i < count; i++) {
        widths[i] = total_width(lengths + i, 1, longest) / total;
    }
    return widths;
}

void pandoc_open_table(const PandocTree *tree, const char *aligns, const size_t *lengths) {
    const double *widths = tree->image_format == IMAGE_PNG
                               ? column_widths(tree->arena, lengths, strlen(aligns))
                               : NULL;
    pandoc_open(tree, "Table");
    pandoc_item(tree, NO_ATTRIBUTES ",[null,[]],[");
    for (size_t i = 0; aligns[i]; i++) {
        pandoc_item(tree, "[{\"t\":\"Align");
        buffer_add(tree->out, aligns[i] == 'l'   ? "Left"
                              : aligns[i] == 'c' ? "Center"
                              : aligns[i] == 'r' ? "Right"
                                                 : "Default");
        buffer_add(tree->out,
                   widths ? "\"},{\"t\":\"ColWidth\",\"c\":" : "\"},{\"t\":\"ColWidthDefault\"");
        if (widths) {
            buffer_add_decimal(tree->out, widths[i], 3);
        }
        buffer_add(tree->out, "}]");
    }
    buffer_add(tree->out, "],[" NO_ATTRIBUTES ",[");
}

void pandoc_open_body(const PandocTree *tree) {
    buffer_add(tree->out, "]],[[" NO_ATTRIBUTES ",0,[],[");
}

void pandoc_close_table(const PandocTree *tree) {
    buffer_add(tree->out, "]]],[" NO_ATTRIBUTES ",[]]");
    pandoc_close(tree);
}

void pandoc_open_row(const PandocTree *tree) {
    pandoc_item(tree, "[" NO_ATTRIBUTES ",[");
}

void pandoc_close_row(const PandocTree *tree) {
    buffer_add(tree->out, "]]");
}

void pandoc_open_cell(const PandocTree *tree) {
    pandoc_item(tree, "[" NO_ATTRIBUTES ",{\"t\":\"AlignDefault\"},1,1,[");
    pandoc_open(tree, "Plain");
}

void pandoc_close_cell(const PandocTree *tree) {
    pandoc_close(tree);
    buffer_add(tree->out, "]]");
}

static void write_cell(const PandocTree *tree, const TableCell *cell, bool is_bold) {
    if (is_bold) {
        pandoc_open(tree, "Strong");
    }
    pandoc_text(tree, cell->is_blank ? "__" : "");
    for (size_t i = 0; i < cell->entries.count; i++) {
        const TableEntry entry = cell->entries.items[i];
        if (i > 0) {
            pandoc_item(tree, "{\"t\":\"LineBreak\"}");
        }
        if (entry.picture) {
            pandoc_scene(tree, entry.picture);
        }
        if (entry.picture && entry.text) {
            pandoc_item(tree, "{\"t\":\"LineBreak\"}");
        }
        pandoc_rich(tree, entry.text);
    }
    if (is_bold) {
        pandoc_close(tree);
    }
}

static void write_row(const PandocTree *tree, TableSection section, size_t row, size_t columns) {
    pandoc_open_row(tree);
    for (size_t column = 0; column < columns; column++) {
        pandoc_open_cell(tree);
        if (column < section.columns) {
            const TableCell *cell = &section.cells[row * section.columns + column];
            write_cell(tree, cell, row == 0 || (cell->is_answer && !cell->is_blank));
        }
        pandoc_close_cell(tree);
    }
    pandoc_close_row(tree);
}

static void write_remark(const PandocTree *tree, const Rich *text) {
    if (text) {
        pandoc_open(tree, "Para");
        pandoc_open(tree, "Emph");
        pandoc_rich(tree, text);
        pandoc_close(tree);
        pandoc_close(tree);
    }
}

static const size_t *column_lengths(Arena *arena, const ResultTable *table, size_t columns) {
    size_t *lengths = ARENA_ARRAY(arena, size_t, columns);
    for (size_t i = 0; i < table->sections.count; i++) {
        const TableSection section = table->sections.items[i];
        for (size_t index = 0; index < section.rows * section.columns; index++) {
            size_t *length = &lengths[index % section.columns];
            *length = MAX(*length, 2);
            for (size_t j = 0; j < section.cells[index].entries.count; j++) {
                const TableEntry entry = section.cells[index].entries.items[j];
                const size_t drawn =
                    entry.picture ? (size_t)(entry.picture->root->width * entry.picture->scale) /
                                            PIXELS_PER_CHARACTER +
                                        2
                                  : 0;
                const size_t written = entry.text ? rich_length(entry.text) : 0;
                *length = MAX(*length, MAX(drawn, written));
            }
        }
    }
    return lengths;
}

static size_t most_columns(const ResultTable *table) {
    size_t columns = 1;
    for (size_t i = 0; i < table->sections.count; i++) {
        columns = MAX(columns, table->sections.items[i].columns);
    }
    return columns;
}

// The headings, and the columns from `first` up to `end`.
static TableSection cut_section(Arena *arena, TableSection section, size_t first, size_t end) {
    VECTOR(TableCell) cells = {0};
    for (size_t i = 0; i < section.rows * section.columns; i++) {
        const size_t column = i % section.columns;
        if (column == 0 || (column >= first && column < end)) {
            ARENA_PUSH(arena, &cells, section.cells[i]);
        }
    }
    return (TableSection){cells.items, section.rows, 1 + end - first};
}

// A word processor would break a number in two to make the columns fit.
static ResultTable narrowed_for_paper(Arena *arena, ResultTable table) {
    for (size_t columns = most_columns(&table);
         table.runs_across && columns > 2 &&
         total_width(column_lengths(arena, &table, columns), columns, NARROWEST_WRAPPED) > 1;
         columns = most_columns(&table)) {
        const ResultTable wide = table;
        table.sections.items = NULL;
        table.sections.count = table.sections.capacity = 0;
        for (size_t i = 0; i < wide.sections.count; i++) {
            const TableSection section = wide.sections.items[i];
            for (size_t first = 1; first < section.columns; first += columns / 2) {
                ARENA_PUSH(
                    arena, &table.sections,
                    cut_section(arena, section, first, MIN(first + columns / 2, section.columns)));
            }
        }
    }
    return table;
}

void pandoc_result_table(const PandocTree *tree, const ResultTable *whole) {
    const ResultTable narrowed =
        tree->image_format == IMAGE_PNG ? narrowed_for_paper(tree->arena, *whole) : *whole;
    const ResultTable *table = &narrowed;
    const size_t columns = most_columns(table);
    char *aligns = ARENA_ARRAY(tree->arena, char, columns + 1);
    memset(aligns, 'c', columns);
    aligns[0] = table->runs_across ? 'l' : 'c';
    write_remark(tree, table->title);
    pandoc_open_table(tree, aligns, column_lengths(tree->arena, table, columns));
    for (size_t i = 0; i < table->sections.count; i++) {
        const TableSection section = table->sections.items[i];
        for (size_t row = i > 0 && table->is_folded; row < section.rows; row++) {
            write_row(tree, section, row, columns);
            if (i == 0 && row == 0) {
                pandoc_open_body(tree);
            }
        }
    }
    pandoc_close_table(tree);
    write_remark(tree, table->note);
}
