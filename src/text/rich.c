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

size_t rich_length(const Rich *rich) {
    size_t length = rich->text ? utf8_count(rich->text, strlen(rich->text)) : 0;
    for (size_t index = 0; index < rich->children.count; index++) {
        length += rich_length(rich->children.items[index]);
    }
    return length;
}
