// Prints a page to PDF with Chromium.
#pragma once

#include "base/diagnostics.h"

typedef struct {
    const char *page;   // absolute; the browser's own files go beside it, for the caller to remove
    const char *source; // what errors name
    double max_seconds;
    bool is_offline; // the page may fetch nothing
} PrintJob;

// Appends the PDF. False after reporting a browser that is missing, hangs or prints nothing.
bool browser_print(const PrintJob *job, Buffer *pdf, Diagnostics *diagnostics);
