// Turns a report in memory into outputs: compared with the folder, and staged if they differ.
#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "project/build.h"
#include "project/converters/converters.h"
#include "project/disk.h"

#include <glib.h>
#include <string.h>

enum { MOST_COPIED_BYTES = 1024 * MEBIBYTE };

static const char *staging_name(Build *build, const Job *job, const Output *output) {
    return arena_printf(&build->arena, "%zu-%td", job->number, output - job->outputs.items);
}

static bool report_unwritable(Build *build, const Output *output) {
    return disk_report_errno(&build->diagnostics, folder_path(&build->folder, output->path),
                             "write");
}

bool job_stage_bytes(Build *build, const Job *job, Output *output, const char *bytes,
                     size_t length) {
    output->version.contents = digest_of(bytes, length);
    const Found found = folder_inspect(&build->folder, output->path);
    output->is_current = strcmp(found.contents.hex, output->version.contents.hex) == 0;
    if (output->is_current || build->options->check) {
        return true;
    }
    output->staged = folder_stage(&build->folder, staging_name(build, job, output), bytes, length);
    return output->staged || report_unwritable(build, output);
}

// A converter need not give the same bytes twice, so its output is judged by what it was given.
static bool is_printed_already(Build *build, Output *output) {
    const Found found = folder_inspect(&build->folder, output->path);
    const Version *listed =
        listed_file_match(output_list_find(&build->folder.list, output->path), &found.contents);
    if (listed && strcmp(listed->printed_from.hex, output->version.printed_from.hex) == 0) {
        output->version = *listed;
        return true;
    }
    return false;
}

static Digest digest_of_input(const ReportFile *file) {
    Buffer digests = {0};
    Digest digest = digest_of(file->bytes, file->length);
    for (size_t i = 0; i < file->companions.count; i++) {
        const ReportFile *companion = &file->companions.items[i];
        buffer_printf(&digests, "%s %s", digest.hex,
                      digest_of(companion->bytes, companion->length).hex);
        digest = digest_of(digests.data, digests.length);
        buffer_truncate(&digests, 0);
    }
    buffer_finish(&digests);
    return digest;
}

static const struct {
    const char *input_name;
    Convert *convert;
} converters[] = {
    [CONVERTER_LATEXMK] = {"input.tex", latexmk_convert},
    [CONVERTER_PANDOC] = {"input.json", pandoc_convert},
};

// False, with errno set, if they could not be written.
static bool stage_inputs(Build *build, const char *name, Conversion *conversion) {
    Arena *arena = &build->arena;
    const ReportFile *file = conversion->file;
    conversion->folder = folder_stage_folder(&build->folder, name);
    if (!conversion->folder) {
        return false;
    }
    conversion->input =
        path_join(arena, conversion->folder, converters[file->converter].input_name);
    bool is_staged = disk_create(conversion->input, file->bytes, file->length);
    for (size_t i = 0; is_staged && i < file->companions.count; i++) {
        const ReportFile *companion = &file->companions.items[i];
        is_staged = disk_create(path_join(arena, conversion->folder, companion->path),
                                companion->bytes, companion->length);
    }
    return is_staged;
}

static bool stage_converted(Build *build, const Job *job, Output *output, const ReportFile *file) {
    output->version.printed_from = digest_of_input(file);
    output->is_current = is_printed_already(build, output);
    if (output->is_current || build->options->check) {
        return true;
    }
    if (file->converter == CONVERTER_BROWSER) {
        output->page =
            folder_stage(&build->folder,
                         arena_printf(&build->arena, "%s.html", staging_name(build, job, output)),
                         file->bytes, file->length);
        return output->page || report_unwritable(build, output);
    }
    const char *name = arena_printf(&build->arena, "%s.work", staging_name(build, job, output));
    Conversion conversion = {.file = file, .source = job->path, .options = &build->options->report};
    if (!stage_inputs(build, name, &conversion)) {
        return report_unwritable(build, output);
    }
    Buffer converted = {0};
    const size_t first = build->diagnostics.list.count;
    const bool is_staged =
        converters[file->converter].convert(&conversion, &converted, &build->diagnostics) &&
        (!conversion.options->strict || diagnostics_harden(&build->diagnostics, first)) &&
        job_stage_bytes(build, job, output, converted.data, converted.length);
    buffer_finish(&converted);
    disk_remove_tree(conversion.folder);
    return is_staged;
}

