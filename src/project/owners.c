#include "project/owners.h"

#include "base/path.h"

#include <string.h>

// NULL if it lies elsewhere.
static const char *path_in_output(Build *build, const char *real_path) {
    return path_is_within(real_path, build->folder.real_path)
               ? path_relative(&build->arena, build->folder.real_path, real_path)
               : NULL;
}

// Both a link and the file behind it are the author's.
static void note_input(Claims *claims, const char *path) {
    Arena *arena = &claims->build->arena;
    const char *const real_paths[] = {path_in_real_folder(arena, path), path_real(arena, path)};
    for (size_t i = 0; i < COUNT_OF(real_paths); i++) {
        const char *below = path_in_output(claims->build, real_paths[i]);
        if (below) {
            key_table_add(&claims->inputs, below, strlen(below), NULL);
        }
    }
}

void claims_init(Claims *claims, Build *build) {
    *claims = (Claims){.build = build};
    for (size_t i = 0; i < build->documents.count; i++) {
        const Document *document = &build->documents.items[i];
        note_input(claims, document->path);
        for (size_t j = 1; j < document->inputs.count; j++) {
            note_input(claims, document->inputs.items[j]);
        }
    }
}

void claims_finish(Claims *claims) {
    key_table_finish(&claims->paths);
    key_table_finish(&claims->inputs);
}

Claim *claims_find(const Claims *claims, const char *path) {
    const uint32_t index = key_table_find(&claims->paths, path, strlen(path));
    return index == KEY_ABSENT ? NULL : &claims->list.items[index];
}

bool claims_is_input(const Claims *claims, const char *path) {
    return key_table_find(&claims->inputs, path, strlen(path)) != KEY_ABSENT;
}

static bool refuse(Build *build, const Output *output, const char *reason) {
    return diagnostics_file_error(&build->diagnostics, folder_path(&build->folder, output->path),
                                  "%s", reason);
}

static bool may_write(const Claims *claims, Claim *claim) {
    Build *build = claims->build;
    const Output *output = claim->output;
    const ListedFile *listed = output_list_find(&build->folder.list, output->path);
    const Found found = output->is_current ? (Found){FOUND_FILE, output->version.contents}
                                           : folder_inspect(&build->folder, output->path);
    claim->change = found.kind == FOUND_NOTHING ? CHANGE_ADD : CHANGE_REPLACE;
    if (found.kind == FOUND_NOTHING || listed_file_match(listed, &found.contents)) {
        return true;
    }
    if (found.kind == FOUND_OBSTACLE) {
        return refuse(build, output,
                      "cannot write this: it is a folder, or a file or link is in its way");
    }
    if (claims_is_input(claims, output->path)) {
        return refuse(build, output,
                      "this is a source, and is never overwritten; choose another folder with -o");
    }
    // A file that has the right bytes already is adopted, which mends a lost list.
    if (output->is_current) {
        return true;
    }
    if (build->options->check) {
        claim->change = listed ? CHANGE_EDITED : CHANGE_FOREIGN;
        return true;
    }
    return build->options->force ||
           refuse(build, output,
                  listed ? "this was edited after sprig wrote it; --force replaces it"
                         : "sprig did not write this file; --force replaces it");
}

static bool claim_first(Claims *claims, Document *document, Output *output) {
    Build *build = claims->build;
    Claim claim = {.document = document, .output = output};
    claim.is_refused = (output->copied_from && !document_stage_copy(build, document, output)) ||
                       !may_write(claims, &claim);
    key_table_add(&claims->paths, output->path, strlen(output->path), NULL);
    ARENA_PUSH(&build->arena, &claims->list, claim);
    return !claim.is_refused;
}

// Documents may share a copy, and a copy may stand for a figure that has the same bytes.
static bool claim_again(Build *build, const Claim *first, Document *document, Output *output) {
    const char *first_from = first->output->copied_from;
    if (first_from && output->copied_from && strcmp(first_from, output->copied_from) == 0) {
        return !first->is_refused;
    }
    if (output->copied_from && !document_stage_copy(build, document, output)) {
        return false;
    }
    if ((first_from || output->copied_from) &&
        strcmp(first->output->version.contents.hex, output->version.contents.hex) == 0) {
        return !first->is_refused;
    }
    // One report of a clash is enough, however many files the two have in common.
    if (!(document->has_failed && first->document->has_failed)) {
        diagnostics_file_error(&build->diagnostics, document->path, "this and %s both make %s",
                               first->document->path, folder_path(&build->folder, output->path));
    }
    if (document != &build->index) {
        first->document->has_failed = true;
    }
    return false;
}

// With the output folder beside the source, an image may be where it belongs already.
static void drop_copies_onto_themselves(const Claims *claims, Document *document) {
    Arena *arena = &claims->build->arena;
    size_t kept = 0;
    for (size_t i = 0; i < document->outputs.count; i++) {
        const Output *output = &document->outputs.items[i];
        if (!output->copied_from || !claims_is_input(claims, output->path) ||
            strcmp(path_real(arena, output->copied_from),
                   path_real(arena, folder_path(&claims->build->folder, output->path))) != 0) {
            document->outputs.items[kept++] = *output;
        }
    }
    document->outputs.count = kept;
}

void claims_admit(Claims *claims, Document *document) {
    if (document->has_failed) {
        return;
    }
    drop_copies_onto_themselves(claims, document);
    for (size_t i = 0; i < document->outputs.count; i++) {
        Output *output = &document->outputs.items[i];
        const Claim *first = claims_find(claims, output->path);
        if (!(first ? claim_again(claims->build, first, document, output)
                    : claim_first(claims, document, output))) {
            document->has_failed = true;
        }
    }
}
