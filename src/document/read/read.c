#include "document/read/read.h"
#include "document/read/solution_signs.h"

#include "base/suggestion.h"
#include "document/read/reader.h"

Node *reader_add(const Reader *reader, Nodes *nodes, NodeKind kind, Span span) {
    Node *node = node_new(reader->document->arena, kind, span);
    ARENA_PUSH(reader->document->arena, nodes, node);
    return node;
}

const LetteredItem *reader_lettered_item(const Reader *reader, const Source *source, size_t line) {
    const char *origin = source_line_origin(source, line).text;
    const uint32_t number = key_table_find(&reader->lettered_lines, &origin, sizeof origin);
    return number == KEY_ABSENT ? NULL : &reader->lettered_items.items[number];
}

static void add_environments(Document *document) {
    for (size_t i = 0; i < document->front.environments.count; i++) {
        const Naming naming = document->front.environments.items[i];
        const Category known = categories_find(&document->categories, naming.key);
        if (known != CATEGORY_NONE && document->categories.items[known].sentence) {
            document->categories.items[known].title = naming.name;
        } else if ((known != CATEGORY_NONE && known != CATEGORY_PART) || naming.key.length == 0 ||
                   id_length(naming.key) != naming.key.length) {
            diagnostics_warning(document->diagnostics, naming.key,
                                "this cannot name an environment");
        } else if (is_solution_name(naming.key)) {
            diagnostics_warning(
                document->diagnostics, naming.key,
                "this is left out, since students would see it; use '::: solution'");
            diagnostics_hint(document->diagnostics, "'names: {solution: %s}' renames that",
                             naming.name);
        } else {
            const char *name = span_string(document->arena, naming.key);
            ARENA_PUSH(document->arena, &document->categories,
                       (CategoryRow){name, name, .is_environment = true, .is_numbered = true,
                                     .title = naming.name});
        }
    }
}

static void rename_categories(Document *document) {
    Categories *categories = &document->categories;
    for (size_t i = 0; i < document->front.names.count; i++) {
        const Naming naming = document->front.names.items[i];
        Suggestion suggestion = suggestion_for(naming.key.text, naming.key.length);
        bool is_known = false;
        for (CategoryRow *row = categories->items; row < categories->items + categories->count;
             row++) {
            if (row->sentence || row->title) {
                suggestion_offer(&suggestion, row->name);
                const bool is_it = span_equals_ignoring_case(naming.key, row->name);
                row->title = is_it ? naming.name : row->title;
                is_known |= is_it;
            }
        }
        if (!is_known) {
            diagnostics_warning(document->diagnostics, naming.key, "sprig calls nothing '%.*s'",
                                (int)naming.key.length, naming.key.text);
            suggestion_hint(&suggestion, document->diagnostics);
        }
    }
}

bool document_read(Document *document, Span saved) {
    document->saved = saved;
    document->words.arena = document->arena;
    document->source = source_decode(document->arena, document->diagnostics,
                                     document->inputs->source_path, saved.text, saved.length);
    if (!document->source) {
        return false;
    }
    Reader reader = {.document = document};
    document->categories = categories_built_in(document->arena);
    front_matter_read(&reader);
    add_environments(document);
    rename_categories(document);
    const bool is_read = dialects_read(&reader) && body_scan(&reader);
    if (is_read) {
        solutions_mark(&reader);
        tree_build(&reader);
        definitions_read(document);
    }
    regexes_finish(&reader.regexes);
    key_table_finish(&reader.included);
    key_table_finish(&reader.choices);
    key_table_finish(&reader.lettered_lines);
    return is_read;
}
