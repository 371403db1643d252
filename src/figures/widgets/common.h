// Small parts that many kinds share, so that they read as one family.
#pragma once

#include "figures/block/kind.h"

// Wrapped to `max_width`, with its lines centred. NULL if `text` is.
const Box *text_box(const Figure *figure, const Rich *text, TextStyle style, double max_width);
// The same with its lines flush left.
const Box *text_box_left(const Figure *figure, const Rich *text, TextStyle style, double max_width);
// text_box across the whole column.
const Box *wide_text_box(const Figure *figure, const Rich *text, TextStyle style);
// The boxes one above another, centred. A NULL is skipped.
#define STACK(figure, gap, ...)                                                                    \
    layout_column((figure)->layout, BOXES(__VA_ARGS__), gap, ALIGN_CENTER)

const Rich *rich_equation(const Figure *figure, const Rich *left, const Rich *right);
// "= value", to go beneath or beside what has that value.
const Rich *value_after_equals(const Figure *figure, const Rich *value);
// Whether they show the same characters.
bool rich_reads_same(const Figure *figure, const Rich *first, const Rich *second);
// The parts as typed, joined by plus signs.
const Rich *sum_written(const Figure *figure, const Sum *sum);

// "Left wins, whoever starts." and the like: a whole sentence.
const Rich *outcome_sentence(const Figure *figure, Outcome outcome);
// "Left wins" and the like, for a legend.
const Rich *outcome_phrase(const Figure *figure, Outcome outcome);
// "Left" or "Right", as a heading.
const Rich *player_name(const Figure *figure, Player player);
Ink player_ink(Player player);
// L is Left's colour, R is Right's, P takes the accent and N stays quiet.
Ink outcome_ink(Outcome outcome);
Ink outcome_tint(Outcome outcome);

#define HEADING_WIDTH 150.0
// The column heading for the text, which may be NULL.
const Box *heading_box(const Figure *figure, const Rich *text);
// A table with the rules and spacing of the family. Its first row is to hold the headings.
LayoutTable ruled_table(const Figure *figure, const Align *columns);
// Adds a row under a rule, which is stronger at the top.
LayoutRow *ruled_row(const Figure *figure, LayoutTable *table, BoxList cells);

typedef struct {
    const Box *sample; // a swatch, a mark or a length of line
    const Rich *text;
} LegendEntry;

typedef VECTOR(LegendEntry) Legend;

const Box *legend_swatch(const Figure *figure, Pen pen);
const Box *legend_line(const Figure *figure, Pen pen);
// The entries in centred lines that wrap. NULL if there are none.
const Box *legend_box(const Figure *figure, const Legend *legend);

// A small picture of the position followed by "= value". One that has no picture, or whose picture
// is too wide, is set as written. NULL after reporting at `span`.
const Box *valued_position_box(Figure *figure, Position position, const Rich *written, Game value,
                               Span span, double max_width);
