// Functions that take a game as it was posed, without solving it.
#include "lang/as_typed.h"
#include "lang/builtins/builtin.h"
#include "lang/print/printer.h"
#include "rules/typed_form.h"

static bool call_form(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    const Expression *argument = call_argument(call, 0);
    Value value;
    Position position;
    if (!expression_evaluate_as_typed(interpreter, argument, &value) ||
        !value_to_position(interpreter, value, argument->span, &position)) {
        return false;
    }
    // With no plain value left among its parts, it can be played in misère play too.
    Part *parts = arena_copy(interpreter->scratch, position.parts, position.count, sizeof(Part));
    for (size_t index = 0; index < position.count; index++) {
        if (!parts[index].ruleset &&
            !call_check(call, typed_form_from_position(interpreter->solver,
                                                       position_of_part(&position.parts[index]),
                                                       &parts[index]))) {
            return false;
        }
    }
    position.parts = parts;
    *result = value_from_position(interpreter, position);
    return true;
}

// The variant says whether it is to be drawn.
static bool call_name(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    Arena *arena = interpreter->scratch;
    ShownName *shown = ARENA_NEW(arena, ShownName);
    shown->name = typeset_as_posed(interpreter, call_argument(call, 0));
    if (!shown->name) {
        return false;
    }
    if (call_variant(call)) {
        Value *value = ARENA_NEW(arena, Value);
        if (!expression_evaluate_as_typed(interpreter, call_argument(call, 0), value)) {
            return false;
        }
        if (!value_is_playable(*value) && value->kind != VALUE_PARTITION &&
            !value_is_shape(*value)) {
            return value_mismatch(interpreter, *value, call_argument(call, 0)->span,
                                  "a position, a partition, a board or a graph");
        }
        shown->pictured = value->kind >= VALUE_POSITION ? value : NULL;
    }
    *result = (Value){.kind = VALUE_TEXT,
                      .text = interpreter_intern(interpreter, rich_plain(arena, shown->name)),
                      .shown = shown};
    return true;
}

// clang-format off
static const Builtin rows[] = {
    {{"name", "name(G)", "Text that shows G as it was posed, without solving it.",
      "name({0,-1|1,2} + nim(1/2))", "{0,-1|1,2} + nim(1/2)"}, .call = call_name, 1, 1, false,
     CALL_UNSEEN},
    {{"picture", "picture(G)",
      "A small picture of G for a sentence or a table; where none can stand, its name.",
      "picture(hackenbush(BRR))", "hackenbush(BRR)"}, .call = call_name, 1, 1, true,
     CALL_UNSEEN},
    {{"form", "form(G)", "A position whose moves are the options as typed, nested ones too.",
      "left(form({0,-1|1,2}))", "{-1, 0}"}, .call = call_form, 1, 1, .notation = CALL_UNSEEN},
};
// clang-format on

const Topic form_functions = {"games as posed", rows, COUNT_OF(rows)};
