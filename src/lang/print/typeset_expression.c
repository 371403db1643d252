// Expressions as written, in the notation of the books.
#include "base/utf8.h"
#include "lang/as_typed.h"
#include "lang/builtins/builtin.h"
#include "lang/print/printer.h"

#include <string.h>

// Values that would add more characters than this leave the names in their place.
enum { LONGEST_VALUES = 200 };

typedef struct {
    Printer printer;
    bool in_case; // a loop's names give way to their values, or to the games typed for them
} Setter;

static void set(Setter *setter, const Expression *expression);

static void set_symbol(Setter *setter, const char *unicode, const char *plain, const char *latex) {
    print_rich(&setter->printer, rich_symbol(setter->printer.arena, unicode, plain, latex));
}

static void set_keyword(Setter *setter, const char *spaced) {
    print_rich(&setter->printer, rich_text(setter->printer.arena, spaced));
}

static void set_operator(Setter *setter, Operator operation) {
    static const Sign signs[] = {
        [OPERATOR_MULTIPLY] = SIGN_TIMES,    [OPERATOR_ADD] = SIGN_PLUS,
        [OPERATOR_SUBTRACT] = SIGN_MINUS,    [OPERATOR_PLUS_MINUS] = SIGN_PLUS_MINUS,
        [OPERATOR_EQUAL] = SIGN_EQUAL,       [OPERATOR_UNEQUAL] = SIGN_UNEQUAL,
        [OPERATOR_LESS] = SIGN_LESS,         [OPERATOR_AT_MOST] = SIGN_AT_MOST,
        [OPERATOR_GREATER] = SIGN_GREATER,   [OPERATOR_AT_LEAST] = SIGN_AT_LEAST,
        [OPERATOR_CONFUSED] = SIGN_CONFUSED,
    };
    static const char *const others[][3] = {
        [OPERATOR_DIVIDE] = {"/", "/", "/"},
        [OPERATOR_REMAINDER] = {" mod ", " % ", " \\bmod "},
        [OPERATOR_RANGE] = {THIN_SPACE ".." THIN_SPACE, "..", "\\,..\\,"},
        [OPERATOR_INTERSECT] = {" ∩ ", " ∩ ", " \\cap "},
        [OPERATOR_UNION] = {" ∪ ", " ∪ ", " \\cup "},
        [OPERATOR_WITHOUT] = {" ∖ ", " ∖ ", " \\setminus "},
        [OPERATOR_IN] = {" ∈ ", " in ", " \\in "},
        [OPERATOR_NOT_IN] = {" ∉ ", " not in ", " \\notin "},
        [OPERATOR_AND] = {" ∧ ", " and ", " \\land "},
        [OPERATOR_OR] = {" ∨ ", " or ", " \\lor "},
        [OPERATOR_IMPLIES] = {" ⇒ ", " implies ", " \\implies "},
        [OPERATOR_IFF] = {" ⇔ ", " iff ", " \\iff "},
    };
    if (others[operation][0]) {
        set_symbol(setter, others[operation][0], others[operation][1], others[operation][2]);
    } else {
        print_sign(&setter->printer, signs[operation]);
    }
}

static bool is_replaced(const Setter *setter, const Expression *expression) {
    return setter->in_case && expression->kind == EXPRESSION_BOUND &&
           expression->binding->follows_case && expression->binding->kind == BINDING_VALUE;
}

// The value of such a game may be the answer to the figure's question.
static const Expression *typed_replacement(const Setter *setter, const Expression *expression) {
    return is_replaced(setter, expression) && expression->binding->value.kind <= VALUE_GAME &&
                   printer_is_going(&setter->printer)
               ? expression_typed_game(expression)
               : NULL;
}

static void set_in_parentheses(Setter *setter, const Expression *expression) {
    print_sign(&setter->printer, SIGN_OPEN_PARENTHESIS);
    set(setter, expression);
    print_sign(&setter->printer, SIGN_CLOSE_PARENTHESIS);
}

// Whether the value would be misread beside an operator that binds more tightly than a sum.
static bool is_compound(const Setter *setter, Value value) {
    NumberUpStar leaf;
    switch (value.kind) {
    case VALUE_NUMBER:
        return number_sign(value.number) < 0 || !number_is_integer(value.number);
    case VALUE_GAME:
        return !game_as_number_up_star(setter->printer.interpreter->engine, value.game, &leaf) ||
               leaf.number.numerator != 0;
    default:
        return value.kind == VALUE_POSITION && value.position->count > 1;
    }
}

