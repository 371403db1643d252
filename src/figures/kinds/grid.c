// `grid`: one expression over two names, as a heat map with the result in each cell.
#include "figures/block/csv.h"
#include "figures/block/given.h"
#include "figures/widgets/common.h"
#include "figures/widgets/heat_map.h"
#include "lang/print/value_text.h"

#include <math.h>

enum { DOWN, ACROSS, MOST_ROWS_DESCRIBED = 12, MOST_COLUMNS_DESCRIBED = 20 };
#define WIDEST_TEXT 150.0
#define ROOMY_CELL 30.0
#define TIGHT_CELL 21.0
#define LONGEST_NAME 300.0
#define PEN_NAME_RULE ((Pen){.stroke = INK_RULE, .width = LINE_THIN})

// One value of one of the two names.
typedef struct {
    Value value;
    const Rich *text;
    size_t place; // in the order drawn
} AxisValue;

typedef struct {
    size_t name; // the loop's
    const Rich *title;
    KeyTable keys; // numbers the headings
    VECTOR(AxisValue) headings;
    const AxisValue **in_order;
    bool rises; // from some case to the next, when its headings are numbers
    bool falls;
} Side;

typedef struct {
    uint32_t headings[2];
    AnswerState answer;
    HeatCell result; // unless the answer is hidden
} GridCell;

typedef struct {
    Side sides[2];
    const Expression *given;
    VECTOR(GridCell) cells;
    const GridCell **places; // row by row; NULL where a case is left out
} Grid;

// The boxes of a grid at one size of type.
typedef struct {
    const Box **cells;
    const Box **headings[2];
    double cell_width;
    double cell_height;
    double heading_width; // of the rows'
} GridBoxes;

static bool find_heading(Figure *figure, Side *side, uint32_t *index) {
    Span span = loop_span(figure->loop);
    Value value = loop_value(figure->loop, side->name);
    // Inside a list a position prints as itself, and so keeps apart from others of its value.
    Value list = {.kind = VALUE_LIST, .list = {&value, 1}};
    Buffer key = {0};
    bool is_new = false;
    bool ok = value_print(figure->interpreter, list, FORMAT_PLAIN, span, &key);
    *index = key_table_add(&side->keys, buffer_text(&key), key.length, &is_new);
    buffer_finish(&key);
    if (ok && is_new) {
        AxisValue heading = {.value = value_keep(figure->arena, value),
                             .text = figure_typeset(figure, value, span)};
        ARENA_PUSH(figure->arena, &side->headings, heading);
        ok = heading.text != NULL;
    }
    return ok;
}

static void note_direction(Side *side, uint32_t before, uint32_t after) {
    Value first = side->headings.items[before].value;
    Value second = side->headings.items[after].value;
    if (first.kind == VALUE_NUMBER && second.kind == VALUE_NUMBER) {
        int order = number_compare(first.number, second.number);
        side->rises = side->rises || order < 0;
        side->falls = side->falls || order > 0;
    }
}

static bool read_cell(Figure *figure, size_t case_index, void *context) {
    Grid *grid = context;
    const Expression *item = figure->items.items[0].expression;
    Span span = expression_span(item);
    GridCell cell = {0};
    if (!figure_spend(figure, 1, span) ||
        !find_heading(figure, &grid->sides[DOWN], &cell.headings[DOWN]) ||
        !find_heading(figure, &grid->sides[ACROSS], &cell.headings[ACROSS]) ||
        !given_decide(figure, grid->given, case_index, &cell.answer)) {
        return false;
    }
    if (case_index > 0) {
        const uint32_t *previous = grid->cells.items[case_index - 1].headings;
        size_t axis = previous[DOWN] == cell.headings[DOWN] ? ACROSS : DOWN;
        note_direction(&grid->sides[axis], previous[axis], cell.headings[axis]);
    }
    if (cell.answer != ANSWER_HIDDEN) {
        Value value;
        if (!expression_evaluate(figure->interpreter, item, &value) ||
            !value_as_result(figure->interpreter, value, span, &value)) {
            return false;
        }
        cell.result.value = value_keep(figure->arena, value);
        cell.result.text = figure_typeset(figure, value, span);
        if (!cell.result.text) {
            return false;
        }
    }
    ARENA_PUSH(figure->arena, &grid->cells, cell);
    return true;
}

