// CSV that a spreadsheet can open safely. When the context wants none, these do nothing.
#pragma once

#include "figures/block/kind.h"

// All zeros is an empty file.
typedef struct {
    VECTOR(char) text; // in the figure's arena
    bool in_row;
} Csv;

// An author's words, guarded so that they never become a formula.
void csv_add_label(const Figure *figure, Csv *csv, const Rich *label);
// As `sprig eval` prints it, guarded likewise unless it is a number. False after reporting at
// `span`.
bool csv_add_result(const Figure *figure, Csv *csv, Value value, Span span);
// The same, with a position as itself.
bool csv_add_value(const Figure *figure, Csv *csv, Value value, Span span);
void csv_add_blank(const Figure *figure, Csv *csv);
void csv_end_row(const Figure *figure, Csv *csv);
// Gives the text to the figure's result.
void csv_finish(Figure *figure, Csv *csv);

// One field of a table that no figure makes, guarded unless it is a number.
void csv_write_result(const char *text, Buffer *out);
