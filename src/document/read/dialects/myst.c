// MyST's directives: `{note} Title` on a code fence or after colons, and `:label: x` below that.
#include "document/read/dialects/dialect.h"
#include "document/read/solution_signs.h"

// They start with colons, or stand between two lines of dashes. Returns the first line after them.
static size_t read_options(const Rewriter *rewriter, Opening *opening) {
    size_t number = rewriter->number + 1;
    bool is_yaml = false;
    Span line;
    for (; number <= rewriter->source->line_count &&
           rewriter_inside(rewriter, number, rewriter->margin.later, &line);
         number++) {
        Span groups[MOST_GROUPS];
        if (span_equals(span_trim(line), "---") && (is_yaml || number == rewriter->number + 1)) {
            if (is_yaml) {
                return number + 1;
            }
            is_yaml = true;
        } else if (!rewriter_match(rewriter,
                                   is_yaml ? "^([a-z-]+):(?:\\s+(.*?))?\\s*$"
                                           : "^:([a-z-]+):(?:\\s+(.*?))?\\s*$",
                                   line, groups)) {
            break;
        } else if (span_equals(groups[1], "label") || span_equals(groups[1], "name")) {
            opening->id = groups[2];
        } else if (span_equals(groups[1], "hidden") ||
                   (span_equals(groups[1], "class") && is_solution_name(groups[2]))) {
            opening->name = span_of("solution");
        } else {
            opening->is_unnumbered |= span_equals(groups[1], "nonumber");
        }
    }
    return is_yaml ? rewriter->number + 1 : number;
}

// 0 if there is none.
static size_t find_closing_fence(const Rewriter *rewriter, Span fence) {
    const char marks[] = {fence.text[0], '\0'};
    Span line;
    for (size_t number = rewriter->number + 1;
         number <= rewriter->source->line_count &&
         rewriter_inside(rewriter, number, rewriter->margin.later, &line);
         number++) {
        line = span_trim(line);
        if (line.length >= fence.length && strspn(line.text, marks) == line.length) {
            return number;
        }
    }
    return 0;
}

static size_t read_directive(Rewriter *rewriter) {
    const bool is_fence = rewriter->line.kind == LINE_FENCED && rewriter->line.starts_block;
    Span groups[MOST_GROUPS];
    if ((!is_fence && rewriter->line.kind != LINE_MARKER) ||
        !rewriter_match(
            rewriter,
            "^(`{3,}|~{3,}|:{3,})\\s*\\{(prf:)?([A-Za-z][A-Za-z]*)(-start|-end)?\\}\\s*(.*?)\\s*$",
            rewriter->text, groups) ||
        !(groups[2].text || rewriter_knows(rewriter, groups[3]))) {
        return 0;
    }
    const char *later = rewriter->margin.later;
    Opening opening = {.name = groups[3], .title = groups[5]};
    const size_t first = read_options(rewriter, &opening);
    if (!is_fence && !groups[2].text && !groups[4].text && groups[5].length == 0 &&
        first == rewriter->number + 1) {
        return 0; // it is sprig's own marker already
    }
    // A directive in two halves, as `exercise-start` is, has each in a fence of its own.
    const bool takes_closer = is_fence || groups[4].text;
    const size_t closer = takes_closer ? find_closing_fence(rewriter, groups[1]) : 0;
    if (span_equals(groups[4], "-end")) {
        rewriter_emit(rewriter, rewriter->number, later, span_of(":::"));
        return closer > 0 ? closer - rewriter->number + 1 : 1;
    }
    if (takes_closer && closer == 0 && !is_solution_name(opening.name)) {
        return 0;
    }
    rewriter_open(rewriter, rewriter->margin.first, opening);
    for (size_t number = first; number < closer; number++) {
        Span line;
        rewriter_inside(rewriter, number, later, &line);
        rewriter_emit(rewriter, number, later, line);
    }
    if (closer > 0 && !groups[4].text) {
        rewriter_close(rewriter, closer, later);
    }
    return closer > 0 ? closer - rewriter->number + 1 : first - rewriter->number;
}

const Dialect myst_dialect = {"(?:```|~~~|:::)[ \\t]*\\{(?!sprig)[A-Za-z]", read_directive};
