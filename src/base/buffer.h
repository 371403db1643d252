// A growable string of bytes, always followed by a NUL. All zeros is an empty buffer.
#pragma once

#include "base/arena.h"

typedef struct {
    char *data; // NULL until something is added; buffer_text is never NULL
    size_t length;
    size_t capacity;
} Buffer;

void buffer_finish(Buffer *buffer);
const char *buffer_text(const Buffer *buffer);
void buffer_truncate(Buffer *buffer, size_t length);
// Moves the contents to `arena` and finishes the buffer.
char *buffer_into_arena(Buffer *buffer, Arena *arena);

void buffer_add(Buffer *buffer, const char *text);
void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length);
void buffer_add_char(Buffer *buffer, char character);
void buffer_add_code_point(Buffer *buffer, uint32_t code_point);
// Not for floating point, whose decimal mark follows the locale: use buffer_add_decimal.
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
// At most `places` decimals, with no trailing zeros.
void buffer_add_decimal(Buffer *buffer, double number, int places);

// Text made safe as content or as a quoted attribute, in HTML or XML.
void buffer_add_xml(Buffer *buffer, const char *text);
// A JSON string with its quotes, safe inside an HTML script too.
void buffer_add_json(Buffer *buffer, const char *text);
void buffer_add_base64(Buffer *buffer, const void *bytes, size_t length);
