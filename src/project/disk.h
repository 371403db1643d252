// Careful changes to the disk. On failure errno says why.
#pragma once

#include "base/diagnostics.h"

// Fails if the file exists, and leaves nothing behind if it cannot be finished.
bool disk_create(const char *path, const void *bytes, size_t length);
// Replaces the file atomically unless it has these bytes already, making its folder if need be.
// A symbolic link is written through. False after reporting an error.
bool disk_replace(const char *path, const Buffer *contents, Diagnostics *diagnostics);
// Follows no links.
void disk_remove_tree(const char *path);

// Reports errno as the reason why the file could not be read or written. Always false.
bool disk_report_errno(Diagnostics *diagnostics, const char *path, const char *verb);
