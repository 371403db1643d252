#include "project/message.h"

#include <string.h>

#define PUT(out, field) buffer_add_bytes(out, &(field), sizeof(field))
#define GET(reader, field) get_bytes(reader, &(field), sizeof(field))

typedef struct {
    const char *next;
    Arena *arena; // for the strings
} Reader;

static void put_string(Buffer *out, const char *text) {
    const size_t size = text ? strlen(text) + 1 : 0;
    PUT(out, size);
    if (text) {
        buffer_add_bytes(out, text, size);
    }
}

static void get_bytes(Reader *reader, void *bytes, size_t length) {
    memcpy(bytes, reader->next, length);
    reader->next += length;
}

static size_t get_count(Reader *reader) {
    size_t count = 0;
    GET(reader, count);
    return count;
}

static const char *get_string(Reader *reader) {
    const size_t size = get_count(reader);
    const char *text = size > 0 ? arena_string(reader->arena, reader->next) : NULL;
    reader->next += size;
    return text;
}

static void put_paths(Buffer *out, Paths paths) {
    PUT(out, paths.count);
    for (size_t i = 0; i < paths.count; i++) {
        put_string(out, paths.items[i]);
    }
}

static Paths get_paths(Reader *reader) {
    Paths paths = {0};
    for (size_t left = get_count(reader); left > 0; left--) {
        ARENA_PUSH(reader->arena, &paths, get_string(reader));
    }
    return paths;
}

static void put_output(Buffer *out, const Output *output) {
    put_string(out, output->path);
    put_string(out, output->copied_from);
    if (!output->copied_from) {
        put_string(out, output->staged);
        put_string(out, output->page);
        PUT(out, output->version);
        PUT(out, output->is_current);
        PUT(out, output->is_main);
    }
}

static Output get_output(Reader *reader) {
    Output output = {0};
    output.path = get_string(reader);
    output.copied_from = get_string(reader);
    if (!output.copied_from) {
        output.staged = get_string(reader);
        output.page = get_string(reader);
        GET(reader, output.version);
        GET(reader, output.is_current);
        GET(reader, output.is_main);
    }
    return output;
}

static void put_outline(Buffer *out, const ChapterOutline *outline) {
    PUT(out, *outline);
    put_string(out, outline->title);
    for (size_t i = 0; i < outline->labels.count; i++) {
        const OutlineLabel *entry = &outline->labels.items[i];
        PUT(out, *entry);
        put_string(out, entry->label.id);
        put_string(out, entry->label.number);
        put_string(out, entry->label.text);
        put_string(out, entry->place);
    }
}

// Each pointer that came with a structure is replaced.
static void get_outline(Reader *reader, ChapterOutline *outline) {
    GET(reader, *outline);
    outline->title = get_string(reader);
    outline->labels.items = ARENA_ARRAY(reader->arena, OutlineLabel, outline->labels.count);
    for (size_t i = 0; i < outline->labels.count; i++) {
        OutlineLabel *entry = &outline->labels.items[i];
        GET(reader, *entry);
        entry->label.id = get_string(reader);
        entry->label.number = get_string(reader);
        entry->label.text = get_string(reader);
        entry->place = get_string(reader);
    }
}

static void put_diagnostic(Buffer *out, const Diagnostic *diagnostic) {
    PUT(out, diagnostic->severity);
    put_string(out, diagnostic->path);
    PUT(out, diagnostic->place);
    put_string(out, diagnostic->message);
    put_string(out, diagnostic->hint);
    put_string(out, diagnostic->excerpt);
    PUT(out, diagnostic->caret_start);
    PUT(out, diagnostic->caret_width);
    PUT(out, diagnostic->notes.count);
    for (size_t i = 0; i < diagnostic->notes.count; i++) {
        put_string(out, diagnostic->notes.items[i]);
    }
}

static Diagnostic get_diagnostic(Reader *reader) {
    Diagnostic diagnostic = {0};
    GET(reader, diagnostic.severity);
    diagnostic.path = get_string(reader);
    GET(reader, diagnostic.place);
    diagnostic.message = get_string(reader);
    diagnostic.hint = get_string(reader);
    diagnostic.excerpt = get_string(reader);
    GET(reader, diagnostic.caret_start);
    GET(reader, diagnostic.caret_width);
    for (size_t left = get_count(reader); left > 0; left--) {
        ARENA_PUSH(reader->arena, &diagnostic.notes, get_string(reader));
    }
    return diagnostic;
}

void message_write(const Job *job, const Diagnostics *diagnostics, Buffer *out) {
    PUT(out, job->has_failed);
    put_string(out, job->title);
    put_string(out, job->lang);
    put_paths(out, job->inputs);
    put_paths(out, job->included);
    put_paths(out, job->solution_links);
    put_paths(out, job->open_links);
    put_paths(out, job->sought_ids);
    put_paths(out, job->used_settings);
    put_outline(out, &job->outline);
    PUT(out, job->was_read);
    PUT(out, job->outputs.count);
    for (size_t i = 0; i < job->outputs.count; i++) {
        put_output(out, &job->outputs.items[i]);
    }
    PUT(out, diagnostics->list.count);
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        put_diagnostic(out, &diagnostics->list.items[i]);
    }
}

static void get_diagnostics(Reader *reader, Diagnostics *diagnostics, KeyTable *seen) {
    for (size_t left = get_count(reader); left > 0; left--) {
        const char *start = reader->next;
        const Diagnostic diagnostic = get_diagnostic(reader);
        bool is_new = false;
        key_table_add(seen, start, (size_t)(reader->next - start), &is_new);
        if (is_new) {
            VECTOR_PUSH(&diagnostics->list, diagnostic);
        }
        diagnostics->error_count += diagnostic.severity == SEVERITY_ERROR;
    }
}

void message_read(const Buffer *message, Build *build, Job *job) {
    Reader reader = {buffer_text(message), &build->arena};
    GET(&reader, job->has_failed);
    job->title = get_string(&reader);
    job->lang = get_string(&reader);
    job->inputs = get_paths(&reader);
    job->included = get_paths(&reader);
    job->solution_links = get_paths(&reader);
    job->open_links = get_paths(&reader);
    job->sought_ids = get_paths(&reader);
    job->used_settings = get_paths(&reader);
    get_outline(&reader, &job->outline);
    GET(&reader, job->was_read);
    job->outputs.count = get_count(&reader);
    job->outputs.items = ARENA_ARRAY(&build->arena, Output, job->outputs.count);
    for (size_t i = 0; i < job->outputs.count; i++) {
        job->outputs.items[i] = get_output(&reader);
    }
    const size_t rest = (size_t)(buffer_text(message) + message->length - reader.next);
    job->packed_diagnostics = arena_copy(&build->arena, reader.next, rest, 1);
}

void build_gather_diagnostics(Build *build) {
    KeyTable seen = {0};
    for (size_t i = 0; i < build->jobs.count; i++) {
        Reader reader = {build->jobs.items[i].packed_diagnostics, &build->diagnostics.arena};
        if (reader.next) {
            get_diagnostics(&reader, &build->diagnostics, &seen);
        }
    }
    key_table_finish(&seen);
}