static int compare_headings(const void *first, const void *second) {
    return number_compare((*(const AxisValue *const *)first)->value.number,
                          (*(const AxisValue *const *)second)->value.number);
}

static int compare_headings_falling(const void *first, const void *second) {
    return -compare_headings(first, second);
}

// Rows of different lengths may meet their numbers out of order, so numbers are sorted.
static void order_side(Arena *arena, Side *side) {
    size_t count = side->headings.count;
    side->in_order = ARENA_ARRAY(arena, const AxisValue *, count);
    bool all_numbers = true;
    for (size_t i = 0; i < count; i++) {
        side->in_order[i] = &side->headings.items[i];
        all_numbers = all_numbers && side->in_order[i]->value.kind == VALUE_NUMBER;
    }
    if (all_numbers) {
        qsort(side->in_order, count, sizeof(const AxisValue *),
              side->falls && !side->rises ? compare_headings_falling : compare_headings);
    }
    for (size_t i = 0; i < count; i++) {
        side->headings.items[side->in_order[i] - side->headings.items].place = i;
    }
}

static bool place_cells(Figure *figure, Grid *grid) {
    order_side(figure->arena, &grid->sides[DOWN]);
    order_side(figure->arena, &grid->sides[ACROSS]);
    size_t columns = grid->sides[ACROSS].headings.count;
    size_t count = grid->sides[DOWN].headings.count * columns;
    if (count > grid->cells.count &&
        !figure_spend(figure, count - grid->cells.count, loop_span(figure->loop))) {
        return false;
    }
    grid->places = ARENA_ARRAY(figure->arena, const GridCell *, count);
    for (size_t i = 0; i < grid->cells.count; i++) {
        const GridCell *cell = &grid->cells.items[i];
        size_t row = grid->sides[DOWN].headings.items[cell->headings[DOWN]].place;
        size_t column = grid->sides[ACROSS].headings.items[cell->headings[ACROSS]].place;
        grid->places[row * columns + column] = cell;
    }
    return true;
}

static bool colour_cells(Figure *figure, Grid *grid, const Box **legend) {
    HeatCell **results = ARENA_ARRAY(figure->arena, HeatCell *, grid->cells.count);
    size_t count = 0;
    for (size_t i = 0; i < grid->cells.count; i++) {
        if (grid->cells.items[i].answer != ANSWER_HIDDEN) {
            results[count++] = &grid->cells.items[i].result;
        }
    }
    return heat_map_colour(figure, results, count, legend);
}

static GridBoxes typeset_grid(const Figure *figure, const Grid *grid, bool is_tight) {
    TextStyle style = is_tight ? STYLE_SMALL : STYLE_BODY;
    TextStyle heading_style = {.size = is_tight ? SIZE_TINY : SIZE_SMALL, .ink = INK_MUTED};
    double padding = is_tight ? 1.5 * GAP_TIGHT : GAP_SMALL + GAP_TIGHT;
    double side = is_tight ? TIGHT_CELL : ROOMY_CELL;
    GridBoxes boxes = {.cells = ARENA_ARRAY(figure->arena, const Box *, grid->cells.count),
                       .cell_width = side,
                       .cell_height = side};
    for (size_t i = 0; i < grid->cells.count; i++) {
        const Box *box = text_box(figure, grid->cells.items[i].result.text, style, WIDEST_TEXT);
        boxes.cells[i] = box;
        boxes.cell_width = fmax(boxes.cell_width, box ? box->width + padding : 0);
        boxes.cell_height = fmax(boxes.cell_height, box ? box->height + padding / 2 : 0);
    }
    for (size_t axis = DOWN; axis <= ACROSS; axis++) {
        const Side *headings = &grid->sides[axis];
        boxes.headings[axis] = ARENA_ARRAY(figure->arena, const Box *, headings->headings.count);
        for (size_t i = 0; i < headings->headings.count; i++) {
            const Box *box =
                text_box(figure, headings->in_order[i]->text, heading_style, WIDEST_TEXT);
            boxes.headings[axis][i] = box;
            if (axis == DOWN) {
                boxes.heading_width = fmax(boxes.heading_width, box->width);
                boxes.cell_height = fmax(boxes.cell_height, box->height + GAP_TIGHT);
            } else {
                boxes.cell_width = fmax(boxes.cell_width, box->width + padding);
            }
        }
    }
    return boxes;
}

