// YAML, and so JSON, as a tree of values that know where they were written.
#pragma once

#include "base/budget.h"
#include "base/diagnostics.h"

typedef enum {
    YAML_TEXT,
    YAML_NULL, // nothing, `null` or `~`
    YAML_LIST,
    YAML_MAP,
    YAML_UNKNOWN_ALIAS,
} YamlKind;

typedef struct YamlValue YamlValue;

typedef struct {
    const YamlValue *key; // NULL in a list
    const YamlValue *value;
    Span written; // in a map, with the line or the comma that would have to go with it
} YamlEntry;

// An alias shares the value that it names, and a map holds what `<<` merged before its own entries.
struct YamlValue {
    YamlKind kind;
    bool is_double_quoted;
    Span written;
    const char *text; // "" unless it is text, or a null that is spelled out
    VECTOR(YamlEntry) entries;
};

// Where an alias was written, and where the value that it names was.
typedef struct {
    size_t offset;
    size_t named_offset;
} YamlAlias;

typedef VECTOR(YamlAlias) YamlAliases;

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    Budget *budget;
    const char *subject;  // what messages call the text
    YamlAliases *aliases; // gets each one in order; may be NULL
} YamlReader;

// The first value in the text. After reporting an error, as much as was read. Never NULL.
const YamlValue *yaml_tree_read(const YamlReader *reader, Span text);
// The value of a key, or of a place in a list. If there is none, a null.
const YamlValue *yaml_tree_find(const YamlValue *map, const char *key);
const YamlValue *yaml_tree_item(const YamlValue *list, size_t index);
