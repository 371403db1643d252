#include "document/read/divisions.h"

#include "document/read/inlines.h"

void divisions_read_content(Divisions *divisions) {
    if (divisions->open.count > 0) {
        OpenDivision *innermost = &divisions->open.items[divisions->open.count - 1];
        if (line_reader_container(divisions->reader, innermost->depth) != innermost->container) {
            innermost->was_left = true;
        }
    }
}

static void open_division(Divisions *divisions, Addition *opening, size_t depth) {
    Document *document = divisions->document;
    Build *build = document->build;
    Division *division = ARENA_NEW(build->arena, Division);
    division->marker = marker_parse(build->diagnostics, opening->span);
    division->name = inlines_scan_text(document, division->marker.name);
    if (division->marker.id.text) {
        division->label.id = span_string(build->arena, division->marker.id);
        division->label.id_span = division->marker.id;
    }
    opening->kind = ADDITION_OPENING;
    opening->division = division;
    document->has_solutions |= division->marker.sort == SORT_SOLUTION;
    divisions_read_content(divisions);
    VECTOR_PUSH(
        &divisions->open,
        (OpenDivision){opening, depth, line_reader_container(divisions->reader, depth), false});
}

static void close_division(Divisions *divisions, Addition *closing) {
    Build *build = divisions->document->build;
    if (divisions->open.count == 0) {
        diagnostics_error(build->diagnostics, closing->span, "this ':::' has nothing to close");
        return;
    }
    OpenDivision open = divisions->open.items[--divisions->open.count];
    if (open.was_left) {
        diagnostics_error(build->diagnostics, open.opening->span,
                          "this %s starts inside a list item, quote or footnote, and runs past it",
                          sort_name(open.opening->division->marker.sort));
        diagnostics_hint(build->diagnostics, "indent the marker and its text alike");
    }
    // However the closing marker is indented, it is written in the container of the opening one.
    Margin *margin = ARENA_NEW(build->arena, Margin);
    *margin = (Margin){open.opening->margin->later, open.opening->margin->later};
    closing->kind = ADDITION_CLOSING;
    closing->margin = margin;
    closing->division = open.opening->division;
    closing->division->closing = closing;
}

void divisions_read_marker(Divisions *divisions, Addition *marker, size_t depth) {
    if (marker_kind(marker->span) == MARKER_OPENING) {
        open_division(divisions, marker, depth);
    } else {
        close_division(divisions, marker);
    }
}

void divisions_finish(Divisions *divisions) {
    Diagnostics *diagnostics = divisions->document->build->diagnostics;
    for (size_t i = 0; i < divisions->open.count; i++) {
        const Addition *opening = divisions->open.items[i].opening;
        diagnostics_error(diagnostics, opening->span, "this %s is never closed",
                          sort_name(opening->division->marker.sort));
        diagnostics_hint(diagnostics, "it, and each environment inside it, needs a closing ':::'");
    }
    free(divisions->open.items);
}
