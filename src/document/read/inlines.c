#include "document/read/inlines.h"

#include "base/limits.h"
#include "base/path.h"
#include "document/read/marker.h"
#include "document/url.h"
#include "text/inline_scanner.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_LABEL = 1000 };

typedef enum { WITHIN_BODY, WITHIN_ROW, WITHIN_CAPTION, WITHIN_TEXT } Within;

typedef struct {
    size_t at;
    bool is_image;
    size_t nodes_before;
} Bracket;

typedef struct {
    Reader *reader;
    const Document *document;
    Nodes *nodes;
    InlineScanner scanner;
    Within within;
    const Margin *margin; // of a paragraph
    size_t owner_offset;  // of the figure that a caption belongs to
    VECTOR(Bracket) brackets;
} Scan;

static Node *add(Scan *scan, NodeKind kind, size_t start, size_t end) {
    Node *node =
        reader_add(scan->reader, scan->nodes, kind, span_slice(scan->scanner.text, start, end));
    node->in_table = scan->within == WITHIN_ROW;
    return node;
}

static void add_destination(Scan *scan, Span destination) {
    if (destination.length > 0) {
        reader_add(scan->reader, scan->nodes, NODE_DESTINATION, destination);
    }
}

// Gives the node a margin if nothing else is on its lines.
static void stand_alone(const Scan *scan, Node *node) {
    Span text = scan->scanner.text;
    size_t start = node->span.offset - text.offset;
    size_t end = start + node->span.length;
    while (start > 0 && strchr(" \t", text.text[start - 1])) {
        start--;
    }
    while (end < text.length && strchr(" \t", text.text[end])) {
        end++;
    }
    if (!scan->margin || (start > 0 && text.text[start - 1] != '\n') ||
        (end < text.length && text.text[end] != '\n')) {
        return;
    }
    Margin *margin = ARENA_NEW(scan->document->arena, Margin);
    *margin = *scan->margin;
    margin->line_start = text.offset + start;
    while (margin->line_start > 0 && text.source->text[margin->line_start - 1] != '\n') {
        margin->line_start--;
    }
    if (margin->line_start + strlen(margin->first) != node->span.offset || start > 0) {
        margin->first = margin->later;
    }
    node->margin = margin;
}

// Authors escape bars in a table out of habit. The blanks go first, so that "\|\|" stays "||".
static Span unescape_bars(Arena *arena, Span expression) {
    char *copy = span_string(arena, expression);
    for (char *run = copy; (run = strstr(run, "\\|"));) {
        size_t count = 0;
        while (strncmp(run + 2 * count, "\\|", 2) == 0) {
            count++;
        }
        memset(run, ' ', count);
        memset(run + count, '|', count);
    }
    expression.text = copy;
    return expression;
}

static size_t scan_result_or_math(Scan *scan, size_t at) {
    Match match;
    const InlineKind kind = match_inline(&scan->scanner, at, &match);
    if (kind == INLINE_RESULT) {
        add(scan, NODE_RESULT, at, match.end)->result.expression =
            scan->within == WITHIN_ROW ? unescape_bars(scan->document->arena, match.inside)
                                       : match.inside;
    } else if (kind == INLINE_MATH) {
        Node *math = add(scan, NODE_MATH, at, match.end);
        math->math.written = match.inside;
        math->math.is_display = match.is_display;
        if (match.is_display) {
            stand_alone(scan, math);
        }
    }
    return match.end;
}

static bool follows_word(Span text, size_t at) {
    const char *previous = at > 0 ? g_utf8_find_prev_char(text.text, text.text + at) : NULL;
    return previous && g_unichar_isalnum(g_utf8_get_char(previous));
}

static size_t scan_reference(Scan *scan, size_t at) {
    Span text = scan->scanner.text;
    Span id = span_slice(text, at + 1, text.length);
    id = span_slice(id, 0, id_length(id));
    if (follows_word(text, at) || category_of_id(id) == CATEGORY_COUNT) {
        return at + 1;
    }
    add(scan, NODE_REFERENCE, at, at + 1 + id.length)->reference.id = id;
    return at + 1 + id.length;
}

