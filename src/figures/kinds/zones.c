// `zones`: sets of integers as strips on one number line, and how well together they tile it.
#include "figures/block/given.h"
#include "figures/widgets/axis.h"
#include "figures/widgets/common.h"

#include <math.h>

enum { MOST_LISTED = 12 };
#define LABEL_WIDTH 150.0
#define NARROWEST_PITCH 9.0
#define WRAPPED_PITCH 12.0
#define WIDEST_PITCH 22.0
#define CELL_HEIGHT 15.0
#define CELL_GAP 1.2
#define ARC_HEIGHT 5.0
#define GAP_LABEL_HEIGHT (ARC_HEIGHT + 15.0)
#define PEN_BLANK ((Pen){.stroke = INK_MUTED, .width = LINE_HAIR})

typedef struct {
    const Rich *name;
    const Box *label;
    bool *holds;   // for each number of the range
    size_t *ahead; // from each member, how far it is to the next; 0 if there is none
} Strip;

typedef struct {
    VECTOR(Strip) strips;
    VECTOR(Integers) sets;
    IntegerRange range;
    size_t *cover; // how many sets hold each number
    size_t *owner; // the last of them
    bool shows_gaps;
    bool is_blank; // the members are hidden, and the sets are left empty
    const Box *overlay_label;
    double label_width;
    double pitch;
    size_t band_length;
    int64_t tick_step;
} Zones;

static bool read_set(Figure *figure, const CaseItem *item, void *context) {
    Zones *zones = context;
    Value value;
    Integers set = {0};
    if (!zones->is_blank && (!expression_evaluate(figure->interpreter, item->expression, &value) ||
                             !value_to_integers(figure->interpreter, value, item->span, &set))) {
        return false;
    }
    if (!budget_reserve(figure->budget, set.count, sizeof(int64_t))) {
        return figure_fail(figure, item->span);
    }
    set.items = arena_copy(figure->arena, set.items, set.count, sizeof(int64_t));
    const Rich *name = item->label ? item->label
                                   : typeset_expression_in_case(figure->interpreter, figure->arena,
                                                                item->expression);
    ARENA_PUSH(figure->arena, &zones->sets, set);
    ARENA_PUSH(figure->arena, &zones->strips, (Strip){.name = name});
    return figure_spend_text(figure, name, item->span) != NULL;
}

static bool choose_range(Figure *figure, Zones *zones) {
    int64_t least = INT64_MAX;
    int64_t most = INT64_MIN;
    for (size_t i = 0; i < zones->sets.count; i++) {
        Integers set = zones->sets.items[i];
        least = set.count > 0 && set.items[0] < least ? set.items[0] : least;
        most = set.count > 0 && set.items[set.count - 1] > most ? set.items[set.count - 1] : most;
    }
    zones->range = least > most
                       ? (IntegerRange){0, 10}
                       : (IntegerRange){least, (size_t)((uint64_t)most - (uint64_t)least) + 1};
    if (!figure_range_option(figure, "range", &zones->range)) {
        return false;
    }
    Span span = block_option(figure->block, "range");
    for (size_t i = 0; i <= zones->sets.count; i++) {
        if (!figure_spend(figure, zones->range.count, span.text ? span : figure->block->span)) {
            diagnostics_hint(figure->diagnostics, "give a shorter range, as in 'range: 0..59'");
            return false;
        }
    }
    return true;
}

static void fill_strip(const Figure *figure, Zones *zones, size_t index) {
    size_t count = zones->range.count;
    Strip *strip = &zones->strips.items[index];
    strip->holds = ARENA_ARRAY(figure->arena, bool, count);
    strip->ahead = ARENA_ARRAY(figure->arena, size_t, count);
    Integers set = zones->sets.items[index];
    size_t previous = SIZE_MAX;
    for (size_t i = 0; i < set.count; i++) {
        uint64_t place = (uint64_t)set.items[i] - (uint64_t)zones->range.first;
        if (set.items[i] >= zones->range.first && place < count) {
            strip->holds[place] = true;
            zones->cover[place]++;
            zones->owner[place] = index;
            if (previous != SIZE_MAX) {
                strip->ahead[previous] = place - previous;
            }
            previous = place;
        }
    }
    strip->label =
        text_box_left(figure, strip->name, STYLE_BODY, narrowed(figure->layout, LABEL_WIDTH));
    zones->label_width = fmax(zones->label_width, strip->label->width);
}

static const Box *number_label(const Figure *figure, const Zones *zones, size_t place) {
    return box_text(figure->layout,
                    rich_integer(figure->arena, zones->range.first + (int64_t)place), STYLE_SMALL);
}

