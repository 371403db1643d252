#include "text/rich.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <string.h>

Rich *rich_group(Arena *arena, RichKind kind) {
    Rich *rich = ARENA_NEW(arena, Rich);
    rich->kind = kind;
    return rich;
}

static Rich *leaf(Arena *arena, RichKind kind, const char *text) {
    Rich *rich = rich_group(arena, kind);
    rich->text = arena_string(arena, text);
    return rich;
}

const Rich *rich_text(Arena *arena, const char *text) {
    return leaf(arena, RICH_TEXT, text);
}

const Rich *rich_printf(Arena *arena, const char *format, ...) {
    Rich *rich = rich_group(arena, RICH_TEXT);
    va_list arguments;
    va_start(arguments, format);
    rich->text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return rich;
}

const Rich *rich_variable(Arena *arena, const char *letters) {
    return leaf(arena, RICH_VARIABLE, letters);
}

const Rich *rich_calligraphic(Arena *arena, const char *letters) {
    return leaf(arena, RICH_CALLIGRAPHIC, letters);
}

const Rich *rich_symbol(Arena *arena, const char *unicode, const char *plain, const char *latex) {
    Rich *rich = leaf(arena, RICH_SYMBOL, unicode);
    rich->plain = plain == unicode ? rich->text : arena_string(arena, plain);
    rich->latex = latex == plain ? rich->plain : arena_string(arena, latex);
    return rich;
}

const Rich *rich_integer(Arena *arena, int64_t integer) {
    const char *plain = arena_printf(arena, "%" PRId64, integer);
    return rich_symbol(arena, integer < 0 ? arena_printf(arena, "−%s", plain + 1) : plain, plain,
                       plain);
}

void rich_append(Arena *arena, Rich *group, const Rich *child) {
    if (child) {
        ARENA_PUSH(arena, &group->children, child);
    }
}

const Rich *rich_wrap(Arena *arena, RichKind kind, const Rich *child) {
    Rich *group = rich_group(arena, kind);
    rich_append(arena, group, child);
    return group;
}

const Rich *rich_with_plain(Arena *arena, const Rich *shown, const char *plain) {
    Rich *sequence = rich_group(arena, RICH_SEQUENCE);
    sequence->plain = arena_string(arena, plain);
    rich_append(arena, sequence, shown);
    return sequence;
}

const Rich *rich_join(Arena *arena, const Rich *const *items, size_t count, const Rich *separator) {
    Rich *sequence = rich_group(arena, RICH_SEQUENCE);
    for (size_t index = 0; index < count; index++) {
        if (items[index] && sequence->children.count) {
            rich_append(arena, sequence, separator);
        }
        rich_append(arena, sequence, items[index]);
    }
    return sequence;
}

// Whether it is a character, a whole number, or a character with a script.
static bool is_one_term(Arena *arena, const Rich *part) {
    const char *plain = rich_plain(arena, part);
    if (rich_length(part) <= 1 || !plain[strspn(plain, "0123456789")]) {
        return true;
    }
    const RichKind last =
        part->children.count ? part->children.items[part->children.count - 1]->kind : RICH_TEXT;
    return part->children.count == 1
               ? last == RICH_ACCENT
               : part->children.count == 2 && (last == RICH_SUPERSCRIPT || last == RICH_SUBSCRIPT);
}

static void add_term(Arena *arena, Rich *whole, const Rich *part) {
    Rich *term = rich_group(arena, RICH_SEQUENCE);
    term->is_enclosed = !is_one_term(arena, part);
    rich_append(arena, term, part);
    rich_append(arena, whole, term);
}

const Rich *rich_fraction(Arena *arena, const Rich *above, const Rich *below, bool is_followed) {
    Rich *fraction = rich_group(arena, RICH_FRACTION);
    fraction->is_enclosed = is_followed;
    add_term(arena, fraction, above);
    add_term(arena, fraction, below);
    return fraction;
}

const Rich *rich_root(Arena *arena, const Rich *radicand) {
    Rich *root = rich_group(arena, RICH_ROOT);
    add_term(arena, root, radicand);
    return root;
}

