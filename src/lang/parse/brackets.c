// Lists, sets, games, partitions and the arguments of calls.
#include "base/limits.h"
#include "lang/builtins/builtin.h"
#include "lang/parse/parser.h"

// An open bracket, and what to put back when it closes.
typedef struct {
    Token opener;
    TokenKind closer;
    Separator outer_separator;
    size_t outer_start;
} Bracket;

static Bracket bracket_open(Parser *parser, TokenKind closer, Separator separator) {
    const Bracket bracket = {parser_advance(parser), closer, parser->separator, parser->start};
    parser->separator = separator;
    parser->start = parser->token.start;
    return bracket;
}

static bool bracket_close(Parser *parser, const Bracket *bracket) {
    static const char *const closers[] = {"')'", "']'", "'}'", "'⌋'", "'⌉'"};
    const char *closer = closers[bracket->closer - TOKEN_CLOSE_PARENTHESIS];
    if (parser->token.kind == TOKEN_END) {
        return FAIL(parser->interpreter, token_span(parser->text, bracket->opener),
                    "this bracket is never closed") ||
               HINT(parser->interpreter, "add %s", closer);
    }
    if (!parser_expect(parser, bracket->closer, closer)) {
        return false;
    }
    parser->separator = bracket->outer_separator;
    parser->start = bracket->outer_start;
    return true;
}

static Expression *bracket_node(Parser *parser, const Bracket *bracket, ExpressionKind kind,
                                Expressions items) {
    return parser_node(parser, kind, parser_span_from(parser, bracket->opener.start), items.items,
                       items.count);
}

static bool at_end_of_items(const Parser *parser) {
    return parser->token.kind == TOKEN_END || token_nesting(parser->token) < 0 ||
           (parser->token.kind == TOKEN_BARS && parser->separator == SEPARATOR_BARS);
}

// An expression, perhaps with a loop after it.
static Expression *parse_item(Parser *parser) {
    const size_t start = parser->token.start;
    Expression *item = parse_expression(parser);
    if (!item || !parser_accept(parser, TOKEN_FOR)) {
        return item;
    }
    const Separator separator = parser->separator;
    parser->separator = separator == SEPARATOR_SLASH ? SEPARATOR_NONE : separator;
    Loop *loop = parse_loop(parser);
    parser->separator = separator;
    Expression *node =
        loop ? parser_node(parser, EXPRESSION_LOOP, parser_span_from(parser, start), &item, 1)
             : NULL;
    if (!node) {
        return NULL;
    }
    node->loop = loop;
    for (size_t index = 0; index < loop->clauses.count; index++) {
        const Clause *clause = &loop->clauses.items[index];
        uint32_t depth = clause->source->depth;
        if (clause->condition && clause->condition->depth > depth) {
            depth = clause->condition->depth;
        }
        node->depth = depth >= node->depth ? depth + 1 : node->depth;
    }
    return node;
}

typedef struct {
    Expressions list; // on the heap
    bool has_comma;
    bool has_slash;
} Items;

// Appends items, up to a closing bracket or a bar.
static bool parse_items(Parser *parser, Items *items) {
    while (!at_end_of_items(parser)) {
        Expression *item = parse_item(parser);
        if (!item) {
            return false;
        }
        VECTOR_PUSH(&items->list, item);
        if (parser_accept(parser, TOKEN_COMMA)) {
            items->has_comma = true;
        } else if (parser->separator == SEPARATOR_SLASH && parser_accept(parser, TOKEN_SLASH)) {
            items->has_slash = true;
            if (at_end_of_items(parser)) {
                return parser_refuse(parser, "a heap");
            }
        } else {
            break;
        }
    }
    return true;
}

static bool ends_in_loop_among_others(Expressions list) {
    return list.count > 1 && list.items[list.count - 1]->kind == EXPRESSION_LOOP;
}

