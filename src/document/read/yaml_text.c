#include "document/read/yaml_text.h"

#include <glib.h>

Span yaml_text_placed(Arena *arena, const char *text, Span written) {
    const size_t length = strlen(text);
    const char *found = memmem(written.text, written.length, text, length);
    if (found) {
        const size_t start = (size_t)(found - written.text);
        return span_trim(span_slice(written, start, start + length));
    }
    const char *copy = g_strdelimit(arena_string(arena, text), "\r\n", ' ');
    if (length > written.length) {
        return span_trim(source_span(source_from_text(arena, written.source->path, copy)));
    }
    return span_trim((Span){copy, length, written.source, written.offset});
}

// Nobody means a bell or a form feed, but a new line or a tab may be meant.
static bool is_tex_command(Span written, size_t backslash, bool in_tex) {
    const char letter = span_at(written, backslash + 1);
    const bool goes_on = g_ascii_isalpha(span_at(written, backslash + 2));
    const bool stands_alone = written.length == strlen("'\\n'");
    switch (letter) {
    case 'n':
        return in_tex && (goes_on || stands_alone);
    case 'r':
    case 't':
        return goes_on || (in_tex && stands_alone);
    case '_':
        return in_tex;
    default:
        return letter && strchr("abefvLNP", letter);
    }
}

// Doubles the backslash of each TeX command, and returns the first of them, or an absent span.
static Span escape_commands(Span written, TextUse use, Buffer *out) {
    Span first = {0};
    bool in_dollars = false;
    for (size_t at = 0; at < written.length; at++) {
        buffer_add_char(out, written.text[at]);
        in_dollars ^= written.text[at] == '$' && span_at(written, at + 1) != '$';
        if (written.text[at] != '\\') {
            continue;
        }
        if (is_tex_command(written, at, use == TEXT_IS_TEX || in_dollars)) {
            buffer_add_char(out, '\\');
            first = first.text ? first : span_slice(written, at, at + 2);
        }
        buffer_add_char(out, span_at(written, ++at));
    }
    return first;
}

Span yaml_text(const YamlReader *reader, const YamlValue *value, TextUse use) {
    const char *text = value->text;
    Buffer escaped = {0};
    const Span command =
        value->is_double_quoted ? escape_commands(value->written, use, &escaped) : (Span){0};
    if (command.text) {
        diagnostics_warning(reader->diagnostics, command,
                            "in double quotes YAML takes '%.2s' for an escape; sprig kept the "
                            "backslash, but other tools will lose it",
                            command.text);
        diagnostics_hint(reader->diagnostics, "use single quotes");
        text = yaml_tree_read(reader, span_of(buffer_into_arena(&escaped, reader->arena)))->text;
    }
    buffer_finish(&escaped);
    const Span placed = text[0] ? yaml_text_placed(reader->arena, text, value->written) : (Span){0};
    return placed.length > 0 ? placed : (Span){0};
}
