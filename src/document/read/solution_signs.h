// How a solution is told when it is not written in sprig's own way. What is surely one is treated
// as one. What only might be stays, with a warning that students will see it.
#pragma once

#include "document/document.h"
#include "document/read/regexes.h"

// The attribute of an HTML tag that gives it a solution's class.
#define SOLUTION_CLASS                                                                             \
    "\\sclass\\s*=\\s*(?:[\"'](?:[^\"'>]*\\s)?)?(?:[\\w-]+-)?(?:solutions?|answers?)(?=[\\s\"'>])"

// Whether a name or a list of classes has a part that is, or nearly is, a word for a solution or an
// answer in some language.
bool is_solution_name(Span name);

typedef enum { TITLE_OTHER, TITLE_DOUBTFUL, TITLE_SOLUTION } TitleSign;

// "Show the solution" and "Answer to 2(b)" announce a solution; "Solution concepts" is doubtful.
TitleSign title_sign(Span title);

// Whether a line, without its margin, has some tool's markup for a solution or a speaker's notes.
bool line_marks_solution(Regexes *regexes, Span line);
// Whether it starts with a heading or a run-in label that announces one.
bool line_announces_solution(Regexes *regexes, Span line);

void warn_solution_is_cut(const Document *document, Span span);
void warn_solution_is_shown(const Document *document, Span span);
