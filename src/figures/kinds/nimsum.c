// Grundy values added in binary without carrying, and the winning moves that the sum points to.
#include "figures/block/given.h"
#include "figures/kinds/nimsum_facts.h"
#include "figures/widgets/posed.h"
#include "figures/widgets/position_boxes.h"

#include <math.h>

enum { LARGEST_DECIMAL_PLACE = 9 }; // 512; higher places are headed by powers of two

#define PART_WIDTH 150.0
#define DIGIT_WIDTH 24.0
#define BLANK_WIDTH 110.0
#define VERDICT_WIDTH 440.0
#define ROW_PADDING 3.5

// The headings, a part, or the total.
typedef struct {
    const Box *lead;  // before the digits
    const Box *moves; // after them; may be NULL
    int64_t grundy;
    double above; // from the top of the row to its baseline, and from there to its foot
    double below;
} Line;

typedef struct {
    Figure *figure;
    NimSum sum;
    bool is_hidden;
    int places; // binary digits in each row; 0 if even that is for students to find
    double place_width;
    Line *lines;
    size_t line_count;
    double lead_width;
    double moves_width; // 0 if the moves go under the table
} Addition;

static const Rich *place_heading(Arena *arena, int place) {
    if (place <= LARGEST_DECIMAL_PLACE) {
        return rich_integer(arena, INT64_C(1) << place);
    }
    return RICH_JOIN(arena, rich_integer(arena, 2),
                     rich_wrap(arena, RICH_SUPERSCRIPT, rich_integer(arena, place)));
}

static const Box *part_box(const Addition *addition, Position position, const Rich *name) {
    Figure *figure = addition->figure;
    if (addition->sum.all_heaps) {
        return box_text(figure->layout,
                        rich_integer(figure->arena, position.parts[0].state.words[0]), STYLE_BODY);
    }
    return picture_or_text_box(figure, position, name, narrowed(figure->layout, PART_WIDTH));
}

// "5 → 2  take 3", or "→ kayles(4)  value 1". The part is left out if it is already in the row.
static const Box *move_box(const Addition *addition, const NimRow *row, const NimMove *move,
                           bool names_part) {
    Figure *figure = addition->figure;
    const double room = figure->layout->width;
    Arena *arena = figure->arena;
    const Rich *name = typeset_position(&figure->typesetter, move->after, row->span);
    const Box *after =
        figure_spend_text(figure, name, row->span) ? part_box(addition, move->after, name) : NULL;
    if (!after || !figure_spend(figure, 4, row->span)) {
        return NULL;
    }
    const Rich *remark =
        row->is_heap
            ? words_say(figure->words, "take {1}", rich_integer(arena, row->grundy - move->grundy))
            : words_say(figure->words, "Grundy value {1}", rich_integer(arena, move->grundy));
    const Box *before =
        names_part ? part_box(addition, position_of_part(&row->part), row->written) : NULL;
    return layout_flow(
        figure->layout,
        BOXES(before, arrow_box(figure->layout), after,
              layout_pad(figure->layout, text_box(figure, remark, STYLE_MUTED, room - GAP_SMALL),
                         GAP_TIGHT, 0)),
        (Flow){.gap = 1.5 * GAP_TIGHT, .align = ALIGN_BASELINE});
}

static bool add_move_boxes(const Addition *addition, const NimRow *row, bool names_part,
                           BoxList *boxes) {
    Figure *figure = addition->figure;
    for (size_t i = 0; i < row->wins.count; i++) {
        const Box *box = move_box(addition, row, &row->wins.items[i], names_part);
        if (!box) {
            return false;
        }
        ARENA_PUSH(figure->arena, boxes, box);
    }
    return true;
}

static const Box *answer_box(const Addition *addition, int64_t answer) {
    const Figure *figure = addition->figure;
    return addition->is_hidden
               ? blank_box(figure, DIGIT_WIDTH)
               : box_text(figure->layout, rich_integer(figure->arena, answer), STYLE_BODY);
}

