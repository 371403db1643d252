// Writes the tree as HTML. Ordinary Markdown gets the markup that it has on GitHub.
#include "base/path.h"
#include "document/url.h"
#include "render/html/html.h"
#include "render/local_files.h"

#include <glib.h>

enum { DEEPEST_LISTED = 2 };

// The nodes that are just an element around their children.
static const struct {
    const char *start;
    const char *end;
    bool is_block;
} elements[] = {
    [NODE_QUOTE] = {"<blockquote>\n", "</blockquote>\n", true},
    [NODE_HTML_BLOCK] = {"", "", true},
    [NODE_RULE] = {"<hr />\n", "", true},
    [NODE_TABLE] = {"<table>\n", "</table>\n", true},
    [NODE_FOOTNOTES] = {"<section class=\"footnotes\" data-footnotes>\n<ol>\n",
                        "</ol>\n</section>\n", true},
    [NODE_SOFT_BREAK] = {"\n", "", false},
    [NODE_LINE_BREAK] = {"<br />\n", "", false},
    [NODE_EMPHASIS] = {"<em>", "</em>", false},
    [NODE_STRONG] = {"<strong>", "</strong>", false},
    [NODE_STRIKETHROUGH] = {"<del>", "</del>", false},
};

void html_start_line(const HtmlWriter *writer) {
    if (writer->out->length > 0 && writer->out->data[writer->out->length - 1] != '\n') {
        buffer_add_char(writer->out, '\n');
    }
}

// Ids hold nothing that would need escaping.
void html_write_id(const HtmlWriter *writer, const char *id) {
    if (id) {
        buffer_printf(writer->out, " id=\"%s\"", id);
    }
}

// The author's running text keeps its apostrophes and control characters, as it does on GitHub.
static void write_text(const HtmlWriter *writer, const char *text) {
    while (*text) {
        const size_t length = strcspn(text, "&<>\"");
        buffer_add_bytes(writer->out, text, length);
        text += length;
        if (*text) {
            buffer_add_xml(writer->out, (const char[]){*text++, '\0'});
        }
    }
}

static void write_url(const HtmlWriter *writer, const char *url) {
    char *escaped = g_uri_escape_string(url, "!#$%&'()*+,/:;=?@", FALSE);
    for (const char *c = escaped; *c; c++) {
        buffer_add(writer->out, *c == '&' ? "&amp;" : *c == '\'' ? "&#x27;" : (char[]){*c, '\0'});
    }
    g_free(escaped);
}

// A relative link to a Markdown file leads to its page.
static const char *page_url(Arena *arena, const char *url) {
    const char *name = url_local_name(arena, span_of(url));
    const char *end = url + strcspn(url, "?#");
    const char *dot = g_strrstr_len(url, end - url, ".");
    if (!name || !dot || name[0] == '/' || !path_is_markdown(name)) {
        return url;
    }
    return arena_printf(arena, "%.*s.html%s", (int)(dot - url), url, end);
}

static const char *image_url(const HtmlWriter *writer, const Node *image, const char *url) {
    return local_file_url(writer->rendering, "", url, writer->embeds, image->span);
}

static void write_link(const HtmlWriter *writer, const Node *node) {
    Arena *arena = writer->document->arena;
    const bool is_image = node->kind == NODE_IMAGE;
    buffer_add(writer->out, is_image ? "<img src=\"" : "<a href=\"");
    write_url(writer,
              is_image ? image_url(writer, node, node->link.url) : page_url(arena, node->link.url));
    if (is_image) {
        buffer_add(writer->out, "\" alt=\"");
        write_text(writer, node_plain_text(arena, node));
    }
    if (node->link.title[0]) {
        buffer_add(writer->out, "\" title=\"");
        write_text(writer, node->link.title);
    }
    buffer_add(writer->out, is_image ? "\" />" : "\">");
}

static void write_reference(const HtmlWriter *writer, const Label *label, bool is_link) {
    if (is_link) {
        buffer_printf(writer->out, "<a class=\"reference\" href=\"%s\">",
                      rendering_label_url(writer->rendering, label, ".html"));
    }
    buffer_add_xml(writer->out, label->text);
    buffer_add(writer->out, is_link ? "</a>" : "");
}

