// Sets of cells in a Young diagram, as paths in which x counts columns and y counts rows.
#pragma once

#include "scene/canvas.h"
#include "theory/partition.h"

typedef struct {
    Path outline; // closed
    Path border;  // stroked in place of the outline, unless it is empty
    Pen pen;
} Region;

// The columns of one row from `first` up to `end`, which is not included.
typedef struct {
    int64_t first;
    int64_t end;
} RowRun;

void region_add_cells(const LayoutContext *layout, Region *region, Cell first, int64_t rows,
                      int64_t columns);
// A run for each row from the top, which may be empty. Runs that share an edge share an outline.
void region_add_runs(const LayoutContext *layout, Region *region, const RowRun *runs, size_t rows);
// Any cells of the shape: `chosen` has a flag for each, row by row.
void region_add_chosen(const LayoutContext *layout, Region *region, Partition shape,
                       const bool *chosen);