static const Box *gap_label(const Figure *figure, size_t gap) {
    return box_text(figure->layout, rich_integer(figure->arena, (int64_t)gap),
                    (TextStyle){.size = SIZE_TINY, .ink = INK_MUTED});
}

static void choose_pitch(const Figure *figure, Zones *zones) {
    size_t count = zones->range.count;
    double widest =
        fmax(number_label(figure, zones, 0)->width, number_label(figure, zones, count - 1)->width);
    double overhang = widest / 2;
    if (zones->shows_gaps) {
        overhang = fmax(overhang, gap_label(figure, count)->width);
    }
    double room =
        figure->layout->width - fmax(zones->label_width + GAP_MEDIUM, widest / 2) - overhang;
    zones->band_length = count;
    if (room / (double)count < NARROWEST_PITCH) {
        size_t longest = 10 * (size_t)fmax(1, room / WRAPPED_PITCH / 10);
        size_t bands = (count + longest - 1) / longest;
        zones->band_length = ((count + bands - 1) / bands + 9) / 10 * 10;
    }
    zones->pitch = fmin(WIDEST_PITCH, room / (double)zones->band_length);
    zones->tick_step = widest + GAP_TIGHT <= zones->pitch ? 1 : 5;
    while ((double)zones->tick_step * zones->pitch < widest + GAP_TIGHT) {
        zones->tick_step *= 2;
    }
}

// The numbers from `start` up to `end`, on a canvas of their own; `y` is the top of the next row.
typedef struct {
    const Figure *figure;
    const Zones *zones;
    Canvas *canvas;
    size_t start;
    size_t end;
    double y;
} Band;

static double band_x(const Band *band, size_t place) {
    return ((double)(place - band->start) + 0.5) * band->zones->pitch;
}

static Rect cell_rect(const Band *band, size_t place, double middle) {
    double width = band->zones->pitch - CELL_GAP;
    return (Rect){band_x(band, place) - width / 2, middle - CELL_HEIGHT / 2, width, CELL_HEIGHT};
}

// Places the row's label and returns the height of its middle.
static double begin_row(Band *band, const Box *label, double room_above) {
    double height = fmax(CELL_HEIGHT, label->height);
    double middle = band->y + room_above + height / 2;
    canvas_place(band->canvas, label, (Point){-GAP_MEDIUM, middle}, ANCHOR_RIGHT);
    band->y = middle + height / 2 + GAP_TIGHT;
    return middle;
}

static Ink strip_ink(const Band *band, size_t index) {
    return band->figure->layout->theme == THEME_PRINT ? INK_RULE : ink_series(index);
}

// An arc joins neighbours. One that leaves the band stops at its edge.
static void draw_gap(const Band *band, size_t place, size_t gap, double middle) {
    const LayoutContext *layout = band->figure->layout;
    bool is_cut = place + gap >= band->end;
    double from = band_x(band, place);
    double to =
        is_cut ? band_x(band, band->end - 1) + band->zones->pitch / 2 : band_x(band, place + gap);
    double foot = middle - CELL_HEIGHT / 2 - 1;
    double top = foot - ARC_HEIGHT;
    double bend = fmin(GAP_SMALL, (to - from) / 2);
    Path arc = {0};
    path_move(layout, &arc, (Point){from + 1, foot});
    path_curve(layout, &arc, (Point){from + 1, top}, (Point){from + bend / 2, top},
               (Point){from + bend, top});
    path_line(layout, &arc, (Point){is_cut ? to : to - bend, top});
    if (!is_cut) {
        path_curve(layout, &arc, (Point){to - bend / 2, top}, (Point){to - 1, top},
                   (Point){to - 1, foot});
    }
    canvas_path(band->canvas, arc, (Pen){.stroke = INK_MUTED, .width = LINE_HAIR});
    const Box *label = gap_label(band->figure, gap);
    canvas_place(band->canvas, label, (Point){from + fmax(to - from, label->width) / 2, top},
                 ANCHOR_BOTTOM);
}

static void draw_strip(Band *band, size_t index) {
    const Zones *zones = band->zones;
    const Strip *strip = &zones->strips.items[index];
    double middle = begin_row(band, strip->label, zones->shows_gaps ? GAP_LABEL_HEIGHT : 0);
    for (size_t place = band->start; place < band->end; place++) {
        Pen pen = {.fill = strip->holds[place] ? strip_ink(band, index) : INK_WASH};
        canvas_rect(band->canvas, cell_rect(band, place, middle), 1,
                    zones->is_blank ? PEN_BLANK : pen);
        if (zones->shows_gaps && strip->ahead[place] > 0) {
            draw_gap(band, place, strip->ahead[place], middle);
        }
    }
}

