#include "document/read/inlines.h"

#include "base/limits.h"
#include "base/path.h"
#include "render/links.h"
#include "text/inline_scanner.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_CITATION = 1000 };

typedef enum { WITHIN_BODY, WITHIN_ROW, WITHIN_CAPTION, WITHIN_TEXT } Within;

typedef struct {
    size_t at;
    bool is_image;
    size_t additions_before;
} Bracket;

typedef struct {
    Document *document;
    Additions *additions;
    Matcher matcher;
    Within within;
    const Margin *margin; // of a paragraph
    size_t owner_offset;  // of the figure that a caption belongs to
    VECTOR(Bracket) brackets;
} Scanner;

static Addition *add(Scanner *scanner, AdditionKind kind, size_t start, size_t end) {
    Addition *addition = addition_new(scanner->document, scanner->additions, kind,
                                      span_slice(scanner->matcher.text, start, end));
    addition->in_table = scanner->within == WITHIN_ROW;
    return addition;
}

static void add_destination(Scanner *scanner, Span destination) {
    if (destination.length > 0) {
        addition_new(scanner->document, scanner->additions, ADDITION_DESTINATION, destination);
    }
}

// Gives the addition a margin if nothing else is on its lines.
static void stand_alone(const Scanner *scanner, Addition *addition) {
    Span text = scanner->matcher.text;
    size_t start = addition->span.offset - text.offset;
    size_t end = start + addition->span.length;
    while (start > 0 && strchr(" \t", text.text[start - 1])) {
        start--;
    }
    while (end < text.length && strchr(" \t", text.text[end])) {
        end++;
    }
    if (!scanner->margin || (start > 0 && text.text[start - 1] != '\n') ||
        (end < text.length && text.text[end] != '\n')) {
        return;
    }
    Margin *margin = ARENA_NEW(scanner->document->build->arena, Margin);
    *margin = *scanner->margin;
    addition->line_start = text.offset + start;
    while (addition->line_start > 0 && text.source->text[addition->line_start - 1] != '\n') {
        addition->line_start--;
    }
    if (addition->line_start + strlen(margin->first) != addition->span.offset || start > 0) {
        margin->first = margin->later;
    }
    addition->margin = margin;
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

static size_t scan_code(Scanner *scanner, size_t at) {
    Match match;
    Span expression;
    if (match_code(&scanner->matcher, at, &match) && code_is_result(match.inside, &expression)) {
        add(scanner, ADDITION_RESULT, at, match.end)->inside =
            scanner->within == WITHIN_ROW
                ? unescape_bars(scanner->document->build->arena, expression)
                : expression;
    }
    return match.end;
}

static size_t scan_math(Scanner *scanner, size_t at) {
    Match match;
    if (match_math(&scanner->matcher, at, &match)) {
        Addition *math = add(scanner, ADDITION_MATH, at, match.end);
        math->inside = match.inside;
        math->is_display = match.is_display;
        if (match.is_display) {
            stand_alone(scanner, math);
        }
    }
    return match.end;
}

static bool follows_word(Span text, size_t at) {
    const char *previous = at > 0 ? g_utf8_find_prev_char(text.text, text.text + at) : NULL;
    return previous && g_unichar_isalnum(g_utf8_get_char(previous));
}

static size_t scan_reference(Scanner *scanner, size_t at) {
    Span text = scanner->matcher.text;
    Span id = span_slice(text, at + 1, text.length);
    id = span_slice(id, 0, id_length(id));
    if (follows_word(text, at) || sort_of_id(id) == SORT_COUNT) {
        return at + 1;
    }
    add(scanner, ADDITION_REFERENCE, at, at + 1 + id.length)->inside = id;
    return at + 1 + id.length;
}

static size_t scan_angle(Scanner *scanner, size_t at) {
    bool is_safe = scanner->document->build->options->safe;
    Match match;
    if (match_autolink(scanner->matcher.text, at, &match)) {
        if (!is_safe || url_is_safe(match.inside, false)) {
            return match.end;
        }
    } else if (match_html(&scanner->matcher, at, &match)) {
        if (is_safe) {
            // A space of no width, so that the text on either side cannot join into new markup.
            add(scanner, ADDITION_RAW_HTML, at, match.end)->rendering[WRITING_MARKDOWN] = "&#8203;";
        } else {
            add_destination(scanner, match.inside);
        }
        return match.end;
    }
    if (is_safe && !g_ascii_isspace(span_at(scanner->matcher.text, at + 1))) {
        add(scanner, ADDITION_RAW_HTML, at, at + 1)->rendering[WRITING_MARKDOWN] = "&lt;";
    }
    return at + 1;
}

// Dollars and at signs in a bare address belong to it.
static size_t skip_address(const Scanner *scanner, size_t at, const char *start) {
    Span text = scanner->matcher.text;
    if (!span_starts_with(span_slice(text, at, text.length), start)) {
        return at + 1;
    }
    while (at < text.length && !strchr(" \t\n<`[]|\\", text.text[at])) {
        at++;
    }
    return at;
}

// Taken as text, a misplaced marker would print its solution in the student edition.
static void check_colons(const Scanner *scanner, size_t at) {
    Span text = scanner->matcher.text;
    Span rest = span_slice(text, at, text.length);
    if ((at == 0 || text.text[at - 1] != ':') &&
        marker_is_stray_solution(rest, matcher_starts_line(&scanner->matcher, at))) {
        Diagnostics *diagnostics = scanner->document->build->diagnostics;
        diagnostics_error(diagnostics, span_slice(rest, 0, 2), "this does not open a solution");
        diagnostics_hint(diagnostics,
                         "write '::: solution' on a line of its own, or put this in backticks");
    }
}

// Takes the additions from `first` on out of the list, as a passage of their own.
static Passage take_caption(Scanner *scanner, Span text, size_t first) {
    Build *build = scanner->document->build;
    Passage caption = {.span = text};
    for (size_t i = first; i < scanner->additions->count; i++) {
        Addition *addition = scanner->additions->items[i];
        addition->margin = NULL;
        if (addition->kind == ADDITION_FIGURE) {
            diagnostics_error(build->diagnostics, addition->span, "a caption cannot hold a figure");
        } else {
            ARENA_PUSH(build->arena, &caption.additions, addition);
        }
    }
    scanner->additions->count = first;
    return caption;
}

// `{#id}` after a figure; returns the position after it.
static size_t scan_figure_id(const Scanner *scanner, size_t at, Label *label) {
    Span rest = span_slice(scanner->matcher.text, at, scanner->matcher.text.length);
    Span id = span_slice(rest, 2, rest.length);
    id = span_slice(id, 0, span_starts_with(rest, "{#") ? id_length(id) : 0);
    if (id.length == 0 || span_at(rest, id.length + 2) != '}') {
        return at;
    }
    label->id = span_string(scanner->document->build->arena, id);
    label->id_span = id;
    return at + id.length + 3;
}

static size_t scan_figure(Scanner *scanner, Bracket bracket, size_t close, Match tail,
                          const char *name) {
    Build *build = scanner->document->build;
    Span text = scanner->matcher.text;
    Passage caption =
        take_caption(scanner, span_slice(text, bracket.at + 1, close), bracket.additions_before);
    if (scanner->within == WITHIN_CAPTION) {
        diagnostics_error(build->diagnostics, tail.inside, "a caption cannot hold a figure");
        return tail.end;
    }
    const Source *source = build_read_source(build, name, tail.inside);
    const Block *block =
        source ? block_parse_file(build->arena, build->diagnostics, source)
               : arena_copy(build->arena, &(Block){.has_errors = true}, 1, sizeof(Block));
    Exhibit *exhibit = exhibit_new(scanner->document, block, text.offset + bracket.at);
    if (span_trim(caption.span).length > 0) {
        exhibit->caption = (Passages){0};
        ARENA_PUSH(build->arena, &exhibit->caption, caption);
    }
    size_t end = scan_figure_id(scanner, tail.end, &exhibit->label);
    Addition *figure = add(scanner, ADDITION_FIGURE, bracket.at - 1, end);
    figure->exhibit = exhibit;
    stand_alone(scanner, figure);
    return end;
}

static void add_citation(const Scanner *scanner, Span label) {
    Document *document = scanner->document;
    if (label.length > 0 && label.length <= LONGEST_CITATION) {
        size_t offset = scanner->within == WITHIN_CAPTION ? scanner->owner_offset : label.offset;
        ARENA_PUSH(document->build->arena, &document->citations, (Citation){label, offset});
    }
}

// cmark takes a footnote's label from the source by its columns, which would cut a placeholder.
static void keep_label_literal(Additions *additions, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < additions->count; i++) {
        if (addition_is_ordinary(additions->items[i])) {
            additions->items[kept++] = additions->items[i];
        }
    }
    additions->count = kept;
}

