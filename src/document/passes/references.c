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

// Ids name files too, so two that differ only in case count as one. The caller frees the key.
static char *id_key(Span id) {
    return g_utf8_casefold(id.text, (gssize)id.length);
}

void label_table_add(LabelTable *table, const Label *label, Diagnostics *diagnostics) {
    char *key = id_key(label->id_span);
    const uint32_t number = key_table_add(&table->ids, key, strlen(key), NULL);
    g_free(key);
    if (number == table->labels.count) {
        VECTOR_PUSH(&table->labels, label);
        return;
    }
    const Span first = table->labels.items[number]->id_span;
    diagnostics_error(diagnostics, label->id_span, "the id '%s' is used twice", label->id);
    diagnostics_note(diagnostics, "it is first used at %s:%zu", first.source->path,
                     source_place(first.source, first.offset).line);
}

const Label *label_table_find(const LabelTable *table, Span id) {
    char *key = id_key(id);
    const uint32_t number = key_table_find(&table->ids, key, strlen(key));
    g_free(key);
    return number == KEY_ABSENT ? NULL : table->labels.items[number];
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
    suggestion_hint(&suggestion, diagnostics);
}

static void resolve(void *context, Node *node) {
    Resolver *resolver = context;
    Document *document = resolver->document;
    if (node->kind != NODE_REFERENCE) {
        return;
    }
    char *key = id_key(node->reference.id);
    const uint32_t number = key_table_find(&resolver->table->ids, key, strlen(key));
    g_free(key);
    if (number == KEY_ABSENT) {
        report_unknown(resolver, node);
        return;
    }
    const Label *label = node->reference.label = resolver->table->labels.items[number];
    if (label->in_solution && !node->in_solution) {
        diagnostics_error(document->diagnostics, node->span,
                          "'%s' is inside a solution, so only solutions can refer to it",
                          label->id);
    } else if (!label->text) {
        diagnostics_error(document->diagnostics, node->span, "'%s' has no number to refer to it by",
                          label->id);
    }
    const bool is_shown = !node->in_solution || document->options->edition == EDITION_SOLUTIONS;
    document->shows_section_numbers |=
        is_shown && category_of_id(node->reference.id) == CATEGORY_SECTION;
}

void document_resolve_references(Document *document, const LabelTable *table) {
    document_visit(document, resolve, &(Resolver){.document = document, .table = table});
}