static const Box *draw_band(const Figure *figure, const Grid *grid, const GridBoxes *boxes,
                            const Box *side_title, IntegerRange band) {
    Canvas *canvas = canvas_new(figure->layout);
    size_t rows = grid->sides[DOWN].headings.count;
    size_t columns = grid->sides[ACROSS].headings.count;
    Rect cell = {.width = boxes->cell_width, .height = boxes->cell_height};
    double top = 0;
    for (size_t i = 0; i < band.count; i++) {
        size_t column = (size_t)band.first + i;
        cell.x = (double)i * cell.width;
        Rect heading =
            canvas_place(canvas, boxes->headings[ACROSS][column],
                         (Point){cell.x + cell.width / 2, -GAP_TIGHT / 2}, ANCHOR_BOTTOM);
        top = fmin(top, heading.y);
        for (size_t row = 0; row < rows; row++) {
            const GridCell *found = grid->places[row * columns + column];
            cell.y = (double)row * cell.height;
            if (found) {
                answer_draw(canvas, cell, found->answer, found->result.fill,
                            boxes->cells[found - grid->cells.items]);
            }
        }
    }
    for (size_t row = 0; row < rows; row++) {
        canvas_place(canvas, boxes->headings[DOWN][row],
                     (Point){-1.5 * GAP_TIGHT, ((double)row + 0.5) * cell.height}, ANCHOR_RIGHT);
    }
    // A rule parts each name from its headings, so that it is not read with the nearest one.
    double width = (double)band.count * cell.width;
    double height = (double)rows * cell.height;
    double side = -boxes->heading_width - GAP_MEDIUM;
    top -= GAP_TIGHT / 2;
    canvas_line(canvas, (Point){1, top}, (Point){width - 1, top}, PEN_NAME_RULE);
    canvas_line(canvas, (Point){side, 1}, (Point){side, height - 1}, PEN_NAME_RULE);
    canvas_place(canvas,
                 text_box(figure, grid->sides[ACROSS].title, STYLE_BODY, fmax(width, WIDEST_TEXT)),
                 (Point){width / 2, top - GAP_TIGHT / 2}, ANCHOR_BOTTOM);
    // A long name starts level with the first row, clear of the name above.
    double middle = fmax(height, side_title->height) / 2;
    canvas_place(canvas, side_title, (Point){side - GAP_SMALL, middle}, ANCHOR_RIGHT);
    return canvas_finish(canvas);
}

static const Box *draw_grid(const Figure *figure, const Grid *grid) {
    size_t columns = grid->sides[ACROSS].headings.count;
    const Box *side_title = text_box(figure, grid->sides[DOWN].title, STYLE_BODY, LONGEST_NAME);
    if (side_title->width > GAP_LARGE) {
        side_title = layout_turned(figure->layout, side_title);
    }
    double room = figure->layout->width - side_title->width - GAP_MEDIUM - GAP_SMALL;
    GridBoxes boxes = typeset_grid(figure, grid, false);
    if (boxes.heading_width + (double)columns * boxes.cell_width > room) {
        boxes = typeset_grid(figure, grid, true);
    }
    size_t fit = (size_t)fmax(1, (room - boxes.heading_width) / boxes.cell_width);
    size_t band_count = (columns + fit - 1) / fit;
    size_t length = (columns + band_count - 1) / band_count;
    BoxList bands = {0};
    for (size_t first = 0; first < columns; first += length) {
        IntegerRange band = {(int64_t)first, first + length < columns ? length : columns - first};
        ARENA_PUSH(figure->arena, &bands, draw_band(figure, grid, &boxes, side_title, band));
    }
    return layout_column(figure->layout, bands, GAP_MEDIUM, ALIGN_START);
}

