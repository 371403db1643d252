#include "document/passes/pandoc.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/program.h"

#include <glib.h>
#include <unistd.h>

enum { LIMIT_OUTPUT_BYTES = 4 * LIMIT_SOURCE_BYTES };
static const char OUTPUT_NAME[] = "output.json";

// JSON is YAML, except that YAML refuses some characters and takes others for line ends.
static const char *json_as_yaml(Arena *arena, const char *json) {
    Buffer yaml = {0};
    for (const char *at = json; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if ((character >= 0x7F && character <= 0x9F) || character == 0x2028 ||
            character == 0x2029 || character == 0xFFFE || character == 0xFFFF) {
            buffer_printf(&yaml, "\\u%04x", character);
        } else {
            buffer_add_code_point(&yaml, character);
        }
    }
    return buffer_into_arena(&yaml, arena);
}

static const YamlValue *read_output(Arena *arena, Budget *budget, const char *path,
                                    Buffer *messages) {
    Buffer json = {0};
    Diagnostics faults = {0};
    const YamlValue *output = NULL;
    if (file_read(path, LIMIT_OUTPUT_BYTES, &json) &&
        g_utf8_validate(buffer_text(&json), -1, NULL)) {
        const YamlReader reader = {arena, &faults, budget, .subject = "pandoc's output"};
        output = yaml_tree_read(&reader, span_of(json_as_yaml(arena, buffer_text(&json))));
    }
    if (!output || faults.error_count > 0) {
        buffer_truncate(messages, 0);
        buffer_add(messages, output ? faults.list.items[faults.list.count - 1].message
                                    : "pandoc's output is too large or cannot be read");
        output = NULL;
    }
    diagnostics_finish(&faults);
    buffer_finish(&json);
    return output;
}

static bool write_files(Arena *arena, const char *folder, const PandocFiles *files,
                        Buffer *messages) {
    for (size_t i = 0; i < files->count; i++) {
        GError *error = NULL;
        if (!g_file_set_contents_full(path_join(arena, folder, files->items[i].name),
                                      files->items[i].text, -1, G_FILE_SET_CONTENTS_NONE, 0600,
                                      &error)) {
            buffer_add(messages, error->message);
            g_error_free(error);
            return false;
        }
    }
    return true;
}

static const char **command_line(Arena *arena, const char *program, const char *const *arguments,
                                 const PandocFiles *files) {
    VECTOR(const char *) line = {0};
    ARENA_PUSH(arena, &line, arena_string(arena, program));
    // With no data folder of the user's, the same document gives everyone the same text.
    ARENA_PUSH(arena, &line, arena_string(arena, "--data-dir=."));
    ARENA_PUSH(arena, &line, arena_string(arena, "--to=json"));
    ARENA_PUSH(arena, &line, arena_printf(arena, "--output=%s", OUTPUT_NAME));
    for (; *arguments; arguments++) {
        ARENA_PUSH(arena, &line, arena_string(arena, *arguments));
    }
    for (size_t i = 0; i < files->count; i++) {
        const PandocFile file = files->items[i];
        ARENA_PUSH(arena, &line, arena_printf(arena, "%s%s", file.option, file.name));
    }
    ARENA_PUSH(arena, &line, NULL);
    return line.items;
}

PandocRun pandoc_run(Arena *arena, Budget *budget, const char *const *arguments,
                     const PandocFiles *files) {
    const char *program = program_find(arena, "pandoc");
    if (!program) {
        return (PandocRun){.messages = "pandoc is not installed"};
    }
    g_autofree char *folder = g_dir_make_tmp("sprig-XXXXXX", NULL);
    if (!folder) {
        return (PandocRun){.messages = "no temporary folder can be made for pandoc"};
    }
    const char *output_path = path_join(arena, folder, OUTPUT_NAME);
    Buffer messages = {0};
    PandocRun run = {0};
    if (write_files(arena, folder, files, &messages) &&
        program_run((Program){command_line(arena, program, arguments, files), .folder = folder},
                    budget, &messages)) {
        run.output = read_output(arena, budget, output_path, &messages);
    }
    for (size_t i = 0; i < files->count; i++) {
        unlink(path_join(arena, folder, files->items[i].name));
    }
    unlink(output_path);
    rmdir(folder);
    g_autofree char *valid = g_utf8_make_valid(buffer_text(&messages), -1);
    run.messages = arena_string(arena, valid);
    buffer_finish(&messages);
    return run;
}

bool pandoc_is(const YamlValue *element, const char *type) {
    return !strcmp(yaml_tree_find(element, "t")->text, type);
}

const YamlValue *pandoc_content(const YamlValue *element) {
    return yaml_tree_find(element, "c");
}
