#include "base/utf8.h"

#include <glib.h>

size_t utf8_decode(const char *text, size_t length, uint32_t *code_point) {
    if (length && (unsigned char)*text < 0x80) {
        *code_point = (unsigned char)*text;
        return 1;
    }
    const gunichar character = g_utf8_get_char_validated(text, length < 4 ? (gssize)length : 4);
    if (!g_unichar_validate(character)) {
        *code_point = REPLACEMENT_CHARACTER;
        return 0;
    }
    *code_point = character;
    return (size_t)g_unichar_to_utf8(character, NULL);
}

size_t utf8_count(const char *text, size_t length) {
    size_t count = 0;
    for (size_t index = 0; index < length; index++) {
        count += ((unsigned char)text[index] & 0xC0) != 0x80;
    }
    return count;
}

size_t utf8_valid_prefix(const char *text, size_t length) {
    size_t valid = 0;
    uint32_t code_point = 0;
    for (size_t size = 1; size && valid < length; valid += size) {
        size = utf8_decode(text + valid, length - valid, &code_point);
    }
    return valid;
}
