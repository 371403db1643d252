// SHA-256, for hashes that are stored or that name files.
#pragma once

#include <stddef.h>

typedef struct {
    char hex[65];
} Digest;

Digest digest_of(const void *bytes, size_t length);
