#include "render/slugs.h"

#include <glib.h>

// The text that GitHub sees in the Markdown output, where a formula is still its source.
static bool add_github_text(void *context, Node *node) {
    Buffer *text = context;
    if (node->kind == NODE_TEXT || node->kind == NODE_CODE) {
        buffer_add(text, node->text);
    } else if (node->kind == NODE_MATH) {
        buffer_add(text, node->math.tex);
    } else if (node->kind == NODE_RESULT) {
        rich_write_unicode(node->result.value, text);
    } else if (node->kind == NODE_REFERENCE) {
        buffer_add(text, node->reference.text);
    } else if (node->kind == NODE_FOOTNOTE_MARK) {
        buffer_add(text, node->mark.footnote->footnote.number);
    }
    return node->kind != NODE_IMAGE;
}

// GitHub keeps letters, marks, decimal digits, hyphens and underscores, and makes spaces hyphens.
static const char *github_slug(Arena *arena, const char *text) {
    Buffer slug = {0};
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        const GUnicodeType type = g_unichar_type(character);
        if (character == ' ' || character == '-') {
            buffer_add_char(&slug, '-');
        } else if (g_unichar_isalpha(character) || g_unichar_ismark(character) ||
                   type == G_UNICODE_DECIMAL_NUMBER || type == G_UNICODE_LETTER_NUMBER ||
                   type == G_UNICODE_CONNECT_PUNCTUATION) {
            buffer_add_code_point(&slug, g_unichar_tolower(character));
        }
    }
    return buffer_into_arena(&slug, arena);
}

const char *heading_slug(Arena *arena, const Node *heading, const char *number) {
    Buffer words = {0};
    buffer_printf(&words, "%s%s", number ? number : "", number ? " " : "");
    node_walk(heading, add_github_text, NULL, &words);
    return github_slug(arena, buffer_into_arena(&words, arena));
}
