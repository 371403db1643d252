#include "document/read/lines.h"

#include "base/limits.h"
#include "document/read/gfm.h"
#include "document/read/marker.h"
#include "text/inline_scanner.h"

#include <string.h>

struct LineReader {
    cmark_parser *parser;
    cmark_syntax_extension *watcher;
    cmark_node *root;
    int line_number;
    Buffer fed;
    VECTOR(size_t) containers; // the line on which each began
    bool in_table;
    bool was_offered; // cmark offers a line to extensions unless one of its own blocks took it
    Line line;
};

// A marker becomes a block of its own, or a list item or table row would swallow it.
static cmark_node *watch_line(cmark_syntax_extension *watcher, int indented, cmark_parser *parser,
                              cmark_node *container, unsigned char *input, int length) {
    LineReader *reader = cmark_syntax_extension_get_private(watcher);
    if (reader->was_offered) {
        return NULL;
    }
    reader->was_offered = true;
    reader->root = reader->root ? reader->root : container;
    int offset = cmark_parser_get_offset(parser);
    int start = cmark_parser_get_first_nonspace(parser);
    Span text = {.text = (const char *)input + start, .length = (size_t)(length - start)};
    reader->line.kind = cmark_parser_is_blank(parser) ? LINE_BLANK : LINE_TEXT;
    reader->line.margin = (size_t)start;
    reader->line.indentation = (size_t)cmark_parser_get_column(parser);
    if (marker_kind(text) == MARKER_NONE) {
        return NULL;
    }
    reader->line.kind = LINE_MARKER;
    if (indented) {
        reader->line.margin =
            (size_t)offset + (size_t)cmark_parser_has_partially_consumed_tab(parser);
    }
    return gfm_take_line(parser, container, input, length);
}

LineReader *line_reader_new(void) {
    LineReader *reader = memory_new(1, sizeof(LineReader));
    reader->watcher = gfm_extension_new(watch_line, reader);
    reader->parser = gfm_parser_new(reader->watcher, false, false);
    // A blank line shows the watcher the root, which cmark otherwise gives only at the end.
    cmark_parser_feed(reader->parser, "\n", 1);
    reader->line_number = 1;
    return reader;
}

void line_reader_free(LineReader *reader) {
    cmark_parser_free(reader->parser);
    gfm_extension_free(reader->watcher);
    buffer_finish(&reader->fed);
    free(reader->containers.items);
    free(reader);
}

static bool is_table(cmark_node *node) {
    return cmark_node_get_syntax_extension(node) != NULL;
}

// Walks down to the newest block, noting the containers on the way.
static cmark_node *find_leaf(LineReader *reader) {
    Line *line = &reader->line;
    cmark_node *node = reader->root;
    reader->containers.count = 0;
    while (!is_table(node) && cmark_node_last_child(node)) {
        node = cmark_node_last_child(node);
        cmark_node_type type = cmark_node_get_type(node);
        int start = cmark_node_get_start_line(node);
        if (type == CMARK_NODE_FOOTNOTE_DEFINITION && !line->in_footnote) {
            line->in_footnote = true;
            line->starts_footnote = start == reader->line_number;
        }
        line->quote_depth += type == CMARK_NODE_BLOCK_QUOTE;
        if (type == CMARK_NODE_BLOCK_QUOTE || type == CMARK_NODE_ITEM ||
            type == CMARK_NODE_FOOTNOTE_DEFINITION) {
            VECTOR_PUSH(&reader->containers, (size_t)start);
        }
    }
    line->depth = reader->containers.count;
    return node;
}

static LineKind code_line_kind(const LineReader *reader, cmark_node *code) {
    int length = 0;
    int offset = 0;
    char character = 0;
    if (!cmark_node_get_fenced(code, &length, &offset, &character)) {
        return LINE_INDENTED;
    }
    bool has_ended = cmark_node_get_end_line(code) == reader->line_number;
    return has_ended && !reader->line.starts_block ? LINE_FENCE_END : LINE_FENCED;
}

