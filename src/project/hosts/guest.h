// sprig at work for another program, which reads the document and hands over pieces of it.
#pragma once

#include "figures/block/figure.h"

// It points into itself, so it must not move once started.
typedef struct {
    Arena arena;
    Budget budget;
    Failure failure;
    Diagnostics *diagnostics;
    FigureContext figures;
    KeyTable paths; // of the author's files, and beside them their text, or NULL
    VECTOR(const Source *) sources;
    Span latest; // the last piece that was found in them
} Guest;

void guest_start(Guest *guest, BudgetLimits limits, Diagnostics *diagnostics);
void guest_finish(Guest *guest);
// Takes `edition`, `lang`, `theme` or `notation`. False after reporting an error.
bool guest_set(Guest *guest, Span key, Span value);

// Makes a file known as one that pieces may come from. NULL if it cannot be read.
const Source *guest_add_file(Guest *guest, const char *path);

typedef struct {
    const char *text;
    const char *before; // what the author wrote just ahead of it, or ""
    const Source *file; // NULL if it could be in any
    size_t line;        // in that file, where it ends or a little later
} Piece;

// Gives the text, such that errors in it point at the author's own lines. The host does not say
// exactly where those are, so they are searched for.
Span guest_place(Guest *guest, Piece piece);
