// Under --watch, takes a job's results from the last build if no change has reached it.
#include "project/books.h"
#include "project/message.h"
#include "project/watch.h"

static const Job *find_in(const Jobs *jobs, const Job *job) {
    for (size_t i = 0; i < jobs->count; i++) {
        const Job *other = &jobs->items[i];
        if (other->role == job->role && strcmp(other->key, job->key) == 0 &&
            strcmp(other->name, job->name) == 0) {
            return other;
        }
    }
    return NULL;
}

static const Job *find_earlier(const Build *earlier, const Job *job) {
    const Job *found = job->is_bystander ? NULL : find_in(&earlier->jobs, job);
    for (size_t i = 0; !found && job->role == ROLE_OUTLINE && i < earlier->books.count; i++) {
        found = find_in(&earlier->books.items[i]->outlines, job);
    }
    return found;
}

// Of what a job takes from the other chapters.
static Digest digest_of_book(const Job *job, Paths ids) {
    return !job->book                  ? (Digest){0}
           : job->role == ROLE_OUTLINE ? digest_of("", 0)
                                       : book_digest(&job->book->book, ids.items, ids.count);
}

bool job_reuse(Build *build, Job *job, Buffer *message) {
    const Job *earlier = build->earlier ? find_earlier(build->earlier, job) : NULL;
    if (!earlier || !earlier->message.text || earlier->has_failed ||
        strcmp(digest_of_book(job, earlier->sought_ids).hex,
               digest_of_book(earlier, earlier->sought_ids).hex) != 0) {
        return false;
    }
    for (size_t i = 0; i < earlier->inputs.count; i++) {
        if (!watch_is_unchanged(earlier->inputs.items[i], build->earlier->started)) {
            return false;
        }
    }
    Job trial = *job;
    const Buffer kept = {(char *)earlier->message.text, earlier->message.length, 0};
    message_read(&kept, build, &trial);
    if (!job_outputs_are_current(build, &trial)) {
        return false;
    }
    buffer_add_bytes(message, kept.data, kept.length);
    return true;
}