// A name or a pasted fraction needed no parentheses, but what stands for it may.
static void set_tight(Setter *setter, const Expression *expression) {
    const Expression *typed = typed_replacement(setter, expression);
    if (typed) {
        (typed->kind == EXPRESSION_GAME ? set : set_in_parentheses)(setter, typed);
        return;
    }
    const bool needs_parentheses =
        is_replaced(setter, expression)
            ? is_compound(setter, expression->binding->value)
            : expression_is_numeral(expression) && is_compound(setter, expression->constant) &&
                  !memchr(expression->span.text, '.', expression->span.length);
    (needs_parentheses ? set_in_parentheses : set)(setter, expression);
}

static void set_items(Setter *setter, const Expression *expression, size_t first, size_t end,
                      Sign separator) {
    for (size_t index = first; index < end; index++) {
        if (index > first) {
            print_sign(&setter->printer, separator);
        }
        set(setter, expression->operands[index]);
    }
}

static void set_enclosed(Setter *setter, const Expression *expression, size_t first, Sign opener,
                         Sign separator) {
    print_sign(&setter->printer, opener);
    set_items(setter, expression, first, expression->count, separator);
    if (expression->kind == EXPRESSION_LIST && expression->count == 1) {
        print_sign(&setter->printer, SIGN_TIGHT_COMMA);
    }
    print_sign(&setter->printer, opener + 1);
}

// A script needs no parentheses.
static Rich *set_script(Setter *setter, RichKind kind, const Expression *expression) {
    const PrinterTarget outer = printer_open(&setter->printer, kind);
    set(setter, expression_ungrouped(expression));
    return printer_close(&setter->printer, outer);
}

static void set_constant(Setter *setter, const Expression *expression) {
    const Span span = expression->span;
    const bool is_decimal = expression_is_numeral(expression) && *span.text != '\\' &&
                            memchr(span.text, '.', span.length);
    const bool is_edges = expression->constant.kind == VALUE_TEXT && strchr("BRG", *span.text);
    if (is_decimal || is_edges) {
        const char *typed = span_string(setter->printer.arena, span);
        print_rich(&setter->printer, typeset_function_name(setter->printer.arena, typed));
    } else {
        print_value(&setter->printer, expression->constant);
    }
}

static void set_literal(Setter *setter, const Expression *expression) {
    const Literal *literal = expression->literal;
    if (expression->count == 0) {
        print_number_up_star(&setter->printer, literal->number, literal->ups, literal->star);
        return;
    }
    if (number_sign(literal->number) != 0 || literal->ups != 0) {
        print_number_up_star(&setter->printer, literal->number, literal->ups, 0);
        print_sign(&setter->printer, SIGN_UNWRITTEN_PLUS);
    }
    print_sign(&setter->printer, SIGN_STAR);
    const Expression *size = expression->operands[0];
    const bool was_script = size->kind == EXPRESSION_GROUP && size->tex_braces;
    (was_script && size->operands[0]->count > 0 ? set_in_parentheses : set)(setter, size);
}

static CallNotation notation_of(const Expression *call) {
    const Expression *callee = call->operands[0];
    return callee->kind == EXPRESSION_BUILTIN ? callee->builtin->notation : CALL_PLAIN;
}

static void set_call(Setter *setter, const Expression *call) {
    const Expression *callee = call->operands[0];
    const CallNotation notation = notation_of(call);
    const bool is_floor = notation == CALL_FLOOR;
    if (is_floor || notation == CALL_CEILING) {
        set_symbol(setter, is_floor ? "⌊" : "⌈", is_floor ? "floor(" : "ceil(",
                   is_floor ? "\\lfloor" : "\\lceil");
        set(setter, call->operands[1]);
        set_symbol(setter, is_floor ? "⌋" : "⌉", ")", is_floor ? "\\rfloor" : "\\rceil");
    } else if (notation == CALL_TINY || notation == CALL_MINY) {
        print_tiny(&setter->printer, notation == CALL_TINY ? SIGN_TINY : SIGN_MINY,
                   set_script(setter, RICH_SUBSCRIPT, call->operands[1]));
    } else if (notation == CALL_UNSEEN) {
        const bool has_operator = call->operands[1]->kind >= EXPRESSION_LOOP;
        (has_operator ? set_in_parentheses : set_tight)(setter, call->operands[1]);
    } else if (call->count == 2 && call->operands[1]->kind == EXPRESSION_PARTITION &&
               call->span.text[call->span.length - 1] == ']') {
        set(setter, callee);
        set(setter, call->operands[1]);
    } else {
        set(setter, callee);
        set_enclosed(setter, call, 1, SIGN_OPEN_PARENTHESIS,
                     call->has_slashes ? SIGN_SLASH : SIGN_COMMA);
    }
}

