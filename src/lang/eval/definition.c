// `let` and `ruleset` lines.
#include "lang/eval/author_ruleset.h"
#include "lang/eval/collection.h"
#include "lang/parse/parser.h"

bool text_is_definition(Span text) {
    const Token first = token_read(text, 0);
    const Span word = token_span(text, first);
    return first.kind == TOKEN_NAME && (span_equals(word, "let") || span_equals(word, "ruleset"));
}

static bool define_let(Parser *parser, Binding *binding) {
    Interpreter *interpreter = parser->interpreter;
    const bool is_function = parser->token.kind == TOKEN_OPEN_PARENTHESIS;
    if ((is_function && !parse_new_names(parser, &binding->parameters)) ||
        !parser_expect(parser, TOKEN_DEFINE, "'='")) {
        return false;
    }
    parser->start = parser->token.start;
    parser->allows_draws = !is_function;
    Expression *body = parse_expression(parser);
    Span follows_case = {0};
    if (!body || !parser_expect(parser, TOKEN_END, "an operator") ||
        !resolve_expression(parser, binding->parameters, body, &follows_case)) {
        return false;
    }
    binding->follows_case = follows_case.source != NULL;
    binding->body = body;
    if (is_function || binding->follows_case) {
        binding->kind = is_function ? BINDING_FUNCTION : BINDING_FORMULA;
        return true;
    }
    Value value;
    interpreter->drawn_name = binding->name;
    interpreter->draw_count = 0;
    const bool is_evaluated = expression_evaluate(interpreter, body, &value);
    interpreter->drawn_name = NULL;
    if (!is_evaluated || !value_reserve_copy(interpreter, value, body->span)) {
        return false;
    }
    // What was drawn is named for itself, and not for the list that it came from.
    binding->body = interpreter->draw_count > 0 ? NULL : body;
    binding->value = value_keep(&interpreter->lasting, value);
    return true;
}

// Whether `left` begins Left's moves, rather than a call of the function of that name.
static bool at_partizan_moves(const Parser *parser) {
    if (!parser_at_word(parser, "left")) {
        return false;
    }
    Parser ahead = *parser;
    parser_advance(&ahead);
    if (ahead.token.kind != TOKEN_OPEN_PARENTHESIS) {
        return true;
    }
    for (int depth = 0; ahead.token.kind != TOKEN_END;) {
        depth += token_nesting(parser_advance(&ahead));
        if (depth == 0 && parser_at_word(&ahead, "right")) {
            return true;
        }
    }
    return false;
}

static bool parse_moves(Parser *parser, Expression *moves[2]) {
    const bool is_partizan = at_partizan_moves(parser);
    if (is_partizan) {
        parser_advance(parser);
    }
    moves[PLAYER_LEFT] = moves[PLAYER_RIGHT] = parse_expression(parser);
    if (moves[PLAYER_LEFT] && is_partizan) {
        if (!parser_at_word(parser, "right")) {
            return parser_refuse(parser, "'right' and Right's moves");
        }
        parser_advance(parser);
        moves[PLAYER_RIGHT] = parse_expression(parser);
    }
    return moves[PLAYER_RIGHT] != NULL;
}

static bool parse_ending(Parser *parser, Expression **drawn, bool *is_local) {
    if (parser_at_word(parser, "drawn")) {
        parser_advance(parser);
        *drawn = parse_expression(parser);
        if (!*drawn) {
            return false;
        }
    }
    *is_local = parser_at_word(parser, "local");
    if (*is_local) {
        parser_advance(parser);
    }
    return parser_expect(parser, TOKEN_END, *is_local ? "the end" : "an operator");
}

