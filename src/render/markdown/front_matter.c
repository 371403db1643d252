// Copies the front matter, without what could tell students of a solution.
#include "render/markdown/markdown.h"

// Some renderers take front matter for Markdown, and would run the HTML in a stranger's title.
static void copy_to(const Document *document, size_t end, Splice *splice) {
    for (size_t at = splice->at; document->options->safe && at < end; at++) {
        if (document->source->text[at] == '<') {
            splice_copy_to(splice, at);
            splice_add(splice, "&lt;", "");
            splice_skip_to(splice, at + 1);
        }
    }
    splice_copy_to(splice, end);
}

static int compare_offsets(const void *first, const void *second) {
    const Span *a = first;
    const Span *b = second;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

// The macros that nothing shown uses, and the works, of which those cited are in the text by now.
static Spans private_entries(const Document *document) {
    const FrontMatter *front = &document->front;
    Spans entries = {0};
    for (size_t i = 0; i < front->macros.count; i++) {
        if (!front->macros.items[i].is_used && front->macros.items[i].written.text) {
            ARENA_PUSH(document->arena, &entries, front->macros.items[i].written);
        }
    }
    for (size_t i = 0; i < front->listed_works.count; i++) {
        ARENA_PUSH(document->arena, &entries, front->listed_works.items[i]);
    }
    if (entries.count > 0) {
        qsort(entries.items, entries.count, sizeof(Span), compare_offsets);
    }
    return entries;
}

static int compare_place(const void *offset, const void *entry) {
    const size_t at = *(const size_t *)offset;
    return (at >= span_end(*(const Span *)entry)) - (at < ((const Span *)entry)->offset);
}

// An entry has to stay if an alias that stays names something in it. Aliases point backwards.
static const bool *find_needed(const Document *document, Spans entries) {
    bool *is_needed = ARENA_ARRAY(document->arena, bool, entries.count);
    for (size_t i = document->front.aliases.count; entries.count > 0 && i-- > 0;) {
        const YamlAlias *alias = &document->front.aliases.items[i];
        const Span *own =
            bsearch(&alias->offset, entries.items, entries.count, sizeof(Span), compare_place);
        const Span *named = bsearch(&alias->named_offset, entries.items, entries.count,
                                    sizeof(Span), compare_place);
        if (named && (!own || is_needed[own - entries.items])) {
            is_needed[named - entries.items] = true;
        }
    }
    return is_needed;
}

void markdown_splice_front_matter(const Document *document, Splice *splice) {
    const bool hides = document->has_solutions && document->options->edition == EDITION_STUDENT;
    const Spans entries = hides ? private_entries(document) : (Spans){0};
    const bool *is_needed = find_needed(document, entries);
    for (size_t i = 0; i < entries.count; i++) {
        if (!is_needed[i]) {
            copy_to(document, entries.items[i].offset, splice);
            splice_skip_to(splice, span_end(entries.items[i]));
        }
    }
    copy_to(document, document->front.length, splice);
}
