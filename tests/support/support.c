#include "support/support.h"

#include "base/file.h"
#include "base/hash.h"

#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <sys/wait.h>

int64_t random_between(Random *random, int64_t low, int64_t high) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return low + (int64_t)(hash_mix(random->state) % (uint64_t)(high - low + 1));
}

static const char *setting(const char *name) {
    const char *value = getenv(name);
    cr_assert_not_null(value, "%s is not set: run the tests with ./dev test", name);
    return value;
}

static const char *read_whole(Arena *arena, const char *path) {
    Buffer contents = {0};
    const bool found = file_read(path, SIZE_MAX, &contents);
    const char *text = buffer_into_arena(&contents, arena);
    return found ? text : NULL;
}

static void write_whole(const char *path, const char *text) {
    char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0777);
    g_free(folder);
    cr_assert(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL),
              "cannot write %s", path);
}

const char *project_path(Arena *arena, const char *path) {
    return arena_printf(arena, "%s/%s", setting("SPRIG_ROOT"), path);
}

const char *project_read(Arena *arena, const char *path) {
    const char *text = read_whole(arena, project_path(arena, path));
    cr_assert_not_null(text, "cannot read %s", path);
    return text;
}

void expect_golden(const char *path, const char *actual) {
    Arena arena = {0};
    if (getenv("SPRIG_UPDATE_GOLDEN")) {
        write_whole(project_path(&arena, path), actual);
    }
    cr_expect(strcmp(project_read(&arena, path), actual) == 0,
              "%s differs; if that is meant, run ./dev golden and look at the result", path);
    arena_finish(&arena);
}

Scratch scratch_new(void) {
    Scratch scratch = {0};
    scratch.path = mkdtemp(arena_printf(&scratch.arena, "%s/sprig-test-XXXXXX", g_get_tmp_dir()));
    cr_assert_not_null(scratch.path);
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void scratch_finish(Scratch *scratch) {
    nftw(scratch->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_finish(&scratch->arena);
}

void scratch_write(Scratch *scratch, const char *name, const char *text) {
    write_whole(arena_printf(&scratch->arena, "%s/%s", scratch->path, name), text);
}

const char *scratch_read(Scratch *scratch, const char *name) {
    return read_whole(&scratch->arena, arena_printf(&scratch->arena, "%s/%s", scratch->path, name));
}

Run scratch_run(Scratch *scratch, const char *format, ...) {
    Arena *arena = &scratch->arena;
    va_list arguments;
    va_start(arguments, format);
    const char *command = arena_vprintf(arena, format, arguments);
    va_end(arguments);

    setting("SPRIG");
    char *script =
        arena_printf(arena, "unset GITHUB_ACTIONS; PATH=\"${SPRIG%%/*}:$PATH\"\n%s", command);
    char *words[] = {arena_string(arena, "bash"), arena_string(arena, "-c"), script, NULL};
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    cr_assert(g_spawn_sync(scratch->path, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err,
                           &status, NULL),
              "cannot start bash");
    const Run run = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     arena_string(arena, out), arena_string(arena, err)};
    g_free(out);
    g_free(err);
    return run;
}

void expect_text(const char *text, const char *part, bool present, const char *file, int line) {
    cr_expect(text && (strstr(text, part) != NULL) == present,
              "%s:%d: expected %s\"%s\" in:\n%.3000s", file, line, present ? "" : "no ", part,
              text ? text : "(nothing)");
}
