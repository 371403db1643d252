// The scan of the body's lines, shared by the files that each handle one kind of block.
#pragma once

#include "document/read/environments.h"
#include "document/read/inlines.h"

typedef struct {
    size_t start;
    size_t end;
} Offsets;

// The block whose lines are being gathered.
typedef struct {
    Line first; // LINE_BLANK if there is none
    Offsets range;
    size_t line_start;
    size_t last_line_text; // where the text of the latest line starts
    bool follows_table;
    Span fence; // its opening line
    Offsets fence_body;
    Span hidden_solution; // a solution's marker inside a fence
    bool holds_marker;
    Span hidden_fence; // there too, the opening of another fence as long as its own
} OpenBlock;

typedef struct {
    Document *document;
    Diagnostics *diagnostics;
    Reader *reader;
    LineReader *lines;
    Environments environments;
    Span clean; // the source, with the margins of the lines read so far blanked
    char *clean_text;
    OpenBlock block;
    Span last_paragraph;      // absent if another block has come since
    Span fence_with_solution; // the latest short fence that showed one
    size_t math_end;          // lines before it continue display mathematics
    size_t math_searched;     // no display mathematics that is opened before it is closed
    size_t table_cells;       // 0 outside a table
    size_t footnote;          // the latest one's index among the definitions
    bool follows_table;
    bool has_content;
} BodyScan;

Span body_text(const BodyScan *scan, Offsets range);
// Adds a node that has its lines to itself.
Node *body_add_block(BodyScan *scan, NodeKind kind, size_t line_start, Offsets range);

// `text` is a line of the open fence, without its margin.
void fence_read_line(BodyScan *scan, Span text, bool is_first);
void fence_finish(BodyScan *scan, bool is_closed);
// Whether the line opens a sprig block. `kind` is then the rest of its info string, maybe empty.
bool fence_is_sprig(Span line, Span *kind);

// If the text leaves display mathematics open, finds where that ends, so that cmark is not shown
// lines of it that look like lists, rules, headings or the end of a paragraph.
void display_math_protect(BodyScan *scan, Span text, size_t line_number, bool starts_line);

// If the line is an answer to choose from, notes it, and rubs out its tick for students.
void choice_read(BodyScan *scan, Span text, Line line);

// `end` is that of its last line.
void heading_read(BodyScan *scan, Span text, Line line, size_t end);

// Whether the text, which follows a table, is its caption; if so it is read.
bool table_caption_read(BodyScan *scan, size_t line_start, Offsets range);
// Before the end of a figure is read: takes its last paragraph as its caption.
void figure_caption_read(BodyScan *scan, Node *end);