bool ruleset_goes_on(Span statement, Span line) {
    const Token first = token_read(line, 0);
    const Token second = token_read(line, first.end);
    const Span word = token_span(line, first);
    if (!span_equals(token_span(statement, token_read(statement, 0)), "ruleset")) {
        return false;
    }
    bool awaits_right = false;
    int depth = 0;
    for (Token token = token_read(statement, 0), next; token.kind != TOKEN_END; token = next) {
        next = token_read(statement, token.end);
        depth += token_nesting(token);
        const Span own = token_span(statement, token);
        // Without a space, `left(` calls the function.
        awaits_right |= depth == 0 && span_equals(own, "left") &&
                        (next.spaced || next.kind != TOKEN_OPEN_PARENTHESIS);
        awaits_right &= depth > 0 || !span_equals(own, "right");
    }
    return span_equals(word, "right")   ? awaits_right
           : span_equals(word, "drawn") ? second.spaced && token_starts_operand(second)
                                        : span_equals(word, "local") && second.kind == TOKEN_END;
}

static bool define_ruleset(Parser *parser, Binding *binding, AuthorRules rules) {
    Interpreter *interpreter = parser->interpreter;
    Bindings parameters = {0};
    Expression *moves[2];
    Expression *drawn = NULL;
    if (!parse_new_names(parser, &parameters) || !parser_expect(parser, TOKEN_DEFINE, "'='") ||
        !parse_moves(parser, moves) || !parse_ending(parser, &drawn, &rules.is_local)) {
        return false;
    }
    if (parameters.count == 0) {
        return FAIL(interpreter, binding->span, "a ruleset needs a name for its state");
    }
    Span follows_case = {0};
    if (!resolve_expression(parser, parameters, moves[PLAYER_LEFT], &follows_case) ||
        (moves[PLAYER_RIGHT] != moves[PLAYER_LEFT] &&
         !resolve_expression(parser, parameters, moves[PLAYER_RIGHT], &follows_case)) ||
        (drawn && !resolve_expression(parser, parameters, drawn, &follows_case))) {
        return false;
    }
    if (follows_case.source) {
        return FAIL(interpreter, follows_case, "a ruleset cannot change from case to case") ||
               HINT(interpreter, "make '%s' part of its state",
                    interpreter_quote(interpreter, follows_case));
    }
    if (rules.is_local && parameters.count > 1) {
        return FAIL(interpreter, binding->span,
                    "the state of a local ruleset is one board or graph");
    }
    rules.interpreter = interpreter;
    rules.name = binding->name;
    rules.parameters = parameters;
    rules.moves[PLAYER_LEFT] = moves[PLAYER_LEFT];
    rules.moves[PLAYER_RIGHT] = moves[PLAYER_RIGHT];
    rules.drawn = drawn;
    rules.may_split = parser->may_split;
    binding->value =
        (Value){.kind = VALUE_RULESET, .family = {.ruleset = author_ruleset_new(rules)}};
    return true;
}

Span definition_value_name(Interpreter *interpreter, Span text) {
    Parser parser = parser_start(interpreter, NULL, text);
    const bool is_let = parser_at_word(&parser, "let");
    parser_advance(&parser);
    const Token name = parser_advance(&parser);
    return is_let && name.kind == TOKEN_NAME && parser.token.kind == TOKEN_DEFINE
               ? span_of(parser_spelling(&parser, name))
               : (Span){0};
}

bool scope_define(Interpreter *interpreter, Scope *scope, Span text) {
    return scope_define_with(interpreter, scope, text, (AuthorRules){0});
}

bool scope_define_with(Interpreter *interpreter, Scope *scope, Span text, AuthorRules settings) {
    Parser parser = parser_start(interpreter, scope, text);
    if (!text_is_definition(text)) {
        return parser_refuse(&parser, "'let' or 'ruleset'");
    }
    const bool is_let = parser_at_word(&parser, "let");
    parser_advance(&parser);
    Bindings named = {0};
    if (!parse_new_name(&parser, &named)) {
        return false;
    }
    Binding *binding = named.items[0];
    binding->is_definition = true;
    const ArenaMark mark = arena_mark(interpreter->scratch);
    const bool defined =
        is_let ? define_let(&parser, binding) : define_ruleset(&parser, binding, settings);
    binding->may_split = is_let && parser.may_split;
    arena_release(interpreter->scratch, mark);
    if (!defined) {
        binding->kind = BINDING_BROKEN;
    }
    scope_add(interpreter, scope, binding);
    return defined;
}
