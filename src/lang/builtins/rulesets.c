// The built-in rulesets, and their positions.
#include "base/limits.h"
#include "base/utf8.h"
#include "lang/as_typed.h"
#include "lang/builtins/builtin.h"
#include "lang/parse/lexer.h"
#include "rules/shapes/grid.h"

#include <string.h>

static Value value_from_ruleset(const Ruleset *ruleset) {
    return (Value){.kind = VALUE_RULESET, .family = {.ruleset = ruleset}};
}

static Value ruleset_alone(Interpreter *interpreter, const Builtin *builtin) {
    return value_from_ruleset(builtin->make_ruleset(interpreter->solver));
}

static bool give_part(const Call *call, Part part, Value *result) {
    const Part *kept = arena_copy(call->interpreter->scratch, &part, 1, sizeof part);
    *result = value_from_position(call->interpreter, position_of_part(kept));
    return true;
}

// The ruleset, or its position if an argument remains to give the heap.
static bool give_ruleset(const Call *call, const Ruleset *ruleset, size_t used, Value *result) {
    Value heap;
    *result = value_from_ruleset(ruleset);
    return call_count(call) == used || (argument_value(call, used, &heap) &&
                                        family_apply(call->interpreter, result->family, heap,
                                                     call_argument(call, used)->span, result));
}

typedef struct {
    Interpreter *interpreter;
    VECTOR(int64_t) sizes;
} Heaps;

static Walk add_heap(void *context, Value item, Span span) {
    Heaps *heaps = context;
    int64_t size = 0;
    if (!value_to_integer(heaps->interpreter, item, span, &size)) {
        return WALK_FAILED;
    }
    VECTOR_PUSH(&heaps->sizes, size);
    return walk_on_if(heaps->sizes.count <= LIMIT_ITEMS ||
                      refuse_too_many_items(heaps->interpreter, span));
}

static bool call_nim(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    for (size_t index = 0; index < call_count(call); index++) {
        if (!items_check_storable(interpreter, call_argument(call, index))) {
            return false;
        }
    }
    Heaps heaps = {.interpreter = interpreter};
    Part part;
    const bool made = arguments_walk(call, add_heap, &heaps) == WALK_ON &&
                      call_check(call, nim_part(interpreter->solver, interpreter->scratch,
                                                heaps.sizes.items, heaps.sizes.count, &part));
    free(heaps.sizes.items);
    return made && give_part(call, part, result);
}

static bool call_wythoff(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    int64_t heaps[2];
    Part part;
    return argument_integer(call, 0, &heaps[0]) && argument_integer(call, 1, &heaps[1]) &&
           call_check(call, wythoff_part(interpreter->solver, interpreter->scratch, heaps[0],
                                         heaps[1], &part)) &&
           give_part(call, part, result);
}

static bool call_subtraction(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    Value first;
    Value second = {0};
    Integers sets[2];
    if (!argument_value(call, 0, &first) ||
        !value_to_integers(interpreter, first, call_argument(call, 0)->span, &sets[0]) ||
        (call_count(call) > 1 && !argument_value(call, 1, &second))) {
        return false;
    }
    const bool is_partizan = call_count(call) == 3 || value_is_collection(second);
    sets[1] = sets[0];
    if (is_partizan &&
        !value_to_integers(interpreter, second, call_argument(call, 1)->span, &sets[1])) {
        return false;
    }
    const Ruleset *ruleset = subtraction_ruleset(interpreter->solver, sets[0], sets[1]);
    if (!ruleset) {
        const bool is_first = sets[0].count > 0 && sets[0].items[0] <= 0;
        return interpreter_report_failure(interpreter,
                                          call_argument(call, is_partizan && !is_first)->span);
    }
    if (call_count(call) == 2 && !is_partizan) {
        return family_apply(interpreter, (Family){.ruleset = ruleset}, second,
                            call_argument(call, 1)->span, result);
    }
    return give_ruleset(call, ruleset, is_partizan ? 2 : 1, result);
}

static bool take_text(const Call *call, size_t index, bool takes_board, const char **text) {
    Value value;
    if (!argument_value(call, index, &value)) {
        return false;
    }
    if (takes_board && value.kind == VALUE_BOARD) {
        *text = grid_text(call->interpreter->scratch, value.shape);
        return true;
    }
    if (value.kind != VALUE_TEXT) {
        value_mismatch(call->interpreter, value, call_argument(call, index)->span,
                       "text in quotes");
        return HINT(call->interpreter, "write %s", call_builtin(call)->help.signature);
    }
    *text = value.text;
    return true;
}

bool argument_text(const Call *call, size_t index, const char **text) {
    return take_text(call, index, false, text);
}

bool argument_board_text(const Call *call, const char **text) {
    return take_text(call, 0, true, text);
}

bool refuse_text(const Call *call, const char *text, TextFault fault) {
    Interpreter *interpreter = call->interpreter;
    const Expression *argument = expression_ungrouped(call_argument(call, 0));
    if (argument->kind != EXPRESSION_CONSTANT) {
        interpreter_report_failure(interpreter, argument->span);
        diagnostics_note(
            interpreter->diagnostics, "at character %zu of \"%s\"",
            utf8_count(text, fault.offset) + 1,
            interpreter_quote(interpreter, (Span){.text = text, .length = strlen(text)}));
        return false;
    }
    const Token token = token_read(argument->span, 0);
    const Span written =
        token.kind == TOKEN_TEXT ? token_quoted(argument->span, token) : argument->span;
    return interpreter_report_failure(
        interpreter, span_slice(written, fault.offset, fault.offset + fault.length));
}

