#include "text/notation_style.h"

// Longer runs of bars are hard to count, so deeper games keep their braces.
enum { MOST_BARS = 3 };

static void add_term(Arena *arena, Rich *line, const Rich *term) {
    rich_append(arena, line, term->is_enclosed ? rich_symbol(arena, "(", "(", "(") : NULL);
    rich_append(arena, line, term->children.items[0]);
    rich_append(arena, line, term->is_enclosed ? rich_symbol(arena, ")", ")", ")") : NULL);
}

const Rich *rich_slashed(Arena *arena, const Rich *fraction) {
    Rich *line = rich_group(arena, RICH_SEQUENCE);
    add_term(arena, line, fraction->children.items[0]);
    rich_append(arena, line, rich_symbol(arena, "/", "/", "/"));
    add_term(arena, line, fraction->children.items[1]);
    return line;
}

// The form that is a side's only option, or NULL. One with an empty side does not count, since
// without braces its bar would run into the next.
static const Rich *lone_form(const Rich *side) {
    while ((side->kind == RICH_SEQUENCE || side->kind == RICH_MATH) && side->children.count == 1) {
        side = side->children.items[0];
    }
    return side->kind == RICH_FORM && side->children.items[FORM_LEFT]->children.count > 0 &&
                   side->children.items[FORM_RIGHT]->children.count > 0
               ? side
               : NULL;
}

// How many forms deep the side's lone options go, counting no further than `most`.
static size_t side_depth(const Rich *side, size_t most) {
    const Rich *form = most > 0 ? lone_form(side) : NULL;
    if (!form) {
        return 0;
    }
    const size_t left = side_depth(form->children.items[FORM_LEFT], most - 1);
    const size_t right = side_depth(form->children.items[FORM_RIGHT], most - 1);
    return 1 + (left > right ? left : right);
}

static const Rich *without_braces(Arena *arena, const Rich *form, NotationStyle style) {
    static const Rich more_bars[] = {
        {RICH_SYMBOL, .text = "\u2005‖\u2005", .plain = "||", .latex = " \\parallel "},
        {RICH_SYMBOL, .text = "\u2005⦀\u2005", .plain = "|||", .latex = " \\mathrel{|||} "},
    };
    const Rich *sides[] = {form->children.items[FORM_LEFT], form->children.items[FORM_RIGHT]};
    size_t deepest = 0;
    for (size_t index = 0; index < COUNT_OF(sides); index++) {
        const size_t depth = side_depth(sides[index], MOST_BARS);
        const bool opens = depth > 0 && depth < MOST_BARS;
        sides[index] = opens ? without_braces(arena, lone_form(sides[index]), style)
                             : rich_in_style(arena, sides[index], style);
        deepest = opens && depth > deepest ? depth : deepest;
    }
    return RICH_JOIN(arena, sides[0], deepest ? &more_bars[deepest - 1] : rich_form_sign(FORM_BAR),
                     sides[1]);
}

const Rich *rich_in_style(Arena *arena, const Rich *rich, NotationStyle style) {
    if (!rich || rich->text || (!style.slash && !style.bars)) {
        return rich;
    }
    if (rich->kind == RICH_FORM && style.bars) {
        return RICH_JOIN(arena, rich_form_sign(FORM_OPEN), without_braces(arena, rich, style),
                         rich_form_sign(FORM_CLOSE));
    }
    Rich *styled = rich_group(arena, rich->kind);
    styled->accent = rich->accent;
    styled->is_enclosed = rich->is_enclosed;
    styled->plain = rich->plain;
    for (size_t index = 0; index < rich->children.count; index++) {
        rich_append(arena, styled, rich_in_style(arena, rich->children.items[index], style));
    }
    return rich->kind == RICH_FRACTION && style.slash ? rich_slashed(arena, styled) : styled;
}
