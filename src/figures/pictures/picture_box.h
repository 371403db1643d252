// Draws positions. Every box lives in the layout's arena, and has a baseline that suits a row
// with text in it. NULL or false means failure, with the reason in the budget or reported already.
#pragma once

#include "lang/print/typeset.h"
#include "rules/position.h"
#include "scene/layout.h"

typedef struct GraphLayout GraphLayout;

// One for each figure. Fill in the fields up to `span`, which it borrows, and zero the rest.
typedef struct {
    const LayoutContext *layout;
    Solver *solver;
    Budget *budget;
    Words words;
    const Typesetter *typesetter;  // for what has no picture
    Span span;                     // where it reports a failure
    const GraphLayout *last_graph; // kept since a table of moves draws one graph many times
    unsigned edge_colours;         // bits 1 << EdgeColour of what has been drawn, for the key
    size_t things;                 // drawn so far; past LIMIT_THINGS_DRAWN, drawing fails
} Easel;

typedef enum {
    PICTURE_NORMAL, // the subject of a figure
    PICTURE_SMALL,  // in a row of a table
    PICTURE_MEDIUM, // one of several, when there is room to spare
    PICTURE_TINY,   // in a crowded tree
} PictureSize;

// `mark` may be NULL. The picture must not be PICTURE_NONE.
const Box *picture_box(Easel *easel, const Picture *picture, const Mark *mark, PictureSize size);

// The parts side by side, joined by plus signs and wrapped to `max_width` (0 is CONTENT_WIDTH).
const Box *position_box(Easel *easel, Position position, PictureSize size, double max_width);

// What the patterns of the edges drawn so far mean, for the foot of the figure.
// NULL, and no failure, when the figure needs no key.
const Box *picture_key(const Easel *easel);