static size_t scan_angle(Scan *scan, size_t at) {
    bool is_safe = scan->document->options->safe;
    Match match;
    if (match_autolink(scan->scanner.text, at, &match)) {
        if (!is_safe || url_is_safe(match.inside, false)) {
            return match.end;
        }
    } else if (match_html(&scan->scanner, at, &match)) {
        if (is_safe) {
            add(scan, NODE_UNSAFE, at, match.end);
        } else {
            add_destination(scan, match.inside);
        }
        return match.end;
    }
    if (is_safe && !g_ascii_isspace(span_at(scan->scanner.text, at + 1))) {
        add(scan, NODE_UNSAFE, at, at + 1);
    }
    return at + 1;
}

// Dollars and at signs in a bare address belong to it.
static size_t skip_address(const Scan *scan, size_t at, const char *start) {
    Span text = scan->scanner.text;
    if (!span_starts_with(span_slice(text, at, text.length), start)) {
        return at + 1;
    }
    while (at < text.length && !strchr(" \t\n<`[]|\\", text.text[at])) {
        at++;
    }
    return at;
}

// Taken as text, a misplaced marker would print its solution in the student edition.
static void check_colons(const Scan *scan, size_t at) {
    Span text = scan->scanner.text;
    Span rest = span_slice(text, at, text.length);
    if ((at == 0 || text.text[at - 1] != ':') &&
        marker_is_stray_solution(rest, scanner_starts_line(&scan->scanner, at))) {
        Diagnostics *diagnostics = scan->document->diagnostics;
        diagnostics_error(diagnostics, span_slice(rest, 0, 2), "this does not open a solution");
        diagnostics_hint(diagnostics,
                         "write '::: solution' on a line of its own, or put this in backticks");
    }
}

// Takes the nodes from `first` on out of the list, as a passage of their own.
static Passage take_caption(Scan *scan, Span text, size_t first) {
    const Document *document = scan->document;
    Passage caption = {.span = text};
    for (size_t i = first; i < scan->nodes->count; i++) {
        Node *node = scan->nodes->items[i];
        node->margin = NULL;
        if (node->kind == NODE_SPRIG_BLOCK) {
            diagnostics_error(document->diagnostics, node->span, "a caption cannot hold a figure");
        } else {
            ARENA_PUSH(document->arena, &caption.nodes, node);
        }
    }
    scan->nodes->count = first;
    return caption;
}

// `{#id}` after a figure; returns the position after it.
static size_t scan_figure_id(const Scan *scan, size_t at, Label *label) {
    Span rest = span_slice(scan->scanner.text, at, scan->scanner.text.length);
    Span id = span_slice(rest, 2, rest.length);
    id = span_slice(id, 0, span_starts_with(rest, "{#") ? id_length(id) : 0);
    if (id.length == 0 || span_at(rest, id.length + 2) != '}') {
        return at;
    }
    label->id = span_string(scan->document->arena, id);
    label->id_span = id;
    return at + id.length + 3;
}

static size_t scan_figure(Scan *scan, Bracket bracket, size_t close, Match tail, const char *name) {
    const Document *document = scan->document;
    Span text = scan->scanner.text;
    Passage caption =
        take_caption(scan, span_slice(text, bracket.at + 1, close), bracket.nodes_before);
    if (scan->within == WITHIN_CAPTION) {
        diagnostics_error(document->diagnostics, tail.inside, "a caption cannot hold a figure");
        add(scan, NODE_CUT, bracket.at - 1, tail.end);
        return tail.end;
    }
    const Source *source = inputs_read(document->inputs, name, tail.inside);
    const Block *block =
        source ? block_parse_file(document->arena, document->diagnostics, source)
               : arena_copy(document->arena, &(Block){.has_errors = true}, 1, sizeof(Block));
    SprigBlock *sprig = inlines_scan_block(scan->reader, block, text.offset + bracket.at);
    if (span_trim(caption.span).length > 0) {
        sprig->caption = (Caption){0};
        ARENA_PUSH(document->arena, &sprig->caption.lines, caption);
    }
    size_t end = scan_figure_id(scan, tail.end, &sprig->label);
    Node *figure = add(scan, NODE_SPRIG_BLOCK, bracket.at - 1, end);
    figure->sprig = sprig;
    stand_alone(scan, figure);
    return end;
}

