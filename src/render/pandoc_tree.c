#include "render/pandoc_tree.h"

#include "text/latex.h"

#include <glib.h>

void pandoc_item(const PandocTree *tree, const char *json) {
    Buffer *out = tree->out;
    buffer_add(out, out->length > 0 && !strchr("[:", out->data[out->length - 1]) ? "," : "");
    buffer_add(out, json);
}

void pandoc_string(const PandocTree *tree, const char *text) {
    pandoc_item(tree, "");
    buffer_add_json(tree->out, text);
}

void pandoc_open(const PandocTree *tree, const char *type) {
    pandoc_item(tree, "");
    buffer_printf(tree->out, "{\"t\":\"%s\",\"c\":[", type);
}

void pandoc_close(const PandocTree *tree) {
    buffer_add(tree->out, "]}");
}

void pandoc_attributes(const PandocTree *tree, const char *id, const char *class,
                       const char *const *pairs) {
    pandoc_item(tree, "[");
    pandoc_string(tree, id ? id : "");
    pandoc_item(tree, "[");
    if (class) {
        pandoc_string(tree, class);
    }
    buffer_add(tree->out, "],[");
    for (; pairs && *pairs; pairs += 2) {
        pandoc_item(tree, "[");
        pandoc_string(tree, pairs[0]);
        pandoc_string(tree, pairs[1]);
        buffer_add_char(tree->out, ']');
    }
    buffer_add(tree->out, "]]");
}

void pandoc_open_group(const PandocTree *tree, const char *type, const char *id, const char *class,
                       const char *const *pairs) {
    pandoc_open(tree, type);
    pandoc_attributes(tree, id, class, pairs);
    pandoc_item(tree, "[");
}

void pandoc_close_group(const PandocTree *tree) {
    buffer_add(tree->out, "]]}");
}

void pandoc_close_link(const PandocTree *tree, const char *url) {
    buffer_add(tree->out, "],[");
    pandoc_string(tree, url);
    buffer_add(tree->out, ",\"\"]]}");
}

void pandoc_text(const PandocTree *tree, const char *text) {
    while (*text) {
        const size_t length = strcspn(text, " \n");
        if (length > 0) {
            g_autofree char *word = g_strndup(text, length);
            pandoc_item(tree, "{\"t\":\"Str\",\"c\":");
            pandoc_string(tree, word);
            buffer_add_char(tree->out, '}');
        } else {
            pandoc_item(tree, "{\"t\":\"Space\"}");
        }
        text += MAX(length, 1);
    }
}

static const char *for_word_processors(Arena *arena, const char *tex) {
    static const char *const respellings[][2] = {
        // Pandoc lacks these commands of KaTeX's.
        {"\\\\lt(?![a-zA-Z])", "<"},
        {"\\\\gt(?![a-zA-Z])", ">"},
        {"\\\\([NZR])(?![a-zA-Z])", "\\\\mathbb{\\1}"},
        // LibreOffice shows an error for an operator that lacks an operand, and drops wide spaces.
        {"(?<!\\\\operatorname)(?:\\{\\\\ast\\}|(?<=^|[{(,=|+-]|[,=|+-] "
         ")(?:\\*|\\\\ast(?![a-zA-Z])))",
         "{\\\\text{∗}}"},
        {"\\\\boldsymbol\\{\\+\\}", "\\\\text{⧾}"},
        {"\\\\boldsymbol\\{-\\}", "\\\\text{⧿}"},
        {"\\\\qquad\\\\text\\{", "\\\\text{\u00A0\u00A0\u00A0\u00A0\u00A0\u00A0"},
        // It also misreads aligned rows and empty cells, and a bracket after a script.
        {"\\\\begin\\{aligned\\}", "\\\\begin{array}{rlllll}"},
        {"\\\\end\\{aligned\\}", "\\\\end{array}"},
        {"(\\\\\\\\|\\{rlllll\\})\\s*&", "\\1\\\\text{\u200A}&"},
        {"(?<!\\\\)&\\s*(?=[=<>+-]|\\\\(?:le|ge|ne|to|equiv|approx))", "&\\\\text{\u200A}"},
        {"(?<!\\\\left|\\\\sqrt|\\\\big|\\\\Big|\\\\)\\[([^][]*[_^][^][]*(?<!\\\\right))\\]",
         "\\\\text{[}\\1\\\\text{]}"},
    };
    for (size_t i = 0; i < COUNT_OF(respellings) && strpbrk(tex, "\\*&["); i++) {
        g_autoptr(GRegex) regex = g_regex_new(respellings[i][0], 0, 0, NULL);
        g_autofree char *changed = g_regex_replace(regex, tex, -1, 0, respellings[i][1], 0, NULL);
        tex = arena_string(arena, changed);
    }
    return tex;
}

