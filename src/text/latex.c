// Plain text for LaTeX. Rich text is in latex_rich.c.
#include "text/latex.h"

#include "base/utf8.h"
#include "text/latex_characters.h"

#include <glib.h>
#include <string.h>

enum { MOST_PARTS = G_UNICHAR_MAX_DECOMPOSITION_LENGTH };

// The fonts would join these to make dashes, quotation marks, ¡ and ¿.
static bool would_join(char last, char next) {
    return (last == next && strchr("-'`,", next)) || (next == '`' && (last == '!' || last == '?'));
}

static void add_spelling(const char *spelling, Buffer *out) {
    if (out->length > 0 && *spelling && would_join(out->data[out->length - 1], *spelling)) {
        // LuaTeX joins across an empty group.
        buffer_add(out, "\\kern0pt");
    }
    buffer_add(out, spelling);
}

static bool is_calligraphic(uint32_t code_point, char letter) {
    Buffer fancy = {0};
    rich_write_calligraphic((char[]){letter, '\0'}, &fancy);
    const bool is_same = g_utf8_get_char(buffer_text(&fancy)) == code_point;
    buffer_finish(&fancy);
    return is_same;
}

// A character that Unicode counts as another in a style: ², ₂, ½, 𝒫 or ℕ.
static bool add_styled(uint32_t code_point, Buffer *out) {
    gunichar parts[MOST_PARTS];
    const size_t count = g_unichar_fully_decompose(code_point, TRUE, parts, MOST_PARTS);
    const char plain = (char)(parts[0] == U'−' ? '-' : parts[0] < 0x80 ? parts[0] : 0);
    const bool is_below = (code_point >= 0x2080 && code_point <= 0x209C) ||
                          (code_point >= 0x1D62 && code_point <= 0x1D65) || code_point == 0x2C7C;
    const bool is_above = g_unichar_type(code_point) == G_UNICODE_MODIFIER_LETTER ||
                          (code_point >= 0x2070 && code_point <= 0x207F) || code_point == U'¹' ||
                          code_point == U'²' || code_point == U'³';
    const bool is_double = (code_point >= 0x1D538 && code_point <= 0x1D550) ||
                           g_utf8_strchr("ℂℍℕℙℚℝℤ", -1, code_point);
    const bool is_single = count == 1 && plain;
    if (count == 3 && parts[1] == U'⁄') {
        buffer_printf(out, "\\ensuremath{\\frac{%c}{%c}}", plain, (char)parts[2]);
    } else if (is_single && (is_below || is_above)) {
        buffer_printf(out, "\\ensuremath{{}%c{%c}}", is_below ? '_' : '^', plain);
    } else if (is_single && (is_double || is_calligraphic(code_point, plain))) {
        buffer_printf(out, "\\ensuremath{\\math%s{%c}}", is_double ? "bb" : "cal", plain);
    } else {
        return false;
    }
    return true;
}

static void add_character(uint32_t code_point, Buffer *out) {
    const char *command = latex_text_command(code_point);
    if (command) {
        add_spelling(command, out);
    } else if (g_unichar_iscntrl(code_point)) {
        buffer_add_char(out, ' ');
    } else if (code_point < 0x80) {
        add_spelling((char[]){(char)code_point, '\0'}, out);
    } else if (latex_math_command(code_point)) {
        buffer_printf(out, "\\ensuremath{%s}", latex_math_command(code_point));
    } else if (!add_styled(code_point, out)) {
        buffer_add_code_point(out, code_point);
    }
}

// Adds a letter with the accents that are part of it or follow it. Returns their bytes, or 0.
static size_t add_letter(const char *text, size_t available, Buffer *out) {
    uint32_t parts[2 * MOST_PARTS];
    size_t count = 0;
    size_t length = 0;
    while (length < available && count < MOST_PARTS) {
        uint32_t code_point = 0;
        const size_t size = utf8_decode(text + length, available - length, &code_point);
        if (size == 0 || (length > 0 && !g_unichar_ismark(code_point))) {
            break;
        }
        count += g_unichar_fully_decompose(code_point, FALSE, parts + count, MOST_PARTS);
        length += size;
    }
    return count > 0 && latex_add_accented(parts, count, out) ? length : 0;
}

void latex_write_text(const char *text, Buffer *out) {
    // After \\ or \item, either would be read as part of the command.
    if (*text == '[' || *text == '*') {
        buffer_printf(out, "{%c}", *text++);
    }
    for (const char *end = text + strlen(text); text < end;) {
        size_t size = add_letter(text, (size_t)(end - text), out);
        if (size == 0) {
            uint32_t code_point = 0;
            size = utf8_decode(text, (size_t)(end - text), &code_point);
            add_character(size > 0 ? code_point : '?', out);
        }
        text += MAX(size, 1);
    }
}

void latex_write_formula(Span tex, Buffer *out) {
    for (size_t at = 0; at < tex.length;) {
        char character[8] = "";
        g_utf8_strncpy(character, tex.text + at, 1);
        at += strlen(character);
        const uint32_t code_point = g_utf8_get_char(character);
        if (code_point < 0x80) {
            buffer_add(out, character);
        } else if (latex_math_command(code_point)) {
            latex_write_text(character, out);
        } else {
            buffer_add(out, "\\text{");
            latex_write_text(character, out);
            buffer_add_char(out, '}');
        }
    }
}

void latex_warn_of_foreign(const char *latex, Diagnostics *diagnostics, Span span) {
    while (*latex && (unsigned char)*latex < 0x80) {
        latex++;
    }
    if (*latex) {
        diagnostics_warning(
            diagnostics, span,
            "LaTeX's usual fonts have no '%.*s' (U+%04X), so the preamble must load "
            "one that has",
            (int)(g_utf8_next_char(latex) - latex), latex, (unsigned)g_utf8_get_char(latex));
    }
}
