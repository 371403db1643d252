// Writes the blocks of ordinary Markdown as LaTeX.
#include "render/latex/latex.h"

// LaTeX allows six lists inside each other, and four of a kind. Theorems and figures take the rest.
enum { DEEPEST_LIST = 5, DEEPEST_OF_KIND = 4 };

bool latex_begin_list(LatexWriter *writer, const char *environment) {
    if (writer->list_depth >= DEEPEST_LIST) {
        return false;
    }
    writer->list_depth++;
    latex_begin(writer, environment);
    return true;
}

void latex_end_list(LatexWriter *writer, const char *environment) {
    writer->list_depth--;
    latex_end(writer, environment);
}

static const char *checkbox(const Node *item) {
    return item->checkbox == CHECKBOX_TICKED  ? "$\\boxtimes$"
           : item->checkbox == CHECKBOX_EMPTY ? "$\\square$"
                                              : "";
}

static const char *lettering(const Node *list) {
    return list->list.lettering == LETTERING_ROMAN ? "romannumeral" : "@alph";
}

// Deeper than LaTeX's lists go, items are indented paragraphs.
static void write_flat_list(LatexWriter *writer, const Node *list) {
    int number = list->list.lettering == LETTERING_NONE ? list->list.start : 1;
    latex_add(writer, "\\par\\begingroup\\advance\\leftskip1em");
    for (const Node *item = list->first_child; item; item = item->next, number++) {
        latex_start_paragraph(writer);
        if (list->list.lettering != LETTERING_NONE) {
            buffer_printf(&writer->body, "(\\csname %s\\endcsname%d)", lettering(list), number);
        } else if (list->list.is_ordered) {
            buffer_printf(&writer->body, "%d.", number);
        } else {
            latex_add(writer, "--");
        }
        buffer_printf(&writer->body, "~%s ", checkbox(item));
        latex_write_blocks(writer, item);
    }
    latex_start_paragraph(writer);
    latex_add(writer, "\\endgroup\n");
}

static void write_list(LatexWriter *writer, const Node *list) {
    static const char *const counters[DEEPEST_OF_KIND] = {"enumi", "enumii", "enumiii", "enumiv"};
    const bool is_ordered = list->list.is_ordered;
    const char *environment = is_ordered ? "enumerate" : "itemize";
    if (writer->item_depths[is_ordered] == DEEPEST_OF_KIND ||
        !latex_begin_list(writer, environment)) {
        write_flat_list(writer, list);
        return;
    }
    const char *counter = counters[writer->item_depths[is_ordered]++];
    const Node *first = list->first_child ? list->first_child->first_child : NULL;
    latex_add(writer, first && first->kind == NODE_PARAGRAPH && first->is_tight ? "\\tight" : "");
    if (list->list.lettering != LETTERING_NONE) {
        buffer_printf(&writer->body, "\\renewcommand\\label%s{(\\%s{%s})}", counter,
                      list->list.lettering == LETTERING_ROMAN ? "roman" : "alph", counter);
    } else if (is_ordered && writer->item_depths[is_ordered] > 1) {
        buffer_printf(&writer->body, "\\renewcommand\\label%s{\\arabic{%s}.}", counter, counter);
    }
    if (is_ordered && list->list.lettering == LETTERING_NONE && list->list.start != 1) {
        buffer_printf(&writer->body, "\\setcounter{%s}{%d}", counter, list->list.start - 1);
    }
    for (const Node *item = list->first_child; item; item = item->next) {
        latex_start_line(writer);
        buffer_printf(&writer->body,
                      item->checkbox == CHECKBOX_NONE ? "\\item %s"
                      : is_ordered                    ? "\\item %s "
                                                      : "\\item[%s] ",
                      checkbox(item));
        const Node *start = item->first_child;
        latex_add(writer, start && start->kind != NODE_PARAGRAPH ? "\\leavevmode" : "");
        latex_write_blocks(writer, item);
    }
    writer->item_depths[is_ordered]--;
    latex_end_list(writer, environment);
}

static void write_quote(LatexWriter *writer, const Node *quote) {
    const bool is_list = latex_begin_list(writer, "quote");
    latex_start_line(writer);
    latex_write_blocks(writer, quote);
    if (is_list) {
        latex_end_list(writer, "quote");
    }
}