static bool write_csv(Figure *figure, const Grid *grid) {
    const Side *down = &grid->sides[DOWN];
    const Side *across = &grid->sides[ACROSS];
    Span span = figure->block->span;
    Csv csv = {0};
    csv_add_label(
        figure, &csv,
        RICH_JOIN(figure->arena, down->title, rich_text(figure->arena, " \\ "), across->title));
    bool ok = true;
    for (size_t column = 0; ok && column < across->headings.count; column++) {
        ok = csv_add_value(figure, &csv, across->in_order[column]->value, span);
    }
    csv_end_row(figure, &csv);
    for (size_t row = 0; ok && row < down->headings.count; row++) {
        ok = csv_add_value(figure, &csv, down->in_order[row]->value, span);
        for (size_t column = 0; ok && column < across->headings.count; column++) {
            const GridCell *cell = grid->places[row * across->headings.count + column];
            if (cell && cell->answer != ANSWER_HIDDEN) {
                ok = csv_add_result(figure, &csv, cell->result.value, span);
            } else {
                csv_add_blank(figure, &csv);
            }
        }
        csv_end_row(figure, &csv);
    }
    csv_finish(figure, &csv);
    return ok;
}

static void describe_grid(Figure *figure, const Grid *grid, const Rich *heading) {
    const Side *down = &grid->sides[DOWN];
    size_t columns = grid->sides[ACROSS].headings.count;
    figure_describe(figure, words_say(figure->words, "A grid of {1}, with {2} down and {3} across.",
                                      heading, down->title, grid->sides[ACROSS].title));
    for (size_t row = 0; row < down->headings.count && row < MOST_ROWS_DESCRIBED &&
                         columns <= MOST_COLUMNS_DESCRIBED;
         row++) {
        const Rich *texts[MOST_COLUMNS_DESCRIBED];
        for (size_t column = 0; column < columns; column++) {
            const GridCell *cell = grid->places[row * columns + column];
            texts[column] = cell && cell->result.text ? cell->result.text
                                                      : rich_text(figure->arena, cell ? "?" : "–");
        }
        figure_describe(figure, words_say(figure->words, "Row {1}: {2}.", down->in_order[row]->text,
                                          rich_join(figure->arena, texts, columns,
                                                    rich_text(figure->arena, ", "))));
    }
}

static bool read_grid(Figure *figure, Grid *grid) {
    size_t names[2] = {0};
    bool ok = figure_loop_names(figure, names, 2, "r in 1..6, c in 1..6");
    if (figure->items.count > 1) {
        ok = diagnostics_error(figure->diagnostics, figure->block->items.items[1],
                               "a 'grid' takes one expression");
    }
    for (size_t axis = DOWN; ok && axis <= ACROSS; axis++) {
        Side *side = &grid->sides[axis];
        side->name = names[axis];
        side->title = typeset_name(figure->arena, loop_name(figure->loop, side->name));
        ok = figure_label_option(figure, axis == DOWN ? "y" : "x", &side->title);
    }
    ok = ok && given_parse(figure, figure->case_scope, &grid->given) &&
         figure_each_case(figure, read_cell, grid);
    key_table_finish(&grid->sides[DOWN].keys);
    key_table_finish(&grid->sides[ACROSS].keys);
    return ok && place_cells(figure, grid);
}

static bool run_grid(Figure *figure) {
    Grid grid = {0};
    const Item *item = &figure->items.items[0];
    const Rich *heading = figure_item_heading(figure, item);
    const Box *legend = NULL;
    if (!read_grid(figure, &grid) || !heading || !colour_cells(figure, &grid, &legend) ||
        !write_csv(figure, &grid)) {
        return false;
    }
    describe_grid(figure, &grid, heading);
    const Box *label = item->label.text ? wide_text_box(figure, heading, STYLE_SMALL) : NULL;
    const Box *key = label ? STACK(figure, GAP_TIGHT, label, legend) : legend;
    return figure_show(figure, STACK(figure, GAP_MEDIUM, draw_grid(figure, &grid), key),
                       words_say(figure->words, "Grid of {1}", heading));
}

static const KindOption options[] = {
    {"x", OPTION_TEXT, {"TEXT"}, "names the axis that runs across"},
    {"y", OPTION_TEXT, {"TEXT"}, "names the axis that runs down"},
    GIVEN_OPTION,
};

const FigureKind grid_kind = {
    .name = "grid",
    .summary = "a heat map of one expression over two names",
    .items = "one expression, and a 'for' with two names",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "for: r in 1..6, c in 1..8\n"
               "x: columns\n"
               "y: rows\n"
               "grundy(crim(rectangle(r, c)))\n",
    .has_csv = true,
    .run = run_grid,
};
