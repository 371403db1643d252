// Making graphs, and taking them apart.
#include "base/limits.h"
#include "lang/builtins/builtin.h"
#include "lang/print/value_text.h"
#include "rules/shapes/simple_graph.h"

#include <string.h>

enum { MOST_EDGES = 1000000 };

typedef enum { MAKE_PATH, MAKE_CYCLE, MAKE_COMPLETE, MAKE_GRID } GraphFamily;

bool argument_graph(const Call *call, State *graph) {
    Interpreter *interpreter = call->interpreter;
    Value value;
    TextFault fault = {0};
    if (!argument_value(call, 0, &value)) {
        return false;
    }
    if (value.kind == VALUE_TEXT) {
        return simple_graph_from_text(
                   &(TextReader){interpreter->budget, value.text, strlen(value.text), &fault},
                   interpreter->scratch, graph) ||
               refuse_text(call, value.text, fault);
    }
    if (value.kind != VALUE_GRAPH) {
        value_mismatch(interpreter, value, call_argument(call, 0)->span, "a graph");
        return false;
    }
    *graph = value.shape;
    return true;
}

bool value_to_vertex(Interpreter *interpreter, State graph, Value value, Span span, size_t *place) {
    int64_t label = 0;
    if (!value_to_integer(interpreter, value, span, &label)) {
        return false;
    }
    *place = simple_graph_find_vertex(graph, label);
    return *place != NO_PLACE || FAIL(interpreter, span, "%s has no vertex %lld",
                                      value_excerpt(interpreter, interpreter->scratch,
                                                    (Value){.kind = VALUE_GRAPH, .shape = graph}),
                                      (long long)label);
}

static bool call_graph(const Call *call, Value *result) {
    *result = (Value){.kind = VALUE_GRAPH};
    return argument_graph(call, &result->shape);
}

// The vertices count from 1, and those of a grid go row by row.
static bool call_family(const Call *call, Value *result) {
    const GraphFamily family = (GraphFamily)call_variant(call);
    const int64_t least = family == MAKE_CYCLE ? 3 : 0;
    int64_t sizes[] = {1, 1};
    for (size_t index = 0; index < call_count(call); index++) {
        int64_t *size = &sizes[2 - call_count(call) + index];
        if (!argument_integer(call, index, size)) {
            return false;
        }
        if (*size < least) {
            return FAIL(call->interpreter, call_argument(call, index)->span,
                        "this must be at least %d", (int)least);
        }
    }
    const int64_t columns = sizes[1];
    if ((double)sizes[0] * (double)columns * (family == MAKE_COMPLETE ? (double)columns / 2 : 2) >
        MOST_EDGES) {
        return FAIL(call->interpreter, call->expression->span,
                    "this graph is too large; the limit is about %s edges",
                    WITH_COMMAS(MOST_EDGES));
    }
    const int64_t count = sizes[0] * columns;
    GraphMaker maker = {.arena = call->interpreter->scratch};
    for (int64_t label = 1; label <= count; label++) {
        simple_graph_add_vertex(&maker, (GraphVertex){label, '.'});
        if (label % columns != 0 || family == MAKE_CYCLE) {
            simple_graph_add_edge(&maker, label, label % count + 1);
        }
        if (label + columns <= count) {
            simple_graph_add_edge(&maker, label, label + columns);
        }
        for (int64_t other = label + 2; family == MAKE_COMPLETE && other <= count; other++) {
            simple_graph_add_edge(&maker, label, other);
        }
    }
    *result = (Value){.kind = VALUE_GRAPH, .shape = simple_graph_make(&maker)};
    return call_check(call, budget_spend(call->interpreter->budget, result->shape.count));
}