// Not verbatim, which cannot stand in a footnote, hold its own end, or wrap a long line.
static void write_code(LatexWriter *writer, const Node *node) {
    latex_begin(writer, "code");
    for (const char *line = node->code_block.text; *line;) {
        const size_t length = strcspn(line, "\n");
        latex_add(writer, "\n\\codeline ");
        latex_add_code(writer, (Span){.text = line, .length = length});
        latex_add(writer, length > 0 && line[length - 1] == ' ' ? "{}" : "");
        line += length + (line[length] == '\n');
    }
    latex_end(writer, "code");
}

static void write_references(LatexWriter *writer, bool has_heading) {
    const Document *document = writer->document;
    if (!document->references) {
        return;
    }
    latex_start_paragraph(writer);
    if (!has_heading) {
        latex_add(writer, "\\section*{");
        latex_add_text(writer, words_text(document->words, "References"));
        latex_add(writer, "}");
    }
    latex_begin(writer, "works");
    for (const Node *work = document->references->first_child; work; work = work->next) {
        const char *id = latex_own_anchor(writer, work_anchor(document->arena, work));
        buffer_printf(&writer->body, "\n\\item\\phantomsection\\label{%s}",
                      latex_key(document->arena, id));
        latex_write_inlines(writer, work);
    }
    latex_end(writer, "works");
}

static void write_image(LatexWriter *writer, const Node *figure) {
    latex_write_image(writer, figure->captioned->image);
}

static void write_nothing(LatexWriter *writer, const Node *node) {
    (void)writer, (void)node;
}

static void write_captioned(LatexWriter *writer, const Node *node) {
    const Captioned *captioned = node->captioned;
    if (!captioned->has_table) {
        latex_write_float(writer,
                          (LatexFloat){node, &captioned->label, captioned->caption.phrase,
                                       .is_table = !captioned->image,
                                       .write = captioned->image ? write_image : write_nothing});
    }
}

void latex_write_block(LatexWriter *writer, const Node *node) {
    latex_note_origin(writer, node->span);
    switch (node->kind) {
    case NODE_PARAGRAPH:
        latex_write_inlines(writer, node);
        break;
    case NODE_HEADING:
        latex_write_heading(writer, node);
        break;
    case NODE_QUOTE:
        write_quote(writer, node);
        break;
    case NODE_LIST:
        write_list(writer, node);
        break;
    case NODE_CODE_BLOCK:
        write_code(writer, node);
        break;
    case NODE_HTML_BLOCK:
        if (raw_html_markup(writer->document, node, "LaTeX", &writer->open_tags) == MARKUP_BREAK) {
            latex_add(writer, "\\bigskip");
        }
        break;
    case NODE_RULE:
        latex_add(writer, "\\begin{center}\\rule{.25\\linewidth}{.4pt}\\end{center}");
        break;
    case NODE_TABLE:
        latex_write_table(writer, node);
        break;
    case NODE_ENVIRONMENT:
        latex_write_environment(writer, node);
        break;
    case NODE_ANSWER_SPACE:
        if (node->space.length.text) {
            latex_add(writer, "\\nopagebreak\\noindent\\rule{0pt}{");
            buffer_add_decimal(&writer->body, node->space.millimetres, 1);
            latex_add(writer, "mm}");
        }
        break;
    case NODE_IMAGE_FIGURE:
    case NODE_TABLE_CAPTION:
        write_captioned(writer, node);
        break;
    case NODE_PAGE_BREAK:
        latex_add(writer, writer->box_depth > 0 ? "" : "\\clearpage");
        break;
    case NODE_SPRIG_BLOCK:
        latex_write_sprig_block(writer, node);
        break;
    default:
        break;
    }
    latex_release_footnotes(writer);
}

bool latex_starts_with_display(const Node *node) {
    const Node *first = node->kind == NODE_PARAGRAPH ? node->first_child : NULL;
    return first && first->kind == NODE_MATH && first->math.is_display && first->math.tex[0];
}

void latex_write_blocks(LatexWriter *writer, const Node *parent) {
    const size_t start = writer->body.length;
    const bool is_whole = parent->kind == NODE_DOCUMENT;
    for (const Node *node = parent->first_child, *previous = NULL; node;
         previous = node, node = node->next) {
        // A display that started a paragraph would have an empty line above it.
        if (previous && previous->kind == NODE_PARAGRAPH && latex_starts_with_display(node)) {
            latex_start_line(writer);
        } else if (writer->body.length > start || is_whole) {
            latex_start_paragraph(writer);
        }
        latex_write_block(writer, node);
        if (node == writer->references_place) {
            write_references(writer, true);
        }
    }
    if (is_whole && !writer->references_place) {
        write_references(writer, false);
    }
}
