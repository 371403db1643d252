// What the language knows of the paper that it is setting.
#pragma once

#include "lang/interpreter.h"
#include "lang/number.h"

typedef struct {
    uint32_t version; // from 1
    Number total_points;
    uint64_t seed;
} Exam;

// Without it, the version is 1 and there are no points.
void interpreter_set_exam(Interpreter *interpreter, Exam exam);
// Only the key runs a solution, so a draw there could not be the same in both editions.
void interpreter_set_in_solution(Interpreter *interpreter, bool in_solution);
// The name that a `let` gives a value; absent for a function, a ruleset or anything else.
Span definition_value_name(Interpreter *interpreter, Span text);
