// Compiles KaTeX with Duktape, and writes the bytecode as C for src/document/passes/katex.h.
#include <duktape.h>
#include <glib.h>
#include <stdbool.h>

// Leaves the bytecode on the stack.
static duk_ret_t compile(duk_context *duktape, void *script) {
    duk_compile_string(duktape, 0, script);
    duk_dump_function(duktape);
    return 1;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        g_printerr("usage: embed_katex OUTPUT.c katex.min.js\n");
        return 2;
    }
    duk_context *duktape = duk_create_heap_default();
    duk_eval_string(duktape, "Duktape.version");
    const int version = duk_get_int(duktape, -1);
    char *script = NULL;
    const bool is_compiled = g_file_get_contents(argv[2], &script, NULL, NULL) &&
                             duk_safe_call(duktape, compile, script, 0, 1) == DUK_EXEC_SUCCESS;
    if (!is_compiled) {
        g_printerr("warning: cannot compile %s, so KaTeX is not built in\n", argv[2]);
    }
    duk_size_t length = 0;
    const unsigned char *bytes = duk_get_buffer(duktape, -1, &length);
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, is_compiled ? script : "", -1);
    GString *code = g_string_new("#include \"document/passes/katex.h\"\n"
                                 "static const unsigned char bytes[] = {");
    for (size_t i = 0; i < length; i++) {
        g_string_append_printf(code, "%d,%s", bytes[i], i % 32 ? "" : "\n");
    }
    g_string_append_printf(code,
                           "0};\nconst KatexBytecode katex_bytecode = {bytes, %zu, \"%s\", %d};\n",
                           length, digest, is_compiled ? version : 0);
    const bool is_written = g_file_set_contents(argv[1], code->str, (gssize)code->len, NULL);
    if (!is_written) {
        g_printerr("cannot write %s\n", argv[1]);
    }
    g_string_free(code, true);
    g_free(digest);
    g_free(script);
    duk_destroy_heap(duktape);
    return !is_written;
}
