// Boxes that several figures of positions share. NULL means failure where a position is drawn.
#pragma once

#include "figures/block/facts.h"
#include "figures/pictures/pictures.h"

// The outcome's letter on a disc.
const Box *outcome_badge(const Figure *figure, Outcome outcome);
// The badge, with who wins beside it.
const Box *outcome_box(const Figure *figure, Outcome outcome);

// How the player's winning moves are picked out. The accent means a P-position, which they are
// sure to leave only in an impartial position.
typedef struct {
    TextStyle style;
    Ink wash;
} WinningLook;

WinningLook winning_look(const Figure *figure, Position position, Player player);
// A quiet line for a misère position, and otherwise NULL.
const Box *misere_note(const Figure *figure, Position position);
// Behind what the figure is about. With `is_lit` false it only takes the same room.
const Box *highlight_box(const Figure *figure, const Box *box, bool is_lit);

// The name that stands for a position of one part with no picture, and otherwise NULL.
const Rich *position_text(Figure *figure, Position position);
// Whether that name is the value, which need not then be given again.
bool position_reads_as(Figure *figure, Position position, const Rich *value);

// A picture or a name for each part, with a plain value as it was typed.
const Picture *sum_pictures(Figure *figure, const Sum *sum);
// The parts, joined by plus signs.
const Box *sum_box(Figure *figure, const Sum *sum, PictureSize size, double max_width);
// The part before a move, with the move marked, and what is left of it.
bool move_boxes(Figure *figure, const Picture *picture, const PositionMove *move,
                const Box **before, const Box **after);
// The pictures joined by plus signs, with the move marked. `move` may be NULL.
Drawing marked_sum_draw(Figure *figure, const Picture *pictures, size_t count,
                        const PositionMove *move, PictureSize size, double max_width);
// The same pictures once the move is made.
const Box *moved_sum_box(Figure *figure, const Picture *pictures, size_t count,
                         const PositionMove *move, PictureSize size, double max_width);
// "from → to".
const Rich *rich_change(Arena *arena, const Rich *from, const Rich *to);
// An arrow that lines up as text does.
const Box *arrow_box(const LayoutContext *layout);
// Two boxes with an arrow between them, lined up as the placement of their pictures asks.
const Box *change_row(const LayoutContext *layout, const Box *before, const Box *after,
                      Placement placement);
