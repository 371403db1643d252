// Runs blocks in memory, for the tests of figures.
#pragma once

#include "base/budget.h"
#include "figures/block/figure.h"
#include "support/support.h"

// One document. What its functions return lives until studio_free.
typedef struct {
    Arena arena;
    Budget budget;
    Failure failure;
    Diagnostics diagnostics;
    FigureContext context; // the student edition, asking for tables as scenes and for CSV
} Studio;

Studio *studio_new(void);
void studio_free(Studio *studio);

// These fail the test unless the block runs and its scene, if it has one, is free of faults and
// fits the column. `text` is a .sprig file, and `body` a block without its kind.
Result studio_run(Studio *studio, const char *kind, const char *body);
Result studio_run_file(Studio *studio, const char *text);
// Runs the block in each of the three themes.
void studio_run_themes(Studio *studio, const char *kind, const char *body);
// Fails the test unless the block fails. Gives the errors as they are printed, for "block.sprig".
const char *studio_errors(Studio *studio, const char *kind, const char *body);

// The whole SVG file.
const char *studio_svg(Studio *studio, const Result *result);
// The text drawn, in the order drawn, with " | " before and after each piece.
const char *studio_text(Studio *studio, const Result *result);
