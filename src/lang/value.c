// Conversions between values and the things of the layers below.
#include "base/limits.h"
#include "lang/eval/author_ruleset.h"
#include "lang/print/value_text.h"
#include "rules/shapes/grid.h"
#include "rules/shapes/simple_graph.h"

Value value_from_game(Interpreter *interpreter, Game game) {
    Dyadic number;
    return game_as_number(interpreter->engine, game, &number)
               ? value_from_number(number_from_dyadic(number))
               : (Value){.kind = VALUE_GAME, .game = game};
}

bool game_to_value(Interpreter *interpreter, Game game, Span span, Value *value) {
    if (!interpreter_check(interpreter, game != GAME_NONE, span)) {
        return false;
    }
    *value = value_from_game(interpreter, game);
    return true;
}

Value value_from_position(Interpreter *interpreter, Position position) {
    if (position.count == 1 && !position.parts[0].ruleset && !position.misere) {
        return value_from_game(interpreter, position.parts[0].value);
    }
    return (Value){.kind = VALUE_POSITION,
                   .position = arena_copy(interpreter->scratch, &position, 1, sizeof position)};
}

bool value_is_misere(Value value) {
    return value.kind == VALUE_POSITION && value.position->misere;
}

const char *value_kind_name(ValueKind kind) {
    static const char *const names[] = {
        [VALUE_NUMBER] = "a number",     [VALUE_GAME] = "a game",
        [VALUE_POSITION] = "a position", [VALUE_PARTITION] = "a partition",
        [VALUE_RULESET] = "a ruleset",   [VALUE_OUTCOME] = "an outcome",
        [VALUE_TRUTH] = "a truth value", [VALUE_TEXT] = "text",
        [VALUE_RELATION] = "a relation", [VALUE_WORD] = "a word",
        [VALUE_LIST] = "a list",         [VALUE_SET] = "a set",
        [VALUE_BOARD] = "a board",       [VALUE_GRAPH] = "a graph",
        [VALUE_MOVE] = "a move",
    };
    return names[kind];
}

bool value_mismatch(Interpreter *interpreter, Value value, Span span, const char *wanted) {
    return FAIL(interpreter, span, "expected %s, but this is %s: %s", wanted,
                value_kind_name(value.kind),
                value_excerpt(interpreter, interpreter->scratch, value));
}

static bool to_number(Interpreter *interpreter, Value value, Span span, const char *wanted,
                      Number *number) {
    Game game = GAME_NONE;
    if (value.kind == VALUE_POSITION) {
        if (!value_to_game(interpreter, value, span, &game)) {
            return false;
        }
        value = value_from_game(interpreter, game);
    }
    if (value.kind != VALUE_NUMBER) {
        value_mismatch(interpreter, value, span, wanted);
        return false;
    }
    *number = value.number;
    return true;
}

bool value_to_number(Interpreter *interpreter, Value value, Span span, Number *number) {
    return to_number(interpreter, value, span, "a number", number);
}

bool value_to_whole(Interpreter *interpreter, Value value, Span span, Number *number) {
    return to_number(interpreter, value, span, "a whole number", number) &&
           (number_is_integer(*number) ||
            FAIL(interpreter, span, "expected a whole number, but this is %s",
                 value_excerpt(interpreter, interpreter->scratch, value_from_number(*number))));
}

bool value_to_integer(Interpreter *interpreter, Value value, Span span, int64_t *integer) {
    Number number = value.number;
    if ((value.kind != VALUE_NUMBER || !number_is_small_integer(number)) &&
        !value_to_whole(interpreter, value, span, &number)) {
        return false;
    }
    if (!number_is_small_integer(number) || llabs(number.numerator) >> LIMIT_GAME_BITS) {
        return FAIL(interpreter, span, "this number is too large here: the limit is %d bits",
                    LIMIT_GAME_BITS);
    }
    *integer = number.numerator;
    return true;
}