static void draw_hole(Canvas *canvas, Rect cell) {
    canvas_circle(canvas, (Point){cell.x + cell.width / 2, cell.y + cell.height / 2},
                  fmin(cell.width / 2 - 0.6, 4), (Pen){.stroke = INK_TEXT, .width = LINE_THIN});
}

static void draw_overlap(Canvas *canvas, Rect cell) {
    canvas_rect(canvas, cell, 1, (Pen){.fill = INK_TEXT});
    double arm = fmin(cell.width / 2 - 1.6, 3.4);
    Point centre = {cell.x + cell.width / 2, cell.y + cell.height / 2};
    Pen pen = {.stroke = INK_PAPER, .width = 1.3 * LINE_THIN};
    canvas_line(canvas, (Point){centre.x - arm, centre.y - arm},
                (Point){centre.x + arm, centre.y + arm}, pen);
    canvas_line(canvas, (Point){centre.x - arm, centre.y + arm},
                (Point){centre.x + arm, centre.y - arm}, pen);
}

static void draw_overlay(Band *band) {
    const Zones *zones = band->zones;
    double y = band->y + GAP_TIGHT / 2;
    canvas_line(band->canvas, (Point){0, y},
                (Point){(double)(band->end - band->start) * zones->pitch, y}, PEN_GRID);
    double middle = begin_row(band, zones->overlay_label, GAP_SMALL);
    for (size_t place = band->start; place < band->end; place++) {
        Rect cell = cell_rect(band, place, middle);
        if (zones->is_blank) {
            canvas_rect(band->canvas, cell, 1, PEN_BLANK);
        } else if (zones->cover[place] == 0) {
            draw_hole(band->canvas, cell);
        } else if (zones->cover[place] > 1) {
            draw_overlap(band->canvas, cell);
        } else {
            canvas_rect(band->canvas, cell, 1, (Pen){.fill = strip_ink(band, zones->owner[place])});
        }
    }
}

static const Box *draw_band(const Figure *figure, const Zones *zones, size_t start) {
    size_t end = start + zones->band_length;
    Band band = {figure,
                 zones,
                 canvas_new(figure->layout),
                 start,
                 end < zones->range.count ? end : zones->range.count,
                 0};
    canvas_include(band.canvas, (Rect){-zones->label_width - GAP_MEDIUM, 0, 0, 0});
    for (size_t i = 0; i < zones->strips.count; i++) {
        draw_strip(&band, i);
    }
    if (zones->strips.count > 1) {
        draw_overlay(&band);
    }
    double length = (double)(band.end - start);
    Axis axis = {.plan = {.low = -0.5, .high = length - 0.5, .length = length * zones->pitch}};
    for (size_t place = start; place < band.end; place++) {
        if ((zones->range.first + (int64_t)place) % zones->tick_step == 0) {
            ARENA_PUSH(figure->arena, &axis.ticks,
                       (Tick){(double)(place - start), number_label(figure, zones, place)});
        }
    }
    if (axis.ticks.count == 0) {
        ARENA_PUSH(figure->arena, &axis.ticks, (Tick){0, number_label(figure, zones, start)});
    }
    axis_draw(band.canvas, &axis, (Point){0, band.y});
    return canvas_finish(band.canvas);
}

static const Box *mark_sample(const Figure *figure, void (*draw)(Canvas *, Rect)) {
    Canvas *canvas = canvas_new(figure->layout);
    draw(canvas, (Rect){0, 0, WRAPPED_PITCH, WRAPPED_PITCH});
    return canvas_finish(canvas);
}

static const Box *summarise(Figure *figure, const Zones *zones) {
    Words words = figure->words;
    size_t overlaps = 0;
    size_t holes = 0;
    for (size_t place = 0; place < zones->range.count; place++) {
        overlaps += zones->cover[place] > 1;
        holes += zones->cover[place] == 0;
    }
    const Rich *first = rich_integer(figure->arena, zones->range.first);
    const Rich *last =
        rich_integer(figure->arena, zones->range.first + (int64_t)(zones->range.count - 1));
    if (zones->strips.count == 1 || (overlaps == 0 && holes == 0)) {
        const Rich *sentence =
            zones->strips.count == 1
                ? words_count(words, zones->range.count - holes,
                              "The set has {n} member from {1} to {2}.",
                              "The set has {n} members from {1} to {2}.", first, last)
                : words_say(words, "The sets tile {1} to {2}, with no overlaps and no holes.",
                            first, last);
        figure_describe(figure, sentence);
        return zones->strips.count == 1 ? NULL : wide_text_box(figure, sentence, STYLE_BODY);
    }
    LegendEntry entries[] = {
        {mark_sample(figure, draw_overlap),
         words_count(words, overlaps, "{n} overlap", "{n} overlaps")},
        {mark_sample(figure, draw_hole), words_count(words, holes, "{n} hole", "{n} holes")},
    };
    figure_describe(figure, words_say(words, "The sets from {1} to {2}: {3}, {4}.", first, last,
                                      entries[0].text, entries[1].text));
    Legend legend = {overlaps > 0 ? entries : entries + 1, overlaps > 0 && holes > 0 ? 2 : 1, 0};
    return legend_box(figure, &legend);
}