static void add_use(const Scan *scan, Span label) {
    if (label.length > 0 && label.length <= LONGEST_LABEL) {
        size_t offset = scan->within == WITHIN_CAPTION ? scan->owner_offset : label.offset;
        ARENA_PUSH(scan->document->arena, &scan->reader->uses, (LinkUse){label, offset});
    }
}

// cmark takes a footnote's label from the source by its columns, which would cut a stand-in.
static void keep_label_literal(Nodes *nodes, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < nodes->count; i++) {
        if (nodes->items[i]->kind == NODE_DESTINATION || nodes->items[i]->kind == NODE_UNSAFE) {
            nodes->items[kept++] = nodes->items[i];
        }
    }
    nodes->count = kept;
}

static size_t scan_closing_bracket(Scan *scan, size_t at) {
    if (scan->brackets.count == 0) {
        return at + 1;
    }
    Span text = scan->scanner.text;
    Bracket bracket = scan->brackets.items[--scan->brackets.count];
    // cmark would take quadratic time over many such brackets.
    if (scan->brackets.count >= LIMIT_NESTING) {
        diagnostics_error(scan->document->diagnostics, span_slice(text, at, at + 1),
                          "this is inside more than %s open brackets", WITH_COMMAS(LIMIT_NESTING));
        return text.length;
    }
    Match tail;
    if (!match_link_tail(text, at + 1, &tail)) {
        if (text.text[bracket.at + 1] == '^') {
            keep_label_literal(scan->nodes, bracket.nodes_before);
        }
        add_use(scan, span_slice(text, bracket.at + 1, at));
        return at + 1;
    }
    const char *name = bracket.is_image ? url_local_name(scan->document->arena, tail.inside) : NULL;
    if (name && path_has_extension(name, "sprig")) {
        return scan_figure(scan, bracket, at, tail, name);
    }
    add_destination(scan, tail.inside);
    return tail.end;
}

static size_t scan_markup(Scan *scan, size_t at) {
    Span text = scan->scanner.text;
    switch (text.text[at]) {
    case '<':
        return scan_angle(scan, at);
    case ':':
        check_colons(scan, at);
        return skip_address(scan, at, "://");
    case 'w':
        return follows_word(text, at) ? at + 1 : skip_address(scan, at, "www.");
    case '!':
        if (span_at(text, at + 1) != '[') {
            return at + 1;
        }
        VECTOR_PUSH(&scan->brackets, (Bracket){at + 1, true, scan->nodes->count});
        return at + 2;
    case '[':
        VECTOR_PUSH(&scan->brackets, (Bracket){at, false, scan->nodes->count});
        return at + 1;
    case ']':
        return scan_closing_bracket(scan, at);
    default:
        return at + 1;
    }
}

static void run_scan(Scan scan) {
    Span text = scan.scanner.text;
    for (size_t at = 0; at < text.length;) {
        char character = text.text[at];
        if (character == '`' || character == '$' || character == '\\') {
            at = scan_result_or_math(&scan, at);
        } else if (character == '@') {
            at = scan_reference(&scan, at);
        } else {
            at = scan.within == WITHIN_TEXT ? at + 1 : scan_markup(&scan, at);
        }
    }
    free(scan.brackets.items);
}