static void set_bound(Setter *setter, const Expression *expression) {
    const Binding *binding = expression->binding;
    Arena *arena = setter->printer.arena;
    const Expression *typed = typed_replacement(setter, expression);
    if (typed) {
        set(setter, typed);
        return;
    }
    if (is_replaced(setter, expression)) {
        print_value(&setter->printer, binding->value);
        return;
    }
    const bool is_applied = binding->kind == BINDING_FUNCTION ||
                            (binding->is_definition && binding->value.kind == VALUE_RULESET);
    print_rich(&setter->printer, is_applied && utf8_count(binding->name, strlen(binding->name)) > 2
                                     ? typeset_function_name(arena, binding->name)
                                     : typeset_name(arena, binding->name));
}

// As in 2n, 2(n + 1) and a⌊n/a⌋.
static bool is_juxtaposed(const Setter *setter, const Expression *product) {
    const Expression *left = product->operands[0];
    const Expression *right = product->operands[1];
    while (expression_is_operation(right, OPERATOR_POWER)) {
        right = right->operands[0];
    }
    const bool is_letter = right->kind == EXPRESSION_BOUND && !is_replaced(setter, right) &&
                           utf8_count(right->binding->name, strlen(right->binding->name)) == 1;
    const bool is_floor = right->kind == EXPRESSION_CALL && notation_of(right) == CALL_FLOOR;
    if (expression_is_numeral(left)) {
        return is_letter || is_floor || (right->kind == EXPRESSION_GROUP && !right->tex_braces);
    }
    return left->kind == EXPRESSION_BOUND && is_floor;
}

// The digits of a whole number that is typed, or that stands for a name; else NULL.
static const Rich *digits_of(const Setter *setter, const Expression *expression) {
    const bool is_typed = expression_is_numeral(expression) &&
                          !memchr(expression->span.text, '.', expression->span.length);
    if (!is_typed && (!is_replaced(setter, expression) || typed_replacement(setter, expression))) {
        return NULL;
    }
    const Value value = is_typed ? expression->constant : expression->binding->value;
    return value.kind == VALUE_NUMBER && number_is_small_integer(value.number) &&
                   value.number.numerator >= 0
               ? rich_integer(setter->printer.arena, value.number.numerator)
               : NULL;
}

// Stacks one whole number over another, so that 1/2 looks the same typed as computed.
static bool set_fraction(Setter *setter, const Expression *quotient) {
    const Expression *left = quotient->operands[0];
    const bool is_negative = left->kind == EXPRESSION_NEGATE;
    const Rich *above = digits_of(setter, is_negative ? left->operands[0] : left);
    const Rich *below = above ? digits_of(setter, quotient->operands[1]) : NULL;
    if (below && is_negative) {
        print_sign(&setter->printer, SIGN_NEGATIVE);
    }
    if (below) {
        print_rich(&setter->printer, rich_fraction(setter->printer.arena, above, below, false));
    }
    return below != NULL;
}

static void set_operation(Setter *setter, const Expression *expression) {
    const Operator operation = expression->operation;
    const Expression *right = expression->operands[1];
    if (operation == OPERATOR_DIVIDE && set_fraction(setter, expression)) {
        return;
    }
    (operation <= OPERATOR_REMAINDER ? set_tight : set)(setter, expression->operands[0]);
    if (operation == OPERATOR_POWER) {
        print_rich(&setter->printer, set_script(setter, RICH_SUPERSCRIPT, right));
        return;
    }
    if (operation == OPERATOR_MULTIPLY && is_juxtaposed(setter, expression)) {
        set_symbol(setter, "", "*", "");
    } else {
        set_operator(setter, operation);
    }
    const bool is_tight = operation <= OPERATOR_REMAINDER ||
                          ((operation == OPERATOR_SUBTRACT || operation == OPERATOR_PLUS_MINUS) &&
                           is_replaced(setter, right));
    (is_tight ? set_tight : set)(setter, right);
}

static void set_clause(Setter *setter, const Loop *loop, const Clause *clause) {
    if (clause->unpacks) {
        print_sign(&setter->printer, SIGN_OPEN_PARENTHESIS);
    }
    for (size_t index = 0; index < clause->name_count; index++) {
        if (index > 0) {
            print_sign(&setter->printer, SIGN_COMMA);
        }
        print_rich(&setter->printer, typeset_name(setter->printer.arena,
                                                  loop_name(loop, clause->first_name + index)));
    }
    if (clause->unpacks) {
        print_sign(&setter->printer, SIGN_CLOSE_PARENTHESIS);
    }
    if (clause->varies) {
        set_operator(setter, OPERATOR_IN);
    } else {
        print_sign(&setter->printer, SIGN_DEFINE);
    }
    set(setter, clause->source);
    if (clause->condition) {
        set_symbol(setter, ", ", " if ", ",\\ ");
        set(setter, clause->condition);
    }
}

