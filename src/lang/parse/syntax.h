// The tree that the parser builds, and the names that it refers to. Private to this layer.
#pragma once

#include "lang/eval/loop.h"

typedef struct Builtin Builtin;
typedef struct Binding Binding;
typedef VECTOR(Binding *) Bindings;
typedef VECTOR(Expression *) Expressions;

typedef enum {
    BINDING_VALUE,   // a constant, a parameter, or a name in a loop
    BINDING_FORMULA, // uses the names of a block's loop, so it is computed at each use
    BINDING_FUNCTION,
    BINDING_BROKEN, // its definition failed
} BindingKind;

// No closure outlives its call, so a parameter or a loop's name has one cell: whoever sets it puts
// the old value back afterwards.
struct Binding {
    BindingKind kind;
    const char *name;
    Span span;
    bool is_definition;
    bool follows_case; // it is, or uses, a name of a block's loop
    bool may_split;    // it uses `split`
    Value value;
    Bindings parameters;
    // A value keeps what it was typed as, for `name` and `form`: a `let` always, and a loop's name
    // when that is known.
    const Expression *body;
};

typedef enum {
    OPERATOR_POWER,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_REMAINDER,
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_PLUS_MINUS,
    OPERATOR_RANGE,
    OPERATOR_INTERSECT,
    OPERATOR_UNION,
    OPERATOR_WITHOUT,
    OPERATOR_EQUAL,
    OPERATOR_UNEQUAL,
    OPERATOR_LESS,
    OPERATOR_AT_MOST,
    OPERATOR_GREATER,
    OPERATOR_AT_LEAST,
    OPERATOR_CONFUSED,
    OPERATOR_IN,
    OPERATOR_NOT_IN,
    OPERATOR_AND,
    OPERATOR_OR,
    OPERATOR_IMPLIES,
    OPERATOR_IFF,
} Operator;

typedef enum {
    EXPRESSION_CONSTANT,
    EXPRESSION_LITERAL, // its one operand, if any, gives the star
    EXPRESSION_NAME,    // until it is resolved to one of the next two
    EXPRESSION_BOUND,
    EXPRESSION_BUILTIN,
    EXPRESSION_CALL,  // the function or ruleset, then the arguments
    EXPRESSION_GROUP, // parentheses
    EXPRESSION_LIST,
    EXPRESSION_SET,
    EXPRESSION_GAME, // Left's options, then Right's
    EXPRESSION_PARTITION,
    EXPRESSION_REPEAT, // a part and its count
    EXPRESSION_LOOP,   // its operand is the item; this and the rest have an operator
    EXPRESSION_RANGE,
    EXPRESSION_NEGATE,
    EXPRESSION_SWITCH,
    EXPRESSION_ARITHMETIC,
    EXPRESSION_COMPARISON, // a chain
    EXPRESSION_NOT,
    EXPRESSION_LOGIC,
    EXPRESSION_IF,
} ExpressionKind;

// A way to write a call besides f(a, b).
typedef enum {
    CALL_PLAIN,
    CALL_SLASHES, // f(a/b/c)
    CALL_EDGES,   // f(BBR), where a bare word of the row's `letters` is text
    CALL_FLOOR,   // ⌊x⌋; each of these four belongs to one row
    CALL_CEILING,
    CALL_TINY, // ⧾, with a subscript
    CALL_MINY,
    CALL_UNSEEN, // typeset as its argument, since it only says how to take that
} CallNotation;

// A numeral with arrows and a star.
typedef struct {
    Number number;
    int64_t ups;
    int64_t star;
    size_t doubtful_star; // in 2*3, the length of the text before the star; else 0
} Literal;

struct Expression {
    ExpressionKind kind;
    uint32_t depth;
    Span span;
    Expression **operands;
    size_t count;
    union {
        Value constant;
        Literal *literal;
        const char *name;
        const Binding *binding;
        const Builtin *builtin;
        Operator operation;
        const Operator *links; // between the operands of a chain
        size_t left_count;     // of a game
        bool tex_braces;       // of a group: it is only TeX's grouping
        bool has_slashes;      // of a call: they separate its heaps
        Loop *loop;
    };
};

// `a in xs`, `(a, b) in pairs` or `b = a + 1`, then perhaps `if` and a condition.
typedef struct {
    size_t first_name;
    size_t name_count;
    bool unpacks;
    bool varies; // written with `in`
    Expression *source;
    Expression *condition; // may be NULL
} Clause;

struct Loop {
    Span span;
    Bindings names;
    VECTOR(Clause) clauses;
    Scope *scope; // only for a block's loop
};

// Looks through parentheses.
static inline const Expression *expression_ungrouped(const Expression *expression) {
    while (expression->kind == EXPRESSION_GROUP) {
        expression = expression->operands[0];
    }
    return expression;
}

// Looks through parentheses, and through names to what they were typed as.
static inline const Expression *expression_definition(const Expression *expression) {
    expression = expression_ungrouped(expression);
    while (expression->kind == EXPRESSION_BOUND && expression->binding->body) {
        expression = expression_ungrouped(expression->binding->body);
    }
    return expression;
}

// Whether, directly inside brackets, it stands for its items.
static inline bool expression_spreads(const Expression *expression) {
    return expression->kind == EXPRESSION_RANGE || expression->kind == EXPRESSION_LOOP;
}

static inline bool expression_is_operation(const Expression *expression, Operator operation) {
    return expression->kind == EXPRESSION_ARITHMETIC && expression->operation == operation;
}

static inline bool expression_is_numeral(const Expression *expression) {
    return expression->kind == EXPRESSION_CONSTANT && expression->constant.kind == VALUE_NUMBER;
}
