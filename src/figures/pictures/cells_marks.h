// Reads an author's moves on a Young diagram from the diagrams that they leave.
#pragma once

#include "rules/picture.h"

// The `find_marks` of picture_kinds.h.
bool cells_find_marks(Arena *arena, const Picture *before, const Picture *afters, size_t count,
                      Mark *marks);
