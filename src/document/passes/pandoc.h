// Runs pandoc once, within the budget, in a temporary folder that holds all that it is given.
#pragma once

#include "document/yaml_tree.h"

typedef struct {
    const char *option; // such as "--csl="; "" for the input
    const char *name;   // in the folder
    const char *text;
} PandocFile;

typedef VECTOR(PandocFile) PandocFiles;

typedef struct {
    const YamlValue *output; // pandoc's syntax tree; NULL if it failed
    const char *messages;    // its warnings, or why it failed
} PandocRun;

// `arguments` ends with NULL. The result lives in `arena`.
PandocRun pandoc_run(Arena *arena, Budget *budget, const char *const *arguments,
                     const PandocFiles *files);

// Pandoc writes each element as {"t": type, "c": content}.
bool pandoc_is(const YamlValue *element, const char *type);
const YamlValue *pandoc_content(const YamlValue *element);
