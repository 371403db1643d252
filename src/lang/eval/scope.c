// A scope is a search tree that is never changed in place. A new scope shares its parent's tree and
// a definition copies one path of it, so neither costs more for lying inside many other scopes.
#include "lang/eval/runtime.h"

#include <string.h>

// The bits of a name's number choose the path to it, lowest first, which keeps the tree balanced.
typedef struct Entry {
    const Binding *binding;
    const struct Entry *branches[2];
} Entry;

struct Scope {
    const Entry *root;
};

Scope *scope_new(Interpreter *interpreter, const Scope *parent) {
    Scope *scope = ARENA_NEW(&interpreter->lasting, Scope);
    scope->root = parent ? parent->root : NULL;
    return scope;
}

const Binding *scope_find(const Interpreter *interpreter, const Scope *scope, const char *name) {
    uint32_t path = key_table_find(&interpreter->names, name, strlen(name));
    const Entry *entry = path == KEY_ABSENT ? NULL : scope->root;
    for (; entry && strcmp(entry->binding->name, name) != 0; path /= 2) {
        entry = entry->branches[path % 2];
    }
    return entry ? entry->binding : NULL;
}

static const Entry *with_binding(Arena *arena, const Entry *entry, uint32_t path,
                                 const Binding *binding) {
    Entry *copy = entry ? arena_copy(arena, entry, 1, sizeof *entry) : ARENA_NEW(arena, Entry);
    if (!entry || strcmp(entry->binding->name, binding->name) == 0) {
        copy->binding = binding;
    } else {
        copy->branches[path % 2] =
            with_binding(arena, entry->branches[path % 2], path / 2, binding);
    }
    return copy;
}

void scope_add(Interpreter *interpreter, Scope *scope, const Binding *binding) {
    const uint32_t path =
        key_table_add(&interpreter->names, binding->name, strlen(binding->name), NULL);
    scope->root = with_binding(&interpreter->lasting, scope->root, path, binding);
}

static void offer_names(const Entry *entry, Suggestion *suggestion) {
    for (; entry; entry = entry->branches[1]) {
        suggestion_offer(suggestion, entry->binding->name);
        offer_names(entry->branches[0], suggestion);
    }
}

void scope_offer_names(const Scope *scope, Suggestion *suggestion) {
    offer_names(scope->root, suggestion);
}
