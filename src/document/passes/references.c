// The table of labels, and the references that are resolved against it.
#include "base/suggestion.h"
#include "document/passes/passes.h"

#include <glib.h>
#include <string.h>

enum { MOST_SUGGESTIONS = 100 };

typedef struct {
    Document *document;
    const LabelTable *table;
    size_t unknown_count;
} Resolver;

void label_table_finish(LabelTable *table) {
    key_table_finish(&table->ids);
    free(table->labels.items);
}

static const OutlineLabel *find_in_other_chapters(const LabelTable *table, Span id) {
    const Document *chapter = table->chapter;
    if (!chapter) {
        return NULL;
    }
    ARENA_PUSH(chapter->arena, &chapter->inputs->sought_ids, span_string(chapter->arena, id));
    const OutlineLabel *found = book_find_label(chapter->options->book, id);
    return found && strcmp(found->label.stem, chapter->stem) != 0 ? found : NULL;
}

void label_table_add(LabelTable *table, const Label *label, Diagnostics *diagnostics) {
    const OutlineLabel *other = find_in_other_chapters(table, label->id_span);
    if (other) {
        diagnostics_error(diagnostics, label->id_span, "the id '%s' is used in two chapters",
                          label->id);
        diagnostics_note(diagnostics, "it is first used at %s", other->place);
    }
    char *key = id_key(label->id_span);
    const uint32_t number = key_table_add(&table->ids, key, strlen(key), NULL);
    g_free(key);
    if (number == table->labels.count) {
        VECTOR_PUSH(&table->labels, label);
        return;
    }
    const Label *earlier = table->labels.items[number];
    const Span first = span_origin(earlier->id_span);
    if (label->is_lenient || earlier->is_lenient) {
        diagnostics_warning(diagnostics, label->id_span, "the id '%s' is used twice", label->id);
    } else {
        diagnostics_error(diagnostics, label->id_span, "the id '%s' is used twice", label->id);
    }
    diagnostics_note(diagnostics, "it is first used at %s:%zu", first.source->path,
                     source_place(first.source, first.offset).line);
    table->labels.items[number] = earlier->is_lenient && !label->is_lenient ? label : earlier;
}

const Label *label_table_find(const LabelTable *table, Span id) {
    char *key = id_key(id);
    const uint32_t number = key_table_find(&table->ids, key, strlen(key));
    g_free(key);
    if (number != KEY_ABSENT) {
        return table->labels.items[number];
    }
    const OutlineLabel *other = find_in_other_chapters(table, id);
    return other ? &other->label : NULL;
}

static void report_unknown(Resolver *resolver, const Node *reference) {
    Diagnostics *diagnostics = resolver->document->diagnostics;
    const Span id = reference->reference.id;
    diagnostics_error(diagnostics, reference->span, "nothing has the id '%.*s'", (int)id.length,
                      id.text);
    Suggestion suggestion = suggestion_for(id.text, id.length);
    const bool suggests = ++resolver->unknown_count <= MOST_SUGGESTIONS;
    for (size_t i = 0; suggests && i < resolver->table->labels.count; i++) {
        suggestion_offer(&suggestion, resolver->table->labels.items[i]->id);
    }
    const Book *book = resolver->document->options->book;
    for (size_t i = 0; suggests && book && i < book->labels.count; i++) {
        suggestion_offer(&suggestion, book->labels.items[i]->label.id);
    }
    suggestion_hint(&suggestion, diagnostics);
}

// Chinese or Japanese text goes straight on after an id, and is split off as the next node.
static const Label *find_before_unspaced(const Resolver *resolver, Node *node) {
    const Span id = node->reference.id;
    for (size_t at = 0; at < id.length && node->span.text[0] == '@';
         at += (size_t)g_utf8_skip[(guchar)id.text[at]]) {
        const Label *label = starts_unspaced_script(id.text + at)
                                 ? label_table_find(resolver->table, span_slice(id, 0, at))
                                 : NULL;
        if (label) {
            Arena *arena = resolver->document->arena;
            Node *rest = node_new(arena, NODE_TEXT, span_slice(id, at, id.length));
            rest->text = span_string(arena, rest->span);
            node->span.length -= rest->span.length;
            if (node->parent) {
                rest->parent = node->parent;
                rest->next = node->next;
                node->next = rest;
                node->parent->last_child = rest->next ? node->parent->last_child : rest;
            }
            return label;
        }
    }
    return NULL;
}

static const char *reference_text(const Document *document, const Node *node, const Label *label) {
    Arena *arena = document->arena;
    const Span words = node->reference.words;
    const char *number = label->number ? label->number : label->text;
    if (node->reference.form == REFERENCE_NAMED) {
        return label->is_equation ? document_label_text(document, CATEGORY_EQUATION, number)
                                  : label->text;
    }
    return node->reference.form == REFERENCE_IN_BRACKETS
               ? arena_printf(arena, "(%s)", number)
               : arena_printf(arena, "%s%s%s", words.text ? span_string(arena, words) : "",
                              words.length > 0 ? " " : "", number);
}

// False after reporting why it cannot.
static bool find_target(Resolver *resolver, Node *node) {
    Document *document = resolver->document;
    const Label *label = label_table_find(resolver->table, node->reference.id);
    label = label ? label : find_before_unspaced(resolver, node);
    if (!label) {
        report_unknown(resolver, node);
        return false;
    }
    if (label->in_solution && !node->in_solution) {
        return diagnostics_error(document->diagnostics, node->span,
                                 "'%s' is inside a solution, so only solutions can refer to it",
                                 label->id);
    }
    if (!label->text) {
        return diagnostics_error(document->diagnostics, node->span,
                                 "'%s' has no number to refer to it by", label->id);
    }
    node->reference.label = label;
    node->reference.text = reference_text(document, node, label);
    const bool is_shown = !node->in_solution || document->options->edition == EDITION_SOLUTIONS;
    document->shows_section_numbers |= is_shown && label->is_section;
    return true;
}

static void resolve(void *context, Node *node) {
    Resolver *resolver = context;
    const Document *document = resolver->document;
    const size_t first = document->diagnostics->list.count;
    const size_t errors = document->diagnostics->error_count;
    const Span word = span_slice(node->span, 1, node->span.length);
    if (node->kind == NODE_CITATION && node->span.text[0] == '@' &&
        label_table_find(resolver->table, word)) {
        node->kind = NODE_REFERENCE;
        node->reference.id = word;
        node->is_lenient = true;
    }
    if (node->kind == NODE_REFERENCE && node->reference.is_tentative &&
        !label_table_find(resolver->table, word)) {
        node_revert_to_text(document->arena, node);
    }
    if (node->kind != NODE_REFERENCE || find_target(resolver, node)) {
        return;
    }
    if (node->is_lenient) {
        diagnostics_soften(document->diagnostics, first, errors);
    }
    node_revert_to_text(document->arena, node);
}

void document_resolve_references(Document *document, const LabelTable *table) {
    document_visit(document, resolve, &(Resolver){.document = document, .table = table});
}

static void name_heading(void *context, Node *node) {
    if (node->kind == NODE_HEADING && node->heading->is_unnumbered && node->heading->label.id) {
        const Document *document = context;
        node->heading->label.text = node_unicode_text(document->arena, node);
    }
}

static void name_reference(void *context, Node *node) {
    if (node->kind == NODE_REFERENCE && !node->reference.label->number) {
        node->reference.text = reference_text(context, node, node->reference.label);
    }
}

void document_name_headings(Document *document) {
    document_visit(document, name_heading, document);
    document_visit(document, name_reference, document);
}
