// `claim`: checks that every item is true in every case, keeping nothing from one to the next.
#include "figures/widgets/common.h"
#include "lang/eval/evidence.h"

typedef struct {
    Figure *figure;
    const Expression *claim;
    bool expects_false;
    uint64_t cases;
    const Rich *counterexample; // a sentence, once one is found
} Check;

typedef VECTOR(const Rich *) Phrases;

static bool add_fact(Figure *figure, Phrases *facts, const Rich *name, const Rich *value) {
    if (value && !rich_reads_same(figure, name, value)) {
        ARENA_PUSH(figure->arena, facts, rich_equation(figure, name, value));
    }
    return value != NULL;
}

static bool add_finding(Figure *figure, Phrases *facts, const Finding *finding) {
    size_t count_before = facts->count;
    for (size_t i = 0; i < finding->side_count; i++) {
        const Expression *side = finding->sides[i];
        size_t name = 0;
        bool is_known = expression_is_literal(side) ||
                        (figure->loop && loop_find_name(figure->loop, side, &name));
        if (!is_known &&
            !add_fact(
                figure, facts, typeset_expression(figure->interpreter, figure->arena, side),
                typeset_result(&figure->typesetter, finding->values[i], expression_span(side)))) {
            return false;
        }
    }
    if (facts->count == count_before) {
        const Rich *test = typeset_expression(figure->interpreter, figure->arena, finding->test);
        ARENA_PUSH(figure->arena, facts,
                   finding->holds ? words_say(figure->words, "{1} is true", test)
                                  : words_say(figure->words, "{1} is false", test));
    }
    return true;
}

static const Rich *state_counterexample(Figure *figure, const Evidence *evidence) {
    Phrases names = {0};
    for (size_t i = 0; figure->loop && i < loop_name_count(figure->loop); i++) {
        if (!add_fact(figure, &names, typeset_name(figure->arena, loop_name(figure->loop, i)),
                      typeset_value(&figure->typesetter, loop_value(figure->loop, i),
                                    loop_span(figure->loop)))) {
            return NULL;
        }
    }
    Phrases facts = {0};
    for (size_t i = 0; i < evidence->count; i++) {
        if (!add_finding(figure, &facts, &evidence->items[i])) {
            return NULL;
        }
    }
    Words words = figure->words;
    const Rich *why = facts.count > 0 ? words_list(words, facts.items, facts.count) : NULL;
    if (names.count == 0) {
        return why ? words_say(words, "False, as expected: {1}.", why)
                   : words_say(words, "False, as expected.");
    }
    const Rich *when =
        rich_join(figure->arena, names.items, names.count, rich_text(figure->arena, ", "));
    return why ? words_say(words, "False, as expected, for {1}: {2}.", when, why)
               : words_say(words, "False, as expected, for {1}.", when);
}

static Walk check_case(void *context) {
    Check *check = context;
    Figure *figure = check->figure;
    bool holds = false;
    check->cases++;
    if (!expression_evaluate_truth(figure->interpreter, check->claim, &holds)) {
        return WALK_FAILED;
    }
    if (holds) {
        return WALK_ON;
    }
    Evidence evidence = {0};
    if (!evidence_gather(figure->interpreter, figure->arena, check->claim, &evidence)) {
        return WALK_FAILED;
    }
    if (check->expects_false) {
        check->counterexample = state_counterexample(figure, &evidence);
        return check->counterexample ? WALK_STOP : WALK_FAILED;
    }
    diagnostics_error(figure->diagnostics, expression_span(check->claim), "this claim is false");
    evidence_note(figure->interpreter, &evidence);
    return WALK_FAILED;
}

static bool run_check(Check *check) {
    Figure *figure = check->figure;
    if (!loop_walk(figure->interpreter, figure->loop, check_case, check)) {
        return false;
    }
    if (check->cases == 0) {
        return diagnostics_error(figure->diagnostics, loop_span(figure->loop),
                                 "this loop has no cases, so the claim checks nothing");
    }
    if (check->expects_false && !check->counterexample) {
        diagnostics_error(figure->diagnostics, expression_span(check->claim),
                          "this claim was expected to be false, but it holds");
        if (figure->loop) {
            diagnostics_hint(
                figure->diagnostics, "%s",
                rich_plain(figure->arena,
                           words_count((Words){figure->arena, NULL}, check->cases,
                                       "Checked in {n} case.", "Checked in {n} cases.")));
        }
        return false;
    }
    return true;
}

// Each item has a walk of its own, so that each reports its first counterexample.
static bool check_items(Figure *figure, ResultClaim *claim) {
    Phrases counterexamples = {0};
    uint64_t cases = 0;
    bool ok = true;
    for (size_t i = 0; i < figure->items.count && figure_can_go_on(figure); i++) {
        const Item *item = &figure->items.items[i];
        const Rich *statement = figure_item_heading(figure, item);
        Check check = {
            .figure = figure, .claim = item->expression, .expects_false = claim->is_refuted};
        ok = run_check(&check) && statement && ok;
        cases = check.cases;
        ARENA_PUSH(figure->arena, &claim->statements, statement);
        ARENA_PUSH(figure->arena, &counterexamples, check.counterexample);
    }
    if (!ok || !figure_can_go_on(figure)) {
        return false;
    }
    if (claim->is_refuted) {
        claim->verdict = rich_join(figure->arena, counterexamples.items, counterexamples.count,
                                   rich_text(figure->arena, " "));
    } else if (figure->loop) {
        claim->verdict =
            words_count(figure->words, cases, "Checked in {n} case.", "Checked in {n} cases.");
    } else {
        claim->verdict = words_say(figure->words, "Checked by computation.");
    }
    return true;
}

static bool run_claim(Figure *figure) {
    ResultClaim *claim = &figure->result->claim;
    claim->say = block_option(figure->block, "say");
    claim->is_refuted = !block_switch(figure->block, "expect", true);
    if (!check_items(figure, claim)) {
        return false;
    }
    figure->title = words_say(figure->words, "A checked claim");
    figure->result->kind =
        block_switch(figure->block, "show", true) ? RESULT_CLAIM : RESULT_NOTHING;
    for (size_t i = 0; i < claim->statements.count; i++) {
        figure_describe(figure, RICH_JOIN(figure->arena, claim->statements.items[i],
                                          rich_text(figure->arena, ".")));
    }
    figure_describe(figure, claim->verdict);
    return true;
}

static const KindOption options[] = {
    {"say", OPTION_TEXT, {"TEXT"}, "the claim in words, as Markdown"},
    {"expect", OPTION_SWITCH, {"true|false"}, "false requires a counterexample to each item"},
    {"show", OPTION_SWITCH, {"yes|no"}, "no checks the claim without printing it"},
};

const FigureKind claim_kind = {
    .name = "claim",
    .role = BLOCK_CLAIM,
    .summary = "a statement that is checked in every case, and fails the build if false",
    .items = "statements that are true or false",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "say: A heap is lost exactly when four divides it.\n"
               "for: n in 0..1000\n"
               "outcome(subtraction({1,2,3}, n)) == P iff n % 4 == 0\n",
    .run = run_claim,
};
