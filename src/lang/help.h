// The built-in names, as `sprig help` describes them. All strings are static.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const char *signature; // such as "cool(G, t)"
    const char *summary;   // one sentence
    const char *example;   // an expression for `sprig eval`
    const char *result;    // what that prints
} FunctionHelp;

// Functions come in topics, such as "games", in the order in which to list them.
size_t help_topic_count(void);
const char *help_topic_name(size_t topic);
size_t help_function_count(size_t topic);
const FunctionHelp *help_function(size_t topic, size_t index);
// NULL if there is none.
const FunctionHelp *help_find(const char *name);
// The definition of a ruleset that is written in the language, and otherwise NULL.
const char *help_definition(const char *name);
