// The options that single out cells of a Young diagram, which are `shade`, `where` and `piece`:
// which cells they name, and how those are set off.
#pragma once

#include "figures/kinds/young_shape.h"
#include "figures/widgets/common.h"

typedef enum {
    SHADE_CORNERS,
    SHADE_DURFEE,
    SHADE_RIM,
    SHADE_ROW,
    SHADE_COLUMN,
    SHADE_HOOK,
    SHADE_CELL,
    SHADE_RECTANGLE,
    SHADE_WHERE, // these two are options of their own
    SHADE_PIECE,
} ShadeKind;

typedef struct {
    ShadeKind kind;
    Span span;
    const Expression *numbers[4]; // as many as the kind takes
    bool is_used;                 // by some diagram
} Shade;

// A piece comes last.
typedef VECTOR(Shade) Shades;

// These report their errors.
bool shades_parse(Figure *figure, Shades *shades);
// The cells that each shade's numbers name, in the current case of the loop. NULL on failure.
const CellRange *shades_evaluate(Figure *figure, const Shades *shades);
// Fails for a shade that no diagram had.
bool shades_check_used(Figure *figure, const Shades *shades);

// Adds those of the shades that the diagram has. A conjugate gets their mirror images.
void shades_apply(const Figure *figure, Shades *shades, const Shape *shape, Diagram *diagram);
// Adds them to the legend and the description. `test` is that of `where`, as written.
void shades_explain(Figure *figure, const Shades *shades, const Rich *test, Legend *legend);
