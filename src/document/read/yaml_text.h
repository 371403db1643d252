// The text of a YAML value, as its author meant it.
#pragma once

#include "document/yaml_tree.h"

typedef enum { TEXT_IS_PROSE, TEXT_IS_TEX } TextUse;

// Trimmed, and absent if that leaves nothing. Where double quotes made an escape of a TeX command,
// as in "\alpha", it warns and gives the command back.
Span yaml_text(const YamlReader *reader, const YamlValue *value, TextUse use);
// A part of `written` if the text stands there as it is, or else a copy on one line at that place.
Span yaml_text_placed(Arena *arena, const char *text, Span written);
