// Text for LaTeX. It needs amssymb, but not amsmath, and suits pdfLaTeX and LuaLaTeX alike.
#pragma once

#include "base/diagnostics.h"
#include "text/rich.h"

// Whatever it holds stays text. It is written in ASCII, except for foreign characters.
void latex_write_text(const char *text, Buffer *out);
// The author's own TeX, with commands in place of the characters outside ASCII.
void latex_write_formula(Span tex, Buffer *out);
// Formulas go between dollars.
void latex_write_rich(const Rich *rich, Buffer *out);
// For mathematics mode, without the dollars.
void latex_write_rich_math(const Rich *rich, Buffer *out);

// Warns of the first character that LaTeX sets only in a font loaded for it, such as a Cyrillic
// letter. `latex` is what the functions above wrote.
void latex_warn_of_foreign(const char *latex, Diagnostics *diagnostics, Span span);