// A heap is its own Grundy value, so heaps need only one column before the digits.
static bool make_leads(Addition *addition) {
    Figure *figure = addition->figure;
    const LayoutContext *layout = figure->layout;
    const NimSum *sum = &addition->sum;
    const double word_width = narrowed(layout, PART_WIDTH) / (sum->all_heaps ? 1 : 2);
    const size_t last = addition->line_count - 1;
    const Box **names = ARENA_ARRAY(figure->arena, const Box *, addition->line_count);
    const Box **values = ARENA_ARRAY(figure->arena, const Box *, addition->line_count);
    names[0] = sum->all_heaps ? NULL : heading_box(figure, words_say(figure->words, "Part"));
    values[0] = text_box(figure,
                         sum->all_heaps ? words_say(figure->words, "Heap")
                                        : words_say(figure->words, "Grundy value"),
                         STYLE_MUTED, fmax(word_width, 2 * DIGIT_WIDTH));
    names[last] = heading_box(figure, words_say(figure->words, "Nim-sum"));
    values[last] = answer_box(addition, sum->total);
    for (size_t i = 0; i < sum->rows.count; i++) {
        const NimRow *row = &sum->rows.items[i];
        const Box *part = part_box(addition, position_of_part(&row->part), row->written);
        const Box *label =
            text_box_left(figure, row->label, STYLE_MUTED, narrowed(layout, PART_WIDTH));
        if (!part) {
            return false;
        }
        names[i + 1] =
            sum->all_heaps ? label : layout_column(layout, BOXES(part, label), 0, ALIGN_START);
        values[i + 1] = sum->all_heaps ? part : answer_box(addition, row->grundy);
    }
    double name_width = 0;
    double value_width = 0;
    for (size_t i = 0; i <= last; i++) {
        names[i] = names[i] ? names[i] : box_space(layout, 0, 0);
        name_width = fmax(name_width, names[i]->width);
        value_width = fmax(value_width, values[i]->width);
    }
    const Anchor anchor = {sum->all_heaps ? ALIGN_END : ALIGN_CENTER, ALIGN_START};
    for (size_t i = 0; i <= last; i++) {
        addition->lines[i].lead =
            layout_row(layout,
                       BOXES(layout_frame(layout, names[i], name_width, 0, ANCHOR_TOP_LEFT),
                             layout_frame(layout, values[i], value_width, 0, anchor)),
                       GAP_SMALL, ALIGN_BASELINE);
    }
    addition->lead_width = GAP_SMALL + addition->lines[0].lead->width + narrowed(layout, GAP_LARGE);
    return true;
}

static double digits_width(const Addition *addition, int places) {
    return places > 0 ? places * addition->place_width
                      : narrowed(addition->figure->layout, BLANK_WIDTH);
}

// The moves go beside their parts if there is room.
static bool make_moves(Addition *addition) {
    Figure *figure = addition->figure;
    const NimSum *sum = &addition->sum;
    if (!addition->is_hidden && sum->win_count == 0) {
        return true;
    }
    addition->lines[0].moves = heading_box(figure, words_say(figure->words, "Winning moves"));
    double width = addition->lines[0].moves->width;
    for (size_t i = 0; i < sum->rows.count; i++) {
        BoxList boxes = {0};
        if (addition->is_hidden) {
            ARENA_PUSH(figure->arena, &boxes,
                       blank_box(figure, narrowed(figure->layout, BLANK_WIDTH)));
        } else if (!add_move_boxes(addition, &sum->rows.items[i], false, &boxes)) {
            return false;
        }
        if (boxes.count > 0) {
            addition->lines[i + 1].moves =
                layout_column(figure->layout, boxes, GAP_TIGHT, ALIGN_START);
            width = fmax(width, addition->lines[i + 1].moves->width);
        }
    }
    width += narrowed(figure->layout, GAP_LARGE);
    if (addition->lead_width + digits_width(addition, addition->places) + width + GAP_SMALL <=
        figure->layout->width) {
        addition->moves_width = width;
    }
    return true;
}

static const Box *digit_box(const Addition *addition, size_t line, int place) {
    const Figure *figure = addition->figure;
    if (line == 0) {
        return box_text(figure->layout, place_heading(figure->arena, place), STYLE_MUTED);
    }
    if (addition->is_hidden) {
        return blank_box(figure, addition->place_width - GAP_SMALL);
    }
    const int64_t digit = addition->lines[line].grundy >> place & 1;
    const TextStyle style = {.ink = digit ? INK_TEXT : INK_MUTED,
                             .bold = digit && (addition->sum.total >> place & 1)};
    return box_text(figure->layout, rich_integer(figure->arena, digit), style);
}

static double measure_lines(const Addition *addition) {
    double height = 0;
    for (size_t i = 0; i < addition->line_count; i++) {
        Line *line = &addition->lines[i];
        const Box *boxes[] = {line->lead, digit_box(addition, i, LARGEST_DECIMAL_PLACE),
                              addition->moves_width > 0 ? line->moves : NULL};
        const double headroom = ROW_PADDING + (addition->is_hidden && i > 0 ? GAP_SMALL : 0);
        for (size_t j = 0; j < COUNT_OF(boxes) && boxes[j]; j++) {
            line->above = fmax(line->above, boxes[j]->baseline + headroom);
            line->below = fmax(line->below, boxes[j]->height - boxes[j]->baseline + ROW_PADDING);
        }
        height += line->above + line->below;
    }
    return height;
}

