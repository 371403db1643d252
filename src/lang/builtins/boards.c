// Boards, and the functions that serve for graphs too. A place is a square or a vertex.
#include "lang/builtins/builtin.h"
#include "lang/print/value_text.h"
#include "rules/shapes/grid.h"
#include "rules/shapes/simple_graph.h"

#include <glib.h>
#include <string.h>

static bool call_board(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    Value board = {.kind = VALUE_BOARD};
    int64_t sizes[2];
    const char *text = NULL;
    TextFault fault = {0};
    const bool is_made =
        call_count(call) == 2
            ? argument_integer(call, 0, &sizes[0]) && argument_integer(call, 1, &sizes[1]) &&
                  call_check(call, grid_from_size(interpreter->budget, interpreter->scratch,
                                                  sizes[0], sizes[1], &board.shape))
            : argument_board_text(call, &text) &&
                  (grid_from_text(&(TextReader){interpreter->budget, text, strlen(text), &fault},
                                  interpreter->scratch, NULL, &board.shape) ||
                   refuse_text(call, text, fault));
    *result = board;
    return is_made;
}

static bool argument_shape(const Call *call, Value *shape) {
    return argument_value(call, 0, shape) &&
           (value_is_shape(*shape) ||
            value_mismatch(call->interpreter, *shape, call_argument(call, 0)->span,
                           "a board or a graph"));
}

static bool is_pair(Value value) {
    return value.kind == VALUE_LIST && value.list.count == 2 &&
           !value_is_collection(value.list.items[0]);
}

// As written, counting from 1.
static bool value_to_pair(Interpreter *interpreter, Value value, Span span, Cell *pair) {
    return (is_pair(value) || value_mismatch(interpreter, value, span, "a pair (row, column)")) &&
           value_to_integer(interpreter, value.list.items[0], span, &pair->row) &&
           value_to_integer(interpreter, value.list.items[1], span, &pair->column);
}

static bool value_to_cell(Interpreter *interpreter, Value value, Span span, Cell *cell) {
    *cell = (Cell){0};
    const bool is_read = value_to_pair(interpreter, value, span, cell);
    *cell = (Cell){cell->row - 1, cell->column - 1};
    return is_read;
}

static Value value_from_cell(Interpreter *interpreter, Cell cell) {
    return list_from_integers(interpreter, (int64_t[]){cell.row + 1, cell.column + 1}, 2);
}

static bool argument_letter(const Call *call, size_t index, char *letter) {
    const char *text = "";
    if (!argument_text(call, index, &text)) {
        return false;
    }
    *letter = text[0];
    return (strlen(text) == 1 && (g_ascii_isalpha(*letter) || strchr(".#", *letter))) ||
           FAIL(call->interpreter, call_argument(call, index)->span,
                "a piece is one letter, \".\" for empty or \"#\" for no square");
}

// The variant is the kind of shape that it takes.
static bool call_places(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    Value shape;
    char wanted = '\0';
    if (!argument_shape(call, &shape) ||
        (call_count(call) == 2 && !argument_letter(call, 1, &wanted))) {
        return false;
    }
    const bool is_board = shape.kind == VALUE_BOARD;
    if ((int)shape.kind != call_variant(call)) {
        return value_mismatch(interpreter, shape, call_argument(call, 0)->span,
                              value_kind_name((ValueKind)call_variant(call)));
    }
    const size_t count = is_board ? grid_area(shape.shape) : simple_graph_vertex_count(shape.shape);
    if (!call_check(call, budget_reserve(interpreter->budget, count, 3 * sizeof(Value)))) {
        return false;
    }
    Value *places = ARENA_ARRAY(interpreter->scratch, Value, count);
    *result = (Value){.kind = VALUE_SET, .list = {places, 0}};
    for (size_t place = 0; place < count; place++) {
        const char letter = (char)(is_board ? grid_squares(shape.shape)[place]
                                            : simple_graph_vertex(shape.shape, place).letter);
        if (letter == '#' ? is_board && wanted == '#' : !wanted || letter == wanted) {
            places[result->list.count++] =
                is_board ? value_from_cell(interpreter, grid_cell(shape.shape, place))
                         : value_from_integer(simple_graph_vertex(shape.shape, place).label);
        }
    }
    return true;
}

// A board and a cell, or a graph and a vertex.
static bool arguments_place(const Call *call, Value *shape, Cell *cell, size_t *vertex) {
    const Span span = call_argument(call, 1)->span;
    Value where;
    return argument_shape(call, shape) && argument_value(call, 1, &where) &&
           (shape->kind == VALUE_BOARD
                ? value_to_cell(call->interpreter, where, span, cell)
                : value_to_vertex(call->interpreter, shape->shape, where, span, vertex));
}

static bool call_piece(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    Value shape;
    Cell cell = {0};
    size_t place = 0;
    if (!arguments_place(call, &shape, &cell, &place)) {
        return false;
    }
    const char text[] = {(char)(shape.kind == VALUE_BOARD
                                    ? grid_at(shape.shape, cell)
                                    : simple_graph_vertex(shape.shape, place).letter),
                         '\0'};
    *result = (Value){.kind = VALUE_TEXT, .text = interpreter_intern(interpreter, text)};
    return true;
}

