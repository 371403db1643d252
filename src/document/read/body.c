// Gathers the body's lines into paragraphs, fences and raw HTML, and finds sprig's own syntax in
// each.
#include "base/limits.h"
#include "document/read/environments.h"
#include "document/read/inlines.h"
#include "document/read/marker.h"
#include "document/read/reader.h"
#include "text/inline_scanner.h"

#include <glib.h>
#include <string.h>

enum { TAB_STOP = 4 };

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
    Span fence_kind;       // absent unless it is a sprig block
    Offsets fence_body;
    Span hidden_solution; // a solution's marker inside a fence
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
    size_t math_end;      // lines before it continue display mathematics
    size_t math_searched; // no display mathematics that is opened before it is closed
    size_t table_cells;   // 0 outside a table
    size_t footnote;      // the latest one's index among the definitions
    bool has_content;
} Parser;

static Span clean_range(const Parser *parser, Offsets range) {
    return span_slice(parser->clean, range.start, range.end);
}

// The length of the space and quote marks that start a line.
static size_t margin_length(Span line, size_t quote_depth) {
    size_t length = 0;
    for (char c; (c = span_at(line, length)) == ' ' || c == '\t' || (c == '>' && quote_depth > 0);
         length++) {
        quote_depth -= c == '>';
    }
    return length;
}

static Span after_margin(Span line, size_t quote_depth) {
    return span_slice(line, margin_length(line, quote_depth), line.length);
}

static void blank_margin(Parser *parser, Span line, size_t length) {
    for (char *c = parser->clean_text + line.offset; length > 0; c++, length--) {
        *c = (char)(*c == '\t' ? '\t' : ' ');
    }
}

static const Margin *margin_new(const Parser *parser, size_t line_start, size_t text_start) {
    Arena *arena = parser->document->arena;
    Margin *margin = ARENA_NEW(arena, Margin);
    margin->first = arena_substring(arena, parser->document->source->text + line_start,
                                    text_start - line_start);
    margin->line_start = line_start;
    Buffer later = {0};
    for (const char *c = margin->first; *c; c++) {
        const char *label_end = *c == '[' ? strstr(c, "]:") : NULL;
        if (label_end) {
            buffer_add(&later, "    ");
            c = label_end + 1 + strspn(label_end + 2, " \t");
        } else {
            buffer_add_char(&later, (char)(*c == '>' || *c == '\t' ? *c : ' '));
        }
    }
    margin->later = buffer_into_arena(&later, arena);
    return margin;
}

static Node *add_block(Parser *parser, NodeKind kind, size_t line_start, Offsets range) {
    Document *document = parser->document;
    Node *node =
        reader_add(parser->reader, &document->body.nodes, kind, clean_range(parser, range));
    node->margin = margin_new(parser, line_start, range.start);
    return node;
}

static void add_heading(Parser *parser, Span text, Line line, size_t end) {
    Document *document = parser->document;
    Heading *heading = ARENA_NEW(document->arena, Heading);
    heading->level = line.heading_level;
    heading->is_section = parser->environments.open.count == 0 && line.depth == 0;
    heading->opens_body = !parser->has_content;
    heading->end = end;
    Span id = {0};
    Span attribute = heading_split_id(&text, &id);
    reader_add(parser->reader, &document->body.nodes, NODE_HEADING, span_slice(text, 0, 0))
        ->heading = heading;
    inlines_scan_heading(parser->reader, text);
    if (!attribute.text) {
        return;
    }
    reader_add(parser->reader, &document->body.nodes, NODE_CUT, attribute);
    if (id_length(id) == id.length) {
        heading->label = (Label){.id = span_string(document->arena, id), .id_span = id};
    } else {
        diagnostics_error(parser->diagnostics, id,
                          "an id is letters and digits, with '-', '_' or '.' between them");
    }
}