static void write_mark_id(const HtmlWriter *writer, const Footnote *footnote, size_t index) {
    buffer_add(writer->out, "fnref-");
    write_url(writer, footnote->name);
    if (index > 0) {
        buffer_printf(writer->out, "-%zu", index + 1);
    }
}

static void write_footnote_mark(const HtmlWriter *writer, const Node *node) {
    const Footnote *footnote = &node->mark.footnote->footnote;
    buffer_add(writer->out, "<sup class=\"footnote-ref\"><a href=\"#fn-");
    write_url(writer, footnote->name);
    buffer_add(writer->out, "\" id=\"");
    write_mark_id(writer, footnote, node->mark.index);
    buffer_printf(writer->out, "\" data-footnote-ref>%s</a></sup>", footnote->number);
}

static void write_links_back(const HtmlWriter *writer, const Footnote *footnote) {
    for (size_t i = 0; i < MAX(footnote->mark_count, 1); i++) {
        buffer_add(writer->out, i > 0 ? " <a href=\"#" : "<a href=\"#");
        write_mark_id(writer, footnote, i);
        buffer_add(writer->out, "\" class=\"footnote-backref\" data-footnote-backref "
                                "aria-label=\"Back to content\">↩");
        if (i > 0) {
            buffer_printf(writer->out, "<sup class=\"footnote-ref\">%zu</sup>", i + 1);
        }
        buffer_add(writer->out, "</a>");
    }
}

static void write_section_number(const HtmlWriter *writer, const Heading *heading) {
    const char *number = heading_number(writer->document, heading);
    if (number) {
        buffer_printf(writer->out, "<span class=\"section-number\">%s</span> ", number);
    }
}

static void write_environment_label(HtmlWriter *writer, const Environment *environment) {
    buffer_add(writer->out, "<span class=\"label\">");
    buffer_add_xml(writer->out, environment->label.text);
    if (environment->name) {
        buffer_add(writer->out, " <span class=\"name\">(");
        html_write_children(writer, environment->name);
        buffer_add(writer->out, ")</span>");
    }
    buffer_add(writer->out, ".</span>");
}

// An environment's label runs into its first paragraph, if it starts with one.
static bool holds_label(const Node *node) {
    return node && node->kind == NODE_PARAGRAPH && !node->is_tight &&
           node->parent->kind == NODE_ENVIRONMENT && node == node->parent->first_child;
}

static void start_environment(HtmlWriter *writer, const Node *node) {
    const Environment *environment = node->environment;
    buffer_printf(writer->out, "<div class=\"environment %s\"",
                  categories[environment->category].name);
    html_write_id(writer, environment->label.id);
    buffer_add(writer->out, ">\n");
    if (!holds_label(node->first_child)) {
        buffer_add(writer->out, "<p class=\"alone\">");
        write_environment_label(writer, environment);
        buffer_add(writer->out, "</p>\n");
    }
}

static void write_code_block(const HtmlWriter *writer, const Node *node) {
    const char *info = node->code_block.info;
    buffer_add(writer->out, info[0] ? "<pre><code class=\"language-" : "<pre><code");
    write_text(writer,
               arena_substring(writer->document->arena, info, strcspn(info, " \t\n\v\f\r")));
    buffer_add(writer->out, info[0] ? "\">" : ">");
    write_text(writer, node->code_block.text);
    buffer_add(writer->out, "</code></pre>\n");
}

static bool is_header(const Node *row) {
    return row == row->parent->first_child;
}

