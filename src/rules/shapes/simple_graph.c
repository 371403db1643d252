#include "rules/shapes/simple_graph.h"

#include "rules/shapes/grid.h"
#include "rules/spelling.h"
#include "theory/integers/sorting.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

// A vertex is its label above a byte for its letter. An edge is two places above a bit for being
// gone.
enum { LETTER_BITS = 8, LETTER_MASK = 0xFF, FROM_SHIFT = 32 };

static int64_t edge_word(size_t from, size_t to) {
    return (int64_t)(MIN(from, to) << FROM_SHIFT | MAX(from, to) << 1);
}

GraphVertex simple_graph_vertex(State graph, size_t place) {
    const int64_t word = graph.words[1 + place];
    return (GraphVertex){word >> LETTER_BITS, (char)(word & LETTER_MASK)};
}

GraphEdge simple_graph_edge(State graph, size_t index) {
    const int64_t word = graph.words[1 + simple_graph_vertex_count(graph) + index];
    const size_t from = (size_t)(word >> FROM_SHIFT);
    const size_t to = (uint32_t)word >> 1;
    return (GraphEdge){from, to,
                       word & 1 || simple_graph_vertex(graph, from).letter == '#' ||
                           simple_graph_vertex(graph, to).letter == '#'};
}

// The index of the word that is `sought` but for its lowest bits, or NO_PLACE.
static size_t search(const int64_t *words, size_t count, int64_t sought, int bits) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (words[middle] >> bits < sought) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < count && words[low] >> bits == sought ? low : NO_PLACE;
}

size_t simple_graph_find_vertex(State graph, int64_t label) {
    const size_t place =
        search(graph.words + 1, simple_graph_vertex_count(graph), label, LETTER_BITS);
    return place == NO_PLACE || simple_graph_vertex(graph, place).letter == '#' ? NO_PLACE : place;
}

size_t simple_graph_find_edge(State graph, size_t from, size_t to) {
    const size_t index = search(graph.words + 1 + simple_graph_vertex_count(graph),
                                simple_graph_edge_count(graph), edge_word(from, to) >> 1, 1);
    return index == NO_PLACE || simple_graph_edge(graph, index).is_gone ? NO_PLACE : index;
}

void simple_graph_set_letter(int64_t *words, size_t place, char letter) {
    words[1 + place] = (words[1 + place] & ~(int64_t)LETTER_MASK) | letter;
}

void simple_graph_remove_edge(int64_t *words, size_t index) {
    words[1 + (size_t)words[0] + index] |= 1;
}

void simple_graph_add_vertex(GraphMaker *maker, GraphVertex vertex) {
    ARENA_PUSH(maker->arena, &maker->vertices, vertex.label << LETTER_BITS | vertex.letter);
}

void simple_graph_add_edge(GraphMaker *maker, int64_t from, int64_t to) {
    simple_graph_add_vertex(maker, (GraphVertex){from, '.'});
    simple_graph_add_vertex(maker, (GraphVertex){to, '.'});
    ARENA_PUSH(maker->arena, &maker->ends, from);
    ARENA_PUSH(maker->arena, &maker->ends, to);
}

State simple_graph_make(GraphMaker *maker) {
    int64_t *named = maker->vertices.items;
    const size_t names = named ? integers_sort_distinct(named, maker->vertices.count) : 0;
    const size_t edges = maker->ends.count / 2;
    int64_t *words = ARENA_ARRAY(maker->arena, int64_t, 1 + names + edges);
    size_t count = 0;
    // A letter sorts after '.', so the last word for a label has its colour.
    for (size_t i = 0; i < names; i++) {
        if (i + 1 == names || named[i] >> LETTER_BITS != named[i + 1] >> LETTER_BITS) {
            words[++count] = named[i];
        }
    }
    words[0] = (int64_t)count;
    for (size_t i = 0; i < edges; i++) {
        const int64_t *ends = &maker->ends.items[2 * i];
        words[1 + count + i] = edge_word(search(words + 1, count, ends[0], LETTER_BITS),
                                         search(words + 1, count, ends[1], LETTER_BITS));
    }
    return (State){words, 1 + count + integers_sort_distinct(words + 1 + count, edges)};
}

static bool read_label(const TextReader *reader, size_t *at, int64_t *label) {
    const size_t length = strspn(reader->text + *at, G_CSET_DIGITS);
    if (length == 0) {
        return text_expected(reader, *at, "the number of a vertex");
    }
    *label = g_ascii_strtoll(reader->text + *at, NULL, 10);
    *at += length;
    return *label <= LARGEST_LABEL || text_fail(reader, (TextFault){*at - length, length},
                                                "a vertex's number is at most 1,000,000,000");
}

static bool read_colour(const TextReader *reader, size_t at, int64_t label, GraphMaker *maker) {
    const char letter = reader->text[at];
    if (!g_ascii_isalpha(letter)) {
        return text_expected(reader, at, "a letter for its colour, such as L or R");
    }
    for (size_t i = 0; i < maker->vertices.count; i++) {
        const int64_t word = maker->vertices.items[i];
        if (word >> LETTER_BITS == label && (word & LETTER_MASK) != '.' &&
            (word & LETTER_MASK) != letter) {
            return text_fail(reader, (TextFault){at, 1}, "this vertex has another colour already");
        }
    }
    simple_graph_add_vertex(maker, (GraphVertex){label, letter});
    return budget_spend(reader->budget, maker->vertices.count);
}

