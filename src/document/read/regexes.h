// Regular expressions, each compiled when it is first used. All zeros has none yet.
#pragma once

#include "base/key_table.h"
#include "base/source.h"

#include <glib.h>

typedef struct {
    KeyTable patterns;
    VECTOR(GRegex *) compiled;
} Regexes;

enum { MOST_GROUPS = 6 };

void regexes_finish(Regexes *regexes);
// Searches by bytes, with ^ and $ at each line. `groups` may be NULL, and otherwise gets slices of
// the text: the whole match first, and an absent span for a group that took no part.
bool regex_match(Regexes *regexes, const char *pattern, Span text, Span groups[MOST_GROUPS]);