static bool call_edges(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    State graph;
    if (!argument_graph(call, &graph) ||
        !call_check(call, budget_reserve(interpreter->budget, graph.count, 3 * sizeof(Value)))) {
        return false;
    }
    Value *pairs = ARENA_ARRAY(interpreter->scratch, Value, simple_graph_edge_count(graph));
    *result = (Value){.kind = VALUE_SET, .list = {pairs, 0}};
    for (size_t index = 0; index < simple_graph_edge_count(graph); index++) {
        const GraphEdge edge = simple_graph_edge(graph, index);
        const int64_t ends[] = {simple_graph_vertex(graph, edge.from).label,
                                simple_graph_vertex(graph, edge.to).label};
        if (!edge.is_gone) {
            pairs[result->list.count++] = list_from_integers(interpreter, ends, COUNT_OF(ends));
        }
    }
    return true;
}

static bool value_to_edge(Interpreter *interpreter, State graph, Value value, Span span,
                          size_t *index) {
    size_t ends[2] = {0};
    if (!value_is_collection(value) || value.list.count != 2) {
        return value_mismatch(interpreter, value, span, "an edge, as a pair of vertices") ||
               HINT(interpreter, "put a single edge in braces, as in {(1, 2)}");
    }
    if (!value_to_vertex(interpreter, graph, value.list.items[0], span, &ends[0]) ||
        !value_to_vertex(interpreter, graph, value.list.items[1], span, &ends[1])) {
        return false;
    }
    *index = simple_graph_find_edge(graph, ends[0], ends[1]);
    return *index != NO_PLACE || FAIL(interpreter, span, "this graph has no edge %s",
                                      value_excerpt(interpreter, interpreter->scratch, value));
}

// The variant says whether they are edges.
static bool call_remove(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    State graph;
    Values items;
    if (!argument_graph(call, &graph) || !argument_items(call, 1, &items)) {
        return false;
    }
    int64_t *words = arena_copy(interpreter->scratch, graph.words, graph.count, sizeof *words);
    for (size_t index = 0; index < items.count; index++) {
        size_t place = 0;
        if (!(call_variant(call) ? value_to_edge : value_to_vertex)(
                interpreter, graph, items.items[index], call_argument(call, 1)->span, &place)) {
            return false;
        }
        if (call_variant(call)) {
            simple_graph_remove_edge(words, place);
        } else {
            simple_graph_set_letter(words, place, '#');
        }
    }
    *result = (Value){.kind = VALUE_GRAPH, .shape = {words, graph.count}};
    return call_check(call, budget_spend(interpreter->budget, graph.count));
}

// clang-format off
static const Builtin rows[] = {
    {{"graph", "graph(\"1-2 2-3 4 2:L\")", "A graph, from its edges, lone vertices and colours.",
      "graph(\"3-2-1\")", "graph(\"1-2 2-3\")"}, .call = call_graph, 1, 1},
    {{"path", "path(n)", "The vertices 1 to n in a row.",
      "path(3)", "graph(\"1-2 2-3\")"}, .call = call_family, 1, 1, MAKE_PATH},
    {{"cycle", "cycle(n)", "The vertices 1 to n in a ring.",
      "cycle(3)", "graph(\"1-2 1-3 2-3\")"}, .call = call_family, 1, 1, MAKE_CYCLE},
    {{"complete", "complete(n)", "The vertices 1 to n, each joined to all the others.",
      "count(edges(complete(5)))", "10"}, .call = call_family, 1, 1, MAKE_COMPLETE},
    {{"grid_graph", "grid_graph(rows, columns)", "A grid of vertices, numbered row by row.",
      "grid_graph(2, 2)", "graph(\"1-2 1-3 2-4 3-4\")"}, .call = call_family, 2, 2, MAKE_GRID},
    {{"edges", "edges(g)", "The set of the edges, as pairs with the lesser vertex first.",
      "edges(path(3))", "{(1, 2), (2, 3)}"}, .call = call_edges, 1, 1},
    {{"remove_vertices", "remove_vertices(g, xs)", "The graph without these vertices and their edges.",
      "remove_vertices(path(4), {2})", "graph(\"3-4 1\")"}, .call = call_remove, 2, 2, false},
    {{"remove_edges", "remove_edges(g, xs)", "The graph without these edges.",
      "remove_edges(path(3), {(1, 2)})", "graph(\"2-3 1\")"}, .call = call_remove, 2, 2, true},
};
// clang-format on

const Topic graph_functions = {"graphs", rows, COUNT_OF(rows)};