// A vertex, perhaps with a colour, or a chain of edges.
static bool read_item(const TextReader *reader, size_t *at, GraphMaker *maker) {
    const size_t start = *at;
    int64_t label = 0;
    if (!read_label(reader, at, &label)) {
        return false;
    }
    simple_graph_add_vertex(maker, (GraphVertex){label, '.'});
    if (reader->text[*at] == ':') {
        *at += 2;
        return read_colour(reader, *at - 1, label, maker);
    }
    for (int64_t next = 0; reader->text[*at] == '-'; label = next) {
        ++*at;
        if (!read_label(reader, at, &next)) {
            return false;
        }
        if (next == label) {
            return text_fail(reader, (TextFault){start, *at - start},
                             "an edge needs two different ends");
        }
        simple_graph_add_edge(maker, label, next);
    }
    return true;
}

bool simple_graph_from_text(const TextReader *reader, Arena *arena, State *graph) {
    static const char gaps[] = " ,\t\n";
    GraphMaker maker = {.arena = arena};
    for (size_t at = 0; (at += strspn(reader->text + at, gaps)) < reader->length;) {
        if (!read_item(reader, &at, &maker)) {
            return false;
        }
        if (!strchr(gaps, reader->text[at])) {
            return text_expected(reader, at, "a space, between items such as 1-2, 3 and 4:L");
        }
    }
    *graph = simple_graph_make(&maker);
    return true;
}

const Rich *simple_graph_name(Arena *arena, State graph) {
    graph = simple_graph_tidy(arena, graph);
    Buffer text = {0};
    bool *is_joined = ARENA_ARRAY(arena, bool, simple_graph_vertex_count(graph));
    for (size_t i = 0; i < simple_graph_edge_count(graph); i++) {
        const GraphEdge edge = simple_graph_edge(graph, i);
        is_joined[edge.from] = is_joined[edge.to] = true;
        buffer_printf(&text, " %" PRId64 "-%" PRId64, simple_graph_vertex(graph, edge.from).label,
                      simple_graph_vertex(graph, edge.to).label);
    }
    for (size_t i = 0; i < simple_graph_vertex_count(graph); i++) {
        const GraphVertex vertex = simple_graph_vertex(graph, i);
        if (vertex.letter != '.') {
            buffer_printf(&text, " %" PRId64 ":%c", vertex.label, vertex.letter);
        } else if (!is_joined[i]) {
            buffer_printf(&text, " %" PRId64, vertex.label);
        }
    }
    const Rich *quoted = rich_printf(arena, "\"%s\"", buffer_text(&text) + (text.length > 0));
    buffer_finish(&text);
    return spell_call(arena, rich_text(arena, "graph"), &quoted, 1);
}

// What is not gone, of the vertices whose entry in `groups` is `group`; of all if that is NULL.
static State subgraph(Arena *arena, State graph, const size_t *groups, size_t group) {
    int64_t *words = ARENA_ARRAY(arena, int64_t, graph.count);
    size_t *places = ARENA_ARRAY(arena, size_t, simple_graph_vertex_count(graph));
    size_t count = 0;
    for (size_t i = 0; i < simple_graph_vertex_count(graph); i++) {
        if (simple_graph_vertex(graph, i).letter != '#' && (!groups || groups[i] == group)) {
            places[i] = count;
            words[++count] = graph.words[1 + i];
        }
    }
    words[0] = (int64_t)count;
    for (size_t i = 0; i < simple_graph_edge_count(graph); i++) {
        const GraphEdge edge = simple_graph_edge(graph, i);
        if (!edge.is_gone && (!groups || groups[edge.from] == group)) {
            words[++count] = edge_word(places[edge.from], places[edge.to]);
        }
    }
    return (State){words, 1 + count};
}

State simple_graph_tidy(Arena *arena, State graph) {
    return subgraph(arena, graph, NULL, 0);
}

static size_t find_root(size_t *parents, size_t place) {
    while (parents[place] != place) {
        place = parents[place] = parents[parents[place]];
    }
    return place;
}

void simple_graph_regions(Arena *arena, State graph, StateList *regions) {
    const size_t count = simple_graph_vertex_count(graph);
    size_t *parents = ARENA_ARRAY(arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        parents[i] = i;
    }
    for (size_t i = 0; i < simple_graph_edge_count(graph); i++) {
        const GraphEdge edge = simple_graph_edge(graph, i);
        const size_t roots[] = {find_root(parents, edge.from), find_root(parents, edge.to)};
        if (!edge.is_gone) {
            parents[MAX(roots[0], roots[1])] = MIN(roots[0], roots[1]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        parents[i] = find_root(parents, i);
    }
    for (size_t i = 0; i < count; i++) {
        if (parents[i] == i && simple_graph_vertex(graph, i).letter != '#') {
            ARENA_PUSH(arena, regions, subgraph(arena, graph, parents, i));
        }
    }
}

Picture simple_graph_picture(Arena *arena, State graph) {
    const size_t count = simple_graph_vertex_count(graph);
    Square *vertices = ARENA_ARRAY(arena, Square, count);
    int64_t *labels = ARENA_ARRAY(arena, int64_t, count);
    GraphEdge *edges = ARENA_ARRAY(arena, GraphEdge, simple_graph_edge_count(graph));
    for (size_t i = 0; i < count; i++) {
        vertices[i] = letter_square(simple_graph_vertex(graph, i).letter);
        labels[i] = simple_graph_vertex(graph, i).label;
    }
    for (size_t i = 0; i < simple_graph_edge_count(graph); i++) {
        edges[i] = simple_graph_edge(graph, i);
    }
    return (Picture){.kind = PICTURE_GRAPH,
                     .graph = {vertices, labels, count, edges, simple_graph_edge_count(graph),
                               letter_pieces(arena, PIECE_DISC)}};
}
