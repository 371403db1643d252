// What the files of the Word writer share. It writes a syntax tree, which pandoc converts.
#pragma once

#include "render/pandoc_tree.h"
#include "render/raw_html.h"

// It borrows all that it points to.
typedef struct {
    const Document *document;
    PandocTree tree;
    const Node *references_place;
    const Environment *unlabelled; // its label is still to go before its first paragraph
    OpenTags open_tags;
    KeyTable footnotes; // those that have been written, by address
    bool in_footnote;
} DocxWriter;

void docx_write_blocks(DocxWriter *writer, const Node *parent);
// `parent` may be NULL.
void docx_write_inlines(DocxWriter *writer, const Node *parent);
void docx_write_image(DocxWriter *writer, const Node *image);
// A bookmark for links to lead to, unless the id is NULL.
void docx_write_anchor(const DocxWriter *writer, const char *id);
void docx_write_styled(const DocxWriter *writer, const char *type, const char *text);
// One paragraph in one of Word's styles goes between these.
void docx_open_paragraph(const DocxWriter *writer, const char *style);
void docx_close_paragraph(const DocxWriter *writer);

void docx_write_environment(DocxWriter *writer, const Node *node);
// Writes the label that is waiting, if any, as inlines.
void docx_write_label(DocxWriter *writer);
void docx_write_caption(DocxWriter *writer, const Label *label, const Node *phrase, bool is_table);
void docx_write_sprig_block(DocxWriter *writer, const Node *node);
