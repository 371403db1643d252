#include "figures/widgets/cards.h"

#include "figures/widgets/position_boxes.h"

#include <math.h>

#define CARD_GAP GAP_SMALL // besides each card's own margins
#define CARD_MARGINS (2 * GAP_SMALL)

void card_add_box(const Figure *figure, Card *card, const Box *caption) {
    if (caption) {
        ARENA_PUSH(figure->arena, &card->captions, caption);
    }
}

void card_add_text(const Figure *figure, Card *card, const Rich *caption, TextStyle style) {
    const double width = fmax(CAPTION_WIDTH, card->drawing.box->width);
    if (!label_is_bare(caption)) {
        card_add_box(figure, card, text_box(figure, caption, style, width));
    }
}

static double card_width(const Card *card) {
    double width = card->drawing.box->width;
    for (size_t i = 0; i < card->captions.count; i++) {
        width = fmax(width, card->captions.items[i]->width);
    }
    return width;
}

static double row_width(double inner_widths, size_t count) {
    return inner_widths + (double)count * (CARD_MARGINS + CARD_GAP) - CARD_GAP;
}

// Diagrams hang from one line, unless there is something that stands for them to stand beside.
static const Box *row_box(const Figure *figure, const Card *cards, const double *widths,
                          size_t count) {
    const LayoutContext *layout = figure->layout;
    const Box **captions = ARENA_ARRAY(figure->arena, const Box *, count);
    double picture_height = 0;
    double caption_height = 0;
    bool has_ground = false;
    for (size_t i = 0; i < count; i++) {
        picture_height = fmax(picture_height, cards[i].drawing.box->height);
        has_ground |= cards[i].drawing.placement == PLACED_ON_GROUND;
        if (cards[i].captions.count > 0) {
            captions[i] = layout_column(layout, cards[i].captions, GAP_TIGHT, ALIGN_CENTER);
            caption_height = fmax(caption_height, GAP_SMALL + captions[i]->height);
        }
    }
    BoxList boxes = {0};
    for (size_t i = 0; i < count; i++) {
        const Drawing drawing = cards[i].drawing;
        Anchor anchor = drawing.placement == PLACED_FROM_TOP ? ANCHOR_TOP : ANCHOR_CENTER;
        if (has_ground) {
            anchor = ANCHOR_BOTTOM;
        }
        const Box *picture = layout_frame(layout, drawing.box, widths[i], picture_height, anchor);
        const Box *card =
            layout_column(layout, BOXES(picture, captions[i]), GAP_SMALL, ALIGN_CENTER);
        card = layout_frame(layout, card, 0, picture_height + caption_height, ANCHOR_TOP);
        ARENA_PUSH(figure->arena, &boxes, highlight_box(figure, card, cards[i].is_lit));
    }
    return layout_row(layout, boxes, CARD_GAP, ALIGN_START);
}

// Each column is as wide as its widest card. Returns the width of a row.
static double measure_columns(Cards cards, size_t columns, double *widths) {
    double total = 0;
    for (size_t column = 0; column < columns; column++) {
        widths[column] = 0;
        for (size_t i = column; i < cards.count; i += columns) {
            widths[column] = fmax(widths[column], card_width(&cards.items[i]));
        }
        total += widths[column];
    }
    return row_width(total, columns);
}

// Columns are equal if that fits. Rows that are too long are cut in two, or three, and so on,
// unless the author has scaled the figure down to make room for them.
static const Box *grid_box(const Figure *figure, Cards cards, size_t wanted, double widest) {
    if (wanted > cards.count || wanted == 0) {
        wanted = cards.count > 0 ? cards.count : 1;
    }
    const double room = figure->layout->width / fmin(1, figure->block->scale);
    double *widths = ARENA_ARRAY(figure->arena, double, wanted);
    size_t columns = wanted;
    for (size_t cuts = 1; measure_columns(cards, columns, widths) > room && columns > 1; cuts++) {
        columns = (wanted + cuts) / (cuts + 1);
    }
    const bool is_even = row_width(widest * (double)columns, columns) <= figure->layout->width;
    for (size_t i = 0; is_even && i < columns; i++) {
        widths[i] = widest;
    }
    BoxList rows = {0};
    for (size_t first = 0; first < cards.count; first += columns) {
        const size_t count = cards.count - first < columns ? cards.count - first : columns;
        ARENA_PUSH(figure->arena, &rows, row_box(figure, cards.items + first, widths, count));
    }
    return layout_column(figure->layout, rows, CARD_GAP, is_even ? ALIGN_CENTER : ALIGN_START);
}

// The number of cards from `first` on that fit in `room`, which is at least one.
static size_t count_fitting(const double *widths, size_t first, size_t total, double room) {
    double used = widths[first];
    size_t count = 1;
    while (first + count < total && row_width(used + widths[first + count], count + 1) <= room) {
        used += widths[first + count++];
    }
    return count;
}

static size_t count_rows(const double *widths, size_t total, double room) {
    size_t rows = 0;
    for (size_t first = 0; first < total; first += count_fitting(widths, first, total, room)) {
        rows++;
    }
    return rows;
}

// Cards of their own widths, in rows as narrow as can be without there being more of them.
static const Box *ragged_box(const Figure *figure, Cards cards, const double *widths) {
    const size_t fewest = count_rows(widths, cards.count, figure->layout->width);
    double room = figure->layout->width;
    while (room > figure->layout->width / 2 &&
           count_rows(widths, cards.count, room - GAP_SMALL) == fewest) {
        room -= GAP_SMALL;
    }
    BoxList rows = {0};
    for (size_t first = 0; first < cards.count;) {
        const size_t count = count_fitting(widths, first, cards.count, room);
        ARENA_PUSH(figure->arena, &rows,
                   row_box(figure, cards.items + first, widths + first, count));
        first += count;
    }
    return layout_column(figure->layout, rows, CARD_GAP, ALIGN_CENTER);
}

const Box *cards_box(const Figure *figure, Cards cards, size_t columns) {
    double *widths = ARENA_ARRAY(figure->arena, double, cards.count);
    double widest = 0;
    for (size_t i = 0; i < cards.count; i++) {
        widths[i] = card_width(&cards.items[i]);
        widest = fmax(widest, widths[i]);
    }
    if (columns > 0) {
        return grid_box(figure, cards, columns, widest);
    }
    const size_t most =
        (size_t)fmax(1, (figure->layout->width + CARD_GAP) / (row_width(widest, 1) + CARD_GAP));
    const size_t rows = (cards.count + most - 1) / most;
    const size_t ragged_rows = count_rows(widths, cards.count, figure->layout->width);
    // A grid is easier to read, but not if one wide card leaves it mostly empty.
    if (rows == 0 || 2 * rows > 3 * ragged_rows) {
        return ragged_box(figure, cards, widths);
    }
    return grid_box(figure, cards, (cards.count + rows - 1) / rows, widest);
}
