// Evaluation in which braces keep their options as typed. Private to this layer.
//
// A name from `let` is then evaluated afresh from its definition. Built-in functions still work on
// values, apart from those that only pick from a list or add it up.
#pragma once

#include "lang/eval/runtime.h"

bool expression_evaluate_as_typed(Interpreter *interpreter, const Expression *expression,
                                  Value *value);

// What braces, and ± before several options or a position, give while `keeps_forms` is set.
bool braces_evaluate_as_typed(Interpreter *interpreter, const Expression *braces, Value *value);
bool switch_as_typed(Interpreter *interpreter, Values options, Span span, Value *value);
