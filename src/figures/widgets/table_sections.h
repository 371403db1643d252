// The cells of a table before it is turned and wrapped: a record for each case, with a field for
// each of the loop's names and then for each item.
#pragma once

#include "figures/block/kind.h"

typedef struct {
    VECTOR(TableCell) cells; // record by record; the first record holds the headings
    size_t field_count;
    size_t name_count; // of the fields that are the loop's names
} Records;

// Fills in the result's sections, each of which fits the column, and returns them drawn.
const Box *table_lay_out(Figure *figure, const Records *records, bool runs_across);
