// What blocks need: items, scopes, loops, the terms of a sum and the evidence against a claim.
#include "lang/eval/evidence.h"
#include "lang/eval/loop.h"
#include "lang/eval/terms.h"
#include "lang/fixture.h"

Test(items, may_have_a_label) {
    static const Example examples[] = {
        {"{6|0} \"a # fight\" # comment", "a # fight"},
        {"1* “curly $\\alpha$”", "curly $\\alpha$"},
        {"\"text\" \"the “best” one\"", "the “best” one"},
        {"1 \"is `{sprig} toads(\"T.F\")`\"", "is `{sprig} toads(\"T.F\")`"},
    };
    Fixture *fixture = fixture_new();
    Item item;
    for (size_t index = 0; index < COUNT_OF(examples); index++) {
        cr_assert(item_parse(fixture->interpreter, fixture_scope(fixture),
                             fixture_span(fixture, examples[index].lines), &item));
        cr_expect_str_eq(span_string(&fixture->arena, item.label), examples[index].expected);
    }
    cr_assert(item_parse_pair(fixture->interpreter, fixture_scope(fixture),
                              fixture_span(fixture, "^*, {0,1|2}"), &item));
    cr_expect(span_equals(expression_span(item.second), "{0,1|2}") && !item.label.source);
    cr_expect_not(item_parse_pair(fixture->interpreter, fixture_scope(fixture),
                                  fixture_span(fixture, "^"), &item));
    fixture_free(fixture);
}

Test(items, go_on_while_a_bracket_is_open) {
    Fixture *fixture = fixture_new();
    size_t depth = 0;
    cr_expect(text_continues(fixture_span(fixture, "{(1, \")\" # )"), &depth));
    cr_expect(text_continues(fixture_span(fixture, "2)"), &depth));
    cr_expect_not(text_continues(fixture_span(fixture, "} \"(\""), &depth));
    cr_expect(text_is_blank(fixture_span(fixture, " # nothing")));
    cr_expect_not(text_is_definition(fixture_span(fixture, "letter + 1")));
    fixture_free(fixture);
}

Test(scopes, keep_a_block_s_names_to_it) {
    Fixture *fixture = fixture_new();
    fixture_run(fixture, "let a = 1\nlet b = 2");
    Scope *block = scope_new(fixture->interpreter, fixture_scope(fixture));
    cr_assert(
        scope_define(fixture->interpreter, block, fixture_span(fixture, "let a = a + 10 * b")));
    Value value;
    cr_assert(text_evaluate(fixture->interpreter, block, fixture_span(fixture, "a"), &value));
    cr_expect_eq(value.number.numerator, 21);
    cr_expect_str_eq(fixture_run(fixture, "a"), "1");
    fixture_free(fixture);
}

typedef struct {
    Fixture *fixture;
    const Expression *item;
    Buffer seen;
} Cases;

