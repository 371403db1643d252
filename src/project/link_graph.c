#include "project/link_graph.h"

#include "base/path.h"

#include <glib.h>

// A name is either a real path or, after this, a path below the output folder.
#define IN_OUTPUT "/\n"

static void add_name(LinkGraph *graph, const char *name, size_t vertex) {
    Arena *arena = &graph->build->arena;
    // Many web servers and disks ignore case.
    g_autofree char *folded = g_ascii_strdown(name, -1);
    const uint32_t number = key_table_add(&graph->names, folded, strlen(folded), NULL);
    if (number == graph->named.count) {
        ARENA_PUSH(arena, &graph->named, (Vertices){0});
    }
    ARENA_PUSH(arena, &graph->named.items[number], vertex);
}

// A source is listed under each name that it, or what is built from it, could be linked by.
static void add_names(LinkGraph *graph, const char *path, size_t vertex) {
    static const char *const page_endings[] = {
        ".md",         ".html",   ".pdf",   ".tex",     ".docx", "-slides.html",
        "-slides.pdf", "-1.html", "-1.pdf", "-figures", "",      NULL};
    static const char *const figure_endings[] = {".svg", ".png", ".pdf", ".tex", NULL};
    Arena *arena = &graph->build->arena;
    const char *stem = path_without_extension(arena, path);
    const bool is_page = path_is_markdown(path);
    add_name(graph, path, vertex);
    for (const char *const *ending = is_page ? page_endings : figure_endings; *ending; ending++) {
        add_name(graph, arena_printf(arena, "%s%s", stem, *ending), vertex);
    }
    if (is_page && (g_ascii_strcasecmp(path_name(stem), "index") == 0 ||
                    g_ascii_strcasecmp(path_name(stem), "readme") == 0)) {
        add_name(graph, path_folder(arena, path), vertex);
    }
}

const char *link_path(Arena *arena, const Job *job, const char *link) {
    const char *folder = path_folder(arena, job->path);
    if (link[0] != '/') {
        return path_join(arena, folder, link);
    }
    return path_is_file(link) ? link : path_join(arena, job->root ? job->root : folder, link + 1);
}

// Adds the sources that have this name. With `is_exact`, only one whose file it is.
static bool add_named(const LinkGraph *graph, Vertices *out, const char *name, bool is_exact) {
    Arena *arena = &graph->build->arena;
    g_autofree char *folded = g_ascii_strdown(name, -1);
    const uint32_t number = key_table_find(&graph->names, folded, strlen(folded));
    for (size_t i = 0; number != KEY_ABSENT && i < graph->named.items[number].count; i++) {
        const size_t vertex = graph->named.items[number].items[i];
        if (!is_exact || strcmp(graph->vertices.items[vertex].job->real_path, name) == 0) {
            ARENA_PUSH(arena, out, vertex);
        }
    }
    return number != KEY_ABSENT;
}

static const char *in_output(Arena *arena, const Job *job, const char *link) {
    const char *folder = link[0] == '/' ? "." : path_folder(arena, job->name);
    g_autofree char *path =
        g_canonicalize_filename(path_join(arena, folder, link + strspn(link, "/")), IN_OUTPUT);
    return arena_string(arena, path);
}

// A link that publishes its target has to be certain of it: a file that exists is only itself.
static void add_certain(const LinkGraph *graph, Vertices *out, const Job *job, const char *link) {
    Arena *arena = &graph->build->arena;
    const char *path = path_real(arena, link_path(arena, job, link));
    const bool exists = path_is_file(path) && !path_is_within(path, graph->build->folder.real_path);
    if (!add_named(graph, out, path, exists) && !exists) {
        add_named(graph, out, in_output(arena, job, link), false);
    }
}

static void add_possible(const LinkGraph *graph, Vertices *out, const Job *job, const char *link) {
    Arena *arena = &graph->build->arena;
    const char *const names[] = {path_real(arena, link_path(arena, job, link)),
                                 in_output(arena, job, link)};
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *folder = path_folder(arena, names[i]);
        is_found |= add_named(graph, out, names[i], false) ||
                    (g_str_has_suffix(folder, "-figures") && add_named(graph, out, folder, false));
    }
    // The site may be served from below the server's root.
    for (const char *rest = link; !is_found && link[0] == '/' && (rest = strchr(rest + 1, '/'));) {
        is_found = rest[1] && add_named(graph, out, in_output(arena, job, rest), false);
    }
}

static void add_edges(const LinkGraph *graph, Vertex *vertex) {
    const Job *job = vertex->job;
    for (size_t i = 0; i < job->open_links.count; i++) {
        add_certain(graph, &vertex->open, job, job->open_links.items[i]);
    }
    for (size_t i = 0; i < job->solution_links.count; i++) {
        add_possible(graph, &vertex->solution, job, job->solution_links.items[i]);
    }
    for (size_t i = 0; i < job->doubtful_links.count; i++) {
        add_possible(graph, &vertex->doubtful, job, job->doubtful_links.items[i]);
    }
}

static void add_vertices(LinkGraph *graph, const Jobs *jobs) {
    Arena *arena = &graph->build->arena;
    for (size_t i = 0; i < jobs->count; i++) {
        Job *job = &jobs->items[i];
        add_names(graph, job->real_path, graph->vertices.count);
        add_names(graph, path_in_real_folder(arena, job->path), graph->vertices.count);
        add_names(graph, path_join(arena, IN_OUTPUT, job->name), graph->vertices.count);
        for (size_t j = 0; j < job->outputs.count; j++) {
            if (job->outputs.items[j].is_main) {
                add_name(graph, path_join(arena, IN_OUTPUT, job->outputs.items[j].path),
                         graph->vertices.count);
            }
        }
        ARENA_PUSH(arena, &graph->vertices, (Vertex){.job = job});
    }
}

void link_graph_init(LinkGraph *graph, Build *build) {
    *graph = (LinkGraph){.build = build};
    add_vertices(graph, &build->jobs);
    add_vertices(graph, &build->bystanders);
    for (size_t i = 0; i < graph->vertices.count; i++) {
        add_edges(graph, &graph->vertices.items[i]);
    }
}

void link_graph_finish(LinkGraph *graph) {
    key_table_finish(&graph->names);
}
