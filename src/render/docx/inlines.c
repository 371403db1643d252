// Writes what stands inside a line, for Word.
#include "render/docx/docx.h"
#include "render/formula_forms.h"
#include "render/local_images.h"

#include <glib.h>

enum { PNG_WIDTH_OFFSET = 16 };

void docx_write_anchor(const DocxWriter *writer, const char *id) {
    if (id && id[0]) {
        pandoc_open_group(&writer->tree, "Span", id, NULL, NULL);
        pandoc_close_group(&writer->tree);
    }
}

void docx_write_styled(const DocxWriter *writer, const char *type, const char *text) {
    pandoc_open(&writer->tree, type);
    pandoc_text(&writer->tree, text);
    pandoc_close(&writer->tree);
}

void docx_write_image(DocxWriter *writer, const Node *image) {
    const Document *document = writer->document;
    const char *description = node_unicode_text(document->arena, image);
    LocalImage read;
    if (!local_image_read(document, image, "Word", IMAGE_PNG, &read)) {
        docx_write_styled(
            writer, "Emph",
            arena_printf(document->arena, "[%s]", description[0] ? description : image->link.url));
        return;
    }
    const char *width =
        image->link.width.text ? span_string(document->arena, image->link.width) : NULL;
    if (!width && read.is_doubled) {
        uint32_t pixels = 0;
        memcpy(&pixels, read.bytes.data + PNG_WIDTH_OFFSET, sizeof pixels);
        width = arena_printf(document->arena, "%upx", (unsigned)g_ntohl(pixels) / 2);
    }
    pandoc_image(&writer->tree, strcmp(read.extension, "png") == 0 ? "image/png" : "image/jpeg",
                 &read.bytes, description, width);
    buffer_finish(&read.bytes);
}

// Word has no footnote inside a footnote, and no second mark for one.
static void write_footnote(DocxWriter *writer, const Node *footnote) {
    const PandocTree *tree = &writer->tree;
    if (writer->in_footnote) {
        bool is_new = false;
        key_table_add(&writer->footnotes, &footnote, sizeof(Node *), &is_new);
        for (const Node *block = footnote->first_child; block && is_new; block = block->next) {
            pandoc_text(tree,
                        arena_printf(tree->arena, " (%s)", node_unicode_text(tree->arena, block)));
        }
        return;
    }
    const Environment *unlabelled = writer->unlabelled;
    writer->unlabelled = NULL;
    writer->in_footnote = true;
    pandoc_open(tree, "Note");
    docx_write_blocks(writer, footnote);
    pandoc_close(tree);
    writer->in_footnote = false;
    writer->unlabelled = unlabelled;
}

static void write_math(const DocxWriter *writer, const Math *math) {
    for (size_t i = 0; i < math->labels.count; i++) {
        docx_write_anchor(writer, math->labels.items[i]->id);
    }
    if (math->tex[0]) {
        // Pandoc would drop a tag, and the number with it.
        pandoc_math(&writer->tree, formula_inline_form(writer->tree.arena, math), math->is_display);
    }
}

static void write_raw(DocxWriter *writer, const Node *node) {
    static const char *const types[] = {
        [MARKUP_ITALIC] = "Emph",         [MARKUP_BOLD] = "Strong",
        [MARKUP_CODE] = "Emph",           [MARKUP_SUPERSCRIPT] = "Superscript",
        [MARKUP_SUBSCRIPT] = "Subscript", [MARKUP_UNDERLINE] = "Underline"};
    const Markup markup = raw_html_markup(writer->document, node, "Word", &writer->open_tags);
    if (markup == MARKUP_BREAK) {
        pandoc_item(&writer->tree, "{\"t\":\"LineBreak\"}");
    } else if (markup == MARKUP_END) {
        pandoc_close(&writer->tree);
    } else if (markup != MARKUP_NONE) {
        pandoc_open(&writer->tree, types[markup]);
    }
}

static void write_reference(const DocxWriter *writer, const Node *node) {
    const PandocTree *tree = &writer->tree;
    const bool is_link =
        !node->in_link && strcmp(node->reference.label->stem, writer->document->stem) == 0;
    pandoc_text(tree, node->reference.is_tied ? "\u00A0" : "");
    if (is_link) {
        pandoc_open_group(tree, "Link", NULL, NULL, NULL);
    }
    pandoc_text(tree, node->reference.text);
    if (is_link) {
        pandoc_close_link(tree, arena_printf(tree->arena, "#%s", node->reference.label->id));
    }
}

static const char *style_of(const Node *node) {
    return node->kind == NODE_EMPHASIS        ? "Emph"
           : node->kind == NODE_STRONG        ? "Strong"
           : node->kind == NODE_STRIKETHROUGH ? "Strikeout"
                                              : NULL;
}

static bool enter(void *context, Node *node) {
    DocxWriter *writer = context;
    const PandocTree *tree = &writer->tree;
    if (style_of(node)) {
        pandoc_open(tree, style_of(node));
    } else if (node->kind == NODE_TEXT || node->kind == NODE_SOFT_BREAK) {
        pandoc_text(tree, node->kind == NODE_TEXT ? node->text : " ");
    } else if (node->kind == NODE_LINE_BREAK) {
        pandoc_item(tree, "{\"t\":\"LineBreak\"}");
    } else if (node->kind == NODE_CODE) {
        pandoc_open(tree, "Code");
        pandoc_attributes(tree, NULL, NULL, NULL);
        pandoc_string(tree, node->text);
        pandoc_close(tree);
    } else if (node->kind == NODE_LINK) {
        pandoc_open_group(tree, "Link", NULL, NULL, NULL);
    } else if (node->kind == NODE_IMAGE) {
        docx_write_image(writer, node);
    } else if (node->kind == NODE_FOOTNOTE_MARK) {
        write_footnote(writer, node->mark.footnote);
    } else if (node->kind == NODE_RAW) {
        write_raw(writer, node);
    } else if (node->kind == NODE_ANCHOR) {
        docx_write_anchor(writer, node->text);
    } else if (node->kind == NODE_MATH) {
        write_math(writer, &node->math);
    } else if (node->kind == NODE_RESULT && node->result.picture) {
        pandoc_scene(tree, node->result.picture);
    } else if (node->kind == NODE_RESULT) {
        pandoc_rich(tree, node->result.value);
    } else if (node->kind == NODE_REFERENCE) {
        write_reference(writer, node);
    } else if (node->kind == NODE_CITATION && !node->first_child) {
        pandoc_text(tree, span_string(tree->arena, node->span));
    } else if (node->kind == NODE_SPRIG_BLOCK && node->sprig->result.kind == RESULT_SCENE) {
        pandoc_scene(tree, node->sprig->result.scene);
    }
    return node->kind != NODE_IMAGE && node->kind != NODE_SPRIG_BLOCK;
}

static void leave(void *context, Node *node) {
    const DocxWriter *writer = context;
    if (style_of(node)) {
        pandoc_close(&writer->tree);
    } else if (node->kind == NODE_LINK) {
        pandoc_close_link(&writer->tree, node->link.url);
    }
}

void docx_write_inlines(DocxWriter *writer, const Node *parent) {
    node_walk(parent, enter, leave, writer);
}
