#include "figures/kinds/diagram_items.h"

#include "base/limits.h"
#include "figures/widgets/common.h"
#include "lang/parse/lexer.h"

// What stands between two arrows.
typedef struct {
    Span span;
    Item item;        // with no expression if it is words
    Span words;       // raw, without their quotes
    bool opens_chain; // then its label is its caption, and otherwise that of the arrow to it
} Stop;

typedef VECTOR(size_t) NodeNumbers;

typedef struct {
    Figure *figure;
    VECTOR(Stop) stops;
    KeyTable nodes;
    KeyTable links;
    Arrows *arrows;
} Reader;

// Where the arrow that starts with this token ends, or 0 if none does.
static size_t arrow_end(Span text, Token token) {
    static const char *const spellings[] = {"->", "→", "⟶"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (span_starts_with(span_slice(text, token.start, text.length), spellings[i])) {
            return token.start + strlen(spellings[i]);
        }
    }
    return span_equals(token_span(text, token), "\\to") ? token.end : 0;
}

static bool parse_stop(Reader *reader, Span text, bool opens_chain) {
    const Figure *figure = reader->figure;
    Stop stop = {.span = span_trim(text), .opens_chain = opens_chain};
    const Token first = token_read(text, 0);
    const Token second = token_read(text, first.end);
    const bool has_label = second.kind == TOKEN_TEXT;
    if (first.kind == TOKEN_TEXT &&
        (has_label ? token_read(text, second.end) : second).kind == TOKEN_END) {
        stop.span = token_span(text, first);
        stop.words = token_quoted(text, first);
        stop.item.label = has_label ? token_quoted(text, second) : (Span){0};
    } else if (item_parse(figure->interpreter, figure->case_scope, stop.span, &stop.item)) {
        stop.span = expression_span(stop.item.expression);
    } else {
        return false;
    }
    ARENA_PUSH(figure->arena, &reader->stops, stop);
    return true;
}

static bool parse_chain(Reader *reader, Span text) {
    size_t start = 0;
    int depth = 0;
    Span arrow = {0};
    for (Token token = token_read(text, 0);; token = token_read(text, token.end)) {
        const size_t end = depth == 0 ? arrow_end(text, token) : 0;
        depth += token_nesting(token);
        if (end == 0 && token.kind != TOKEN_END) {
            continue;
        }
        const Span stop = span_slice(text, start, token.start);
        arrow = end > 0 ? span_slice(text, token.start, end) : arrow;
        if (text_is_blank(stop)) {
            return diagnostics_error(reader->figure->diagnostics, arrow,
                                     "an arrow needs something at each end");
        }
        if (!parse_stop(reader, stop, start == 0)) {
            return false;
        }
        if (end == 0) {
            return true;
        }
        start = token.end = end;
    }
}

static bool add_node(Reader *reader, DiagramNode node, NodeNumbers *numbers) {
    Figure *figure = reader->figure;
    const Value value = node.entry.value;
    if (!figure_spend_text(figure, node.entry.written, node.entry.span) ||
        !figure_spend(figure, 1, node.entry.span)) {
        return false;
    }
    // A name may stand for several values in a loop, and a long value is shown shortened.
    const char *key = arena_printf(figure->arena, "%d %u %s", (int)value.kind,
                                   value.kind == VALUE_GAME ? value.game : 0,
                                   rich_unicode(figure->arena, node.entry.written));
    bool is_new = false;
    const size_t number = key_table_add(&reader->nodes, key, strlen(key), &is_new);
    if (number == MOST_NETWORK_NODES) {
        return diagnostics_error(figure->diagnostics, node.entry.span,
                                 "a 'diagram' can have at most %s nodes",
                                 WITH_COMMAS(MOST_NETWORK_NODES));
    }
    if (is_new) {
        ARENA_PUSH(figure->arena, &reader->arrows->nodes, node);
    }
    ARENA_PUSH(figure->arena, numbers, number);
    return true;
}

static bool add_value(Reader *reader, Value value, Span span, NodeNumbers *numbers) {
    Figure *figure = reader->figure;
    DiagramNode node = {.entry = {.value = value_keep(figure->arena, value), .span = span}};
    if (value_is_playable(value)) {
        if (!value_to_position(figure->interpreter, value, span, &node.position)) {
            return false;
        }
        node.position = position_copy(figure->arena, node.position);
    }
    node.entry.written = typeset_value(&figure->typesetter, node.entry.value, span);
    return add_node(reader, node, numbers);
}

