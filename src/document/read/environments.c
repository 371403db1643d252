#include "document/read/environments.h"
#include "document/read/solution_signs.h"

#include "document/read/inlines.h"
#include "document/read/marker.h"

void environments_read_content(Environments *environments) {
    if (environments->open.count > 0) {
        OpenEnvironment *innermost = &environments->open.items[environments->open.count - 1];
        if (line_reader_container(environments->lines, innermost->depth) != innermost->container) {
            innermost->was_left = true;
        }
    }
}

static bool holds_panels(const Environment *environment) {
    return environment->category == CATEGORY_FIGURE || environment->columns > 0 ||
           environment->rows > 0;
}

void environment_check_title(Document *document, Node *opening, Span title) {
    Environment *environment = opening->environment;
    const Category category = environment->category;
    const TitleSign sign = title_sign(title);
    if (category == CATEGORY_BOX && sign == TITLE_SOLUTION) {
        warn_solution_is_cut(document, title);
        environment->category = CATEGORY_SOLUTION;
        environment->name = NULL;
    } else if (category == CATEGORY_BOX
                   ? sign == TITLE_DOUBTFUL
                   : category != CATEGORY_SOLUTION && is_solution_name(title) &&
                         !memchr(title.text, ' ', title.length)) {
        warn_solution_is_shown(document, title);
    }
    document->has_solutions |= node_is_solution(opening);
}

static void open_environment(Environments *environments, Node *opening, size_t depth) {
    Document *document = environments->reader->document;
    Environment *environment = ARENA_NEW(document->arena, Environment);
    Span name = {0};
    *environment =
        marker_parse(document, opening->span, environments->reader->exercise_depth > 0, &name);
    environment->name = inlines_read_phrase(environments->reader, name);
    if (environment->label.id_span.text) {
        environment->label.id = span_string(document->arena, environment->label.id_span);
    }
    opening->kind = NODE_ENVIRONMENT;
    opening->environment = environment;
    environment->start = opening;
    // A dialect's marker was text to older releases.
    environment->label.is_lenient =
        !span_equals(span_origin(opening->span), span_string(document->arena, opening->span));
    environment_check_title(document, opening, name);
    environments->reader->exercise_depth += environment_is_exercise(environment);
    environments->reader->in_panels = holds_panels(environment);
    environments_read_content(environments);
    VECTOR_PUSH(&environments->open,
                (OpenEnvironment){opening, depth, line_reader_container(environments->lines, depth),
                                  false});
}

static void close_environment(Environments *environments, Node *closing) {
    const Document *document = environments->reader->document;
    if (environments->open.count == 0) {
        diagnostics_error(document->diagnostics, closing->span, "this ':::' has nothing to close");
        return;
    }
    OpenEnvironment open = environments->open.items[--environments->open.count];
    const size_t count = environments->open.count;
    environments->reader->exercise_depth -= environment_is_exercise(open.node->environment);
    environments->reader->in_panels =
        count > 0 && holds_panels(environments->open.items[count - 1].node->environment);
    if (open.was_left) {
        diagnostics_error(document->diagnostics, open.node->span,
                          "this %s starts inside a list item, quote or footnote, and runs past it",
                          document->categories.items[open.node->environment->category].name);
        diagnostics_hint(document->diagnostics, "indent the marker and its text alike");
    }
    // However the closing marker is indented, it is written in the container of the opening one.
    Margin *margin = ARENA_NEW(document->arena, Margin);
    *margin =
        (Margin){open.node->margin->later, open.node->margin->later, closing->margin->line_start};
    closing->kind = NODE_ENVIRONMENT_END;
    closing->margin = margin;
    closing->environment = open.node->environment;
    closing->environment->end = closing;
}

void environments_read_marker(Environments *environments, Node *marker, size_t depth) {
    if (marker_kind(marker->span) == MARKER_OPENING) {
        open_environment(environments, marker, depth);
    } else {
        close_environment(environments, marker);
    }
}

bool environments_pose_question(const Environments *environments) {
    for (size_t i = 0; i < environments->open.count; i++) {
        if (node_is_solution(environments->open.items[i].node)) {
            return false;
        }
    }
    return environments->reader->exercise_depth > 0;
}

void environments_finish(Environments *environments) {
    Diagnostics *diagnostics = environments->reader->document->diagnostics;
    for (size_t i = 0; i < environments->open.count; i++) {
        const Node *opening = environments->open.items[i].node;
        diagnostics_error(
            diagnostics, opening->span, "this %s is never closed",
            environments->reader->document->categories.items[opening->environment->category].name);
        diagnostics_hint(diagnostics, "it, and each environment inside it, needs a closing ':::'");
    }
    free(environments->open.items);
}

void environments_check_line(const Environments *environments, Span text, bool starts_block) {
    Reader *reader = environments->reader;
    const bool is_marked = line_marks_solution(&reader->regexes, text);
    const bool is_announced = starts_block && environments->open.count > 0 &&
                              line_announces_solution(&reader->regexes, text);
    bool is_question = false;
    for (size_t i = 0; (is_marked || is_announced) && i < environments->open.count; i++) {
        const Environment *environment = environments->open.items[i].node->environment;
        if (environment->category == CATEGORY_SOLUTION) {
            return;
        }
        is_question |=
            environment_is_exercise(environment) || environment->category == CATEGORY_DIVISION;
    }
    if (is_marked || (is_announced && is_question)) {
        ARENA_PUSH(reader->document->arena, &reader->suspects, text);
    }
}
