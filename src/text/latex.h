// Text for LaTeX, outside mathematics. It needs amssymb, and suits pdfLaTeX and LuaLaTeX alike.
#pragma once

#include "text/rich.h"

// Whatever it holds stays text.
void latex_write_text(const char *text, Buffer *out);
// Formulas go between dollars.
void latex_write_rich(const Rich *rich, Buffer *out);