static void finish_fence(Parser *parser, bool is_closed) {
    const OpenBlock *block = &parser->block;
    if (!is_closed && block->hidden_solution.text) {
        diagnostics_error(parser->diagnostics, block->hidden_solution,
                          "this solution is inside a code fence that is never closed");
    } else if (block->hidden_solution.text && parser->environments.open.count > 0 &&
               !span_starts_with(clean_range(parser, block->range), "````")) {
        diagnostics_warning(parser->diagnostics, block->hidden_solution,
                            "this solution is inside a code fence, so students will see it");
        diagnostics_hint(parser->diagnostics, "close the fence above, or make it four backticks");
    }
    if (block->fence_kind.text) {
        const Block *parsed =
            block_parse(parser->document->arena, parser->diagnostics, block->fence_kind,
                        clean_range(parser, block->fence_body));
        add_block(parser, NODE_SPRIG_BLOCK, block->line_start, block->range)->sprig =
            inlines_scan_block(parser->reader, parsed, block->range.start);
    }
}

static void finish_html(Parser *parser) {
    Document *document = parser->document;
    Span text = clean_range(parser, parser->block.range);
    if (document->options->safe) {
        reader_add(parser->reader, &document->body.nodes, NODE_UNSAFE, text)->is_block = true;
    } else {
        inlines_scan_html(parser->reader, text);
    }
}

static void finish_block(Parser *parser) {
    const OpenBlock *block = &parser->block;
    if (block->first.kind == LINE_TEXT) {
        Span text = inlines_scan_definitions(parser->reader, clean_range(parser, block->range));
        inlines_scan_paragraph(parser->reader, text,
                               margin_new(parser, block->line_start, block->range.start));
    } else if (block->first.kind == LINE_FENCED) {
        finish_fence(parser, false);
    } else if (block->first.kind == LINE_HTML) {
        finish_html(parser);
    }
    parser->has_content |= block->first.kind != LINE_BLANK;
    parser->block = (OpenBlock){0};
}

static void gather(Parser *parser, Span text, Line line) {
    OpenBlock *block = &parser->block;
    if (line.starts_block || block->first.kind != line.kind) {
        finish_block(parser);
        *block = (OpenBlock){
            .first = line, .range.start = text.offset + line.margin, .line_start = text.offset};
    }
    block->range.end = span_end(text);
    block->last_line_text = text.offset + line.margin;
    blank_margin(parser, text, line.margin);
}

// Whether a line, after display mathematics has begun, plainly belongs to something else.
static bool interrupts_math(const Line *paragraph, Span line) {
    size_t margin = margin_length(line, paragraph->quote_depth);
    Span text = span_slice(line, margin, line.length);
    size_t column = 0;
    for (size_t i = 0; i < margin; i++) {
        column += line.text[i] == '\t' ? TAB_STOP - column % TAB_STOP : 1;
    }
    return text.length == 0 || marker_kind(text) != MARKER_NONE || span_starts_with(text, "~~~") ||
           memchr(text.text, '`', text.length) == text.text ||
           (column < paragraph->indentation && strchr("-+*#>0123456789", text.text[0]));
}

// If the line leaves display mathematics open, finds where it ends, so that cmark is not shown
// lines of it that look like lists, rules or headings.
static void protect_math(Parser *parser, Span text, size_t line_number, bool starts_line) {
    const Source *source = parser->document->source;
    const char *closer =
        text.offset < parser->math_searched ? NULL : line_open_display(text, starts_line);
    while (closer && ++line_number <= source->line_count) {
        Span line = source_line(source, line_number);
        if (interrupts_math(&parser->block.first, line)) {
            return;
        }
        const char *end = memmem(line.text, line.length, closer, 2);
        if (memchr(line.text, '`', end ? (size_t)(end - line.text) : line.length)) {
            return;
        }
        if (end) {
            parser->math_end = (size_t)(end - source->text) + 2;
            parser->math_searched = 0;
            return;
        }
        parser->math_searched = span_end(line);
    }
}

static void read_text(Parser *parser, Span text, Line line, size_t line_number) {
    gather(parser, text, line);
    size_t start = text.offset + line.margin;
    if (parser->math_end <= span_end(text)) {
        Offsets rest = {MAX(start, parser->math_end), span_end(text)};
        protect_math(parser, clean_range(parser, rest), line_number, rest.start == start);
    }
}

static void read_underline(Parser *parser, Span text, Line line) {
    Span above = clean_range(parser, parser->block.range);
    parser->block = (OpenBlock){0};
    add_heading(parser, span_trim(inlines_scan_definitions(parser->reader, above)), line,
                span_end(text));
}

