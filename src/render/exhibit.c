#include "render/exhibit.h"

#include "base/digest.h"
#include "render/text.h"

#include <string.h>

typedef struct {
    Build *build;
    const char *name; // of its image files
    bool writes_files;
    size_t picture_count;
} Renderer;

static bool holds_bytes(const ReportFile *file, const Buffer *bytes) {
    return file->length == bytes->length && memcmp(file->bytes, bytes->data, bytes->length) == 0;
}

// Equal blocks share a name. They may still differ, through `let`, and then later ones get a
// suffix.
static const char *add_image_file(Build *build, const char *name, const Buffer *image) {
    const char *extension = image_format_name(build->options->format);
    const char *path = arena_printf(build->arena, "%s-figures/%s.%s", build->stem, name, extension);
    uint32_t earlier = key_table_find(&build->file_paths, path, strlen(path));
    if (earlier != KEY_ABSENT && !holds_bytes(&build->report->files.items[earlier], image)) {
        path = arena_printf(build->arena, "%s-figures/%s-%.8s.%s", build->stem, name,
                            digest_of(image->data, image->length).hex, extension);
        earlier = key_table_find(&build->file_paths, path, strlen(path));
    }
    if (earlier == KEY_ABSENT) {
        build_add_file(build, path, image, false);
    }
    return path;
}

static void write_image_link(const Renderer *renderer, const Scene *scene, const char *name,
                             Buffer *out) {
    Build *build = renderer->build;
    Buffer image = {0};
    if (renderer->writes_files && scene_write(scene, build->options->format, build->options->dpi,
                                              &image, build->diagnostics)) {
        const char *path = add_image_file(build, name, &image);
        const char *description = scene->description ? scene->description : "";
        buffer_add(out, "![");
        text_write(description, strlen(description), WRITING_MARKDOWN, out);
        buffer_printf(out, "](%s)", path_as_url(build->arena, build_relative_path(build, path)));
    }
    buffer_finish(&image);
}

static void write_scene(const Renderer *renderer, const Scene *scene, Writing writing,
                        Buffer *out) {
    if (writing == WRITING_MARKDOWN) {
        write_image_link(renderer, scene, renderer->name, out);
        return;
    }
    buffer_add(out, "<span class=\"picture\" style=\"--width:");
    buffer_add_decimal(out, scene->root->width * scene->scale, 1);
    buffer_add(out, "px\">");
    scene_write_inline(scene, out);
    buffer_add(out, "</span>");
}

static void write_entries(Renderer *renderer, const TableCell *cell, Writing writing, Buffer *out) {
    for (size_t i = 0; i < cell->entries.count; i++) {
        TableEntry entry = cell->entries.items[i];
        buffer_add(out, i > 0 ? "<br>" : "");
        if (entry.picture && writing == WRITING_HTML) {
            scene_write_inline(entry.picture, out);
        } else if (entry.picture) {
            const char *name = arena_printf(renderer->build->arena, "%s--%zu", renderer->name,
                                            ++renderer->picture_count);
            write_image_link(renderer, entry.picture, name, out);
        }
        if (entry.text) {
            buffer_add(out, entry.picture ? "<br>" : "");
            text_write_rich(entry.text, writing, out);
        }
    }
}

static void write_html_cell(Renderer *renderer, const TableCell *cell, bool heads_row,
                            Buffer *out) {
    if (cell->is_heading) {
        buffer_add(out, heads_row ? "<th scope=\"row\">" : "<th scope=\"col\">");
    } else if (cell->is_blank) {
        buffer_add(out, "<td class=\"blank\">");
    } else {
        buffer_add(out, cell->is_answer ? "<td class=\"answer\">" : "<td>");
    }
    write_entries(renderer, cell, WRITING_HTML, out);
    buffer_add(out, cell->is_heading ? "</th>" : "</td>");
}

