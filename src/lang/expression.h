// Parsing and evaluating expressions. A parsed expression lives as long as its interpreter, with
// its names already resolved, so parse once and evaluate for each case.
#pragma once

#include "lang/value.h"

typedef struct Expression Expression;

// An expression, then perhaps a label in quotes.
typedef struct {
    const Expression *expression;
    const Expression *second; // of a pair
    Span label;               // raw, without its quotes; the all-zero span if there is none
} Item;

const Expression *expression_parse(Interpreter *interpreter, const Scope *scope, Span text);
bool item_parse(Interpreter *interpreter, const Scope *scope, Span text, Item *item);
// `G, H`, then perhaps a label.
bool item_parse_pair(Interpreter *interpreter, const Scope *scope, Span text, Item *item);

Span expression_span(const Expression *expression);

// The value lives in the scratch arena.
bool expression_evaluate(Interpreter *interpreter, const Expression *expression, Value *value);
bool expression_evaluate_truth(Interpreter *interpreter, const Expression *expression, bool *truth);
// Parses and evaluates.
bool text_evaluate(Interpreter *interpreter, const Scope *scope, Span text, Value *value);
