#include "render/text.h"
#include "render/writers.h"

enum { DEEPEST_LISTED = 2 };

static void write_entry(const Document *document, const Heading *heading, Writing writing,
                        Buffer *out) {
    const char *anchor = heading_anchor(document, heading);
    const char *number = document->shows_section_numbers ? heading->label.number : "";
    const char *space = number[0] ? " " : "";
    if (writing == WRITING_HTML) {
        buffer_printf(out, "<li class=\"depth-%zu\"><a href=\"#%s\">", heading->depth, anchor);
        if (number[0]) {
            buffer_printf(out, "<span class=\"section-number\">%s</span> ", number);
        }
        buffer_printf(out, "%s</a></li>\n", heading->text[writing]);
    } else {
        buffer_printf(out, "\n%*s- [%s%s%s](#%s)", 2 * (int)heading->depth, "", number, space,
                      heading->text[writing], anchor);
    }
}

void contents_write(const Document *document, Writing writing, Buffer *out) {
    if (!document->front.wants_contents || document->sections.count == 0) {
        return;
    }
    Build *build = document->build;
    const char *title = text_escape(build->arena, words_text(build->words, "Contents"), writing);
    if (writing == WRITING_HTML) {
        buffer_printf(out, "<nav class=\"contents\">\n<p class=\"label\">%s</p>\n<ul>\n", title);
    } else {
        buffer_printf(out, "**%s**\n", title);
    }
    for (size_t i = 0; i < document->sections.count; i++) {
        if (document->sections.items[i]->depth <= DEEPEST_LISTED) {
            write_entry(document, document->sections.items[i], writing, out);
        }
    }
    // The comment keeps a list that opens the text from joining this one.
    buffer_add(out, writing == WRITING_HTML ? "</ul>\n</nav>\n" : "\n\n<!-- -->");
}