static void start_block(HtmlWriter *writer, const Node *node) {
    static const char *const checkboxes[] = {
        [CHECKBOX_NONE] = "",
        [CHECKBOX_EMPTY] = "<input type=\"checkbox\" disabled=\"\" /> ",
        [CHECKBOX_TICKED] = "<input type=\"checkbox\" checked=\"\" disabled=\"\" /> "};
    static const char *const aligns[] = {[COLUMN_PLAIN] = "",
                                         [COLUMN_LEFT] = " align=\"left\"",
                                         [COLUMN_CENTER] = " align=\"center\"",
                                         [COLUMN_RIGHT] = " align=\"right\""};
    Buffer *out = writer->out;
    html_start_line(writer);
    if (node->kind == NODE_PARAGRAPH) {
        buffer_add(out, "<p>");
        if (holds_label(node)) {
            write_environment_label(writer, node->parent->environment);
            buffer_add_char(out, ' ');
        }
    } else if (node->kind == NODE_HEADING) {
        buffer_printf(out, "<h%d", node->heading->level);
        html_write_id(writer, heading_anchor(writer->document, node->heading));
        buffer_add_char(out, '>');
        write_section_number(writer, node->heading);
    } else if (node->kind == NODE_LIST && node->list.is_ordered && node->list.start != 1) {
        buffer_printf(out, "<ol start=\"%d\">\n", node->list.start);
    } else if (node->kind == NODE_LIST) {
        buffer_add(out, node->list.is_ordered ? "<ol>\n" : "<ul>\n");
    } else if (node->kind == NODE_ITEM) {
        buffer_printf(out, "<li>%s", checkboxes[node->checkbox]);
    } else if (node->kind == NODE_CODE_BLOCK) {
        write_code_block(writer, node);
    } else if (node->kind == NODE_ROW) {
        buffer_add(out, node == node->parent->first_child->next ? "<tbody>\n" : "");
        buffer_add(out, is_header(node) ? "<thead>\n<tr>" : "<tr>");
    } else if (node->kind == NODE_CELL) {
        buffer_printf(out, "<t%c%s>", is_header(node->parent) ? 'h' : 'd', aligns[node->align]);
    } else if (node->kind == NODE_FOOTNOTE) {
        buffer_add(out, "<li id=\"fn-");
        write_url(writer, node->footnote.name);
        buffer_add(out, "\">\n");
        if (node->in_solution) {
            buffer_printf(out, "<span class=\"solution-note\">%s</span>\n", node->footnote.number);
        }
    } else if (node->kind == NODE_ENVIRONMENT) {
        start_environment(writer, node);
    } else if (node->kind == NODE_ANSWER_SPACE && node->space.length.text) {
        buffer_printf(out, "<div class=\"answer-space\" style=\"height:%.*s\"></div>\n",
                      (int)node->space.length.length, node->space.length.text);
    }
}

// False if the node is not one of those in `elements`.
static bool write_element(const HtmlWriter *writer, const Node *node, bool is_start) {
    if (node->kind >= COUNT_OF(elements) || !elements[node->kind].start) {
        return false;
    }
    if (elements[node->kind].is_block) {
        html_start_line(writer);
    }
    buffer_add(writer->out, is_start ? elements[node->kind].start : elements[node->kind].end);
    return true;
}

static bool enter(void *context, Node *node) {
    HtmlWriter *writer = context;
    Buffer *out = writer->out;
    if (node->kind == NODE_FOOTNOTES && !node->first_child) {
        return false;
    }
    if (write_element(writer, node, true)) {
        return true;
    }
    switch (node->kind) {
    case NODE_TEXT:
        if (node->parent->kind == NODE_PHRASE && !node->parent->parent) {
            buffer_add_xml(out, node->text); // a title or a name, which is not Markdown
        } else {
            write_text(writer, node->text);
        }
        return false;
    case NODE_CODE:
        buffer_add(out, "<code>");
        write_text(writer, node->text);
        buffer_add(out, "</code>");
        return false;
    case NODE_LINK:
    case NODE_IMAGE:
        write_link(writer, node);
        return node->kind == NODE_LINK;
    case NODE_FOOTNOTE_MARK:
        write_footnote_mark(writer, node);
        return false;
    case NODE_RAW:
    case NODE_RAW_URL:
        buffer_add(out, node->kind == NODE_RAW ? node->text : image_url(writer, node, node->text));
        return false;
    case NODE_MATH:
        buffer_printf(out, "<span class=\"math%s\">", node->math.is_display ? " display" : "");
        buffer_add_xml(out, node->math.tex);
        buffer_add(out, "</span>");
        return false;
    case NODE_RESULT:
        rich_write_html(node->result.value, out);
        return false;
    case NODE_REFERENCE:
        write_reference(writer, node->reference.label, !node->in_link);
        return false;
    case NODE_SPRIG_BLOCK:
        html_write_sprig_block(writer, node);
        return false;
    default:
        if (node->kind == NODE_PARAGRAPH && node->is_tight) {
            return true;
        }
        start_block(writer, node);
        return true;
    }
}