// The table of `count` places, from `highest` down.
static const Box *table_box(const Addition *addition, int highest, int count) {
    const Figure *figure = addition->figure;
    const double digits_end = addition->lead_width + digits_width(addition, count);
    const double width = digits_end + addition->moves_width + GAP_SMALL;
    const double height = measure_lines(addition);
    Canvas *canvas = canvas_new(figure->layout);
    for (int i = 0; i < count && !addition->is_hidden; i++) {
        if (addition->sum.total >> (highest - i) & 1) {
            const Rect column = {addition->lead_width + i * addition->place_width + 1.5, 0,
                                 addition->place_width - 3, height};
            canvas_rect(canvas, column, 3, (Pen){.fill = INK_NEUTRAL_TINT});
        }
    }
    double y = 0;
    for (size_t index = 0; index < addition->line_count; index++) {
        const Line *line = &addition->lines[index];
        const bool is_total = index + 1 == addition->line_count;
        if (index == 1 || is_total) {
            canvas_line(canvas, (Point){0, y}, (Point){width, y},
                        (Pen){.stroke = is_total ? INK_TEXT : INK_RULE, .sharp = true});
        }
        y += line->above;
        const Anchor start = {ALIGN_START, ALIGN_BASELINE};
        const Anchor middle = {ALIGN_CENTER, ALIGN_BASELINE};
        canvas_place(canvas, line->lead, (Point){GAP_SMALL, y}, start);
        for (int i = 0; i < count; i++) {
            canvas_place(canvas, digit_box(addition, index, highest - i),
                         (Point){addition->lead_width + (i + 0.5) * addition->place_width, y},
                         middle);
        }
        if (count == 0) {
            const Box *box = index == 0 ? heading_box(figure, words_say(figure->words, "In binary"))
                                        : blank_box(figure, digits_width(addition, 0));
            canvas_place(canvas, box, (Point){(addition->lead_width + digits_end) / 2, y}, middle);
        }
        if (addition->moves_width > 0 && line->moves) {
            canvas_place(canvas, line->moves,
                         (Point){digits_end + narrowed(figure->layout, GAP_LARGE), y}, start);
        }
        y += line->below;
    }
    return canvas_finish(canvas);
}

// Places that do not fit the column go on in further tables.
static const Box *tables_box(const Addition *addition) {
    const Figure *figure = addition->figure;
    const double room = figure->layout->width - addition->lead_width - 2 * GAP_SMALL;
    const int most =
        addition->moves_width > 0 ? addition->places : (int)fmax(1, room / addition->place_width);
    BoxList tables = {0};
    int left = addition->places;
    do {
        const int count = left < most ? left : most;
        ARENA_PUSH(figure->arena, &tables, table_box(addition, left - 1, count));
        left -= count;
    } while (left > 0);
    return layout_column(figure->layout, tables, GAP_MEDIUM, ALIGN_START);
}

static const Rich *verdict(const Figure *figure, const NimSum *sum) {
    const Words words = figure->words;
    if (sum->misere && sum->large_heaps == 0) {
        return sum->outcome == OUTCOME_P
                   ? words_say(words, "An odd number of single tokens is all that is left, so the "
                                      "second player wins.")
                   : words_say(words, "An even number of single tokens is all that is left, so "
                                      "the first player wins.");
    }
    if (sum->misere && sum->large_heaps == 1) {
        return words_say(words, "Only one heap has more than one token, so the first player wins "
                                "by leaving an odd number of single tokens.");
    }
    return sum->outcome == OUTCOME_P
               ? words_say(words, "Every column is even, so the second player wins.")
               : words_say(words, "The first player wins by making every column even.");
}

static bool add_moves_below(const Addition *addition, BoxList *boxes) {
    Figure *figure = addition->figure;
    BoxList moves = {0};
    ARENA_PUSH(figure->arena, &moves, addition->lines[0].moves);
    if (addition->is_hidden) {
        ARENA_PUSH(figure->arena, &moves, blank_box(figure, 2 * BLANK_WIDTH));
    }
    for (size_t i = 0; i < addition->sum.rows.count; i++) {
        if (!add_move_boxes(addition, &addition->sum.rows.items[i], true, &moves)) {
            return false;
        }
    }
    ARENA_PUSH(figure->arena, boxes, layout_column(figure->layout, moves, GAP_TIGHT, ALIGN_CENTER));
    return true;
}

