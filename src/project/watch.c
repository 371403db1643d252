#include "project/watch.h"

#include "base/path.h"
#include "project/books.h"

#include <glib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum { POLL_MICROSECONDS = 40000, POLLS_PER_SEARCH = 5, SETTLE_MICROSECONDS = 30000 };

typedef struct {
    const char *path;
    struct stat status; // all zeros if it is missing
} Watched;

typedef VECTOR(Watched) WatchList;

// The clock that stamps files, which lags the precise one.
struct timespec watch_clock(void) {
    struct timespec now = {0};
#ifdef CLOCK_REALTIME_COARSE
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
#else
    clock_gettime(CLOCK_REALTIME, &now);
#endif
    return now;
}

static bool is_before(struct timespec first, struct timespec second) {
    return first.tv_sec != second.tv_sec ? first.tv_sec < second.tv_sec
                                         : first.tv_nsec < second.tv_nsec;
}

static struct stat status_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

bool watch_is_unchanged(const char *path, struct timespec since) {
    // A link that was pointed elsewhere has changed too.
    struct stat file;
    struct stat link;
    return stat(path, &file) == 0 && lstat(path, &link) == 0 && is_before(file.st_ctim, since) &&
           is_before(link.st_ctim, since);
}

static bool is_own_output(Build *build, const char *path) {
    const char *real_path = path_real(&build->arena, path);
    return path_is_within(real_path, build->folder.real_path) &&
           output_list_find(&build->folder.list,
                            path_relative(&build->arena, build->folder.real_path, real_path));
}

static void watch_file(Build *build, WatchList *files, const char *path) {
    if (!is_own_output(build, path)) {
        ARENA_PUSH(&build->arena, files, (Watched){path, status_of(path)});
    }
}

static WatchList list_files(Build *build) {
    WatchList files = {0};
    for (size_t i = 0; i < build->jobs.count; i++) {
        const Job *job = &build->jobs.items[i];
        watch_file(build, &files, job->path);
        for (size_t j = 1; j < job->inputs.count; j++) {
            watch_file(build, &files, job->inputs.items[j]);
        }
    }
    for (size_t i = 0; i < build->books.count; i++) {
        const BookBuild *book = build->books.items[i];
        watch_file(build, &files, path_join(&build->arena, book->folder, BOOK_FILE));
        for (size_t j = 0; j < book->inputs.count; j++) {
            watch_file(build, &files, book->inputs.items[j]);
        }
    }
    return files;
}

// A stamp from the future is a clock that is wrong, and must not cause endless builds.
static bool changed_during_build(const WatchList *files, struct timespec started) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    for (size_t i = 0; i < files->count; i++) {
        const struct timespec changed = files->items[i].status.st_ctim;
        if (!is_before(changed, started) && !is_before(now, changed)) {
            return true;
        }
    }
    return false;
}

static bool any_file_changed(const WatchList *files) {
    for (size_t i = 0; i < files->count; i++) {
        const struct stat *then = &files->items[i].status;
        const struct stat now = status_of(files->items[i].path);
        if (now.st_ino != then->st_ino || now.st_size != then->st_size ||
            is_before(now.st_ctim, then->st_ctim) || is_before(then->st_ctim, now.st_ctim)) {
            return true;
        }
    }
    return false;
}

static bool sources_changed(const Build *build) {
    Build fresh = {.options = build->options, .folder = build->folder};
    build_find_sources(&fresh);
    bool has_changed = fresh.jobs.count != build->found.count ||
                       fresh.book_file_count != build->book_file_count ||
                       fresh.is_search_complete != build->is_search_complete;
    for (size_t i = 0; !has_changed && i < fresh.jobs.count; i++) {
        has_changed = strcmp(fresh.jobs.items[i].path, build->found.items[i]) != 0;
    }
    diagnostics_finish(&fresh.diagnostics);
    arena_finish(&fresh.arena);
    return has_changed;
}

void watch_wait(Build *build, struct timespec started) {
    const WatchList files = list_files(build);
    if (!changed_during_build(&files, started)) {
        size_t polls = 0;
        do {
            g_usleep(POLL_MICROSECONDS);
        } while (!any_file_changed(&files) &&
                 (++polls % POLLS_PER_SEARCH || !sources_changed(build)));
    }
    // An editor may save in several steps.
    g_usleep(SETTLE_MICROSECONDS);
}