static void set_loop(Setter *setter, const Expression *expression) {
    const Loop *loop = expression->loop;
    set(setter, expression->operands[0]);
    set_symbol(setter, " : ", " for ", " : ");
    for (size_t index = 0; index < loop->clauses.count; index++) {
        if (index > 0) {
            print_sign(&setter->printer, SIGN_COMMA);
        }
        set_clause(setter, loop, &loop->clauses.items[index]);
    }
}

typedef struct {
    Setter *setter;
    const Expression *game;
} GameSetter;

static void set_side(Printer *printer, Player player, const void *context) {
    const GameSetter *game_setter = context;
    const Expression *game = game_setter->game;
    const size_t first = player == PLAYER_LEFT ? 0 : game->left_count;
    const size_t end = player == PLAYER_LEFT ? game->left_count : game->count;
    for (size_t index = first; index < end; index++) {
        if (index > first) {
            print_rich(printer, rich_form_sign(FORM_LEFT));
        }
        set(game_setter->setter, game->operands[index]);
    }
}

static void set_prefixed(Setter *setter, const Expression *expression) {
    const Expression *operand = expression->operands[0];
    if (expression->kind == EXPRESSION_NOT) {
        // ¬ binds more tightly in the books than `not` does here.
        set_symbol(setter, "¬", "not ", "\\lnot");
        (operand->kind == EXPRESSION_COMPARISON ? set_in_parentheses : set)(setter, operand);
        return;
    }
    print_sign(&setter->printer,
               expression->kind == EXPRESSION_NEGATE ? SIGN_NEGATIVE : SIGN_SWITCH);
    (is_replaced(setter, operand) ? set_tight : set)(setter, operand);
}

static void set(Setter *setter, const Expression *expression) {
    static const char *const if_words[] = {"if ", " then ", " else "};
    Printer *printer = &setter->printer;
    switch (expression->kind) {
    case EXPRESSION_CONSTANT:
        set_constant(setter, expression);
        break;
    case EXPRESSION_LITERAL:
        set_literal(setter, expression);
        break;
    case EXPRESSION_BOUND:
        set_bound(setter, expression);
        break;
    case EXPRESSION_BUILTIN:
        print_rich(printer, typeset_function_name(printer->arena, expression->builtin->help.name));
        break;
    case EXPRESSION_CALL:
        set_call(setter, expression);
        break;
    case EXPRESSION_GROUP:
        (expression->tex_braces ? set : set_in_parentheses)(setter, expression->operands[0]);
        break;
    case EXPRESSION_LIST:
        set_enclosed(setter, expression, 0, SIGN_OPEN_PARENTHESIS, SIGN_COMMA);
        break;
    case EXPRESSION_SET:
        set_enclosed(setter, expression, 0, SIGN_OPEN_BRACE, SIGN_COMMA);
        break;
    case EXPRESSION_PARTITION:
        set_enclosed(setter, expression, 0, SIGN_OPEN_BRACKET, SIGN_TIGHT_COMMA);
        break;
    case EXPRESSION_GAME:
        print_braces(printer, set_side, &(GameSetter){setter, expression});
        break;
    case EXPRESSION_LOOP:
        set_loop(setter, expression);
        break;
    case EXPRESSION_NEGATE:
    case EXPRESSION_SWITCH:
    case EXPRESSION_NOT:
        set_prefixed(setter, expression);
        break;
    case EXPRESSION_COMPARISON:
    case EXPRESSION_IF:
        for (size_t index = 0; index < expression->count; index++) {
            if (expression->kind == EXPRESSION_IF) {
                set_keyword(setter, if_words[index]);
            } else if (index > 0) {
                set_operator(setter, expression->links[index - 1]);
            }
            set(setter, expression->operands[index]);
        }
        break;
    default:
        set_operation(setter, expression);
    }
}

static const Rich *typeset(Interpreter *interpreter, Arena *arena, const Expression *expression,
                           bool in_case) {
    // Only a value can fail to print, so the expression as written needs no interpreter.
    Setter setter = {printer_for_formula(in_case ? interpreter : NULL, arena), in_case};
    setter.printer.room = in_case ? 4 * expression->span.length + LONGEST_VALUES : SIZE_MAX;
    set(&setter, expression);
    return printer_is_going(&setter.printer) ? setter.printer.group : NULL;
}

const Rich *typeset_expression(Interpreter *interpreter, Arena *arena,
                               const Expression *expression) {
    return typeset(interpreter, arena, expression, false);
}

const Rich *typeset_expression_in_case(Interpreter *interpreter, Arena *arena,
                                       const Expression *expression) {
    const Rich *rich = typeset(interpreter, arena, expression, true);
    return rich ? rich : typeset_expression(interpreter, arena, expression);
}