static size_t scan_closing_bracket(Scanner *scanner, size_t at) {
    if (scanner->brackets.count == 0) {
        return at + 1;
    }
    Span text = scanner->matcher.text;
    Bracket bracket = scanner->brackets.items[--scanner->brackets.count];
    // cmark would take quadratic time over many such brackets.
    if (scanner->brackets.count >= LIMIT_NESTING) {
        diagnostics_error(scanner->document->build->diagnostics, span_slice(text, at, at + 1),
                          "this is inside more than 1,000 open brackets");
        return text.length;
    }
    Match tail;
    if (!match_link_tail(text, at + 1, &tail)) {
        if (text.text[bracket.at + 1] == '^') {
            keep_label_literal(scanner->additions, bracket.additions_before);
        }
        add_citation(scanner, span_slice(text, bracket.at + 1, at));
        return at + 1;
    }
    const char *name =
        bracket.is_image ? url_local_name(scanner->document->build->arena, tail.inside) : NULL;
    if (name && path_has_extension(name, "sprig")) {
        return scan_figure(scanner, bracket, at, tail, name);
    }
    add_destination(scanner, tail.inside);
    return tail.end;
}

static size_t scan_markup(Scanner *scanner, size_t at) {
    Span text = scanner->matcher.text;
    switch (text.text[at]) {
    case '<':
        return scan_angle(scanner, at);
    case ':':
        check_colons(scanner, at);
        return skip_address(scanner, at, "://");
    case 'w':
        return follows_word(text, at) ? at + 1 : skip_address(scanner, at, "www.");
    case '!':
        if (span_at(text, at + 1) != '[') {
            return at + 1;
        }
        VECTOR_PUSH(&scanner->brackets, (Bracket){at + 1, true, scanner->additions->count});
        return at + 2;
    case '[':
        VECTOR_PUSH(&scanner->brackets, (Bracket){at, false, scanner->additions->count});
        return at + 1;
    case ']':
        return scan_closing_bracket(scanner, at);
    default:
        return at + 1;
    }
}

