// A page or a .sprig file beside a handout is a source too, and would publish what a solution
// holds. So whatever solutions lead to is withheld, unless a published page leads to it as well.
#include "base/path.h"
#include "project/link_graph.h"

#include <glib.h>
#include <unistd.h>

typedef struct {
    const Job *cause; // the document that holds it back; NULL if it is public
    bool is_doubt;    // that document has failed, so this is only a precaution
    size_t visit;     // the last search that reached it
} Verdict;

typedef struct {
    Build *build;
    LinkGraph graph;
    Verdict *verdicts; // beside the vertices
    size_t visit;
} Judge;

static bool has_vertex(const Vertices *vertices, size_t vertex) {
    for (size_t i = 0; i < vertices->count; i++) {
        if (vertices->items[i] == vertex) {
            return true;
        }
    }
    return false;
}

static bool was_public(const Build *build, const Job *job) {
    const ListedSource *source = output_list_find_source(&build->folder.list, job->key);
    return source && source->edition == EDITION_STUDENT;
}

// A key may link back to its handout, or to the front page, without making them its own.
static bool is_way_back(const Vertex *vertex, size_t key) {
    return has_vertex(&vertex->solution, key) || has_vertex(&vertex->doubtful, key) ||
           g_str_has_prefix(vertex->job->name, "index.");
}

// A book that lists a chapter publishes it, whatever else leads there.
static bool is_in_contents(const Job *job) {
    return job->book && job->role != ROLE_OUTLINE;
}

// Holds back a source, and all that it leads to.
static void hold(Judge *judge, size_t first, const Job *cause, bool is_doubt) {
    Vertices pending = {0};
    VECTOR_PUSH(&pending, first);
    judge->visit++;
    while (pending.count > 0) {
        const size_t at = pending.items[--pending.count];
        const Vertex *vertex = &judge->graph.vertices.items[at];
        Verdict *verdict = &judge->verdicts[at];
        // A mistake in one document must not stop the pages that are public already.
        const bool stays_public = is_doubt && path_is_markdown(vertex->job->path) &&
                                  was_public(judge->build, vertex->job);
        if (verdict->visit == judge->visit || vertex->job == cause || stays_public ||
            is_in_contents(vertex->job) || (at != first && is_way_back(vertex, first))) {
            continue;
        }
        verdict->visit = judge->visit;
        if (!verdict->cause || (verdict->is_doubt && !is_doubt)) {
            *verdict = (Verdict){cause, is_doubt, judge->visit};
        }
        for (size_t i = 0; i < vertex->open.count; i++) {
            VECTOR_PUSH(&pending, vertex->open.items[i]);
        }
    }
    free(pending.items);
}

// Any new figure near a document that could not be read may be its. So may any new page, if the
// document could not even be searched for names.
static void hold_all_beside(Judge *judge, const Job *unread) {
    Arena *arena = &judge->build->arena;
    const char *folder = path_real(arena, path_folder(arena, unread->path));
    const bool is_closed = path_is_file(unread->path) && access(unread->path, R_OK) != 0;
    for (size_t i = 0; i < judge->graph.vertices.count; i++) {
        const Job *job = judge->graph.vertices.items[i].job;
        if ((is_closed || !path_is_markdown(job->path)) && !was_public(judge->build, job) &&
            path_is_within(path_in_real_folder(arena, job->path), folder)) {
            hold(judge, i, unread, true);
        }
    }
}

static void hold_all(Judge *judge) {
    for (size_t i = 0; i < judge->graph.vertices.count; i++) {
        const Vertex *vertex = &judge->graph.vertices.items[i];
        const Job *job = vertex->job;
        for (size_t j = 0; j < vertex->solution.count; j++) {
            hold(judge, vertex->solution.items[j], job, false);
        }
        for (size_t j = 0; j < vertex->doubtful.count; j++) {
            hold(judge, vertex->doubtful.items[j], job, true);
        }
        if (job->has_failed && !job->was_read && path_is_markdown(job->path)) {
            hold_all_beside(judge, job);
        }
    }
}

// Whether students get this page, and so can follow its links. For an included file, only the
// document that includes it can tell.
static bool gives_page(const Judge *judge, const Job *job) {
    return !job->has_failed && !job->is_included &&
           (!job->is_bystander || was_public(judge->build, job));
}

static void release_what_is_used_openly(Judge *judge) {
    Vertices pending = {0};
    for (size_t i = 0; i < judge->graph.vertices.count; i++) {
        if (!judge->verdicts[i].cause) {
            VECTOR_PUSH(&pending, i);
        }
    }
    while (pending.count > 0) {
        const Vertex *vertex = &judge->graph.vertices.items[pending.items[--pending.count]];
        for (size_t i = 0; gives_page(judge, vertex->job) && i < vertex->open.count; i++) {
            if (judge->verdicts[vertex->open.items[i]].cause) {
                judge->verdicts[vertex->open.items[i]].cause = NULL;
                VECTOR_PUSH(&pending, vertex->open.items[i]);
            }
        }
    }
    free(pending.items);
}

// Without the folder's list, an earlier copy counts as the author's and cannot be removed.
static void warn_of_unlisted_copies(Build *build, const Job *job) {
    for (size_t i = 0; i < job->outputs.count; i++) {
        const Output *output = &job->outputs.items[i];
        if (output->is_main && output->is_current &&
            !output_list_find(&build->folder.list, output->path)) {
            diagnostics_warning(&build->diagnostics, (Span){0},
                                "%s is for solutions only, but is not sprig's to remove",
                                folder_path(&build->folder, output->path));
        }
    }
}

// In a folder that is built one file at a time, each was asked for by name.
static void withhold_bystander(Build *build, Job *job, const Verdict *verdict) {
    if (verdict->is_doubt || !was_public(build, job)) {
        return;
    }
    if (build->has_folder_input || output_list_find_source(&build->folder.list, INDEX_KEY)) {
        job->is_withheld = true;
    } else {
        diagnostics_warning(&build->diagnostics, (Span){0},
                            "%s still holds %s, which only a solution in %s uses",
                            build->folder.path, job->path, verdict->cause->path);
    }
}

static void withhold(Build *build, Job *job, const Verdict *verdict) {
    if (verdict->is_doubt && was_public(build, job)) {
        job->has_failed = true; // so that it keeps the image that it has
        return;
    }
    if (job->outputs.count > 0) {
        ARENA_PUSH(&build->arena, &build->notices,
                   arena_printf(&build->arena,
                                verdict->is_doubt ? "withheld %s until %s builds"
                                                  : "withheld %s, which only a solution in %s uses",
                                job->path, verdict->cause->path));
    }
    warn_of_unlisted_copies(build, job);
    job->is_withheld = !verdict->is_doubt;
    job_give_nothing(job);
}

void build_withhold_answers(Build *build) {
    if (build->options->report.edition != EDITION_STUDENT) {
        return;
    }
    Judge judge = {.build = build};
    link_graph_init(&judge.graph, build);
    judge.verdicts = ARENA_ARRAY(&build->arena, Verdict, judge.graph.vertices.count);
    hold_all(&judge);
    release_what_is_used_openly(&judge);
    for (size_t i = 0; i < judge.graph.vertices.count; i++) {
        Job *job = judge.graph.vertices.items[i].job;
        if (judge.verdicts[i].cause && job->is_bystander) {
            withhold_bystander(build, job, &judge.verdicts[i]);
        } else if (judge.verdicts[i].cause && !build_is_of_one_file(build)) {
            withhold(build, job, &judge.verdicts[i]);
        }
    }
    link_graph_finish(&judge.graph);
}