static void leave(void *context, Node *node) {
    HtmlWriter *writer = context;
    Buffer *out = writer->out;
    if (write_element(writer, node, false)) {
        return;
    }
    if (node->kind == NODE_LINK) {
        buffer_add(out, "</a>");
    } else if (node->kind == NODE_PARAGRAPH && !node->is_tight) {
        if (node->parent->kind == NODE_FOOTNOTE && !node->next) {
            buffer_add_char(out, ' ');
            write_links_back(writer, &node->parent->footnote);
        }
        buffer_add(out, "</p>\n");
    } else if (node->kind == NODE_HEADING) {
        buffer_printf(out, "</h%d>\n", node->heading->level);
        if (node == writer->document->title_heading) {
            html_write_contents(writer);
        }
    } else if (node->kind == NODE_LIST) {
        buffer_add(out, node->list.is_ordered ? "</ol>\n" : "</ul>\n");
    } else if (node->kind == NODE_ITEM) {
        buffer_add(out, "</li>\n");
    } else if (node->kind == NODE_ROW) {
        buffer_add(out, "\n</tr>\n");
        buffer_add(out, is_header(node) ? "</thead>\n" : node->next ? "" : "</tbody>\n");
    } else if (node->kind == NODE_CELL) {
        buffer_add(out, is_header(node->parent) ? "</th>" : "</td>");
    } else if (node->kind == NODE_FOOTNOTE) {
        if (!node->last_child || node->last_child->kind != NODE_PARAGRAPH) {
            write_links_back(writer, &node->footnote);
            buffer_add_char(out, '\n');
        }
        buffer_add(out, "</li>\n");
    } else if (node->kind == NODE_ENVIRONMENT) {
        html_start_line(writer);
        buffer_add(out, "</div>\n");
    }
}

void html_write_children(HtmlWriter *writer, const Node *node) {
    node_walk(node, enter, leave, writer);
}

// A heading in the contents has no links or emphasis of its own.
static bool enter_entry(void *context, Node *node) {
    HtmlWriter *writer = context;
    if (node->kind == NODE_TEXT || node->kind == NODE_CODE) {
        buffer_add_xml(writer->out, node->text);
    } else if (node->kind == NODE_SOFT_BREAK || node->kind == NODE_LINE_BREAK) {
        buffer_add_char(writer->out, ' ');
    } else if (node->kind == NODE_REFERENCE) {
        write_reference(writer, node->reference.label, false);
    } else if (node->kind == NODE_MATH || node->kind == NODE_RESULT ||
               node->kind == NODE_SPRIG_BLOCK) {
        enter(writer, node);
    }
    return true;
}

void html_write_contents(HtmlWriter *writer) {
    const Document *document = writer->document;
    if (!document->front.wants_contents || document->sections.count == 0) {
        return;
    }
    buffer_add(writer->out, "<nav class=\"contents\">\n<p class=\"label\">");
    buffer_add_xml(writer->out, words_text(document->words, "Contents"));
    buffer_add(writer->out, "</p>\n<ul>\n");
    for (size_t i = 0; i < document->sections.count; i++) {
        const Node *section = document->sections.items[i];
        if (section->heading->depth <= DEEPEST_LISTED) {
            buffer_printf(writer->out, "<li class=\"depth-%zu\"><a href=\"#%s\">",
                          section->heading->depth, heading_anchor(document, section->heading));
            write_section_number(writer, section->heading);
            node_walk(section, enter_entry, NULL, writer);
            buffer_add(writer->out, "</a></li>\n");
        }
    }
    buffer_add(writer->out, "</ul>\n</nav>\n");
}
