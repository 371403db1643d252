// Renders mathematics: for KaTeX in HTML, and in the form that GitHub reads rightly in Markdown.
#pragma once

#include "document/document.h"

// The reader expands macros and evaluates each \sprig{…}; its arena is only scratch.
void math_render(Build *build, const TexReader *reader, Addition *math);
