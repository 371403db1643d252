// GitHub's alerts and Obsidian's callouts: a quote that starts with [!NOTE].
#include "document/read/dialects/dialect.h"
#include "document/read/solution_signs.h"

static size_t read_alert(Rewriter *rewriter) {
    const char *quote = strrchr(rewriter->margin.first, '>');
    Span groups[MOST_GROUPS];
    if (rewriter->line.kind != LINE_TEXT || !quote || quote[1 + strspn(quote + 1, " \t")] ||
        !span_starts_with(rewriter->text, "[!") ||
        !rewriter_match(rewriter,
                        "^\\[!([^\\s\\][(){}=,:#.\"'|]+)(?:\\|[^\\]]*)?\\][-+]?(?:\\s+(.*?))?\\s*$",
                        rewriter->text, groups) ||
        !(rewriter->line.starts_block || is_solution_name(groups[1]))) {
        return 0;
    }
    const Span outside =
        span_slice(span_of(rewriter->margin.first), 0, (size_t)(quote - rewriter->margin.first));
    const Margin margin = margin_of(rewriter->document->arena, outside);
    const char *inside = arena_printf(rewriter->document->arena, "%s> ", margin.later);
    rewriter_open(rewriter, margin.first, (Opening){.name = groups[1], .title = groups[2]});
    size_t number = rewriter->number + 1;
    for (Span previous = rewriter->text, line; number <= rewriter->source->line_count;
         previous = line) {
        if (!rewriter_inside(rewriter, number, inside, &line)) {
            rewriter_inside(rewriter, number, margin.later, &line);
            if (!rewriter_is_lazy(rewriter, previous, line)) {
                break;
            }
        }
        rewriter_emit(rewriter, number++, margin.later, line);
    }
    rewriter_close(rewriter, number - 1, margin.later);
    return number - rewriter->number;
}

const Dialect alert_dialect = {">[ \\t]*\\[!", read_alert};
