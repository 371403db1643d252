// Footnotes. LaTeX loses one that is made inside a box, so there only the mark is set, and the text
// is held until the box has ended.
#include "render/latex/latex.h"

static void write_text(LatexWriter *writer, const Node *footnote) {
    LatexWriter outer = *writer;
    writer->box_depth++;
    writer->cell_depth = writer->link_depth = writer->struck_depth = 0;
    latex_add(writer, "{");
    latex_write_blocks(writer, footnote);
    latex_add(writer, "}");
    writer->box_depth--;
    writer->cell_depth = outer.cell_depth;
    writer->link_depth = outer.link_depth;
    writer->struck_depth = outer.struck_depth;
    latex_note_origin(writer, outer.origin);
}

void latex_write_footnote_mark(LatexWriter *writer, const Node *mark) {
    Node *footnote = mark->mark.footnote;
    Arena *arena = writer->document->arena;
    if (writer->is_moving) {
        return;
    }
    bool is_first = false;
    key_table_add(&writer->footnotes, &footnote, sizeof(Node *), &is_first);
    const bool is_next =
        is_first && strcmp(footnote->footnote.number,
                           arena_printf(arena, "%lld", (long long)writer->footnote_count + 1)) == 0;
    if (is_next && writer->box_depth == 0 && writer->held_footnotes.count == 0) {
        writer->footnote_count++;
        latex_add(writer, "\\footnote");
        write_text(writer, footnote);
        return;
    }
    latex_add(writer, "\\textsuperscript{\\normalfont ");
    latex_add_text(writer, footnote->footnote.number);
    latex_add(writer, "}");
    if (is_first) {
        ARENA_PUSH(arena, &writer->held_footnotes, footnote);
    }
    latex_release_footnotes(writer);
}

void latex_release_footnotes(LatexWriter *writer) {
    for (size_t i = 0; writer->box_depth == 0 && i < writer->held_footnotes.count; i++) {
        const Node *footnote = writer->held_footnotes.items[i];
        const char *number = footnote->footnote.number;
        if (!footnote->in_solution) {
            writer->footnote_count = strtoll(number, NULL, 10);
            buffer_printf(&writer->body, "\\setcounter{footnote}{%s}", number);
        }
        latex_add(writer, "\\numberedfootnotetext{");
        latex_add_text(writer, number);
        latex_add(writer, "}");
        write_text(writer, footnote);
    }
    writer->held_footnotes.count = writer->box_depth == 0 ? 0 : writer->held_footnotes.count;
}
