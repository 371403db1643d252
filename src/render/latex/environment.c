// Environments: theorems and their kin, boxes, parts, columns, and figures made of panels.
#include "render/latex/latex.h"

const char *latex_environment_name(const Document *document, Category category) {
    const char *name = document->categories.items[category].name;
    // The author's own could be the name of one of LaTeX's commands.
    return category < CATEGORY_BUILT_IN_COUNT
               ? name
               : arena_printf(document->arena, "own-%s", latex_key(document->arena, name));
}

static bool takes_place(const Node *child) {
    return child->kind != NODE_PHRASE && child->kind != NODE_TABLE_CAPTION &&
           !(child->kind == NODE_SPRIG_BLOCK && child->sprig->result.kind == RESULT_NOTHING);
}

static void write_side_by_side(LatexWriter *writer, const Node *node) {
    const size_t columns = node_column_count(node);
    const bool has_panels = node->environment->category != CATEGORY_COLUMNS;
    size_t count = 0;
    writer->box_depth++;
    for (const Node *child = node->first_child; child; child = child->next) {
        if (!takes_place(child)) {
            continue;
        }
        latex_add(writer, count == 0        ? "\\noindent"
                          : count % columns ? "\\hfill"
                                            : "\\par\\medskip\\noindent");
        count++;
        latex_begin(writer, has_panels ? "panel" : "column");
        latex_add(writer, "{");
        buffer_add_decimal(&writer->body, node_share_of_width(child) * 0.97, 3);
        latex_add(writer, "\\linewidth}\n");
        latex_write_block(writer, child);
        latex_start_line(writer);
        latex_add(writer, has_panels ? "\\end{panel}" : "\\end{column}");
    }
    // An unfilled last row keeps its columns where they were.
    for (; count % columns; count++) {
        latex_add(writer, "\\hfill\\hspace*{");
        buffer_add_decimal(&writer->body, 0.97 / (double)columns, 3);
        latex_add(writer, "\\linewidth}");
    }
    writer->box_depth--;
    latex_add(writer, "\\par\n");
}

static void write_name(LatexWriter *writer, const char *before, const Node *name,
                       const char *after) {
    if (name) {
        latex_add(writer, before);
        latex_write_argument(writer, name);
        latex_add(writer, after);
    }
}

static void write_inside(LatexWriter *writer, const Node *node) {
    const Environment *environment = node->environment;
    latex_start_line(writer);
    if (environment->points.text) {
        latex_add(writer, "\\points{");
        latex_add_text(writer, environment->points.text);
        latex_add(writer, "}");
    }
    const Node *first = node->first_child;
    while (first && !takes_place(first)) {
        first = first->next;
    }
    // A heading that runs in would be carried into whatever else came first.
    const bool starts_with_text =
        first && first->kind == NODE_PARAGRAPH && !latex_starts_with_display(first);
    if (!starts_with_text && environment->label.text && environment->category != CATEGORY_BOX) {
        latex_add(writer, first && first->kind == NODE_PARAGRAPH
                              ? "\\leavevmode\n"
                              : "\\leavevmode\\par\\nopagebreak\n");
    }
    latex_write_blocks(writer, node);
}

static void write_theorem(LatexWriter *writer, const Node *node) {
    const Document *document = writer->document;
    const Environment *environment = node->environment;
    const Category category = environment->category;
    const Label *label = &environment->label;
    const bool has_own_number =
        label->number && latex_start_number(writer, category, label->number);
    const bool is_starred = !label->number && document->categories.items[category].is_numbered;
    writer->is_used[is_starred][category] = true;
    const char *name = arena_printf(
        document->arena, "%s%s", latex_environment_name(document, category), is_starred ? "*" : "");
    latex_begin(writer, name);
    if (environment->is_notes && !environment->name) {
        latex_add(writer, "[");
        latex_add_text(writer, label->text);
        latex_add(writer, "]");
    }
    write_name(writer, category == CATEGORY_PROOF ? "[{\\proofname\\ (" : "[{", environment->name,
               category == CATEGORY_PROOF ? ")}]" : "}]");
    (label->number ? latex_write_label : latex_write_label_as)(writer, label);
    write_inside(writer, node);
    latex_end(writer, name);
    if (has_own_number) {
        latex_end(writer, "ownnumber");
    }
}

// A box or a part, whose argument is its title or its letter.
static void write_titled(LatexWriter *writer, const Node *node) {
    const Environment *environment = node->environment;
    const bool is_box = environment->category == CATEGORY_BOX;
    const char *name = is_box ? "callout" : "exercisepart";
    const bool is_list = latex_begin_list(writer, name);
    latex_add(writer, is_list ? "{" : "\\textbf{");
    if (is_box && environment->name) {
        latex_write_argument(writer, environment->name);
    } else {
        const char *title = is_box ? environment->label.text : environment->label.letter;
        latex_add_text(writer, title ? title : "");
    }
    latex_add(writer, "}");
    latex_write_label_as(writer, &environment->label);
    write_name(writer, "\n\\textbf{", is_box ? NULL : environment->name, ".}");
    write_inside(writer, node);
    if (is_list) {
        latex_end_list(writer, name);
    }
}

void latex_write_environment(LatexWriter *writer, const Node *node) {
    const Environment *environment = node->environment;
    switch (environment->category) {
    case CATEGORY_FIGURE:
    case CATEGORY_TABLE:
        latex_write_float(writer,
                          (LatexFloat){node, &environment->label, environment->caption.phrase,
                                       environment->category == CATEGORY_TABLE,
                                       .write = write_side_by_side});
        break;
    case CATEGORY_COLUMNS:
        latex_write_label_as(writer, &environment->label);
        write_side_by_side(writer, node);
        break;
    case CATEGORY_BOX:
    case CATEGORY_PART:
        write_titled(writer, node);
        break;
    case CATEGORY_COLUMN:
    case CATEGORY_DIVISION:
        latex_write_label_as(writer, &environment->label);
        write_name(writer, "\\textbf{", environment->name, "}\\par\\nopagebreak");
        write_inside(writer, node);
        break;
    default:
        write_theorem(writer, node);
    }
}
