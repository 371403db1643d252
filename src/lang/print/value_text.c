#include "lang/print/value_text.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "lang/print/printer.h"

enum { LONGEST_EXCERPT = 80 };

bool value_as_result(Interpreter *interpreter, Value value, Span span, Value *result) {
    Game game = GAME_NONE;
    if (value_is_misere(value)) {
        result->kind = VALUE_OUTCOME;
        return interpreter_check(
            interpreter, position_outcome(interpreter->solver, *value.position, &result->outcome),
            span);
    }
    *result = value;
    return value.kind != VALUE_POSITION || (value_to_game(interpreter, value, span, &game) &&
                                            game_to_value(interpreter, game, span, result));
}

static Printer write_value(Interpreter *interpreter, Value value, TextFormat format, size_t room,
                           Buffer *out) {
    Arena arena = {0};
    PrintedGames earlier = {0};
    Printer printer = {.interpreter = interpreter,
                       .arena = &arena,
                       .out = out,
                       .format = format,
                       .is_text = true,
                       .earlier = &earlier,
                       .room = room};
    print_value(&printer, value);
    key_table_finish(&earlier.games);
    free(earlier.list.items);
    printer.earlier = NULL;
    arena_finish(&arena);
    printer.arena = NULL;
    return printer;
}

bool value_print(Interpreter *interpreter, Value value, TextFormat format, Span span, Buffer *out) {
    const size_t start = out->length;
    if (!value_as_result(interpreter, value, span, &value)) {
        return false;
    }
    const Printer printer = write_value(interpreter, value, format, LIMIT_PRINTED_BYTES, out);
    if (!printer_check(&printer)) {
        buffer_truncate(out, start);
        return interpreter_report_failure(interpreter, span) ||
               (printer.overflowed && value.kind == VALUE_GAME &&
                HINT(interpreter, "ask for its outcome, stops, mean or temperature"));
    }
    return true;
}

const char *value_excerpt(Interpreter *interpreter, Arena *arena, Value value) {
    // The error being explained may be that time has run out, which must not stop the explanation.
    const Budget budget = *interpreter->budget;
    const Failure failure = *interpreter->failure;
    budget_restart(interpreter->budget);
    Buffer text = {0};
    const Printer printer = write_value(interpreter, value, FORMAT_PLAIN, LONGEST_EXCERPT, &text);
    *interpreter->budget = budget;
    *interpreter->failure = failure;
    if (!printer_is_going(&printer)) {
        const size_t kept = text.length < LONGEST_EXCERPT ? text.length : LONGEST_EXCERPT;
        buffer_truncate(&text, utf8_valid_prefix(buffer_text(&text), kept));
        buffer_add(&text, "…");
    }
    return buffer_into_arena(&text, arena);
}
