// The points of exercises, which are counted in hundredths so that sums are exact.
#pragma once

#include "document/node.h"
#include "lang/number.h"
#include "text/words.h"

// Reads the value of `points=`. After a warning, the result is worth none.
Points points_read(Diagnostics *diagnostics, Span value);
// "4" or "2.5", with the language's decimal mark.
const char *points_decimal(Words words, int64_t hundredths);
// "4 points".
const char *points_text(Words words, int64_t hundredths);
Number points_number(int64_t hundredths);