static bool call_octal(const Call *call, Value *result) {
    const char *code = NULL;
    if (!argument_text(call, 0, &code)) {
        return false;
    }
    TextFault fault = {0};
    const Ruleset *ruleset = octal_ruleset(call->interpreter->solver, code, &fault.offset);
    if (!ruleset) {
        uint32_t character = 0;
        fault.length = utf8_decode(code + fault.offset, strlen(code + fault.offset), &character);
        return refuse_text(call, code, fault);
    }
    return give_ruleset(call, ruleset, 1, result);
}

static bool call_board(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    const char *text = "";
    Part part;
    TextFault fault = {0};
    if (call_count(call) == 1 && !argument_board_text(call, &text)) {
        return false;
    }
    if (call_count(call) == 2) {
        State grid;
        int64_t sizes[2];
        if (!argument_integer(call, 0, &sizes[0]) || !argument_integer(call, 1, &sizes[1]) ||
            !call_check(call, grid_from_size(interpreter->budget, interpreter->scratch, sizes[0],
                                             sizes[1], &grid))) {
            return false;
        }
        text = grid_text(interpreter->scratch, grid);
    }
    if (!call_builtin(call)->read_board(interpreter->solver, interpreter->scratch, text,
                                        strlen(text), &part, &fault)) {
        return call_count(call) > 0 ? refuse_text(call, text, fault) : call_check(call, false);
    }
    return give_part(call, part, result);
}

static bool call_domineering(const Call *call, Value *result) {
    if (call_count(call) == 1) {
        return call_board(call, result);
    }
    Interpreter *interpreter = call->interpreter;
    int64_t rows = 0;
    int64_t columns = 0;
    Part part;
    return argument_integer(call, 0, &rows) && argument_integer(call, 1, &columns) &&
           call_check(call, domineering_from_size(interpreter->solver, interpreter->scratch, rows,
                                                  columns, &part)) &&
           give_part(call, part, result);
}

static bool call_impartial(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    const Expression *argument = call_argument(call, 0);
    Position position;
    if (!expression_evaluate_as_typed(interpreter, argument, result)) {
        return false;
    }
    if (result->kind == VALUE_RULESET) {
        result->family.ruleset = impartial_ruleset(interpreter->solver, result->family.ruleset);
        return true;
    }
    if (!value_to_position(interpreter, *result, argument->span, &position) ||
        !call_check(call, position_make_impartial(interpreter->solver, interpreter->scratch,
                                                  position, &position))) {
        return false;
    }
    *result = value_from_position(interpreter, position);
    return true;
}

// clang-format off
#define FAMILY_ROW(name, ...) \
    {{#name, __VA_ARGS__}, .alone = ruleset_alone, .make_ruleset = name##_ruleset},
#define BOARD_ROW(name, ...) \
    {{#name, __VA_ARGS__}, .call = call_board, 1, 1, .read_board = name##_from_text},
#define SIZED_BOARD_ROW(name, ...) \
    {{#name, __VA_ARGS__}, .call = call_board, 1, 2, .read_board = name##_from_text},

static const Builtin rows[] = {
    {{"nim", "nim(a/b/c)", "Heaps, from any one of which a move takes any number.",
      "outcome(nim(1/3/5/7))", "P"}, .call = call_nim, 0, ANY_NUMBER, .notation = CALL_SLASHES,
     .alone = ruleset_alone, .make_ruleset = nim_ruleset},
    {{"subtraction", "subtraction({2,5}, n), subtraction({2,5}, {1,2,3}, n)",
      "A heap from which a move takes a number in the set, or in that player's set.",
      "grundy(subtraction({2,5}, 12))", "2"}, .call = call_subtraction, 1, 3},
    {{"octal", "octal(\"0.77\", n)", "The take-and-break game with this code, on a heap.",
      "grundy(octal(\"0.77\", 5))", "4"}, .call = call_octal, 1, 2},
    HEAP_GAMES(FAMILY_ROW)
    {{"wythoff", "wythoff(m, n)", "Two heaps; a move takes from one, or equally from both.",
      "outcome(wythoff(3, 5))", "P"}, .call = call_wythoff, 2, 2},
    PARTITION_GAMES(FAMILY_ROW)
    {{"hackenbush", "hackenbush(BBR), hackenbush(\"0-1:B 1-2:R\")",
      "Edges from the ground: Left cuts blue, Right red, and either green.",
      "hackenbush(BBR)", "3/2"}, .call = call_board, 0, 1, .read_board = hackenbush_from_text,
     .notation = CALL_EDGES, .letters = "BRG"},
    {{"domineering", "domineering(rows, columns), domineering(\"..#/...\")",
      "A board on which Left places vertical dominoes and Right horizontal ones.",
      "domineering(2, 3)", "{2|-1/2}"}, .call = call_domineering, 1, 2,
     .read_board = domineering_from_text},
    BOARD_GAMES(BOARD_ROW)
    SIZED_BOARD_GAMES(SIZED_BOARD_ROW)
    {{"impartial", "impartial(G)", "A position or ruleset in which either player may make any move of G.",
      "grundy(impartial(domineering(2, 3)))", "1"}, .call = call_impartial, 1, 1},
};
// clang-format on

const Topic ruleset_functions = {"rulesets", rows, COUNT_OF(rows)};