bool value_to_dyadic(Interpreter *interpreter, Value value, Span span, Dyadic *dyadic) {
    Number number;
    if (!value_to_number(interpreter, value, span, &number)) {
        return false;
    }
    if (number_as_dyadic(number, dyadic)) {
        return true;
    }
    if (number_is_dyadic(number)) {
        return interpreter_check(interpreter, dyadic_fail_too_large(interpreter->failure), span);
    }
    return FAIL(interpreter, span, "%s is not a game, since its denominator is not a power of two",
                value_excerpt(interpreter, interpreter->scratch, value));
}

static bool refuse_as_game(Interpreter *interpreter, Value value, Span span) {
    value_mismatch(interpreter, value, span, "a game");
    switch (value.kind) {
    case VALUE_PARTITION:
        return HINT(interpreter, "name a ruleset to play on it, as in crim[3,1]");
    case VALUE_BOARD:
    case VALUE_GRAPH:
        return HINT(interpreter, "name a ruleset to play on it");
    case VALUE_RULESET:
        return HINT(interpreter, "give it a heap or a partition to make a position");
    case VALUE_SET:
        return HINT(interpreter, "braces make a game only with a bar, as in {0|1}");
    case VALUE_LIST:
        return HINT(interpreter, "sum(…) adds up a list of games");
    default:
        return false;
    }
}

bool value_to_game(Interpreter *interpreter, Value value, Span span, Game *game) {
    Dyadic number;
    switch (value.kind) {
    case VALUE_GAME:
        *game = value.game;
        return true;
    case VALUE_NUMBER:
        if (!value_to_dyadic(interpreter, value, span, &number)) {
            return false;
        }
        *game = game_from_number(interpreter->engine, number);
        return interpreter_check(interpreter, *game != GAME_NONE, span);
    case VALUE_POSITION:
        return interpreter_check(interpreter,
                                 position_value(interpreter->solver, *value.position, game), span);
    default:
        return refuse_as_game(interpreter, value, span);
    }
}

static bool sum_to_position(Interpreter *interpreter, Values items, Span span, Position *position) {
    VECTOR(Part) parts = {0};
    for (size_t index = 0; index < items.count; index++) {
        const Value item = items.items[index];
        Position term;
        if (!(value_is_playable(item) ? value_to_position(interpreter, item, span, &term)
                                      : refuse_as_game(interpreter, item, span))) {
            return false;
        }
        if (items.count == 1) {
            *position = term;
            return true;
        }
        if (term.misere) {
            return interpreter_check(interpreter, position_fail_misere_sum(interpreter->failure),
                                     span);
        }
        for (size_t part = 0; part < term.count; part++) {
            ARENA_PUSH(interpreter->scratch, &parts, term.parts[part]);
        }
    }
    *position = (Position){.parts = parts.items, .count = parts.count};
    return true;
}

bool value_to_position(Interpreter *interpreter, Value value, Span span, Position *position) {
    if (value.kind == VALUE_POSITION) {
        *position = *value.position;
        return true;
    }
    if (value.kind == VALUE_LIST) {
        return sum_to_position(interpreter, value.list, span, position);
    }
    Part *part = ARENA_NEW(interpreter->scratch, Part);
    *position = position_of_part(part);
    return value_to_game(interpreter, value, span, &part->value);
}

bool value_to_partition(Interpreter *interpreter, Value value, Span span, Partition *partition) {
    if (value.kind != VALUE_PARTITION) {
        value_mismatch(interpreter, value, span, "a partition");
        return (value.kind == VALUE_POSITION &&
                HINT(interpreter, "state(…) gives the partition of a position")) ||
               (value_is_collection(value) && HINT(interpreter, "partition(…) makes one from it"));
    }
    *partition = value.partition;
    return true;
}

bool value_to_truth(Interpreter *interpreter, Value value, Span span, bool *truth) {
    if (value.kind != VALUE_TRUTH) {
        value_mismatch(interpreter, value, span, "true or false");
        return false;
    }
    *truth = value.truth;
    return true;
}

bool value_to_items(Interpreter *interpreter, Value value, Span span, Values *items) {
    if (!value_is_collection(value)) {
        value_mismatch(interpreter, value, span, "a list or a set");
        return value.kind == VALUE_PARTITION &&
               HINT(interpreter, "a list goes in parentheses; parts(…) lists a partition's parts");
    }
    *items = value.list;
    return true;
}