void pandoc_math(const PandocTree *tree, const char *tex, bool is_display) {
    tex = tree->image_format == IMAGE_PNG ? for_word_processors(tree->arena, tex) : tex;
    pandoc_open(tree, "Math");
    pandoc_item(tree, is_display ? "{\"t\":\"DisplayMath\"}" : "{\"t\":\"InlineMath\"}");
    pandoc_string(tree, tex);
    pandoc_close(tree);
}

void pandoc_raw(const PandocTree *tree, const char *type, const char *format, const char *text) {
    pandoc_open(tree, type);
    pandoc_string(tree, format);
    pandoc_string(tree, text);
    pandoc_close(tree);
}

static void write_formula(const PandocTree *tree, const Rich *formula) {
    Buffer tex = {0};
    (tree->image_format == IMAGE_TIKZ ? latex_write_rich_math : rich_write_latex)(formula, &tex);
    const char *text = buffer_into_arena(&tex, tree->arena);
    if (text[strspn(text, "0123456789")]) {
        pandoc_math(tree, text, false);
    } else {
        pandoc_text(tree, text);
    }
}

static void write_piece(void *context, const Rich *piece) {
    const PandocTree *tree = context;
    if (piece->kind == RICH_TEXT) {
        pandoc_text(tree, piece->text);
    } else if (piece->kind == RICH_MATH) {
        write_formula(tree, piece);
    } else {
        pandoc_open(tree, piece->kind == RICH_BOLD ? "Strong" : "Emph");
        pandoc_rich(tree,
                    rich_join(tree->arena, piece->children.items, piece->children.count, NULL));
        pandoc_close(tree);
    }
}

void pandoc_rich(const PandocTree *tree, const Rich *rich) {
    PandocTree context = *tree;
    if (rich) {
        rich_split(tree->arena, rich, write_piece, &context);
    }
}

void pandoc_claim_end(const PandocTree *tree, const ResultClaim *claim) {
    const size_t count = claim->say.text ? 1 : claim->statements.count;
    for (size_t i = 0; i < count; i++) {
        pandoc_rich(tree, claim->say.text ? NULL : claim->statements.items[i]);
        pandoc_item(tree, "{\"t\":\"LineBreak\"}");
    }
    pandoc_rich(tree, rich_wrap(tree->arena, RICH_ITALIC, claim->verdict));
}

void pandoc_image(const PandocTree *tree, const char *media_type, const Buffer *bytes,
                  const char *description, const char *width) {
    pandoc_open(tree, "Image");
    pandoc_attributes(tree, NULL, NULL, (const char *const[]){width ? "width" : NULL, width, NULL});
    pandoc_item(tree, "[");
    pandoc_text(tree, description ? description : "");
    buffer_printf(tree->out, "],[\"data:%s;base64,", media_type);
    buffer_add_base64(tree->out, buffer_text(bytes), bytes->length);
    buffer_add(tree->out, "\",\"\"]");
    pandoc_close(tree);
}

void pandoc_scene(const PandocTree *tree, const Scene *scene) {
    Buffer image = {0};
    scene_write(scene, tree->image_format, tree->dpi, &image, tree->diagnostics);
    if (tree->image_format == IMAGE_TIKZ) {
        buffer_truncate(&image, image.length - MIN(image.length, strlen("%\n")));
        pandoc_raw(tree, "RawInline", "latex", buffer_text(&image));
    } else {
        pandoc_image(
            tree, tree->image_format == IMAGE_SVG ? "image/svg+xml" : "image/png", &image,
            scene->description,
            arena_printf(tree->arena, "%dpx", (int)(scene->root->width * scene->scale) + 1));
    }
    buffer_finish(&image);
}