const Rich *rich_form_sign(FormPiece piece) {
    static const Rich signs[] = {
        [FORM_OPEN] = {RICH_SYMBOL, .text = "{", .plain = "{", .latex = "\\{"},
        [FORM_LEFT] = {RICH_SYMBOL, .text = ",\u2009", .plain = ",", .latex = ", "},
        [FORM_BAR] = {RICH_SYMBOL, .text = "\u2009∣\u2009", .plain = "|", .latex = " \\mid "},
        [FORM_CLOSE] = {RICH_SYMBOL, .text = "}", .plain = "}", .latex = "\\}"},
    };
    return &signs[piece == FORM_RIGHT ? FORM_LEFT : piece];
}

const Rich *rich_form(Arena *arena, const Rich *const *options, size_t left_count, size_t count) {
    Rich *sides[] = {rich_group(arena, RICH_SEQUENCE), rich_group(arena, RICH_SEQUENCE)};
    for (size_t index = 0; index < count; index++) {
        Rich *side = sides[index >= left_count];
        rich_append(arena, side, side->children.count ? rich_form_sign(FORM_LEFT) : NULL);
        rich_append(arena, side, options[index]);
    }
    Rich *form = rich_group(arena, RICH_FORM);
    rich_append(arena, form, rich_form_sign(FORM_OPEN));
    rich_append(arena, form, sides[0]);
    rich_append(arena, form, rich_form_sign(FORM_BAR));
    rich_append(arena, form, sides[1]);
    rich_append(arena, form, rich_form_sign(FORM_CLOSE));
    return form;
}

static const char *copy_text(Arena *arena, const char *text) {
    return text ? arena_string(arena, text) : NULL;
}

const Rich *rich_copy(Arena *arena, const Rich *rich) {
    Rich *copy = ARENA_NEW(arena, Rich);
    *copy = (Rich){.kind = rich->kind,
                   .accent = rich->accent,
                   .is_enclosed = rich->is_enclosed,
                   .text = copy_text(arena, rich->text),
                   .plain = copy_text(arena, rich->plain),
                   .latex = copy_text(arena, rich->latex)};
    for (size_t index = 0; index < rich->children.count; index++) {
        rich_append(arena, copy, rich_copy(arena, rich->children.items[index]));
    }
    return copy;
}

size_t rich_length(const Rich *rich) {
    size_t length = rich->text ? utf8_count(rich->text, strlen(rich->text)) : 0;
    length += rich->kind == RICH_FRACTION || rich->kind == RICH_ROOT || rich->kind == RICH_ACCENT;
    length += rich->kind == RICH_SEQUENCE && rich->is_enclosed ? strlen("()") : 0;
    for (size_t index = 0; index < rich->children.count; index++) {
        length += rich_length(rich->children.items[index]);
    }
    return length;
}

static void add_pieces(Arena *arena, const Rich *rich, Rich *pieces) {
    if (rich->kind == RICH_SEQUENCE) {
        for (size_t index = 0; index < rich->children.count; index++) {
            add_pieces(arena, rich->children.items[index], pieces);
        }
    } else if (!rich->text || rich->text[0]) {
        rich_append(arena, pieces, rich);
    }
}

void rich_split(Arena *arena, const Rich *rich, void (*visit)(void *context, const Rich *piece),
                void *context) {
    Rich *pieces = rich_group(arena, RICH_SEQUENCE);
    add_pieces(arena, rich, pieces);
    Rich *formula = NULL;
    for (size_t index = 0; index <= pieces->children.count; index++) {
        const Rich *piece = index < pieces->children.count ? pieces->children.items[index] : NULL;
        if (piece && piece->kind != RICH_TEXT && piece->kind != RICH_BOLD &&
            piece->kind != RICH_ITALIC) {
            formula = formula ? formula : rich_group(arena, RICH_MATH);
            rich_append(arena, formula, piece);
            continue;
        }
        if (formula) {
            visit(context, formula);
            formula = NULL;
        }
        if (piece) {
            visit(context, piece);
        }
    }
}