static void read_table_rule(Parser *parser) {
    OpenBlock *block = &parser->block;
    Offsets header = {block->last_line_text, block->range.end};
    block->range.end = header.start;
    finish_block(parser);
    inlines_scan_row(parser->reader, clean_range(parser, header));
}

static void read_fenced(Parser *parser, Span text, Line line) {
    OpenBlock *block = &parser->block;
    if (!line.starts_block) {
        line.margin = margin_length(text, line.quote_depth);
    }
    gather(parser, text, line);
    Span own = clean_range(parser, (Offsets){block->last_line_text, span_end(text)});
    if (line.starts_block) {
        fence_is_sprig(own, &block->fence_kind);
        block->fence_body = (Offsets){span_end(text), span_end(text)};
    } else {
        block->fence_body.end = span_end(text);
    }
    if (!block->hidden_solution.text && marker_mentions_solution(own)) {
        block->hidden_solution = own;
    }
}

static void read_html(Parser *parser, Span text, Line line) {
    gather(parser, text, line);
    Span html = clean_range(parser, parser->block.range);
    bool is_verbatim = span_starts_with(html, "<!--") || span_starts_with(html, "<pre");
    Span own = span_trim(after_margin(text, line.quote_depth));
    Span kind;
    const char *result = memmem(own.text, own.length, "`{sprig} ", strlen("`{sprig} "));
    if (marker_kind(own) != MARKER_NONE || (!is_verbatim && fence_is_sprig(own, &kind))) {
        diagnostics_error(parser->diagnostics, own, "the raw HTML above swallows this line");
        diagnostics_hint(parser->diagnostics, "end the HTML, and leave a blank line after it");
    } else if (result && !is_verbatim) {
        diagnostics_warning(parser->diagnostics,
                            span_slice(own, (size_t)(result - own.text), own.length),
                            "a result inside a block of raw HTML is not computed");
    }
}

static void read_indented(Parser *parser, Span text, Line line) {
    Span own = after_margin(text, line.quote_depth);
    if (marker_mentions_solution(own)) {
        diagnostics_error(parser->diagnostics, own,
                          "this solution is indented so far that it would be shown as code");
        diagnostics_hint(parser->diagnostics, "indent it less, or show it in a code fence");
    }
}

static void warn_of_surplus(Parser *parser, Span text, Line line) {
    if (line.surplus > 0) {
        diagnostics_warning(parser->diagnostics, span_slice(text, line.surplus, text.length),
                            "this is past the table's last column, so it is not shown");
        diagnostics_hint(parser->diagnostics, "a bar inside a cell is written \\|");
    }
}

static void read_single_line(Parser *parser, Span text, Line line) {
    finish_block(parser);
    Offsets own = {text.offset + line.margin, span_end(text)};
    if (line.kind == LINE_HEADING) {
        add_heading(parser, atx_heading_text(clean_range(parser, own)), line, own.end);
    } else if (line.kind == LINE_TABLE_ROW) {
        inlines_scan_row(parser->reader, clean_range(parser, own));
        warn_of_surplus(parser, text, line);
    } else if (line.kind == LINE_INDENTED) {
        read_indented(parser, text, line);
    } else if (line.kind == LINE_MARKER) {
        Node *marker = add_block(parser, NODE_CUT, text.offset, own);
        environments_read_marker(&parser->environments, marker, line.depth);
    }
}

static void read_line(Parser *parser, Span text, Line line, size_t line_number) {
    bool follows_text = parser->block.first.kind == LINE_TEXT;
    if (line.kind == LINE_TEXT) {
        read_text(parser, text, line, line_number);
    } else if (line.kind == LINE_FENCED) {
        read_fenced(parser, text, line);
    } else if (line.kind == LINE_HTML) {
        read_html(parser, text, line);
    } else if (line.kind == LINE_FENCE_END) {
        parser->block.range.end = span_end(text);
        finish_fence(parser, true);
        parser->block = (OpenBlock){0};
    } else if (line.kind == LINE_UNDERLINE && follows_text) {
        read_underline(parser, text, line);
    } else if (line.kind == LINE_TABLE_RULE && follows_text) {
        read_table_rule(parser);
    } else {
        read_single_line(parser, text, line);
    }
    parser->has_content |= line.kind != LINE_TEXT && line.kind != LINE_BLANK;
}