Expression *parse_enclosed(Parser *parser, TokenKind closer) {
    const Bracket bracket = bracket_open(parser, closer, SEPARATOR_NONE);
    Expression *inner = parse_expression(parser);
    return inner && bracket_close(parser, &bracket) ? inner : NULL;
}

Expression *parse_tex_group(Parser *parser) {
    const size_t start = parser->token.start;
    if (parser->token.kind != TOKEN_OPEN_BRACE) {
        parser_refuse(parser, "'{'");
        return NULL;
    }
    Expression *inner = parse_enclosed(parser, TOKEN_CLOSE_BRACE);
    Expression *group =
        parser_node(parser, EXPRESSION_GROUP, parser_span_from(parser, start), &inner, 1);
    if (group) {
        group->tex_braces = true;
    }
    return group;
}

// (a, b for …) may be meant as a list of pairs.
static bool check_lone_loop(Parser *parser, Expressions list) {
    return !ends_in_loop_among_others(list) ||
           FAIL(parser->interpreter, list.items[list.count - 1]->span,
                "a loop in parentheses has one item before 'for'") ||
           HINT(parser->interpreter, "for pairs, write ((a, b) for …)");
}

Expression *parse_parentheses(Parser *parser) {
    const Bracket bracket = bracket_open(parser, TOKEN_CLOSE_PARENTHESIS, SEPARATOR_NONE);
    Items items = {0};
    Expression *node = NULL;
    if (parse_items(parser, &items) && bracket_close(parser, &bracket) &&
        check_lone_loop(parser, items.list)) {
        const bool is_group = items.list.count == 1 && !items.has_comma;
        node = bracket_node(parser, &bracket, is_group ? EXPRESSION_GROUP : EXPRESSION_LIST,
                            items.list);
    }
    free(items.list.items);
    return node;
}

// A run of bars, and the number of items before it.
typedef struct {
    Token token;
    size_t items_before;
} Bars;

// A stretch of the items in braces, with the bars among them.
typedef struct {
    size_t first_item;
    size_t item_end;
    const Bars *bars;
    size_t bar_count;
    size_t start; // in the text
    size_t end;
} Stretch;

// The last numeral of 1, -1 or 1/2 with a power on it, as in 1/2^3; else NULL.
static const Expression *numeral_power(const Expression *option) {
    if (expression_is_operation(option, OPERATOR_DIVIDE)) {
        const Expression *above = option->operands[0];
        if (!expression_is_numeral(above->kind == EXPRESSION_NEGATE ? above->operands[0] : above)) {
            return NULL;
        }
        option = option->operands[1];
    } else if (option->kind == EXPRESSION_NEGATE) {
        option = option->operands[0];
    }
    if (!expression_is_operation(option, OPERATOR_POWER)) {
        return NULL;
    }
    const Span base = option->operands[0]->span;
    const Span exponent = option->operands[1]->span;
    const bool is_glued_caret =
        base.text + base.length + 1 == exponent.text && base.text[base.length] == '^';
    return is_glued_caret && expression_is_numeral(option->operands[0]) &&
                   expression_is_numeral(option->operands[1])
               ? option
               : NULL;
}

// As a whole option 2*3 is the game, and 1^3 may be one.
static bool settle_option(Parser *parser, Expression *option) {
    Interpreter *interpreter = parser->interpreter;
    if (option->kind == EXPRESSION_LITERAL) {
        option->literal->doubtful_star = 0;
    }
    const Expression *power = numeral_power(option);
    if (!power) {
        return true;
    }
    const size_t caret = (size_t)(power->operands[1]->span.text - option->span.text) - 1;
    const char *before = interpreter_quote(interpreter, span_slice(option->span, 0, caret));
    const char *after = interpreter_quote(interpreter, power->operands[1]->span);
    return parser_refuse_ambiguous(
        interpreter, option->span, arena_printf(interpreter->scratch, "(%s^%s)", before, after),
        "the power", arena_printf(interpreter->scratch, "%s+^%s", before, after), "the ups");
}