static Walk record_case(void *context) {
    Cases *cases = context;
    Interpreter *interpreter = cases->fixture->interpreter;
    Arena *arena = &cases->fixture->arena;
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
    Fixture *fixture = fixture_new();
    const Span definitions[] = {fixture_span(fixture, "let xs = (-1, 3)"),
                                fixture_span(fixture, "let c = a + b")};
    const Loop *loop = loop_parse_among(fixture->interpreter, fixture_scope(fixture),
                                        fixture_span(fixture, "a in xs, b = 2*a"), definitions, 2);
    cr_assert(loop, "%s", fixture_error(fixture));
    size_t index = 0;
    cr_expect(loop_name_count(loop) == 2 && loop_name_varies(loop, 0) &&
              !loop_name_varies(loop, 1));
    cr_expect(loop_find_name(loop, fixture_parse(fixture, loop_scope(loop), "b"), &index) &&
              index == 1);
    cr_expect_not(loop_find_name(loop, fixture_parse(fixture, loop_scope(loop), "c"), &index));

    Cases cases = {.fixture = fixture, .item = fixture_parse(fixture, loop_scope(loop), "c - a^2")};
    const ArenaMark before = arena_mark(interpreter_scratch(fixture->interpreter));
    cr_expect(loop_walk(fixture->interpreter, loop, record_case, &cases));
    cr_expect_eq(arena_mark(interpreter_scratch(fixture->interpreter)).used, before.used);
    cr_expect_str_eq(buffer_into_arena(&cases.seen, &fixture->arena),
                     "c - (-1)^2 is -4; c - 3^2 is 0; ");

    cr_expect_not(scope_define(fixture->interpreter, loop_scope(loop),
                               fixture_span(fixture, "ruleset f(n) = {c}")));
    EXPECT_CONTAINS(fixture_error(fixture), "<c>: a ruleset cannot change");
    fixture_free(fixture);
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
    Fixture *fixture = fixture_new();
    for (size_t index = 0; index < COUNT_OF(examples); index++) {
        Terms terms = {0};
        Buffer text = {0};
        const bool added = terms_add(
            fixture->interpreter, &fixture->arena,
            fixture_parse(fixture, fixture_scope(fixture), examples[index].lines), &terms);
        arena_release(interpreter_scratch(fixture->interpreter), (ArenaMark){0});
        for (size_t term = 0; added && term < terms.list.count; term++) {
            buffer_printf(
                &text, "%s=%s ", rich_plain(&fixture->arena, terms.list.items[term].written),
                value_excerpt(fixture->interpreter, &fixture->arena, terms.list.items[term].value));
        }
        buffer_add(&text, !added                                           ? "error"
                          : terms_position(&fixture->arena, &terms).misere ? "misere"
                                                                           : "");
        cr_expect_str_eq(buffer_into_arena(&text, &fixture->arena), examples[index].expected);
    }
    fixture_free(fixture);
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
    Fixture *fixture = fixture_new();
    for (size_t index = 0; index < COUNT_OF(examples); index++) {
        Evidence evidence = {0};
        Buffer text = {0};
        cr_assert(evidence_gather(
            fixture->interpreter, &fixture->arena,
            fixture_parse(fixture, fixture_scope(fixture), examples[index].lines), &evidence));
        for (const Finding *finding = evidence.items; finding < evidence.items + evidence.count;
             finding++) {
            buffer_printf(&text, "%s %s",
                          span_string(&fixture->arena, expression_span(finding->test)),
                          finding->holds ? "holds" : "fails");
            for (size_t side = 0; side < finding->side_count; side++) {
                buffer_printf(
                    &text, " %s",
                    value_excerpt(fixture->interpreter, &fixture->arena, finding->values[side]));
            }
            buffer_add(&text, "; ");
        }
        cr_expect_str_eq(buffer_into_arena(&text, &fixture->arena), examples[index].expected);
    }
    fixture_free(fixture);
}

Test(scopes, each_sees_the_latest_definitions_around_it_and_no_others) {
    enum { DEPTH = 300, NAMES = 70 };
    Fixture *fixture = fixture_new();
    Scope *scopes[DEPTH];
    for (int level = 0; level < DEPTH; level++) {
        scopes[level] =
            scope_new(fixture->interpreter, level ? scopes[level - 1] : fixture_scope(fixture));
        const char *line = arena_printf(&fixture->arena, "let x%d = %d", level % NAMES, level);
        cr_assert(scope_define(fixture->interpreter, scopes[level], fixture_span(fixture, line)));
    }
    for (int level = 0; level < DEPTH; level += 7) {
        for (int name = 0; name < NAMES; name++) {
            const Span text = fixture_span(fixture, arena_printf(&fixture->arena, "x%d", name));
            Value value;
            cr_assert_eq(text_evaluate(fixture->interpreter, scopes[level], text, &value),
                         name <= level);
            cr_assert(name > level || value.number.numerator == level - (level - name) % NAMES);
        }
    }
    fixture_free(fixture);
}
