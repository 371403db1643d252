// Writes what a sprig block gave as HTML: a picture, a table or a claim.
#include "render/html/html.h"

enum { TALLEST_UNSPLIT_ROWS = 25 };

static void write_scene(const Scene *scene, Buffer *out) {
    buffer_add(out, "<span class=\"picture\" style=\"--width:");
    buffer_add_decimal(out, scene->root->width * scene->scale, 1);
    buffer_add(out, "px\">");
    scene_write_inline(scene, out);
    buffer_add(out, "</span>");
}

static void write_cell(const TableCell *cell, bool heads_row, Buffer *out) {
    if (cell->is_heading) {
        buffer_add(out, heads_row ? "<th scope=\"row\">" : "<th scope=\"col\">");
    } else if (cell->is_blank) {
        buffer_add(out, "<td class=\"blank\">");
    } else {
        buffer_add(out, cell->is_answer ? "<td class=\"answer\">" : "<td>");
    }
    for (size_t i = 0; i < cell->entries.count; i++) {
        const TableEntry entry = cell->entries.items[i];
        buffer_add(out, i > 0 ? "<br>" : "");
        if (entry.picture) {
            scene_write_inline(entry.picture, out);
        }
        if (entry.text) {
            buffer_add(out, entry.picture ? "<br>" : "");
            rich_write_html(entry.text, out);
        }
    }
    buffer_add(out, cell->is_heading ? "</th>" : "</td>");
}

static void write_section(TableSection section, bool runs_across, Buffer *out) {
    buffer_printf(out, "<table class=\"%s\">\n", runs_across ? "across" : "down");
    for (size_t row = 0; row < section.rows; row++) {
        buffer_add(out, row == 0 ? "<thead>\n<tr>" : "<tr>");
        for (size_t column = 0; column < section.columns; column++) {
            write_cell(&section.cells[row * section.columns + column],
                       row > 0 || (runs_across && column == 0), out);
        }
        buffer_add(out, row == 0 ? "</tr>\n</thead>\n<tbody>\n" : "</tr>\n");
    }
    buffer_add(out, "</tbody>\n</table>\n");
}

static void write_paragraph(const Rich *text, const char *class, Buffer *out) {
    if (text) {
        buffer_printf(out, "<p class=\"%s\">", class);
        rich_write_html(text, out);
        buffer_add(out, "</p>\n");
    }
}

static void write_table(const ResultTable *table, Buffer *out) {
    write_paragraph(table->title, "table-title", out);
    buffer_printf(out, "<div class=\"tables\"><div%s>\n",
                  table->is_folded && table->sections.count > 1 ? " class=\"folded\"" : "");
    for (size_t i = 0; i < table->sections.count; i++) {
        write_section(table->sections.items[i], table->runs_across, out);
    }
    buffer_add(out, "</div></div>\n");
    write_paragraph(table->note, "table-note", out);
}

static const char *table_class(const ResultTable *table) {
    size_t rows = 0;
    for (size_t i = 0; i < table->sections.count; i++) {
        rows += table->sections.items[i].rows;
    }
    return rows > TALLEST_UNSPLIT_ROWS ? " class=\"table tall\"" : " class=\"table\"";
}

static void write_label(const Label *label, Buffer *out) {
    if (label->text) {
        buffer_add(out, "<span class=\"label\">");
        buffer_add_xml(out, label->text);
        buffer_add(out, ".</span> ");
    }
}

static void write_result(const Result *result, Buffer *out) {
    if (result->kind == RESULT_TABLE) {
        write_table(&result->table, out);
    } else {
        write_scene(result->scene, out);
    }
}

// On a slide, the question gives way to the answers at the next key press.
static void write_body(HtmlWriter *writer, const SprigBlock *sprig) {
    Buffer *out = writer->out;
    const bool has_question = sprig->question && !writer->is_for_printing;
    if (has_question) {
        buffer_add(out, "<div class=\"swap\"><div class=\"question\">");
        write_result(sprig->question, out);
        buffer_add(out, "</div><div class=\"answers\">");
    }
    write_result(&sprig->result, out);
    buffer_add(out, has_question ? "</div></div>" : "");
    if (sprig->result.game && !writer->is_for_printing) {
        buffer_printf(out, "<script type=\"application/json\" class=\"game-data\">%s</script>",
                      sprig->result.game);
        writer->has_game = true;
    }
}

// A table's caption goes above it, and a picture's below.
static void write_figure(HtmlWriter *writer, const SprigBlock *sprig) {
    Buffer *out = writer->out;
    const bool is_table = sprig->result.kind == RESULT_TABLE;
    buffer_printf(out, "<figure%s", is_table ? table_class(&sprig->result.table) : "");
    html_write_id(writer, sprig->label.id);
    buffer_add(out, ">\n");
    if (!is_table) {
        write_body(writer, sprig);
    }
    html_write_caption(writer, &sprig->label, sprig->caption.phrase);
    buffer_add_char(out, '\n');
    if (is_table) {
        write_body(writer, sprig);
    }
    buffer_add(out, "</figure>\n");
}

static void write_claim(HtmlWriter *writer, const SprigBlock *sprig) {
    Buffer *out = writer->out;
    const ResultClaim *claim = &sprig->result.claim;
    buffer_printf(out, "<div class=\"claim%s\"", claim->is_refuted ? " refuted" : "");
    html_write_id(writer, sprig->label.id);
    buffer_add(out, ">\n<p>");
    write_label(&sprig->label, out);
    for (size_t i = 0; i < claim->statements.count && !sprig->statement.phrase; i++) {
        buffer_add(out, i > 0 ? "<br>" : "");
        rich_write_html(claim->statements.items[i], out);
    }
    html_write_children(writer, sprig->statement.phrase);
    buffer_add(out, " <span class=\"verdict\">");
    rich_write_html(claim->verdict, out);
    buffer_add(out, "</span></p>\n");
    if (sprig->caption.phrase) {
        buffer_add(out, "<p class=\"caption\">");
        html_write_children(writer, sprig->caption.phrase);
        buffer_add(out, "</p>\n");
    }
    buffer_add(out, "</div>\n");
}

void html_write_sprig_block(HtmlWriter *writer, const Node *node) {
    const ResultKind kind = node->sprig->result.kind;
    if (node->margin) {
        html_start_line(writer);
    }
    if (kind == RESULT_SCENE && !node->margin) {
        write_scene(node->sprig->result.scene, writer->out);
    } else if (kind == RESULT_CLAIM) {
        write_claim(writer, node->sprig);
    } else if (kind != RESULT_NOTHING) {
        write_figure(writer, node->sprig);
    }
}
