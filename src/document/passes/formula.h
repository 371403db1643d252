// Gives a formula its final TeX. Macros are expanded here, since most formats have no place for
// them.
#pragma once

#include "document/document.h"

// `evaluate` gives the value of each \sprig{…}.
void formula_expand(const Document *document, Node *math, TexEvaluate evaluate, void *context);
