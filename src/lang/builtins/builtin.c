#include "lang/builtins/builtin.h"

#include <string.h>

static const Topic *const topics[] = {
    &game_functions,       &operator_functions, &position_functions,  &form_functions,
    &ruleset_functions,    &library_functions,  &board_functions,     &graph_functions,
    &move_functions,       &sequence_functions, &partition_functions, &number_functions,
    &collection_functions, &exam_functions,
};

size_t help_topic_count(void) {
    return COUNT_OF(topics);
}

const char *help_topic_name(size_t topic) {
    return topics[topic]->name;
}

size_t help_function_count(size_t topic) {
    return topics[topic]->count;
}

const FunctionHelp *help_function(size_t topic, size_t index) {
    return &topics[topic]->rows[index].help;
}

// The first row that has the name or, if that is NULL, the notation.
static const Builtin *find(const char *name, CallNotation notation) {
    for (size_t topic = 0; topic < COUNT_OF(topics); topic++) {
        for (size_t index = 0; index < topics[topic]->count; index++) {
            const Builtin *row = &topics[topic]->rows[index];
            if (name ? strcmp(row->help.name, name) == 0 ||
                           (row->alias && strcmp(row->alias, name) == 0)
                     : row->notation == notation) {
                return row;
            }
        }
    }
    return NULL;
}

const Builtin *builtin_find(const char *name) {
    return find(name, CALL_PLAIN);
}

const Builtin *builtin_with_notation(CallNotation notation) {
    return find(NULL, notation);
}

bool builtin_passes_forms_on(const Builtin *builtin) {
    static const char *const names[] = {"sum", "at", "first", "last", "list"};
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        if (strcmp(builtin->help.name, names[index]) == 0) {
            return true;
        }
    }
    return false;
}

const FunctionHelp *help_find(const char *name) {
    const Builtin *builtin = builtin_find(name);
    return builtin ? &builtin->help : NULL;
}

bool argument_value(const Call *call, size_t index, Value *value) {
    return expression_evaluate(call->interpreter, call_argument(call, index), value);
}

#define DEFINE_ARGUMENT(kind, Pointer)                                                             \
    bool argument_##kind(const Call *call, size_t index, Pointer converted) {                      \
        Value value;                                                                               \
        return argument_value(call, index, &value) &&                                              \
               value_to_##kind(call->interpreter, value, call_argument(call, index)->span,         \
                               converted);                                                         \
    }

DEFINE_ARGUMENT(number, Number *)
DEFINE_ARGUMENT(whole, Number *)
DEFINE_ARGUMENT(integer, int64_t *)
DEFINE_ARGUMENT(game, Game *)
DEFINE_ARGUMENT(position, Position *)
DEFINE_ARGUMENT(partition, Partition *)
DEFINE_ARGUMENT(family, Family *)
DEFINE_ARGUMENT(items, Values *)

bool argument_word(const Call *call, size_t index, Word first, Word last, Word *word) {
    Value value;
    if (!argument_value(call, index, &value)) {
        return false;
    }
    if (value.kind != VALUE_WORD || value.word < first || value.word > last) {
        value_mismatch(call->interpreter, value, call_argument(call, index)->span,
                       first == WORD_LEFT ? "left or right" : "best, hottest or sentestrat");
        return false;
    }
    *word = value.word;
    return true;
}

Walk arguments_walk(const Call *call, ItemVisitor visit, void *context) {
    Walk result = WALK_ON;
    for (size_t index = 0; index < call_count(call) && result == WALK_ON; index++) {
        const Expression *argument = call_argument(call, index);
        Value value;
        if (call_count(call) == 1 || expression_spreads(argument)) {
            result = items_walk_or_single(call->interpreter, argument, visit, context);
        } else {
            result = argument_value(call, index, &value)
                         ? item_visit(call->interpreter, visit, context, value, argument->span)
                         : WALK_FAILED;
        }
    }
    return result;
}

void running_set(Running *running, Value value) {
    running->current = 1 - running->current;
    arena_release(&running->arenas[running->current], (ArenaMark){0});
    running->value = value_keep(&running->arenas[running->current], value);
    running->is_set = true;
}

void running_finish(Running *running, Interpreter *interpreter, Value *result) {
    if (running->is_set) {
        *result = value_keep(interpreter->scratch, running->value);
    }
    arena_finish(&running->arenas[0]);
    arena_finish(&running->arenas[1]);
}

Value word_alone(Interpreter *interpreter, const Builtin *builtin) {
    (void)interpreter;
    return (Value){.kind = VALUE_WORD, .word = (Word)builtin->variant};
}
