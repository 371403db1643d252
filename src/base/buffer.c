#include "base/buffer.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

// Room for `extra` more bytes and the NUL.
static char *make_room(Buffer *buffer, size_t extra) {
    if (!buffer->data || buffer->capacity - buffer->length <= extra) {
        buffer->capacity = 2 * buffer->length + extra + 64;
        buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
    }
    return buffer->data + buffer->length;
}

static void advance(Buffer *buffer, size_t length) {
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
}

void buffer_finish(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void buffer_truncate(Buffer *buffer, size_t length) {
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

char *buffer_into_arena(Buffer *buffer, Arena *arena) {
    char *text = arena_substring(arena, buffer_text(buffer), buffer->length);
    buffer_finish(buffer);
    return text;
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length) {
    if (length) {
        memcpy(make_room(buffer, length), bytes, length);
        advance(buffer, length);
    }
}

void buffer_add_char(Buffer *buffer, char character) {
    *make_room(buffer, 1) = character;
    advance(buffer, 1);
}

void buffer_add_code_point(Buffer *buffer, uint32_t code_point) {
    advance(buffer, (size_t)g_unichar_to_utf8(code_point, make_room(buffer, 6)));
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    char *printed = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&printed, format, arguments);
    va_end(arguments);
    if (length < 0) {
        memory_exhausted();
    }
    buffer_add_bytes(buffer, printed, (size_t)length);
    free(printed);
}

void buffer_add_decimal(Buffer *buffer, double number, int places) {
    for (int place = 0; place < places; place++) {
        number *= 10;
    }
    uint64_t digits = (uint64_t)llround(fmin(fabs(number), 1e18));
    if (digits && number < 0) {
        buffer_add_char(buffer, '-');
    }
    while (places > 0 && digits % 10 == 0) {
        digits /= 10;
        places--;
    }
    char text[48];
    char *start = text + sizeof text;
    for (int written = 0; digits || written <= places; written++, digits /= 10) {
        if (written == places && places > 0) {
            *--start = '.';
        }
        *--start = (char)('0' + digits % 10);
    }
    buffer_add_bytes(buffer, start, (size_t)(text + sizeof text - start));
}

void buffer_add_xml(Buffer *buffer, const char *text) {
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        if (found) {
            buffer_add(buffer, entities[found - special]);
        } else if ((unsigned char)*text < ' ' && *text != '\n' && *text != '\t') {
            // XML has no way to write a control character, nor U+FFFE and U+FFFF.
            buffer_add(buffer, "\uFFFD");
        } else if (!strncmp(text, "\xEF\xBF\xBE", 3) || !strncmp(text, "\xEF\xBF\xBF", 3)) {
            buffer_add(buffer, "\uFFFD");
            text += 2;
        } else {
            buffer_add_char(buffer, *text);
        }
    }
}

void buffer_add_json(Buffer *buffer, const char *text) {
    buffer_add_char(buffer, '"');
    for (; *text; text++) {
        const bool opens_markup = *text == '<' && (text[1] == '/' || text[1] == '!');
        if (*text == '"' || *text == '\\') {
            buffer_printf(buffer, "\\%c", *text);
        } else if ((unsigned char)*text < ' ' || opens_markup) {
            buffer_printf(buffer, "\\u%04x", (unsigned)*text);
        } else {
            buffer_add_char(buffer, *text);
        }
    }
    buffer_add_char(buffer, '"');
}

void buffer_add_base64(Buffer *buffer, const void *bytes, size_t length) {
    char *encoded = g_base64_encode(bytes, length);
    buffer_add(buffer, encoded);
    g_free(encoded);
}
