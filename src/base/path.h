// File names. Strings are made in the arena given.
#pragma once

#include "base/arena.h"

// Leaves out a folder that is just ".".
const char *path_join(Arena *arena, const char *folder, const char *name);
const char *path_folder(Arena *arena, const char *path);
// The last component, inside `path`.
const char *path_name(const char *path);
// What follows the last dot in that; "" if there is none.
const char *path_extension(const char *path);
const char *path_without_extension(Arena *arena, const char *path);
// Runs of digits compare as numbers, so that ch2 comes before ch10.
int path_compare_naturally(const char *first, const char *second);
// These three ignore case.
bool path_has_extension(const char *path, const char *extension);
bool path_is_markdown(const char *path);
bool path_is_source(const char *path); // Markdown or .sprig
// Whether it leads to a regular file.
bool path_is_file(const char *path);

// Absolute and free of links, as far as it exists.
const char *path_real(Arena *arena, const char *path);
// The same, but the last component is left as it is, even if it is a link.
const char *path_in_real_folder(Arena *arena, const char *path);
// The way from a folder to a file. Both are absolute and real.
const char *path_relative(Arena *arena, const char *folder, const char *path);
// Whether the path is the folder or lies below it. Both are absolute and real.
bool path_is_within(const char *path, const char *folder);