// NULL if the strip has no gaps, or too many different ones to list.
static const Rich *gaps_sentence(const Figure *figure, const Zones *zones, const Strip *strip) {
    bool *occurs = ARENA_ARRAY(figure->arena, bool, zones->range.count);
    for (size_t place = 0; place < zones->range.count; place++) {
        occurs[strip->ahead[place]] = true;
    }
    const Rich *gaps[MOST_LISTED];
    size_t count = 0;
    for (size_t gap = 1; gap < zones->range.count; gap++) {
        if (occurs[gap] && count == MOST_LISTED) {
            return NULL;
        }
        if (occurs[gap]) {
            gaps[count++] = rich_integer(figure->arena, (int64_t)gap);
        }
    }
    return count == 0 ? NULL
                      : words_say(figure->words, "Gaps in {1}: {2}.", strip->name,
                                  words_list(figure->words, gaps, count));
}

static bool run_zones(Figure *figure) {
    Zones zones = {.shows_gaps = block_switch(figure->block, "gaps", false),
                   .is_blank = given_answers(figure) == ANSWER_HIDDEN};
    if (given_answers(figure) != ANSWER_GIVEN && !block_option(figure->block, "range").text) {
        diagnostics_error(figure->diagnostics, block_option(figure->block, "given"),
                          "blank strips need a 'range', or their ends would give members away");
        diagnostics_hint(figure->diagnostics, "such as 'range: 0..29'");
        return false;
    }
    if (!figure_each_item(figure, read_set, &zones) || !choose_range(figure, &zones)) {
        return false;
    }
    zones.cover = ARENA_ARRAY(figure->arena, size_t, zones.range.count);
    zones.owner = ARENA_ARRAY(figure->arena, size_t, zones.range.count);
    zones.overlay_label =
        box_text(figure->layout, words_say(figure->words, "together"), (TextStyle){.italic = true});
    zones.label_width = zones.strips.count > 1 ? zones.overlay_label->width : 0;
    for (size_t i = 0; i < zones.strips.count; i++) {
        fill_strip(figure, &zones, i);
    }
    choose_pitch(figure, &zones);
    BoxList bands = {0};
    for (size_t start = 0; start < zones.range.count; start += zones.band_length) {
        ARENA_PUSH(figure->arena, &bands, draw_band(figure, &zones, start));
    }
    BoxList lines = {0};
    const Box *summary = zones.is_blank ? NULL : summarise(figure, &zones);
    ARENA_PUSH(figure->arena, &lines, summary);
    for (size_t i = 0; i < zones.strips.count && zones.shows_gaps; i++) {
        const Rich *sentence = gaps_sentence(figure, &zones, &zones.strips.items[i]);
        figure_describe(figure, sentence);
        ARENA_PUSH(figure->arena, &lines, wide_text_box(figure, sentence, STYLE_SMALL));
    }
    const LayoutContext *layout = figure->layout;
    return figure_show(
        figure,
        layout_column(layout,
                      BOXES(layout_column(layout, bands, GAP_LARGE, ALIGN_START),
                            summary || (zones.shows_gaps && !zones.is_blank)
                                ? layout_column(layout, lines, GAP_TIGHT / 2, ALIGN_CENTER)
                                : NULL),
                      GAP_MEDIUM, ALIGN_CENTER),
        words_say(figure->words, "Sets on the number line"));
}

static const KindOption options[] = {
    {"range", OPTION_TEXT, {"A..B"}, "the numbers shown; by default, enough for every member"},
    {"gaps", OPTION_SWITCH, {"no|yes"}, "writes the distance between neighbours"},
    GIVEN_ZERO_OPTION,
};

const FigureKind zones_kind = {
    .name = "zones",
    .summary = "sets of integers on one number line, with their overlaps and holes",
    .items = "sets of integers",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "range: 0..29\n"
               "{2*n for n in 0..15} \"even\"\n"
               "{3*n for n in 0..10} \"multiples of 3\"\n",
    .run = run_zones,
};
