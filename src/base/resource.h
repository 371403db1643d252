// The files under templates/, compiled into the binary in order of name.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; // relative to templates/, such as "lang/sl.yaml"
    const char *text; // followed by a NUL
    size_t length;
} Resource;

extern const Resource resources[];
extern const size_t resource_count;

// NULL if there is none.
const Resource *resource_find(const char *name);
