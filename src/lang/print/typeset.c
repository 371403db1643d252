#include "lang/print/printer.h"
#include "theory/thermograph.h"

#include <string.h>

enum { USUAL_LONGEST = 120 };

bool typeset_shortens(const Typesetter *typesetter, Game game) {
    NumberUpStar leaf;
    if (game_as_number_up_star(typesetter->interpreter->engine, game, &leaf)) {
        return false;
    }
    Arena arena = {0};
    Buffer text = {0};
    Printer trial = {.interpreter = typesetter->interpreter,
                     .arena = &arena,
                     .out = &text,
                     .room = typesetter->longest ? typesetter->longest : USUAL_LONGEST};
    print_game(&trial, game);
    buffer_finish(&text);
    arena_finish(&arena);
    return trial.overflowed;
}

const Rich *typeset_shortened(const Typesetter *typesetter, Game game) {
    Engine *engine = typesetter->interpreter->engine;
    Arena *arena = typesetter->words.arena;
    Dyadic mean;
    Dyadic temperature;
    if (!game_mean(engine, game, &mean) || !game_temperature(engine, game, &temperature)) {
        return NULL;
    }
    return words_say(typesetter->words, "⟨shortened: stops {1} and {2}, mean {3}, temperature {4}⟩",
                     typeset_dyadic(arena, game_stop(engine, game, PLAYER_LEFT)),
                     typeset_dyadic(arena, game_stop(engine, game, PLAYER_RIGHT)),
                     typeset_dyadic(arena, mean), typeset_dyadic(arena, temperature));
}

const Rich *typeset_value(const Typesetter *typesetter, Value value, Span span) {
    Interpreter *interpreter = typesetter->interpreter;
    if (value.kind == VALUE_TEXT) {
        return value.shown ? rich_copy(typesetter->words.arena, value.shown->name)
                           : rich_text(typesetter->words.arena, value.text);
    }
    Printer printer = printer_for_formula(interpreter, typesetter->words.arena);
    printer.notation = typesetter->notation;
    printer.shortener = typesetter;
    print_value(&printer, value);
    if (value.kind == VALUE_TRUTH ||
        (value.kind == VALUE_GAME && typeset_shortens(typesetter, value.game))) {
        printer.group->kind = RICH_SEQUENCE;
    }
    return interpreter_check(interpreter, printer_check(&printer), span) ? printer.group : NULL;
}

const Rich *typeset_game(const Typesetter *typesetter, Game game, Span span) {
    Value value;
    return game_to_value(typesetter->interpreter, game, span, &value)
               ? typeset_value(typesetter, value, span)
               : NULL;
}

const Rich *typeset_result(const Typesetter *typesetter, Value value, Span span) {
    return value_as_result(typesetter->interpreter, value, span, &value)
               ? typeset_value(typesetter, value, span)
               : NULL;
}

const Rich *typeset_position(const Typesetter *typesetter, Position position, Span span) {
    return typeset_value(typesetter, (Value){.kind = VALUE_POSITION, .position = &position}, span);
}

const Rich *typeset_inline(const Typesetter *typesetter, const Scope *scope, Span text) {
    const Value *pictured = NULL;
    return typeset_inline_pictured(typesetter, scope, text, &pictured);
}

const Rich *typeset_inline_pictured(const Typesetter *typesetter, const Scope *scope, Span text,
                                    const Value **pictured) {
    Interpreter *interpreter = typesetter->interpreter;
    // The results may be going to the scratch arena itself, so it cannot simply be released.
    Arena *outer = interpreter->scratch;
    Arena scratch = {0};
    interpreter->scratch = &scratch;
    Value value;
    const Rich *rich = text_evaluate(interpreter, scope, text, &value)
                           ? typeset_result(typesetter, value, span_trim(text))
                           : NULL;
    *pictured = rich && value_pictured(value)
                    ? value_pictured(value_keep(typesetter->words.arena, value))
                    : NULL;
    interpreter->scratch = outer;
    arena_finish(&scratch);
    return rich;
}

const Rich *typeset_number(Arena *arena, Number number) {
    Printer printer = printer_for_formula(NULL, arena);
    print_number(&printer, number);
    return printer.group;
}

const Rich *typeset_dyadic(Arena *arena, Dyadic dyadic) {
    return typeset_number(arena, number_from_dyadic(dyadic));
}

const Rich *typeset_partition(Arena *arena, Partition partition, PartitionNotation notation) {
    Printer printer = printer_for_formula(NULL, arena);
    printer.notation = notation;
    printer.room = SIZE_MAX;
    print_partition(&printer, partition);
    return printer.group;
}

const Rich *typeset_outcome(Arena *arena, Outcome outcome) {
    static const char *const letters[] = {
        [OUTCOME_L] = "L", [OUTCOME_R] = "R", [OUTCOME_N] = "N", [OUTCOME_P] = "P"};
    return rich_wrap(arena, RICH_MATH, rich_calligraphic(arena, letters[outcome]));
}

const Rich *typeset_relation(Arena *arena, Relation relation) {
    const char *text = relation_text(relation);
    return rich_wrap(arena, RICH_MATH,
                     relation == RELATION_CONFUSED ? rich_symbol(arena, "‖", text, "\\parallel")
                                                   : rich_symbol(arena, text, text, text));
}

const Rich *typeset_name(Arena *arena, const char *name) {
    size_t stem = strlen(name);
    while (stem > 1 && name[stem - 1] >= '0' && name[stem - 1] <= '9') {
        stem--;
    }
    Rich *formula = rich_group(arena, RICH_MATH);
    rich_append(arena, formula, rich_variable(arena, arena_substring(arena, name, stem)));
    if (name[stem]) {
        const Rich *digits = rich_symbol(arena, name + stem, name + stem, name + stem);
        rich_append(arena, formula,
                    rich_with_plain(arena, rich_wrap(arena, RICH_SUBSCRIPT, digits), name + stem));
    }
    return formula;
}

const Rich *typeset_operator(Arena *arena, const char *plain) {
    const size_t length = strlen(plain);
    for (Sign sign = 0; sign <= SIGN_COMMA; sign++) {
        const char *spaced = sign_rich(sign)->plain;
        spaced += *spaced == ' ';
        if (strncmp(spaced, plain, length) == 0 && spaced[length] == ' ') {
            return sign_rich(sign);
        }
    }
    return rich_symbol(arena, plain, plain, plain);
}
