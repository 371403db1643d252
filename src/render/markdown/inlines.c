// Writes text, results and references inside a line of Markdown.
#include "document/url.h"
#include "render/markdown/markdown.h"

void markdown_write_unbroken(Span text, Buffer *out) {
    for (size_t i = 0; i < text.length; i++) {
        buffer_add_char(out, (char)(strchr("\n\r", text.text[i]) ? ' ' : text.text[i]));
    }
}

void markdown_write_text(const char *text, Buffer *out) {
    for (; *text; text++) {
        if (*text == '<') {
            buffer_add(out, "&lt;");
        } else {
            buffer_add(out, strchr("\\`*_[]>|$&~#", *text) ? "\\" : "");
            markdown_write_unbroken((Span){.text = text, .length = 1}, out);
        }
    }
}

void markdown_write_anchor(const char *id, Buffer *out) {
    if (id) {
        buffer_printf(out, "<a id=\"%s\"></a>", id);
    }
}

void markdown_write_label(const Label *label, Buffer *out) {
    if (label->text) {
        buffer_add(out, "**");
        markdown_write_text(label->text, out);
        buffer_add(out, ".**");
    }
}

static void write_reference(const MarkdownWriter *writer, const Label *label, bool is_link,
                            Buffer *out) {
    buffer_add(out, is_link ? "[" : "");
    markdown_write_text(label->text, out);
    if (is_link) {
        buffer_printf(out, "](%s)", rendering_label_url(writer->rendering, label, ".md"));
    }
}

typedef struct {
    const MarkdownWriter *writer;
    bool links;
    Buffer *out;
} Phrase;

static bool enter_phrase(void *context, Node *node) {
    const Phrase *phrase = context;
    if (node->kind == NODE_TEXT || node->kind == NODE_CODE) {
        markdown_write_text(node->text, phrase->out);
    } else if (node->kind == NODE_SOFT_BREAK || node->kind == NODE_LINE_BREAK) {
        buffer_add_char(phrase->out, ' ');
    } else if (node->kind == NODE_REFERENCE) {
        write_reference(phrase->writer, node->reference.label, phrase->links, phrase->out);
    } else if (node->kind == NODE_RESULT) {
        markdown_write_rich(node->result.value, phrase->out);
    } else if (node->kind == NODE_SPRIG_BLOCK) {
        markdown_write_sprig_block(phrase->writer, node, phrase->out);
    } else if (node->kind == NODE_MATH && !markdown_write_math(node, phrase->out)) {
        markdown_write_unbroken(node->span, phrase->out);
    }
    return true;
}

void markdown_write_phrase(const MarkdownWriter *writer, const Node *phrase, bool links,
                           Buffer *out) {
    node_walk(phrase, enter_phrase, NULL, &(Phrase){writer, links, out});
}

// A number that starts a line would start a list, if a full stop or a bracket came next.
static void write_result(const Node *node, Buffer *out) {
    const size_t first = out->length;
    markdown_write_rich(node->result.value, out);
    const char *source = node->span.source->text;
    size_t start = node->span.offset;
    while (start > 0 && strchr(" \t>", source[start - 1])) {
        start--;
    }
    const char next = source[span_end(node->span)];
    if ((start == 0 || source[start - 1] == '\n') && (next == '.' || next == ')') &&
        first + strspn(buffer_text(out) + first, "0123456789") == out->length) {
        buffer_add_char(out, '\\');
    }
}

static bool write_destination(const MarkdownWriter *writer, Span url, Buffer *out) {
    const uint32_t moved = key_table_find(&writer->moved_urls, url.text, url.length);
    if (moved == KEY_ABSENT && (!writer->document->options->safe || url_is_safe(url, false))) {
        return false;
    }
    buffer_add(out, moved == KEY_ABSENT ? "#" : writer->new_urls.items[moved]);
    return true;
}

bool markdown_write_inline(const MarkdownWriter *writer, const Node *node, Buffer *out) {
    const Span span = node->span;
    switch (node->kind) {
    case NODE_MATH:
        return markdown_write_math(node, out);
    case NODE_DESTINATION:
        return write_destination(writer, span, out);
    case NODE_RESULT:
        write_result(node, out);
        break;
    case NODE_REFERENCE:
        // Straight after an exclamation mark, a link would be an image.
        buffer_add(out,
                   span.offset > 0 && span.source->text[span.offset - 1] == '!' ? "<!-- -->" : "");
        write_reference(writer, node->reference.label, !node->in_link, out);
        break;
    case NODE_HEADING:
        markdown_write_anchor(heading_anchor(writer->document, node->heading), out);
        if (heading_number(writer->document, node->heading)) {
            buffer_printf(out, "%s ", node->heading->label.number);
        }
        break;
    case NODE_SPRIG_BLOCK:
        markdown_write_sprig_block(writer, node, out);
        break;
    case NODE_UNSAFE:
        // A tag leaves a space of no width, so that the text around it cannot join into new markup.
        buffer_add(out, node->is_block     ? "<!-- raw HTML omitted -->"
                        : span.length == 1 ? "&lt;"
                                           : "&#8203;");
        break;
    default:
        break;
    }
    return true;
}
