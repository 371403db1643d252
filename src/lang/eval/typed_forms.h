// Evaluation in which braces keep their options as typed. Private to this layer.
//
// A name from `let` is then evaluated afresh from its definition. Built-in functions still work on
// values, apart from those that only pick from a list or add it up.
#pragma once

#include "lang/as_typed.h"
#include "lang/eval/runtime.h"

// What braces, and ± before several options or a position, give while `keeps_forms` is set.
bool braces_evaluate_as_typed(Interpreter *interpreter, const Expression *braces, Value *value);
bool switch_as_typed(Interpreter *interpreter, Values options, Span span, Value *value);

// Which of the typed games of a set has this value; NULL if none has. False after an error.
bool set_find_typed_game(Interpreter *interpreter, const Expression *set, Value member,
                         const Expression **typed);
