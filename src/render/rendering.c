#include "render/rendering.h"

#include "base/digest.h"
#include "document/url.h"
#include "figures/block/tabular.h"

#include <assert.h>
#include <glib.h>

void rendering_finish(Rendering *rendering) {
    key_table_finish(&rendering->file_paths);
    key_table_finish(&rendering->copy_paths);
    key_table_finish(&rendering->scenes);
}

static ReportFile *add_file(Rendering *rendering, const char *path, Buffer *contents) {
    ReportFile file = {.path = arena_string(rendering->lasting, path), .length = contents->length};
    file.bytes = buffer_into_arena(contents, rendering->lasting);
    key_table_add(&rendering->file_paths, file.path, strlen(file.path), NULL);
    ARENA_PUSH(rendering->lasting, &rendering->files, file);
    return &rendering->files.items[rendering->files.count - 1];
}

void rendering_set_document(Rendering *rendering, const Document *document, const char *title) {
    rendering->document = document;
    rendering->title = title;
    key_table_finish(&rendering->scenes);
    rendering->scenes = (KeyTable){0};
    rendering->scene_paths = (Paths){0};
}

ReportFile *rendering_add_path(Rendering *rendering, const char *path, Buffer *contents) {
    ReportFile *file = add_file(rendering, path, contents);
    file->is_main = true;
    return file;
}

ReportFile *rendering_add_file(Rendering *rendering, const char *suffix, Buffer *contents) {
    const Document *document = rendering->document;
    return rendering_add_path(
        rendering, arena_printf(document->arena, "%s%s", document->stem, suffix), contents);
}

static const ReportFile *find_file(const Rendering *rendering, const char *path) {
    const uint32_t number = key_table_find(&rendering->file_paths, path, strlen(path));
    return number == KEY_ABSENT ? NULL : &rendering->files.items[number];
}

const char *rendering_add_part(Rendering *rendering, const char *path, const char *extension,
                               Buffer *contents) {
    Arena *arena = rendering->document->arena;
    const char *bytes = buffer_text(contents);
    const char *whole = arena_printf(arena, "%s.%s", path, extension);
    const ReportFile *file = find_file(rendering, whole);
    if (file &&
        (file->length != contents->length || memcmp(file->bytes, bytes, file->length) != 0)) {
        whole = arena_printf(arena, "%s-%.8s.%s", path, digest_of(bytes, contents->length).hex,
                             extension);
        file = find_file(rendering, whole);
    }
    file = file ? file : add_file(rendering, whole, contents);
    buffer_finish(contents);
    return file->path;
}

void rendering_add_copy(Rendering *rendering, const char *path, const char *from) {
    bool is_new = false;
    key_table_add(&rendering->copy_paths, path, strlen(path), &is_new);
    if (is_new) {
        Arena *arena = rendering->lasting;
        ARENA_PUSH(arena, &rendering->copies,
                   (ReportCopy){arena_string(arena, path), arena_string(arena, from)});
    }
}

const char *rendering_url(const Rendering *rendering, const char *path) {
    const Document *document = rendering->document;
    size_t shared = 0;
    for (size_t i = 0; path[i] && path[i] == document->stem[i]; i++) {
        shared = path[i] == '/' ? i + 1 : shared;
    }
    Buffer relative = {0};
    for (const char *c = document->stem + shared; *c; c++) {
        buffer_add(&relative, *c == '/' ? "../" : "");
    }
    buffer_add(&relative, path + shared);
    return url_of_path(document->arena, buffer_into_arena(&relative, document->arena));
}

const char *rendering_label_url(const Rendering *rendering, const Label *label,
                                const char *suffix) {
    const Document *document = rendering->document;
    const char *page =
        rendering->has_whole_book || strcmp(label->stem, document->stem) == 0
            ? ""
            : rendering_url(rendering, arena_printf(document->arena, "%s%s", label->stem, suffix));
    g_autofree char *id = g_uri_escape_string(label->id, ":", TRUE);
    return arena_printf(document->arena, "%s#%s", page, id);
}

const char *figure_name(Arena *arena, const Node *node) {
    if (node->kind == NODE_RESULT) {
        const Span expression = node->result.expression;
        return arena_printf(arena, "picture-%.8s",
                            digest_of(expression.text, expression.length).hex);
    }
    return node->sprig->label.id ? node->sprig->label.id : node->sprig->block->default_name;
}

typedef struct {
    Rendering *rendering;
    ImageFormat format;
} FigureFiles;

// Equal blocks share a name. They may still differ, through `let`, and then later ones get a
// suffix.
static void add_figure(const FigureFiles *files, const Result *result, Span span,
                       const char *name) {
    Rendering *rendering = files->rendering;
    const Document *document = rendering->document;
    Buffer image = {0};
    result_write(result, span, files->format, document->options->dpi, &image,
                 document->diagnostics);
    const char *path = rendering_add_part(
        rendering, arena_printf(document->arena, "%s-figures/%s", document->stem, name),
        image_format_extension(files->format), &image);
    if (key_table_add(&rendering->scenes, &result->scene, sizeof(const Scene *), NULL) ==
        rendering->scene_paths.count) {
        ARENA_PUSH(document->arena, &rendering->scene_paths, path);
    }
}

static void add_picture(const FigureFiles *files, const Scene *scene, const char *name) {
    add_figure(files, &(Result){.kind = RESULT_SCENE, .scene = scene}, scene->span, name);
}

static void add_figures(void *context, Node *node) {
    const FigureFiles *files = context;
    Arena *arena = files->rendering->document->arena;
    if (node->kind == NODE_RESULT && node->result.picture) {
        add_picture(files, node->result.picture, figure_name(arena, node));
    }
    if (node->kind != NODE_SPRIG_BLOCK) {
        return;
    }
    const SprigBlock *sprig = node->sprig;
    const char *name = figure_name(arena, node);
    if (sprig->result.kind == RESULT_SCENE ||
        (sprig->result.kind == RESULT_TABLE && files->format == IMAGE_TIKZ)) {
        add_figure(files, &sprig->result, sprig->block->span, name);
        return;
    }
    size_t count = 0;
    for (size_t i = 0; i < sprig->result.table.sections.count; i++) {
        const TableSection section = sprig->result.table.sections.items[i];
        for (size_t cell = 0; cell < section.rows * section.columns; cell++) {
            for (size_t entry = 0; entry < section.cells[cell].entries.count; entry++) {
                const Scene *picture = section.cells[cell].entries.items[entry].picture;
                if (picture) {
                    add_picture(files, picture, arena_printf(arena, "%s--%zu", name, ++count));
                }
            }
        }
    }
}

void rendering_add_figure_files(Rendering *rendering, ImageFormat format) {
    document_visit(rendering->document, add_figures, &(FigureFiles){rendering, format});
}

const char *rendering_figure_url(const Rendering *rendering, const Scene *scene) {
    const uint32_t number = key_table_find(&rendering->scenes, &scene, sizeof scene);
    assert(number != KEY_ABSENT);
    return rendering_url(rendering, rendering->scene_paths.items[number]);
}
