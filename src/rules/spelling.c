#include "rules/spelling.h"

const Rich *spell_mark(Arena *arena, const char *mark) {
    return rich_symbol(arena, mark, mark, mark);
}

const Rich *spell_call(Arena *arena, const Rich *function, const Rich *const *arguments,
                       size_t count) {
    return RICH_JOIN(arena, function, spell_mark(arena, "("),
                     rich_join(arena, arguments, count, spell_mark(arena, ", ")),
                     spell_mark(arena, ")"));
}

const Rich *spell_misere(Arena *arena, const Rich *inner) {
    return spell_call(arena, rich_text(arena, "misere"), &inner, 1);
}
