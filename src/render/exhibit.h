// Renders what a block gave, at once, so that a thousand figures need not be in memory together.
#pragma once

#include "document/document.h"

// Fills in the addition's renderings, without the caption, and gives any image files.
void exhibit_render(Build *build, Addition *figure, const Result *result);
