// The names for problem sheets and exams.
#include "lang/builtins/builtin.h"

void interpreter_set_exam(Interpreter *interpreter, Exam exam) {
    interpreter->exam = exam;
}

static Value version_alone(Interpreter *interpreter, const Builtin *builtin) {
    (void)builtin;
    return value_from_integer(interpreter->exam.version);
}

static Value total_points_alone(Interpreter *interpreter, const Builtin *builtin) {
    (void)builtin;
    return value_from_number(interpreter->exam.total_points);
}

// clang-format off
static const Builtin rows[] = {
    {{"version", "version", "The number of the version being built; 1 if there is only one.",
      "version", "1"}, .alone = version_alone},
    {{"total_points", "total_points", "The sum of the points of the document's exercises.",
      "total_points", "0"}, .alone = total_points_alone},
};
// clang-format on

const Topic exam_functions = {"exams", rows, COUNT_OF(rows)};
