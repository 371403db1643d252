// What blocks need: items, scopes, loops, the terms of a sum and the evidence against a claim.
#include "lang/desk.h"
#include "lang/eval/evidence.h"
#include "lang/eval/loop.h"
#include "lang/eval/terms.h"

Test(items, may_have_a_label) {
    static const Example examples[] = {
        {"{6|0} \"a # fight\" # comment", "a # fight"},
        {"1* “curly $\\alpha$”", "curly $\\alpha$"},
        {"\"text\" \"the “best” one\"", "the “best” one"},
        {"1 \"is `{sprig} toads(\"T.F\")`\"", "is `{sprig} toads(\"T.F\")`"},
    };
    Desk *desk = desk_new();
    Item item;
    for (size_t index = 0; index < COUNT_OF(examples); index++) {
        cr_assert(item_parse(desk->interpreter, desk_scope(desk),
                             desk_span(desk, examples[index].lines), &item));
        cr_expect_str_eq(span_string(&desk->arena, item.label), examples[index].expected);
    }
    cr_assert(item_parse_pair(desk->interpreter, desk_scope(desk), desk_span(desk, "^*, {0,1|2}"),
                              &item));
    cr_expect(span_equals(expression_span(item.second), "{0,1|2}") && !item.label.source);
    cr_expect_not(
        item_parse_pair(desk->interpreter, desk_scope(desk), desk_span(desk, "^"), &item));
    desk_free(desk);
}

Test(items, go_on_while_a_bracket_is_open) {
    Desk *desk = desk_new();
    size_t depth = 0;
    cr_expect(text_continues(desk_span(desk, "{(1, \")\" # )"), &depth));
    cr_expect(text_continues(desk_span(desk, "2)"), &depth));
    cr_expect_not(text_continues(desk_span(desk, "} \"(\""), &depth));
    cr_expect(text_is_blank(desk_span(desk, " # nothing")));
    cr_expect_not(text_is_definition(desk_span(desk, "letter + 1")));
    desk_free(desk);
}

Test(scopes, keep_a_block_s_names_to_it) {
    Desk *desk = desk_new();
    desk_run(desk, "let a = 1\nlet b = 2");
    Scope *block = scope_new(desk->interpreter, desk_scope(desk));
    cr_assert(scope_define(desk->interpreter, block, desk_span(desk, "let a = a + 10 * b")));
    Value value;
    cr_assert(text_evaluate(desk->interpreter, block, desk_span(desk, "a"), &value));
    cr_expect_eq(value.number.numerator, 21);
    cr_expect_str_eq(desk_run(desk, "a"), "1");
    desk_free(desk);
}

typedef struct {
    Desk *desk;
    const Expression *item;
    Buffer seen;
} Cases;

static Walk record_case(void *context) {
    Cases *cases = context;
    Interpreter *interpreter = cases->desk->interpreter;
    Arena *arena = &cases->desk->arena;
    Value value;
    if (!expression_evaluate(interpreter, cases->item, &value)) {
        return WALK_FAILED;
    }
    buffer_printf(&cases->seen, "%s is %s; ",
                  rich_plain(arena, typeset_expression_in_case(interpreter, arena, cases->item)),
                  value_excerpt(interpreter, arena, value));
    return WALK_ON;
}

Test(block_loops, share_names_with_the_block_s_definitions) {
    Desk *desk = desk_new();
    const Span definitions[] = {desk_span(desk, "let xs = (-1, 3)"),
                                desk_span(desk, "let c = a + b")};
    const Loop *loop = loop_parse_among(desk->interpreter, desk_scope(desk),
                                        desk_span(desk, "a in xs, b = 2*a"), definitions, 2);
    cr_assert(loop, "%s", desk_error(desk));
    size_t index = 0;
    cr_expect(loop_name_count(loop) == 2 && loop_name_varies(loop, 0) &&
              !loop_name_varies(loop, 1));
    cr_expect(loop_find_name(loop, desk_parse(desk, loop_scope(loop), "b"), &index) && index == 1);
    cr_expect_not(loop_find_name(loop, desk_parse(desk, loop_scope(loop), "c"), &index));

    Cases cases = {.desk = desk, .item = desk_parse(desk, loop_scope(loop), "c - a^2")};
    const ArenaMark before = arena_mark(interpreter_scratch(desk->interpreter));
    cr_expect(loop_walk(desk->interpreter, loop, record_case, &cases));
    cr_expect_eq(arena_mark(interpreter_scratch(desk->interpreter)).used, before.used);
    cr_expect_str_eq(buffer_into_arena(&cases.seen, &desk->arena),
                     "c - (-1)^2 is -4; c - 3^2 is 0; ");

    cr_expect_not(
        scope_define(desk->interpreter, loop_scope(loop), desk_span(desk, "ruleset f(n) = {c}")));
    EXPECT_CONTAINS(desk_error(desk), "<c>: a ruleset cannot change");
    desk_free(desk);
}

