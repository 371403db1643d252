// Writes rich text inside a line of Markdown.
#include "render/markdown/markdown.h"

// Tags rather than asterisks, whose meaning depends on what stands beside them.
void markdown_write_rich(const Rich *rich, Buffer *out) {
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
        markdown_write_text(rich->text, out);
    }
    for (size_t i = 0; i < rich->children.count; i++) {
        markdown_write_rich(rich->children.items[i], out);
    }
    if (tag) {
        buffer_printf(out, "</%s>", tag);
    }
}
