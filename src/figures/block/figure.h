// Runs a block: evaluates it, computes its facts and lays them out.
#pragma once

#include "figures/block/block.h"
#include "figures/block/result.h"
#include "text/tex.h"
#include "text/words.h"

typedef struct Interpreter Interpreter;

// It borrows all that it points to.
typedef struct {
    Arena *arena; // holds the results
    Interpreter *interpreter;
    const Scope *scope; // the document's names; running a `sprig let` block replaces it
    Diagnostics *diagnostics;
    Fonts *fonts;             // loaded when a block first needs them
    const Language *language; // NULL is English
    const Macros *macros;     // may be NULL
    Edition edition;
    double column_width;    // in pixels, margins included; 0 is DEFAULT_COLUMN_WIDTH
    bool wants_table_scene; // a table is also drawn, for an image
    bool wants_csv;
    // The document's defaults, which a block's own options override.
    bool has_theme; // if not, a figure is light, and inline it follows the page
    Theme theme;
    NotationStyle notation;
} FigureContext;

// Restarts the budget's clock. False after reporting every error. Give it a block that had errors
// too: it evaluates no item, but reports their faults of syntax. A scene has passed scene_check.
bool figure_run(FigureContext *context, const Block *block, Result *result);

// Evaluates a result in prose, in the document's notation, and restarts the budget's clock. For
// picture(…) it also gives a scene with no margins, whose root has the baseline to stand on and
// whose description is `text`; otherwise `*picture` is NULL. Where no picture can stand, as in a
// formula, pass NULL for `picture`. False after reporting an error.
bool figure_inline(FigureContext *context, const Scope *scope, Span expression, const Rich **text,
                   const Scene **picture);
