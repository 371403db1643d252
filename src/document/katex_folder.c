#include "document/katex_folder.h"

#include "base/path.h"

const char *katex_folder(Arena *arena) {
    static const char *const usual[] = {"/usr/share/javascript/katex", "/usr/local/share/katex",
                                        "/usr/share/katex"};
    const char *named = getenv("SPRIG_KATEX_DIR");
    if (named && named[0]) {
        return named;
    }
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        if (path_is_file(arena_printf(arena, "%s/" KATEX_SCRIPT, usual[i]))) {
            return usual[i];
        }
    }
    return usual[0];
}