static void scan(Scanner scanner) {
    Span text = scanner.matcher.text;
    for (size_t at = 0; at < text.length;) {
        char character = text.text[at];
        if (character == '`') {
            at = scan_code(&scanner, at);
        } else if (character == '$' || character == '\\') {
            at = scan_math(&scanner, at);
        } else if (character == '@') {
            at = scan_reference(&scanner, at);
        } else {
            at = scanner.within == WITHIN_TEXT ? at + 1 : scan_markup(&scanner, at);
        }
    }
    free(scanner.brackets.items);
}

static Scanner body_scanner(Document *document, Span text) {
    return (Scanner){
        .document = document, .additions = &document->body.additions, .matcher = {.text = text}};
}

Span inlines_scan_definitions(Document *document, Span paragraph) {
    Scanner scanner = body_scanner(document, paragraph);
    Span label;
    Match match;
    size_t at = 0;
    for (; match_link_definition(paragraph, at, &label, &match); at = match.end) {
        const Source *source = document->source;
        size_t first = source_place(source, label.offset).line;
        size_t last = source_place(source, paragraph.offset + match.end - 1).line;
        Range lines = {source_line(source, first).offset, span_end(source_line(source, last))};
        ARENA_PUSH(document->build->arena, &document->definitions, (Definition){label, lines});
        add_destination(&scanner, match.inside);
    }
    while (g_ascii_isspace(span_at(paragraph, at))) {
        at++;
    }
    return span_slice(paragraph, at, paragraph.length);
}

void inlines_scan_paragraph(Document *document, Span text, const Margin *margin) {
    Scanner scanner = body_scanner(document, text);
    scanner.matcher.starts_line = true;
    scanner.margin = margin;
    scan(scanner);
}

void inlines_scan_heading(Document *document, Span text) {
    scan(body_scanner(document, text));
}

void inlines_scan_row(Document *document, Span text) {
    Scanner scanner = body_scanner(document, text);
    scanner.within = WITHIN_ROW;
    scan(scanner);
}

void inlines_scan_html(Document *document, Span text) {
    Scanner scanner = body_scanner(document, text);
    for (size_t at = 0; at < text.length;) {
        at = text.text[at] == '<' ? scan_angle(&scanner, at) : at + 1;
    }
}

static Passage scan_apart(Document *document, Span text, Within within, size_t owner_offset) {
    Passage passage = {.span = text};
    scan((Scanner){.document = document,
                   .additions = &passage.additions,
                   .matcher = {.text = text},
                   .within = within,
                   .owner_offset = owner_offset});
    return passage;
}

Passage inlines_scan_text(Document *document, Span text) {
    return scan_apart(document, text, WITHIN_TEXT, 0);
}

Exhibit *exhibit_new(Document *document, const Block *block, size_t offset) {
    Arena *arena = document->build->arena;
    Exhibit *exhibit = ARENA_NEW(arena, Exhibit);
    exhibit->block = block;
    exhibit->label = (Label){.id = block->id, .id_span = block->id_span};
    for (size_t i = 0; i < block->caption.count; i++) {
        Passage line = scan_apart(document, block->caption.items[i], WITHIN_CAPTION, offset);
        ARENA_PUSH(arena, &exhibit->caption, line);
    }
    Span say = block->role == BLOCK_CLAIM ? block_option(block, "say") : (Span){0};
    if (say.text) {
        Passage line = scan_apart(document, say, WITHIN_CAPTION, offset);
        ARENA_PUSH(arena, &exhibit->say, line);
    }
    return exhibit;
}
