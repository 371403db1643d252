#include "render/text.h"

#include <string.h>

static void write_markdown_character(char character, Buffer *out) {
    if (character == '<') {
        buffer_add(out, "&lt;");
        return;
    }
    if (strchr("\\`*_[]>|$&~#", character)) {
        buffer_add_char(out, '\\');
    }
    buffer_add_char(out, character);
}

void text_write(const char *text, size_t length, Writing writing, Buffer *out) {
    Buffer plain = {0};
    Buffer *line = writing == WRITING_HTML ? &plain : out;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n' || text[i] == '\r') {
            buffer_add_char(line, ' ');
        } else if (writing == WRITING_MARKDOWN) {
            write_markdown_character(text[i], line);
        } else {
            buffer_add_char(line, text[i]);
        }
    }
    buffer_add_xml(out, buffer_text(&plain));
    buffer_finish(&plain);
}

const char *text_escape(Arena *arena, const char *text, Writing writing) {
    Buffer out = {0};
    text_write(text, strlen(text), writing, &out);
    return buffer_into_arena(&out, arena);
}

// Tags rather than asterisks, whose meaning depends on what stands beside them.
static void write_rich_markdown(const Rich *rich, Buffer *out) {
    static const char *const tags[] = {
        [RICH_VARIABLE] = "i", [RICH_SUPERSCRIPT] = "sup", [RICH_SUBSCRIPT] = "sub",
        [RICH_BOLD] = "b",     [RICH_ITALIC] = "i",
    };
    const char *tag = rich->kind < COUNT_OF(tags) ? tags[rich->kind] : NULL;
    if (tag) {
        buffer_printf(out, "<%s>", tag);
    }
    if (rich->kind == RICH_CALLIGRAPHIC) {
        rich_write_calligraphic(rich->text, out);
    } else if (rich->text) {
        text_write(rich->text, strlen(rich->text), WRITING_MARKDOWN, out);
    }
    for (size_t i = 0; i < rich->children.count; i++) {
        write_rich_markdown(rich->children.items[i], out);
    }
    if (tag) {
        buffer_printf(out, "</%s>", tag);
    }
}

void text_write_rich(const Rich *rich, Writing writing, Buffer *out) {
    if (writing == WRITING_HTML) {
        rich_write_html(rich, out);
    } else if (writing == WRITING_MARKDOWN) {
        write_rich_markdown(rich, out);
    } else {
        rich_write_unicode(rich, out);
    }
}

void text_render_rich(Arena *arena, const Rich *rich, const char *rendering[WRITING_COUNT]) {
    for (Writing writing = 0; writing < WRITING_COUNT; writing++) {
        Buffer out = {0};
        text_write_rich(rich, writing, &out);
        rendering[writing] = buffer_into_arena(&out, arena);
    }
}

const Rich *number_label(const Build *build, int64_t number, bool in_solution) {
    const Rich *digits = rich_integer(build->arena, number);
    return in_solution ? words_say(build->words, "in-solution|S{1}", digits) : digits;
}

const char *edition_name(const Build *build) {
    return build->options->edition == EDITION_SOLUTIONS
               ? words_text(build->words, "Solutions edition")
               : "";
}

void text_write_addition(const Addition *addition, Writing writing, Buffer *out) {
    const char *plain = addition->rendering[WRITING_PLAIN];
    if (addition->kind == ADDITION_REFERENCE && addition->in_link && plain) {
        text_write(plain, strlen(plain), writing, out);
    } else if (addition->rendering[writing]) {
        buffer_add(out, addition->rendering[writing]);
    } else {
        text_write(addition->span.text, addition->span.length,
                   writing == WRITING_HTML ? WRITING_HTML : WRITING_PLAIN, out);
    }
}

const char *text_of_passage(Arena *arena, const Passage *passage, Writing writing) {
    Span text = passage->span;
    if (!text.text) {
        return "";
    }
    Buffer out = {0};
    size_t at = 0;
    for (size_t i = 0; i < passage->additions.count; i++) {
        const Addition *addition = passage->additions.items[i];
        text_write(text.text + at, addition->span.offset - text.offset - at, writing, &out);
        text_write_addition(addition, writing, &out);
        at = span_end(addition->span) - text.offset;
    }
    text_write(text.text + at, text.length - at, writing, &out);
    return buffer_into_arena(&out, arena);
}
