// Runs blocks in memory, for the tests of figures.
#pragma once

#include "base/budget.h"
#include "figures/block/figure.h"
#include "support/support.h"

// One document. What its functions return lives until runner_free.
typedef struct {
    Arena arena;
    Budget budget;
    Failure failure;
    Diagnostics diagnostics;
    FigureContext context; // the student edition, asking for tables as scenes and for CSV
} FigureRunner;

FigureRunner *runner_new(void);
void runner_free(FigureRunner *runner);

// These fail the test unless the block runs and its scene, if it has one, is free of faults and
// fits the column. `text` is a .sprig file, and `body` a block without its kind.
Result runner_run(FigureRunner *runner, const char *kind, const char *body);
Result runner_run_file(FigureRunner *runner, const char *text);
// Runs the block in each of the three themes.
void runner_run_themes(FigureRunner *runner, const char *kind, const char *body);
// Fails the test unless the block fails. Gives the errors as they are printed, for "block.sprig".
const char *runner_errors(FigureRunner *runner, const char *kind, const char *body);

// The whole SVG file.
const char *runner_svg(FigureRunner *runner, const Result *result);
// The text drawn, in the order drawn, with " | " before and after each piece. A stacked
// fraction reads as 1/2.
const char *runner_text(FigureRunner *runner, const Result *result);