static bool refuse_equal_bars(Parser *parser, Stretch stretch, Token first, Token second) {
    Interpreter *interpreter = parser->interpreter;
    const size_t cuts[][2] = {
        {stretch.start, first.start}, {first.end, second.start}, {second.end, stretch.end}};
    const char *parts[3];
    for (size_t index = 0; index < 3; index++) {
        parts[index] = interpreter_quote(
            interpreter, span_trim(span_slice(parser->text, cuts[index][0], cuts[index][1])));
    }
    return FAIL(interpreter, token_span(parser->text, second),
                "these bars are as strong as the ones before, so neither divides the game") ||
           HINT(interpreter, "write {%s|{%s|%s}} or {{%s|%s}|%s}", parts[0], parts[1], parts[2],
                parts[0], parts[1], parts[2]);
}

// The index of the one longest run of bars.
static bool find_main_bars(Parser *parser, Stretch stretch, size_t *main) {
    size_t rival = 0;
    *main = 0;
    for (size_t index = 1; index < stretch.bar_count; index++) {
        const int32_t longest = stretch.bars[*main].token.count;
        if (stretch.bars[index].token.count > longest) {
            *main = index;
            rival = 0;
        } else if (stretch.bars[index].token.count == longest && !rival) {
            rival = index;
        }
    }
    return !rival ||
           refuse_equal_bars(parser, stretch, stretch.bars[*main].token, stretch.bars[rival].token);
}

static Expression *build_game(Parser *parser, Expression **items, Stretch stretch, size_t depth) {
    const Span span = span_trim(span_slice(parser->text, stretch.start, stretch.end));
    size_t main = 0;
    if ((depth > LIMIT_NESTING && !parser_refuse_depth(parser, span)) ||
        !find_main_bars(parser, stretch, &main)) {
        return NULL;
    }
    const Bars *bars = &stretch.bars[main];
    const Stretch sides[] = {
        {stretch.first_item, bars->items_before, stretch.bars, main, stretch.start,
         bars->token.start},
        {bars->items_before, stretch.item_end, bars + 1, stretch.bar_count - main - 1,
         bars->token.end, stretch.end},
    };
    Expressions options = {0};
    size_t left_count = 0;
    bool built = true;
    for (size_t side = 0; side < 2 && built; side++) {
        left_count = options.count;
        if (sides[side].bar_count > 0) {
            Expression *inner = build_game(parser, items, sides[side], depth + 1);
            VECTOR_PUSH(&options, inner);
            built = inner != NULL;
            continue;
        }
        for (size_t index = sides[side].first_item; index < sides[side].item_end && built;
             index++) {
            VECTOR_PUSH(&options, items[index]);
            built = settle_option(parser, items[index]);
        }
    }
    Expression *game =
        built ? parser_node(parser, EXPRESSION_GAME, span, options.items, options.count) : NULL;
    if (game) {
        game->left_count = left_count;
    }
    free(options.items);
    return game;
}

Expression *parse_braces(Parser *parser) {
    const Bracket bracket = bracket_open(parser, TOKEN_CLOSE_BRACE, SEPARATOR_BARS);
    Items items = {0};
    VECTOR(Bars) bars = {0};
    bool parsed = parse_items(parser, &items);
    while (parsed && parser->token.kind == TOKEN_BARS) {
        VECTOR_PUSH(&bars, (Bars){parser_advance(parser), items.list.count});
        parsed = parse_items(parser, &items);
    }
    const Stretch whole = {0,          items.list.count,   bars.items,
                           bars.count, bracket.opener.end, parser->token.start};
    Expression *node = NULL;
    if (parsed && bracket_close(parser, &bracket)) {
        node = bars.count ? build_game(parser, items.list.items, whole, 0)
                          : bracket_node(parser, &bracket, EXPRESSION_SET, items.list);
    }
    if (node) {
        node->span = parser_span_from(parser, bracket.opener.start);
    }
    free(items.list.items);
    free(bars.items);
    return node;
}

