// Gives each name its meaning and checks the number of arguments, before anything is evaluated.
#include "base/suggestion.h"
#include "lang/builtins/builtin.h"
#include "lang/parse/parser.h"

#include <string.h>

typedef struct {
    Interpreter *interpreter;
    const Scope *scope;
    Bindings locals; // on the heap, innermost last
    Span follows_case;
    bool allows_draws;
    bool may_split;
} Resolver;

static bool resolve(Resolver *resolver, Expression *expression);

static const Binding *find_binding(const Resolver *resolver, const char *name) {
    for (size_t index = resolver->locals.count; index-- > 0;) {
        if (strcmp(resolver->locals.items[index]->name, name) == 0) {
            return resolver->locals.items[index];
        }
    }
    return scope_find(resolver->interpreter, resolver->scope, name);
}

// What people write who know the books, or another program.
static const char *advice_for(const char *name) {
    static const char *const advice[][2] = {
        {"up", "write ^"},
        {"down", "write v"},
        {"star", "write *"},
        {"mod", "write a % b"},
        {"len", "did you mean 'count'?"},
        {"length", "did you mean 'count'?"},
        {"range", "a range is written 1..9"},
        {"let", "a definition goes on a line of its own"},
        {"ruleset", "a definition goes on a line of its own"},
        {"True", "did you mean 'true'?"},
        {"False", "did you mean 'false'?"},
    };
    for (size_t index = 0; index < COUNT_OF(advice); index++) {
        if (strcmp(name, advice[index][0]) == 0) {
            return advice[index][1];
        }
    }
    return NULL;
}

static bool refuse_unknown(const Resolver *resolver, const Expression *name, bool is_called) {
    Interpreter *interpreter = resolver->interpreter;
    diagnostics_error(interpreter->diagnostics, name->span, "unknown %s '%s'",
                      is_called ? "function" : "name", interpreter_quote(interpreter, name->span));
    const char *advice = advice_for(name->name);
    if (advice) {
        return HINT(interpreter, "%s", advice);
    }
    Suggestion suggestion = suggestion_for(name->name, strlen(name->name));
    for (size_t index = 0; index < resolver->locals.count; index++) {
        suggestion_offer(&suggestion, resolver->locals.items[index]->name);
    }
    scope_offer_names(resolver->scope, &suggestion);
    for (size_t topic = 0; topic < help_topic_count(); topic++) {
        for (size_t index = 0; index < help_function_count(topic); index++) {
            suggestion_offer(&suggestion, help_function(topic, index)->name);
        }
    }
    suggestion_hint(&suggestion, interpreter->diagnostics);
    return false;
}

static bool resolve_name(Resolver *resolver, Expression *expression, bool is_called) {
    Interpreter *interpreter = resolver->interpreter;
    const char *name = expression->name;
    const Binding *binding = find_binding(resolver, name);
    const Builtin *builtin = binding ? NULL : builtin_find(name);
    if (!binding && !is_called && name[strspn(name, "v")] == '\0') {
        if (expression->span.text[expression->span.length] == '*') {
            return FAIL(interpreter, expression->span, "this star may multiply, or add a nimber") ||
                   HINT(interpreter, "write v%zu for these arrows", strlen(name));
        }
        expression->kind = EXPRESSION_LITERAL;
        expression->literal = ARENA_NEW(&interpreter->lasting, Literal);
        *expression->literal =
            (Literal){.number = number_from_integer(0), .ups = -(int64_t)strlen(name)};
        return true;
    }
    if (!binding && !builtin) {
        return refuse_unknown(resolver, expression, is_called);
    }
    if (binding && binding->kind == BINDING_BROKEN) {
        return FAIL(interpreter, expression->span, "'%s' cannot be used, as its definition failed",
                    interpreter_quote(interpreter, expression->span));
    }
    if (!is_called && (binding ? binding->kind == BINDING_FUNCTION : !builtin->alone)) {
        return FAIL(interpreter, expression->span, "'%s' is a function, and needs its arguments",
                    interpreter_quote(interpreter, expression->span)) ||
               (builtin && HINT(interpreter, "write %s", builtin->help.signature));
    }
    if (builtin && builtin->draws && (!resolver->allows_draws || interpreter->in_solution)) {
        return FAIL(interpreter, expression->span,
                    interpreter->in_solution
                        ? "'%s' cannot be used in a solution, which only the key runs"
                        : "'%s' can be used only to define a name",
                    name) ||
               HINT(interpreter, "write 'let x = %s(...)'%s, and use x here", name,
                    interpreter->in_solution ? " before the solution" : "");
    }
    resolver->may_split |= builtin ? builtin->splits : binding->may_split;
    if (builtin) {
        expression->kind = EXPRESSION_BUILTIN;
        expression->builtin = builtin;
        return true;
    }
    expression->kind = EXPRESSION_BOUND;
    expression->binding = binding;
    if (binding->follows_case) {
        resolver->follows_case = expression->span;
    }
    return true;
}

static bool check_argument_count(Interpreter *interpreter, const Expression *call, size_t least,
                                 size_t most) {
    const size_t given = call->count - 1;
    if (given >= least && given <= most) {
        return true;
    }
    const size_t wanted = given < least ? least : most;
    const char *bound = least == most ? "" : given < least ? "at least " : "at most ";
    return FAIL(interpreter, call->span, "'%s' takes %s%zu argument%s, but has %zu",
                interpreter_quote(interpreter, call->operands[0]->span), bound, wanted,
                wanted == 1 ? "" : "s", given);
}

