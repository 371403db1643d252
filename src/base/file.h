// Reading and writing whole files. On failure errno says why.
#pragma once

#include "base/buffer.h"

// Appends the file to `out`. One longer than `max_bytes` fails with EFBIG.
bool file_read(const char *path, size_t max_bytes, Buffer *out);
// Writes all the bytes to an open descriptor.
bool file_write_all(int descriptor, const void *bytes, size_t length);
