#include "figures/kinds/tree_badges.h"

#include "figures/block/given.h"
#include "figures/widgets/position_boxes.h"

#include <math.h>

#define BADGE_SIDE 20.0
#define BLANK_VALUE_WIDTH 40.0
#define VALUE_WIDTH 130.0

bool badges_suit(Figure *figure, Position root) {
    const BadgeKind kind = block_choice(figure->block, "show");
    const Span span = block_option(figure->block, "show");
    if (kind == BADGE_VALUE && root.misere) {
        diagnostics_error(figure->diagnostics, span, "a misère game has no value");
        diagnostics_hint(figure->diagnostics, "an impartial one can have 'show: grundy'");
        return false;
    }
    if (kind == BADGE_GRUNDY && !position_is_impartial(figure->solver, root)) {
        diagnostics_error(figure->diagnostics, span,
                          "only an impartial game has a Grundy value, and this one is partizan");
        diagnostics_hint(figure->diagnostics, "in normal play it can have 'show: value'");
        return false;
    }
    return true;
}

// `text` may be NULL.
static const Box *capsule(const Figure *figure, const Box *text, double width, Pen pen) {
    const double height = fmax(BADGE_SIDE, text ? text->height + GAP_TIGHT : 0);
    width = fmax(width, text ? text->width + 1.5 * GAP_SMALL : 0);
    Canvas *canvas = canvas_new(figure->layout);
    canvas_rect(canvas, (Rect){-width / 2, -height / 2, width, height}, BADGE_SIDE / 2, pen);
    if (text) {
        canvas_place(canvas, text, (Point){0, 0}, ANCHOR_CENTER);
    }
    return canvas_finish_on(canvas, TEXT_AXIS * SIZE_SMALL);
}

static const Box *value_badge(const Figure *figure, const Rich *value, bool is_zero) {
    return capsule(figure, text_box(figure, value, STYLE_SMALL, VALUE_WIDTH), BADGE_SIDE,
                   (Pen){.fill = is_zero ? INK_ACCENT_TINT : INK_WASH,
                         .stroke = is_zero ? INK_ACCENT : INK_MUTED,
                         .width = LINE_HAIR});
}

static const Rich *badge_meaning(const Figure *figure, BadgeKind kind, bool is_misere) {
    if (kind == BADGE_GRUNDY) {
        return is_misere ? words_say(figure->words, "misère Grundy value")
                         : words_say(figure->words, "Grundy value");
    }
    return kind == BADGE_VALUE ? words_say(figure->words, "value")
                               : words_say(figure->words, "outcome");
}

static void add_outcomes(const Figure *figure, const GameGraph *graph, Badges *badges) {
    for (Outcome outcome = OUTCOME_L; outcome <= OUTCOME_P; outcome++) {
        const Box *badge = NULL;
        for (size_t i = 0; i < graph->nodes.count; i++) {
            if (graph->nodes.items[i].outcome == outcome) {
                badge = badge ? badge : outcome_badge(figure, outcome);
                badges->boxes[i] = badge;
            }
        }
        if (badge) {
            ARENA_PUSH(figure->arena, &badges->legend,
                       (LegendEntry){badge, outcome_phrase(figure, outcome)});
        }
    }
}

static const Rich *node_value(Figure *figure, BadgeKind kind, Position position, Span span) {
    if (kind == BADGE_VALUE) {
        Facts facts;
        return facts_find(figure, position, span, &facts)
                   ? figure_spend_text(figure, facts.value, span)
                   : NULL;
    }
    int64_t grundy = 0;
    if (!position_grundy(figure->solver, position, &grundy)) {
        figure_fail(figure, span);
        return NULL;
    }
    return rich_integer(figure->arena, grundy);
}

static bool add_values(Figure *figure, const GameGraph *graph, const Sum *root, Badges *badges) {
    const BadgeKind kind = block_choice(figure->block, "show");
    const bool fills_blanks = given_answers(figure) == ANSWER_REVEALED;
    bool has_badge = false;
    bool has_zero = false;
    for (size_t i = 0; i < graph->nodes.count; i++) {
        const GameNode *node = &graph->nodes.items[i];
        const Rich *value = node_value(figure, kind, node->position, root->parts.items[0].span);
        if (!value) {
            return false;
        }
        badges->value = i == 0 && kind == BADGE_VALUE ? value : badges->value;
        const bool is_drawn_as_value =
            kind == BADGE_VALUE && position_reads_as(figure, node->position, value) &&
            (i > 0 || node->position.parts[0].ruleset ||
             rich_reads_same(figure, root->parts.items[0].written, value));
        if (!is_drawn_as_value || fills_blanks) {
            badges->boxes[i] = value_badge(figure, value, node->outcome == OUTCOME_P);
            has_badge = true;
            has_zero = has_zero || node->outcome == OUTCOME_P;
        }
    }
    if (has_badge) {
        ARENA_PUSH(figure->arena, &badges->legend,
                   (LegendEntry){value_badge(figure, NULL, false),
                                 badge_meaning(figure, kind, root->position.misere)});
    }
    if (has_zero) {
        ARENA_PUSH(figure->arena, &badges->legend,
                   (LegendEntry){value_badge(figure, rich_integer(figure->arena, 0), true),
                                 outcome_phrase(figure, OUTCOME_P)});
    }
    return true;
}

bool badges_draw(Figure *figure, const GameGraph *graph, const Sum *root, Badges *badges) {
    const BadgeKind kind = block_choice(figure->block, "show");
    *badges = (Badges){.boxes = ARENA_ARRAY(figure->arena, const Box *, graph->nodes.count)};
    if (kind == BADGE_NONE) {
        return true;
    }
    if (given_answers(figure) == ANSWER_HIDDEN) {
        const Box *blank =
            capsule(figure, NULL, kind == BADGE_VALUE ? BLANK_VALUE_WIDTH : BADGE_SIDE,
                    (Pen){.stroke = INK_MUTED, .pattern = LINE_DOTTED});
        for (size_t i = 0; i < graph->nodes.count; i++) {
            badges->boxes[i] = blank;
        }
        ARENA_PUSH(figure->arena, &badges->legend,
                   (LegendEntry){blank, badge_meaning(figure, kind, root->position.misere)});
        return true;
    }
    if (kind == BADGE_OUTCOME) {
        add_outcomes(figure, graph, badges);
        return true;
    }
    return add_values(figure, graph, root, badges);
}
