#include "figures/pictures/region.h"

#include <glib.h>

static Point corner(int64_t column, int64_t row) {
    return (Point){(double)column, (double)row};
}

void region_add_cells(const LayoutContext *layout, Region *region, Cell first, int64_t rows,
                      int64_t columns) {
    path_move(layout, &region->outline, corner(first.column, first.row));
    path_line(layout, &region->outline, corner(first.column + columns, first.row));
    path_line(layout, &region->outline, corner(first.column + columns, first.row + rows));
    path_line(layout, &region->outline, corner(first.column, first.row + rows));
    path_close(layout, &region->outline);
}

// Down the right side of the rows from `top` up to `end`, and back up the left.
static void trace_runs(const LayoutContext *layout, Path *path, const RowRun *runs, int64_t top,
                       int64_t end) {
    path_move(layout, path, corner(runs[top].first, top));
    path_line(layout, path, corner(runs[top].end, top));
    for (int64_t row = top + 1; row < end; row++) {
        if (runs[row].end != runs[row - 1].end) {
            path_line(layout, path, corner(runs[row - 1].end, row));
            path_line(layout, path, corner(runs[row].end, row));
        }
    }
    path_line(layout, path, corner(runs[end - 1].end, end));
    path_line(layout, path, corner(runs[end - 1].first, end));
    for (int64_t row = end - 1; row > top; row--) {
        if (runs[row].first != runs[row - 1].first) {
            path_line(layout, path, corner(runs[row].first, row));
            path_line(layout, path, corner(runs[row - 1].first, row));
        }
    }
    path_close(layout, path);
}

void region_add_runs(const LayoutContext *layout, Region *region, const RowRun *runs, size_t rows) {
    for (size_t top = 0, end = 1; top < rows; top = end++) {
        while (end < rows &&
               MAX(runs[end - 1].first, runs[end].first) < MIN(runs[end - 1].end, runs[end].end)) {
            end++;
        }
        if (runs[top].first < runs[top].end) {
            trace_runs(layout, &region->outline, runs, (int64_t)top, (int64_t)end);
        }
    }
}

static void add_edge(const LayoutContext *layout, Region *region, bool is_inside, Point from,
                     Point to) {
    if (!is_inside) {
        path_move(layout, &region->border, from);
        path_line(layout, &region->border, to);
    }
}

void region_add_chosen(const LayoutContext *layout, Region *region, Partition shape,
                       const bool *chosen) {
    for (int64_t row = 0; row < (int64_t)shape.rows; row++) {
        const int64_t length = shape.parts[row];
        for (int64_t column = 0; column < length; column++, chosen++) {
            if (!*chosen) {
                continue;
            }
            region_add_cells(layout, region, (Cell){row, column}, 1, 1);
            add_edge(layout, region, row > 0 && chosen[-shape.parts[row - 1]], corner(column, row),
                     corner(column + 1, row));
            add_edge(layout, region, column < partition_part(shape, row + 1) && chosen[length],
                     corner(column, row + 1), corner(column + 1, row + 1));
            add_edge(layout, region, column > 0 && chosen[-1], corner(column, row),
                     corner(column, row + 1));
            add_edge(layout, region, column + 1 < length && chosen[1], corner(column + 1, row),
                     corner(column + 1, row + 1));
        }
    }
}
