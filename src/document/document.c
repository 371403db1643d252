#include "document/document.h"

Addition *addition_new(Document *document, Additions *list, AdditionKind kind, Span span) {
    Addition *addition = ARENA_NEW(document->build->arena, Addition);
    addition->kind = kind;
    addition->span = span;
    ARENA_PUSH(document->build->arena, list, addition);
    return addition;
}

size_t span_end(Span span) {
    return span.offset + span.length;
}

static void passage_visit(const Passage *passage, AdditionVisit visit, void *context) {
    for (size_t i = 0; i < passage->additions.count; i++) {
        addition_visit(passage->additions.items[i], visit, context);
    }
}

static void passages_visit(const Passages *passages, AdditionVisit visit, void *context) {
    for (size_t i = 0; i < passages->count; i++) {
        passage_visit(&passages->items[i], visit, context);
    }
}

void front_matter_visit(const FrontMatter *front, AdditionVisit visit, void *context) {
    passage_visit(&front->title, visit, context);
    passage_visit(&front->subtitle, visit, context);
    passages_visit(&front->authors, visit, context);
    passage_visit(&front->date, visit, context);
}

void addition_visit(Addition *addition, AdditionVisit visit, void *context) {
    visit(context, addition);
    if (addition->kind == ADDITION_FIGURE) {
        passages_visit(&addition->exhibit->say, visit, context);
        passages_visit(&addition->exhibit->caption, visit, context);
    } else if (addition->kind == ADDITION_OPENING) {
        passage_visit(&addition->division->name, visit, context);
    }
}

void document_visit(const Document *document, AdditionVisit visit, void *context) {
    passage_visit(&document->body, visit, context);
    front_matter_visit(&document->front, visit, context);
}

bool addition_is_ordinary(const Addition *addition) {
    return addition->kind == ADDITION_DESTINATION || addition->kind == ADDITION_RAW_HTML;
}

bool addition_is_block(const Addition *addition) {
    return addition->margin && addition->kind != ADDITION_MATH;
}

size_t addition_start(const Addition *addition, size_t earliest) {
    size_t start = addition_is_block(addition) ? addition->line_start : addition->span.offset;
    return start > earliest ? start : earliest;
}

const char *heading_anchor(const Document *document, const Heading *heading) {
    if (heading->label.id || !heading->is_section || !document->front.wants_contents) {
        return heading->label.id;
    }
    return arena_printf(document->build->arena, "section-%s", heading->label.number);
}

bool heading_is_marked(const Document *document, const Heading *heading) {
    return heading->label.id || (heading->is_section && (document->front.wants_contents ||
                                                         document->shows_section_numbers));
}
