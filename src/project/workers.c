// Builds each document in a process of its own, so that its limits and its crashes are its own.
#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "project/books.h"
#include "project/keys.h"
#include "project/message.h"
#include "project/process.h"
#include "project/terminal.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_MILLISECONDS = 100,
    READ_BYTES = 64 * 1024,
    // A worker's Budget can say where the memory went, so it gets the first chance to refuse.
    // The parent is the backstop for libraries, which poll nothing.
    MEMORY_GRACE = 64 * MEBIBYTE,
    GRACE_SECONDS = 2,
};

typedef struct {
    pid_t process; // it leads a process group, which any converter joins
    int pipe;
    Job *job;
    bool is_too_large;
} Worker;

typedef struct {
    Build *build;
    Job *jobs;
    size_t job_count;
    Worker *workers;
    struct pollfd *polls;
    size_t running;
    size_t started;
    Buffer *messages; // by document; they stay packed meanwhile, which keeps each fork cheap
    bool *is_reused;
    double started_at;
    double ticked_at;
    Progress progress;
} Pool;

static void set_alarm(double seconds) {
    signal(SIGALRM, SIG_DFL);
    alarm(seconds > 0 ? (unsigned)MIN(seconds, INT32_MAX) + GRACE_SECONDS : 0);
}

static bool only_reads(const Job *job) {
    return job->is_bystander || job->role == ROLE_OUTLINE;
}

// A key that is named can still be built as one.
static bool is_key_to_skip(const Job *job, const ReportOptions *options) {
    return path_is_markdown(job->path) && (options->edition == EDITION_STUDENT || !job->is_named) &&
           inputs_may_read(&(Inputs){.options = options}, job->path) && file_is_key(job->path);
}

static bool includes_no_key(const Report *report, const Job *job, Diagnostics *diagnostics) {
    for (size_t i = 0; i < report->included.count; i++) {
        if (file_is_key(report->included.items[i])) {
            return diagnostics_file_error(diagnostics, job->path,
                                          "this includes %s, which is from a solutions edition",
                                          report->included.items[i]);
        }
    }
    return true;
}

static bool make_report(Report *report, const ReportOptions *options, const Job *job,
                        Diagnostics *diagnostics) {
    if (is_key_to_skip(job, options)) {
        report->outline.stands_alone = true;
        diagnostics_warning(diagnostics, (Span){0},
                            "%s is from a solutions edition, so it is not built again", job->path);
        return true;
    }
    if (only_reads(job)) {
        return !path_is_markdown(job->path) ||
               report_read(report, options, job->path, job->name, diagnostics);
    }
    if (!(job->role == ROLE_COVER ? report_build_cover(report, options, diagnostics)
          : job->role == ROLE_WHOLE_BOOK
              ? report_build_whole_book(report, options, diagnostics)
              : report_build(report, options, job->path, job->name, diagnostics))) {
        return false;
    }
    if (options->edition == EDITION_SOLUTIONS) {
        keys_mark(report);
        return true;
    }
    return includes_no_key(report, job, diagnostics);
}

static _Noreturn void work(Build *build, Job *job, int pipe) {
    setpgid(0, 0);
    if (build->folder.lock >= 0) {
        close(build->folder.lock);
    }
    diagnostics_finish(&build->diagnostics);

    ReportOptions options = build->options->report;
    options.set_deadline = set_alarm;
    options.source_root = job->root;
    options.strict &= !only_reads(job);
    options.book = job->book ? &job->book->book : NULL;
    options.chapter = job->chapter;
    // The chapters are the same in both editions, and what solutions lead to is none.
    options.edition = job->role == ROLE_OUTLINE ? EDITION_STUDENT : options.edition;
    Report report = {0};
    job->has_failed = !make_report(&report, &options, job, &build->diagnostics);
    job_take_report(build, job, &report);
    job->outline = report.outline;
    Buffer message = {0};
    message_write(job, &build->diagnostics, &message);
    _exit(file_write_all(pipe, message.data, message.length) ? EXIT_SUCCESS : EXIT_FAILURE);
}

static bool start_worker(Pool *pool, Job *job) {
    int ends[2];
    if (!process_open_pipe(ends)) {
        return false;
    }
    const pid_t process = process_fork();
    if (process == 0) {
        close(ends[0]);
        work(pool->build, job, ends[1]);
    }
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return false;
    }
    setpgid(process, process);
    pool->workers[pool->running++] = (Worker){process, ends[0], job, false};
    return true;
}

// When the system has no process or descriptor to spare, it is worth waiting for one of ours.
static void start_workers(Pool *pool) {
    Build *build = pool->build;
    while (pool->running < build->options->jobs && pool->started < pool->job_count) {
        Job *job = &pool->jobs[pool->started];
        if (job->role == ROLE_NONE || job->role == ROLE_FAILED) {
            job->has_failed = job->role == ROLE_FAILED;
        } else if (job_reuse(build, job, &pool->messages[pool->started])) {
            pool->is_reused[pool->started] = true;
        } else if (!start_worker(pool, job)) {
            if (pool->running > 0) {
                return;
            }
            job->has_failed = true;
            diagnostics_file_error(&build->diagnostics, job->path,
                                   "cannot start a process to build this: %s", strerror(errno));
        }
        pool->started++;
    }
}

