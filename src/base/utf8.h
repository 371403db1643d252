// Reading UTF-8.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

// Decodes the first character and returns its length in bytes, or 0 if there is no valid one.
size_t utf8_decode(const char *text, size_t length, uint32_t *code_point);
// The number of characters.
size_t utf8_count(const char *text, size_t length);
// The length of the longest prefix that is valid UTF-8.
size_t utf8_valid_prefix(const char *text, size_t length);
