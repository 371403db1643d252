// A solution in a block of raw HTML, such as <div class="solution">.
#include "document/read/dialects/dialect.h"
#include "document/read/solution_signs.h"

static size_t read_element(Rewriter *rewriter) {
    const Span text = rewriter->text;
    const LineKind kind = rewriter->line.kind;
    Span groups[MOST_GROUPS];
    if ((kind != LINE_HTML && kind != LINE_TEXT) || !memchr(text.text, '=', text.length) ||
        !memchr(text.text, '<', text.length) ||
        !rewriter_match(rewriter,
                        "(?i)^(?:[^`]|`+[^`]*`+)*?(<(div|section|details|article|aside|blockquote|"
                        "figure)(?=\\s)[^<>]*?" SOLUTION_CLASS "[^<>]*>)",
                        text, groups) ||
        (kind == LINE_HTML &&
         rewriter_match(rewriter, "(?i)^<(?:!--|pre|script|style)", rewriter->block, NULL))) {
        return 0;
    }
    Arena *arena = rewriter->document->arena;
    const char *tag = span_string(arena, groups[2]);
    return rewriter_wrap(rewriter, groups[1], (Opening){.name = span_of("solution")},
                         arena_printf(arena, "<%s", tag), arena_printf(arena, "</%s>", tag));
}

const Dialect html_dialect = {"(?i)" SOLUTION_CLASS, read_element};
