#include "document/passes/katex.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/resource.h"
#include "document/katex_folder.h"

#include <duktape.h>
#include <glib.h>
#include <setjmp.h>
#include <stdalign.h>

// It stands before each piece of Duktape's memory, so that all can be freed without Duktape.
typedef struct Allocation {
    alignas(max_align_t) struct Allocation *previous;
    struct Allocation *next;
} Allocation;

struct Katex {
    Arena *arena;
    Budget *budget;
    duk_context *duktape; // its stack holds the function in templates/katex/parse.js
    const char *version;
    const char *stand_in;
    Allocation ring;
    jmp_buf escape;
};

// Debian's Duktape cannot be interrupted, and can spin when it is refused memory. But KaTeX
// allocates all the time, so this jumps out once the budget is spent, and the heap is abandoned.
static void *reallocate(void *context, void *block, duk_size_t size) {
    Katex *katex = context;
    if (size > 0 && !(budget_poll(katex->budget) && budget_reserve(katex->budget, size, 1))) {
        longjmp(katex->escape, 1);
    }
    Allocation *allocation = block ? (Allocation *)block - 1 : NULL;
    if (allocation) {
        allocation->previous->next = allocation->next;
        allocation->next->previous = allocation->previous;
    }
    if (size == 0) {
        free(allocation);
        return NULL;
    }
    allocation = memory_resize(allocation, sizeof *allocation + size, 1);
    *allocation = (Allocation){&katex->ring, katex->ring.next};
    katex->ring.next = allocation->next->previous = allocation;
    return allocation + 1;
}

static void *allocate(void *context, duk_size_t size) {
    return reallocate(context, NULL, size);
}

static void release(void *context, void *block) {
    reallocate(context, block, 0);
}

static void push_bytes(duk_context *duktape, const void *bytes, size_t length) {
    duk_push_external_buffer(duktape);
    duk_config_buffer(duktape, -1, (void *)bytes, length);
}

// Runs the script, or the bytecode if that is NULL. Gives the function that parses.
static duk_ret_t load(duk_context *duktape, void *script) {
    duk_push_global_object(duktape);
    duk_put_global_string(duktape, "self");
    if (script) {
        duk_compile_string(duktape, 0, script);
    } else {
        duk_eval_string(duktape, "Duktape.version");
        if (duk_get_int(duktape, -1) != katex_bytecode.duktape_version) {
            return duk_generic_error(duktape, "the bytecode is for another Duktape");
        }
        push_bytes(duktape, katex_bytecode.bytes, katex_bytecode.length);
        duk_load_function(duktape);
    }
    duk_call(duktape, 0);
    duk_eval_string(duktape, resource_find("katex/parse.js")->text);
    duk_get_global_string(duktape, "parse");
    return 1;
}

static bool start(Katex *katex, const char *script) {
    if (setjmp(katex->escape) != 0) {
        katex_finish(katex);
        return false;
    }
    katex->duktape = duk_create_heap(allocate, reallocate, release, katex, NULL);
    if (!katex->duktape ||
        duk_safe_call(katex->duktape, load, (void *)script, 0, 1) != DUK_EXEC_SUCCESS) {
        katex_finish(katex);
        return false;
    }
    duk_peval_string(katex->duktape, "katex.version");
    katex->version = arena_string(katex->arena, duk_get_string_default(katex->duktape, -1, ""));
    duk_pop(katex->duktape);
    return true;
}

Katex *katex_start(Arena *arena, Budget *budget) {
    Katex *katex = ARENA_NEW(arena, Katex);
    *katex = (Katex){.arena = arena, .budget = budget, .ring = {&katex->ring, &katex->ring}};
    Buffer script = {0};
    const bool is_installed = file_read(
        arena_printf(arena, "%s/" KATEX_SCRIPT, katex_folder(arena)), LIMIT_SOURCE_BYTES, &script);
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, buffer_text(&script),
                                                 (gssize)script.length);
    const bool is_other = is_installed && strcmp(digest, katex_bytecode.script_digest) != 0;
    g_free(digest);
    bool has_started =
        (!is_other && start(katex, NULL)) || (is_installed && start(katex, buffer_text(&script)));
    buffer_finish(&script);
    if (!has_started && is_other && start(katex, NULL)) {
        has_started = true;
        katex->stand_in = katex->version;
    }
    if (!has_started) {
        FAIL_INPUT(budget->failure, "sprig found no KaTeX that it can run");
    }
    return has_started ? katex : NULL;
}

void katex_finish(Katex *katex) {
    if (!katex) {
        return;
    }
    for (Allocation *allocation = katex->ring.next, *next; allocation != &katex->ring;
         allocation = next) {
        next = allocation->next;
        free(allocation);
    }
    katex->ring = (Allocation){&katex->ring, &katex->ring};
}

const char *katex_stand_in(const Katex *katex) {
    return katex->stand_in;
}

typedef struct {
    Arena *arena;
    const char *tex;
    bool is_display;
    KatexFault *fault;
} Request;

static duk_ret_t parse(duk_context *duktape, void *context) {
    const Request *request = context;
    duk_dup(duktape, 0);
    push_bytes(duktape, request->tex, strlen(request->tex));
    duk_push_boolean(duktape, request->is_display);
    duk_call(duktape, 2);
    if (duk_is_object(duktape, -1)) {
        duk_get_prop_string(duktape, -1, "offset");
        request->fault->has_place = duk_is_number(duktape, -1);
        request->fault->offset = duk_get_uint(duktape, -1);
        duk_get_prop_string(duktape, -2, "reason");
        duk_size_t length = 0;
        const char *reason = duk_require_buffer_data(duktape, -1, &length);
        request->fault->reason = arena_substring(request->arena, reason, length);
    }
    return 0;
}

bool katex_parse(Katex *katex, const char *tex, bool is_display, KatexFault *fault) {
    *fault = (KatexFault){0};
    Request request = {katex->arena, tex, is_display, fault};
    if (setjmp(katex->escape) != 0) {
        katex_finish(katex);
        return false;
    }
    if (duk_safe_call(katex->duktape, parse, &request, 0, 1) != DUK_EXEC_SUCCESS) {
        FAIL_LIMIT(katex->budget->failure, "KaTeX stopped");
    }
    duk_pop(katex->duktape);
    return !failure_is_set(katex->budget->failure);
}