// `words` are those of the shape, which is a copy.
static bool put_one(Interpreter *interpreter, Value shape, int64_t *words, Operand where,
                    char letter) {
    Cell cell;
    size_t place = 0;
    if (shape.kind == VALUE_GRAPH) {
        if (!value_to_vertex(interpreter, shape.shape, where.value, where.span, &place)) {
            return false;
        }
        simple_graph_set_letter(words, place, letter);
        return true;
    }
    if (!value_to_cell(interpreter, where.value, where.span, &cell)) {
        return false;
    }
    if (!grid_has(shape.shape, cell)) {
        return FAIL(interpreter, where.span, "%s is off the board",
                    value_excerpt(interpreter, interpreter->scratch, where.value));
    }
    ((char *)(words + GRID_HEADER_WORDS))[grid_square(shape.shape, cell)] = letter;
    return true;
}

static bool call_put(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    Value shape;
    if (call_count(call) % 2 == 0) {
        return FAIL(interpreter, call->expression->span, "each place needs a piece after it") ||
               HINT(interpreter, "write %s", call_builtin(call)->help.signature);
    }
    if (!argument_shape(call, &shape) ||
        !call_check(call, budget_spend(interpreter->budget, shape.shape.count))) {
        return false;
    }
    int64_t *words =
        arena_copy(interpreter->scratch, shape.shape.words, shape.shape.count, sizeof *words);
    shape.shape.words = words;
    for (size_t index = 1; index < call_count(call); index += 2) {
        Value where;
        char letter = '.';
        if (!argument_value(call, index, &where) || !argument_letter(call, index + 1, &letter)) {
            return false;
        }
        const bool is_one =
            !value_is_collection(where) || (shape.kind == VALUE_BOARD && is_pair(where));
        const Values places = is_one ? (Values){&where, 1} : where.list;
        for (size_t place = 0; place < places.count; place++) {
            if (!put_one(interpreter, shape, words,
                         (Operand){places.items[place], call_argument(call, index)->span},
                         letter)) {
                return false;
            }
        }
    }
    *result = shape;
    return true;
}

static bool call_neighbours(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    Value shape;
    Cell cell = {0};
    size_t place = 0;
    if (!arguments_place(call, &shape, &cell, &place)) {
        return false;
    }
    // Both walks find them in a set's order.
    VECTOR(Value) found = {0};
    for (size_t side = 0; shape.kind == VALUE_BOARD && side < SIDES; side++) {
        if (grid_at(shape.shape, cell_step(cell, side)) != '#') {
            ARENA_PUSH(interpreter->scratch, &found,
                       value_from_cell(interpreter, cell_step(cell, side)));
        }
    }
    for (size_t index = 0;
         shape.kind == VALUE_GRAPH && index < simple_graph_edge_count(shape.shape); index++) {
        const GraphEdge edge = simple_graph_edge(shape.shape, index);
        if (!edge.is_gone && (edge.from == place || edge.to == place)) {
            ARENA_PUSH(interpreter->scratch, &found,
                       value_from_integer(
                           simple_graph_vertex(shape.shape, edge.from + edge.to - place).label));
        }
    }
    *result = (Value){.kind = VALUE_SET, .list = {found.items, found.count}};
    return call_check(call, budget_spend(interpreter->budget, shape.shape.count));
}

static bool call_step(const Call *call, Value *result) {
    int64_t sum[2] = {0};
    for (size_t index = 0; index < 2; index++) {
        Value value;
        Cell pair = {0};
        if (!argument_value(call, index, &value) ||
            !value_to_pair(call->interpreter, value, call_argument(call, index)->span, &pair)) {
            return false;
        }
        sum[0] += pair.row;
        sum[1] += pair.column;
    }
    *result = list_from_integers(call->interpreter, sum, COUNT_OF(sum));
    return true;
}

// clang-format off
static const Builtin rows[] = {
    {{"board", "board(\"LR./..#\"), board(rows, columns)",
      "A grid, rows from the top: . is empty, # is no square, and a letter is a piece.",
      "board(\"../..\")", "board(2, 2)"}, .call = call_board, 1, 2},
    {{"squares", "squares(b), squares(b, \"L\")", "The set of the squares, or of those that hold this piece.",
      "squares(board(\"L./#L\"), \"L\")", "{(1, 1), (2, 2)}"}, .call = call_places, 1, 2, VALUE_BOARD},
    {{"vertices", "vertices(g), vertices(g, \"L\")", "The set of the vertices, or of those of this colour.",
      "vertices(graph(\"1-2 4\"))", "{1, 2, 4}"}, .call = call_places, 1, 2, VALUE_GRAPH},
    {{"piece", "piece(b, s), piece(g, x)", "What is on a square or a vertex; \"#\" off the board.",
      "piece(board(\"LR\"), (1, 2))", "\"R\""}, .call = call_piece, 2, 2},
    {{"put", "put(b, s, \"L\", t, \".\", ...)",
      "The board or graph with a piece on each place, or on each of a list of places.",
      "put(board(1, 3), (1, 2), \"L\")", "board(\".L.\")"}, .call = call_put, 3, ANY_NUMBER},
    {{"neighbours", "neighbours(b, s), neighbours(g, x)", "The set of the adjacent squares or vertices.",
      "neighbours(board(2, 2), (1, 1))", "{(1, 2), (2, 1)}"}, .call = call_neighbours, 2, 2},
    {{"step", "step(s, (0, 1))", "A square moved by so many rows and columns.",
      "step((2, 2), (0, 1))", "(2, 3)"}, .call = call_step, 2, 2},
};
// clang-format on

const Topic board_functions = {"boards", rows, COUNT_OF(rows)};