static LineKind taken_line_kind(const LineReader *reader, cmark_node *leaf) {
    switch (cmark_node_get_type(leaf)) {
    case CMARK_NODE_CODE_BLOCK:
        return code_line_kind(reader, leaf);
    case CMARK_NODE_HTML_BLOCK:
        return LINE_HTML;
    case CMARK_NODE_HEADING:
        return reader->line.starts_block ? LINE_HEADING : LINE_UNDERLINE;
    default:
        return LINE_RULE;
    }
}

static size_t find_surplus(const char *row, size_t margin, size_t columns) {
    size_t column = 0;
    for (size_t at = margin + 1; row[at]; at++) {
        if (row[at] == '|' && row[at - 1] != '\\') {
            column++;
        } else if (column >= columns && !strchr(" \t\n", row[at])) {
            return at;
        }
    }
    return 0;
}

Line line_reader_feed(LineReader *reader, Span text) {
    buffer_truncate(&reader->fed, 0);
    buffer_add_bytes(&reader->fed, text.text, text.length);
    buffer_add_char(&reader->fed, '\n');
    if (memchr(text.text, '|', text.length)) {
        line_mask_bars(text, reader->fed.data);
    }
    Line *line = &reader->line;
    *line = (Line){0};
    reader->was_offered = false;
    reader->line_number++;
    cmark_parser_feed(reader->parser, reader->fed.data, reader->fed.length);

    cmark_node *leaf = find_leaf(reader);
    line->starts_block = cmark_node_get_start_line(leaf) == reader->line_number;
    line->heading_level = cmark_node_get_heading_level(leaf);
    bool was_in_table = reader->in_table;
    reader->in_table = line->kind == LINE_TEXT && is_table(leaf);
    if (reader->in_table) {
        line->kind = was_in_table ? LINE_TABLE_ROW : LINE_TABLE_RULE;
        line->table_columns = cmark_gfm_extensions_get_table_columns(leaf);
        line->surplus = find_surplus(reader->fed.data, line->margin, line->table_columns);
    } else if (!reader->was_offered) {
        line->kind = taken_line_kind(reader, leaf);
        line->margin = line->starts_block ? (size_t)cmark_node_get_start_column(leaf) - 1 : 0;
    } else if (line->kind == LINE_BLANK && line->starts_block) {
        line->kind = LINE_RULE;
    }
    return *line;
}

size_t line_reader_container(const LineReader *reader, size_t depth) {
    return depth > 0 && depth <= reader->containers.count ? reader->containers.items[depth - 1] : 0;
}

Span line_after_margin(Span line, size_t quote_depth) {
    size_t length = 0;
    for (char c; (c = span_at(line, length)) == ' ' || c == '\t' || (c == '>' && quote_depth > 0);
         length++) {
        quote_depth -= c == '>';
    }
    return span_slice(line, length, line.length);
}

Margin margin_of(Arena *arena, Span first) {
    if (first.length == 0) {
        return (Margin){"", "", first.offset};
    }
    Margin margin = {.first = span_string(arena, first), .line_start = first.offset};
    Buffer later = {0};
    for (const char *c = margin.first; *c; c++) {
        const char *label_end = *c == '[' ? strstr(c, "]:") : NULL;
        if (label_end) {
            buffer_add(&later, "    ");
            c = label_end + 1 + strspn(label_end + 2, " \t");
        } else {
            buffer_add_char(&later, (char)(*c == '>' || *c == '\t' ? *c : ' '));
        }
    }
    margin.later = buffer_into_arena(&later, arena);
    return margin;
}

bool line_is_too_wide(Span line) {
    size_t bars = 0;
    for (size_t i = 0; line.length > LIMIT_TABLE_COLUMNS && i < line.length; i++) {
        bars += line.text[i] == '|';
    }
    return bars > LIMIT_TABLE_COLUMNS + 1;
}