// Valid until the next is added. NULL after reporting a path that would leave the folder.
static Output *add_output(Build *build, Job *job, const char *path) {
    if (!output_path_is_allowed(path)) {
        diagnostics_file_error(&build->diagnostics, job->path,
                               "'%s' cannot be the name of an output", path);
        return NULL;
    }
    ARENA_PUSH(&build->arena, &job->outputs, (Output){.path = arena_string(&build->arena, path)});
    return &job->outputs.items[job->outputs.count - 1];
}

static bool take_outputs(Build *build, Job *job, const Report *report) {
    for (size_t i = 0; i < report->files.count; i++) {
        const ReportFile *file = &report->files.items[i];
        Output *output = add_output(build, job, file->path);
        if (output) {
            output->is_main = file->is_main;
        }
        if (!output || !(file->converter != CONVERTER_NONE
                             ? stage_converted(build, job, output, file)
                             : job_stage_bytes(build, job, output, file->bytes, file->length))) {
            return false;
        }
    }
    for (size_t i = 0; i < report->copies.count; i++) {
        Output *output = add_output(build, job, report->copies.items[i].path);
        if (!output) {
            return false;
        }
        output->copied_from = arena_string(&build->arena, report->copies.items[i].from);
    }
    return true;
}

void job_take_report(Build *build, Job *job, const Report *report) {
    job->title = arena_string(&build->arena, report->title ? report->title : "");
    job->lang = arena_string(&build->arena, report->lang ? report->lang : "");
    job->was_read = report->was_read;
    job->inputs = paths_copy(&build->arena, report->inputs);
    job->included = paths_copy(&build->arena, report->included);
    job->solution_links = paths_copy(&build->arena, report->solution_links);
    job->open_links = paths_copy(&build->arena, report->open_links);
    job->sought_ids = paths_copy(&build->arena, report->sought_ids);
    job->used_settings = paths_copy(&build->arena, report->used_settings);
    if (!job->has_failed && !take_outputs(build, job, report)) {
        job->has_failed = true;
    }
}

bool job_stage_copy(Build *build, const Job *job, Output *output) {
    Buffer contents = {0};
    const bool is_staged =
        file_read(output->copied_from, MOST_COPIED_BYTES, &contents)
            ? job_stage_bytes(build, job, output, buffer_text(&contents), contents.length)
            : disk_report_errno(&build->diagnostics, output->copied_from, "copy");
    buffer_finish(&contents);
    return is_staged;
}

void job_give_nothing(Job *job) {
    job->outputs.count = 0;
    job->has_failed = false;
}

bool job_outputs_are_current(Build *build, Job *job) {
    bool are_current = true;
    for (size_t i = 0; i < job->outputs.count && are_current; i++) {
        Output *output = &job->outputs.items[i];
        if (!output->copied_from) {
            output->staged = output->page = NULL;
            are_current = output->is_current =
                output->version.printed_from.hex[0]
                    ? is_printed_already(build, output)
                    : strcmp(folder_inspect(&build->folder, output->path).contents.hex,
                             output->version.contents.hex) == 0;
        }
    }
    return are_current;
}

const char *job_page(const Job *job) {
    const char *page = "";
    for (size_t i = 0; i < job->outputs.count; i++) {
        const Output *output = &job->outputs.items[i];
        if (output->is_main && (!*page || (path_has_extension(output->path, "html") &&
                                           !path_has_extension(page, "html")))) {
            page = output->path;
        }
    }
    return page;
}