// A worker's pipe closes only as it exits, so this kills nothing of a finished one but strays.
static int end_worker(const Worker *worker) {
    kill(-worker->process, SIGKILL);
    close(worker->pipe);
    return process_wait(worker->process);
}

static void report_death(Build *build, const Worker *worker, int status) {
    const Job *job = worker->job;
    if (worker->is_too_large) {
        diagnostics_file_error(
            &build->diagnostics, job->path,
            "this needs more than %zu MiB of memory; --max-memory raises the limit",
            build->options->report.limits.max_bytes / MEBIBYTE);
    } else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
        diagnostics_file_error(
            &build->diagnostics, job->path,
            "this Markdown takes too long to read; --max-seconds raises the limit");
    } else {
        diagnostics_file_error(&build->diagnostics, job->path,
                               "the process that was building this %s",
                               process_describe_end(&build->arena, status));
    }
}

static void retire(Pool *pool, Worker *worker) {
    Job *job = worker->job;
    const int status = end_worker(worker);
    job->has_failed = status != 0;
    if (job->has_failed && !only_reads(job)) {
        report_death(pool->build, worker, status);
    }
    *worker = pool->workers[--pool->running];
}

static void listen_to(Pool *pool, Worker *worker) {
    char bytes[READ_BYTES];
    const ssize_t length = read(worker->pipe, bytes, sizeof bytes);
    if (length > 0) {
        buffer_add_bytes(&pool->messages[worker->job - pool->jobs], bytes, (size_t)length);
    } else if (length == 0 || errno != EINTR) {
        retire(pool, worker);
    }
}

static void listen_to_all(Pool *pool) {
    for (size_t i = 0; i < pool->running; i++) {
        pool->polls[i] = (struct pollfd){.fd = pool->workers[i].pipe, .events = POLLIN};
    }
    poll(pool->polls, pool->running, TICK_MILLISECONDS);
    // Backwards, since a worker that retires gives its place to the last.
    for (size_t i = pool->running; i-- > 0;) {
        if (pool->polls[i].revents != 0) {
            listen_to(pool, &pool->workers[i]);
        }
    }
}

static void enforce_memory_limit(Pool *pool) {
    for (size_t i = 0; i < pool->running; i++) {
        Worker *worker = &pool->workers[i];
        const size_t used = process_resident_bytes(worker->process);
        if (used > MEMORY_GRACE &&
            used - MEMORY_GRACE > pool->build->options->report.limits.max_bytes) {
            worker->is_too_large = true;
            kill(-worker->process, SIGKILL);
        }
    }
}

static void show_progress(Pool *pool, double seconds) {
    g_autofree char *activity =
        g_strdup_printf("building %.40s, %zu of %zu done", pool->workers[0].job->name,
                        pool->started - pool->running, pool->job_count);
    pool->progress.activity = text_made_printable(activity);
    progress_show(&pool->progress, seconds);
    pool->progress.activity = NULL;
}

static void tick(Pool *pool) {
    const double now = seconds_now();
    if (pool->running == 0 || (now - pool->ticked_at) * 1000 < TICK_MILLISECONDS) {
        return;
    }
    pool->ticked_at = now;
    enforce_memory_limit(pool);
    if (now - pool->started_at >= 1 && !pool->build->options->quiet) {
        show_progress(pool, now - pool->started_at);
    }
}

static bool run_pool(Pool *pool) {
    for (start_workers(pool); pool->running > 0; start_workers(pool)) {
        listen_to_all(pool);
        tick(pool);
        if (interrupts_are_pending()) {
            while (pool->running > 0) {
                end_worker(&pool->workers[--pool->running]);
            }
            return false;
        }
    }
    return true;
}

static void take_message(Pool *pool, size_t index) {
    Build *build = pool->build;
    Job *job = &pool->jobs[index];
    const Buffer *message = &pool->messages[index];
    message_read(message, build, job);
    if (pool->is_reused[index]) {
        job_outputs_are_current(build, job);
    }
    if (build->is_watched) {
        job->message = (Span){.text = arena_copy(&build->arena, message->data, message->length, 1),
                              .length = message->length};
    }
}

bool build_run_workers(Build *build, Job *jobs, size_t count) {
    Pool pool = {.build = build,
                 .jobs = jobs,
                 .job_count = count,
                 .workers = ARENA_ARRAY(&build->arena, Worker, build->options->jobs),
                 .polls = ARENA_ARRAY(&build->arena, struct pollfd, build->options->jobs),
                 .messages = ARENA_ARRAY(&build->arena, Buffer, count),
                 .is_reused = ARENA_ARRAY(&build->arena, bool, count),
                 .started_at = seconds_now()};
    const bool is_finished = run_pool(&pool);
    progress_clear(&pool.progress);

    for (size_t i = 0; i < count; i++) {
        if (is_finished && !jobs[i].has_failed && pool.messages[i].length > 0) {
            take_message(&pool, i);
        }
        buffer_finish(&pool.messages[i]);
    }
    return is_finished;
}
