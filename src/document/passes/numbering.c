// Numbers figures, environments and sections, and resolves references to them.
#include "base/suggestion.h"
#include "document/passes/passes.h"
#include "render/text.h"

#include <glib.h>
#include <string.h>

enum { HEADING_LEVELS = 6, MOST_SUGGESTIONS = 100 };

typedef struct {
    Document *document;
    Build *build;
    int64_t counts[2][SORT_COUNT]; // outside solutions, and inside
    size_t section_counts[HEADING_LEVELS];
    int section_levels[HEADING_LEVELS]; // of the sections that the latest heading is in
    size_t section_depth;
    KeyTable ids;
    VECTOR(const Label *) labels;
    size_t unknown_count;
} Numbering;

// Ids name files too, so two that differ only in case count as one.
static uint32_t id_number(Numbering *numbering, Span id, bool adds) {
    char *folded = g_utf8_casefold(id.text, (gssize)id.length);
    uint32_t number = adds ? key_table_add(&numbering->ids, folded, strlen(folded), NULL)
                           : key_table_find(&numbering->ids, folded, strlen(folded));
    g_free(folded);
    return number;
}

static void declare(Numbering *numbering, Label *label, bool in_solution) {
    label->in_solution = in_solution;
    if (!label->id) {
        return;
    }
    uint32_t number = id_number(numbering, label->id_span, true);
    if (number == numbering->labels.count) {
        ARENA_PUSH(numbering->build->arena, &numbering->labels, label);
        return;
    }
    Span first = numbering->labels.items[number]->id_span;
    Diagnostics *diagnostics = numbering->build->diagnostics;
    diagnostics_error(diagnostics, label->id_span, "the id '%s' is used twice", label->id);
    diagnostics_note(diagnostics, "it is first used at %s:%zu", first.source->path,
                     source_place(first.source, first.offset).line);
}

static void set_number(const Numbering *numbering, Label *label, Sort sort, const Rich *number) {
    Build *build = numbering->build;
    label->number = rich_unicode(build->arena, number);
    label->text = rich_unicode(build->arena, words_say(build->words, sort_sentence(sort), number));
}

static void count(Numbering *numbering, Label *label, Sort sort) {
    int64_t next = ++numbering->counts[label->in_solution][sort];
    set_number(numbering, label, sort, number_label(numbering->build, next, label->in_solution));
}

static Sort exhibit_sort(const Exhibit *exhibit) {
    Sort named = sort_of_id(exhibit->label.id_span);
    if (exhibit->block->role == BLOCK_CLAIM) {
        return SORT_CLAIM;
    }
    if (named == SORT_FIGURE || named == SORT_TABLE) {
        return named;
    }
    return exhibit->block->role == BLOCK_TABLE ? SORT_TABLE : SORT_FIGURE;
}

static void number_exhibit(Numbering *numbering, const Addition *addition) {
    Exhibit *exhibit = addition->exhibit;
    const Block *block = exhibit->block;
    declare(numbering, &exhibit->label, addition->in_solution);
    if (!addition->margin || block->role == BLOCK_DEFINITIONS ||
        (!exhibit->label.id && exhibit->caption.count == 0)) {
        return;
    }
    if (block->has_errors || (block_switch(block, "number", true) &&
                              (block->role != BLOCK_CLAIM || block_switch(block, "show", true)))) {
        count(numbering, &exhibit->label, exhibit_sort(exhibit));
    }
}

static void number_division(Numbering *numbering, const Addition *opening) {
    Division *division = opening->division;
    Sort sort = division->marker.sort;
    declare(numbering, &division->label, opening->in_solution);
    if (sort >= SORT_PROOF) {
        division->label.text = words_text(numbering->build->words, sort_sentence(sort));
        return;
    }
    if (division->marker.restarts) {
        numbering->counts[opening->in_solution][sort] = (int64_t)division->marker.number - 1;
    }
    count(numbering, &division->label, sort);
}

