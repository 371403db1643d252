// The rulesets that are written in the language. Each is read from templates/games/ at its first
// use.
#include "base/resource.h"
#include "lang/builtins/builtin.h"
#include "rules/shapes/grid.h"
#include "rules/shapes/simple_graph.h"

#include <string.h>

const char *help_definition(const char *name) {
    const Builtin *builtin = builtin_find(name);
    Arena arena = {0};
    const char *text = builtin && builtin->library
                           ? resource_find(arena_printf(&arena, "games/%s.sprig", name))->text
                           : NULL;
    arena_finish(&arena);
    return text;
}

// A definition goes on while its lines are indented. The last is the ruleset.
static bool read_game(Interpreter *interpreter, const Builtin *builtin, Value *ruleset) {
    const char *name = builtin->help.name;
    const Binding *binding = scope_find(interpreter, interpreter->library, name);
    if (!binding) {
        Arena *arena = &interpreter->lasting;
        const Span text = source_span(
            source_from_text(arena, arena_printf(arena, "<%s>", name), help_definition(name)));
        const AuthorRules settings = {.style = *builtin->library};
        Scope *scope = scope_new(interpreter, NULL);
        for (size_t start = 0, end = 1; end < text.length; end++) {
            if (text.text[end] == '\n' && span_at(text, end + 1) != ' ') {
                const Span statement = span_slice(text, start, end);
                if (!text_is_blank(statement) &&
                    !scope_define_with(interpreter, scope, statement, settings)) {
                    return false;
                }
                start = end;
            }
        }
        binding = scope_find(interpreter, scope, name);
        scope_add(interpreter, interpreter->library, binding);
    }
    *ruleset = binding->value;
    return true;
}

static bool give_position(const Call *call, Value state, Value *result) {
    Value ruleset;
    return read_game(call->interpreter, call_builtin(call), &ruleset) &&
           family_apply(call->interpreter, ruleset.family, state, call->expression->span, result);
}

static bool call_on_board(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    const char *text = NULL;
    TextFault fault = {0};
    Value board = {.kind = VALUE_BOARD};
    return argument_board_text(call, &text) &&
           (grid_from_text(&(TextReader){interpreter->budget, text, strlen(text), &fault},
                           interpreter->scratch, call_builtin(call)->library->letters,
                           &board.shape) ||
            refuse_text(call, text, fault)) &&
           give_position(call, board, result);
}

static bool call_on_graph(const Call *call, Value *result) {
    Value graph = {.kind = VALUE_GRAPH};
    if (!argument_graph(call, &graph.shape)) {
        return false;
    }
    const char *colours = call_variant(call) ? ".#LR" : ".#";
    for (size_t place = 0; place < simple_graph_vertex_count(graph.shape); place++) {
        const GraphVertex vertex = simple_graph_vertex(graph.shape, place);
        if (!strchr(colours, vertex.letter)) {
            return FAIL(call->interpreter, call_argument(call, 0)->span,
                        "vertex %lld has the colour %c, which %s does not use",
                        (long long)vertex.label, vertex.letter, call_builtin(call)->help.name);
        }
    }
    return give_position(call, graph, result);
}

// The variant is the least that a size may be. Given one size, the second is one less.
static bool call_on_sizes(const Call *call, Value *result) {
    int64_t sizes[2] = {0};
    for (size_t index = 0; index < call_count(call); index++) {
        if (!argument_integer(call, index, &sizes[index])) {
            return false;
        }
        if (sizes[index] < call_variant(call)) {
            return FAIL(call->interpreter, call_argument(call, index)->span,
                        "this must be at least %d", call_variant(call));
        }
    }
    if (call_count(call) == 1) {
        sizes[1] = sizes[0] > 0 ? sizes[0] - 1 : 0;
    }
    return give_position(call, list_from_integers(call->interpreter, sizes, COUNT_OF(sizes)),
                         result);
}

#define PLAIN (&(const BoardStyle){.letters = NULL})
#define ON_BOARD(...)                                                                              \
    .call = call_on_board, 1, 1, .library = &(const BoardStyle) {                                  \
        .letters = __VA_ARGS__                                                                     \
    }

// clang-format off
static const Builtin rows[] = {
    {{"konane", "konane(\".RL.\")", "A board; a piece jumps enemies in one straight line, and they go.",
      "konane(\".RL.\")", "*"}, ON_BOARD("LR.#/")},
    {{"toppling", "toppling(\"LRRG\")",
      "A row of dominoes; a move topples your own or a green one, with all beyond it.",
      "toppling(\"LR\")", "*"}, ON_BOARD("LRG", PIECE_DOMINO, true)},
    {{"ski_jumps", "ski_jumps(\"L../..R\")",
      "A slope on which Left's skiers go right and Right's left, and a capital may jump an enemy.",
      "ski_jumps(\"L..../....R/.....\")", "1/2"}, ON_BOARD("LRlr./", PIECE_SKIER)},
    {{"fission", "fission(\".x./...\")",
      "A board; a stone splits up and down for Left, and sideways for Right.",
      "fission(\".x./...\")", "-1"}, ON_BOARD("x.#/")},
    {{"turtles", "turtles(\"HTHH\")", "A row of coins; a move turns a head, and perhaps one coin to its left.",
      "grundy(turtles(\"HTHH\"))", "6"}, ON_BOARD("HT", PIECE_COIN)},
    {{"col", "col(g)", "A graph; a move colours a vertex that is not next to your own colour.",
      "col(path(1))", "*"}, .call = call_on_graph, 1, 1, true, .library = PLAIN},
    {{"snort", "snort(g)", "A graph; a move colours a vertex that is not next to the other's colour.",
      "snort(path(2))", "+-1"}, .call = call_on_graph, 1, 1, true, .library = PLAIN},
    {{"node_kayles", "node_kayles(g)", "A graph; a move removes a vertex with its neighbours.",
      "grundy(node_kayles(path(3)))", "2"}, .call = call_on_graph, 1, 1, false, .library = PLAIN},
    {{"cutcake", "cutcake(rows, columns)", "A cake, which Left cuts between columns and Right between rows.",
      "cutcake(8, 2)", "-3"}, .call = call_on_sizes, 2, 2, 1, .library = PLAIN},
    {{"fibonacci_nim", "fibonacci_nim(n), fibonacci_nim(n, most)",
      "A heap; a move takes at most twice the last take, and the first may not take all.",
      "outcome(fibonacci_nim(13))", "P"}, .call = call_on_sizes, 1, 2, 0, .library = PLAIN},
};
// clang-format on

const Topic library_functions = {"rulesets written in sprig", rows, COUNT_OF(rows)};
