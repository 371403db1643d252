// A key is a page of the solutions edition. Its first line says so, and it can therefore be
// recognised wherever it is copied.
#pragma once

#include "project/report.h"

// Adds that line to the report's Markdown and HTML.
void keys_mark(Report *report);
bool file_is_key(const char *path);