// Turns a bare word of edges into text. A word of one letter may have been read as an outcome.
static bool settle_edges(Resolver *resolver, const Builtin *builtin, Expression *argument) {
    Interpreter *interpreter = resolver->interpreter;
    if (argument->kind != EXPRESSION_NAME && argument->span.length != 1) {
        return true;
    }
    const char *word = span_string(&interpreter->lasting, argument->span);
    const bool is_edges = word[strspn(word, builtin->letters)] == '\0';
    if (argument->kind == EXPRESSION_NAME && find_binding(resolver, argument->name)) {
        const char *quoted = interpreter_quote(interpreter, argument->span);
        return !is_edges ||
               parser_refuse_ambiguous(
                   interpreter, argument->span,
                   arena_printf(interpreter->scratch, "%s(\"%s\")", builtin->help.name, quoted),
                   "the edges",
                   arena_printf(interpreter->scratch, "%s((%s))", builtin->help.name, quoted),
                   "your definition");
    }
    // A word that is nearly edges is better refused at its bad letter than as an unknown name.
    if (strchr(builtin->letters, *word)) {
        argument->kind = EXPRESSION_CONSTANT;
        argument->constant = (Value){.kind = VALUE_TEXT, .text = word};
    }
    return true;
}

static bool resolve_callee(Resolver *resolver, Expression *call) {
    Interpreter *interpreter = resolver->interpreter;
    Expression *callee = call->operands[0];
    if (!(callee->kind == EXPRESSION_NAME ? resolve_name(resolver, callee, true)
                                          : resolve(resolver, callee))) {
        return false;
    }
    const Builtin *builtin = callee->kind == EXPRESSION_BUILTIN ? callee->builtin : NULL;
    if (call->has_slashes && !builtin) {
        return FAIL(interpreter, call->span, "a slash separates heaps only in the built-in %s",
                    callee->binding->name);
    }
    if (builtin && builtin->call) {
        if (!check_argument_count(interpreter, call, builtin->least, builtin->most)) {
            return HINT(interpreter, "write %s", builtin->help.signature);
        }
        return call->count != 2 || builtin->notation != CALL_EDGES ||
               settle_edges(resolver, builtin, call->operands[1]);
    }
    if (callee->kind == EXPRESSION_BOUND && callee->binding->kind == BINDING_FUNCTION) {
        const size_t count = callee->binding->parameters.count;
        return check_argument_count(interpreter, call, count, count);
    }
    return true;
}

// Leaves the loop's names among the locals.
static bool resolve_clauses(Resolver *resolver, const Loop *loop) {
    for (size_t index = 0; index < loop->clauses.count; index++) {
        const Clause *clause = &loop->clauses.items[index];
        if (!resolve(resolver, clause->source)) {
            return false;
        }
        for (size_t name = 0; name < clause->name_count; name++) {
            VECTOR_PUSH(&resolver->locals, loop->names.items[clause->first_name + name]);
        }
        if (clause->condition && !resolve(resolver, clause->condition)) {
            return false;
        }
    }
    return true;
}

bool resolve_refuse_doubtful_star(Interpreter *interpreter, Span span, size_t star_offset) {
    const char *before = interpreter_quote(interpreter, span_slice(span, 0, star_offset));
    const char *after =
        interpreter_quote(interpreter, span_slice(span, star_offset + 1, span.length));
    return parser_refuse_ambiguous(
        interpreter, span, arena_printf(interpreter->scratch, "%s * %s", before, after),
        "the product", arena_printf(interpreter->scratch, "%s+*%s", before, after),
        "the sum with a nimber");
}

static bool resolve(Resolver *resolver, Expression *expression) {
    Interpreter *interpreter = resolver->interpreter;
    if (!interpreter_descend(interpreter, expression->span)) {
        return false;
    }
    const size_t outer_count = resolver->locals.count;
    bool resolved = true;
    switch (expression->kind) {
    case EXPRESSION_NAME:
        return resolve_name(resolver, expression, false);
    case EXPRESSION_LITERAL:
        resolved = !expression->literal->doubtful_star ||
                   resolve_refuse_doubtful_star(interpreter, expression->span,
                                                expression->literal->doubtful_star);
        break;
    case EXPRESSION_CALL:
        resolved = resolve_callee(resolver, expression);
        break;
    case EXPRESSION_LOOP:
        resolved = resolve_clauses(resolver, expression->loop);
        break;
    default:
        break;
    }
    for (size_t index = expression->kind == EXPRESSION_CALL; resolved && index < expression->count;
         index++) {
        resolved = resolve(resolver, expression->operands[index]);
    }
    resolver->locals.count = outer_count;
    return resolved;
}

bool resolve_expression(Parser *parser, Bindings parameters, Expression *expression,
                        Span *follows_case) {
    Resolver resolver = {.interpreter = parser->interpreter,
                         .scope = parser->scope,
                         .allows_draws = parser->allows_draws};
    for (size_t index = 0; index < parameters.count; index++) {
        VECTOR_PUSH(&resolver.locals, parameters.items[index]);
    }
    const bool resolved = resolve(&resolver, expression);
    free(resolver.locals.items);
    parser->may_split |= resolver.may_split;
    if (follows_case && resolver.follows_case.source) {
        *follows_case = resolver.follows_case;
    }
    return resolved;
}

bool resolve_loop(Parser *parser, Loop *loop) {
    Resolver resolver = {.interpreter = parser->interpreter, .scope = parser->scope};
    const bool resolved = resolve_clauses(&resolver, loop);
    free(resolver.locals.items);
    return resolved;
}
