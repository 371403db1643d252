#include "base/resource.h"

#include <string.h>

const Resource *resource_find(const char *name) {
    for (size_t index = 0; index < resource_count; index++) {
        if (!strcmp(resources[index].name, name)) {
            return &resources[index];
        }
    }
    return NULL;
}