static Scan body_scan_of(Reader *reader, Span text) {
    return (Scan){.reader = reader,
                  .document = reader->document,
                  .nodes = &reader->document->body.nodes,
                  .scanner = {.text = text}};
}

Span inlines_scan_definitions(Reader *reader, Span paragraph) {
    Scan scan = body_scan_of(reader, paragraph);
    Span label;
    Match match;
    size_t at = 0;
    for (; match_link_definition(paragraph, at, &label, &match); at = match.end) {
        const Source *source = reader->document->source;
        size_t first = source_place(source, label.offset).line;
        size_t last = source_place(source, paragraph.offset + match.end - 1).line;
        Span lines = span_join(source_line(source, first), source_line(source, last));
        ARENA_PUSH(reader->document->arena, &reader->definitions, (LinkDefinition){label, lines});
        add_destination(&scan, match.inside);
    }
    while (g_ascii_isspace(span_at(paragraph, at))) {
        at++;
    }
    return span_slice(paragraph, at, paragraph.length);
}

void inlines_scan_paragraph(Reader *reader, Span text, const Margin *margin) {
    Scan scan = body_scan_of(reader, text);
    scan.scanner.starts_line = true;
    scan.margin = margin;
    run_scan(scan);
}

void inlines_scan_heading(Reader *reader, Span text) {
    run_scan(body_scan_of(reader, text));
}

void inlines_scan_row(Reader *reader, Span text) {
    Scan scan = body_scan_of(reader, text);
    scan.within = WITHIN_ROW;
    run_scan(scan);
}

void inlines_scan_html(Reader *reader, Span text) {
    Scan scan = body_scan_of(reader, text);
    for (size_t at = 0; at < text.length;) {
        at = text.text[at] == '<' ? scan_angle(&scan, at) : at + 1;
    }
}

static Passage scan_apart(Reader *reader, Span text, Within within, size_t owner_offset) {
    Passage passage = {.span = text};
    run_scan((Scan){.reader = reader,
                    .document = reader->document,
                    .nodes = &passage.nodes,
                    .scanner = {.text = text},
                    .within = within,
                    .owner_offset = owner_offset});
    return passage;
}

static void append_text(Arena *arena, Node *phrase, Span text) {
    if (text.length > 0) {
        node_append(phrase, node_new(arena, NODE_TEXT, text))->text = span_string(arena, text);
    }
}

Node *inlines_read_phrase(Reader *reader, Span text) {
    if (text.length == 0) {
        return NULL;
    }
    Arena *arena = reader->document->arena;
    const Nodes nodes = scan_apart(reader, text, WITHIN_TEXT, 0).nodes;
    Node *phrase = node_new(arena, NODE_PHRASE, text);
    size_t at = 0;
    for (size_t i = 0; i < nodes.count; i++) {
        append_text(arena, phrase, span_slice(text, at, nodes.items[i]->span.offset - text.offset));
        at = span_end(node_append(phrase, nodes.items[i])->span) - text.offset;
    }
    append_text(arena, phrase, span_slice(text, at, text.length));
    return phrase;
}

SprigBlock *inlines_scan_block(Reader *reader, const Block *block, size_t offset) {
    Arena *arena = reader->document->arena;
    SprigBlock *sprig = ARENA_NEW(arena, SprigBlock);
    sprig->block = block;
    sprig->label = (Label){.id = block->id, .id_span = block->id_span};
    for (size_t i = 0; i < block->caption.count; i++) {
        Passage line = scan_apart(reader, block->caption.items[i], WITHIN_CAPTION, offset);
        ARENA_PUSH(arena, &sprig->caption.lines, line);
    }
    Span say = block->role == BLOCK_CLAIM ? block_option(block, "say") : (Span){0};
    if (say.text) {
        Passage line = scan_apart(reader, say, WITHIN_CAPTION, offset);
        ARENA_PUSH(arena, &sprig->statement.lines, line);
    }
    return sprig;
}
