// How LaTeX spells single characters, in any font encoding.
#pragma once

#include "base/buffer.h"

// A command for text mode that anything may follow, or NULL.
const char *latex_text_command(uint32_t code_point);
// What stands for it in mathematics mode, or NULL.
const char *latex_math_command(uint32_t code_point);
// A Latin letter with any accents, as \v{c}. False, with nothing added, for anything else.
bool latex_add_accented(const uint32_t *decomposed, size_t count, Buffer *out);
