// What the language knows of the paper that it is setting.
#pragma once

#include "lang/interpreter.h"
#include "lang/number.h"

typedef struct {
    uint32_t version; // from 1
    Number total_points;
} Exam;

// Without it, the version is 1 and there are no points.
void interpreter_set_exam(Interpreter *interpreter, Exam exam);
