// Curly quotes and dashes in titles and names, which are not Markdown and so miss cmark's.
#include "document/read/gfm.h"
#include "document/read/reader.h"

#define OTHER_NODE "\uFFFC"

void smarten_phrase(Arena *arena, Node *phrase) {
    // The word in front keeps the text from starting a list or a rule.
    Buffer text = {0};
    buffer_add(&text, "x ");
    for (const Node *node = phrase->first_child; node; node = node->next) {
        for (const char *c = node->kind == NODE_TEXT ? node->text : OTHER_NODE; *c; c++) {
            buffer_add(&text, g_ascii_ispunct(*c) && !strchr("'\"-.", *c) ? "\\" : "");
            buffer_add_char(&text, (char)(*c == '\n' ? ' ' : *c));
        }
    }
    cmark_node *root = cmark_parse_document(text.data, text.length, CMARK_OPT_SMART);
    buffer_finish(&text);
    const char *rest = cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(root)));
    rest += MIN(strlen(rest), strlen("x "));
    for (Node *node = phrase->first_child; node; node = node->next) {
        const char *end = node->next ? strstr(rest, OTHER_NODE) : NULL;
        if (node->kind == NODE_TEXT) {
            node->text = arena_substring(arena, rest, end ? (size_t)(end - rest) : strlen(rest));
        } else if (end) {
            rest = end + strlen(OTHER_NODE);
        }
    }
    cmark_node_free(root);
}
