// Cuts out the rich text that one line of a paragraph holds.
#include "scene/letters.h"

#include <glib.h>

// A symbol that loses only its spaces is still that symbol, and one cut anywhere else is just text.
static const Rich *cut_leaf(Arena *arena, const Rich *leaf, size_t from, size_t to) {
    const char *start = g_utf8_offset_to_pointer(leaf->text, (glong)from);
    const char *end = g_utf8_offset_to_pointer(leaf->text, (glong)to);
    Rich *cut = arena_copy(arena, leaf, 1, sizeof *leaf);
    cut->text = arena_substring(arena, start, (size_t)(end - start));
    for (const char *at = leaf->text; leaf->kind == RICH_SYMBOL && *at; at = g_utf8_next_char(at)) {
        if ((at < start || at >= end) &&
            !letter_is_space((Letter){.code_point = g_utf8_get_char(at)})) {
            return rich_text(arena, cut->text);
        }
    }
    return cut;
}

// Its letters from `from` up to `to`, of which there is at least one.
static const Rich *cut_rich(Arena *arena, const Rich *rich, size_t from, size_t to) {
    if (from == 0 && to == rich_length(rich)) {
        return rich;
    }
    if (rich->text) {
        return cut_leaf(arena, rich, from, to);
    }
    if (rich_is_cluster(rich)) {
        return from == 0 ? rich : NULL;
    }
    Rich *group = rich_group(arena, rich->kind == RICH_FORM ? RICH_SEQUENCE : rich->kind);
    for (size_t index = 0, at = 0; index < rich->children.count && at < to; index++) {
        const Rich *child = rich->children.items[index];
        const size_t end = at + rich_length(child);
        if (end > from) {
            rich_append(arena, group,
                        cut_rich(arena, child, MAX(from, at) - at, MIN(to, end) - at));
        }
        at = end;
    }
    return group;
}

const Rich *text_line_rich(Arena *arena, const TextLine *line) {
    return line->count > 0 ? cut_rich(arena, line->whole, line->first, line->first + line->count)
                           : NULL;
}