// A power that no bracket of its own separates from the partition's; else NULL.
static const Expression *exposed_power(const Expression *expression) {
    if (expression_is_operation(expression, OPERATOR_POWER)) {
        return expression;
    }
    const ExpressionKind kind = expression->kind;
    const bool is_open = kind == EXPRESSION_ARITHMETIC || kind == EXPRESSION_NEGATE ||
                         kind == EXPRESSION_LOOP || kind == EXPRESSION_RANGE ||
                         kind == EXPRESSION_IF;
    for (size_t index = kind == EXPRESSION_IF; is_open && index < expression->count; index++) {
        const Expression *power = exposed_power(expression->operands[index]);
        if (power) {
            return power;
        }
    }
    return NULL;
}

// In a partition 4^2 is the part 4 twice, so any other power must be in parentheses.
static bool settle_part(Parser *parser, Expression *part) {
    const Expression *power = exposed_power(part);
    if (power == part) {
        part->kind = EXPRESSION_REPEAT;
        power = exposed_power(part->operands[1]);
    }
    Interpreter *interpreter = parser->interpreter;
    return !power ||
           FAIL(interpreter, power->span,
                "in a partition this may be a power or a repeated part") ||
           HINT(interpreter, "write (%s) for the power, or (part)^(count) as a whole item",
                interpreter_quote(interpreter, power->span));
}

Expression *parse_partition(Parser *parser) {
    const Bracket bracket = bracket_open(parser, TOKEN_CLOSE_BRACKET, SEPARATOR_NONE);
    Items items = {0};
    bool parsed = parse_items(parser, &items) && bracket_close(parser, &bracket);
    for (size_t index = 0; parsed && index < items.list.count; index++) {
        parsed = settle_part(parser, items.list.items[index]);
    }
    Expression *node =
        parsed ? bracket_node(parser, &bracket, EXPRESSION_PARTITION, items.list) : NULL;
    free(items.list.items);
    return node;
}

static bool takes_slashes(const Parser *parser, const Expression *callee) {
    const Builtin *builtin = callee->kind == EXPRESSION_NAME ? builtin_find(callee->name) : NULL;
    return builtin && builtin->notation == CALL_SLASHES &&
           !scope_find(parser->interpreter, parser->scope, callee->name);
}

static bool parse_arguments(Parser *parser, const Expression *callee, Items *items) {
    const Bracket bracket =
        bracket_open(parser, TOKEN_CLOSE_PARENTHESIS,
                     takes_slashes(parser, callee) ? SEPARATOR_SLASH : SEPARATOR_NONE);
    if (!parse_items(parser, items) || !bracket_close(parser, &bracket)) {
        return false;
    }
    return !items->has_slash || !ends_in_loop_among_others(items->list) ||
           FAIL(parser->interpreter, items->list.items[items->list.count - 1]->span,
                "a slash before this loop may divide, or separate heaps") ||
           HINT(parser->interpreter, "put a quotient in parentheses, or separate with commas");
}

Expression *parse_call(Parser *parser, size_t start, Expression *callee) {
    Items items = {0};
    VECTOR_PUSH(&items.list, callee);
    bool parsed = true;
    if (parser->token.kind == TOKEN_OPEN_BRACKET) {
        Expression *shape = parse_partition(parser);
        VECTOR_PUSH(&items.list, shape);
    } else {
        parsed = parse_arguments(parser, callee, &items);
    }
    Expression *node = parsed
                           ? parser_node(parser, EXPRESSION_CALL, parser_span_from(parser, start),
                                         items.list.items, items.list.count)
                           : NULL;
    if (node) {
        node->has_slashes = items.has_slash;
    }
    free(items.list.items);
    return node;
}
