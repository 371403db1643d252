// Environments, figures, tables of results and claims, for Word. Their numbers are plain text.
#include "render/docx/docx.h"

void docx_write_label(DocxWriter *writer) {
    const Environment *environment = writer->unlabelled;
    const PandocTree *tree = &writer->tree;
    if (!environment) {
        return;
    }
    writer->unlabelled = NULL;
    const Label *label = &environment->label;
    const bool is_title = environment->category == CATEGORY_BOX || !label->text;
    const char *text = label->letter                   ? label->letter
                       : is_title && environment->name ? NULL
                                                       : label->text;
    docx_write_anchor(writer, label->id);
    pandoc_open(tree, environment->category == CATEGORY_PROOF ? "Emph" : "Strong");
    pandoc_text(tree, text ? text : "");
    pandoc_text(tree, text && environment->name ? " (" : "");
    docx_write_inlines(writer, environment->name);
    pandoc_text(tree, text && environment->name ? ")" : "");
    pandoc_text(tree, label->letter || (!text && !environment->name) ? "" : ".");
    pandoc_close(tree);
    pandoc_text(tree, environment->points.text
                          ? arena_printf(tree->arena, " [%s] ", environment->points.text)
                      : text || environment->name ? " "
                                                  : "");
}

void docx_write_caption(DocxWriter *writer, const Label *label, const Node *phrase, bool is_table) {
    if (!phrase && !label->text && !label->id) {
        return;
    }
    docx_open_paragraph(writer, is_table ? "Table Caption" : "Image Caption");
    docx_write_anchor(writer, label->id);
    if (label->text) {
        docx_write_styled(writer, "Strong",
                          arena_printf(writer->tree.arena, label->letter ? "%s " : "%s. ",
                                       label->letter ? label->letter : label->text));
    }
    docx_write_inlines(writer, phrase);
    docx_close_paragraph(writer);
}

static void write_inside(DocxWriter *writer, const Node *node) {
    const PandocTree *tree = &writer->tree;
    const Environment *environment = node->environment;
    const bool has_label = environment->label.text || environment->name || environment->label.id;
    writer->unlabelled = has_label ? environment : NULL;
    if (has_label && !(node->first_child && node->first_child->kind == NODE_PARAGRAPH)) {
        pandoc_open(tree, "Para");
        docx_write_label(writer);
        pandoc_close(tree);
    }
    docx_write_blocks(writer, node);
    if (environment->category == CATEGORY_PROOF || environment->category == CATEGORY_SOLUTION) {
        const char *mark = environment->category == CATEGORY_PROOF ? " □" : " ◆";
        const bool runs_on = node->last_child && node->last_child->kind == NODE_PARAGRAPH &&
                             !node_only_defines(node->last_child);
        if (runs_on) {
            buffer_truncate(tree->out, tree->out->length - strlen("]}"));
        } else {
            pandoc_open(tree, "Para");
        }
        pandoc_text(tree, mark + !runs_on);
        pandoc_close(tree);
    }
}

// Panels and columns stand one below another, as they do on a phone.
void docx_write_environment(DocxWriter *writer, const Node *node) {
    const Environment *environment = node->environment;
    const Node *caption = environment->caption.phrase;
    if (environment->category == CATEGORY_TABLE) {
        docx_write_caption(writer, &environment->label, caption, true);
        docx_write_blocks(writer, node);
    } else if (environment->category == CATEGORY_FIGURE) {
        docx_write_blocks(writer, node);
        docx_write_caption(writer, &environment->label, caption, false);
    } else if (environment->category == CATEGORY_BOX) {
        pandoc_open(&writer->tree, "BlockQuote");
        write_inside(writer, node);
        pandoc_close(&writer->tree);
    } else {
        write_inside(writer, node);
    }
}

static void write_claim(DocxWriter *writer, const SprigBlock *sprig) {
    const PandocTree *tree = &writer->tree;
    const ResultClaim *claim = &sprig->result.claim;
    docx_open_paragraph(writer, "Block Text");
    docx_write_anchor(writer, sprig->label.id);
    pandoc_text(tree, claim->is_refuted ? "✗ " : "✓ ");
    docx_write_styled(writer, "Strong",
                      sprig->label.text ? arena_printf(tree->arena, "%s. ", sprig->label.text)
                                        : "");
    docx_write_inlines(writer, sprig->statement.phrase);
    pandoc_claim_end(tree, claim);
    if (sprig->caption.phrase) {
        pandoc_item(tree, "{\"t\":\"LineBreak\"}");
        docx_write_inlines(writer, sprig->caption.phrase);
    }
    docx_close_paragraph(writer);
}

void docx_write_sprig_block(DocxWriter *writer, const Node *node) {
    const SprigBlock *sprig = node->sprig;
    if (sprig->result.kind == RESULT_CLAIM) {
        write_claim(writer, sprig);
    } else if (sprig->result.kind == RESULT_TABLE) {
        docx_write_caption(writer, &sprig->label, sprig->caption.phrase, true);
        pandoc_result_table(&writer->tree, &sprig->result.table);
    } else if (sprig->result.kind == RESULT_SCENE) {
        docx_open_paragraph(writer, sprig->label.text || sprig->caption.phrase ? "Captioned Figure"
                                                                               : "Figure");
        pandoc_scene(&writer->tree, sprig->result.scene);
        docx_close_paragraph(writer);
        docx_write_caption(writer, &sprig->label, sprig->caption.phrase, false);
    }
}
