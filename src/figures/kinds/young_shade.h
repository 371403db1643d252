// The `shade` option of a Young diagram: which cells it names, and how they are set off.
#pragma once

#include "figures/pictures/diagram.h"
#include "figures/widgets/common.h"

typedef enum {
    SHADE_CORNERS,
    SHADE_DURFEE,
    SHADE_ROW,
    SHADE_COLUMN,
    SHADE_HOOK,
    SHADE_CELL
} ShadeKind;

typedef struct {
    ShadeKind kind;
    Span span;
    const Expression *numbers[2]; // as many as the kind takes
    bool is_used;                 // by some diagram
} Shade;

typedef VECTOR(Shade) Shades;

// These report their errors.
bool shades_parse(Figure *figure, Shades *shades);
// The first cell of each shade, in the current case of the loop. NULL on failure.
const Cell *shades_evaluate(Figure *figure, const Shades *shades);
// Fails for a shade that no diagram had.
bool shades_check_used(Figure *figure, const Shades *shades);

// Adds those of the shades that the diagram has. A conjugate gets their mirror images.
void shades_apply(const Figure *figure, Shades *shades, const Cell *cells, bool is_conjugate,
                  Diagram *diagram);
// Adds them to the legend and the description.
void shades_explain(Figure *figure, const Shades *shades, Legend *legend);
