// Decides what belongs to solutions, and cuts it from the source of the student edition.
#include "document/passes/passes.h"

#include <glib.h>
#include <string.h>

typedef enum { CITED_NEVER, CITED_IN_SOLUTIONS, CITED_OPENLY } Cited;

// A label of footnotes or links.
typedef struct {
    Cited cited;
    bool is_defined_openly;
    bool is_defined_in_solution;
    VECTOR(const Citation *) citations; // made from inside its definition
} Entry;

typedef struct {
    Document *document;
    Ranges solutions;
    KeyTable labels;
    VECTOR(Entry) entries;
} Index;

// Ranges are in order and do not overlap. NULL if none holds the offset.
static const Range *find_range(const Ranges *ranges, size_t offset) {
    size_t low = 0;
    for (size_t high = ranges->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (ranges->items[middle].end <= offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < ranges->count && ranges->items[low].start <= offset ? &ranges->items[low] : NULL;
}

static bool opens_solution(const Addition *addition) {
    return addition->kind == ADDITION_OPENING && addition->division->marker.sort == SORT_SOLUTION;
}

// One that is never closed, which is an error, runs to the end.
static size_t solution_end(const Document *document, const Addition *opening) {
    const Addition *closing = opening->division->closing;
    return closing ? span_end(closing->span) : document->source->length;
}

static Ranges find_solutions(const Document *document) {
    Ranges solutions = {0};
    for (size_t i = 0, end = 0; i < document->body.additions.count; i++) {
        const Addition *addition = document->body.additions.items[i];
        if (opens_solution(addition) && addition->span.offset >= end) {
            end = solution_end(document, addition);
            ARENA_PUSH(document->build->arena, &solutions, (Range){addition->span.offset, end});
        }
    }
    return solutions;
}

// Labels match whatever their case and spacing. The pointer lasts until the next call.
static Entry *entry_for(Index *index, Span label) {
    char *folded = g_utf8_casefold(label.text, (gssize)label.length);
    size_t length = 0;
    for (const char *c = g_strstrip(folded); *c; c++) {
        if (!g_ascii_isspace(*c) || !g_ascii_isspace(c[1])) {
            folded[length++] = g_ascii_isspace(*c) ? ' ' : *c;
        }
    }
    bool is_new = false;
    uint32_t number = key_table_add(&index->labels, folded, length, &is_new);
    g_free(folded);
    if (is_new) {
        ARENA_PUSH(index->document->build->arena, &index->entries, (Entry){0});
    }
    return &index->entries.items[number];
}

static void index_definitions(Index *index) {
    const Document *document = index->document;
    for (size_t i = 0; i < document->definitions.count; i++) {
        Span label = document->definitions.items[i].label;
        Entry *entry = entry_for(index, label);
        bool in_solution = find_range(&index->solutions, label.offset);
        entry->is_defined_in_solution |= in_solution;
        entry->is_defined_openly |= !in_solution;
        if (entry->is_defined_in_solution && entry->is_defined_openly) {
            diagnostics_error(document->build->diagnostics, label,
                              "[%.*s] is defined both inside and outside a solution",
                              (int)label.length, label.text);
        }
    }
}

// Follows a citation, and those in the footnotes that it leads to.
static void cite(Index *index, const Citation *first, Cited cited) {
    VECTOR(const Citation *) pending = {0};
    VECTOR_PUSH(&pending, first);
    while (pending.count > 0) {
        Span label = pending.items[--pending.count]->label;
        Entry *entry = entry_for(index, label);
        if (cited == CITED_OPENLY && entry->is_defined_in_solution && !entry->is_defined_openly) {
            diagnostics_error(index->document->build->diagnostics, label,
                              "[%.*s] is defined inside a solution, so only solutions can cite it",
                              (int)label.length, label.text);
        } else if (entry->cited < cited) {
            entry->cited = cited;
            for (size_t i = 0; i < entry->citations.count; i++) {
                VECTOR_PUSH(&pending, entry->citations.items[i]);
            }
        }
    }
    free(pending.items);
}

static void index_citations(Index *index) {
    const Document *document = index->document;
    Arena *arena = document->build->arena;
    Ranges footnotes = {0};
    VECTOR(Span) footnote_labels = {0};
    for (size_t i = 0; i < document->definitions.count; i++) {
        Definition definition = document->definitions.items[i];
        if (span_starts_with(definition.label, "^")) {
            ARENA_PUSH(arena, &footnotes, definition.lines);
            ARENA_PUSH(arena, &footnote_labels, definition.label);
        }
    }
    VECTOR(const Citation *) in_text = {0};
    for (size_t i = 0; i < document->citations.count; i++) {
        const Citation *citation = &document->citations.items[i];
        const Range *footnote = find_range(&footnotes, citation->offset);
        if (footnote && footnote_labels.items && !find_range(&index->solutions, citation->offset)) {
            Entry *owner = entry_for(index, footnote_labels.items[footnote - footnotes.items]);
            ARENA_PUSH(arena, &owner->citations, citation);
        } else {
            ARENA_PUSH(arena, &in_text, citation);
        }
    }
    for (size_t i = 0; i < in_text.count; i++) {
        bool in_solution = find_range(&index->solutions, in_text.items[i]->offset);
        cite(index, in_text.items[i], in_solution ? CITED_IN_SOLUTIONS : CITED_OPENLY);
    }
}

static bool is_blank_line(const Source *source, size_t line) {
    return span_trim(source_line(source, line)).length == 0;
}

// Takes in the line end and, unless text follows at once, the blank lines before, so that the
// student edition does not show where a definition was.
static Range with_spacing(const Source *source, Range range) {
    size_t first = source_place(source, range.start).line;
    size_t last = source_place(source, range.end).line;
    if (last >= source->line_count || is_blank_line(source, last + 1)) {
        while (first > 1 && is_blank_line(source, first - 1)) {
            first--;
        }
    }
    return (Range){source_line(source, first).offset, MIN(range.end + 1, source->length)};
}

static Ranges find_private_definitions(Index *index) {
    const Document *document = index->document;
    Ranges ranges = {0};
    for (size_t i = 0; i < document->definitions.count; i++) {
        Definition definition = document->definitions.items[i];
        const Entry *entry = entry_for(index, definition.label);
        // A footnote that nothing cites is never shown, and may be left from a solution.
        bool is_private = span_starts_with(definition.label, "^")
                              ? entry->cited != CITED_OPENLY
                              : entry->cited == CITED_IN_SOLUTIONS;
        if (!is_private || entry->is_defined_in_solution) {
            continue;
        }
        Range *last = ranges.count > 0 ? &ranges.items[ranges.count - 1] : NULL;
        if (last && definition.lines.start <= last->end + 1) {
            last->end = MAX(last->end, definition.lines.end);
        } else {
            ARENA_PUSH(document->build->arena, &ranges, definition.lines);
        }
    }
    for (size_t i = 0; i < ranges.count; i++) {
        ranges.items[i] = with_spacing(document->source, ranges.items[i]);
    }
    return ranges;
}

static void mark_in_solution(void *context, Addition *addition) {
    (void)context;
    addition->in_solution = true;
}

Ranges solutions_mark(Document *document) {
    if (!document->has_solutions) {
        return (Ranges){0};
    }
    Index index = {.document = document, .solutions = find_solutions(document)};
    index_definitions(&index);
    index_citations(&index);
    Ranges definitions = find_private_definitions(&index);
    key_table_finish(&index.labels);
    for (size_t i = 0; i < document->body.additions.count; i++) {
        Addition *addition = document->body.additions.items[i];
        size_t offset = addition->span.offset;
        if (find_range(&index.solutions, offset) || find_range(&definitions, offset)) {
            addition_visit(addition, mark_in_solution, NULL);
        }
    }
    return definitions;
}

static void list_answer_files(const Document *document) {
    Report *report = document->build->report;
    for (size_t i = 0; i < document->body.additions.count; i++) {
        const Addition *addition = document->body.additions.items[i];
        const Source *source = addition->kind == ADDITION_FIGURE && addition->in_solution
                                   ? addition->exhibit->block->span.source
                                   : NULL;
        if (source && source != document->source) {
            ARENA_PUSH(&report->arena, &report->answer_files,
                       arena_string(&report->arena, source->path));
        }
    }
}

void solutions_cut(Document *document, Ranges definitions) {
    list_answer_files(document);
    Span source = source_span(document->source);
    Additions all = document->body.additions;
    Additions *kept = &document->body.additions;
    *kept = (Additions){0};
    size_t cut_end = 0;
    for (size_t i = 0, next = 0; i <= all.count; i++) {
        size_t offset = i < all.count ? all.items[i]->span.offset : source.length;
        for (; next < definitions.count && definitions.items[next].start <= offset; next++) {
            Range range = definitions.items[next];
            Span text = span_slice(source, MAX(range.start, cut_end), MAX(range.end, cut_end));
            addition_new(document, kept, ADDITION_CUT, text);
            cut_end = span_end(text);
        }
        Addition *addition = i < all.count ? all.items[i] : NULL;
        if (addition && offset >= cut_end && opens_solution(addition)) {
            cut_end = solution_end(document, addition);
            addition->kind = ADDITION_ANSWER_SPACE;
            addition->span = span_slice(source, offset, cut_end);
            ARENA_PUSH(document->build->arena, kept, addition);
        } else if (addition && !addition->in_solution) {
            ARENA_PUSH(document->build->arena, kept, addition);
        }
    }
}
