// The index of macros lives in the macros themselves, so that a plain list of them is a whole table
// and needs no freeing.
#include "text/tex_macros.h"

#include "base/hash.h"

#include <glib.h>

// The first definition of the name. If there is none, `branch` is where it belongs.
static Macro *find_first(const Macros *macros, Span name, uint32_t **branch) {
    Macro *macro = macros->items;
    for (uint64_t hash = hash_bytes(name.text, name.length); !span_equals(name, macro->name);
         hash >>= 1) {
        *branch = &macro->links.branches[hash & 1];
        if (!**branch) {
            return NULL;
        }
        macro = &macros->items[**branch - 1];
    }
    return macro;
}

static void index_new_macros(const Macros *macros) {
    uint32_t indexed = (uint32_t)macros->count;
    while (indexed > 0 && !macros->items[indexed - 1].links.is_indexed) {
        indexed--;
    }
    for (uint32_t number = indexed + 1; number <= macros->count; number++) {
        Macro *macro = &macros->items[number - 1];
        macro->links = (MacroLinks){.is_indexed = true, .latest = number};
        uint32_t *branch = NULL;
        Macro *first = find_first(macros, span_of(macro->name), &branch);
        if (!first) {
            *branch = number;
        } else if (first != macro && macro->kind != MACRO_LISTED) {
            macro->links.hidden = first->links.latest;
            first->links.latest = number;
        }
    }
}

Macro *macros_find(const Macros *macros, Span name, Span place) {
    if (!macros || macros->count == 0) {
        return NULL;
    }
    index_new_macros(macros);
    uint32_t *branch = NULL;
    Macro *first = find_first(macros, name, &branch);
    for (uint32_t *link = first ? &first->links.latest : NULL; link && *link;) {
        Macro *macro = &macros->items[*link - 1];
        const Span scope = macro->scope;
        const bool is_in_source = scope.source && scope.source == place.source;
        if (macro->has_ended || (is_in_source && place.offset >= span_end(scope))) {
            *link = macro->links.hidden;
        } else if (!scope.source || (is_in_source && place.offset >= scope.offset)) {
            return macro;
        } else {
            link = &macro->links.hidden;
        }
    }
    return NULL;
}

void macros_define(Arena *arena, Macros *macros, Macro macro) {
    macro.links = (MacroLinks){0};
    ARENA_PUSH(arena, macros, macro);
}

size_t macro_parameter_count(const Macro *macro) {
    size_t count = macro->parameter_count;
    for (const char *at = macro->body; macro->kind == MACRO_LISTED && *at; at++) {
        if (at[0] == '#' && g_ascii_isdigit(at[1])) {
            count = MAX(count, (size_t)(at[1] - '0'));
        }
        at += at[0] == '\\' && at[1];
    }
    return count;
}