static void describe(Figure *figure, const NimSum *sum, bool is_hidden) {
    Sum named = {0};
    for (size_t i = 0; i < sum->rows.count; i++) {
        ARENA_PUSH(figure->arena, &named.parts, (SumPart){.written = sum->rows.items[i].written});
    }
    const Rich *name = sum_written(figure, &named);
    figure_describe(figure, is_hidden ? words_say(figure->words, "The position is {1}.", name)
                                      : words_say(figure->words, "The nim-sum of {1} is {2}.", name,
                                                  rich_integer(figure->arena, sum->total)));
    if (sum->misere) {
        figure_describe(figure, words_say(figure->words, "Misère play: whoever moves last loses."));
    }
    if (is_hidden) {
        return;
    }
    figure_describe(figure, verdict(figure, sum));
    for (const NimRow *row = sum->rows.items; row < sum->rows.items + sum->rows.count; row++) {
        for (size_t i = 0; i < row->wins.count; i++) {
            const Rich *after =
                position_name(figure->solver, figure->arena, row->wins.items[i].after);
            figure_describe(figure, words_say(figure->words, "A winning move goes from {1} to {2}.",
                                              row->written, after));
        }
    }
}

static void make_lines(Addition *addition) {
    const NimSum *sum = &addition->sum;
    addition->line_count = sum->rows.count + 2;
    addition->lines = ARENA_ARRAY(addition->figure->arena, Line, addition->line_count);
    addition->lines[addition->line_count - 1].grundy = sum->total;
    uint64_t digits = 1;
    for (size_t i = 0; i < sum->rows.count; i++) {
        addition->lines[i + 1].grundy = sum->rows.items[i].grundy;
        digits |= (uint64_t)sum->rows.items[i].grundy;
    }
    addition->places = addition->is_hidden && !sum->all_heaps ? 0 : 64 - __builtin_clzll(digits);
    addition->place_width = DIGIT_WIDTH;
    for (int place = 0; place < addition->places; place++) {
        addition->place_width =
            fmax(addition->place_width, digit_box(addition, 0, place)->width + GAP_SMALL);
    }
}

static bool run(Figure *figure) {
    const Span span = figure->block->items.items[0];
    Addition addition = {.figure = figure, .is_hidden = given_answers(figure) == ANSWER_HIDDEN};
    const NimSum *sum = &addition.sum;
    if (!nim_sum_read(figure, &addition.sum) ||
        (!addition.is_hidden && !nim_sum_solve(figure, &addition.sum))) {
        return false;
    }
    make_lines(&addition);
    if (!figure_spend(figure, addition.line_count * (size_t)addition.places, span) ||
        !make_leads(&addition) || !make_moves(&addition)) {
        return false;
    }
    describe(figure, sum, addition.is_hidden);
    BoxList boxes = {0};
    ARENA_PUSH(figure->arena, &boxes, misere_note(figure, (Position){.misere = sum->misere}));
    ARENA_PUSH(figure->arena, &boxes, tables_box(&addition));
    if (sum->total != 0) {
        Legend legend = {0};
        ARENA_PUSH(figure->arena, &legend,
                   (LegendEntry){legend_swatch(figure, (Pen){.fill = INK_NEUTRAL_TINT}),
                                 words_say(figure->words, "a column with an odd number of 1s")});
        ARENA_PUSH(figure->arena, &boxes, legend_box(figure, &legend));
    }
    if (!addition.is_hidden) {
        ARENA_PUSH(figure->arena, &boxes,
                   text_box(figure, verdict(figure, sum), STYLE_BODY,
                            fmin(VERDICT_WIDTH, figure->layout->width)));
    }
    if (addition.lines[0].moves && addition.moves_width == 0 &&
        !add_moves_below(&addition, &boxes)) {
        return false;
    }
    return figure_show(figure, layout_column(figure->layout, boxes, GAP_SMALL + 2, ALIGN_CENTER),
                       words_say(figure->words, "A nim-sum in binary"));
}

static const KindOption options[] = {GIVEN_ZERO_OPTION};

const FigureKind nimsum_kind = {
    .name = "nimsum",
    .role = BLOCK_FIGURE,
    .summary = "Grundy values added in binary, with the winning moves",
    .items = "heaps, or an impartial sum",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "nim(3/5/7)\n",
    .run = run,
};