bool value_to_integers(Interpreter *interpreter, Value value, Span span, Integers *integers) {
    Values items;
    if (!value_to_items(interpreter, value, span, &items)) {
        return false;
    }
    int64_t *found = ARENA_ARRAY(interpreter->scratch, int64_t, items.count);
    for (size_t index = 0; index < items.count; index++) {
        if (!value_to_integer(interpreter, items.items[index], span, &found[index])) {
            return false;
        }
    }
    *integers = (Integers){found, integers_sort_distinct(found, items.count)};
    return true;
}

bool value_to_family(Interpreter *interpreter, Value value, Span span, Family *family) {
    if (value.kind != VALUE_RULESET) {
        value_mismatch(interpreter, value, span, "a ruleset");
        return false;
    }
    *family = value.family;
    return true;
}

bool family_apply(Interpreter *interpreter, Family family, Value state, Span span,
                  Value *position) {
    Solver *solver = interpreter->solver;
    Arena *arena = interpreter->scratch;
    Position made;
    int64_t heap = 0;
    bool applied = false;
    const Ruleset *original = impartial_original(family.ruleset);
    if (original != family.ruleset) {
        const Family own = {original, family.misere};
        applied = family_apply(interpreter, own, state, span, position) &&
                  position_make_impartial(solver, arena, *position->position, &made);
    } else if (ruleset_is_authors(family.ruleset)) {
        applied = author_ruleset_apply(interpreter, family, state, span, &made);
    } else if (state.kind == VALUE_PARTITION) {
        applied = interpreter_check(
            interpreter, family_apply_partition(solver, arena, family, state.partition, &made),
            span);
    } else if (!family.ruleset->takes_heaps) {
        value_mismatch(interpreter, state, span, "a partition");
    } else {
        applied = value_to_integer(interpreter, state, span, &heap) &&
                  interpreter_check(interpreter,
                                    family_apply_heap(solver, arena, family, heap, &made), span);
    }
    if (applied) {
        *position = value_from_position(interpreter, made);
    }
    return applied;
}

Picture value_picture(Arena *arena, Value value) {
    switch (value.kind) {
    case VALUE_PARTITION:
        return (Picture){.kind = PICTURE_CELLS,
                         .cells.shape = partition_copy(arena, value.partition)};
    case VALUE_BOARD:
        return grid_picture(arena, value.shape, PIECE_DISC);
    case VALUE_GRAPH:
        return simple_graph_picture(arena, value.shape);
    default:
        return (Picture){.kind = PICTURE_NONE};
    }
}

Value list_from_integers(Interpreter *interpreter, const int64_t *integers, size_t count) {
    Value *items = ARENA_ARRAY(interpreter->scratch, Value, count);
    for (size_t index = 0; index < count; index++) {
        items[index] = value_from_integer(integers[index]);
    }
    return (Value){.kind = VALUE_LIST, .list = {items, count}};
}

bool part_state(Interpreter *interpreter, Part part, Span span, Value *state) {
    part.ruleset = part.ruleset ? impartial_original(part.ruleset) : NULL;
    if (part.ruleset && ruleset_is_authors(part.ruleset)) {
        *state = author_state_decode(interpreter->scratch, part.state);
        return true;
    }
    StateData data;
    if (!interpreter_check(
            interpreter, part_data(interpreter->solver, interpreter->scratch, part, &data), span)) {
        return false;
    }
    switch (data.kind) {
    case DATA_NUMBER:
        *state = value_from_integer(data.number);
        break;
    case DATA_PARTITION:
        *state = value_from_partition(data.partition);
        break;
    case DATA_LIST:
        *state = list_from_integers(interpreter, data.list.items, data.list.count);
        break;
    case DATA_BOARD:
        *state = (Value){.kind = VALUE_BOARD, .shape = data.board};
        break;
    case DATA_TEXT:
        *state = (Value){.kind = VALUE_TEXT, .text = interpreter_intern(interpreter, data.text)};
        break;
    }
    return true;
}
