// File names, and careful changes to the disk. Strings are made in the arena given, and on failure
// errno says why.
#pragma once

#include "base/diagnostics.h"

// Leaves out a folder that is just ".".
const char *path_join(Arena *arena, const char *folder, const char *name);
const char *path_folder(Arena *arena, const char *path);
// The last component, inside `path`.
const char *path_name(const char *path);
// Ignores case. `extension` includes its dot.
bool path_has_extension(const char *path, const char *extension);

// Absolute and free of links, as far as it exists.
const char *path_real(Arena *arena, const char *path);
// The same, but the last component is left as it is, even if it is a link.
const char *path_in_real_folder(Arena *arena, const char *path);
// The way from a folder to a file. Both are absolute and real.
const char *path_relative(Arena *arena, const char *folder, const char *path);
// Whether the path is the folder or lies below it. Both are absolute and real.
bool path_is_within(const char *path, const char *folder);

// Fails if the file exists, and leaves nothing behind if it cannot be finished.
bool path_create(const char *path, const void *bytes, size_t length);
// Replaces the file atomically unless it has these bytes already, making its folder if need be.
// A symbolic link is written through. False after reporting an error.
bool path_replace(const char *path, const Buffer *contents, Diagnostics *diagnostics);
// Follows no links.
void path_remove_tree(const char *path);

// Reports errno as the reason why the file could not be read or written. Always false.
bool path_report_errno(Diagnostics *diagnostics, const char *path, const char *verb);
