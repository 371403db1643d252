// LaTeX's environments for theorems and solutions: \begin{lemma}[Title]\label{x} … \end{lemma}.
#include "document/read/dialects/dialect.h"
#include "document/read/solution_signs.h"

#define TITLE "(?:\\[((?:[^\\[\\]]|\\[[^\\]]*\\])*)\\])?"

static size_t read_environment(Rewriter *rewriter) {
    const Span text = rewriter->text;
    Span groups[MOST_GROUPS];
    if (rewriter->line.kind != LINE_TEXT ||
        !memmem(text.text, text.length, "\\begin{", strlen("\\begin{"))) {
        return 0;
    }
    // Only a solution is looked for in the middle of a line, outside code spans.
    if (!rewriter_match(rewriter,
                        "^(?:[^`]|`+[^`]*`+)*?(\\\\begin\\{((?i:solution|answer)\\w*\\*?)\\}" TITLE
                        ")",
                        text, groups) &&
        !rewriter_match(rewriter,
                        "^(\\\\begin\\{(\\w+\\*?)\\}" TITLE "(?:\\s*\\\\label\\{([^}]*)\\})?)",
                        text, groups)) {
        return 0;
    }
    Span name = span_slice(groups[2], 0, strcspn(groups[2].text, "*}"));
    const bool has_star = name.length < groups[2].length;
    if (g_ascii_strncasecmp(name.text, "solution", strlen("solution")) == 0) {
        name = span_slice(name, 0, strlen("solution")); // such as the exam class's solutionorbox
    }
    Arena *arena = rewriter->document->arena;
    const char *whole = span_string(arena, groups[2]);
    const char *closer = arena_printf(arena, "\\end{%s}", whole);
    if (!rewriter_knows(rewriter, name) ||
        (!is_solution_name(name) && !strstr(text.text, closer))) {
        return 0;
    }
    return rewriter_wrap(rewriter, groups[1], (Opening){name, groups[3], groups[4], has_star},
                         arena_printf(arena, "\\begin{%s}", whole), closer);
}

const Dialect latex_dialect = {"\\\\begin\\{(?!align|equation|gather|cases|array|.?matrix)",
                               read_environment};
