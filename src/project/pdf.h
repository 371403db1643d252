// Small changes to a PDF that Chromium has printed.
#pragma once

#include "base/buffer.h"
#include "base/source.h"

bool pdf_is_whole(const Buffer *pdf);
bool pdf_has_type_3_font(const Buffer *pdf);
// Chromium takes a title from the page, but no author. This one is in hexadecimal UTF-16.
void pdf_add_author(Buffer *pdf, Span author);
