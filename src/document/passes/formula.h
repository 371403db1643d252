// Gives a formula its final TeX. Macros are expanded here, since most formats have no place for
// them.
#pragma once

#include "document/document.h"

// Whether the budget has room to expand it. This restarts the clock.
bool formula_fits_budget(const Document *document, const Math *math);

// `evaluate` gives the value of each \sprig{…}. What the formula defines joins the front matter's
// macros, where later formulas and labels find it.
void formula_expand(Document *document, Node *node, TexEvaluate evaluate, void *context);