// A section's depth is the number of open sections above it, so skipped levels leave no zeros.
static void number_section(Numbering *numbering, Heading *heading) {
    size_t depth = 0;
    while (depth < numbering->section_depth && numbering->section_levels[depth] < heading->level) {
        depth++;
    }
    numbering->section_counts[depth] =
        depth < numbering->section_depth ? numbering->section_counts[depth] + 1 : 1;
    numbering->section_levels[depth] = heading->level;
    numbering->section_depth = depth + 1;
    heading->depth = depth;
    Buffer number = {0};
    for (size_t i = 0; i <= depth; i++) {
        buffer_printf(&number, "%s%zu", i > 0 ? "." : "", numbering->section_counts[i]);
    }
    set_number(numbering, &heading->label, SORT_SECTION,
               rich_text(numbering->build->arena, buffer_text(&number)));
    buffer_finish(&number);
}

static void number_addition(void *context, Addition *addition) {
    Numbering *numbering = context;
    if (addition->kind == ADDITION_FIGURE) {
        number_exhibit(numbering, addition);
    } else if (addition->kind == ADDITION_OPENING) {
        number_division(numbering, addition);
    } else if (addition->kind == ADDITION_HEADING) {
        declare(numbering, &addition->heading->label, addition->in_solution);
        if (addition->heading->is_section) {
            number_section(numbering, addition->heading);
        }
    }
}

// A first-level heading that opens the document is its title, unless others like it follow.
static void find_title(Document *document) {
    Heading *title = NULL;
    for (size_t i = 0; document->title_end > 0 && i < document->body.additions.count; i++) {
        const Addition *addition = document->body.additions.items[i];
        if (addition->kind != ADDITION_HEADING || !addition->heading->is_section) {
            continue;
        }
        if (!title && !addition->heading->label.id && !document->front.title.span.text) {
            title = addition->heading;
        } else if (!title || addition->heading->level == 1) {
            document->title_end = 0;
        }
    }
    if (title && document->title_end > 0) {
        title->is_section = false;
    }
}

static void report_unknown(Numbering *numbering, const Addition *reference) {
    Diagnostics *diagnostics = numbering->build->diagnostics;
    Span id = reference->inside;
    diagnostics_error(diagnostics, reference->span, "nothing has the id '%.*s'", (int)id.length,
                      id.text);
    Suggestion suggestion = suggestion_for(id.text, id.length);
    numbering->unknown_count++;
    for (size_t i = 0; numbering->unknown_count <= MOST_SUGGESTIONS && i < numbering->labels.count;
         i++) {
        suggestion_offer(&suggestion, numbering->labels.items[i]->id);
    }
    suggestion_hint(&suggestion, diagnostics);
}

static void render_reference(const Numbering *numbering, Addition *reference, const Label *label) {
    Arena *arena = numbering->build->arena;
    reference->rendering[WRITING_PLAIN] = label->text;
    reference->rendering[WRITING_HTML] =
        arena_printf(arena, "<a class=\"reference\" href=\"#%s\">%s</a>", label->id,
                     text_escape(arena, label->text, WRITING_HTML));
    reference->rendering[WRITING_MARKDOWN] = arena_printf(
        arena, "[%s](#%s)", text_escape(arena, label->text, WRITING_MARKDOWN), label->id);
}

static void resolve(void *context, Addition *reference) {
    Numbering *numbering = context;
    if (reference->kind != ADDITION_REFERENCE) {
        return;
    }
    uint32_t number = id_number(numbering, reference->inside, false);
    if (number == KEY_ABSENT) {
        report_unknown(numbering, reference);
        return;
    }
    const Label *label = numbering->labels.items[number];
    Diagnostics *diagnostics = numbering->build->diagnostics;
    if (label->in_solution && !reference->in_solution) {
        diagnostics_error(diagnostics, reference->span,
                          "'%s' is inside a solution, so only solutions can refer to it",
                          label->id);
    } else if (!label->text) {
        diagnostics_error(diagnostics, reference->span, "'%s' has no number to refer to it by",
                          label->id);
    } else {
        render_reference(numbering, reference, label);
    }
    bool is_shown =
        !reference->in_solution || numbering->build->options->edition == EDITION_SOLUTIONS;
    numbering->document->shows_section_numbers |=
        is_shown && sort_of_id(reference->inside) == SORT_SECTION;
}

void document_number(Document *document) {
    Numbering numbering = {.document = document, .build = document->build};
    find_title(document);
    document_visit(document, number_addition, &numbering);
    document_visit(document, resolve, &numbering);
    key_table_finish(&numbering.ids);
}
