// Writes what stands inside a line as LaTeX.
#include "render/latex/latex.h"

#include <glib.h>

// Of a run without spaces, such as an address, beyond which a line may break inside it.
enum { LONGEST_UNBROKEN = 24 };

static void write_breakable(LatexWriter *writer, const char *text, bool is_code) {
    for (Span rest = span_of(text); rest.length > 0;) {
        const size_t word = strcspn(rest.text, " ");
        const size_t end = word + (word < rest.length);
        for (size_t at = 0, length = 0; at < end; at += length) {
            const size_t plain = word > LONGEST_UNBROKEN ? strcspn(rest.text + at, " /,.&_") : word;
            length = MIN(plain + 1, end - at);
            latex_add(writer, at > 0 && rest.text[at] != ' ' ? "\\allowbreak{}" : "");
            const Span piece = span_slice(rest, at, at + length);
            if (is_code) {
                latex_add_code(writer, piece);
            } else {
                g_autofree char *copy = g_strndup(piece.text, piece.length);
                latex_add_text(writer, copy);
            }
        }
        rest = span_slice(rest, end, SIZE_MAX);
    }
}

// LaTeX by itself can rule through a box, but not through a broken line.
static void write_struck(LatexWriter *writer, const char *text) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++) {
        latex_add(writer, word > words ? " " : "");
        latex_add(writer, **word ? "\\struck{" : "");
        latex_add_text(writer, *word);
        latex_add(writer, **word ? "}" : "");
    }
}

// Like a printed page, it has no links to other local files.
static void start_link(LatexWriter *writer, const Node *link) {
    const char *target = latex_link_target(writer, link);
    const bool can_link = writer->link_depth++ == 0 && !writer->is_moving;
    if (can_link && target) {
        buffer_printf(&writer->body, "\\hyperref[%s]", latex_key(writer->document->arena, target));
    } else if (can_link && g_uri_peek_scheme(link->link.url)) {
        g_autofree char *url = g_uri_escape_string(link->link.url, "!#%&'()*+,/:;=?@", FALSE);
        latex_add(writer, "\\href{");
        for (const char *c = url; *c; c++) {
            buffer_printf(&writer->body, "%s%c", strchr("#%&", *c) ? "\\" : "", *c);
        }
        latex_add(writer, "}");
    }
    latex_add(writer, "{");
}

static void write_line_break(LatexWriter *writer) {
    latex_add(writer, writer->is_moving  ? " "
                      : writer->in_table ? "\\leavevmode\\linebreak{}"
                                         : "\\leavevmode\\newline\n");
}

static void write_raw(LatexWriter *writer, const Node *node) {
    static const char *const commands[] = {[MARKUP_NONE] = "",
                                           [MARKUP_BREAK] = "",
                                           [MARKUP_END] = "}",
                                           [MARKUP_ITALIC] = "\\textit{",
                                           [MARKUP_BOLD] = "\\textbf{",
                                           [MARKUP_CODE] = "\\texttt{",
                                           [MARKUP_SUPERSCRIPT] = "\\textsuperscript{",
                                           [MARKUP_SUBSCRIPT] = "\\textsubscript{",
                                           [MARKUP_UNDERLINE] = "\\underline{"};
    const Markup markup = raw_html_markup(writer->document, node, "LaTeX", &writer->open_tags);
    latex_add(writer, commands[markup]);
    if (markup == MARKUP_BREAK) {
        write_line_break(writer);
    }
}

static void start_next_line(LatexWriter *writer) {
    const Source *source = writer->origin.source;
    const size_t next = source_place(source, span_end(writer->origin)).line + 1;
    latex_note_origin(writer, next <= source->line_count ? span_trim(source_line(source, next))
                                                         : (Span){0});
}

static void write_result(LatexWriter *writer, const Node *node) {
    if (node->result.picture && !writer->is_moving) {
        latex_write_picture(writer, node);
    } else {
        latex_write_rich(node->result.value, &writer->body);
    }
}

static void write_leaf(LatexWriter *writer, const Node *node) {
    if (node->kind == NODE_CODE) {
        latex_add(writer, "\\texttt{");
        write_breakable(writer, node->text, true);
        latex_add(writer, "}");
    } else if (node->kind == NODE_MATH) {
        latex_write_math(writer, node);
    } else if (node->kind == NODE_RESULT) {
        write_result(writer, node);
    } else if (node->kind == NODE_REFERENCE) {
        latex_write_reference(writer, node);
    } else if (writer->is_moving) {
        return;
    } else if (node->kind == NODE_ANCHOR) {
        latex_write_label_as(writer, &(Label){.id = node->text});
    } else if (node->kind == NODE_IMAGE) {
        latex_write_image(writer, node);
    } else if (node->kind == NODE_SPRIG_BLOCK && node->sprig->result.kind == RESULT_SCENE) {
        latex_write_picture(writer, node);
    }
}

static bool enter(void *context, Node *node) {
    LatexWriter *writer = context;
    switch (node->kind) {
    case NODE_TEXT:
        if (writer->struck_depth > 0) {
            write_struck(writer, node->text);
        } else {
            write_breakable(writer, node->text, false);
        }
        return false;
    case NODE_SOFT_BREAK:
    case NODE_LINE_BREAK:
        if (node->kind == NODE_LINE_BREAK) {
            write_line_break(writer);
        }
        latex_start_line(writer);
        start_next_line(writer);
        return false;
    case NODE_EMPHASIS:
    case NODE_STRONG:
        latex_add(writer, node->kind == NODE_STRONG ? "\\textbf{" : "\\emph{");
        return true;
    case NODE_STRIKETHROUGH:
        writer->struck_depth++;
        return true;
    case NODE_LINK:
        start_link(writer, node);
        return true;
    case NODE_FOOTNOTE_MARK:
        latex_write_footnote_mark(writer, node);
        return false;
    case NODE_RAW:
        write_raw(writer, node);
        return false;
    case NODE_CITATION:
        latex_add_text(writer,
                       node->first_child ? "" : span_string(writer->document->arena, node->span));
        return true;
    case NODE_PHRASE:
        return true;
    default:
        latex_add(writer, writer->struck_depth > 0 ? "\\struck{" : "");
        write_leaf(writer, node);
        latex_add(writer, writer->struck_depth > 0 ? "}" : "");
        return false;
    }
}

static void leave(void *context, Node *node) {
    LatexWriter *writer = context;
    writer->struck_depth -= node->kind == NODE_STRIKETHROUGH;
    writer->link_depth -= node->kind == NODE_LINK;
    if (node->kind == NODE_EMPHASIS || node->kind == NODE_STRONG || node->kind == NODE_LINK) {
        latex_add(writer, "}");
    }
}

void latex_write_inlines(LatexWriter *writer, const Node *parent) {
    node_walk(parent, enter, leave, writer);
}

void latex_write_argument(LatexWriter *writer, const Node *parent) {
    writer->box_depth++;
    writer->cell_depth++;
    latex_write_inlines(writer, parent);
    writer->cell_depth--;
    writer->box_depth--;
}

bool latex_is_plain(const Node *phrase) {
    const Node *node = phrase ? phrase->first_child : NULL;
    while (node && (node->kind == NODE_TEXT || node->kind == NODE_SOFT_BREAK)) {
        node = node->next;
    }
    return !node;
}