Test(terms, are_the_parts_as_written) {
    static const Example examples[] = {
        {"2 + -1 + *", "2=2 -1=-1 *=* "},
        {"{0|1} + (1 + 1)", "{0|1}=1/2 1 + 1=2 "},
        {"^ - {2|0} - 1^", "^=^ -{2|0}={0|-2} -(1^)=-1v "},
        {"3+-1 + * +- 2", "3 +- 1={4|2} *=* +-2=+-2 "},
        {"({0|1}, nim(2))", "{0|1}=1/2 nim(2)=nim(2) "},
        {"(*k for k in 1..2)", "*=* *2=*2 "},
        {"1 + 2 * nim(3)", "1=1 nim(3)=nim(3) nim(3)=nim(3) "},
        {"misere(nim(1) + crim[2])", "nim(1)=nim(1) crim[2]=crim[2] misere"},
        {"misere(nim(1)) + 1", "error"},
        {"1 - misere(nim(1))", "error"},
        {"1 + [2]", "error"},
    };
    Desk *desk = desk_new();
    for (size_t index = 0; index < COUNT_OF(examples); index++) {
        Terms terms = {0};
        Buffer text = {0};
        const bool added =
            terms_add(desk->interpreter, &desk->arena,
                      desk_parse(desk, desk_scope(desk), examples[index].lines), &terms);
        arena_release(interpreter_scratch(desk->interpreter), (ArenaMark){0});
        for (size_t term = 0; added && term < terms.list.count; term++) {
            buffer_printf(
                &text, "%s=%s ", rich_plain(&desk->arena, terms.list.items[term].written),
                value_excerpt(desk->interpreter, &desk->arena, terms.list.items[term].value));
        }
        buffer_add(&text, !added                                        ? "error"
                          : terms_position(&desk->arena, &terms).misere ? "misere"
                                                                        : "");
        cr_expect_str_eq(buffer_into_arena(&text, &desk->arena), examples[index].expected);
    }
    desk_free(desk);
}

Test(evidence, is_what_made_a_claim_false) {
    static const Example examples[] = {
        {"1 + 1 == 3", "1 + 1 == 3 fails 2 3; "},
        {"0 < 2 < 1 + 1 < 5", "2 < 1 + 1 fails 2 2; "},
        {"1 == 1 and nim(2) > 0", "nim(2) > 0 fails *2 0; "},
        {"1 == 2 or odd(4)", "1 == 2 fails 1 2; odd(4) fails; "},
        {"1 < 2 implies 3 in 1..2", "1 < 2 holds 1 2; 3 in 1..2 fails 3; "},
        {"outcome(0) == P iff 1 == 2", "outcome(0) == P holds P P; 1 == 2 fails 1 2; "},
        {"not (1 == 2 or 2 == 2)", "2 == 2 holds 2 2; "},
        {"if true then 1 > 2 else 1/0 == 1", "1 > 2 fails 1 2; "},
    };
    Desk *desk = desk_new();
    for (size_t index = 0; index < COUNT_OF(examples); index++) {
        Evidence evidence = {0};
        Buffer text = {0};
        cr_assert(evidence_gather(desk->interpreter, &desk->arena,
                                  desk_parse(desk, desk_scope(desk), examples[index].lines),
                                  &evidence));
        for (const Finding *finding = evidence.items; finding < evidence.items + evidence.count;
             finding++) {
            buffer_printf(&text, "%s %s", span_string(&desk->arena, expression_span(finding->test)),
                          finding->holds ? "holds" : "fails");
            for (size_t side = 0; side < finding->side_count; side++) {
                buffer_printf(
                    &text, " %s",
                    value_excerpt(desk->interpreter, &desk->arena, finding->values[side]));
            }
            buffer_add(&text, "; ");
        }
        cr_expect_str_eq(buffer_into_arena(&text, &desk->arena), examples[index].expected);
    }
    desk_free(desk);
}

Test(scopes, each_sees_the_latest_definitions_around_it_and_no_others) {
    enum { DEPTH = 300, NAMES = 70 };
    Desk *desk = desk_new();
    Scope *scopes[DEPTH];
    for (int level = 0; level < DEPTH; level++) {
        scopes[level] = scope_new(desk->interpreter, level ? scopes[level - 1] : desk_scope(desk));
        const char *line = arena_printf(&desk->arena, "let x%d = %d", level % NAMES, level);
        cr_assert(scope_define(desk->interpreter, scopes[level], desk_span(desk, line)));
    }
    for (int level = 0; level < DEPTH; level += 7) {
        for (int name = 0; name < NAMES; name++) {
            const Span text = desk_span(desk, arena_printf(&desk->arena, "x%d", name));
            Value value;
            cr_assert_eq(text_evaluate(desk->interpreter, scopes[level], text, &value),
                         name <= level);
            cr_assert(name > level || value.number.numerator == level - (level - name) % NAMES);
        }
    }
    desk_free(desk);
}
