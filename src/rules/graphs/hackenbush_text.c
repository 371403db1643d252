// The two notations for Hackenbush: a word such as BBR, and a list of edges such as 0-1:B 1-2:R.
#include "rules/graphs/hackenbush.h"

#include "theory/integers/sorting.h"

#include <string.h>

static const char COLOUR_LETTERS[] = {
    [EDGE_BLUE] = 'B', [EDGE_RED] = 'R', [EDGE_GREEN] = 'G', '\0'};

typedef struct {
    const TextReader *reader;
    size_t offset;
    VECTOR(int64_t) words;
    VECTOR(TextFault) places; // of each edge in a list
} Parser;

static char next_character(const Parser *parser) {
    if (parser->offset == parser->reader->length) {
        return '\0';
    }
    return parser->reader->text[parser->offset];
}

static bool at_one_of(const Parser *parser, const char *characters) {
    return next_character(parser) != '\0' && strchr(characters, next_character(parser));
}

static bool at_end(const Parser *parser) {
    return parser->offset == parser->reader->length;
}

static bool at_digit(const Parser *parser) {
    return at_one_of(parser, "0123456789");
}

static bool skip_separators(Parser *parser) {
    const size_t start = parser->offset;
    while (at_one_of(parser, " ,\t\n")) {
        parser->offset++;
    }
    return parser->offset > start;
}

static bool expected(const Parser *parser, const char *what) {
    return text_expected(parser->reader, parser->offset, what);
}

static bool read_mark(Parser *parser, char mark, const char *what) {
    if (next_character(parser) != mark) {
        return expected(parser, what);
    }
    parser->offset++;
    return true;
}

static bool read_colour(Parser *parser, EdgeColour *colour) {
    if (!at_one_of(parser, COLOUR_LETTERS)) {
        return expected(parser, "B, R or G for a blue, red or green edge");
    }
    *colour = (EdgeColour)(strchr(COLOUR_LETTERS, next_character(parser)) - COLOUR_LETTERS);
    parser->offset++;
    return true;
}

static bool read_vertex(Parser *parser, size_t *vertex) {
    const size_t start = parser->offset;
    for (*vertex = 0; at_digit(parser); parser->offset++) {
        if (*vertex <= LARGEST_VERTEX) {
            *vertex = 10 * *vertex + (size_t)(next_character(parser) - '0');
        }
    }
    if (parser->offset == start) {
        return expected(parser, "the number of a vertex, as in 0-1:B");
    }
    return *vertex <= LARGEST_VERTEX ||
           text_fail(parser->reader, (TextFault){start, parser->offset - start},
                     "the number of a vertex is limited to nine digits");
}

static bool read_string(Parser *parser) {
    while (!at_end(parser)) {
        Edge edge = {.from = parser->words.count, .to = parser->words.count + 1};
        if (!read_colour(parser, &edge.colour)) {
            return false;
        }
        VECTOR_PUSH(&parser->words, edge_word(edge));
    }
    return true;
}

// Closes the gaps in the author's numbering, and gives the number of vertices.
static size_t renumber(int64_t *words, size_t count) {
    int64_t *labels = memory_new(2 * count + 1, sizeof(int64_t));
    for (size_t i = 0; i < count; i++) {
        labels[2 * i + 1] = (int64_t)edge_of_word(words[i]).from;
        labels[2 * i + 2] = (int64_t)edge_of_word(words[i]).to;
    }
    const size_t distinct = integers_sort_distinct(labels, 2 * count + 1);
    for (size_t i = 0; i < count; i++) {
        Edge edge = edge_of_word(words[i]);
        size_t *ends[] = {&edge.from, &edge.to};
        for (size_t end = 0; end < COUNT_OF(ends); end++) {
            const int64_t label = (int64_t)*ends[end];
            const int64_t *found =
                bsearch(&label, labels, distinct, sizeof(int64_t), integers_order);
            *ends[end] = (size_t)(found - labels);
        }
        words[i] = edge_word(edge);
    }
    free(labels);
    return distinct;
}

static bool check_grounded(const Parser *parser, size_t vertex_count) {
    const State graph = {parser->words.items, parser->words.count};
    size_t *ranks = memory_new(vertex_count, sizeof(size_t));
    hackenbush_rank_vertices(graph, SIZE_MAX, ranks, vertex_count);
    size_t edge = 0;
    while (edge < graph.count && ranks[edge_of_word(graph.words[edge]).from] != SIZE_MAX) {
        edge++;
    }
    free(ranks);
    return edge == graph.count ||
           text_fail(parser->reader, parser->places.items[edge],
                     "this edge is not connected to the ground, which is vertex 0");
}

static bool read_edges(Parser *parser) {
    while (!at_end(parser)) {
        const size_t start = parser->offset;
        Edge edge = {0};
        if (!read_vertex(parser, &edge.from) ||
            !read_mark(parser, '-', "- between an edge's vertices, as in 0-1:B") ||
            !read_vertex(parser, &edge.to) ||
            !read_mark(parser, ':', ": and a colour after an edge's vertices, as in 0-1:B") ||
            !read_colour(parser, &edge.colour)) {
            return false;
        }
        VECTOR_PUSH(&parser->words, edge_word(edge));
        VECTOR_PUSH(&parser->places, (TextFault){start, parser->offset - start});
        if (!skip_separators(parser) && !at_end(parser)) {
            return expected(parser, "a space before the next edge");
        }
    }
    return check_grounded(parser, renumber(parser->words.items, parser->words.count));
}

bool hackenbush_read(const TextReader *reader, Arena *arena, State *graph) {
    Parser parser = {.reader = reader};
    skip_separators(&parser);
    const bool is_list = at_digit(&parser) || memchr(reader->text, ':', reader->length);
    const bool was_read = is_list ? read_edges(&parser) : read_string(&parser);
    *graph = state_copy(arena, (State){parser.words.items, parser.words.count});
    free(parser.words.items);
    free(parser.places.items);
    return was_read;
}

bool hackenbush_is_string(State graph) {
    for (size_t i = 0; i < graph.count; i++) {
        const Edge edge = edge_of_word(graph.words[i]);
        if (edge.from != i || edge.to != i + 1) {
            return false;
        }
    }
    return true;
}

const char *hackenbush_write(Arena *arena, State graph) {
    const bool is_string = hackenbush_is_string(graph);
    Buffer text = {0};
    for (size_t i = 0; i < graph.count; i++) {
        const Edge edge = edge_of_word(graph.words[i]);
        if (!is_string) {
            buffer_printf(&text, "%s%zu-%zu:", i > 0 ? " " : "", edge.from, edge.to);
        }
        buffer_add_char(&text, COLOUR_LETTERS[edge.colour]);
    }
    return buffer_into_arena(&text, arena);
}
