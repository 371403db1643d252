// Has KaTeX parse each distinct formula. The whole check shares one time limit.
#include "document/passes/katex.h"
#include "document/passes/passes.h"
#include "text/tex_tokens.h"

typedef struct {
    const Document *document;
    FormulaCheck *known;
    bool has_stopped;
} Check;

// Letters, digits and signs cannot be wrong, and many formulas hold nothing else.
static bool is_plain(const char *tex) {
    return !tex[strspn(tex, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                            " \n+-*/=<>()[]|.,:;!?")];
}

static Span place_of(const Node *node, KatexFault fault) {
    const Math *math = &node->math;
    const Span rest = span_slice(span_of(math->tex), fault.offset, SIZE_MAX);
    size_t count = math->origins.count;
    while (count > 0 && math->origins.items[count - 1].start > fault.offset) {
        count--;
    }
    if (!fault.has_place || rest.length == 0 || count == 0) {
        return node->span;
    }
    const MathOrigin origin = math->origins.items[count - 1];
    const size_t start = fault.offset - origin.start;
    return origin.is_copy ? span_slice(origin.place, start, start + tex_token_length(rest))
                          : origin.place;
}

// False if the check cannot go on.
static bool find_fault(Check *check, const Math *math, KatexFault *fault) {
    const Document *document = check->document;
    Buffer key = {0};
    buffer_printf(&key, "%d%s", math->is_display, math->tex);
    const uint32_t number = key_table_add(&check->known->formulas, key.data, key.length, NULL);
    buffer_finish(&key);
    if (number < check->known->faults.count) {
        *fault = check->known->faults.items[number];
        return true;
    }
    check->known->katex = check->known->katex ? check->known->katex
                                              : katex_start(&check->known->arena, document->budget);
    if (!check->known->katex ||
        !katex_parse(check->known->katex, math->tex, math->is_display, fault)) {
        return false;
    }
    VECTOR_PUSH(&check->known->faults, *fault);
    return true;
}

static void check_node(void *context, Node *node) {
    Check *check = context;
    Diagnostics *diagnostics = check->document->diagnostics;
    if (node->kind != NODE_MATH || check->has_stopped || !node->math.tex || node->math.is_faulty) {
        return;
    }
    KatexFault fault = {0};
    check->has_stopped = !is_plain(node->math.tex) && !find_fault(check, &node->math, &fault);
    node->math.is_checked = !check->has_stopped && !fault.reason;
    if (check->has_stopped) {
        diagnostics_warning(diagnostics, node->span, "formulas from here on are not checked: %s",
                            failure_message(check->document->budget->failure));
    } else if (fault.reason) {
        diagnostics_warning(diagnostics, place_of(node, fault),
                            "KaTeX cannot read this formula: %s", fault.reason);
        if (katex_stand_in(check->known->katex)) {
            diagnostics_note(diagnostics,
                             "this is KaTeX %s; the page uses another, which sprig cannot run",
                             katex_stand_in(check->known->katex));
        }
    }
}

void formula_check_finish(FormulaCheck *check) {
    katex_finish(check->katex);
    key_table_finish(&check->formulas);
    free(check->faults.items);
    arena_finish(&check->arena);
    *check = (FormulaCheck){0};
}

void document_check_formulas(const Document *document, FormulaCheck *known) {
    Check check = {document, .known = known};
    budget_restart(document->budget);
    document_visit(document, check_node, &check);
    if (check.has_stopped) {
        formula_check_finish(known);
    }
    budget_restart(document->budget);
}
