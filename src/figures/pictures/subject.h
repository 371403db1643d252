// Parts ready to be drawn, for figures that arrange pictures themselves or show moves in them.
// Failure is as in picture_box.h.
#pragma once

#include "figures/pictures/picture_box.h"

// How a drawing lines up with its neighbours.
typedef enum {
    STANCE_TEXT,
    STANCE_STANDS, // on the ground or a table
    STANCE_HANGS,  // from its top left corner, as diagrams and boards do
} Stance;

typedef struct {
    const Box *box;
    Stance stance;
    const Box *bracketed; // stands for `box` after a plus sign, unless it is NULL
} Drawing;

typedef VECTOR(Drawing) Drawings;

typedef struct {
    Picture picture;
    const Rich *name; // shown for PICTURE_NONE, and otherwise NULL; the caller may replace it
} Subject;

// After a plus sign, a term that starts with a sign of its own reads better in brackets.
const Rich *rich_later_term(Arena *arena, const Rich *term);

bool subject_of_part(Easel *easel, Part part, Subject *subject);
Stance subject_stance(const Subject *subject);
// `mark` may be NULL. The box is NULL on failure.
Drawing subject_draw(Easel *easel, const Subject *subject, const Mark *mark, PictureSize size);
// Whether one drawing can show all of these moves, of which there is at least one.
bool subject_shows_marks(const Subject *subject, const Mark *marks, size_t count);
// Only if it can.
Drawing subject_draw_marks(Easel *easel, const Subject *subject, const Mark *marks, size_t count,
                           PictureSize size);
// Appends what the move leaves of the subject, drawn so that it is seen to come from it.
bool subject_draw_results(Easel *easel, const Subject *subject, const PositionMove *move,
                          PictureSize size, Drawings *drawings);
// Appends a drawing of each part.
bool parts_draw(Easel *easel, const Part *parts, size_t count, PictureSize size,
                Drawings *drawings);

// The boxes, with baselines on which they and the signs between them line up, and with equal
// depths below those, so that captions line up too.
BoxList drawings_align(const LayoutContext *layout, Drawings drawings);
// Joins aligned boxes by plus signs, and wraps them. `tail` may be NULL.
const Box *boxes_add_up(const Easel *easel, BoxList boxes, const Box *tail, PictureSize size,
                        double max_width);
// Both of those. With no drawings it is the empty position.
const Box *drawings_add_up(const Easel *easel, Drawings drawings, PictureSize size,
                           double max_width);
// An arrow that lines up as text does.
const Box *arrow_box(const LayoutContext *layout);