// A plain value is shown as typed, so that two forms of one value are two nodes. One that varies
// with the loop is worked out, so that the `n - 1` of one case is the `n` of another.
static bool add_stop(Reader *reader, const Stop *stop, NodeNumbers *numbers) {
    Figure *figure = reader->figure;
    const Expression *expression = stop->item.expression;
    DiagramNode node = {.entry = {.value = {.kind = VALUE_TEXT, .text = ""}, .span = stop->span}};
    if (!expression) {
        node.entry.written = figure_label(figure, figure->case_scope, stop->words);
        return add_node(reader, node, numbers);
    }
    Value value;
    if (!expression_evaluate(figure->interpreter, expression, &value)) {
        return false;
    }
    if (value_is_collection(value)) {
        bool ok = true;
        for (size_t i = 0; ok && i < value.list.count; i++) {
            ok = add_value(reader, value.list.items[i], stop->span, numbers);
        }
        return ok;
    }
    node.entry.written = typeset_expression(figure->interpreter, figure->arena, expression);
    if ((value.kind != VALUE_NUMBER && value.kind != VALUE_GAME) ||
        !rich_reads_same(
            figure, node.entry.written,
            typeset_expression_in_case(figure->interpreter, figure->arena, expression))) {
        return add_value(reader, value, stop->span, numbers);
    }
    Sum sum = {0};
    node.entry.value = value_keep(figure->arena, value);
    if (block_choice(figure->block, "check") &&
        !figure_read_item_sum(figure, &(CaseItem){.expression = expression, .span = stop->span},
                              &sum)) {
        return false;
    }
    node.position = sum.position;
    return add_node(reader, node, numbers);
}

static const Rich *both_labels(const Figure *figure, const Rich *first, const Rich *second) {
    if (!first || !second || rich_reads_same(figure, first, second)) {
        return first ? first : second;
    }
    return RICH_JOIN(figure->arena, first, rich_text(figure->arena, ", "), second);
}

// An arrow is drawn once for each label that it has, but a node has one loop for all of its own.
static bool add_arrow(Reader *reader, Link link, Span span) {
    Figure *figure = reader->figure;
    Arrows *arrows = reader->arrows;
    const bool is_told_apart = link.label && link.from != link.to;
    const char *key = arena_printf(figure->arena, "%zu %zu %s", link.from, link.to,
                                   is_told_apart ? rich_unicode(figure->arena, link.label) : "");
    bool is_new = false;
    const size_t number = key_table_add(&reader->links, key, strlen(key), &is_new);
    if (is_new) {
        ARENA_PUSH(figure->arena, &arrows->arrows, link);
        ARENA_PUSH(figure->arena, &arrows->arrow_spans, span);
    }
    Link *kept = &arrows->arrows.items[number];
    kept->label = both_labels(figure, kept->label, link.label);
    return figure_spend(figure, 1, span);
}

static bool read_case(Figure *figure, size_t case_index, void *context) {
    (void)case_index;
    Reader *reader = context;
    NodeNumbers sources = {0};
    for (size_t i = 0; i < reader->stops.count; i++) {
        const Stop *stop = &reader->stops.items[i];
        NodeNumbers targets = {0};
        const Span words = stop->item.label;
        const Rich *label = words.length ? figure_label(figure, figure->case_scope, words) : NULL;
        if ((words.length && !label) || !add_stop(reader, stop, &targets)) {
            return false;
        }
        for (size_t j = 0; stop->opens_chain && j < targets.count; j++) {
            Entry *entry = &reader->arrows->nodes.items[targets.items[j]].entry;
            entry->label = both_labels(figure, entry->label, label);
        }
        for (size_t j = 0; !stop->opens_chain && j < sources.count * targets.count; j++) {
            const Link link = {sources.items[j / targets.count], targets.items[j % targets.count],
                               label};
            if (!add_arrow(reader, link, span_join(stop[-1].span, stop->span))) {
                return false;
            }
        }
        sources = targets;
    }
    return true;
}

bool arrows_read(Figure *figure, Arrows *arrows) {
    Reader reader = {.figure = figure, .arrows = arrows};
    const Spans items = figure->block->items;
    bool ok = true;
    for (size_t i = 0; i < items.count; i++) {
        ok = parse_chain(&reader, items.items[i]) && ok;
    }
    ok = ok && figure_each_case(figure, read_case, &reader);
    key_table_finish(&reader.nodes);
    key_table_finish(&reader.links);
    return ok && (arrows->nodes.count > 0 || figure_fail_empty(figure, items.items[0]));
}
