// Tells what each line of a document is. It feeds cmark one line at a time and looks at where
// the line went, so that containers, lazy lines and fences are judged exactly as cmark judges them.
#pragma once

#include "document/node.h"

enum { TAB_STOP = 4 };

typedef enum {
    LINE_BLANK,
    LINE_TEXT,      // of a paragraph
    LINE_UNDERLINE, // makes the paragraph before it a heading
    LINE_HEADING,
    LINE_TABLE_RULE, // makes the line before it a table's first row
    LINE_TABLE_ROW,
    LINE_FENCED, // the opening fence or a line inside
    LINE_FENCE_END,
    LINE_INDENTED,
    LINE_HTML,
    LINE_MARKER,
    LINE_RULE,
} LineKind;

typedef struct {
    LineKind kind;
    bool starts_block;
    size_t margin;      // bytes before its own text; unknown inside fences and raw HTML
    size_t indentation; // the column where its container's content starts, for text
    int heading_level;
    size_t table_columns;
    size_t surplus; // where a row's text goes past the last column, which cmark drops; or 0
    size_t quote_depth;
    size_t depth; // quotes, list items and footnotes around it
    bool in_footnote;
    bool starts_footnote;
} Line;

typedef struct LineReader LineReader;

LineReader *line_reader_new(void);
void line_reader_free(LineReader *reader);
// `text` is without its line end.
Line line_reader_feed(LineReader *reader, Span text);
// Tells apart the containers around the latest line, from depth 1; 0 if there is none so deep.
size_t line_reader_container(const LineReader *reader, size_t depth);

// A line without the space and quote marks that start it.
Span line_after_margin(Span line, size_t quote_depth);
// The margin of a block, from what stands before its text on its first line.
Margin margin_of(Arena *arena, Span first);
// Whether it has more cells than a table may.
bool line_is_too_wide(Span line);
