// Careful reads of the disk and changes to it. On failure errno says why.
#pragma once

#include "base/diagnostics.h"

#include <dirent.h>

// Fails if the file exists, and leaves nothing behind if it cannot be finished.
bool disk_create(const char *path, const void *bytes, size_t length);
// Replaces the file atomically unless it has these bytes already, making its folder if need be.
// A symbolic link is written through. False after reporting an error.
bool disk_replace(const char *path, const Buffer *contents, Diagnostics *diagnostics);
// Follows no links.
void disk_remove_tree(const char *path);

// The start of a file as valid UTF-8, whatever its encoding, for searching; "" if it cannot be
// read. The caller frees it with g_free.
char *disk_read_loosely(const char *path, size_t most_bytes);
// As scandir, in order of name and without hidden names or node_modules.
int disk_list_folder(const char *path, struct dirent ***entries);

// Reports errno as the reason why the file could not be read or written. Always false.
bool disk_report_errno(Diagnostics *diagnostics, const char *path, const char *verb);