static void track_footnote(Parser *parser, Span text, Line line) {
    Document *document = parser->document;
    const char *label = line.starts_footnote ? memchr(text.text, '^', text.length) : NULL;
    if (label) {
        size_t start = (size_t)(label - text.text);
        Span name = span_slice(text, start, start + strcspn(label, "]"));
        parser->footnote = parser->reader->definitions.count;
        ARENA_PUSH(document->arena, &parser->reader->definitions, (LinkDefinition){name, text});
    } else if (line.in_footnote && line.kind != LINE_BLANK) {
        Span *lines = &parser->reader->definitions.items[parser->footnote].lines;
        *lines = span_join(*lines, text);
    }
}

static size_t count_bars(Span line) {
    size_t count = 0;
    for (size_t i = 0; line.length > LIMIT_TABLE_COLUMNS && i < line.length; i++) {
        count += line.text[i] == '|';
    }
    return count;
}

static bool looks_like_table_rule(Span line) {
    return strspn(line.text, "|-:> \t") >= line.length && memchr(line.text, '-', line.length);
}

// This has to be judged before cmark sees the line.
static bool check_width(const Parser *parser, Span text, size_t line_number) {
    const Source *source = parser->document->source;
    if (count_bars(text) <= LIMIT_TABLE_COLUMNS + 1 || parser->block.first.kind == LINE_FENCED) {
        return true;
    }
    bool heads_table = line_number < source->line_count &&
                       looks_like_table_rule(source_line(source, line_number + 1));
    return !(parser->table_cells > 0 || heads_table || looks_like_table_rule(text)) ||
           diagnostics_error(parser->diagnostics, text, "a table may have at most %s columns",
                             WITH_COMMAS(LIMIT_TABLE_COLUMNS));
}

static bool check_limits(Parser *parser, Span text, Line line) {
    Budget *budget = parser->document->budget;
    parser->table_cells = line.table_columns > 0 ? parser->table_cells + line.table_columns : 0;
    if (parser->table_cells > LIMIT_THINGS_DRAWN) {
        return diagnostics_error(parser->diagnostics, text, "a table may have at most %s cells",
                                 WITH_COMMAS(LIMIT_THINGS_DRAWN));
    }
    if (line.depth + parser->environments.open.count > LIMIT_NESTING) {
        return diagnostics_error(parser->diagnostics, text,
                                 "this is nested more than %s levels deep",
                                 WITH_COMMAS(LIMIT_NESTING));
    }
    return budget_spend(budget, text.length + line.depth + 1) ||
           diagnostics_error(parser->diagnostics, text, "%s", failure_message(budget->failure));
}

static bool parse_line(Parser *parser, size_t line_number) {
    Span text = source_line(parser->document->source, line_number);
    if (text.offset < parser->document->front.length) {
        return true;
    }
    if (!check_width(parser, text, line_number)) {
        return false;
    }
    // Plain text continues a paragraph whatever its margin, so it can stand for mathematics.
    bool is_math = text.offset < parser->math_end;
    Line line = line_reader_feed(parser->lines, is_math ? (Span){.text = "x", .length = 1} : text);
    if (is_math) {
        line.margin = margin_length(text, line.quote_depth);
    }
    if (line.kind != LINE_BLANK && line.kind != LINE_MARKER) {
        environments_read_content(&parser->environments);
    }
    read_line(parser, text, line, line_number);
    track_footnote(parser, text, line);
    return check_limits(parser, text, line);
}

bool body_scan(Reader *reader) {
    Document *document = reader->document;
    const Source *source = document->source;
    Parser parser = {
        .document = document,
        .diagnostics = document->diagnostics,
        .reader = reader,
        .lines = line_reader_new(),
        .clean = source_span(source),
        .clean_text = arena_substring(document->arena, source->text, source->length),
    };
    parser.clean.text = parser.clean_text;
    parser.environments = (Environments){.reader = reader, .lines = parser.lines};
    document->body.span = span_slice(source_span(source), document->front.length, source->length);
    bool is_whole = true;
    for (size_t line = 1; is_whole && line <= source->line_count; line++) {
        is_whole = parse_line(&parser, line);
    }
    if (is_whole) {
        finish_block(&parser);
    } else {
        parser.environments.open.count = 0;
    }
    environments_finish(&parser.environments);
    line_reader_free(parser.lines);
    return is_whole;
}
