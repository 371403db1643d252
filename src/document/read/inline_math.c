// Formulas and results.
#include "document/read/attributes.h"
#include "document/read/inline_scan.h"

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

// mdBook reads Markdown first, so its authors escape their TeX. Blanks keep the places true.
static Span unescape_markdown(Arena *arena, Span tex) {
    char *copy = span_string(arena, tex);
    for (char *c = copy; *c; c++) {
        if (c[0] == '\\' && c[1] == '*') {
            // The name of an environment can hold no blank.
            const size_t length = c[2] == '}' ? 2 : 1;
            memmove(c, c + 1, length);
            c[length] = ' ';
        } else if (c[0] == '\\' && c[1] && strchr("\\_", c[1])) {
            const bool is_line_break = strncmp(c, "\\\\\\\\", 4) == 0;
            memset(c, ' ', is_line_break ? 2 : 1);
            c += is_line_break ? 3 : 1;
        }
    }
    tex.text = copy;
    return tex;
}

// In raw HTML, the signs that TeX needs have to be written as entities.
static Span unescape_entities(Arena *arena, Span tex) {
    static const char *const entities[][2] = {
        {"&lt;", "<   "}, {"&gt;", ">   "}, {"&amp;", "&    "}};
    char *copy = span_string(arena, tex);
    for (size_t i = 0; i < COUNT_OF(entities); i++) {
        for (char *c = copy; (c = strstr(c, entities[i][0])); c++) {
            memcpy(c, entities[i][1], strlen(entities[i][1]));
        }
    }
    tex.text = copy;
    return tex;
}

static size_t scan_math(Scan *scan, size_t at, Match match) {
    const Span text = scan->scanner.text;
    Arena *arena = scan->document->arena;
    if (!match.is_display &&
        scan_latex_reference(scan, span_trim(match.inside), at, match.end) > at) {
        return match.end;
    }
    Math math = {.written = match.inside,
                 .is_display = match.is_display,
                 .is_lenient = match.is_new || scan->within == WITHIN_HTML};
    if (span_starts_with(span_slice(text, at, text.length), "\\\\")) {
        math.written = unescape_markdown(arena, math.written);
    } else if (scan->within == WITHIN_HTML) {
        math.written = unescape_entities(arena, math.written);
    }
    const size_t gap = strspn(text.text + match.end, " \t");
    Attributes attributes;
    Span groups[MOST_GROUPS];
    if (match.is_display &&
        attributes_match(span_slice(text, match.end + gap, text.length), &attributes)) {
        math.id = attributes_take(scan->document, &attributes).id_span;
        match.end += gap + attributes.span.length;
    } else if (match.is_display && span_at(text, match.end + gap) == '(' &&
               regex_match(&scan->reader->regexes, "\\A\\(([A-Za-z]+[-_:][\\w:-]+|eq\\w+)\\)$",
                           span_slice(text, match.end + gap, text.length), groups)) {
        math.id = groups[1]; // MyST's label
        match.end += gap + groups[0].length;
    }
    Node *node = scan_add(scan, NODE_MATH, at, match.end);
    node->math = math;
    node->margin = match.is_display ? scan_margin(scan, at, match.end) : NULL;
    return match.end;
}

size_t scan_result_or_math(Scan *scan, size_t at) {
    const Span text = scan->scanner.text;
    Match match;
    const InlineKind kind = match_inline(&scan->scanner, at, &match);
    if (kind == INLINE_MATH) {
        return scan_math(scan, at, match);
    }
    if (kind == INLINE_RESULT) {
        scan_add(scan, NODE_RESULT, at, match.end)->result.expression =
            scan->within == WITHIN_ROW ? unescape_bars(scan->document->arena, match.inside)
                                       : match.inside;
        return match.end;
    }
    if (scan->within == WITHIN_HTML || scan->within == WITHIN_TEXT) {
        return match.end;
    }
    size_t end = scan_latex_reference(scan, span_slice(text, at, text.length), at, 0);
    end = end > at ? end : scan_page_break(scan, at);
    if (end == at) {
        scan_foreign_syntax(scan, at);
    }
    return end > at ? end : match.end;
}
