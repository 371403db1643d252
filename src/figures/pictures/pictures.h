// Draws the parts of positions and the moves in them, whatever their kinds of picture, and sets
// them side by side as sums. Failure is as in picture_kinds.h.
#pragma once

#include "figures/pictures/picture_kinds.h"

typedef struct {
    const Box *box; // NULL on failure
    Placement placement;
    const Box *bracketed; // stands for `box` after a plus sign, unless it is NULL
} Drawing;

typedef VECTOR(Drawing) Drawings;

// After a plus sign, a term that starts with a sign of its own reads better in brackets.
const Rich *rich_later_term(Arena *arena, const Rich *term);

// part_picture, with the name filled in if there is no picture.
bool picture_or_name(Figure *figure, Part part, Picture *picture);
// `mark` may be NULL.
Drawing picture_draw(Figure *figure, const Picture *picture, const Mark *mark, PictureSize size);
// These append their drawings: of each picture, of each part, and of what a move leaves.
bool pictures_draw(Figure *figure, const Picture *pictures, size_t count, PictureSize size,
                   Drawings *drawings);
bool parts_draw(Figure *figure, const Part *parts, size_t count, PictureSize size,
                Drawings *drawings);
bool move_results_draw(Figure *figure, const Picture *before, const PositionMove *move,
                       PictureSize size, Drawings *drawings);
// Whether any is more than a name.
bool drawings_have_picture(Drawings drawings);

// The boxes, with baselines on which they and the signs between them line up, and with equal
// depths below those, so that captions line up too.
BoxList drawings_align(const LayoutContext *layout, Drawings drawings);
// Joins aligned boxes by plus signs, and wraps them. `tail` may be NULL.
const Box *boxes_add_up(const Figure *figure, BoxList boxes, const Box *tail, PictureSize size,
                        double max_width);
// Both of those. With no drawings it is the empty position.
const Box *drawings_add_up(const Figure *figure, Drawings drawings, PictureSize size,
                           double max_width);
// The same for the parts of a position.
const Box *position_box(Figure *figure, Position position, PictureSize size, double max_width);
