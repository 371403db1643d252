// Other programs that turn what a writer made into the output itself. Each is a file here and a row
// in outputs.c. The browser is not among them, since one serves all documents: see printing.c.
#pragma once

#include "render/rendering.h"

typedef struct {
    const ReportFile *file;
    // Both are absolute. The folder holds the input and the file's companions, and is removed
    // later.
    const char *folder;
    const char *input;
    const char *source; // what errors name
    const ReportOptions *options;
} Conversion;

// Appends the output. False after reporting a program that is missing, hangs or fails.
typedef bool Convert(const Conversion *conversion, Buffer *out, Diagnostics *diagnostics);
Convert latexmk_convert, pandoc_convert;