static void write_html_section(Renderer *renderer, TableSection section, bool runs_across,
                               Buffer *out) {
    buffer_printf(out, "<table class=\"%s\">\n", runs_across ? "across" : "down");
    for (size_t row = 0; row < section.rows; row++) {
        buffer_add(out, row == 0 ? "<thead>\n<tr>" : "<tr>");
        for (size_t column = 0; column < section.columns; column++) {
            write_html_cell(renderer, &section.cells[row * section.columns + column],
                            row > 0 || (runs_across && column == 0), out);
        }
        buffer_add(out, row == 0 ? "</tr>\n</thead>\n<tbody>\n" : "</tr>\n");
    }
    buffer_add(out, "</tbody>\n</table>\n");
}

static void write_markdown_section(Renderer *renderer, TableSection section, bool runs_across,
                                   Buffer *out) {
    for (size_t row = 0; row < section.rows; row++) {
        buffer_add(out, row == 0 ? "|" : "\n|");
        for (size_t column = 0; column < section.columns; column++) {
            const TableCell *cell = &section.cells[row * section.columns + column];
            bool is_bold = cell->is_answer && !cell->is_blank;
            buffer_add(out, is_bold ? " <b>" : " ");
            write_entries(renderer, cell, WRITING_MARKDOWN, out);
            buffer_add(out, is_bold ? "</b> |" : " |");
        }
        for (size_t column = 0; row == 0 && column < section.columns; column++) {
            buffer_add(out, column > 0 ? " :-: |" : runs_across ? "\n| :-- |" : "\n| :-: |");
        }
    }
}

static void write_paragraph(const Rich *text, const char *class, Writing writing, Buffer *out) {
    if (text && writing == WRITING_HTML) {
        buffer_printf(out, "<p class=\"%s\">", class);
        rich_write_html(text, out);
        buffer_add(out, "</p>\n");
    } else if (text) {
        buffer_add(out, out->length > 0 ? "\n\n<i>" : "<i>");
        text_write_rich(text, writing, out);
        buffer_add(out, "</i>");
    }
}

static void write_table(Renderer *renderer, const ResultTable *table, Writing writing,
                        Buffer *out) {
    write_paragraph(table->title, "table-title", writing, out);
    buffer_add(out, writing == WRITING_HTML ? "<div class=\"tables\"><div>\n" : "");
    for (size_t i = 0; i < table->sections.count; i++) {
        if (writing == WRITING_HTML) {
            write_html_section(renderer, table->sections.items[i], table->runs_across, out);
        } else {
            buffer_add(out, out->length > 0 ? "\n\n" : "");
            write_markdown_section(renderer, table->sections.items[i], table->runs_across, out);
        }
    }
    buffer_add(out, writing == WRITING_HTML ? "</div></div>\n" : "");
    write_paragraph(table->note, "table-note", writing, out);
}

static void write_statements(const ResultClaim *claim, Writing writing, Buffer *out) {
    for (size_t i = 0; i < claim->statements.count && !claim->say.text; i++) {
        buffer_add(out, i > 0 ? "<br>" : "");
        text_write_rich(claim->statements.items[i], writing, out);
    }
}

void exhibit_render(Build *build, Addition *figure, const Result *result) {
    Exhibit *exhibit = figure->exhibit;
    const ReportOptions *options = build->options;
    Renderer renderer = {
        .build = build,
        .name = exhibit->label.id ? exhibit->label.id : exhibit->block->default_name,
        .writes_files = (options->targets & TARGET_MARKDOWN) || options->format != IMAGE_SVG,
    };
    exhibit->shown = result->kind == RESULT_TABLE && !figure->margin ? RESULT_SCENE : result->kind;
    for (Writing writing = WRITING_HTML; writing <= WRITING_MARKDOWN; writing++) {
        Buffer out = {0};
        if (exhibit->shown == RESULT_SCENE) {
            write_scene(&renderer, result->scene, writing, &out);
        } else if (exhibit->shown == RESULT_TABLE) {
            write_table(&renderer, &result->table, writing, &out);
        } else if (exhibit->shown == RESULT_CLAIM) {
            write_statements(&result->claim, writing, &out);
        }
        figure->rendering[writing] = buffer_into_arena(&out, build->arena);
    }
    figure->rendering[WRITING_PLAIN] = "";
    if (exhibit->shown == RESULT_CLAIM) {
        exhibit->is_refuted = result->claim.is_refuted;
        text_render_rich(build->arena, result->claim.verdict, exhibit->verdict);
    }
}
