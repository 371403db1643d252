// Finds the KaTeX that pages use.
#pragma once

#include "base/arena.h"

#define KATEX_SCRIPT "katex.min.js"

// The folder that SPRIG_KATEX_DIR names, or else a usual one. It may not exist.
const char *katex_folder(Arena *arena);
